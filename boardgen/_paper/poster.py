"""A board larger than the paper."""

from dataclasses import replace

import shapely

from boardgen._board.board import GameBoard
from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.messages import Message
from boardgen._documents.flow import Flow
from boardgen._documents.tiles import OVERLAP, Tiling, tile_pages, tiling_map
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Page, leaves
from boardgen._drawing.outlines import bounds
from boardgen._drawing.paper_sizes import PAPERS, Paper
from boardgen._drawing.pictures.credit import credited
from boardgen._paper.board.small_squares import holds_lettering
from boardgen._paper.board_page import BoardPage, squares_too_small
from boardgen._paper.board_picture import picture_page, signed_board
from boardgen._paper.scenery.scene import has_scene
from boardgen._paper.scenery.see_through import see_through
from boardgen._paper.scenery.small_scenes import margin
from boardgen._themes.look import Look

MOST_TILES = 2000
#: The scenery round a board alone, which must never cost a sheet.
_MARGIN = "margin"


def board_alone(board: GameBoard, look: Look, side: float) -> BoardPage:
    """Only the board, with squares of `side`. Its title and rules would fill many sheets, so `rules_sheet` has them."""
    if not holds_lettering(board.track, look, side):
        raise squares_too_small(board, look, side)
    art = signed_board(board, look, side)
    if has_scene(look):
        land = margin(art.extent, 0, art.ground, look, side)
        art = replace(
            art, items=[Group(land, _MARGIN), *see_through(art.items, board, look, side, art.extent)]
        )
    return BoardPage(picture_page(art), side, art.on_cards, (-art.extent.left, -art.extent.bottom))


def _without_blanks(tiling: Tiling, ink: shapely.STRtree) -> Tiling:
    windows = tiling.windows()
    inked = set(ink.query([window.polygon() for window in windows.values()])[0].tolist())
    # The work starts with A1, whatever is on it.
    return replace(
        tiling, blank=frozenset(place for index, place in enumerate(windows) if index and index not in inked)
    )


def _fewest_sheets(whole: Page, extent: Box, paper: Paper) -> Tiling:
    """The tiling with the fewest sheets. The start sticks out of the board, and need not cost a whole row."""
    even = Tiling.of(extent, paper)
    if len(even) > MOST_TILES:
        return even
    boxes = (bounds([item]) for item in leaves(whole.items))
    ink = shapely.STRtree([box.polygon() for box in boxes if box.width >= 0])
    ways = [even, *even.filled_out(), *Tiling(extent, even.size[::-1]).filled_out()]
    return min((_without_blanks(way, ink) for way in ways), key=len)


def _too_many_tiles(whole: Page, tiling: Tiling, paper: Paper, paper_field: str) -> BoardgenError:
    counts = (
        (name, len(_fewest_sheets(whole, tiling.extent, PAPERS[name.lower()])))
        for name in ("A4", "A3", "A2", "A1", "A0")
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
    return bad_option("width", message.advising(**{paper_field: larger}))


def poster_pages(whole: Page, look: Look, paper: Paper, name: str, paper_field: str) -> list[Page]:
    """The assembly map, then the sheets row by row. `paper_field` is the option that chose the paper."""
    # Each sheet's own credit is trimmed off with its margin.
    whole = credited(whole, look.words("language.code"), on_paper=paper_field == "tile")
    words, extent = look.words, bounds(whole.items).inset(-1)
    bare = replace(whole, items=[i for i in whole.items if not (isinstance(i, Group) and i.id == _MARGIN)])
    tiling = _fewest_sheets(bare, extent, paper)
    if len(tiling) > MOST_TILES:
        raise _too_many_tiles(bare, tiling, paper, paper_field)
    whole = bare if tiling.blank else whole
    if len(tiling) == 1:
        return tile_pages(whole.items, tiling, look, name)
    flow = Flow(look, look.title, name, paper, min(10, paper.width / 19))
    size = {
        "width": words.number(extent.width / 10),
        "height": words.number(extent.height / 10),
    }
    flow.title(words("tiles.title"), words.counted("tiles.summary", len(tiling), paper=paper.name, **size))
    flow.steps(words.lines("tiles.steps", overlap=words.number(OVERLAP)))
    flow.add(tiling_map(whole.items, tiling, flow.figure(max(30, flow.room - 2)), look))
    return [*flow.pages(), *tile_pages(whole.items, tiling, look, name)]
