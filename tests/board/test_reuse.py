import json
import shutil
from hashlib import sha256
from pathlib import Path

import fontpkg_fira_sans
import pytest

import boardgen
from tests.support.making import SAMPLES, as_file, by_name, make, picture, saved_board
from tests.support.svg_reading import Drawing
from tests.support.sweeps import sweep

FONT = Path(fontpkg_fira_sans.ROOT) / "files" / "FiraSans-Medium.ttf"


def contents(ran):
    assert ran.status == 0, ran.err
    return {Path(name).name: Path(name).read_bytes() for name in ran.json["files"]}


@pytest.fixture
def own_files(run, tmp_path):
    for kind in ("theme", "language", "paint", "prices"):
        text = boardgen.template(kind).data.decode()
        text = text.replace("Snakes and Ladders", "Up and down").replace("vat_percent = ", "vat_percent = 1")
        (tmp_path / f"{kind}.toml").write_text(text.replace("vat_percent = 123", "vat_percent = 8"), "utf-16")
    (tmp_path / "theme.toml").write_text('frame = "#123456"')
    (tmp_path / "prices.toml").write_bytes(boardgen.template("prices").data + b"\n# our rates\n")
    (tmp_path / "yard.jpg").write_bytes(picture((900, 500), "grey", "JPEG"))
    shutil.copy(SAMPLES / "sites" / "school-yard.toml", tmp_path / "site.toml")
    shutil.copy(FONT, tmp_path / "font.ttf")


@sweep(
    "line",
    [
        "pdf",
        "pdf --minutes 19 --turn-seconds 20 --title Spring --size A3 --lang pl --theme night",
        "pdf --squares 36 --tasks times:3 --pack --duplex --mono --groups 3 --within 20 --task-seconds 15",
        "pdf --squares 36 --blank --pack --theme theme.toml --lang language.toml --font font.ttf",
        "pdf --squares 36 --width 50cm",
        "svg --squares 36 --square 3cm --title Small",
        "mat --squares 36 --width 2m --cmyk --roll 1.37m --overlap 20mm --material Vinyl",
        "yard --squares 20 --width 2.4m --paint paint.toml --style chequer --site site.toml --prices prices.toml "
        "--photo yard.jpg --photo-points 150,450;750,450;600,200;300,200 --photo-places 2,0;8,0;8,6;2,6",
    ],
    quick=[1, 3, 5],
)
def test_reuse_gives_the_same_bytes_again(run, own_files, tmp_path, line):
    job, *flags = (word.replace(";", " ") for word in line.split())
    first = run(job, *flags, "-o", "first", "--json")
    made, board = contents(first), Path(first.json["board"]).resolve()
    for name in ("theme", "language", "paint", "site"):
        (tmp_path / f"{name}.toml").unlink()
    assert contents(run(job, "--board", board, "--reuse", "--json")) == made
    assert tmp_path.name not in board.read_text()


def test_new_cards_for_an_old_board_are_made_again():
    cards = make("pdf", board=make("new", squares=36, tasks="add:10").board, tasks="times:4", cards_only=True)
    assert by_name(make("pdf", board=cards.board, reuse=True)) == by_name(cards)


def test_files_with_no_path_are_reused_from_memory():
    made = make("pdf", squares=36, groups=2, font=boardgen.File("mine.ttf", FONT.read_bytes()))
    assert by_name(make("pdf", board=made.boards[1], reuse=True)) == by_name(made)


def test_the_board_alone_keeps_its_pace_and_tells_of_its_settings():
    board = make("pdf", minutes=19, turn_seconds=20, title="Spring").board
    assert make("check", board=board).measured.minutes_mean == pytest.approx(19, rel=0.02)
    assert make("check", board=board, turn_seconds=10).measured.minutes_mean == pytest.approx(9.5, rel=0.02)
    told = [note for note in make("pdf", board=board).notes if note.key == "board_file.has_settings"]
    assert told == ["This board was saved with --title. Add --reuse to take it again."]


