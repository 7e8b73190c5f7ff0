"""The teacher's page: what to print and cut, how long each group plays, and the key."""

from collections.abc import Sequence

from boardgen._board.board import GameBoard
from boardgen._board.board_writer import board_id
from boardgen._documents.flow import Flow
from boardgen._drawing.items import Page
from boardgen._drawing.paper_sizes import Paper
from boardgen._paper.board_facts import print_name, who_plays
from boardgen._paper.pack.answer_key import has_answers, key_columns
from boardgen._paper.pack.cards import exercise_cards
from boardgen._paper.pack.print_parts import PrintPart, numbered_parts, page_ranges
from boardgen._paper.rules.rules_text import pawns_needed
from boardgen._rules.figures import GameFigures
from boardgen._themes.look import Look


def _printing(flow: Flow, board: GameBoard, parts: Sequence[PrintPart], own_pages: int) -> None:
    words = flow.look.words
    numbers = {
        ("own_pages", "keep", 1): list(range(1, own_pages + 1)),
        **numbered_parts(parts, own_pages + 1),
    }
    rows = [
        [page_ranges(pages), words(f"teacher.{what}"), str(copies), words(f"teacher.{then}")]
        for (what, then, copies), pages in numbers.items()
    ]
    flow.heading(words("teacher.print"))
    flow.table(words.lines("teacher.print_columns"), rows, (2, 3.5, 1.5, 3.5))
    notes = [words("teacher.both_sides" if parts[0].is_two_sided else "teacher.one_side")]
    if not any(part.what in ("die", "spinner") for part in parts):
        notes.append(words("teacher.bring", die=board.rules.die, pawns=pawns_needed(board, words)))
    flow.top += 2.5
    flow.note(" ".join(notes))


def _times(flow: Flow, boards: Sequence[GameBoard], measured: Sequence[GameFigures]) -> None:
    words, first = flow.look.words, boards[0]

    def minutes(value: float) -> str:
        return words("teacher.min", minutes=words.number(value, 1))

    has_tasks = first.game().has_tasks
    columns = {
        "group": [str(group) for group in range(1, len(boards) + 1) if len(boards) > 1],
        "level": [
            ", ".join(dict.fromkeys(task.level for task in board.tasks if task.level)) for board in boards
        ],
        "board": [board_id(board) for board in boards],
        "mean": [minutes(found.minutes_mean) for found in measured],
        "p95": [minutes(found.minutes_p95) for found in measured],
        "tasks_each": [words.number(found.tasks_per_player, 1) for found in measured if has_tasks],
    }
    columns = {key: cells for key, cells in columns.items() if any(cells)}
    widths = [{"group": 1.1, "board": 1.3, "mean": 1.7, "p95": 2.5}.get(key, 2) for key in columns]
    flow.heading(words("teacher.time"))
    flow.table(
        [words(f"teacher.{key}") for key in columns], list(zip(*columns.values(), strict=True)), widths
    )
    notes = [
        words("teacher.time_basis", players=who_plays(first, flow.look)),
        words("teacher.turn", seconds=words.short(first.pace.turn_seconds)),
        *([words("teacher.task_time", seconds=words.short(first.pace.task_seconds))] if has_tasks else []),
    ]
    flow.top += 2.5
    flow.note(" ".join(notes))


def teacher_pages(
    boards: Sequence[GameBoard],
    measured: Sequence[GameFigures],
    parts: Sequence[PrintPart],
    look: Look,
    paper: Paper,
) -> list[Page]:
    """`parts` follow these pages in the file. In a two-sided print, each of these gets an empty back."""
    words, sides, sheets = look.words, 2 if parts[0].is_two_sided else 1, 1
    names = [look.group_name(group) if len(boards) > 1 else "" for group in range(1, len(boards) + 1)]
    while True:
        name = look.title if len(boards) > 1 else print_name(boards[0], look)
        flow = Flow(look, words("pack.key_caption"), name, paper, min(9, paper.width / 19))
        flow.title(words("pack.key_caption"), look.title)
        flow.top += 3
        _printing(flow, boards[0], parts, sheets * sides)
        _times(flow, boards, measured)
        if any(map(has_answers, boards)):
            flow.heading(words("pack.key"), keep=24)
            key_columns(flow, list(zip(names, map(exercise_cards, boards), strict=True)))
        # The page numbers in the first table depend on how many pages this takes.
        if len(flow.sheets) <= sheets:
            flow.sheets += [[] for _ in range(sheets - len(flow.sheets))]
            return flow.pages()
        sheets = len(flow.sheets)
