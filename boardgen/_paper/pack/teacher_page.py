"""The teacher's page: what to print and cut, how long each group plays, and who checks."""

from collections.abc import Sequence

from boardgen._board.board import GameBoard
from boardgen._board.board_writer import board_id
from boardgen._documents.flow import Flow
from boardgen._drawing.items import Page
from boardgen._drawing.paper_sizes import Paper
from boardgen._paper.board_facts import has_answers, has_spare_cards, print_name, who_plays
from boardgen._paper.pack.print_parts import PrintPart, numbered_parts, page_ranges
from boardgen._paper.pack.strip.entries import has_word_answers
from boardgen._paper.rules.picture_rules import is_for_non_readers
from boardgen._paper.rules.rules_text import pawns_needed
from boardgen._rules.figures import GameFigures
from boardgen._themes.look import Look


def _needs_a_reader(board: GameBoard) -> bool:
    return is_for_non_readers(board) and has_word_answers(board)


def needs_the_teacher(board: GameBoard) -> bool:
    """Whether there is more to do than to hand out the board and its strip."""
    return _needs_a_reader(board) or bool(board.rules.play_for)


def _table(flow: Flow, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Each column is as wide as its longest word, and what is left goes to those with the most to say."""
    style, padding = flow.look.bold(flow.points * 0.94), 3.3
    columns = list(zip(header, *rows, strict=True))
    least = [
        padding + max(style.width(word) for cell in cells for word in style.font.pieces(cell or " "))
        for cells in columns
    ]
    least = [min(width, flow.box.width / 3) for width in least]
    wanted = [padding + min(max(map(style.width, cells)), flow.box.width / 2) for cells in columns]
    more = [max(0.0, whole - word) + 0.01 for whole, word in zip(wanted, least, strict=True)]
    share = min(1.0, max(0.0, flow.box.width - sum(least)) / sum(more))
    flow.table(header, rows, [word + share * extra for word, extra in zip(least, more, strict=True)])
    flow.top += 2.5


def _printing(
    flow: Flow, board: GameBoard, parts: Sequence[PrintPart], own_pages: int, strips: int, one_file: bool
) -> None:
    """`own_pages` and `strips` count pages of this file."""
    words, front = flow.look.words, own_pages + strips
    own = {
        ("own_pages", "keep", 1): range(1, own_pages + 1),
        ("strips", "cut_and_pleat", 1): range(own_pages + 1, front + 1),
    }
    places = {kind: page_ranges(pages) for kind, pages in own.items() if pages}
    for kind, pages in numbered_parts(parts, front + 1 if one_file else 1).items():
        places[kind] = (
            page_ranges(pages) if one_file else words("teacher.pupils_file", pages=page_ranges(pages))
        )
    rows = [
        [pages, words(f"teacher.{what}"), str(copies), words(f"teacher.{then}")]
        for (what, then, copies), pages in places.items()
    ]
    flow.heading(words("teacher.print"))
    _table(flow, words.lines("teacher.print_columns"), rows)
    sides = words("teacher.both_sides" if parts[0].is_two_sided else "teacher.one_side")
    notes = [sides if one_file or not parts[0].is_two_sided else words("teacher.pupils_sides", how=sides)]
    if not any(part.what in ("die", "spinner") for part in parts):
        notes.append(words("teacher.bring", die=board.rules.die, pawns=pawns_needed(board, words)))
    flow.note(" ".join(notes))


def _times(flow: Flow, boards: Sequence[GameBoard], measured: Sequence[GameFigures]) -> None:
    words, first = flow.look.words, boards[0]

    def minutes(value: float) -> str:
        return words("teacher.min", minutes=words.number(value, 1))

    has_tasks = first.game().has_tasks
    # The bell ends every group's game at once.
    to_the_finish = [] if first.rules.play_for else measured
    columns = {
        "group": [flow.look.group_name(group) for group in range(1, len(boards) + 1) if len(boards) > 1],
        "level": [
            ", ".join(dict.fromkeys(task.level for task in board.tasks if task.level)) for board in boards
        ],
        "board": [board_id(board) for board in boards],
        "mean": [minutes(found.minutes_mean) for found in to_the_finish],
        "p95": [minutes(found.minutes_p95) for found in to_the_finish],
        "tasks_each": [words.number(found.tasks_per_player, 1) for found in measured if has_tasks],
    }
    columns = {key: cells for key, cells in columns.items() if any(cells)}
    header = {key: words(f"teacher.{key}") for key in columns}
    if has_tasks and first.rules.play_for:
        header["tasks_each"] = words("teacher.tasks_in", minutes=words.short(first.rules.play_for))
    flow.heading(words("teacher.time"))
    _table(flow, list(header.values()), list(zip(*columns.values(), strict=True)))
    notes = [
        words("teacher.time_basis", players=who_plays(first, flow.look)),
        words("teacher.turn", seconds=words.short(first.pace.turn_seconds)),
        *([words("teacher.task_time", seconds=words.short(first.pace.task_seconds))] if has_tasks else []),
    ]
    flow.note(" ".join(notes))
    if first.rules.play_for:
        flow.bullets([words("teacher.call_time", minutes=words.short(first.rules.play_for))])


def _checking(flow: Flow, boards: Sequence[GameBoard]) -> None:
    words, answered = flow.look.words, any(map(has_answers, boards))
    on_cards = {has_spare_cards(board) for board in boards if board.pile}
    points = {
        "give_strips": True,
        "pencil": bool(on_cards or boards[0].rules.play_for),
        "checker": answered,
        "non_readers": any(map(_needs_a_reader, boards)),
        "finger": answered and boards[0].rules.wrong == "back",
        "spares_on_strip": False in on_cards,
        "spares_on_cards": True in on_cards,
    }
    flow.heading(words("teacher.who_checks"))
    flow.bullets([words(f"teacher.{key}") for key, applies in points.items() if applies])


def teacher_pages(
    boards: Sequence[GameBoard],
    measured: Sequence[GameFigures],
    parts: Sequence[PrintPart],
    strips: int,
    one_file: bool,
    look: Look,
    paper: Paper,
) -> list[Page]:
    """So many pages of `strips` follow these, and in `one_file` the `parts` too.

    In a two-sided file, each of these pages and of the strips gets an empty back.
    """
    words, sides, sheets = look.words, 2 if one_file and parts[0].is_two_sided else 1, 1
    while True:
        name = look.title if len(boards) > 1 else print_name(boards[0], look)
        flow = Flow(look, words("pack.key_caption"), name, paper, min(10, paper.width / 19))
        flow.title(words("pack.key_caption"), look.title)
        flow.top += 3
        _printing(flow, boards[0], parts, sheets * sides, strips * sides, one_file)
        _times(flow, boards, measured)
        if strips:
            _checking(flow, boards)
        # The page numbers in the first table depend on how many pages this takes.
        if len(flow.sheets) <= sheets:
            flow.sheets += [[] for _ in range(sheets - len(flow.sheets))]
            return flow.pages()
        sheets = len(flow.sheets)
