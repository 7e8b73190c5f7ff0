"""The page that people play on: title, board, short rules and footer."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from boardgen._board.board import GameBoard
from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.messages import Message
from boardgen._common.units import POINT
from boardgen._documents.captions import footer, footer_growth
from boardgen._drawing.box import Box
from boardgen._drawing.items import Page
from boardgen._drawing.paper_sizes import MARGIN, PAPERS, Paper
from boardgen._drawing.shapes import placed
from boardgen._drawing.text.fitting import SMALLEST_POINTS, no_room_for
from boardgen._drawing.transform import moved
from boardgen._paper.board.finish_sign import TAB
from boardgen._paper.board.frame import FRAME, extent
from boardgen._paper.board.paper_board import layout_of, paper_board
from boardgen._paper.board.plain_layout import READABLE_POINTS
from boardgen._paper.board.road import land_round_road
from boardgen._paper.board.small_squares import (
    holds_lettering,
    least_side,
    overlong_tab,
    with_readable_lettering,
)
from boardgen._paper.board.start_place import waiting_box
from boardgen._paper.board_facts import board_facts, print_name
from boardgen._paper.page_head import NO_EXTRAS, Extras, PageHead
from boardgen._paper.rules.rules_block import RulesBlock
from boardgen._paper.rules.rules_text import rules_text
from boardgen._paper.scenery.page_scene import PageScene
from boardgen._paper.scenery.scene import has_scene
from boardgen._paper.scenery.see_through import see_through
from boardgen._themes.look import Look

# For a page as large as A3; other pages are in proportion.
_GAP, _SCENE_EDGE, _LESSON_EDGE = 3.5, 2.5, 0.8
#: A head is at least this many times as wide as high, or its landmarks would leave the title's sides.
_HEAD_ASPECT = 2.6
#: A lesson's rules fill no more than this many times the height that they need.
_LESSON_RULES_GROWTH = 1.15
_FOOTER_POINTS, _LEAST_SIDE = 9.0, 2.0
#: Another arrangement is taken only if its squares are this much larger. A lesson's words need every millimetre.
_WORTH_TURNING, _WORTH_TURNING_LESSON = 1.05, 1.02
#: In large print, rules that would leave a square less than this share of its size get a page of their own.
_STARVED = 0.85


@dataclass(frozen=True)
class BoardPage:
    page: Page
    side: float
    #: The task squares that show only a marker.
    on_cards: frozenset[int]
    #: The grid's bottom left corner on the page.
    origin: tuple[float, float]
    #: In large print: whether the rules are left for a page of their own.
    rules_apart: bool = False


@dataclass(frozen=True)
class _Arrangement:
    size: tuple[float, float]
    side: float
    board: Box
    title: Box
    rules: Box
    is_stacked: bool = True


class _Composer:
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

    def stacked(self, size: tuple[float, float]) -> _Arrangement:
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
        return _Arrangement(
            size,
            side,
            Box(area.left, area.bottom + rules + self.gap, area.right, area.top - title - self.gap),
            area._replace(bottom=area.top - title),
            area._replace(top=area.bottom + rules),
        )

    def side_by_side(self, size: tuple[float, float]) -> _Arrangement:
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
        return _Arrangement(size, side, board, title, beside._replace(top=beside.bottom + rules), False)

    def best(self, paper: Paper) -> _Arrangement:
        """Pawns do not shrink with the squares, so the start's size and theirs are settled by turns."""
        plan = self._largest(paper)
        while plan.side > _LEAST_SIDE:
            needed = extent(self.board.track, waiting_box(self.board, self.look, plan.side))
            if max(needed.width - self.extent.width, needed.height - self.extent.height) * plan.side < 0.1:
                break
            self.extent = Box(*(needed.polygon() | self.extent.polygon()).bounds)
            plan = self._largest(paper)
        return plan

    def _largest(self, paper: Paper) -> _Arrangement:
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


def _scene_first(look: Look) -> tuple[bool, ...]:
    """The values of `in_scene` to try: with the scene, and then without it in case it does not fit."""
    return (True, False) if has_scene(look) else (False,)


def square_size(board: GameBoard, look: Look, paper: Paper, extras: Extras = NO_EXTRAS) -> float:
    for in_scene in _scene_first(look):
        side = _Composer(board, look, paper, extras, in_scene=in_scene).best(paper).side
        if holds_lettering(board.track, look, side):
            break
    return max(_LEAST_SIDE, side)


def _most_points(look: Look, works: Callable[[Look], bool]) -> int | None:
    """The largest `min_text` under the one that was asked for that works."""
    sizes = range(math.ceil(look.min_text) - 1, int(SMALLEST_POINTS) - 1, -1)
    return next((points for points in sizes if works(replace(look, min_text=points))), None)


def _too_large_print(
    look: Look, paper: Paper, larger: str | None, works: Callable[[Look], bool]
) -> BoardgenError:
    if larger:
        message = Message("large_print.small_paper", paper=paper.name, points=look.min_text, larger=larger)
        return bad_option("min_text", message.advising(size=larger))
    most = _most_points(look, works)
    message = Message("large_print.no_paper", paper=paper.name, points=look.min_text, most=most or 6)
    return bad_option("min_text", message.advising(min_text=most))


def squares_too_small(board: GameBoard, look: Look, side: float) -> BoardgenError:
    """The error for squares of a given size that cannot hold their lettering."""
    if not (most := _most_points(look, lambda other: holds_lettering(board.track, other, side))):
        return wording_too_long(board, look)
    message = Message("large_print.small_squares", points=look.min_text, most=most)
    return bad_option("min_text", message.advising(min_text=most))


