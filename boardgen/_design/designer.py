"""From a brief to a board."""

from dataclasses import replace

from boardgen._board.board import Board
from boardgen._design.brief import Brief
from boardgen._design.first_layout import first_layout, tune_to_usual_length
from boardgen._design.shortfalls import Shortfall, TooFewBoards
from boardgen._design.task_squares import require_sound_tasks
from boardgen._design.timing import finished, timed
from boardgen._game.figures import figures
from boardgen._game.game import Game
from boardgen._game.playability import require_playable

#: Each group's mean is this near to the first group's, so any two are within 3% of each other.
_GROUP_TOLERANCE = 0.012
_SEEDS_PER_GROUP = 6


def design(brief: Brief) -> Board:
    require_playable(Game(brief.grid.squares, (), brief.rules))
    require_sound_tasks(brief.grid.squares, brief.tasks, set())
    search = first_layout(brief)
    if brief.minutes is None:
        tune_to_usual_length(search, brief)
    board = timed(search, brief) if brief.minutes or brief.within else finished(search, brief)
    require_playable(board.game())
    return board


def _sibling(brief: Brief, taken: list[Board]) -> Board:
    for attempt in range(_SEEDS_PER_GROUP):
        try:
            board = design(replace(brief, seed=brief.seed + 1000 * attempt))
        except Shortfall:
            continue
        if all(board.game().jumps != other.game().jumps for other in taken):
            return board
    raise TooFewBoards(len(taken))


def design_groups(briefs: list[Brief], first: Board | None = None) -> list[Board]:
    """Different boards of one playing time: the time that was asked for, or else the first board's."""
    lead = briefs[0]
    if len(briefs) == 1:
        return [first or design(lead)]
    if first is None:
        # A first board that only just meets the limit would be hard to match.
        within = lead.within and lead.within * 0.97
        first = design(replace(lead, within=within, tolerance=_GROUP_TOLERANCE))
    minutes = lead.minutes or figures(first.game()).minutes_mean
    boards = [first]
    for number, brief in enumerate(briefs[1:], 1):
        alike = replace(brief, seed=lead.seed + number, minutes=minutes, tolerance=_GROUP_TOLERANCE)
        boards.append(_sibling(alike, boards))
    return boards
