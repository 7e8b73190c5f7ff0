"""A sketched game for print: a picture at true size, or a mat."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from boardgen._common.messages import Message
from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.colour import BLACK, WHITE, legible_on
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.text.fitting import as_picture
from boardgen._drawing.text.typeset import label
from boardgen._drawing.transform import moved
from boardgen._markings.game import Game
from boardgen._markings.own_picture import PictureMarking
from boardgen._markings.sketched.picture import picture
from boardgen._markings.sketched.plots import Shared, painted
from boardgen._paper.mat.print_file import Columns, Cutting, Mat, cut_mat, trim_round
from boardgen._themes.look import Look

#: As dark as the asphalt that the games are drawn for.
_GROUND = "#1b2a47"
#: As shares of the picture's mean size: the ground round it, a title's type, and the lines of a picture in mono.
_MARGIN, _TITLE, _PEN = 0.06, 0.07, 0.003


@dataclass(frozen=True)
class PrintedGame:
    """In millimetres."""

    items: list[Item]
    #: Holds the items, with a margin.
    extent: Box
    ground: str
    columns: Columns
    warnings: Sequence[Message] = ()

    def on_ground(self, box: Box) -> list[Item]:
        return [Group([Shape(box.polygon(), self.ground)], "background", layer=True), *self.items]

    def mat(self, cutting: Cutting) -> Mat:
        # A wide corner needs more rim, to keep off the picture.
        spare = max(0, cutting.corner * 0.3 - _MARGIN * _mean_size(self.extent) / 2)
        trim = trim_round(self.extent.inset(-spare))
        return cut_mat(self.on_ground(trim.inset(-cutting.bleed)), trim, self.columns, cutting)


def _mean_size(box: Box) -> float:
    return math.sqrt(box.width * box.height)


def _in_lines(items: list[Item], lettered: set[str], pen: float) -> list[Item]:
    """To colour in."""

    def outlined(item: Item, is_text: bool) -> Item:
        is_text = is_text or getattr(item, "id", None) in lettered
        if isinstance(item, Group):
            return replace(item, items=[outlined(each, is_text) for each in item.items])
        if not isinstance(item, Shape) or not item.fill:
            return item
        return replace(item, fill=BLACK) if is_text else replace(item, fill=WHITE, stroke=BLACK, width=pen)

    return [outlined(each, False) for each in items]


def _as_it_is(marking: PictureMarking, width: float, look: Look) -> PrintedGame:
    """A printer needs no stencils, so a user's picture keeps its colours and its detail."""
    picture, extent, warnings = marking.as_it_is(width)
    layer = Group([replace(picture, grey=look.mono)], "picture", layer=True)
    return PrintedGame([layer], extent, WHITE, Columns(10, width / 10, (), False), warnings)


def _drawn(game: Game, width: float, look: Look) -> PrintedGame:
    """Outside the widths that can be painted, the nearest is scaled."""
    assert game.marking
    if isinstance(game.marking, PictureMarking):
        return _as_it_is(game.marking, width, look)
    drawn_at = min(max(width, game.marking.widths.least), game.marking.widths.most)
    painting, scale = painted(replace(game, width=drawn_at), Shared(look)), width / drawn_at
    items, extent = moved(picture(painting)[1:], 0, 0, scale=scale), painting.extent.scaled(scale)
    texts = [each for each in painting.patches if each.stage == "numbers"]
    if look.mono:
        items = _in_lines(items, {each.owner for each in texts}, _PEN * _mean_size(extent))
    spans = [(box.left, box.right) for box in (Box(*each.geometry.bounds).scaled(scale) for each in texts)]
    across = math.ceil(painting.width / painting.side - 1e-6)
    return PrintedGame(
        items, extent, WHITE if look.mono else _GROUND, Columns(across, width / across, spans, False)
    )


def printed_game(game: Game, width: float, look: Look, name: str, title: str | None) -> PrintedGame:
    """With `title` above it, and `name` small in a corner."""
    bare = _drawn(game, width, look)
    size, ink = _mean_size(bare.extent), legible_on(bare.ground, look.theme.ink)
    extent, margin = bare.extent.inset(-_MARGIN * size), _MARGIN * size
    style = look.regular(margin / 4 / POINT, ink).within(name, bare.extent.width)
    words = [label(name, bare.extent.right, extent.bottom + margin / 2, style, "right", middle=True)]
    if title:
        style = look.bold(_TITLE * size / POINT, ink).within(title, bare.extent.width)
        words.append(
            label(title, extent.centre[0], extent.top + style.size / 4, style, "centre", middle=True)
        )
        extent = extent._replace(top=extent.top + style.size + margin / 2)
    return replace(bare, items=[*bare.items, *as_picture([Group(words, "words", layer=True)])], extent=extent)
