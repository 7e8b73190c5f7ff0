"""Searches for values that the page may offer: the range of the time slider, and a new seed that works."""

import math
import secrets

from boardgen._common.errors import BoardgenError
from boardgen._designer.form import Form
from boardgen._designer.form_to_request import designed, to_request
from boardgen._rules.figures import figures

_SEEDS_TRIED, _ENDS_TRIED = 6, 4
#: Nobody asks a slider for more.
_LONGEST_MINUTES = 60
_TOO_SHORT = 0.001


def _works(form: Form) -> bool:
    try:
        return bool((request := to_request(form).request) and designed(request))
    except BoardgenError:
        return False


def another_seed(form: Form) -> int:
    """A random seed with which the form can be designed. If none is found, any, so that the page shows the error."""
    seeds = [secrets.randbelow(1_000_000) for _ in range(_SEEDS_TRIED)]
    return next((seed for seed in seeds if _works(form.with_shared(seed=seed))), seeds[0])


def _ends(form: Form) -> list[float]:
    """A time that no board can have is refused with the two ends of the range, and both have been tried."""
    try:
        if request := to_request(form.with_shared(minutes=_TOO_SHORT, within=None)).request:
            designed(request)
    except BoardgenError as error:
        return [float(str(advice["minutes"])) for advice in error.message.advice if advice.get("minutes")]
    return []


def time_range(form: Form) -> tuple[int, int] | None:
    """The least and the most whole minutes that can be designed."""
    form = form.with_shared(minutes=None, difficulty=None)
    if not (ends := _ends(form)):
        return None
    # Where the tasks choose the board's size, those were the ends of the smallest board.
    is_sized_by_tasks = (form.deck or form.rows) and "squares" not in form.typed
    if is_sized_by_tasks and _works(form.with_shared(minutes=_LONGEST_MINUTES, within=None)):
        ends.append(_LONGEST_MINUTES)
    low, high = (
        math.ceil(min(ends)),
        min(math.floor(max(ends)), max(_LONGEST_MINUTES, math.ceil(min(ends) * 2))),
    )
    if (request := to_request(form).request) and request.within:
        try:
            found = figures(designed(request).board.game())
        except BoardgenError:
            return None
        likely = min(high, math.floor(request.within * found.minutes_mean / found.minutes_p95))
        tried = range(likely, max(low - 1, likely - _ENDS_TRIED), -1)
        high = next((minutes for minutes in tried if _works(form.with_shared(minutes=minutes))), 0)
    return (low, high) if low <= high else None
