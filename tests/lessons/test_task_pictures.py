import io
import json
import math
from contextlib import suppress
from xml.etree import ElementTree

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

import boardgen
from boardgen._board.saved_pictures import picture_text, saved_picture
from boardgen._common.wording import load_wording
from boardgen._documents.drawn_pictures import clock_face, shaded_shape
from boardgen._documents.task_pictures import screen_picture
from boardgen._drawing.items import leaves
from boardgen._drawing.pictures.picture_specs import FRACTION_SHAPES, ClockFace, ShadedShape
from boardgen._drawing.pictures.svg_pictures import svg_picture
from boardgen._tasks.loading import load_tasks
from tests.support.making import as_file, make

ENGLISH = load_wording()
RED = '<rect width="10" height="10" fill="red"/>'


def svg(inside):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} width="5cm" height="5cm" viewBox="0 0 10 10">{inside}</svg>'.encode()


def png():
    stream = io.BytesIO()
    Image.new("RGB", (30, 20), "red").save(stream, "PNG")
    return stream.getvalue()


def read(cell, **files):
    sheet = boardgen.File("sheet.csv", f"task;picture\nName it;{cell}\n".encode(), files)
    return load_tasks(sheet, ENGLISH, 1)


@pytest.mark.parametrize(
    ("cell", "kept"),
    [("🐸", "🐸"), ("Frog", "🐸"), ("red apple", "🍎"), ("apple", "🍎"), ("clock 15.05", "clock 3:05"),
     ("Fraction 3/4", "fraction 3/4"), ("fraction 2/5 bar", "fraction 2/5 bar"), ("count 7 🍎", "count 7 🍎"),
     ("count 3 frogs", "count 3 🐸")],
)  # fmt: skip
def test_the_picture_column_takes_emoji_names_and_drawings(cell, kept):
    assert read(cell).tasks[0].picture.decode() == kept


@pytest.mark.parametrize(
    ("cell", "key"),
    [("clock 3:75", "bad_clock"), ("fraction 5/4", "bad_fraction"), ("fraction 1/0", "bad_fraction"),
     ("count 21 🍎", "bad_count"), ("count 2 qqqq", "bad_count"), ("qqqq", "unknown"), ("elefant", "nearly")],
)  # fmt: skip
def test_a_picture_that_cannot_be_drawn_is_refused_at_its_cell(cell, key):
    with pytest.raises(boardgen.BoardgenError, match="B2") as refusal:
        read(cell)
    assert refusal.value.message.key == f"pictures.{key}"
    assert key != "nearly" or "elephant" in str(refusal.value)


@settings(max_examples=30, deadline=None)
@given(
    st.sampled_from(["clock ", "fraction ", "count "]),
    st.from_regex(r"1?[0-9][:/ ]?([0-5]?[0-9]|🐸|x)?", fullmatch=True),
)
def test_whatever_is_accepted_can_be_saved_and_drawn(start, rest):
    try:
        picture = read(start + rest).tasks[0].picture
    except boardgen.BoardgenError as error:
        assert "B2" in str(error)
        return
    assert saved_picture(picture_text(picture)) == picture
    assert len(ElementTree.fromstring(screen_picture(picture)[1]))


@given(st.integers(1, 12), st.integers(0, 59))
def test_a_clocks_hands_point_at_its_time(hour, minute):
    *_, short, long, _ = clock_face(ClockFace(hour, minute), "#000000", "#000000", "#000000")
    for hand, degrees in ((short, hour * 30 + minute / 2), (long, minute * 6)):
        tip = max(hand.geometry.exterior.coords, key=lambda point: math.hypot(*point))
        assert math.remainder(math.degrees(math.atan2(*tip)) - degrees, 360) == pytest.approx(0, abs=0.01)


@given(st.integers(1, 12), st.integers(0, 12), st.sampled_from(FRACTION_SHAPES))
def test_a_fraction_shades_equal_parts(parts, shaded, shape):
    pieces = shaded_shape(ShadedShape(min(shaded, parts), parts, shape), "#000000", "#999999")
    assert [piece.geometry.area for piece in pieces] == pytest.approx([pieces[0].geometry.area] * parts)
    assert sum(piece.fill == "#999999" for piece in pieces) == min(shaded, parts)


