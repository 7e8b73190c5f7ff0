"""A user's theme as a file, a folder or a zip, and their own pictures."""

import base64
import io
import json
import re
import shutil
import tomllib
import zipfile
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from PIL import Image

import boardgen
from boardgen._common.templates import template_names
from boardgen._server.app import create_app
from boardgen._themes.theme import load_theme
from boardgen._themes.theme_slots import slot_of
from tests.support.making import ROOT, as_file, make, picture, refusal
from tests.support.pdf_reading import Pdf
from tests.support.sweeps import sweep

THEMES, JUMPS = ROOT / "templates/themes", ROOT / "templates/jumps"
SCENE = 'sky = "#bfe6ff"\nland = ["#bfe59a", "#9bd17a"]\n'


def svg(colour="#123456", more=""):
    shape = f'<rect width="600" height="100" fill="{colour}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 100">{shape}{more}</svg>'.encode()


def as_zip(files, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return boardgen.File("mine.zip", stream.getvalue())


def as_folder(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def loaded(source, **options):
    warnings = []
    return load_theme(source, warn=warnings.append, **options), warnings


def within(theme, start):
    return {slot: data for slot, data in theme.pictures.items() if slot.startswith(start)}


def scenery(theme):
    return {slot: data for slot, data in theme.pictures.items() if "/" not in slot}


def usual(kind, way):
    return {f"{way}/{path.stem}": path.read_bytes() for path in (JUMPS / kind).glob("*.svg")}


def shows(data, colour):
    return int((abs(Pdf(data).pixels(per_mm=3).astype(int) - colour).max(axis=-1) < 4).sum()) > 30


def test_every_bundled_picture_is_named_for_its_slot():
    names = [
        path.relative_to(theme).as_posix() for theme in THEMES.iterdir() for path in theme.rglob("*.svg")
    ]
    assert names
    assert [name for name in names if f"{slot_of(name)}.svg" != name] == []


def test_a_released_theme_file_keeps_its_colours_and_gets_no_scenery():
    released = tomllib.loads(next((ROOT / "tests/samples/release-1").glob("start*/theme.toml")).read_text())
    theme = load_theme(as_file('frame = "#123456"', "mine.toml"))
    del released["description"]
    assert {key: json.loads(theme.model_dump_json(include={key}))[key] for key in released} == released | {
        "frame": "#123456"
    }
    assert (theme.sky, theme.land, theme.soil, scenery(theme)) == ((), (), None, {})


def test_a_folder_its_theme_file_and_an_untidy_zip_print_the_same(tmp_path):
    files = {"theme.toml": SCENE, "horizon.svg": svg(), "walker-fox.svg": svg("#aa5500")}
    untidy = {
        "My theme/THEME.toml": SCENE,
        "My theme\\Horizon.SVG": svg(),
        "My theme/Walker_Fox.svg": svg("#aa5500"),
        "My theme/Thumbs.db": b"x",
        "My theme/.DS_Store": b"x",
        "__MACOSX/My theme/._Horizon.SVG": b"x",
        "read me.txt": b"x",
    }
    folder = as_folder(tmp_path / "mine", files)
    sent = as_file(SCENE, "theme.toml", **{name: data for name, data in files.items() if ".svg" in name})
    made = [
        make("pdf", squares=20, theme=each) for each in (folder, folder / "theme.toml", as_zip(untidy), sent)
    ]
    assert len({result.files[0].data for result in made}) == 1
    assert [result.warnings for result in made] == [()] * 4
    assert shows(made[0].files[0].data, (0x12, 0x34, 0x56))


def test_another_toml_file_brings_no_pictures(tmp_path):
    as_folder(tmp_path, {"dark.toml": SCENE, "horizon.svg": svg()})
    assert scenery(load_theme(tmp_path / "dark.toml")) == {}


def test_a_theme_file_among_other_things_warns_only_of_likely_slips(tmp_path):
    others = {"board-123456.svg": svg(), "holiday.jpg": b"x", "a/b/c/d/e/f/start.png": b"x"}
    as_folder(tmp_path, {"theme.toml": SCENE, "horizont.svg": svg(), **others})
    assert [each.values for each in loaded(tmp_path / "theme.toml")[1]] == [{"nearest": "horizon.svg"}]


def test_pictures_alone_are_a_theme():
    theme = load_theme(as_zip({"mine/down/head-cat.svg": svg()}))
    assert within(theme, "down/head") == {"down/head-cat": svg()}


@pytest.mark.parametrize("name", template_names("themes"))
def test_like_gives_the_whole_theme(name):
    theme = load_theme(as_file(f'Like = "{name.upper()}"', "mine.toml"))
    assert theme.model_copy(update={"like": ""}).model_dump() == load_theme(name).model_dump()


def test_own_pictures_go_over_the_usual_ones_file_by_file():
    files = {"theme.toml": 'down = "slide"', "up/top.svg": svg(), "down/jump.toml": "body = 0.5"}
    theme = load_theme(as_zip(files))
    assert within(theme, "up/") == usual("ladder", "up") | {"up/top": svg()}
    assert within(theme, "down/") == usual("slide", "down")
    assert (theme.down_style.body, theme.down_style.taper) == (0.5, False)


def test_another_kind_of_jump_leaves_the_old_kinds_pictures_behind():
    winter = load_theme(as_file('like = "winter"\nup = "vine"', "mine.toml"))
    assert within(winter, "up/") == usual("vine", "up") != {}
    for kind, heads in (("snake", usual("slide", "down")), ("slide", {"down/head-cat": svg()})):
        theme = load_theme(
            as_zip({"theme.toml": f'down = "{kind}"', "down/head-cat.svg": svg()}), slides=True
        )
        assert theme.down == "slide"
        assert within(theme, "down/head") == {slot: data for slot, data in heads.items() if "head" in slot}


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("horizont.svg", svg(), "nearest name is horizon.svg"),
        ("wlaker-fox.svg", svg(), "nearest name is walker-fox.svg"),
        ("head-cat.svg", svg(), "nearest name is down/head-cat.svg"),
        ("art/canopy.svg", svg(), "nearest name is canopy.svg"),
        ("backround.jpg", b"x", "nearest name is background.jpg"),
        ("side.png", picture(), "only an SVG"),
        ("background.pdf", b"%PDF", "not an SVG, PNG"),
        ("foot.svg", svg(more='<image href="a.png"/>'), "linked or unreadable images"),
        ("start.svg", svg(more="<script>a</script>"), "without: scripts"),
    ],
)
def test_what_is_left_out_is_named(name, data, words):
    (warning,) = make("svg", squares=20, theme=as_zip({"theme.toml": SCENE, name: data})).warnings
    assert (warning.startswith(f"mine.zip/{name}: "), words in warning, warning.field) == (
        True,
        True,
        "theme",
    )


