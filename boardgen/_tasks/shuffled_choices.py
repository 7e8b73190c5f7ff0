"""Choices in a new order, for files whose typed order may give the answer away."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from boardgen._tasks.readers.headers import Vocabulary, fold
from boardgen._tasks.task import AND_ALSO, Task

_LABEL = r"(?:[a-hа-е1-8]|i{1,3}|iv)\)?"
#: `A and B`, `both 1 and 3`, `only C`.
_NAMES_OTHERS = re.compile(
    rf"(?i)(?<![^\s(]){_LABEL}(?: ?& ?|,? (?:and|n?or|i|oraz|lub|ani|ja|tai|eikä|und|oder|y|o|och|eller|і|та|або) )"
    rf"\(?{_LABEL}(?![^\s,.])|\b(?-i:[A-H], ?[A-H])\b"
    r"|\b(?:only|option|answer|choice|as|tylko|odpowiedź|vain|nur|solo|endast|лише) (?-i:[A-H])\b|^[a-h] only$"
)
#: `All of the above` and `neither`, however they are worded.
_SUMS_UP = re.compile(
    r"(?i)\b(?:the above|of these|of them|answers|powyższ|wymienion|odpowiedzi|edell|yllä|näistä|genannten|anteriores"
    r"|ovanstående|перелічен)|^(?:both|neither|all|none|oba|obie|żadne|molemmat|ei kumpikaan)(?: are \w+)?\.?$"
)
_MOST_TRIES = 30


def sums_up(choice: str, words: Vocabulary) -> bool:
    return fold(choice) in words.cues["last"] or bool(_SUMS_UP.search(choice))


def _movable(task: Task, words: Vocabulary) -> list[list[int]]:
    """The runs of choices that may change places. One that sums up those above it stays below them."""
    truths = words.cues["true"] | words.cues["false"]
    if (
        not task.right_choices
        or all(fold(choice) in truths or choice in ("✓", "✗") for choice in task.choices)
        or any(map(_NAMES_OTHERS.search, task.choices))
    ):
        return []
    runs = groupby(range(len(task.choices)), lambda at: sums_up(task.choices[at], words))
    return [places for is_fixed, run in runs if not is_fixed and len(places := list(run)) > 1]


def _shuffled(task: Task, runs: list[list[int]], dice: random.Random) -> Task:
    order, right = list(range(len(task.choices))), task.right_choices
    for run in runs:
        order[run[0] : run[-1] + 1] = dice.sample(run, len(run))
    answer = AND_ALSO.join(task.choices[at] for at in order if at in right)
    return replace(task, choices=tuple(task.choices[at] for at in order), answer=answer)


def with_shuffled_choices(tasks: Sequence[Task], seed: int, words: Vocabulary) -> tuple[Task, ...]:
    dice = random.Random(f"choices {seed}")
    movable = {at: runs for at, task in enumerate(tasks) if (runs := _movable(task, words))}
    shuffled: dict[int, Task] = {}
    # By chance alone, a short quiz would often have one letter for its whole key.
    for _ in range(_MOST_TRIES):
        shuffled = {at: _shuffled(tasks[at], runs, dice) for at, runs in movable.items()}
        places = {task.right_choices[0] for task in shuffled.values()}
        if len(places) != 1 or (len(shuffled) < 3 and places != {0}):
            break
    return tuple(shuffled.get(at, task) for at, task in enumerate(tasks))
