"""A board larger than the paper."""

from dataclasses import replace

from boardgen._art.look import Look
from boardgen._base.errors import BoardgenError
from boardgen._board.board import Board
from boardgen._drawing.items import Page
from boardgen._drawing.outlines import bounds
from boardgen._drawing.paper import PAPERS, Paper
from boardgen._drawing.transform import moved
from boardgen._pages.board_page import BoardPage, board_page
from boardgen._pages.flow import Flow
from boardgen._pages.tiles import OVERLAP, Tiling, tile_pages, tiling_map

MOST_TILES = 2000


def enlarged_page(board: Board, look: Look, side: float, minutes: float, group: int | None) -> BoardPage:
    """The board's page at whatever size gives squares of `side`."""
    paper = PAPERS["a3"]
    growth = side / board_page(board, look, paper, minutes, group).side
    near = board_page(board, look, Paper("", paper.width * growth, paper.height * growth), minutes, group)
    page, scale = near.page, side / near.side
    return replace(
        near,
        side=side,
        page=Page(page.width * scale, page.height * scale, moved(page.items, 0, 0, scale=scale)),
    )


def poster_pages(whole: Page, look: Look, paper: Paper, name: str) -> list[Page]:
    """The assembly map, then the sheets row by row."""
    words, tiling = look.words, Tiling.of(bounds(whole.items).inset(-1), paper)
    if len(tiling) > MOST_TILES:
        raise BoardgenError(
            f"--width: this poster needs {len(tiling)} sheets of {paper.name}, and the limit is {MOST_TILES}. "
            "Make it smaller, use larger paper, or order a mat.",
            "width",
        )
    if len(tiling) == 1:
        return tile_pages(whole.items, tiling, look, name)
    flow = Flow(look, look.title, name, paper, min(10, paper.width / 19))
    size = {
        "width": words.number(tiling.extent.width / 10),
        "height": words.number(tiling.extent.height / 10),
    }
    flow.title(words("tiles.title"), words.counted("tiles.summary", len(tiling), paper=paper.name, **size))
    flow.steps(words.lines("tiles.steps", overlap=words.number(OVERLAP)))
    flow.add(tiling_map(whole.items, tiling, flow.figure(max(30, flow.room - 2)), look))
    return [*flow.pages(), *tile_pages(whole.items, tiling, look, name)]
