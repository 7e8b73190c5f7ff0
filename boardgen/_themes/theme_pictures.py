"""A theme's pictures: the user's are checked, and each jump's are put together."""

from collections.abc import Callable, Mapping

from boardgen._common.errors import BoardgenError
from boardgen._common.files import MEGABYTE, File
from boardgen._common.messages import Message
from boardgen._common.pictures import clean_raster, is_raster
from boardgen._themes.theme_slots import RASTER_SLOTS

#: Of all a theme's SVGs, each of which is read on every run.
MOST_SVG_BYTES = 4 * MEGABYTE

Warn = Callable[[Message], None]


def is_bent_or_tinted(slot: str) -> bool:
    """Only shapes can be, so such a picture is traced even if that changes its look."""
    return slot.startswith(("up/", "down/", "tile"))


def _tracing_warnings(picture: bytes, name: str) -> list[Message]:
    from boardgen._themes.tracing import checked_tracing

    try:
        return [] if checked_tracing(picture).is_exact else [Message("pictures.traced_inexactly").at(name)]
    except BoardgenError as error:
        raise BoardgenError(error.message.at(name)) from None


def checked_picture(slot: str, file: File, option: str, warn: Warn) -> bytes:
    """The cleaned picture for `slot`. A photograph keeps all its pixels, since the print may be large."""
    from boardgen._tasks.named_pictures import file_picture
    from boardgen._themes.traced_art import ready_traced

    try:
        if is_raster(file.data):
            if slot not in RASTER_SLOTS:
                raise BoardgenError(Message("themes.renamed_raster").at(file.name))
            return clean_raster(file)
        if ready_traced(file.data):  # A copied theme's picture, which the user has left as it was.
            return file.data
        picture, warnings = file_picture(file)
        if is_bent_or_tinted(slot):
            warnings = _tracing_warnings(picture, file.name) or warnings
    except BoardgenError as error:
        raise BoardgenError(error.message, option) from None
    for warning in warnings:
        warn(warning.about(option))
    return picture


def checked_pictures(files: Mapping[str, File], name: str, warn: Warn) -> dict[str, bytes]:
    if sum(len(file.data) for file in files.values() if not is_raster(file.data)) > MOST_SVG_BYTES:
        raise BoardgenError(
            Message("themes.heavy_drawings", most=MOST_SVG_BYTES // MEGABYTE).at(name), "theme"
        )
    pictures = {slot: checked_picture(slot, file, "theme", warn) for slot, file in files.items()}
    if is_raster(pictures.get("finish", b"")):
        pictures.setdefault("goal", pictures["finish"])
    return pictures


def without(pictures: Mapping[str, bytes], start: str) -> dict[str, bytes]:
    return {slot: data for slot, data in pictures.items() if not slot.startswith(start)}


def laid_over(under: Mapping[str, bytes], own: Mapping[str, bytes]) -> dict[str, bytes]:
    """File by file, except that any head of `own` replaces all those under it."""
    has_heads = any(slot.startswith("down/head") for slot in own)
    return {**(without(under, "down/head") if has_heads else under), **own}
