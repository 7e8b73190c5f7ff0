"""The painted picture: shapes on top, faces, the finish and the sealed ground."""

import io
from functools import cache

import numpy as np
import pytest
import shapely
from PIL import Image

from boardgen import YardRequest
from boardgen._api.jobs.yard_survey import work_out
from boardgen._drawing.transform import page_of
from boardgen._export.svg_writer import write_svg
from boardgen._ground.painting.ground_picture import colour_page, picture_box
from boardgen._markings.snakes.painting import board_picture
from tests.release.stored import CROSSINGS
from tests.support.making import as_file, picture
from tests.support.svg_reading import Drawing, paths_area
from tests.support.yard_kits import ROUND_A_DRAIN, slow, yard_kit

SMALL = {"squares": 30, "square": "50cm"}
ON_TOP = {
    "full": SMALL | {"style": "full"},
    "lines": SMALL | {"method": "on-top"},
    "trail": {"squares": 24, "square": "40cm", "shape": "trail", "style": "chequer", "stencils": "full"},
    "spiral": {"squares": 28, "square": "40cm", "shape": "spiral", "style": "full", "stencils": "none"},
    "drain": {"board": as_file(ROUND_A_DRAIN), "square": "40cm", "style": "chequer"},
    "lesson": SMALL | {"style": "full", "tasks": "add:9+yard"},
    "crossings": {"board": CROSSINGS, "square": "50cm", "style": "full"},
}
EVERY_CASE = pytest.mark.parametrize("case", [name if name == "full" else slow(name) for name in ON_TOP])


def painted(**options):
    return work_out(YardRequest(**options)).project.painting


def drawn(painting):
    return Drawing(write_svg(page_of(board_picture.picture(painting), picture_box(painting)), "board"))


@cache
def on_top(case):
    painting = painted(**ON_TOP[case])
    return painting, drawn(painting)


@EVERY_CASE
def test_paint_covers_every_shape_and_the_squares_under_it(case):
    painting, drawing = on_top(case)
    jumps = shapely.union_all(list(painting.silhouettes.values()))
    paint = shapely.union_all([painting.painted(stage=stage) for stage in ("shapes", "marks", "signs")])
    # A jump gives way to a number that it would cover.
    numbers = [each.geometry.envelope.buffer(10) for each in painting.patches if each.stage == "numbers"]
    assert (jumps - paint - shapely.union_all(numbers)).buffer(-0.2).is_empty
    for name in drawing.names("fill-"):
        assert drawing.area(name).area == pytest.approx(drawing.area(name).envelope.area, rel=0.02)
    shown = {path.fill.hex for name in painting.silhouettes for path in drawing.paths(name)}
    assert shown <= {colour.hex for colour in painting.colours}


@EVERY_CASE
def test_a_colours_file_holds_all_its_paint_and_litres_count_each_layer(case):
    painting, _ = on_top(case)
    for colour in painting.colours:
        own = [each.geometry for each in painting.patches if each.colour == colour]
        found = Drawing(write_svg(colour_page(painting, colour), "colour")).area(colour.name)
        assert found.area == pytest.approx(shapely.union_all(own).area, rel=0.003)
        assert painting.coated_area(colour) >= 0.999 * found.area


@pytest.mark.slow
def test_marks_stay_inside_their_snake_and_pupils_are_paint_clear_of_the_body():
    painting = painted(width="5m", style="full")
    for snake in painting.board.snakes:
        inside = painting.silhouettes[snake.name].buffer(-0.02 * painting.side)
        marks = [each for each in painting.patches if (each.owner, each.stage) == (snake.name, "marks")]
        assert all(inside.contains(each.geometry) for each in marks)
        body = next(each for each in painting.patches if (each.owner, each.stage) == (snake.name, "shapes"))
        pupils = [each for each in marks if each.colour.ral == "5005"]
        is_asleep = any((each.owner, each.motif) == (snake.name, "face-sleepy") for each in painting.stamps)
        # On a snake of the pupils' own colour, the body shows through.
        assert bool(pupils) != (is_asleep or body.colour.ral == "5005")
        assert all(each.geometry.distance(body.geometry) > 0.015 * painting.side for each in pupils)


def test_snakes_have_different_faces_and_the_plan_names_them():
    kit = yard_kit("usual")
    faces = [each["file"] for each in kit.kit["stencils"] if "face-" in each["file"]]
    assert len({round(kit.stencils[name].area("cut").area) for name in faces}) >= 4
    for name in ("smiling", "winking", "laughing", "sleepy", "surprised"):
        assert f"face-{name}" in "".join(kit.plan_text.split())
    assert (kit.kit["method"], kit.kit["edition"]) == ("gaps", 2)


@EVERY_CASE
def test_the_finish_is_in_the_last_square_and_clear_of_all_else(case):
    painting, drawing = on_top(case)
    last, finish = painting.board.track.squares, drawing.area("finish")
    assert drawing.area(f"square-{last}").buffer(-painting.line_width / 2).contains(finish)
    for name in (f"number-{last}", *painting.silhouettes):
        assert drawing.area(name).distance(finish) > 0.02 * painting.side


@pytest.mark.slow
@pytest.mark.parametrize(("word", "signs"), [("META", {"finish", "cup"}), ("ZIELLINIENÜBERQUERUNG", {"cup"})])
def test_a_word_too_long_to_read_leaves_the_cup(word, signs):
    language = as_file(f'[board]\nfinish = "{word}"\n', "own.toml")
    stamps = painted(**SMALL, lang=language).stamps
    assert {each.motif for each in stamps if each.owner == "finish"} - {"star-tiny"} == signs


@pytest.mark.slow
@pytest.mark.parametrize(("paint", "is_sealed"), [("polyurethane", True), ("acrylic", False)])
def test_pictures_show_the_primer_where_there_is_one(paint, is_sealed):
    photo = {"photo_points": "0,600 600,600 600,0 0,0", "photo_size": "6x6m"}
    grey = as_file(picture((600, 600), "#808080"), "yard.png")
    survey = work_out(YardRequest(**SMALL, paint=paint, photo=grey, **photo))
    drawing = drawn(survey.project.painting)
    _, *sealed = drawing.paths("ground")
    assert paths_area(sealed).contains(drawing.area("squares")) == is_sealed
    pixels = np.asarray(Image.open(io.BytesIO(survey.photo)).convert("L"))
    assert pixels[5, 5] == pytest.approx(128, abs=2)
    assert np.median(pixels[220:340, 200:400]) == pytest.approx(102 if is_sealed else 128, abs=4)
