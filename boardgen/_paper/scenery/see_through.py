"""The user's background, showing faintly through the squares that would otherwise hide most of it."""

from collections.abc import Sequence
from functools import lru_cache

from boardgen._board.board import GameBoard
from boardgen._common.files import File
from boardgen._common.pictures import is_raster, open_picture, picture_bytes
from boardgen._documents.task_pictures import picture_aspect, picture_items
from boardgen._drawing.box import Box
from boardgen._drawing.colour import BLACK, WHITE, contrast, mix
from boardgen._drawing.items import Group, Item
from boardgen._drawing.shapes import together
from boardgen._paper.scenery.scene import covering
from boardgen._themes.look import Look

#: Enough for a faint picture at any size.
_PIXELS = 1600
#: In squares: the rim that keeps each square's own colour, and clears a wall beside it.
_RIM = 0.055


@lru_cache(2)
def _veiled(picture: bytes, ink: str) -> bytes:
    """So faint that `ink` can be read on any part of it."""
    from PIL import Image

    worst, veil = sorted((BLACK, WHITE), key=lambda colour: contrast(ink, colour))
    share = next((each for each in (0.6, 0.7, 0.8, 0.9) if contrast(ink, mix(worst, veil, each)) >= 4.5), 1)
    opened = open_picture(File("", picture), longest_side=_PIXELS).convert("RGBA")
    plain = Image.new("RGBA", opened.size, veil)
    return picture_bytes(Image.blend(Image.alpha_composite(plain, opened), plain, share).convert("RGB"))


def see_through(
    layers: Sequence[Item], board: GameBoard, look: Look, side: float, backdrop: Box
) -> list[Item]:
    """A board's layers, with the background that fills `backdrop` on its plain squares. A lesson has none."""
    picture, track = look.theme.pictures.get("background", b""), board.track
    plain = [square for square in track.numbers[1:-1] if square not in board.task_on]
    if board.is_lesson or not plain or not is_raster(picture):
        return list(layers)
    panes = (Box(0, 0, 1, 1).inset(_RIM).moved(*track.cell(square)).scaled(side) for square in plain)
    faint = picture_items(_veiled(picture, look.theme.ink), covering(backdrop, picture_aspect(picture)), look)
    glass = Group(faint, "see-through", clip=together(pane.polygon(0.1 * side) for pane in panes))
    after = next(
        at for at, layer in enumerate(layers, 1) if isinstance(layer, Group) and layer.id == "squares"
    )
    return [*layers[:after], glass, *layers[after:]]
