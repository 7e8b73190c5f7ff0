"""A drawing at true size on office paper, in overlapping sheets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._common.worksheet import column_letter
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE
from boardgen._drawing.cropping import Cutter
from boardgen._drawing.items import Item, Page, Shape
from boardgen._drawing.paper_sizes import MARGIN, Paper
from boardgen._drawing.shapes import line, together
from boardgen._drawing.text.fitting import (
    SMALLEST_POINTS,
    as_picture,
    line_in,
    narrowed,
    no_room_for,
    spaced_out,
)
from boardgen._drawing.text.typeset import label
from boardgen._drawing.transform import fitted, moved
from boardgen._themes.look import Look

OVERLAP = 10.0
_BAND, FOOT = 4.0, 9.0


def tile_name(column: int, row: int) -> str:
    """As in a spreadsheet: A1 is at the top left."""
    return f"{column_letter(column)}{row + 1}"


def _print_area(size: tuple[float, float]) -> Box:
    area = Box(0, 0, *size).inset(MARGIN + _BAND)
    return area._replace(bottom=area.bottom + FOOT)


@dataclass(frozen=True)
class Tiling:
    extent: Box
    size: tuple[float, float]
    #: By column and row, the sheets that are left out.
    blank: frozenset[tuple[int, int]] = frozenset()

    @classmethod
    def of(cls, extent: Box, paper: Paper) -> "Tiling":
        """Upright, unless turning the paper saves sheets."""
        return min(
            cls(extent, (paper.width, paper.height)), cls(extent, (paper.height, paper.width)), key=len
        )

    @property
    def columns(self) -> int:
        return max(1, math.ceil((self.extent.width - OVERLAP) / (_print_area(self.size).width - OVERLAP)))

    @property
    def rows(self) -> int:
        return max(1, math.ceil((self.extent.height - OVERLAP) / (_print_area(self.size).height - OVERLAP)))

    def __len__(self) -> int:
        return self.columns * self.rows - len(self.blank)

    def has(self, column: int, row: int) -> bool:
        return 0 <= column < self.columns and 0 <= row < self.rows and (column, row) not in self.blank

    def filled_out(self) -> list["Tiling"]:
        """With sheets as full as they can be, and so with the room to spare all on one of the four sides."""
        area, extent = _print_area(self.size), self.extent
        width = self.columns * (area.width - OVERLAP) + OVERLAP - 1e-6
        height = self.rows * (area.height - OVERLAP) + OVERLAP - 1e-6
        grown = (
            extent._replace(bottom=extent.top - height),
            extent._replace(top=extent.bottom + height),
            extent._replace(right=extent.left + width),
            extent._replace(left=extent.right - width),
        )
        return [Tiling(each, self.size) for each in grown]

    def windows(self) -> dict[tuple[int, int], Box]:
        """By column and row. All are of one size, so that no sheet holds a mere sliver."""
        strips = self.extent.rows(self.rows, -OVERLAP)
        return {
            (column, row): window
            for row, strip in enumerate(strips)
            for column, window in enumerate(strip.columns(self.columns, -OVERLAP))
            if (column, row) not in self.blank
        }


@lru_cache(maxsize=8)
def _ruler_lines(x: float, y: float) -> BaseGeometry:
    ticks = [line((x + mm, y), (x + mm, y + (2.6 if mm % 50 == 0 else 1.6))) for mm in range(0, 101, 10)]
    return together([line((x, y), (x + 100, y)), *ticks])


def ruler(x: float, y: float, look: Look) -> list[Item]:
    """100 mm to the right of (x, y), to check the printer's scale."""
    return [
        Shape(_ruler_lines(x, y), None, look.theme.ink, 0.2),
        label("100 mm", x + 50, y + 3.3, look.regular(7), "centre"),
    ]


