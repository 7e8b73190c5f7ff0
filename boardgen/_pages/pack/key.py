"""The teacher's answer key."""

from boardgen._art.look import Look
from boardgen._board.board import Board
from boardgen._drawing.items import Page
from boardgen._drawing.paper import Paper
from boardgen._pages.captions import print_name
from boardgen._pages.flow import Flow
from boardgen._pages.pack.cards import cards_of

_MOST_LINES = 12


def _compact(text: str) -> str:
    """A row must fit a page, however many lines were typed."""
    return text if text.count("\n") < _MOST_LINES else " ".join(text.split())


def key_pages(board: Board, look: Look, paper: Paper, group: int | None) -> list[Page]:
    words, name = look.words, print_name(board, look, group)
    flow = Flow(look, words("pack.key_caption"), name, paper, 11)
    flow.title(words("pack.key"), f"{look.title}  ·  {name}")
    rows = [
        [
            card.name(look),
            _compact(card.task.text) or (words("pack.picture") if card.task.picture else ""),
            _compact(card.task.answer or "–"),
        ]
        for card in cards_of(board)
    ]
    flow.table(words.lines("pack.key_columns"), rows, (2, 6, 3.5))
    return flow.pages()
