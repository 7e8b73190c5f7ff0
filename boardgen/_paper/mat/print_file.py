"""A mat as a print shop wants it: bleed, a cut contour, and no live text."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from boardgen._board.board import GameBoard
from boardgen._common.errors import bad_option
from boardgen._common.messages import Message
from boardgen._design.layout.square_space import room_on
from boardgen._drawing.box import Box
from boardgen._drawing.colour import BLACK, luminance
from boardgen._drawing.cropping import Cutter
from boardgen._drawing.items import Group, Item, Page, Shape, Text
from boardgen._drawing.outlines import outlined
from boardgen._drawing.paper_sizes import LONGEST_PAGE
from boardgen._drawing.pictures.credit import CREDIT_ID, credited
from boardgen._drawing.text.fitting import (
    narrowed,
    wrapped_height,
)
from boardgen._drawing.text.typeset import centred
from boardgen._drawing.transform import moved, page_of
from boardgen._paper.board.frame import FRAME
from boardgen._paper.board_picture import signed_board
from boardgen._paper.mat.seams import seam_places, seams
from boardgen._paper.mat.title import title_sign
from boardgen._paper.scenery.scene import has_scene
from boardgen._paper.scenery.small_scenes import margin
from boardgen._themes.look import Look

CUT_INK = "CutContour"
_CUT_COLOUR, _CUT_WIDTH = "#ff00ff", 0.1
#: The strip under the bleed that names a panel or a scale; in the file's own millimetres.
_SLUG = 12.0
_RIM = 0.05
#: In millimetres: deep enough for a child to stand at the start.
_STANDING_ROOM = 350.0
#: Type up to this many millimetres and this luminance is black ink alone, since four inks blur its edges.
_SMALL_TYPE, _DARK = 50.0, 0.08


@dataclass(frozen=True)
class Mat:
    """At full size, in millimetres from the grid's bottom left corner."""

    items: list[Item]
    trim: Box
    bleed: float
    corner: float
    overlap: float
    roll: float | None
    #: Each panel's finished size, from the left; an overlap belongs to both neighbours.
    panels: list[Box]

    @property
    def outline(self) -> BaseGeometry:
        return self.trim.inset(self.corner).polygon().buffer(self.corner, 24)

    def is_labelled(self, scale: int) -> bool:
        return scale > 1 or len(self.panels) > 1

    @property
    def widest_print(self) -> float:
        return max(panel.width for panel in self.panels) + 2 * self.bleed

    def longest_page(self, scale: int) -> float:
        height = (self.trim.height + 2 * self.bleed) / scale + _SLUG * self.is_labelled(scale)
        return max(self.widest_print / scale, height)

    @property
    def least_scale(self) -> int:
        return 1 if self.longest_page(1) <= LONGEST_PAGE else 10


class Cutting(NamedTuple):
    """What the shop asks for, in millimetres."""

    bleed: float
    corner: float
    overlap: float
    roll: float | None


class Columns(NamedTuple):
    """What decides where a picture is best split. They start at x = 0."""

    across: int
    side: float
    #: The left and right edge of each number. They are looked for only if the mat must be split.
    numbers: Iterable[tuple[float, float]]
    is_grid: bool


def _panels(columns: Columns, trim: Box, cutting: Cutting) -> list[Box]:
    (bleed, _, overlap, roll), side = cutting, columns.side
    if roll is None or trim.width + 2 * bleed <= roll:
        return [trim]
    spare, places = (
        2 * bleed + overlap,
        seam_places(columns.across, side, list(columns.numbers), columns.is_grid),
    )
    found = seams((trim.left, trim.right), places, side, roll - spare)
    if found is None:
        # With this much, a seam on any grid line will do, even beside the frame.
        frame = max(-trim.left, trim.right - columns.across * side)
        enough = math.ceil(side + frame + spare)
        raise bad_option(
            "roll", Message("mat.narrow_roll", roll=roll, enough=enough).advising(roll=f"{enough}mm")
        )
    return [
        Box(max(trim.left, left - overlap / 2), trim.bottom, min(trim.right, right + overlap / 2), trim.top)
        for left, right in pairwise([trim.left, *found, trim.right])
    ]


def trim_round(extent: Box) -> Box:
    return Box(
        math.floor(extent.left), math.floor(extent.bottom), math.ceil(extent.right), math.ceil(extent.top)
    )


