"""The parts of a timetable's step in a few words. Its map shows the rest."""

from collections import defaultdict

from boardgen._common.wording import Wording
from boardgen._ground.plan.drafting import ranges
from boardgen._ground.timetable.steps import Step
from boardgen._markings.snakes.painting.board_painting import BoardPainting

#: With more numbers or ranges than this, parts are counted and not listed.
_MOST_LISTED = 4


def _told(kind: str, squares: set[int], words: Wording) -> str:
    listed = ranges(squares)
    if listed.count(",") >= _MOST_LISTED and kind in words.raw("parts.counted"):
        return words.counted(f"parts.counted.{kind}", len(squares))
    return words(f"parts.{kind}", squares=listed)


def part_names(painting: BoardPainting, step: Step, words: Wording) -> str:
    """A snake goes by its head's square, and a ladder by its foot's."""
    stages = {each.owner: each.stage for each in painting.patches if step.colour == each.colour}
    found: dict[str, set[int]] = defaultdict(set)
    for part in step.parts:
        kind, *rest = part.split("-")
        if part == "fill-start":
            kind = "pad"
        elif kind in ("snake", "ladder") and stages.get(part) == "marks":
            kind = f"{kind}_marks"
        found[kind].update(int(each) for each in rest[:1] if each.isdecimal())
    return "; ".join(_told(kind, found[kind], words) for kind in words.raw("parts") if kind in found)
