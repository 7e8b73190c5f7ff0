"""The answer key: a checker's strip for each table, side by side on as few pages as will hold them."""

from collections.abc import Sequence
from functools import cache

from boardgen._board.board import GameBoard
from boardgen._board.board_writer import board_id
from boardgen._documents.captions import footer, footer_growth
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Page
from boardgen._drawing.paper_sizes import MARGIN, Paper
from boardgen._drawing.transform import moved
from boardgen._paper.board_facts import has_answers, print_name
from boardgen._paper.pack.strip.cover import Cover
from boardgen._paper.pack.strip.drawing import SCISSORS_REACH, piece_items
from boardgen._paper.pack.strip.entries import has_strip, has_word_answers, sections_of
from boardgen._paper.pack.strip.plan import Plan, Planner
from boardgen._paper.rules.picture_rules import is_for_non_readers
from boardgen._themes.look import Look

_FOOT = 4.5
#: A piece on a sheet: which plan, and which of its pieces.
_Placed = tuple[int, int]


def _cover(board: GameBoard, look: Look, group: int | None) -> Cover:
    words = look.words
    if has_answers(board):
        said = {"how": True, "same_meaning": has_word_answers(board), "tick": bool(board.pile)}
        title, how = words("strip.title"), " ".join(words(f"strip.{key}") for key in said if said[key])
    else:
        title, how = words("strip.spares"), words("strip.how_spares")
    name = words("board.id", id=board_id(board))
    return (
        Cover(look.group_name(group), f"{title} · {name}", how, look)
        if group
        else Cover(title, name, how, look)
    )


def _sheets(plans: Sequence[Plan], copies: int, width: float) -> list[list[_Placed]]:
    """A strip starts a new sheet unless all its pieces fit on the one in hand."""
    sheets: list[list[_Placed]] = []
    room = 0.0
    for which, plan in enumerate(plans):
        for piece in list(range(len(plan.pieces))) * copies:
            if (plan.width if piece else plan.total_width) > room + 1e-6:
                sheets.append([])
                room = width
            sheets[-1].append((which, piece))
            room -= plan.width
    return sheets


def _plans(planners: Sequence[Planner], copies: int, width: float) -> list[Plan]:
    """The narrowest strips set the number of sheets. Any room that is left on those makes them easier to read."""
    shares = range(min(planners[0].most_abreast, len(planners) * copies), 0, -1)
    plans = [next(filter(None, map(each.within, shares)), None) or each.over_pages() for each in planners]
    for abreast in shares[1:]:
        if len(planners) * copies > abreast * (count := len(_sheets(plans, copies, width))):
            break
        wider = [each.within(abreast) or plan for each, plan in zip(planners, plans, strict=True)]
        plans = wider if len(_sheets(wider, copies, width)) <= count else plans
    return plans


def key_pages(
    groups: Sequence[tuple[int | None, GameBoard]],
    look: Look,
    paper: Paper,
    copies: int = 1,
    non_readers: bool | None = None,
) -> list[Page]:
    """`groups` has each board with its group's number. `non_readers` is None to let the tasks decide."""
    if not (groups := [(group, board) for group, board in groups if has_strip(board)]):
        return []
    words, inside = look.words, Box(0, 0, paper.width, paper.height).inset(MARGIN)
    caption = f"{words('pack.key')}  ·  {words('pack.lines')}"
    name = look.title if groups[0][0] else print_name(groups[0][1], look)
    growth = footer_growth(caption, name, inside.width, look, 8)
    area = Box(inside.left, inside.bottom + _FOOT + growth, inside.right, inside.top - SCISSORS_REACH).inset(
        0.25, 0
    )
    planners = [
        Planner(
            sections_of(board, look, is_for_non_readers(board) if non_readers is None else non_readers),
            _cover(board, look, group),
            look,
            area,
        )
        for group, board in groups
    ]
    plans = _plans(planners, copies, area.width)

    @cache
    def drawn(which: int, piece: int) -> list[Item]:
        group = groups[which][0]
        return piece_items(plans[which], piece, look, look.group_name(group) if group else "")

    @cache
    def page(sheet: tuple[_Placed, ...]) -> Page:
        items, left = list[Item](), area.left
        for which, piece in sheet:
            items += moved(drawn(which, piece), left, area.top)
            left += plans[which].width
        return Page(paper.width, paper.height, [*items, *footer(caption, name, inside, look, 8)])

    return [page(tuple(sheet)) for sheet in _sheets(plans, copies, area.width)]
