"""Which way text runs, by the Unicode bidirectional algorithm."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby

from boardgen._drawing.text.latex import STORED_FORMULA

#: The blocks of right-to-left scripts, and the marks that turn text round.
RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ARABIC = re.compile("[\u0600-\u08ff]")
_HEBREW = re.compile("[\u05d0-\u05ea]")
_VALUE = (
    r"(?:[0-9]++ (?=[0-9]++/[0-9]|[¼-¾⅐-⅞]))?(?:[0-9]++(?:[.,\xa0][0-9]++)*+|{letters}|[□_¼-¾⅐-⅞²³¹⁰-⁻√%°])"
)
# A longer row of letters is a word.
_LETTERS = r"(?:sqrt|(?<![A-Za-z])[A-Za-zα-ω]{1,3}+(?![A-Za-z]))"
# In ב-5 the hyphen joins a prefix, with or without vowel marks, and is no minus.
_TERM = rf"(?:(?:[(\[|]|(?<![^\W\d])(?<![\u0591-\u05c7])[-−±])*+{_VALUE.format(letters=_LETTERS)}[)\]|]*+)++"
_OPERAND = rf"(?:{_TERM}|(?<![\w)])\?)"
# A colon with a space only after it ends a heading.
_OPERATOR = r"(?: *+[-–+−±×·⋅*÷/=<>≤≥≠≈^] *+| : |:)"
_SUM = re.compile(rf"{_OPERAND}(?:{_OPERATOR}{_OPERAND})*+(?: ?=(?! *[\u05d0-\u05ea]))?")
_HAS_SIGN = re.compile(r"[-–+−±×·⋅*÷/=<>≤≥≠≈^:√ ]|.[(\[]")
_IS_WORDS = re.compile(r"\D*[A-Za-z]{2}\D*")

Span = tuple[int, int]


def as_numbers(line: str, spans: Iterable[Span]) -> str:
    """With digits in each span, which Unicode keeps together and reads from the left."""
    for start, end in spans:
        line = line[:start] + "0" * (end - start) + line[end:]
    return line


def _sums(line: str) -> Iterator[Span]:
    for found in _SUM.finditer(line):
        start, end = found.span()
        # A bracket with no partner in the sum belongs to the sentence.
        while line[start] == "(" and line.count("(", start, end) > line.count(")", start, end):
            start += 1
        while line[end - 1] == ")" and line.count(")", start, end) > line.count("(", start, end):
            end -= 1
        text = line[start:end]
        if _HAS_SIGN.search(text) and ("=" in text or not _IS_WORDS.fullmatch(text)):
            yield start, end


def sums_in(line: str, formulas: Iterable[Span] = ()) -> list[Span]:
    """The sums in a line of Hebrew. Each of `formulas` counts as a number."""
    if not _HEBREW.search(line) or _ARABIC.search(line):
        return []
    return list(_sums(as_numbers(line, formulas)))


def _with_sums_whole(line: str) -> str:
    """Hebrew schools write 7 − 3 from the left, and Unicode alone would show it as 3 − 7."""
    return line if _ARABIC.search(line) else as_numbers(line, _sums(line))


def reads_leftward(paragraph: str) -> bool:
    """Whether the text runs from right to left, judged by its first letter outside sums and formulas."""
    if paragraph.isascii() or not RIGHT_TO_LEFT.search(paragraph):
        return False
    from bidi import get_base_level

    return bool(get_base_level(_with_sums_whole(STORED_FORMULA.sub("0", paragraph))))


def _levels(line: str, leftward: bool) -> list[int]:
    from bidi.bidi import get_display_inner

    # Shaping needs the levels, which the library gives only in its report: one for each byte of UTF-8.
    report = get_display_inner(line, "R" if leftward else "L", True)
    by_byte = re.findall(r"\d+", report.rpartition(" levels: [")[2].partition("]")[0])
    levels = [int(by_byte[end - 1]) for end in accumulate(len(letter.encode()) for letter in line)]
    # The report comes before rule L1: what is blank at the end of a line runs as the paragraph does.
    kept = len(line.rstrip(" \u2066\u2067\u2068\u2069"))
    return levels[:kept] + [int(leftward)] * (len(line) - kept)


def visual_stretches(line: str, leftward: bool, whole: Iterable[Span] = ()) -> list[tuple[str, bool]]:
    """From left to right, each stretch of one direction as it was typed, and whether it runs leftward.

    Each span of `whole` stays in one piece, as a number does.
    """
    if not leftward and not RIGHT_TO_LEFT.search(line):
        return [(line, False)]
    levels = _levels(_with_sums_whole(as_numbers(line, whole)), leftward)
    stretches = [
        (level, "".join(letter for _, letter in letters))
        for level, letters in groupby(zip(levels, line, strict=True), lambda pair: pair[0])
    ]
    for depth in range(max((level for level, _ in stretches), default=0), 0, -1):
        groups = [(deep, list(group)) for deep, group in groupby(stretches, lambda each: each[0] >= depth)]  # noqa: B023
        stretches = [each for deep, group in groups for each in (group[::-1] if deep else group)]
    return [(text, level % 2 == 1) for level, text in stretches]
