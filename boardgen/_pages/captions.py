"""A page's title and its footer."""

from boardgen._art.look import Look
from boardgen._art.ornament import ornament
from boardgen._base.units import POINT
from boardgen._board.board import Board
from boardgen._board.board_writer import board_id
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item
from boardgen._drawing.typeset import centred, label, largest_style, wrap


def print_name(board: Board, look: Look, group: int | None = None) -> str:
    """What every sheet carries, so that it can be matched with its board file."""
    name = look.words("board.id", id=board_id(board))
    return f"{look.words('board.group', number=group)}  ·  {name}" if group else name


def who_plays(board: Board, look: Look) -> str:
    teams = board.rules.teams
    return look.words.counted("board.teams" if teams else "board.players", teams or board.players)


def board_facts(board: Board, look: Look, minutes: float) -> str:
    time = look.words(
        "board.time", players=who_plays(board, look), minutes=look.words.number(max(1, minutes))
    )
    return f"{look.words.counted('board.squares', board.grid.squares)}  ·  {time}"


def footer(left: str, right: str, box: Box, look: Look, points: float) -> list[Item]:
    style = look.regular(points, look.quiet).within(f"{left}      {right}", box.width)
    y = box.bottom + style.size * 0.3
    return [label(left, box.left, y, style), label(right, box.right, y, style, "right")]


def title_band(box: Box, look: Look, tallest: float) -> list[Item]:
    """The title in type up to `tallest` high, with ornament beside it or above and below."""
    wide = box.width > 4 * box.height
    room = box.inset(box.width * 0.15 if wide and look.theme.ornament != "none" else 0, 0)
    style = look.bold(min(tallest, box.height * 0.72) / POINT, look.theme.title)
    if look.bold(style.points * 0.5).width(look.title) > room.width:
        room = box
    style = (
        largest_style(look.title, room, style, style.points / 4)
        or largest_style(look.title, room, style, 0.5, True)
        or style
    )
    lines = wrap(look.title, style, room.width)
    items = centred(look.title, room, style)
    (x, y), gap = box.centre, style.size * 0.45
    if wide:
        reach, half = max(map(style.width, lines)) / 2 + gap, min(box.height, tallest * 1.05) / 2
        sides = Box(box.left, y - half, x - reach, y + half), Box(x + reach, y - half, box.right, y + half)
    else:
        reach = len(lines) * style.line_height / 2 + gap / 3
        height = min(box.height / 2 - reach, box.width / 7)
        sides = (
            Box(box.left, y + reach, box.right, y + reach + height),
            Box(box.left, y - reach - height, box.right, y - reach),
        )
    return [
        *(item for side in sides if side.height > style.size * 0.4 for item in ornament(side, look)),
        *items,
    ]
