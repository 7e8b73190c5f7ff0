"""The picture that a sheet or a deck asks for: an emoji, its name, a deck's word, a drawing or a file."""

import re
from collections.abc import Callable, Iterable
from functools import cache

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import MEGABYTE, File, read_beside
from boardgen._common.messages import Listed, Message
from boardgen._common.pictures import MOST_PICTURE_BYTES, is_raster, open_picture, picture_bytes
from boardgen._drawing.pictures.emoji_drawings import is_emoji
from boardgen._drawing.pictures.emoji_names import named_emoji, nearest_names
from boardgen._drawing.pictures.picture_specs import parse_spec, picture_format
from boardgen._tasks.decks.deck_words import folded, pictures_by_word
from boardgen._tasks.readers.table import refusal

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".heic", ".heif")
#: Picture files. Emoji and drawings are not counted.
MOST_PICTURES = 200
#: After shrinking, counting a picture once for each task that shows it.
MOST_PICTURES_BYTES = 20 * MEGABYTE
#: In pixels: 50 mm on a card at 300 dpi.
PICTURE_SIDE = 600


def file_picture(file: File) -> tuple[bytes, list[Message]]:
    """The picture as a task keeps it, and warnings of what will look different."""
    if picture_format(file.data) != "svg":
        if not is_raster(file.data):
            raise BoardgenError(Message("pictures.other_format").at(file.name))
        return picture_bytes(open_picture(file, longest_side=PICTURE_SIDE)), []
    from boardgen._drawing.pictures.clean_pictures import clean_picture
    from boardgen._drawing.pictures.svg_pictures import svg_picture, svg_warnings

    try:
        warnings = svg_warnings(file.data)
        if not svg_picture(file.data).ink:
            raise BoardgenError(Message("pictures.empty_svg"))
    except BoardgenError as error:
        raise BoardgenError(error.message.at(file.name)) from None
    return clean_picture(file), [warning.at(file.name) for warning in warnings]


def check_weight(total: int, place: str) -> None:
    if total > MOST_PICTURES_BYTES:
        raise refusal(place, Message("sheets.heavy_pictures", most=MOST_PICTURES_BYTES // MEGABYTE))


def _is_file_name(name: str) -> bool:
    if re.match("(?i)fraction[ :]*[0-9]", name) and "." not in name:
        return False
    return bool(re.search(r'[/\\]|\.[A-Za-z][A-Za-z0-9]{1,4}"?$', name))


def _deck_picture(name: str, language: str) -> str | None:
    """In English, an emoji's own name wins over a deck's word."""
    in_deck = pictures_by_word().get(language, {}).get(folded(name))
    return (named_emoji(name) or in_deck) if language == "en" else in_deck


def _languages(names: Iterable[str], usual: str) -> list[str]:
    """The likeliest first, since `pies` is a dog in Polish. A sheet need not be in the language of the print."""
    words = {name for name in names if not _is_file_name(name)}

    def likelihood(code: str) -> tuple[int, bool, bool]:
        return sum(bool(_deck_picture(word, code)) for word in words), code == usual, code == "en"

    return sorted(pictures_by_word(), key=likelihood, reverse=True)


def _drawing(name: str, languages: Callable[[], list[str]]) -> bytes | None:
    def by_word(word: str) -> str | None:
        if is_emoji(word):
            return word
        return next(filter(None, (_deck_picture(word, code) for code in languages())), None)

    if with_thing := re.fullmatch(r"(?i)(count[ :]*[0-9]+|colou?r[ :]+[a-z]+\b)\s*([^0-9\s].*)", name):
        name = f"{with_thing[1]} {by_word(with_thing[2]) or with_thing[2]}"
    try:
        spec = parse_spec(name) or by_word(name)
    except BoardgenError:
        # Some emoji's names begin as a drawing's does: "family man woman boy".
        if not (spec := named_emoji(name)):
            raise
    return str(spec).encode() if spec else None


def _picture(name: str, owner: File, languages: Callable[[], list[str]]) -> tuple[bytes, list[Message]]:
    if name.lower().startswith(("http:", "https:")):
        raise BoardgenError(Message("sheets.picture_address"))
    if not _is_file_name(name) and (drawing := _drawing(name, languages)):
        return drawing, []
    try:
        # Windows' "Copy as path" adds the quotes.
        found = read_beside(owner, name.strip('"'), MOST_PICTURE_BYTES)
    except BoardgenError:
        if _is_file_name(name):
            raise
        if near := nearest_names(name):
            raise BoardgenError(
                Message("pictures.nearly", given=shorten(name), names=Listed(near, "or"))
            ) from None
        raise BoardgenError(Message("pictures.unknown", given=shorten(name))) from None
    return file_picture(found)


def asked_pictures(
    asked: Iterable[tuple[str, str]], owner: File, language: str = "en"
) -> tuple[dict[str, bytes], list[Message]]:
    """By name, and warnings. `asked` holds each name with the place that gives it."""
    asked = list(asked)
    if len({name for name, _ in asked if _is_file_name(name)}) > MOST_PICTURES:
        raise refusal(owner.name, Message("sheets.too_many_pictures", most=MOST_PICTURES))
    languages = cache(lambda: _languages((name for name, _ in asked), language))
    pictures: dict[str, bytes] = {}
    warnings, total = [], 0
    for name, place in asked:
        if name not in pictures:
            try:
                pictures[name], doubts = _picture(name, owner, languages)
            except BoardgenError as error:
                raise refusal(place, error.message) from None
            warnings += [doubt.at(place) for doubt in doubts]
        check_weight(total := total + len(pictures[name]), place)
    return pictures, warnings
