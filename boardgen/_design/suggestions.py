"""Refusals whose advice works: each value is designed once before it is offered."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from boardgen._board.board import GameBoard
from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.messages import Message
from boardgen._design.brief import Brief
from boardgen._design.shortfalls import Shortfall, TimeMissed, TooFewBoards, TooManyJumps, TooManyTasks
from boardgen._rules.figures import figures

#: Makes the boards with some options changed, or raises a `Shortfall`.
Attempt = Callable[..., list[GameBoard]]

#: Tried in turn. A time that was only just reached may be missed once it is rounded, or by another group.
_MARGINS = (1.0, 1.04, 1.12, 1.25, 1.5)


def _tried(attempt: Attempt, **changes: Any) -> list[GameBoard] | None:
    try:
        return attempt(**changes)
    except (Shortfall, BoardgenError):
        return None


def _first_that_works(attempt: Attempt, option: str, values: Iterable[float], **more: Any) -> float | None:
    return next(
        (value for value in dict.fromkeys(values) if _tried(attempt, **{option: value}, **more)), None
    )


def _rounded(minutes: float, up: bool) -> float:
    step = 1 if minutes >= 10 else 10 if minutes >= 1 else 1000
    return (math.ceil if up else math.floor)(minutes * step) / step


def _inwards(end: float, usual: float) -> Iterator[float]:
    """Times from near one end of the range towards the usual time, which comes last."""
    for margin in _MARGINS:
        minutes = _rounded(end * margin, up=True) if end < usual else _rounded(end / margin, up=False)
        if min(end, usual) <= minutes <= max(end, usual):
            yield minutes
    yield float(f"{usual:.3g}")


def _setting(brief: Brief) -> Message:
    if brief.rules.teams:
        return Message("design.for_teams", squares=brief.track.squares, teams=brief.rules.teams)
    return Message("design.for_players", squares=brief.track.squares, players=brief.players)


def _hint(brief: Brief, longer: bool) -> Message:
    if longer:
        return Message("design.longer")
    return Message("design.shorter_with_tasks") if brief.tasks else Message("design.shorter")


def _minutes_refusal(attempt: Attempt, brief: Brief, minutes: float, missed: TimeMissed) -> BoardgenError:
    nearest = missed.nearest.minutes_mean
    longer, dropped = minutes > nearest, {"within": None} if brief.within else {}
    setting, hint = _setting(brief), _hint(brief, longer)
    ends: list[float] = []
    if plain := _tried(attempt, minutes=None, within=None):
        usual = figures(plain[0].game()).minutes_mean
        far = missed.extreme(minutes < usual)
        found = (
            _first_that_works(attempt, "minutes", _inwards(end, usual), **dropped) for end in (nearest, far)
        )
        ends = [end for end in dict.fromkeys(found) if end]
    if not ends:
        return BoardgenError(
            Message("design.minutes_none", minutes=minutes, setting=setting, hint=hint), "minutes"
        )
    if len(ends) == 2 and not min(ends) < minutes < max(ends):
        low, high = sorted(ends)
        refusal = Message(
            "design.minutes_range", minutes=minutes, setting=setting, low=low, high=high, hint=hint
        )
    else:
        ends = [min(ends, key=lambda end: abs(end - minutes))]
        refusal = Message(
            "design.minutes_nearest", minutes=minutes, setting=setting, nearest=ends[0], hint=hint
        )
    if dropped:
        refusal = Message("design.without_within", refusal=refusal)
    for end in ends:
        refusal = refusal.advising(minutes=end, **dropped)
    return BoardgenError(refusal, "minutes")


def _within_refusal(attempt: Attempt, brief: Brief, within: float, nearest: float) -> BoardgenError:
    limits = [_rounded(max(nearest, within) * margin, up=True) for margin in _MARGINS]
    if unlimited := _tried(attempt, within=None):
        slowest = max(figures(board.game()).minutes_p95 for board in unlimited)
        limits += [_rounded(max(slowest, within) * margin, up=True) for margin in _MARGINS[1:3]]
    setting, hint = _setting(brief), _hint(brief, longer=False)
    if least := _first_that_works(attempt, "within", sorted(limits)):
        refusal = Message("design.within_least", within=within, setting=setting, least=least, hint=hint)
        return BoardgenError(refusal.advising(within=least), "within")
    return BoardgenError(Message("design.within_none", within=within, setting=setting, hint=hint), "within")


def _time_refusal(attempt: Attempt, brief: Brief, missed: TimeMissed) -> BoardgenError:
    if brief.within and (not brief.minutes or _tried(attempt, within=None)):
        return _within_refusal(attempt, brief, brief.within, missed.nearest.minutes_p95)
    assert brief.minutes
    return _minutes_refusal(attempt, brief, brief.minutes, missed)


def _tasks_refusal(attempt: Attempt, brief: Brief, room: int) -> BoardgenError:
    """Tuning to a time moves the jumps, and with them the room, so fewer may have to be offered."""
    while room:
        try:
            attempt(task_squares=room)
        except TooManyTasks as fewer:
            room = min(room - 1, fewer.room)
            continue
        except (Shortfall, BoardgenError):
            pass
        break
    refusal = Message("design.task_room", room=room, count=brief.task_squares)
    return bad_option("task_squares", refusal.advising(task_squares=room))


def _groups_refusal(attempt: Attempt, made: int) -> BoardgenError:
    if _tried(attempt, groups=made):
        return bad_option("groups", Message("design.few_boards", made=made).advising(groups=made))
    return bad_option("groups", Message("design.no_groups"))


def _jumps_refusal(brief: Brief, crowded: TooManyJumps) -> BoardgenError:
    (snakes, ladders), (fewer_snakes, fewer_ladders) = crowded.asked, crowded.fitting
    refusal = Message(
        "design.crowded",
        snakes=snakes,
        ladders=ladders,
        squares=brief.track.squares,
        fewer_snakes=fewer_snakes,
        fewer_ladders=fewer_ladders,
    )
    field = "snakes" if (brief.snakes or 0) >= (brief.ladders or 0) else "ladders"
    return BoardgenError(refusal.advising(snakes=fewer_snakes, ladders=fewer_ladders), field)


def advised(attempt: Attempt, brief: Brief) -> list[GameBoard]:
    """The boards, or a refusal with a way out. `brief` is the first board's."""
    if brief.minutes and brief.within and brief.minutes >= brief.within:
        refusal = Message("design.within_below_mean", within=brief.within, minutes=brief.minutes)
        raise BoardgenError(refusal.advising(within=None), "within")
    try:
        return attempt()
    except TimeMissed as missed:
        raise _time_refusal(attempt, brief, missed) from None
    except TooManyTasks as crowded:
        raise _tasks_refusal(attempt, brief, crowded.room) from None
    except TooManyJumps as crowded:
        raise _jumps_refusal(brief, crowded) from None
    except TooFewBoards as few:
        raise _groups_refusal(attempt, few.made) from None
