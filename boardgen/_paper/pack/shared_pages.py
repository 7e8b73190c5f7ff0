"""The pages of a class pack that serve every table: rules, pieces and the recording sheet."""

import math
from collections.abc import Sequence

from boardgen._board.board import GameBoard
from boardgen._drawing.paper_sizes import Paper
from boardgen._paper.board_facts import print_name
from boardgen._paper.board_page import BoardPage
from boardgen._paper.pack.large_rules import large_rules_pages
from boardgen._paper.pack.pieces import pieces_pages
from boardgen._paper.pack.print_parts import PrintPart, page_ranges
from boardgen._paper.pack.recording_sheet import pupils_to_a_page, recording_page
from boardgen._paper.pack.rules_page import rules_page
from boardgen._paper.rules.picture_rules import has_picture_rules
from boardgen._paper.rules.rules_text import Rule, rules_text
from boardgen._rules.figures import GameFigures
from boardgen._themes.look import Look


def _named(indexes: Sequence[int], look: Look) -> str:
    if look.group_names:
        return ", ".join(look.group_name(index + 1) for index in indexes)
    return look.words("board.group", number=page_ranges(index + 1 for index in indexes))


def shared_parts(
    boards: Sequence[GameBoard],
    wholes: Sequence[BoardPage],
    measured: Sequence[GameFigures],
    look: Look,
    paper: Paper,
    copies: int,
    own_game: bool,
    picture_rules: bool | None,
) -> list[PrintPart]:
    """Each board has `copies` tables. Groups get rules of their own only where these differ."""
    first, tables = boards[0], len(boards) * copies
    name = look.words("teacher.each_board") if len(boards) > 1 else print_name(first, look)
    cards = frozenset().union(*(whole.on_cards for whole in wholes))
    alike: dict[tuple[Rule, ...], list[int]] = {}
    for index, board in enumerate(boards):
        alike.setdefault(tuple(rules_text(board, look.words, True, cards, every_jump=own_game)), []).append(
            index
        )
    parts = []
    for rules, groups in alike.items():
        whose, board = _named(groups, look) if len(alike) > 1 else name, boards[groups[0]]
        in_pictures = has_picture_rules(board, picture_rules)
        if look.min_text and not in_pictures:
            pages = large_rules_pages(rules, look, paper, whose)
        else:
            pages = [
                rules_page(board, look, paper, whose, cards, every_jump=own_game, in_pictures=in_pictures)
            ]
        parts.append(PrintPart("rules", "ready", pages, len(groups) * copies))
    pieces = pieces_pages(first, look, paper, name, min(whole.side for whole in wholes))
    parts.append(PrintPart("die" if first.rules.die == 6 else "spinner", "cut_and_glue", pieces, tables))
    if any(task.kind == "question" for board in boards for task in board.tasks):
        pupils = pupils_to_a_page(max(found.tasks_per_player for found in measured), paper, look)
        sheets, then = math.ceil(tables * first.players / pupils), "cut_in_half" if pupils == 2 else "ready"
        parts.append(PrintPart("record", then, [recording_page(look, paper, pupils)], sheets))
    return parts
