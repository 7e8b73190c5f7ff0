"""The teacher's answer key."""

from boardgen._board.board import Board
from boardgen._documents.flow import Flow
from boardgen._drawing.items import Page
from boardgen._drawing.paper_sizes import Paper
from boardgen._paper.board_facts import print_name
from boardgen._paper.pack.cards import exercise_cards
from boardgen._paper.pack.key_columns import in_few_lines, key_columns
from boardgen._themes.look import Look


def has_answers(board: Board) -> bool:
    return any(task.answer for task in board.tasks if task.is_exercise)


def key_pages(board: Board, look: Look, paper: Paper, group: int | None) -> list[Page]:
    words, name, cards = look.words, print_name(board, look, group), exercise_cards(board)
    flow = Flow(look, words("pack.key_caption"), name, paper, 11)
    flow.title(words("pack.key"), f"{look.title}  ·  {name}")
    if any(card.task.picture for card in cards):
        key_columns(flow, [("", cards)])
        return flow.pages()
    rows = [
        [card.name(look), in_few_lines(card.task.text), "", in_few_lines(card.task.keyed_answer or "–")]
        for card in cards
    ]
    header = words.lines("pack.key_columns")
    # A right-to-left task ends at its column's right edge, so an empty column keeps it from the answer.
    flow.table([*header[:2], "", *header[2:]], rows, (2, 5.6, 0.6, 3.3))
    return flow.pages()
