"""The parts of a timetable's step, named by their squares."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from boardgen._common.wording import Wording
from boardgen._ground.timetable.steps import Step
from boardgen._markings.snakes.painting.board_painting import BoardPainting


def ranges(numbers: Iterable[int]) -> str:
    runs = (
        [each for _, each in run]
        for _, run in groupby(enumerate(sorted(set(numbers))), lambda at: at[1] - at[0])
    )
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def _squares_in(painting: BoardPainting, strip: int) -> list[int]:
    box, track = painting.strips[strip - 1], painting.board.track
    return [each for each in track.numbers if box.bottom < painting.cell(each).centre[1] < box.top]


def part_names(painting: BoardPainting, step: Step, words: Wording) -> str:
    """Its parts in a crew's words. A snake goes by its head's square, and a ladder by its foot's."""
    if step.work == "trace" and not step.parts[0].startswith("number"):
        return words("parts.traced")
    own = {each.owner: each for each in painting.patches if step.colour in (None, each.colour)}
    found: dict[str, list[int]] = defaultdict(list)
    for part in step.parts:
        kind, *numbers = part.split("-")
        if part == "fill-start":
            kind, numbers = "pad", []
        elif step.colour and own[part].stage == "marks":
            kind = f"{kind}_marks"
        if kind in ("lines", "walls"):
            is_all = all(each in step.parts for each in own if each.startswith(kind))
            found[f"all_{kind}" if is_all else kind] += (
                [] if is_all else _squares_in(painting, int(numbers[0]))
            )
        else:
            found[kind] += map(int, numbers[:1])
    told = (
        words(
            f"parts.{'edge' if kind in ('lines', 'walls') and not found[kind] else kind}",
            squares=ranges(found[kind]),
        )
        for kind in sorted(found, key=list(words.raw("parts")).index)
    )
    return "; ".join(told)
