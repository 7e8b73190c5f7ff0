"""What decks are about, as a board's title says it."""

import re
from collections.abc import Sequence
from itertools import groupby

from boardgen._common.wording import Wording
from boardgen._tasks.decks.arithmetic import named_tables

#: More topics than this would not fit a title.
_MOST_NAMED = 3


def _tables(argument: str, wording: Wording) -> str:
    """Three or more in a row are a span."""
    named = []
    for _, run in groupby(enumerate(named_tables(argument)), lambda each: each[1] - each[0]):
        tables = [str(table) for _, table in run]
        named += [wording("decks.span", first=tables[0], last=tables[-1])] if len(tables) > 2 else tables
    return ", ".join(named)


def generated_topic(name: str, argument: str, wording: Wording) -> str:
    most = max(map(int, re.findall("[0-9]+", argument)), default=0)
    return wording(f"decks.{name}.topic", most=wording.number(most), tables=_tables(argument, wording))


def joined_topic(topics: Sequence[str], wording: Wording, task_wording: Wording) -> str:
    named = list(dict.fromkeys(filter(None, topics)))
    topic = " + ".join(named) if len(named) <= _MOST_NAMED else wording("decks.mixed")
    code = task_wording("language.code")
    if not topic or code == wording("language.code"):
        return topic
    if language := wording.raw("decks.languages").get(code):
        return f"{topic} {language}"
    return f"{topic} ({task_wording('language.name')})"
