"""Finding fractions, powers and roots in typed text. What could be a date, a unit or an address is left."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

_SIGN = re.compile(r"[/^√]|sqrt\(")
_DEEPEST_BRACKETS = 4
# The usual unknowns. With m, s, g, h or l, a slash more often means "per".
_UNKNOWN = "(?:xy|ab|[abcdknpqxyzπ])"
_WHOLE = r"(?:0|[1-9][0-9]*+(?:\xa0[0-9]{3})*+)"
_BLANK = r"(?:□|\?|_++)"


class Formula(NamedTuple):
    """`parts` are a fraction's whole number, top and bottom, or else the one thing inside."""

    kind: Literal["fraction", "power", "root", "brackets"]
    start: int
    end: int
    parts: tuple[str, ...]


@cache
def _pattern() -> re.Pattern[str]:
    plain = r"sqrt|(?![^\W\d_]{3})[^()\n]"
    group = rf"\((?:{plain})++\)"
    for _ in range(_DEEPEST_BRACKETS - 1):
        group = rf"\((?:{plain}|{group})++\)"
    number = rf"{_WHOLE}(?:[.,][0-9]++)?"
    # In "1/2,1/3" the comma parts two fractions.
    last_number = rf"{_WHOLE}(?:[.,][0-9]++(?!/))?+"
    root = rf"(?:sqrt|√){group}|√(?:{last_number}|{_UNKNOWN}|□)"
    step = rf"[-−+]?(?:{last_number}|[^\W\d_](?![^\W\d_])|{_BLANK}|{group})"
    exponent = rf"{step}(?:\^{step}){{0,2}}+"
    symbol = rf"{root}|{group}|{_UNKNOWN}|{_BLANK}"
    top = rf"(?:(?:{number})?(?:{symbol})|{number})(?:\^{exponent})?"
    bottom = rf"(?:{symbol}|{last_number})(?:\^{exponent})?+"
    return re.compile(
        r"(?:\b[a-z]++://|\bwww\.)\S++|\b(?:n/a|y/n|a/c|(?:19|20)\d\d/(?:19|20)\d\d)\b"
        r"|(?<![\w/])[0-9]++(?:/[0-9]++){2,}"
        rf"|(?<![\w/])(?:(?P<whole>[0-9]++)[ \xa0](?=[0-9□]++/[0-9□]))?"
        rf"(?P<top>{top})/(?P<bottom>{bottom})(?![\w/])"
        rf"|(?<![^\W\d])(?P<root>{root})|(?<=[^\s^])\^(?P<power>{exponent})|(?P<brackets>{group})"
    )


def _unbracketed(text: str) -> str:
    """Drops the outer brackets, which a fraction bar or a superscript makes needless."""
    depth = 0
    for end, letter in enumerate(text, 1):
        depth += (letter == "(") - (letter == ")")
        if not depth:
            return text[1:-1].strip() if end == len(text) > 1 else text
    return text


@lru_cache(maxsize=8192)
def formulas_in(line: str) -> tuple[Formula, ...]:
    """The outermost formulas, in order. Brackets count only when there is a formula inside."""
    found = []
    for match in _pattern().finditer(line) if _SIGN.search(line) else ():
        if match["top"]:
            parts = (match["whole"] or "", _unbracketed(match["top"]), _unbracketed(match["bottom"]))
            found.append(Formula("fraction", *match.span(), parts))
        elif match["root"]:
            under = match["root"].removeprefix("sqrt").removeprefix("√")
            found.append(Formula("root", *match.span(), (_unbracketed(under),)))
        elif match["power"]:
            found.append(Formula("power", *match.span(), (_unbracketed(match["power"]),)))
        elif match["brackets"] and formulas_in(inside := match["brackets"][1:-1]):
            found.append(Formula("brackets", *match.span(), (inside,)))
    return tuple(found)


def joined_over(pieces: Iterable[str], spans: Iterable[tuple[int, int]]) -> list[str]:
    """The pieces of a line, with no cut inside any of the spans."""
    held = {at for start, end in spans for at in range(start + 1, end)}
    joined: list[str] = []
    at = 0
    for piece in pieces:
        joined.append(joined.pop() + piece if joined and at in held else piece)
        at += len(piece)
    return joined


def joined_at_formulas(pieces: list[str]) -> list[str]:
    """The pieces of a line, with no cut inside a formula or before a power."""
    if not (formulas := formulas_in("".join(pieces))):
        return pieces
    return joined_over(pieces, ((each.start - (each.kind == "power"), each.end) for each in formulas))