@pytest.mark.parametrize(
    ("inside", "share"),
    [
        ('<path d="M0 0H10V10H0Z M2 2H7V7H2Z" fill-rule="evenodd"/>', 0.75),
        ('<path d="M0 0H10V10H0Z M2 2H7V7H2Z"/>', 1),
        ('<path d="M0 0H10V10H0Z M2 2V7H7V2Z"/>', 0.75),
        ('<circle cx="5" cy="5" r="2" transform="skewX(0) scale(.5)"/>', math.pi / 4),
        (
            '<symbol id="a" viewBox="0 0 1 1"><path d="M0 0H1V1Z"/></symbol>'
            '<use xlink:href="#a" width="4" height="4"/>',
            0.5,
        ),
    ],
)
def test_an_svg_is_filled_by_its_own_rule(inside, share):
    assert sum(shape.geometry.area for shape in leaves(svg_picture(svg(inside)).items)) == pytest.approx(
        share, 0.01
    )


def test_percentages_go_by_the_pictures_own_size():
    wide = b'<svg width="100mm" height="50mm"><rect width="100%" height="100%"/></svg>'
    assert svg_picture(wide).extent == pytest.approx((0, 0, 1, 0.5))


def test_what_an_svg_loses_is_named_and_none_of_its_markup_reaches_a_screen():
    drawing = svg(
        '<linearGradient id="g"><stop stop-color="#f00"/><stop stop-color="#00f"/></linearGradient>'
        '<rect width="9" height="9" fill="url(#g)" onclick="alert(1)"/><text>Hi</text><script>alert(1)</script>'
        '<image href="other.png"/><use href="other.svg#a"/>'
    )
    found = read("a.svg", **{"a.svg": drawing})
    said = " ".join(map(str, found.warnings))
    assert all(word in said for word in ("text", "images", "scripts", "other files", "gradients"))
    kind, shown = screen_picture(found.tasks[0].picture)
    assert kind == "image/svg+xml"
    assert [(node.get("fill"), sorted(node.attrib)) for node in ElementTree.fromstring(shown)] == [
        ("#800080", ["d", "fill"])
    ]


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b'<!DOCTYPE svg [<!ENTITY a "b">]>' + svg(RED), "entities"),
        (svg('<g id="a"><use href="#a"/></g>'), "intricate"),
        (svg(RED * 5001), "intricate"),
        (svg(f'<path d="M0 0{"l1 1z" * 30000}"/>'), "intricate"),
        (svg("<text>Hi</text>"), "empty_svg"),
        (svg(RED)[:-3], "damaged_svg"),
        (b"<html/>", "damaged_svg"),
    ],
    ids=range(7),
)
def test_an_svg_past_the_limits_is_refused(data, key):
    with pytest.raises(boardgen.BoardgenError) as refusal:
        svg_picture(data)
    assert refusal.value.message.key == f"pictures.{key}"


@settings(max_examples=80, deadline=None)
@given(st.lists(st.sampled_from([*"MLCQAZhvs", "0", "1", "3 7", "-4 9", "1e99", "8 2"]), max_size=25))
def test_any_path_is_drawn_in_its_box_or_refused(steps):
    with suppress(boardgen.BoardgenError):
        drawn = svg_picture(svg(f'<path stroke="blue" d="M1 1 {" ".join(steps)}"/>'))
        assert max(drawn.extent) == pytest.approx(1)


def test_a_folder_becomes_tasks_that_are_saved_and_go_grey(tmp_path):
    files = {"red_box 10.PNG": png(), "red_box 2.svg": svg(RED), ".hidden.png": b"", "notes.txt": b""}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    found = load_tasks(tmp_path, ENGLISH, 1)
    assert [task.answer for task in found.tasks] == ["red box 2", "red box 10"]
    [warning] = found.warnings
    assert "notes.txt" in str(warning)
    board = make("new", tasks=str(tmp_path), squares=12, task_squares="all").board
    page = pypdfium2.PdfDocument(make("pdf", board=board, mono=True).files[0].data)[0]
    red, _, blue = page.render(0.5).to_pil().convert("RGB").split()
    assert ImageChops.difference(red, blue).getextrema()[1] < 8


def test_an_upload_never_reaches_the_disk(tmp_path):
    (tmp_path / "a.svg").write_bytes(svg(RED))
    with pytest.raises(boardgen.BoardgenError) as refusal:
        read(tmp_path / "a.svg")
    assert refusal.value.message.key == "files.not_sent"


def test_the_board_file_keeps_a_drawing_as_readable_text():
    made = make("new", tasks=as_file("picture\nclock 3:30\nfrog\n", "sheet.csv"), squares=12)
    assert [task["picture"] for task in json.loads(made.files[0].data)["tasks"]] == ["clock 3:30", "🐸"]


def test_a_folder_named_like_a_deck_is_pointed_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "food").mkdir()
    (tmp_path / "food" / "jam.png").write_bytes(png())
    [warning] = load_tasks("food", ENGLISH, 1).warnings
    assert "./food" in str(warning)
    assert [task.answer for task in load_tasks("./food", ENGLISH, 1).tasks] == ["jam"]
