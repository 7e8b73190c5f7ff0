"""Each snake and ladder: its drawing, its chalk points, and the stencils that paint it."""

import math
from itertools import groupby, product

import numpy as np
import shapely

from boardgen._art.ladder import rung_places
from boardgen._board.board import Jump
from boardgen._board.lines import LadderLine, SnakeLine
from boardgen._board.proportions import LADDER_WIDTH, RUNG_PITCH
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.fitting import (
    readable,
    spaced_out,
)
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import ellipse, line, together
from boardgen._drawing.typeset import label
from boardgen._pages.flow import Flow
from boardgen._pages.plan.drafting import ACCENT, FAINT, View, centimetres, metres, tag
from boardgen._pages.plan.points import Points, is_on_open_ground, square_for, within_square
from boardgen._pages.plan.supplies import colour_name
from boardgen._pages.plan.track_drawing import track_items
from boardgen._yard.painting.motifs import BODY_WIDTH, RAIL_WIDTH, RUNG_WIDTH, TONGUE_FORK
from boardgen._yard.painting.painting import Painting, Patch
from boardgen._yard.pose import is_flipped, posed, posed_point
from boardgen._yard.project import Project

_FIGURE_WIDTH, _TALLEST_FIGURE, _LARGEST_SQUARE = 80.0, 150.0, 30.0


