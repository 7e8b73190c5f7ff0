"""The paints that a user lists: RAL Classic numbers, hex and plain names."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.messages import Listed, Message
from boardgen._ground.painting.colour_names import folded, hue_of, named_rals
from boardgen._ground.painting.palette import BLACK, BLUE, GREEN, RED, WHITE, YELLOW, PaintColour

MOST_COLOURS = 8
_MOST_LETTERS = 400
_BETWEEN = re.compile(r"""[,;/|+&.\n\r\t"'“”„‘’\[\]]|(?<!\S)(?:and|i|oraz|ja)(?!\S)""", re.IGNORECASE)
_WORD = re.compile(r"ral[\s:_-]*[0-9]+|#\s*[^\s()#]*|[^\s()#]+", re.IGNORECASE)
_RAL = re.compile(r"ral[\s:_-]*([0-9]+)|([0-9]{4})", re.IGNORECASE)
#: Three digits need their #, or a RAL number with one missing would pass as hex.
_HEX = re.compile(r"#?\s*([0-9a-f]{6})|#\s*([0-9a-f]{3})", re.IGNORECASE)


@cache
def ral_classic() -> dict[str, str]:
    """Screen colours by number. The usual paints look the same whether they are listed or not."""
    table = tomllib.loads(Path(__file__).with_name("ral_classic.toml").read_text(encoding="utf-8"))
    return table | {each.ral: each.hex for each in (WHITE, YELLOW, GREEN, BLUE, RED, BLACK)}


def _refusal(message: Message) -> BoardgenError:
    return bad_option("colours", message)


def _of_ral(ral: str, typed: str) -> PaintColour:
    table = ral_classic()
    if ral not in table:
        below, above = [each for each in table if each < ral], [each for each in table if each > ral]
        near = Listed([*sorted(below)[-1:], *sorted(above)[:1]])
        raise _refusal(Message("colours.unknown_ral", ral=shorten(ral), near=near))
    return PaintColour(hue_of(table[ral], ral), ral, table[ral], typed)


def _by_code(word: str) -> PaintColour | None:
    if match := _RAL.fullmatch(word):
        return _of_ral(match[1] or match[2], word)
    if match := _HEX.fullmatch(word):
        colour = "#" + (match[1] or "".join(digit * 2 for digit in match[2])).lower()
        return PaintColour(hue_of(colour), "", colour, word)
    return None


def _by_name(words: list[str], piece: str) -> Iterator[PaintColour]:
    """A name is one word or two."""
    while words:
        count = 2 if folded("".join(words[:2])) in named_rals() else 1
        typed, words = " ".join(words[:count]), words[count:]
        if folded(typed) not in named_rals():
            raise _refusal(Message("colours.unknown", text=shorten(piece.strip())))
        yield _of_ral(named_rals()[folded(typed)], typed)


def _family(colour: PaintColour) -> str:
    return colour.hue.split("-")[-1]


def _in_piece(piece: str) -> list[PaintColour]:
    """Between two commas: codes, or names, or one code and a name that describes it."""
    words = [(word, _by_code(word)) for word in _WORD.findall(piece) if word != "-"]
    coded = [colour for _, colour in words if colour]
    names = [word for word, colour in words if not colour]
    if not coded:
        return list(_by_name(names, piece))
    if not names:
        return coded
    ral = named_rals().get(folded("".join(names)))
    if len(coded) == 1 and ral and _family(_of_ral(ral, "")) == _family(coded[0]):
        return coded
    if any(re.search("[0-9#]", word) for word in names):
        raise _refusal(Message("colours.unknown", text=shorten(" ".join(names))))
    raise _refusal(Message("colours.unclear", text=shorten(piece.strip())))


def parse_colours(text: str) -> tuple[PaintColour, ...]:
    """In the order given, each with a name of its own."""
    if len(text) > _MOST_LETTERS:
        raise _refusal(Message("colours.too_long", most=_MOST_LETTERS))
    tidy = "".join(each for each in unicodedata.normalize("NFKC", text) if unicodedata.category(each) != "Cf")
    colours = [colour for piece in _BETWEEN.split(re.sub("[‐-―]", "-", tidy)) for colour in _in_piece(piece)]
    if not colours:
        raise _refusal(Message("colours.none"))
    if len(colours) > MOST_COLOURS:
        raise _refusal(Message("colours.too_many", count=len(colours), most=MOST_COLOURS))
    seen: dict[str, PaintColour] = {}
    for colour in colours:
        if (first := seen.setdefault(colour.hex, colour)) is not colour:
            raise _refusal(Message("colours.twice", first=first.typed, second=colour.typed))
    shared = Counter(colour.name for colour in colours)
    return tuple(
        each._replace(name=f"{each.name}-{each.code}") if shared[each.name] > 1 else each for each in colours
    )