def test_settings_and_pace_are_no_part_of_the_id():
    plain, styled = make("new", squares=36), make("pdf", squares=36, title="A", mono=True, turn_seconds=20)
    assert plain.board.name == styled.board.name
    assert plain.board.data != styled.board.data


def test_flags_win_even_over_a_setting_that_they_cannot_go_with(run):
    board = run("svg", "--squares", 36, "--width", "60cm", "--mono", "--title", "Old", "--json").json["board"]
    again = run("svg", "--board", board, "--reuse", "--square", "2cm", "--no-mono", "-o", "new", "--json")
    assert json.loads(Path(again.json["board"]).read_text())["settings"] == {
        "svg": {"square": "2cm", "title": "Old"}
    }
    left, _, right, _ = Drawing(Path(again.json["files"][0]).read_bytes()).area("square-1").bounds
    assert right - left == pytest.approx(20, abs=0.5)


def test_another_job_takes_the_title_and_language_but_not_the_size():
    board = make("pdf", squares=36, width="50cm", title="Wiosna", lang="pl").board
    settings = json.loads(make("mat", board=board, reuse=True).board.data)["settings"]
    assert settings["mat"] == {"lang": "pl", "title": "Wiosna"}
    assert settings["pdf"]["width"] == "50cm"


def test_jobs_that_share_a_folder_keep_each_others_settings_and_pace(run):
    printed = contents(run("pdf", "--squares", 36, "--title", "Desk", "--json"))
    second = run("mat", "--squares", 36, "--width", "2m", "--turn-seconds", 20, "--json")
    again = contents(run("pdf", "--board", second.json["board"], "--reuse", "-o", "again", "--json"))
    assert next(iter(again.items())) == next(iter(printed.items()))


def test_a_board_that_is_read_is_never_rewritten(run, tmp_path):
    board = Path(run("new", "--squares", 36, "--json").json["board"])
    before = board.read_bytes()
    plain, large = (run("pdf", "--board", board, *flags, "--json") for flags in ((), ("--size", "A3")))
    assert (plain.json["board"], board.read_bytes()) == (str(board), before)
    assert json.loads(Path(large.json["board"]).read_text())["settings"] == {"pdf": {"size": "A3"}}
    assert plain.json["warnings"] == large.json["warnings"] == []


def test_a_setting_edited_by_hand_is_kept_and_taken(run):
    board = Path(run("svg", "--squares", 36, "--title", "Typo", "--json").json["board"])
    board.write_text(edited := board.read_text().replace("Typo", "Mended"))
    run("svg", "--squares", 36)
    assert board.read_text() == edited
    assert b"<title>Mended</title>" in make("svg", board=board, reuse=True).files[0].data


def test_rates_stay_out_of_the_board_file_and_a_changed_file_is_named(run, own_files, tmp_path):
    board = run("yard", "--squares", 12, "--prices", "prices.toml", "--json").json["board"]
    assert "labour_per_hour" not in Path(board).read_text()
    (tmp_path / "prices.toml").write_bytes(boardgen.template("prices").data)
    refused = run("yard", "--board", board, "--reuse", "--json").json
    assert (refused["key"], refused["field"]) == ("board_file.prices_gone", "prices")
    assert run("yard", "--board", board, "--reuse", "--prices", "prices.toml", "-o", "new").status == 0


def test_a_board_file_names_no_folder_and_no_price_list(run, own_files, tmp_path, monkeypatch):
    (office := tmp_path / "office").mkdir()
    prices = (tmp_path / "prices.toml").rename(office / "School A margin 45.toml")
    font = (tmp_path / "font.ttf").rename(office / "font.ttf")
    first = run("yard", "--squares", 12, "--prices", prices, "--font", font, "--json")
    made, board = contents(first), Path(first.json["board"]).resolve()
    assert not [word for word in ("office", "margin", "School A", tmp_path.name) if word in board.read_text()]
    again = ("yard", "--board", board, "--reuse", "-o", tmp_path / "again", "--json")
    assert run(*again).json["key"].endswith("_gone")
    assert contents(run(*again, "--prices", prices, "--font", font)) == made
    for path in (prices, font):
        shutil.copy(path, board.parent)
    assert contents(run(*again)) == made


