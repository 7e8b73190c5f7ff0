"""Where the head, the board and the rules go on a page, for the largest squares."""

from dataclasses import dataclass

from boardgen._board.board import GameBoard
from boardgen._common.units import POINT
from boardgen._documents.captions import footer_growth
from boardgen._drawing.box import Box
from boardgen._drawing.paper_sizes import MARGIN, Paper
from boardgen._paper.board.frame import extent
from boardgen._paper.board.paper_board import layout_of
from boardgen._paper.board.plain_layout import READABLE_POINTS
from boardgen._paper.board.start_place import waiting_box
from boardgen._paper.page_head import Extras, PageHead
from boardgen._paper.rules.rules_block import RulesBlock
from boardgen._themes.look import Look

# For a page as large as A3; other pages are in proportion.
_GAP, _SCENE_EDGE, _LESSON_EDGE = 3.5, 2.5, 0.8
#: A head is at least this many times as wide as high, or its landmarks would leave the title's sides.
_HEAD_ASPECT = 2.6
#: A lesson's rules fill no more than this many times the height that they need.
_LESSON_RULES_GROWTH = 1.15
_FOOTER_POINTS, LEAST_SIDE = 9.0, 2.0
#: Another arrangement is taken only if its squares are this much larger. A lesson's words need every millimetre.
_WORTH_TURNING, _WORTH_TURNING_LESSON = 1.05, 1.02


@dataclass(frozen=True)
class Arrangement:
    size: tuple[float, float]
    side: float
    board: Box
    title: Box
    rules: Box
    is_stacked: bool = True


class PageComposer:
    def __init__(
        self,
        board: GameBoard,
        look: Look,
        paper: Paper,
        extras: Extras,
        group: int | None = None,
        captions: tuple[str, str] = ("", ""),
        in_scene: bool = False,
    ) -> None:
        self.is_lesson = board.is_lesson
        self.captions, self.look, self.extent = captions, look, extent(board.track)
        self.scale = (paper.width * paper.height / (297 * 420)) ** 0.5
        layout = layout_of(board)
        self.rules, self.head = (
            RulesBlock(layout, look, extras, self.scale),
            PageHead(board, look, extras, group, self.scale, in_scene),
        )
        self.footer_points, self.gap = max(READABLE_POINTS, _FOOTER_POINTS * self.scale), _GAP * self.scale
        largest_side = min(paper.width, paper.height) / max(self.extent.width, self.extent.height)
        self.least_title, self.most_title, self.title_type, self.verge = (
            each * self.scale for each in layout.head_sizes(in_scene, largest_side)
        )
        self.board, self.in_scene = board, in_scene

    def inside(self, size: tuple[float, float]) -> Box:
        return Box(0, 0, *size).inset(MARGIN * max(1, self.scale))

    def above_footer(self, size: tuple[float, float]) -> Box:
        inside = self.inside(size)
        growth = footer_growth(*self.captions, inside.width, self.look, self.footer_points)
        return inside._replace(bottom=inside.bottom + self.footer_points * POINT * 1.9 + growth)

    def _area(self, size: tuple[float, float]) -> Box:
        edge = _LESSON_EDGE if self.is_lesson else _SCENE_EDGE
        return self.above_footer(size).inset(edge * self.scale * self.in_scene)

    def stacked(self, size: tuple[float, float]) -> Arrangement:
        area = self._area(size)
        rules = min(self.rules.least_height(area.width), area.height)
        least_title = max(self.least_title, self.head.least_title(area.width))
        more = self.head.more_height(area.width)
        for_board = area.height - rules - least_title - more - 2 * self.gap
        side = min((area.width - 2 * self.verge) / self.extent.width, for_board / self.extent.height)
        spare = for_board - side * self.extent.height
        title = max(least_title, min(self.most_title, least_title + spare * (0.6 if self.in_scene else 0.3)))
        growth = _LESSON_RULES_GROWTH if self.is_lesson else 1.25 if self.in_scene else 2.6
        rules = min(rules + spare - (title - least_title), rules * growth)
        if self.is_lesson and self.in_scene:
            # The sky takes what is left, so that no empty strip of land lies above the board.
            left = area.height - rules - title - more - 2 * self.gap - side * self.extent.height
            title = max(title, min(title + left, area.width / _HEAD_ASPECT))
        title += more
        return Arrangement(
            size,
            side,
            Box(area.left, area.bottom + rules + self.gap, area.right, area.top - title - self.gap),
            area._replace(bottom=area.top - title),
            area._replace(top=area.bottom + rules),
        )

    def side_by_side(self, size: tuple[float, float]) -> Arrangement:
        area = self._area(size)
        column = max(70 * self.scale, self.head.least_width)

        def room_for_rules(width: float) -> float:
            title = max(self.least_title * (1.3 if self.verge > 0 else 2), self.head.least_title(width))
            return area.height - title - self.head.more_height(width) - self.gap

        while column < area.width and self.rules.least_height(column) > room_for_rules(column):
            column *= 1.15
        most = room_for_rules(column)
        side = min((area.width - column - 2 * self.gap) / self.extent.width, area.height / self.extent.height)
        board = area._replace(right=area.left + side * self.extent.width)
        beside = area._replace(left=board.right + 2 * self.gap)
        needed = self.rules.least_height(beside.width)
        wanted = (
            needed * _LESSON_RULES_GROWTH
            if self.is_lesson
            else beside.height * (0.55 if self.in_scene else 0.7)
        )
        rules = min(most, max(needed, wanted))
        title = beside._replace(bottom=beside.bottom + rules + self.gap)
        return Arrangement(size, side, board, title, beside._replace(top=beside.bottom + rules), False)

    def best(self, paper: Paper) -> Arrangement:
        """Pawns do not shrink with the squares, so the start's size and theirs are settled by turns."""
        plan = self._largest(paper)
        while plan.side > LEAST_SIDE:
            needed = extent(self.board.track, waiting_box(self.board, self.look, plan.side))
            if max(needed.width - self.extent.width, needed.height - self.extent.height) * plan.side < 0.1:
                break
            self.extent = Box(*(needed.polygon() | self.extent.polygon()).bounds)
            plan = self._largest(paper)
        return plan

    def _largest(self, paper: Paper) -> Arrangement:
        upright, turned = (paper.width, paper.height), (paper.height, paper.width)
        ways = [
            (self.stacked, upright),
            (self.stacked, turned),
            (self.side_by_side, turned),
            (self.side_by_side, upright),
        ]
        wanted = {"portrait": [upright], "landscape": [turned], None: [upright, turned]}[paper.orientation]
        best, *others = (arrange(size) for arrange, size in ways if size in wanted)
        for other in others:
            if other.side > best.side * (_WORTH_TURNING_LESSON if self.is_lesson else _WORTH_TURNING):
                best = other
        return best
