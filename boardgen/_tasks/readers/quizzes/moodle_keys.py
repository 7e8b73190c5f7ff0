"""What Moodle's formats have in common: shares of the marks, true or false, and the order of choices."""

from collections.abc import Sequence

from boardgen._tasks.task import Task

#: The signs need no language, and the file states none.
TRUE_OR_FALSE = ["✓", "✗"]
_FEWEST_FOR_A_PATTERN = 3


def right_choices(shares: Sequence[float]) -> list[int]:
    """Beside a choice with full marks, one with part of them is a near miss."""
    best = max(shares)
    return [at for at, share in enumerate(shares) if share >= 100 or (best < 100 and share > 0)]


def is_key_given_away(tasks: Sequence[Task]) -> bool:
    """Whether the right choice is always in one place, as authors leave it for Moodle to shuffle."""
    keys = [
        task.right_choices[0] for task in tasks if task.right_choices and [*task.choices] != TRUE_OR_FALSE
    ]
    return len(keys) >= _FEWEST_FOR_A_PATTERN and len(set(keys)) == 1
