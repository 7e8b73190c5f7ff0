"""Cards and their key, for boards that show only task markers."""

from boardgen._board.board import GameBoard
from boardgen._common.files import File
from boardgen._drawing.paper_sizes import A4
from boardgen._export.pdf_writer import write_pdf
from boardgen._paper.board_facts import print_name
from boardgen._themes.look import Look


def card_files(board: GameBoard, look: Look, prefix: str = "") -> list[File]:
    if not board.tasks:
        return []
    # Most yards and mats have no tasks, and these take long to load.
    from boardgen._paper.pack.answer_key import key_pages
    from boardgen._paper.pack.cards import card_pages, cards_of

    language, files = look.words("language.code"), []
    if cards := cards_of(board, look.words):
        pages = card_pages(cards, look, A4, False, print_name(board, look))
        files.append(File(f"{prefix}cards.pdf", write_pdf(pages, look.title, language)))
    if strips := key_pages([(None, board)], look, A4):
        files.append(
            File(
                f"{prefix}cards-key.pdf",
                write_pdf(strips, look.words("pack.key"), language),
            )
        )
    return files
