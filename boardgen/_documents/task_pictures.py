"""A task's picture, drawn in a box or shown on a screen."""

import io
from collections.abc import Sequence
from functools import lru_cache

from boardgen._common.files import MEGABYTE
from boardgen._documents.body_pictures import body_picture
from boardgen._documents.coin_pictures import coin_picture
from boardgen._documents.colour_pictures import colour_picture
from boardgen._documents.drawn_pictures import clock_face, shaded_shape, things_to_count
from boardgen._documents.family_pictures import family_picture
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, contrast, mix
from boardgen._drawing.items import Item, Picture, Shape, leaves
from boardgen._drawing.outlines import bounds
from boardgen._drawing.pictures.coins import Coins
from boardgen._drawing.pictures.emoji_drawings import emoji_drawing
from boardgen._drawing.pictures.picture_specs import (
    BodyPart,
    ClockFace,
    Counted,
    Painted,
    Relative,
    ShadedShape,
    parse_spec,
    picture_format,
)
from boardgen._drawing.pictures.screen_svg import screen_svg
from boardgen._drawing.transform import fitted
from boardgen._themes.look import Look
from boardgen._themes.theme import Theme, load_theme

_MONO_SHADE = "#a0a0a0"


def _is_raster(picture: bytes) -> bool:
    return picture_format(picture) in ("png", "jpeg")


def _grey_raster(picture: bytes) -> bytes:
    from PIL import Image

    stream = io.BytesIO()
    with Image.open(io.BytesIO(picture)) as opened:
        grey = opened.convert("RGBA").convert("LA") if opened.has_transparency_data else opened.convert("L")
        grey.save(stream, picture_format(picture), quality=88)
    return stream.getvalue()


#: Tasks' pictures repeat. Backgrounds are too heavy to be remembered.
_small_grey_raster = lru_cache(256)(_grey_raster)


@lru_cache(1)
def _usual_theme() -> Theme:
    return load_theme()


def _on_white(colour: str, least_contrast: float) -> str:
    """Darkened until it stands out. A night theme's ink is pale."""
    shades = (mix(colour, "#000000", step / 10) for step in range(11))
    return next(shade for shade in shades if contrast(shade, WHITE) >= least_contrast)


def _vector(picture: bytes, theme: Theme, mono: bool) -> Sequence[Item]:
    """An SVG, an emoji or a drawing, at any size."""
    if picture_format(picture) == "svg":
        from boardgen._drawing.pictures.svg_pictures import svg_picture

        window = svg_picture(picture).window
        return [Picture(picture, 0, 0, window.width, window.height, grey=mono)]
    spec, ink = parse_spec(picture.decode()), _on_white(theme.ink, 10)
    assert spec is not None
    if isinstance(spec, ClockFace):
        accent = ink if mono else _on_white(theme.tongue, 4.5)
        return clock_face(spec, ink, ink if mono else _on_white(theme.question, 3), accent)
    if isinstance(spec, ShadedShape):
        shade = mix(_on_white(theme.question, 3), WHITE, 0.25)
        return shaded_shape(spec, ink, _MONO_SHADE if mono else shade)
    if isinstance(spec, Counted):
        return things_to_count(spec.number, emoji_drawing(spec.thing, mono))
    if isinstance(spec, Coins):
        return coin_picture(spec, mono)
    if isinstance(spec, Painted):
        return colour_picture(spec, mono)
    if isinstance(spec, BodyPart):
        return body_picture(spec, mono)
    if isinstance(spec, Relative):
        return family_picture(spec, mono)
    return emoji_drawing(spec, mono)


@lru_cache(512)
def _vector_aspect(picture: bytes) -> float:
    extent = bounds(_vector(picture, _usual_theme(), False))
    return extent.width / extent.height


def picture_aspect(picture: bytes) -> float:
    """Its width against its height."""
    if not _is_raster(picture):
        return _vector_aspect(picture)
    from PIL import Image

    with Image.open(io.BytesIO(picture)) as opened:
        return opened.width / opened.height


def picture_in(picture: bytes, box: Box) -> Picture:
    """A PNG or JPEG, as large as fits, in the middle of the box."""
    aspect, (x, y) = picture_aspect(picture), box.centre
    height = min(box.height, box.width / aspect)
    return Picture(picture, x - height * aspect / 2, y - height / 2, height * aspect, height)


def picture_items(picture: bytes, box: Box, look: Look) -> list[Item]:
    """Any task's picture, as large as fits, in the middle of the box."""
    if _is_raster(picture):
        grey = _small_grey_raster if len(picture) < MEGABYTE else _grey_raster
        return [picture_in(grey(picture) if look.mono else picture, box)]
    return fitted(_vector(picture, look.theme, look.mono), box)


@lru_cache(256)
def screen_picture(picture: bytes) -> tuple[str, bytes]:
    """Its media type and data. An SVG is written afresh, so none of a user's markup is in it."""
    if _is_raster(picture):
        return f"image/{picture_format(picture)}", picture
    return "image/svg+xml", screen_svg(_vector(picture, _usual_theme(), False))


def needs_credit(picture: bytes) -> bool:
    """Whether it shows one of OpenMoji's pictures."""
    drawn = () if _is_raster(picture) else leaves(_vector(picture, _usual_theme(), False))
    return any(isinstance(item, Shape) and item.is_emoji for item in drawn)
