"""Documents whose text, tables and figures run on from page to page."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from boardgen._documents.captions import footer, footer_growth
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Item, Page, Shape
from boardgen._drawing.paper_sizes import A4, MARGIN, Paper
from boardgen._drawing.shapes import ellipse, line
from boardgen._drawing.text.fitting import (
    no_room_for,
    style_for,
    wrapped_height,
)
from boardgen._drawing.text.typeset import Align, Style, label, paragraph, wrap
from boardgen._themes.look import Look

_ALIGNS: dict[str, Align] = {"l": "left", "c": "centre", "r": "right"}
_CELL_PADDING = 1.6
#: Notes and tables are a little smaller than the body, and must still be readable.
_LEAST_POINTS = 7
#: The length of a page that no text outruns.
_ENDLESS = 1e6


@dataclass(frozen=True)
class Swatch:
    """A table cell with a patch of colour before its text."""

    colour: str
    text: str


TableEntry = str | Swatch


class Flow:
    def __init__(self, look: Look, caption: str, name: str, paper: Paper = A4, points: float = 10) -> None:
        """`caption` and `name` stand at the foot of each page."""
        self.look, self.caption, self.name, self.paper, self.points = (
            look,
            caption,
            name,
            paper,
            max(points, _LEAST_POINTS),
        )
        self.box = Box(MARGIN + 5, MARGIN + 8, paper.width - MARGIN - 5, paper.height - MARGIN - 3)
        growth = footer_growth(caption, name + self._place(888, 888), self.box.width, look, 8)
        self.box = self.box._replace(bottom=self.box.bottom + growth)
        self.sheets: list[list[Item]] = [[]]
        self.top = self.box.top
        self.hairline = mix(look.theme.ink, WHITE, 0.72)

    @property
    def room(self) -> float:
        return self.top - self.box.bottom

    def add(self, items: Sequence[Item]) -> None:
        self.sheets[-1] += items

    def new_page(self) -> None:
        if self.sheets[-1]:
            self.sheets.append([])
        self.top = self.box.top

    def need(self, height: float) -> None:
        if height > self.room + 1e-6:
            self.new_page()

    def height_of(self, write: Callable[["Flow"], None]) -> float:
        """What `write` would take of one long page."""
        aside = Flow(self.look, self.caption, self.name, self.paper, self.points)
        aside.box = aside.box._replace(bottom=-_ENDLESS)
        write(aside)
        return aside.box.top - aside.top

    def figure(self, height: float, gap: float = 3) -> Box:
        """Room to draw in, across the page."""
        self.need(height)
        box = self.box._replace(bottom=self.top - height, top=self.top)
        self.top -= height + gap
        return box

    @contextmanager
    def beside(self, width: float, height: float) -> Iterator[Box]:
        """Room for a figure on the left, while what is written in the block flows on its right."""
        self.need(height)
        whole, sheets, top = self.box, len(self.sheets), self.top
        self.box = whole._replace(left=whole.left + width + 5)
        yield Box(whole.left, top - height, whole.left + width, top)
        self.box = whole
        if len(self.sheets) == sheets:
            self.top = min(self.top, top - height - 3)

    def text(self, text: str, style: Style | None = None, gap: float = 2, indent: float = 0) -> Box:
        style, width = style or self.look.regular(self.points), self.box.width - indent
        if wrapped_height(text, style, width) > self.box.height:
            style = style_for(text, self.box.inset(indent / 2, 0), style)
        box = self.figure(wrapped_height(text, style, width), gap)
        self.add(paragraph(text, box.left + indent, box.top, width, style).items)
        return box

    def note(self, text: str) -> None:
        self.text(text, self.look.regular(self.points * 0.88, self.look.quiet), 3)

    def title(self, text: str, subtitle: str = "") -> None:
        self.text(text, self.look.bold(self.points * 2.2, self.look.theme.title), 0.5 if subtitle else 3)
        if subtitle:
            self.text(subtitle, self.look.regular(self.points * 1.15, self.look.quiet), 4)

    def heading(self, text: str, keep: float = 16) -> None:
        """`keep` is the height that must follow on the same page."""
        self.need(keep + 13)
        self.top -= 2.5 * (self.top < self.box.top)
        box = self.text(text, self.look.bold(self.points * 1.35, self.look.theme.title), 3)
        self.add(
            [
                Shape(
                    line((box.left, box.bottom - 0.5), (box.right, box.bottom - 0.5)),
                    None,
                    self.hairline,
                    0.3,
                )
            ]
        )

    def steps(self, steps: Sequence[str]) -> None:
        bold = self.look.bold(self.points, self.look.theme.title)
        for number, step in enumerate(steps, 1):
            box = self.text(step, gap=1.6, indent=8)
            self.add(
                [
                    label(
                        f"{number}.", box.left + 6, box.top - bold.line_height / 2, bold, "right", middle=True
                    )
                ]
            )
        self.top -= 1

    def bullets(self, points: Sequence[str], tick_boxes: bool = False) -> None:
        ink = self.look.theme.ink
        for point in points:
            box = self.text(point, gap=1.2, indent=6)
            x, y = box.left + 2, box.top - self.look.regular(self.points).line_height / 2
            tick_box = Shape(Box(x, y, x, y).inset(-1.4).polygon(), None, ink)
            self.add([tick_box if tick_boxes else Shape(ellipse(x, y, 0.6, corners=12), ink)])
        self.top -= 1.5

    def _row(
        self, cells: Sequence[TableEntry], edges: list[float], aligns: str, style: Style
    ) -> tuple[list[Item], float]:
        items: list[Item] = []
        height, top = style.line_height, self.top - _CELL_PADDING * 0.6
        for cell, left, right, align in zip(cells, edges, edges[1:], aligns, strict=False):
            left += _CELL_PADDING
            if isinstance(cell, Swatch):
                patch = Box(left, top - style.line_height + 0.4, left + 5, top - 0.4)
                items.append(Shape(patch.polygon(0.6), cell.colour, self.look.quiet, 0.2))
                cell, left = cell.text, left + 6.5
            block = paragraph(cell, left, top, right - _CELL_PADDING - left, style, _ALIGNS[align])
            items += block.items
            height = max(height, block.height)
        return items, height + _CELL_PADDING * 1.2

    def _in_pages(
        self, cells: Sequence[TableEntry], edges: list[float], style: Style, height: float
    ) -> Iterator[Sequence[TableEntry]]:
        """The row, or if it is taller than a page, several rows that continue each other."""
        most = int((height - 2 * _CELL_PADDING) / style.line_height)
        columns = [
            wrap(cell.text, style, right - left - 2 * _CELL_PADDING - 6.5)
            if isinstance(cell, Swatch)
            else wrap(cell, style, right - left - 2 * _CELL_PADDING)
            for cell, left, right in zip(cells, edges, edges[1:], strict=False)
        ]
        tallest = max(map(len, columns), default=0)
        if tallest <= most:
            yield cells
            return
        for first in range(0, tallest, most):
            parts = ("\n".join(lines[first : first + most]) for lines in columns)
            yield [
                replace(cell, text=part) if isinstance(cell, Swatch) else part
                for cell, part in zip(cells, parts, strict=False)
            ]

    def table(
        self,
        header: Sequence[str],
        rows: Sequence[Sequence[TableEntry]],
        widths: Sequence[float],
        aligns: str = "",
        bold_rows: Sequence[int] = (),
    ) -> None:
        """`widths` are shares; `aligns` has l, c or r for each column. The header repeats on a new page."""
        edges = [
            self.box.left + self.box.width * sum(widths[:end]) / sum(widths) for end in range(len(widths) + 1)
        ]
        aligns, points = aligns or "l" * len(widths), self.points * 0.94
        regular, bold = self.look.regular(points), self.look.bold(points)

        def put(items: list[Item], height: float, fill: str | None = None) -> None:
            box = self.figure(height, 0)
            rule = Shape(line((box.left, box.bottom), (box.right, box.bottom)), None, self.hairline, 0.2)
            self.add([*([Shape(box.polygon(), fill)] if fill else []), *items, rule])

        head = self._row(header, edges, aligns, bold)[1] if header else 0
        if head > self.box.height / 2:
            raise no_room_for(max(header, key=len))
        styles = (bold if index in bold_rows else regular for index in range(len(rows)))
        parts = [
            (part, style)
            for cells, style in zip(rows, styles, strict=True)
            for part in self._in_pages(cells, edges, style, self.box.height - head)
        ]
        for index, (cells, style) in enumerate(parts):
            items, height = self._row(cells, edges, aligns, style)
            if index == 0 or height > self.room:
                self.need(height + head)
                if header:
                    put(
                        *self._row(header, edges, aligns, bold),
                        None if self.look.mono else self.look.theme.panel,
                    )
                items, height = self._row(cells, edges, aligns, style)
            put(items, height)
        self.top -= 4

    def _place(self, page: int, pages: int) -> str:
        return f"  ·  {self.look.words('board.page', page=page, pages=pages)}" if pages > 1 else ""

    def pages(self) -> list[Page]:
        foot, count = self.box._replace(bottom=MARGIN), len(self.sheets)
        pages = []
        for number, items in enumerate(self.sheets, 1):
            lines = footer(self.caption, self.name + self._place(number, count), foot, self.look, 8)
            pages.append(Page(self.paper.width, self.paper.height, [*items, *lines]))
        return pages