def _guides(tiling: Tiling, column: int, row: int, box: Box, look: Look) -> list[Item]:
    """Trim marks and neighbours' names, all outside the picture."""
    xs = [box.left, box.right] + [box.right - OVERLAP] * tiling.has(column + 1, row)
    ys = [box.top, box.bottom] + [box.bottom + OVERLAP] * tiling.has(column, row + 1)
    marks = [((x, y + way), (x, y + way * 3.8)) for x in xs for y, way in ((box.top, 1), (box.bottom, -1))]
    marks += [((x + way, y), (x + way * 3.8, y)) for y in ys for x, way in ((box.right, 1), (box.left, -1))]
    items: list[Item] = [Shape(shapely.multilinestrings(marks), None, look.theme.ink, 0.2)]
    (x, y), style = box.centre, look.regular(7.5, look.quiet)
    sides = (
        (-1, 0, "cut", box.left - 2.3, y, 90),
        (0, -1, "cut", x, box.top + 2.3, 0),
        (1, 0, "glue", box.right + 2.3, y, -90),
        (0, 1, "glue", x, box.bottom - 2.3, 0),
    )
    for across, down, action, at_x, at_y, angle in sides:
        if tiling.has(column + across, row + down):
            text = look.words(f"tiles.{action}", name=tile_name(column + across, row + down))
            # It may be longer than its edge, but stays within the margins.
            length = tiling.size[bool(angle)] - 2 * MARGIN
            own = narrowed(text, style, length)
            if (half := own.width(text) / 2) > length / 2 + 1e-6:
                raise no_room_for(text)
            along = min(max(at_y if angle else at_x, MARGIN + half), MARGIN + length - half)
            spot = (at_x, along) if angle else (along, at_y)
            items.append(label(text, *spot, own, "centre", angle, middle=True))
    return items


def _captions(caption: str, name: str, width: float, look: Look) -> list[Item]:
    """Beside the ruler. Where that is too narrow for the board's name, the name goes above it."""
    right, style = width - MARGIN, look.regular(7.5, look.quiet)
    left = right - max(20, width - 2 * MARGIN - 104)
    items = line_in(
        caption, Box(left, MARGIN + 3.2, right, MARGIN + FOOT), look.bold(13), "right", MARGIN + 4.2
    )
    if style.at(SMALLEST_POINTS).width(name) <= right - left:
        return items + line_in(name, Box(left, MARGIN, right, MARGIN + 3), style, "right", MARGIN + 0.8)
    above = Box(MARGIN, MARGIN + 5.6, left - 2, MARGIN + 8.2)
    return items + line_in(name, above, style.at(SMALLEST_POINTS), "left")


def sheet_foot(caption: str, name: str, width: float, look: Look) -> list[Item]:
    scale_check = ruler(MARGIN + 0.2, MARGIN + 0.2, look) if width > 100 + 2 * MARGIN else []
    return [*scale_check, *_captions(caption, name, width, look)]


def tile_pages(items: Sequence[Item], tiling: Tiling, look: Look, name: str, title: str = "") -> list[Page]:
    cutter, area, pages = Cutter(items), _print_area(tiling.size), []
    for (column, row), window in tiling.windows().items():
        dx, dy = area.left - window.left, area.top - window.top
        caption = f"{title}  {tile_name(column, row)}".strip()
        sheet = [
            *moved([cutter.window(window)], dx, dy),
            *_guides(tiling, column, row, window.moved(dx, dy), look),
            *sheet_foot(caption, name, tiling.size[0], look),
        ]
        pages.append(Page(*tiling.size, sheet))
    return pages


def assembly_map(
    items: Sequence[Item], extent: Box, parts: dict[str, Box], box: Box, look: Look
) -> list[Item]:
    """The whole drawing within `box`, with each part outlined on it, and named if there is room."""
    scale = min(box.width / extent.width, box.height / extent.height)
    smallest = min(min(part.width, part.height) for part in parts.values()) * scale
    style = narrowed(max(parts, key=len), look.bold(min(14, smallest * 1.1)), smallest * 0.7)
    lines = Shape(together(part.polygon() for part in parts.values()), None, look.theme.ink, 0.45 / scale)
    drawn = as_picture(fitted([*items, lines], box, extent))
    dx, dy = (own - whole * scale for own, whole in zip(box.centre, extent.centre, strict=True))
    names = (
        label(name, *part.scaled(scale).moved(dx, dy).centre, style, "centre", middle=True)
        for name, part in parts.items()
    )
    for name in spaced_out(names, style.size * 0.6):
        middle = name.y + style.cap_height / 2
        plate = Box(name.x, middle, name.x + style.width(name.text), middle).inset(
            -style.size * 0.25, -style.size * 0.6
        )
        drawn += [Shape(plate.polygon(style.size * 0.25), WHITE, look.theme.ink, 0.2), name]
    return drawn


def tiling_map(items: Sequence[Item], tiling: Tiling, box: Box, look: Look) -> list[Item]:
    # Neighbours meet in the middle of their overlap, and the outer edges stay where they are.
    half, whole = OVERLAP / 2, tiling.extent
    parts = {
        tile_name(*place): Box(
            *(
                edge if abs(edge - outer) < 1e-6 else inner
                for edge, inner, outer in zip(window, window.inset(half), whole, strict=True)
            )
        )
        for place, window in tiling.windows().items()
    }
    return assembly_map(items, tiling.extent, parts, box, look)
