"""Which level each group gets, and which of a list's tasks belong to it."""

import re
import unicodedata
from collections.abc import Sequence

from boardgen._api.group_lists import MOST_GROUPS, listed
from boardgen._api.options import BoardOptions
from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Listed, Message
from boardgen._tasks.task import Task

_DECK_LEVELS = ("1", "2", "3")


def asked_levels(options: BoardOptions) -> tuple[str, ...]:
    return listed(getattr(options, "group_levels", None))


def _name(level: str) -> str:
    """One spelling for a level, however a spreadsheet wrote it."""
    return re.sub(r"(?<=[0-9])[.,]0+$", "", unicodedata.normalize("NFKC", level).casefold())


def levels_of(tasks: Sequence[Task]) -> list[str]:
    levels = list(dict.fromkeys(_name(task.level) for task in tasks if task.level))
    return sorted(levels, key=int) if all(level.isdecimal() for level in levels) else levels


def _level(asked: str, levels: Sequence[str]) -> str:
    """By its name; by the number in its name; or by its place, where the names hold no numbers."""
    if _name(asked) in levels:
        return _name(asked)
    numbers = [" ".join(re.findall("[0-9]+", level)) for level in levels]
    numbers = numbers if any(numbers) else [str(place + 1) for place in range(len(levels))]
    if numbers.count(asked) == 1:
        return levels[numbers.index(asked)]
    unknown = Message("lessons.unknown_level", given=shorten(asked), levels=Listed(levels[:12]))
    raise bad_option("group_levels", unknown)


def deck_levels(options: BoardOptions, groups: int) -> list[int | None]:
    return [int(_level(asked, _DECK_LEVELS)) for asked in asked_levels(options)] or [None] * groups


def sheet_levels(tasks: Sequence[Task], groups: int, asked: Sequence[str]) -> list[str | None]:
    """Unless they are asked for, groups take the levels in turn. None stands for all the tasks."""
    levels = levels_of(tasks)
    if asked and not levels:
        raise bad_option("group_levels", Message("lessons.no_levels").advising(group_levels=None))
    if asked:
        return [_level(each, levels) for each in asked]
    if groups == 1 or not levels:
        return [None] * groups
    count, named = len(levels), Listed(levels[:12])
    if count > MOST_GROUPS:
        raise bad_option(
            "groups", Message("design.too_many_levels", count=count, levels=named, most=MOST_GROUPS)
        )
    if count > groups:
        raise bad_option("groups", Message("design.levels", count=count, levels=named).advising(groups=count))
    return [levels[group % count] for group in range(groups)]


def by_level(tasks: Sequence[Task], groups: int, asked: Sequence[str]) -> list[tuple[Task, ...]]:
    """A task with no level goes to every group."""
    return [
        tuple(task for task in tasks if not (level and task.level) or _name(task.level) == level)
        for level in sheet_levels(tasks, groups, asked)
    ]


def level_notes(options: BoardOptions, tasks: Sequence[Task], groups: int) -> list[Message]:
    if not (levels := levels_of(tasks)):
        return []
    if any(given := sheet_levels(tasks, groups, asked_levels(options))):
        names = listed(getattr(options, "group_names", None)) or range(1, groups + 1)
        taken = (f"{name}: {level}" for name, level in zip(names, given, strict=True))
        unused = [level for level in levels if level not in given]
        left_out = Message("lessons.unused_levels", levels=Listed(unused[:12])).about("group_levels")
        return [
            Message("design.levels_by_group", levels=Listed(taken, None)),
            *([left_out] if unused else []),
        ]
    if "groups" in type(options).model_fields and 1 < len(levels) <= MOST_GROUPS:
        mixed = Message("design.mixed_levels", count=len(levels), levels=Listed(levels))
        return [mixed.about("groups").advising(groups=len(levels))]
    return []
