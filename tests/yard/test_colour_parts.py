"""Paints for named parts, and shapes that show on whatever they cross, as board.svg has them."""

import random
from dataclasses import replace
from itertools import product

import pytest
import shapely

import boardgen
from boardgen._drawing.transform import page_of
from boardgen._export.svg_writer import write_svg
from boardgen._ground.painting.ground_picture import picture_box
from boardgen._ground.painting.palette import ASPHALT, PaintColour
from boardgen._markings.snakes.colours.colour_choice import colour_warnings, scheme_for
from boardgen._markings.snakes.colours.parts import PART_WORDS, read_colours
from boardgen._markings.snakes.colours.schemes import STYLES
from boardgen._markings.snakes.marking import paint
from boardgen._markings.snakes.painting import board_picture
from boardgen._markings.snakes.wishes import Artwork
from tests.support.svg_reading import Drawing, paths_area
from tests.yard.test_colours import contrast, designed, painted, random_list, unlike

METHODS, TRACKS = ("gaps", "on-top"), ("grid", "trail", "spiral")


def differ(one, other):
    return unlike(PaintColour("", "", one), PaintColour("", "", other))


class Picture:
    def __init__(self, artwork, track="grid"):
        painting = paint(*designed(track), 500, 50, artwork)
        self.drawing = drawing = Drawing(
            write_svg(page_of(board_picture.picture(painting), picture_box(painting)))
        )
        self.cells = {name: drawing.area(name) for name in drawing.names("square-")}
        self.fills = {name: self.colour(name.replace("square", "fill")) for name in self.cells}

    def paints(self, name):
        own = self.drawing.paths(name) if name in self.drawing.parts else []
        return [path for path in own if path.fill.hex not in (None, ASPHALT)]

    def colour(self, name):
        return next((path.fill.hex for path in self.paints(name)), None)

    def colours(self, *starts):
        return {self.colour(name) for name in self.drawing.names(*starts)}

    def crossed(self, name):
        """The fills under a shape, and None for a bare square."""
        area = paths_area(self.paints(name)[:1])
        return {self.fills[each] for each, cell in self.cells.items() if cell.intersects(area)}

    def check(self, *, has_faces, has_own_lines):
        lines = self.colours("grid-lines", "walls") - {None}
        shapes = self.drawing.names("snake-", "ladder-", "way-", "finish")
        assert len(shapes) > 4
        for name in shapes:
            beneath = (self.crossed(name) - {None}) | (lines if has_own_lines else set())
            assert all(differ(self.colour(name), each) for each in beneath), name
        for name in self.drawing.names("snake-") * has_faces:
            body, *marks = (path.fill.hex for path in self.paints(name))
            assert marks
            assert all(differ(body, each) for each in marks), name
        for name, fill in self.fills.items():
            assert contrast(self.colour(name.replace("square", "number")), fill or ASPHALT) >= 3

    def neighbours(self):
        for (one, cell), (other, beside) in product(self.cells.items(), repeat=2):
            if one < other and cell.intersects(beside) and shapely.intersection(cell, beside).length > 100:
                yield self.fills[one], self.fills[other]


def usual_cases():
    for case in [*product(["full"], METHODS, TRACKS), *product(STYLES[:2], ["on-top"], TRACKS[:2])]:
        yield pytest.param(*case, marks=[] if case == ("full", "on-top", "grid") else pytest.mark.slow)


@pytest.mark.parametrize(("style", "method", "track"), list(usual_cases()))
def test_no_usual_shape_has_the_colour_of_a_square_or_a_line(style, method, track):
    picture = Picture(Artwork(style, None, method), track)
    picture.check(has_faces=True, has_own_lines=True)
    if style == "full":
        assert len(set(picture.fills.values())) >= 4
        assert all(differ(*pair) for pair in picture.neighbours())
        assert (
            len(
                {
                    path.fill.hex
                    for name in picture.drawing.names("squares", "snakes", "ladders", "numbers")
                    for path in picture.paints(name)
                }
            )
            <= 8
        )