class _JumpPage:
    def __init__(self, flow: Flow, project: Project, jump: Jump, patch: Patch) -> None:
        self.flow, self.words, self.jump, self.patch = flow, flow.look.words, jump, patch
        self.painting, self.side, self.kit = project.painting, project.painting.side, project.kit
        self.points = Points(self.side)
        #: Each laying of a reusable piece: its name, the two points that it lies on, and whether it is flipped.
        self.layings = [
            (
                part.name,
                posed_point(part.ends[0], use.pose),
                posed_point(part.ends[1], use.pose),
                is_flipped(use.pose),
            )
            for part in self.kit.parts
            for use in part.uses
            if use.owner == jump.name and part.ends and part.name != jump.name
        ]
        self.own_stencils = [each for each in self.kit.stencils if each.part.name == jump.name]

    def _ladder_text(self, centre: LadderLine) -> list[str]:
        words, side, foot = self.words, self.side, centre.start * self.side
        self.points.name(foot)
        self.points.name(centre.end * side)
        laid = []
        for name, layings in groupby(self.layings, lambda laying: laying[0]):
            starts = words("plan.then").join(
                f"{words.number(abs(laying[1] - foot) / 10)} cm" for laying in layings
            )
            laid.append(words(f"plan.lay_{name.split('-')[0]}", stencil=name, starts=starts))
        places = rung_places(centre.length)
        sizes = {
            "width": LADDER_WIDTH,
            "rail": RAIL_WIDTH,
            "rung": RUNG_WIDTH,
            "pitch": RUNG_PITCH,
            "first": places[0],
        }
        by_hand = words(
            "plan.ladder_by_hand",
            count=len(places),
            **{key: centimetres(size * side, words) for key, size in sizes.items()},
        )
        if "top" in self.painting.motifs:
            colour = next(each.colour for each in self.painting.stamps if each.owner == self.jump.name)
            laid.append(words("plan.lay_top", colour=colour_name(colour, words)))
        return [words("plan.ladder_line", length=metres(centre.length * side, words)), *laid, by_hand]

    def _snake_text(self, centre: SnakeLine) -> list[str]:
        words, side, name = self.words, self.side, self.points.name
        along = np.linspace(0, centre.length, 400)
        spine = centre.at(along)[0] * side

        def distance(point: complex) -> int:
            return int(np.abs(spine - point).argmin())

        pieces = [
            (piece, min(first, last, key=distance), max(first, last, key=distance), flipped)
            for piece, first, last, flipped in self.layings
            if piece != "head"
        ]
        pieces.sort(key=lambda piece: distance(piece[1]))
        joints = [arc.start * side for arc in centre.arcs] + [centre.end * side]
        # Beside blocked cells, an arc's centre may be out of reach.
        by_middles = not pieces or self.painting.board.track.blocked
        middles = [arc.after(abs(arc.sweep) / 2).start * side for arc in centre.arcs if by_middles]
        for point in sorted(
            [*joints, *middles, *(end for piece in pieces for end in piece[1:3])], key=distance
        ):
            name(point)
        tongue = name((centre.start - TONGUE_FORK * centre.at(along[:1])[1][0]) * side)
        laid = [words("plan.lay_head", tongue=tongue)] if pieces else [words("plan.lay_eyes", tongue=tongue)]
        if pieces:
            told = (
                f"{piece} {name(first)}–{name(last)}{words('plan.flipped') * flipped}"
                for piece, first, last, flipped in pieces
            )
            laid.append(words("plan.lay_body", pieces="; ".join(told)))
        arcs = (
            words(
                "plan.arc",
                ends=f"{name(arc.start * side)}–{name(arc.end * side)}",
                radius=centimetres(arc.radius * side, words),
                x=metres(arc.centre.real * side - self.painting.origin.real, words),
                y=metres(arc.centre.imag * side - self.painting.origin.imag, words),
            )
            for arc in centre.arcs
        )
        return [
            *laid,
            words("plan.snake_by_hand", width=centimetres(BODY_WIDTH * side, words), arcs="; ".join(arcs)),
        ]

    def _extent(self) -> Box:
        painting = self.painting
        measured_from = (
            shapely.Point(painting.cell(square_for(painting, point)).centre)
            for point in self.points.named.values()
            if is_on_open_ground(painting, point)
        )
        shown = together([self.patch.geometry, *measured_from])
        left, bottom, right, top = (edge / self.side for edge in shown.bounds)
        return Box(math.floor(left), math.floor(bottom), math.ceil(right), math.ceil(top)).scaled(self.side)

    def _tags(self, view: View) -> list[Item]:
        """Letters stand off the line, on alternate sides, so that near points stay apart."""
        items: list[Item] = []
        taken = [view.at(point) for point in self.points.named.values()]
        body = (
            view(self.patch.geometry).convex_hull
            if isinstance(self.jump.line, LadderLine)
            else view(self.patch.geometry)
        )
        for name, point in self.points.named.items():
            at = view.at(point)
            around = [
                at + reach * np.exp(1j * turn)
                for reach in (5, 7, 9.5)
                for turn in np.linspace(0, math.tau, 16, endpoint=False)
            ]
            spot = max(
                around,
                key=lambda spot: (
                    min(4.6, *(abs(spot - other) for other in taken))
                    + min(2.4, body.distance(shapely.Point(spot.real, spot.imag)))
                    - abs(spot - at) * 0.2
                ),
            )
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
            *(
                [Shape(view(together(cell.polygon() for cell in cells.values())), None, FAINT, 0.25)]
                if painting.board.track.is_plain
                else track_items(painting, view, FAINT, 0.2, extent.polygon())
            ),
            Shape(view(self.patch.geometry), mix(self.patch.colour.hex, WHITE, 0.5), look.quiet, 0.15),
        ]
        items += [
            Shape(view(patch.geometry), look.quiet)
            for patch in painting.patches
            if patch.owner == self.jump.name and patch.stage == "details" and self.jump.kind == "ladder"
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
        texts = (
            self._ladder_text(jump.line) if isinstance(jump.line, LadderLine) else self._snake_text(jump.line)
        )
        if self.own_stencils:
            key = "plan.lay_parts" if len(self.own_stencils) > 1 else "plan.lay_whole"
            texts.insert(0, words(key, stencil=jump.name, count=len(self.own_stencils)))
        extent, origin = self._extent(), self.painting.origin
        scale = min(
            (_FIGURE_WIDTH - 8) / extent.width, _TALLEST_FIGURE / extent.height, _LARGEST_SQUARE / self.side
        )
        height, beside = extent.height * scale + 8, 8 + 6 * len(self.points.named)
        name = words(f"board.{jump.kind}", start=jump.start, end=jump.end)
        title = f"{name}  ·  {colour_name(self.patch.colour, words)}"
        flow.heading(
            title,
            keep=min(
                240, max(height, beside) + 4 + sum(2 + 4.3 * math.ceil(len(text) / 105) for text in texts)
            ),
        )
        with flow.beside(_FIGURE_WIDTH, height) as box:
            flow.add(self._drawing(View.of(extent, box.inset(4)), extent))
            rows = [
                [
                    name,
                    *within_square(self.painting, point, words),
                    metres(point.real - origin.real, words),
                    metres(point.imag - origin.imag, words),
                ]
                for name, point in self.points.named.items()
            ]
            flow.table(words.lines("plan.point_columns"), rows, (1.05, 1.15, 1.45, 1.25, 1, 1), "lrrrrr")
        flow.bullets(texts)


def _patches(painting: Painting) -> dict[str, Patch]:
    return {patch.owner: patch for patch in painting.patches if patch.stage == "jumps"}


def jump_pages(flow: Flow, project: Project) -> None:
    board, patches = project.painting.board, _patches(project.painting)
    if board.jumps:
        flow.new_page()
        flow.heading(flow.look.words("plan.jump_sheets"))
        has_arcs = any(part.name == "tail" for part in project.kit.parts)
        flow.bullets(
            flow.look.words.lines("plan.jump_sheets_how")
            + [flow.look.words("plan.open_points")] * bool(board.track.open_ground)
            + [flow.look.words("plan.arcs_how")] * has_arcs
            + [flow.look.words("plan.blocked_centres")] * bool(board.track.blocked)
        )
    for jump in board.ladders + board.snakes:
        _JumpPage(flow, project, jump, patches[jump.name]).write()