def _too_small(
    board: GameBoard, look: Look, paper: Paper, minutes: float, group: int | None, extras: Extras
) -> BoardgenError:
    def holds(each: Paper, look: Look = look) -> bool:
        return page_on(board, look, each.turned(paper.orientation), minutes, group, extras=extras) is not None

    series = (each for name, each in PAPERS.items() if name.startswith("a"))
    larger = next(
        (
            each.name
            for each in series
            if each.width * each.height > paper.width * paper.height and holds(each)
        ),
        None,
    )
    plain = replace(look, min_text=0)
    if look.min_text and (larger or holds(paper, plain)):
        return _too_large_print(look, paper, larger, lambda other: holds(paper, other))
    if larger is None:
        return wording_too_long(board, look)
    side = max(square_size(board, look, paper), least_side(board.track, look))
    if word := overlong_tab(board.track, look, side):
        message = Message("pages.small_paper_for_word", paper=paper.name, text=shorten(word), larger=larger)
    elif holds(paper, replace(look, title="")):
        message = Message(
            "pages.small_paper_for_title", paper=paper.name, text=shorten(look.title), larger=larger
        )
    else:
        message = Message("pages.small_paper", paper=paper.name, larger=larger)
    return bad_option("size", message.advising(size=larger))


def wording_too_long(board: GameBoard, look: Look) -> BoardgenError:
    """The error for when no paper is large enough. It names the language file's longest text."""
    rules = (text for rule in rules_text(board, look.words) for text in (rule.heading, rule.text))
    return no_room_for(max(look.words("board.start"), look.words("board.finish"), *rules, key=len))


def board_page(
    board: GameBoard,
    look: Look,
    paper: Paper,
    minutes: float,
    group: int | None = None,
    extras: Extras = NO_EXTRAS,
) -> BoardPage:
    if not (whole := page_on(board, look, paper, minutes, group, extras=extras)):
        raise _too_small(board, look, paper, minutes, group, extras)
    return whole


def page_on(
    board: GameBoard,
    look: Look,
    paper: Paper,
    minutes: float,
    group: int | None,
    most_side: float = math.inf,
    extras: Extras = NO_EXTRAS,
) -> BoardPage | None:
    """The board's page on this paper; None if anything would be too small to read."""
    captions = board_facts(board, look, minutes), print_name(board, look, group)
    if extras.own_game:
        captions = look.words.counted("board.squares", board.track.squares), print_name(board, look)

    def page(extras: Extras) -> BoardPage | None:
        composers = (
            _Composer(board, look, paper, extras, group, captions, each) for each in _scene_first(look)
        )
        return next(
            filter(None, (_composed(board, each, each.best(paper), most_side) for each in composers)), None
        )

    if not look.min_text or extras.no_rules:
        return page(extras)
    without = replace(extras, no_rules=True)
    is_starved = square_size(board, look, paper, extras) < _STARVED * square_size(board, look, paper, without)
    if not is_starved and (whole := page(extras)):
        return whole
    alone = page(without)
    return alone and replace(alone, rules_apart=True)


def _scene(
    board: GameBoard, composer: _Composer, plan: _Arrangement, side: float, board_top: float
) -> PageScene:
    area, head = composer.above_footer(plan.size), composer.head.title_room(plan.title)
    horizon = head.bottom
    if plan.is_stacked and not board.track.open_ground and head.bottom - board_top < 2 * composer.gap:
        # The landmarks stand on the board's frame.
        horizon = board_top - min((TAB - FRAME) * side, 4 * composer.scale)
    floor = plan.rules.top if plan.is_stacked and plan.rules.height else area.bottom
    is_left = board.track.centre(board.track.squares)[0] <= board.track.columns / 2 or not plan.is_stacked
    verge = (area.width - composer.extent.width * side) / 2 * plan.is_stacked
    land = land_round_road(composer.look) if board.track.open_ground else composer.look.theme.land
    return PageScene(composer.look, area, head, horizon, floor, composer.scale, is_left, verge, land)


def _composed(
    board: GameBoard, composer: _Composer, plan: _Arrangement, most_side: float
) -> BoardPage | None:
    look, side = composer.look, min(plan.side, most_side)
    if not holds_lettering(board.track, look, side):
        return None
    art = paper_board(board, look, side, on_land=composer.in_scene and plan.is_stacked)
    over = max(art.extent.width / plan.board.width, art.extent.height / plan.board.height)
    if look.min_text and over > 1.002:
        # The signs have grown with their letters.
        return _composed(board, composer, plan, side / max(over, 1.02))
    art = with_readable_lettering(art, board.track, side, look)
    if (rules := composer.rules.draw(plan.rules, art.on_cards)) is None:
        return None
    (x, y), (own_x, own_y) = plan.board.centre, art.extent.centre
    backdrop = composer.above_footer(plan.size).moved(own_x - x, own_y - y)
    if composer.in_scene:
        art = replace(art, items=see_through(art.items, board, look, side, backdrop))
    head = composer.head.draw(plan.title, composer.title_type)
    items = [
        *head,
        *moved(art.items, x - own_x, y - own_y),
        *rules,
        *footer(*composer.captions, composer.inside(plan.size), look, composer.footer_points),
    ]
    if composer.in_scene:
        taken = [plan.rules.polygon(), *(placed(part, x - own_x, y - own_y) for part in art.ground)]
        items.insert(
            0, _scene(board, composer, plan, side, y + art.extent.height / 2).draw(taken, side, head)
        )
    return BoardPage(Page(*plan.size, items), side, art.on_cards, (x - own_x, y - own_y))
