"""The sheet that hangs beside a poster: all that a board's page has, but for the board."""

from collections.abc import Collection
from dataclasses import replace
from itertools import product

from boardgen._board.board import GameBoard
from boardgen._common.units import POINT
from boardgen._documents.captions import footer, footer_growth
from boardgen._drawing.box import Box
from boardgen._drawing.items import Page
from boardgen._drawing.outlines import bounds
from boardgen._drawing.paper_sizes import A4, MARGIN, PAPERS, Paper
from boardgen._drawing.transform import moved
from boardgen._paper.board.paper_board import layout_of
from boardgen._paper.board_facts import board_facts, print_name
from boardgen._paper.board_page import wording_too_long
from boardgen._paper.page_head import Extras, PageHead
from boardgen._paper.rules.rules_block import RulesBlock
from boardgen._paper.scenery.page_scene import PageScene
from boardgen._paper.scenery.scene import has_scene
from boardgen._themes.look import Look

_FOOTER_POINTS = 8.0
# In shares of the sheet's shorter side.
_TITLE, _TITLE_TYPE, _GAP = 0.15, 0.08, 0.025
_SCENE_TITLE, _SCENE_EDGE, _SCENE_FOOT = 0.24, 0.015, 0.07
#: The sizes to try, from the largest. At 1, the head and the rules of an A4 sheet are as on an A3 board.
_SCALES = tuple(1.8 * 0.9**step for step in range(13))
_MOST_HEAD_SCALE = 1.2


def _on_paper(
    board: GameBoard,
    look: Look,
    paper: Paper,
    captions: tuple[str, str],
    head: PageHead,
    on_cards: Collection[int],
) -> Page | None:
    shorter = paper.width
    size = (paper.height, paper.width) if paper.orientation == "landscape" else (paper.width, paper.height)
    inside = Box(0, 0, *size).inset(MARGIN)
    foot = _FOOTER_POINTS * POINT * 1.9 + footer_growth(*captions, inside.width, look, _FOOTER_POINTS)
    whole = area = inside._replace(bottom=inside.bottom + foot + 1)
    if head.in_scene:
        area = whole._replace(bottom=whole.bottom + _SCENE_FOOT * shorter).inset(_SCENE_EDGE * shorter)
    least_title = (_SCENE_TITLE if head.in_scene else _TITLE) * shorter
    for scale in _SCALES:
        own = replace(head, scale=min(scale, _MOST_HEAD_SCALE) * shorter / A4.width)
        rules = RulesBlock(layout_of(board), look, head.extras, scale * shorter / A4.width)
        title = max(least_title, own.least_title(area.width)) + own.more_height(area.width)
        below = area._replace(top=area.top - title - _GAP * shorter)
        if rules.least_height(area.width) > below.height or (drawn := rules.draw(below, on_cards)) is None:
            continue
        # The rules come straight after the head, and the two stand in the middle of the sheet.
        taken = bounds(drawn) if drawn else below._replace(bottom=below.top)
        drop = (below.height - taken.height) / 2
        head_box = area._replace(bottom=area.top - title).moved(0, 0 if head.in_scene else -drop)
        words = own.draw(head_box, _TITLE_TYPE * shorter)
        panels = moved(drawn, 0, below.top - taken.top - (0 if head.in_scene else drop))
        items = [*words, *panels, *footer(*captions, inside, look, _FOOTER_POINTS)]
        if head.in_scene:
            room, scene_scale = own.title_room(head_box), shorter / PAPERS["a3"].width
            scene = PageScene(
                look,
                whole,
                room,
                room.bottom,
                whole.bottom,
                scene_scale,
                goal_is_left=True,
                verge=0,
                land=look.theme.land,
            )
            items.insert(0, scene.draw([bounds(panels).polygon()] if panels else [], shorter / 7, words))
        return Page(*size, items)
    return None


def rules_sheet(
    board: GameBoard,
    look: Look,
    paper: Paper,
    minutes: float,
    group: int | None,
    extras: Extras,
    on_cards: Collection[int],
) -> Page:
    """On the poster's own paper, or on A4 or A3 if that is too small."""
    captions = board_facts(board, look, minutes), print_name(board, look, group)
    for each, in_scene in product((paper, A4, PAPERS["a3"]), (True, False) if has_scene(look) else (False,)):
        head = PageHead(board, look, extras, group, 1, in_scene)
        if page := _on_paper(board, look, each, captions, head, on_cards):
            return page
    raise wording_too_long(board, look)