def test_a_stored_path_is_followed_but_not_passed_on(own_files, tmp_path):
    (office := tmp_path / "office").mkdir()
    prices = (tmp_path / "prices.toml").rename(office / "margin 45.toml")
    pointer = {"name": prices.name, "path": str(prices), "sha256": sha256(prices.read_bytes()).hexdigest()}
    (stored := tmp_path / "b.json").write_text(
        json.dumps({"squares": 12, "settings": {"yard": {"prices": pointer, "edition": 2}}})
    )
    assert (
        make("yard", board=stored, reuse=True).files[0] == make("yard", board=stored, prices=prices).files[0]
    )
    assert b"margin" not in make("pdf", board=stored).board.data


def test_lost_group_boards_are_not_replaced_by_others(run):
    shutil.copy(run("pdf", "--squares", 36, "--groups", 2, "--json").json["board"], "alone.json")
    assert run("pdf", "--board", "alone.json", "--reuse", "--json").json["key"] == "board_file.groups_gone"
    assert run("pdf", "--board", "alone.json", "--reuse", "--groups", 1).status == 0


def test_a_board_is_repainted_as_it_was_painted(own_files):
    painted = make("yard", squares=12, width="2.2m", style="chequer", prices="prices.toml").board
    again = make("yard", board=boardgen.File("b.json", painted.data), repaint=True)
    kit = json.loads(by_name(again)["kit.json"])
    assert (kit["width_mm"], kit["style"]) == (2200, "chequer")


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"titel": "A"}, "board_file.unknown_setting"),
        ({"tasks": "/etc/hostname"}, "board_file.unknown_setting"),
        ({"theme": "../theme.toml"}, "board_file.damaged_setting"),
        ({"font": {"name": "a.ttf"}}, "board_file.file_gone"),
        ({"lang": 7}, "board_file.damaged_setting"),
        ({"groups": 99}, "values.at_most"),
    ],
)
def test_bad_settings_are_named(settings, key):
    with pytest.raises(boardgen.BoardgenError) as refused:
        make("pdf", board=as_file({"squares": 36, "settings": {"pdf": settings}}), reuse=True)
    assert (refused.value.message.key, refused.value.message.place[0]) == (key, "given.json")


def test_a_number_stands_where_the_file_says():
    board = saved_board(squares=36, snakes=0, ladders=0) | {"numbers": {"8": "Bottom-Right"}}
    drawing = Drawing(make("svg", board=as_file(board)).files[0].data)
    cell, number = drawing.area("square-8").centroid, drawing.area("number-8").centroid
    assert (number.x > cell.x, number.y > cell.y) == (True, True)


def test_each_kind_of_file_has_its_own_version():
    assert make("new", board=as_file({"format": 2, "squares": 36})).boards[0].squares == 36
    for job, option in (
        ("yard", "site"),
        ("yard", "prices"),
        ("yard", "paint"),
        ("svg", "theme"),
        ("new", "board"),
    ):
        with pytest.raises(boardgen.BoardgenError) as refused:
            make(job, **{option: as_file({"format": 9, "unheard": 1})})
        assert refused.value.message.values == {
            "format": 9,
            "newest": {"board": 3, "site": 3}.get(option, 1),
        }


def test_a_font_in_a_folder_with_an_undecodable_name_is_found_again(tmp_path):
    (folder := tmp_path / "klasa 2\udcb1").mkdir()
    made = make("svg", squares=12, font=Path(shutil.copy(FONT, folder / "font \udcb1.ttf")))
    (folder / "board.json").write_bytes(made.board.data)
    assert by_name(make("svg", board=folder / "board.json", reuse=True)) == by_name(made)