def test_scenery_with_no_scene_is_warned_of():
    assert [each.key for each in loaded(as_zip({"horizon.svg": svg()}))[1]] == ["themes.no_scene"]


def test_a_photograph_replaces_the_drawing_of_its_name():
    theme, warnings = loaded(as_zip({"finish.svg": svg(), "Finish.PNG": picture(), "start.svg": svg()}))
    assert theme.own_pictures == {"finish", "goal"}
    assert Image.open(io.BytesIO(theme.pictures["goal"])).size == (60, 40)
    assert [(each.place, each.key) for each in warnings] == [(("mine.zip/finish.svg",), "themes.twice")]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({}, "no theme.toml here"),
        ({"a/theme.toml": "", "b/theme.toml": ""}, "a/theme.toml, b/theme.toml"),
        ({"theme.toml": 'like = "jungel"'}, "mine.zip/theme.toml, like: there is no theme 'jungel'"),
        ({"theme.toml": 'up = "rope"'}, "ladder, vine, chain or rocket"),
        ({"theme.toml": "pictures = 1"}, "pictures"),
        ({"horizon.svg": b"<svg"}, "mine.zip/horizon.svg: this is not a whole SVG"),
        ({"horizon.svg": picture()}, "made of pixels"),
        ({"start.png": picture()[:60]}, "mine.zip/start.png: this is not a whole"),
        ({"down/jump.toml": "body = 7"}, "mine.zip/down/jump.toml, body"),
        ({f"walker-{number}.svg": b"" for number in range(201)}, "too many files"),
        ({f"{number}.txt": b"" for number in range(2001)}, "too many files"),
        ({"a/b/c/d/e/theme.toml": SCENE}, "more than 4 deep"),
        ({f"prop-{number}.svg": svg() + b" " * 1_500_000 for number in range(3)}, "more than 4 MB"),
    ],
)
def test_a_bad_theme_is_refused_with_its_cause(files, words):
    with pytest.raises(boardgen.BoardgenError) as refused:
        load_theme(as_zip(files))
    assert (words in str(refused.value), refused.value.field) == (True, "theme"), refused.value


def test_a_damaged_or_swollen_zip_is_refused():
    whole = as_zip({"theme.toml": SCENE}, zipfile.ZIP_STORED).data
    for data in (whole[:-30], whole.replace(b"bfe6ff", b"000000"), b"no zip"):
        assert "zip is damaged" in refusal("svg", squares=20, theme=as_file(data, "mine.zip"))
    assert "more than 40 MB" in refusal("svg", squares=20, theme=as_zip({"start.png": bytes(41_000_000)}))


@pytest.mark.parametrize("option", ["background", "start_picture", "finish_picture"])
def test_an_own_picture_is_printed(option):
    photo = as_file(picture(colour="#fe00c8", kind="JPEG"), "photo.jpg")
    assert shows(make("pdf", squares=20, **{option: photo}).files[0].data, (254, 0, 200))
    with pytest.raises(boardgen.BoardgenError, match=r"notes\.txt: this is not") as refused:
        make("pdf", squares=20, **{option: as_file("words", "notes.txt")})
    assert refused.value.field == option


def test_a_background_keeps_enough_pixels_for_a3():
    theme = load_theme(as_zip({"background.jpg": picture((5000, 1000), kind="JPEG")}))
    assert Image.open(io.BytesIO(theme.pictures["background"])).width / (420 / 25.4) > 200


