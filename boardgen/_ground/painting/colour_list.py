"""The paints that a user lists: RAL Classic numbers, hex and plain names, perhaps for named parts."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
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
#: A word that may be a part's name, and the sign that makes sure of it.
_HEAD = re.compile(r"(?<![#\w])(?!ral(?![^\W\d_]))([^\W\d_]+)(\s*[=:]+)?", re.IGNORECASE)
_PART_END = re.compile(r"[,;\n\r]")


def as_typed(colour: PaintColour) -> str:
    return colour.typed or colour.ral or colour.hex


@dataclass(frozen=True)
class ColourList:
    #: The paints of each part that was named.
    named: Mapping[str, tuple[PaintColour, ...]]
    #: Those given for no part.
    spare: tuple[PaintColour, ...]

    @cached_property
    def paints(self) -> tuple[PaintColour, ...]:
        """Each once."""
        return tuple(dict.fromkeys((*(each for own in self.named.values() for each in own), *self.spare)))

    @property
    def text(self) -> str:
        parts = (f"{part}={'+'.join(map(as_typed, own))}" for part, own in self.named.items())
        return ", ".join((*parts, *map(as_typed, self.spare)))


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


def _tidy(text: str) -> str:
    if len(text) > _MOST_LETTERS:
        raise _refusal(Message("colours.too_long", most=_MOST_LETTERS))
    tidy = "".join(each for each in unicodedata.normalize("NFKC", text) if unicodedata.category(each) != "Cf")
    return re.sub("[‐-―]", "-", tidy)


def _colours_in(text: str) -> list[PaintColour]:
    return [colour for piece in _BETWEEN.split(text) for colour in _in_piece(piece)]


def _by_part(text: str, parts: Mapping[str, Iterable[str]]) -> dict[str | None, list[PaintColour]]:
    """A part's colours end at a comma, a semicolon or the next part. Those of no part are under None."""
    part_of = {folded(word): part for part, words in parts.items() for word in (part, *words)}
    found: dict[str | None, list[PaintColour]] = {}
    for piece in _PART_END.split(text):
        heads = [each for each in _HEAD.finditer(piece) if each[2] or folded(each[1]) in part_of]
        ends = [*(each.start() for each in heads), len(piece)]
        if unknown := next((each[1] for each in heads if folded(each[1]) not in part_of), None):
            raise _refusal(Message("colour_parts.unknown", text=shorten(unknown)))
        found.setdefault(None, []).extend(_colours_in(piece[: ends[0]]))
        for head, end in zip(heads, ends[1:], strict=True):
            if not (colours := _colours_in(piece[head.end() : end])):
                raise _refusal(Message("colour_parts.empty", text=head[1]))
            found.setdefault(part_of[folded(head[1])], []).extend(colours)
    return found


def named_apart(colours: Sequence[PaintColour]) -> tuple[PaintColour, ...]:
    """Those that share a hue get their codes in their names."""
    shared = Counter(colour.hue for colour in colours)
    return tuple(
        each._replace(name=f"{each.hue}-{each.code}") if shared[each.hue] > 1 else each for each in colours
    )


def parse_colour_list(text: str, parts: Mapping[str, Iterable[str]]) -> ColourList:
    """In the order given, each with a name of its own. `parts` holds the other words for each part."""
    found, tins = _by_part(_tidy(text), parts), dict[str, PaintColour]()
    for colours in found.values():
        seen: dict[str, PaintColour] = {}
        for colour in colours:
            if (first := seen.setdefault(colour.hex, colour)) is not colour:
                raise _refusal(Message("colours.twice", first=first.typed, second=colour.typed))
        tins |= seen | tins
    if not tins:
        raise _refusal(Message("colours.none"))
    if len(tins) > MOST_COLOURS:
        raise _refusal(Message("colours.too_many", count=len(tins), most=MOST_COLOURS))
    tins = {each.hex: each for each in named_apart(list(tins.values()))}
    lists = {part: tuple(tins[each.hex] for each in colours) for part, colours in found.items()}
    return ColourList({part: own for part, own in lists.items() if part}, lists[None])
