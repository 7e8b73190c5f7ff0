"""Which way text runs, by the Unicode bidirectional algorithm."""

import re
from collections.abc import Iterable
from itertools import accumulate, groupby

#: The blocks of right-to-left scripts, and the marks that turn text round.
RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ARABIC = re.compile("[\u0600-\u08ff]")
_TERM = r"\(*+(?:[0-9]++(?:[.,][0-9]++)?|□)\)*+"
_SUM = re.compile(rf"{_TERM}(?: ?[-+−×·*:÷/=<>] ?{_TERM})+")


def _with_sums_whole(line: str) -> str:
    """Hebrew schools write 7 − 3 from the left, and Unicode alone would show it as 3 − 7."""
    return line if _ARABIC.search(line) else _SUM.sub(lambda found: "0" * len(found[0]), line)


def reads_leftward(paragraph: str) -> bool:
    """Whether the text runs from right to left, judged by its first letter."""
    if not RIGHT_TO_LEFT.search(paragraph):
        return False
    from bidi import get_base_level

    return bool(get_base_level(paragraph))


def _levels(line: str, leftward: bool) -> list[int]:
    from bidi.bidi import get_display_inner

    # Shaping needs the levels, which the library gives only in its report: one for each byte of UTF-8.
    report = get_display_inner(line, "R" if leftward else "L", True)
    by_byte = re.findall(r"\d+", report.rpartition(" levels: [")[2].partition("]")[0])
    levels = [int(by_byte[end - 1]) for end in accumulate(len(letter.encode()) for letter in line)]
    # The report comes before rule L1: what is blank at the end of a line runs as the paragraph does.
    kept = len(line.rstrip(" \u2066\u2067\u2068\u2069"))
    return levels[:kept] + [int(leftward)] * (len(line) - kept)


def visual_stretches(
    line: str, leftward: bool, whole: Iterable[tuple[int, int]] = ()
) -> list[tuple[str, bool]]:
    """From left to right, each stretch of one direction as it was typed, and whether it runs leftward.

    Each span of `whole` stays in one piece, as a number does.
    """
    if not leftward and not RIGHT_TO_LEFT.search(line):
        return [(line, False)]
    masked = line
    for start, end in whole:
        masked = masked[:start] + "0" * (end - start) + masked[end:]
    levels = _levels(_with_sums_whole(masked), leftward)
    stretches = [
        (level, "".join(letter for _, letter in letters))
        for level, letters in groupby(zip(levels, line, strict=True), lambda pair: pair[0])
    ]
    for depth in range(max((level for level, _ in stretches), default=0), 0, -1):
        groups = [(deep, list(group)) for deep, group in groupby(stretches, lambda each: each[0] >= depth)]  # noqa: B023
        stretches = [each for deep, group in groups for each in (group[::-1] if deep else group)]
    return [(text, level % 2 == 1) for level, text in stretches]
