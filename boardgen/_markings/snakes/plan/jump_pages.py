"""Each snake and ladder: its drawing, its chalk points, and the templates that it is traced with."""

import math
from itertools import product

import numpy as np
import shapely

from boardgen._board.board import Jump
from boardgen._board.lines import LadderLine
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import ellipse, line, together
from boardgen._drawing.text.fitting import (
    readable,
    spaced_out,
)
from boardgen._drawing.text.typeset import label
from boardgen._ground.plan.drafting import ACCENT, View, metres, tag
from boardgen._ground.pose import posed
from boardgen._markings.snakes.plan.board_project import BoardProject
from boardgen._markings.snakes.plan.jump_texts import chalk_points, jump_texts
from boardgen._markings.snakes.plan.points import is_on_open_ground, square_for, within_square

_FIGURE_WIDTH, _TALLEST_FIGURE, _LARGEST_SQUARE = 68.0, 100.0, 17.0
#: From a chalk point to where its letter may stand.
_TAG_STEPS = np.outer((5, 7, 9.5), np.exp(1j * np.linspace(0, math.tau, 16, endpoint=False))).ravel()


def _lengths(steps: np.ndarray) -> np.ndarray:
    """numpy's `abs` rounds differently on different processors, and the last digit breaks ties here."""
    return np.asarray(np.hypot(steps.real, steps.imag))


class _JumpPage:
    def __init__(self, flow: Flow, project: BoardProject, jump: Jump) -> None:
        self.flow, self.words, self.jump, self.project = flow, flow.look.words, jump, project
        self.painting, self.side = project.painting, project.painting.side
        self.shape, self.points = self.painting.silhouettes[jump.name], chalk_points(project, jump)
        self.own_stencils = [each for each in project.kit.stencils if each.part.name == jump.name]

    def _extent(self) -> Box:
        painting = self.painting
        measured_from = (
            shapely.Point(painting.cell(square_for(painting, point)).centre)
            for point in self.points.values()
            if is_on_open_ground(painting, point)
        )
        shown = together([self.shape, *measured_from])
        left, bottom, right, top = (edge / self.side for edge in shown.bounds)
        return Box(math.floor(left), math.floor(bottom), math.ceil(right), math.ceil(top)).scaled(self.side)

    def _tags(self, view: View) -> list[Item]:
        """Letters stand off the line, on alternate sides, so that near points stay apart."""
        items: list[Item] = []
        taken = [view.at(point) for point in self.points.values()]
        body = view(self.shape).convex_hull if isinstance(self.jump.line, LadderLine) else view(self.shape)
        shapely.prepare(body)
        for name, point in self.points.items():
            at = view.at(point)
            around = at + _TAG_STEPS
            from_tags = _lengths(around[:, None] - taken).min(axis=1)
            spots, from_body = shapely.points(around.real, around.imag), np.full(len(around), np.inf)
            is_near = shapely.dwithin(body, spots, 2.5)
            from_body[is_near] = shapely.distance(body, spots[is_near])
            room = np.minimum(4.6, from_tags) + np.minimum(2.4, from_body)
            spot = around[np.argmax(room - _lengths(around - at) * 0.2)]
            taken.append(spot)
            items += [
                Shape(line((at.real, at.imag), (spot.real, spot.imag)), None, ACCENT, 0.2),
                Shape(ellipse(at.real, at.imag, 0.55, corners=12), self.flow.look.theme.ink),
            ]
            items += tag(name, spot, self.flow.look, radius=2.1)
        return items

    def _drawing(self, view: View, extent: Box) -> list[Item]:
        look, painting = self.flow.look, self.painting
        left, bottom, right, top = (round(edge / self.side) for edge in extent)
        squares = map(painting.board.track.square_at.get, product(range(left, right), range(bottom, top)))
        cells = {square: painting.cell(square) for square in squares if square}
        items: list[Item] = [
            *painting.draw_cells(view, extent, cells.values()),
            *(
                Shape(view(patch.geometry), mix(patch.colour.hex, WHITE, 0.4), look.quiet, 0.15)
                for patch in painting.patches
                if patch.owner == self.jump.name
            ),
        ]
        style = readable(look.regular(min(8, self.side / view.scale * 0.9), look.quiet))
        corners = {square: view.at(complex(cell.left, cell.bottom)) for square, cell in cells.items()}
        items += spaced_out(
            label(str(square), at.real + 0.7, at.imag + 0.8, style) for square, at in corners.items()
        )
        for number, stencil in enumerate(self.own_stencils, 1):
            sheet = view(posed(stencil.sheet, stencil.uses[0].pose))
            items.append(Shape(sheet, None, "#0072b2", 0.25, (1.2, 0.8)))
            if len(self.own_stencils) > 1:
                items += tag(str(number), complex(*sheet.centroid.coords[0]), look, "#0072b2", 2.1)
        return items + self._tags(view)

    def write(self) -> None:
        flow, words, jump = self.flow, self.words, self.jump
        texts = jump_texts(self.project, jump, words)
        extent, origin = self._extent(), self.painting.origin
        scale = min(
            (_FIGURE_WIDTH - 8) / extent.width, _TALLEST_FIGURE / extent.height, _LARGEST_SQUARE / self.side
        )
        height, beside = extent.height * scale + 8, 8.0 + 6 * len(self.points)
        name = words(f"board.{jump.kind}", start=jump.start, end=jump.end)
        title = f"{name}  ·  {self.painting.colour_of(jump).label(words)}"
        beside += 4 + sum(2 + 4.3 * math.ceil(len(text) / 58) for text in texts)
        flow.heading(title, keep=min(240, max(height, beside)))
        with flow.beside(_FIGURE_WIDTH, height) as box:
            flow.add(self._drawing(View.of(extent, box.inset(4)), extent))
            rows = [
                [
                    name,
                    *within_square(self.painting, point, words),
                    metres(point.real - origin.real, words),
                    metres(point.imag - origin.imag, words),
                ]
                for name, point in self.points.items()
            ]
            flow.table(words.lines("plan.point_columns"), rows, (1.05, 1.15, 1.45, 1.25, 1, 1), "lrrrrr")
            flow.bullets(texts)


def jump_pages(flow: Flow, project: BoardProject) -> None:
    words, board, kit = flow.look.words, project.painting.board, project.kit
    if board.jumps:
        flow.new_page()
        flow.heading(words("plan.jump_sheets"))
        by_string = not project.sweeps and (kit.order.kind != "full" or project.repaint)
        flow.bullets(
            [words("plan.worn_outlines")] * project.repaint
            + words.lines("plan.jump_sheets_how")
            + [words("plan.open_points")] * bool(board.track.open_ground)
            + (words.lines("plan.tracing_how") if project.sweeps else [])
            + [words("plan.string_how")] * by_string
            + [words("plan.blocked_centres")] * (by_string and bool(board.track.blocked))
            + [words("plan.head_how")] * (not project.repaint)
        )
    for jump in board.ladders + board.snakes:
        _JumpPage(flow, project, jump).write()
