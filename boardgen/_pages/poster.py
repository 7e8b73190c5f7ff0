"""A board larger than the paper."""

from dataclasses import replace

from boardgen._art.look import Look
from boardgen._base.errors import BoardgenError, bad_option
from boardgen._base.messages import Message
from boardgen._board.board import Board
from boardgen._drawing.credit import credited
from boardgen._drawing.items import Page
from boardgen._drawing.outlines import bounds
from boardgen._drawing.paper import PAPERS, Orientation, Paper
from boardgen._drawing.transform import moved
from boardgen._pages.board_page import BoardPage, longest_words, page_on, square_size
from boardgen._pages.flow import Flow
from boardgen._pages.page_head import Extras
from boardgen._pages.tiles import OVERLAP, Tiling, tile_pages, tiling_map

MOST_TILES = 2000
_MOST_ENLARGEMENTS = 25


def enlarged_page(
    board: Board,
    look: Look,
    side: float,
    minutes: float,
    group: int | None,
    orientation: Orientation | None,
    extras: Extras,
) -> BoardPage:
    """The board's page at whatever size gives squares of `side`."""
    a3 = PAPERS["a3"].turned(orientation)
    growth = side / square_size(board, look, a3, extras)
    for _ in range(_MOST_ENLARGEMENTS):
        # On a small page the rules take a larger share, since their type stops shrinking.
        paper = Paper("", a3.width * growth, a3.height * growth, orientation)
        near = page_on(board, look, paper, minutes, group, most_side=side, extras=extras)
        if near and near.side > 0.9 * side:
            page, scale = near.page, side / near.side
            items = moved(page.items, 0, 0, scale=scale)
            return replace(near, side=side, page=Page(page.width * scale, page.height * scale, items))
        growth *= 1.1
    raise longest_words(board, look)


def _too_many_tiles(tiling: Tiling, paper: Paper, paper_field: str | None) -> BoardgenError:
    counts = (
        (name, len(Tiling.of(tiling.extent, PAPERS[name.lower()]))) for name in ("A4", "A3", "A2", "A1", "A0")
    )
    larger, fewer = next((name, count) for name, count in counts if count <= MOST_TILES)
    message = Message(
        "pages.too_many_tiles",
        sheets=len(tiling),
        paper=paper.name,
        most=MOST_TILES,
        larger=larger,
        fewer=fewer,
    )
    return bad_option("width", message.advising(**{paper_field: larger}) if paper_field else message)


def poster_pages(
    whole: Page, look: Look, paper: Paper, name: str, paper_field: str | None = None
) -> list[Page]:
    """The assembly map, then the sheets row by row. `paper_field` is the option that chose the paper."""
    # Each sheet's own credit is trimmed off with its margin.
    whole = credited(whole, look.words("language.code"))
    words, tiling = look.words, Tiling.of(bounds(whole.items).inset(-1), paper)
    if len(tiling) > MOST_TILES:
        raise _too_many_tiles(tiling, paper, paper_field)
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
