"""Times of day, lengths of time and the days that a job takes, in words."""

from boardgen._common.wording import Wording
from boardgen._ground.project import Project

#: In minutes after midnight: where a step's times count from.
_MORNING = 8 * 60


def clock(minute: int) -> str:
    return f"{(_MORNING + minute) // 60 % 24:02}:{minute % 60:02}"


def span(start: int, end: int) -> str:
    return f"{clock(start)}–{clock(end)}"


def hours_and_minutes(minutes: int) -> str:
    return " ".join(
        f"{count} {unit}" for count, unit in zip(divmod(minutes, 60), ("h", "min"), strict=True) if count
    )


def days_needed(project: Project, words: Wording) -> str:
    """The span of dry weather, and the days of it on which the crew comes."""
    days = words.counted("plan.dry_days", project.days)
    return words("plan.days_value", days=days, on_site=words.counted("plan.site_days", project.site_days))
