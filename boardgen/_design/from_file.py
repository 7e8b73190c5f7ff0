"""From a user's board file to a board."""

from collections.abc import Mapping
from dataclasses import replace

from boardgen._board.board import GameBoard, Lane
from boardgen._board.board_reader import Draft
from boardgen._board.faults import jump_faults, task_faults, track_faults
from boardgen._common.messages import Message
from boardgen._design.layout.lanes import in_lanes
from boardgen._design.layout.redraw import draw_jumps
from boardgen._design.layout.square_space import numbered
from boardgen._rules.analysis.playability import problems

_MOST_FAULTS = 12


def draft_faults(draft: Draft) -> list[Message]:
    """The reasons to refuse the board; empty if it is sound."""
    squares, pairs = draft.track.squares, draft.ladders + draft.snakes
    faults = [*track_faults(draft.track), *jump_faults(squares, draft.ladders, draft.snakes)]
    misplaced = list(task_faults(squares, draft.tasks, pairs))
    if not faults:
        # An action may carry a pawn past a wall of snakes, so it counts unless it is itself at fault.
        faults = problems(replace(draft.game(), actions=()) if misplaced else draft.game())
    faults += misplaced
    if len(faults) > _MOST_FAULTS:
        faults[_MOST_FAULTS - 1 :] = [Message("faults.more", count=len(faults) - _MOST_FAULTS + 1)]
    return faults


def as_lesson(board: GameBoard, saved: Mapping[str, Lane]) -> GameBoard:
    return replace(board, jumps=in_lanes(board.track, board.jumps, saved), is_lesson=True)


def board_from_draft(draft: Draft) -> GameBoard:
    """The board of a draft that has no faults, with lines for its jumps and spots for its numbers."""
    task_squares = frozenset(task.square for task in draft.tasks if task.square)
    jumps = draw_jumps(
        draft.track, draft.ladders + draft.snakes, draft.lines, task_squares, draft.is_format_1
    )
    board = GameBoard(
        draft.track, jumps, draft.rules, draft.players, draft.seed, draft.tasks, draft.pace, draft.spots
    )
    board = replace(board, topic=draft.topic)
    if draft.is_lesson:
        board = as_lesson(board, draft.lanes)
    # Numbers stay where the file has them until a jump is added, moved or removed.
    is_unchanged = {jump.name: jump.line for jump in jumps} == draft.lines
    return board if draft.spots and is_unchanged else numbered(board, draft.is_format_1)