@pytest.mark.parametrize(
    "photo", [{}, {"background.jpg": picture(kind="JPEG")}], ids=["copied", "pointed-to"]
)
def test_a_theme_and_own_pictures_are_reused(run, tmp_path, photo):
    as_folder(tmp_path / "mine", {"theme.toml": SCENE, "horizon.svg": svg(), **photo})
    as_folder(tmp_path, {"cup.png": picture(colour="blue")})
    flags = ["--squares", "20", "--theme", "mine", "--slides", "--finish-picture", "cup.png"]
    first = run("pdf", *flags, "--json").json
    board, made = Path(first["board"]).resolve(), [Path(name).read_bytes() for name in first["files"]]
    assert ("data" in json.loads(board.read_bytes())["settings"]["pdf"]["theme"]) == (not photo)
    if not photo:
        shutil.rmtree(tmp_path / "mine")
    again = run("pdf", "--board", board, "--reuse", "--json").json
    assert [Path(name).read_bytes() for name in again["files"]] == made
    if photo:
        as_folder(tmp_path / "mine", {"horizon.svg": svg("#000000")})
        assert run("pdf", "--board", board, "--reuse", "--json").json["key"] == "board_file.file_gone"


def test_files_with_no_path_are_reused_too():
    theme = as_zip({"a/theme.toml": SCENE, "a/start.png": picture()})
    first = make("pdf", squares=20, theme=theme, background=as_file(picture(colour="blue"), "sky.png"))
    again = make("pdf", board=first.board, reuse=True)
    assert [file.data for file in again.files] == [file.data for file in first.files]


@pytest.mark.slow
def test_the_routes_take_a_zip_and_pictures_but_no_path():
    def upload(file):
        return {"name": file.name, "data": base64.b64encode(file.data).decode()}

    client = TestClient(create_app(), base_url="http://localhost")
    theme = as_zip({"theme.toml": 'up = "rocket"', "oops.svg": svg()})
    body = {"squares": 20, "theme": upload(theme), "start_picture": upload(as_file(svg("#a1b2c3"), "a.svg"))}

    def drawn(change):
        events = client.post("/api/svg?progress=true", json=body | change).text.splitlines()
        file = json.loads(events[-1])["file"]
        return base64.b64decode(file["data"]).decode(), file["warnings"]

    with_slides, warnings = drawn({"slides": True})
    assert "oops.svg" in warnings[0]
    (start,) = re.findall(r'data:image/\w+;base64,([^"]+)', with_slides)
    shown = Image.open(io.BytesIO(base64.b64decode(start))).convert("RGB")
    assert shown.getpixel((shown.width // 2, shown.height // 2)) == (0xA1, 0xB2, 0xC3)
    with_ladders = {"slides": True, "theme": upload(as_zip({"theme.toml": 'up = "ladder"'}))}
    for change, is_same in (({"slides": True}, True), ({"slides": False}, False), (with_ladders, False)):
        assert (drawn(change)[0] == with_slides) is is_same
    for name in ("theme", "background", "start_picture", "finish_picture"):
        refused = client.post("/api/svg", json={name: str(THEMES / "night")})
        assert (refused.status_code, refused.json()["field"]) == (422, name)
    assert "theme.toml" in zipfile.ZipFile(io.BytesIO(client.get("/api/templates/night").content)).namelist()


@sweep("name", template_names("themes"), quick=[0, 6])
def test_a_copy_of_a_bundled_theme_is_the_same_theme(name):
    copy, warnings = loaded(boardgen.template(name))
    assert (copy.model_dump(), warnings) == (load_theme(name).model_dump(), [])


def test_a_copy_never_overwrites_an_earlier_one(run, tmp_path):
    assert run("template", "night", "-o", ".").status == 0
    assert {path.name for path in (tmp_path / "my-night").iterdir()} >= {"theme.toml", "up", "down"}
    (tmp_path / "my-night/up/top.svg").write_bytes(svg())
    assert "my-night-2" in run("template", "night", "-o", ".").err
    assert (tmp_path / "my-night/up/top.svg").read_bytes() == svg()
    assert load_theme(tmp_path / "my-night-2").pictures == load_theme("night").pictures
    (tmp_path / "own.zip").write_bytes(b"own")
    assert run("template", "night", "-o", "own.zip").status != 0
    assert (tmp_path / "own.zip").read_bytes() == b"own"


def test_the_starters_commented_keys_work():
    lines = boardgen.template("theme").data.decode().splitlines()
    text = "\n".join(line.removeprefix("# ") if " = " in line else line for line in lines)
    assert tomllib.loads(text).keys() >= {
        "like",
        "up",
        "down",
        "sky",
        "land",
        "soil",
        "letters",
        "letter_edge",
    }
    theme = load_theme(as_file(text, "mine.toml"), mono=True)
    assert (theme.down, theme.sky, theme.soil, theme.letter_edge) == (
        "slide",
        ("#ffffff",),
        "#ffffff",
        "#000000",
    )
