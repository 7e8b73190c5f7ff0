"""Where text may be parted: into the characters that a reader sees, and into lines (Unicode annex 14)."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from boardgen._drawing.text.formulas import joined_at_formulas

# Alphabets, signs and ideographs in which no character attaches to its neighbour.
_UNATTACHED = re.compile(
    "[ -\u02ff\u0370-\u0482\u1e00-\u1fff\u2010-\u2027\u2030-\u205e\u20a0-\u20bf\u2100-\u25ff"
    "\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u3400-\u9fff\uff01-\uff60]*"
)
# Compiled on first use: a range this wide takes milliseconds.
_IDEOGRAPH = "[\u4e00-\u9fff]"
# Between words only, so that 3-2, 1/2, e-mail and km/min stay whole.
_AFTER_DASH = re.compile(r"(?<=[^\W\d]{2}[-‐–—־])(?=[^\W\d]{2})|(?<=[^\W\d]{4}/)(?=[^\W\d]{4})")
# In a sentence, a sum as short as a word is not parted. A sum that stands alone may be, to be set larger.
_SHORT_SUM, _WORD = re.compile(r"\d{1,3} [-+−×·÷:] \d{1,3}[?.,!]? *"), re.compile(r"[^\W\d]{2}")


def graphemes(text: str) -> list[str]:
    """The grapheme clusters: each letter with its accents."""
    if _UNATTACHED.fullmatch(text):
        return list(text)
    return list(_clusters(text))


@lru_cache(maxsize=8192)
def _clusters(text: str) -> tuple[str, ...]:
    from uniseg.graphemecluster import grapheme_clusters

    return tuple(grapheme_clusters(text))


def is_wide(letter: str) -> bool:
    """Whether the letter is of the East Asian scripts, which put no spaces between words."""
    return letter >= "\u1100" and unicodedata.east_asian_width(letter) in "WF"


@lru_cache(maxsize=8192)
def _unicode_breaks(text: str) -> frozenset[int]:
    from uniseg.linebreak import line_break_boundaries

    return frozenset(line_break_boundaries(text))


def _holds_a_sum(before: str, after: str) -> bool:
    """Whether a break here would part a number from its unit, or an operator from an operand."""
    return before.isdigit() or any(
        unicodedata.category(each) == "Sm" or each in "□－" for each in (before, after)
    )


def _may_break(before: str, after: str) -> bool:
    """The library is slow, so it sees only the neighbours, and one ideograph stands for them all."""
    return len(before) in _unicode_breaks(re.sub(_IDEOGRAPH, "一", before + after))


@lru_cache(maxsize=16384)
def _parts(word: str) -> tuple[str, ...]:
    dashes = (match.start() for match in _AFTER_DASH.finditer(word))
    cuts = {end for end in dashes if _may_break(word[end - 2 : end], word[end])}
    if any(map(is_wide, word)):
        end = 0
        for before, after in pairwise(graphemes(word)):
            end += len(before)
            wide = is_wide(before[0]) or is_wide(after[0])
            if wide and not _holds_a_sum(before[0], after[0]) and _may_break(before, after):
                cuts.add(end)
    return tuple(word[start:end] for start, end in pairwise([0, *sorted(cuts), len(word)]))


def _breaks_at_space(before: str, after: str) -> bool:
    """Not inside "( a" or "quoi ?", nor before an accent that sits on the space."""
    kind = unicodedata.category(after)
    if kind[0] == "M" or (kind == "Cf" and len(graphemes(" " + after)) == 1):
        return False
    if unicodedata.category(before) in ("Ps", "Pi") or kind in ("Pe", "Pf", "Po") or is_wide(after):
        return _may_break(f"{before} ", after)
    return True


def _with_sums_whole(pieces: list[str]) -> list[str]:
    joined: list[str] = []
    for piece in pieces:
        joined.append(piece)
        if len(joined) > 2 and _SHORT_SUM.fullmatch(whole := "".join(joined[-3:])):
            joined[-3:] = [whole]
    return joined


@lru_cache(maxsize=8192)
def unbreakable_pieces(line: str) -> tuple[str, ...]:
    """Pieces after which a line may break, each with its trailing spaces."""
    pieces: list[str] = []
    for word in filter(None, re.split(r"(?<= )(?! )", line)):
        first, *rest = _parts(word)
        if pieces and not _breaks_at_space(pieces[-1].rstrip(" ")[-1:] or " ", word[0]):
            first = pieces.pop() + first
        pieces += (first, *rest)
    return tuple(joined_at_formulas(_with_sums_whole(pieces) if _WORD.search(line) else pieces))