def random_text(seed):
    """Every other list gives its first paints to parts."""
    dice, codes = random.Random(seed), random_list(seed).split(",")
    parts = dice.sample(sorted(PART_WORDS), 2 * (seed % 2))
    return ",".join(
        [*(f"{part}={code}" for part, code in zip(parts, codes, strict=False)), *codes[len(parts) :]]
    )


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_with_any_list_shapes_show_and_numbers_read(style):
    for seed, (method, track) in enumerate(product(METHODS, TRACKS), 3):
        artwork = Artwork(style, random_text(seed + 100 * STYLES.index(style)), method)
        try:
            picture = Picture(artwork, track)
        except boardgen.BoardgenError as error:
            picture = Picture(replace(artwork, **error.message.advice[0]), track)
        picture.check(has_faces=method == "on-top", has_own_lines=False)


@pytest.mark.parametrize(
    "text",
    [
        "squares=3020+1023,ladders=9016,9005",
        " Squares = RAL 3020 + ral1023 ; LADDERS: RAL:9016; black",
        "9005 squares=3020 1023 ladders=white",
        "pola: czerwony i żółty, Drabiny=biały, 9005",
        "ruudut 3020 & 1023\ntikkaat valkoinen\nmusta",
        "square=3020, ladder=9016, squares=1023, 9005",
    ],
)
def test_parts_are_read_as_people_type_them(text):
    given = read_colours(text)
    named = {part: [each.ral for each in own] for part, own in given.named.items()}
    assert named == {"squares": ["3020", "1023"], "ladders": ["9016"]}
    assert [each.ral for each in given.spare] == ["9005"]


def test_named_parts_take_their_paints_and_the_rest_the_unnamed():
    picture = Picture(Artwork("full", "squares=#cc0000+#ffcc00,lines=#0066cc,#ffffff,#000000"))
    assert set(picture.fills.values()) == {"#cc0000", "#ffcc00"}
    assert picture.colour("grid-lines") == "#0066cc"
    assert picture.colour("fill-start") in picture.fills.values()
    assert picture.colours("snake-", "ladder-", "number-") == {"#ffffff", "#000000"}


def test_with_no_unnamed_paint_the_rest_are_usual():
    usual, scheme = (scheme_for(Artwork("full", text), True) for text in (None, "ladders=9005"))
    assert (scheme.fills, scheme.ladders.ral) == (usual.fills, "9005")
    assert len(scheme.paints) <= 8


def test_five_paints_give_three_colours_of_squares():
    assert len(scheme_for(Artwork("full", "9016,1023,6018,5015,3020"), True).fills) == 3


def test_a_stored_board_keeps_its_colours():
    for text, fills in ((None, ["1023", "9016", "6018"]), ("9016,1023,6018,5015,3020", ["9016", "1023"])):
        assert [each.ral for each in scheme_for(Artwork("full", text, edition=1), True).fills] == fills


@pytest.mark.parametrize(
    ("text", "told"),
    [("sqares=3020", "“sqares” is not a part"), ("pola=, 3020", "no colour follows “pola”")],
)
def test_a_slip_in_a_part_is_named(text, told):
    with pytest.raises(boardgen.BoardgenError, match=told):
        read_colours(text)


@pytest.mark.parametrize(
    ("text", "style", "told"),
    [
        ("squares=3020,ladders=1023", "lines", "leaves the squares bare"),
        ("squares=1023,numbers=9016", "full", "would not read on the squares in 1023"),
        ("numbers=9005", "chequer", "would not read on the bare squares"),
        ("squares=3020+1023,snakes=3028", "full", "snakes in 3028 would vanish on the squares in 3020"),
        ("ladders=7016", "lines", "ladders in 7016 would not show on the asphalt"),
        ("ladders=red+blue", "full", "the ladders take one colour"),
        ("squares=6018+1023,9016", "full", "add black"),
    ],
)
def test_what_cannot_be_painted_is_refused_with_ways_that_work(text, style, told):
    artwork = Artwork(style, text)
    with pytest.raises(boardgen.BoardgenError, match=told) as refused:
        scheme_for(artwork, True)
    assert refused.value.message.advice
    for way in refused.value.message.advice:
        assert scheme_for(replace(artwork, **way), True)


def test_a_named_paint_that_its_part_does_not_get_is_told():
    painting = painted("snakes=3020+6018+5015+4006+2004+6027", "lines")
    (warning,) = colour_warnings(painting)
    assert "too few snakes" in warning
    assert "6027" in warning
    assert "3020" not in warning
