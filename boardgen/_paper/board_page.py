"""The page that people play on: title, board, short rules and footer."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from boardgen._board.board import GameBoard
from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.messages import Message
from boardgen._documents.captions import footer
from boardgen._drawing.items import Page
from boardgen._drawing.paper_sizes import PAPERS, Paper
from boardgen._drawing.shapes import placed
from boardgen._drawing.text.fitting import SMALLEST_POINTS, no_room_for
from boardgen._drawing.transform import moved
from boardgen._paper.board.finish_sign import TAB
from boardgen._paper.board.frame import FRAME
from boardgen._paper.board.paper_board import paper_board
from boardgen._paper.board.road import land_round_road
from boardgen._paper.board.small_squares import (
    holds_lettering,
    least_side,
    overlong_tab,
    with_readable_lettering,
)
from boardgen._paper.board_facts import board_facts, print_name
from boardgen._paper.page_arrangement import LEAST_SIDE, Arrangement, PageComposer
from boardgen._paper.page_head import NO_EXTRAS, Extras
from boardgen._paper.rules.rules_text import rules_text
from boardgen._paper.scenery.page_scene import PageScene
from boardgen._paper.scenery.scene import has_scene
from boardgen._paper.scenery.see_through import see_through
from boardgen._themes.look import Look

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


def _scene_first(look: Look) -> tuple[bool, ...]:
    """The values of `in_scene` to try: with the scene, and then without it in case it does not fit."""
    return (True, False) if has_scene(look) else (False,)


def square_size(board: GameBoard, look: Look, paper: Paper, extras: Extras = NO_EXTRAS) -> float:
    for in_scene in _scene_first(look):
        side = PageComposer(board, look, paper, extras, in_scene=in_scene).best(paper).side
        if holds_lettering(board.track, look, side):
            break
    return max(LEAST_SIDE, side)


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
            PageComposer(board, look, paper, extras, group, captions, each) for each in _scene_first(look)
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
    board: GameBoard, composer: PageComposer, plan: Arrangement, side: float, board_top: float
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
    board: GameBoard, composer: PageComposer, plan: Arrangement, most_side: float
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
