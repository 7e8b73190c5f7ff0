"""Underlined and struck letters. A text marks each with a combining line, which is drawn as one true rule."""

from collections.abc import Callable
from itertools import groupby

import shapely

from boardgen._drawing.text.line_breaks import graphemes
from boardgen._drawing.text.runs import DrawnRun, Run

UNDERLINE, STRIKE = "\u0332", "\u0336"
#: The bottom and top of each rule, for a type size of 1.
_HEIGHTS = {UNDERLINE: (-0.19, -0.11), STRIKE: (0.27, 0.34)}
_UNMARKED = str.maketrans("", "", UNDERLINE + STRIKE)


def is_ruled(text: str) -> bool:
    return UNDERLINE in text or STRIKE in text


def ruled_runs(stretch: str, leftward: bool, plain: Callable[[str, bool], list[Run]]) -> list[Run]:
    """The runs in visual order, with their underlines and strikes. `plain` shapes text in the order typed."""
    order = -1 if leftward else 1
    spans = [
        (marks, "".join(letters).translate(_UNMARKED))
        for marks, letters in groupby(
            graphemes(stretch), lambda letter: [mark for mark in _HEIGHTS if mark in letter]
        )
    ]
    line: list[Run] = []
    for marks, text in spans[::order]:
        runs = plain(text, leftward)[::order]
        width = sum(run.width for run in runs)
        line += runs
        line += [
            DrawnRun(mark, shapely.box(-width, _HEIGHTS[mark][0], 0, _HEIGHTS[mark][1]), 0)
            for mark in marks
            if width
        ]
    return line