def cut_mat(items: list[Item], trim: Box, columns: Columns, cutting: Cutting) -> Mat:
    return Mat(items, trim, *cutting, _panels(columns, trim, cutting))


def _numbers(board: GameBoard, side: float) -> Iterator[tuple[float, float]]:
    for box in map(room_on(board).number_box, board.track.numbers):
        yield box.left * side, box.right * side


def design_mat(board: GameBoard, look: Look, side: float, cutting: Cutting) -> Mat:
    bleed = cutting.bleed
    art = signed_board(board, look, side, markers_only=True, standing_room=min(side, _STANDING_ROOM))
    # The rim keeps a rounded corner off the squares.
    trim = trim_round(art.extent.inset(-max(_RIM * side, cutting.corner * 0.3 - FRAME * side / 2)))
    if title := title_sign(art, board.track, look, side):
        art = replace(art, items=[*art.items, *title.items], ground=(*art.ground, title.box.polygon()))
    plain: list[Item] = [Shape(trim.inset(-bleed).polygon(), look.theme.frame)]
    land = margin(trim, bleed, art.ground, look, side) if has_scene(look) else plain
    ground = Group(land, "background", layer=True)
    columns = Columns(board.track.columns, side, _numbers(board, side), is_grid=True)
    mat = cut_mat([ground, *art.items], trim, columns, cutting)
    # With the cut in it, so that the credit keeps off a rounded corner.
    page = Page(trim.width, trim.height, [*mat.items, _cut_contour(mat.outline)], trim)
    credit = credited(page, look.words("language.code")).items[len(page.items) :]
    return replace(mat, items=[*mat.items, *credit])


def _cut_contour(outline: BaseGeometry, scale: int = 1) -> Group:
    return Group([Shape(outline, None, _CUT_COLOUR, _CUT_WIDTH * scale, spot=CUT_INK)], CUT_INK, layer=True)


def whole_mat(mat: Mat) -> Page:
    """In one piece at full size, with its bleed."""
    return page_of([*map(outlined, mat.items), _cut_contour(mat.outline)], mat.trim.inset(-mat.bleed))


def _in_black(item: Item) -> Item:
    if isinstance(item, Group):
        return replace(item, items=[_in_black(member) for member in item.items])
    if isinstance(item, Text) and item.size <= _SMALL_TYPE and luminance(item.colour) <= _DARK:
        return replace(item, colour=BLACK)
    return item


def _slug(mat: Mat, number: int, look: Look, scale: int, name: str) -> tuple[list[Item], float]:
    """The words under a panel, and the height that they take. Under a narrow one they wrap."""
    if not mat.is_labelled(scale):
        return [], 0
    panel = mat.panels[number - 1]
    text = look.words(
        "mat.slug",
        name=name,
        panel=number,
        panels=len(mat.panels),
        scale=scale,
        percent=scale * 100,
        width=f"{panel.width:.0f}",
        height=f"{panel.height:.0f}",
    )
    whole = (panel.width + 2 * mat.bleed) / scale
    edge = min(2, whole / 20)
    style = narrowed(text, look.regular(14, BLACK), whole - 2 * edge)
    height = max(_SLUG, wrapped_height(text, style, whole - 2 * edge) + 2)
    return [
        outlined(each) for each in centred(text, Box(edge, 0, whole - edge, height), style, "left")
    ], height


def print_pages(mat: Mat, look: Look, scale: int, name: str, in_inks: bool) -> list[Page]:
    """One page for each panel. `in_inks` is for a file in process colours."""
    cutter, pages = Cutter([outlined(_in_black(item) if in_inks else item) for item in mat.items]), []
    for number, panel in enumerate(mat.panels, 1):
        window, (words, slug) = panel.inset(-mat.bleed), _slug(mat, number, look, scale, name)
        dx, dy = -window.left / scale, slug - window.bottom / scale
        bleed, trim = (box.scaled(1 / scale).moved(dx, dy) for box in (window, panel))
        contour = _cut_contour(mat.outline & panel.polygon(), scale)
        items = moved([cutter.window(window), contour], dx, dy, scale=1 / scale)
        # The mat has its credit already, and needs no more on each panel.
        pages.append(Page(bleed.width, bleed.top, [*items, *words, Group([], CREDIT_ID)], trim, bleed))
    return pages
