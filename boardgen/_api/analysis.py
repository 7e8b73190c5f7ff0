"""What the jobs that measure a board hand back."""

from dataclasses import dataclass, field
from typing import Any, Literal

from boardgen._api.job import Job
from boardgen._api.result import Result
from boardgen._api.summaries import summary
from boardgen._game.figures import Figures

_FIGURES = (
    *("solo_turns", "fewest_rolls", "rounds_mean", "rounds_median", "rounds_p95", "turns_mean"),
    *("minutes_mean", "minutes_median", "minutes_p95", "win_chance", "tasks_per_player"),
)
_SIMULATED = ("games", "rounds_se", "minutes_se", "round_cap", "unfinished_share")


@dataclass(frozen=True)
class Analysis:
    """`figures` holds the figures by name, and is empty for a board that is not playable."""

    playable: bool
    method: Literal["exact", "simulated"] = "exact"
    figures: dict[str, Any] = field(default_factory=dict)
    problems: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    #: The same in plain sentences.
    summary: tuple[str, ...] = ()
    trace: tuple[str, ...] = ()
    report: Result | None = None

    def as_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            "playable": self.playable,
            "problems": list(self.problems),
            "warnings": list(self.warnings),
            "method": self.method,
            **dict.fromkeys(_FIGURES),
            **self.figures,
            **({"trace": list(self.trace)} if self.trace else {}),
        }


def analysis(job: Job, found: Figures, lines: list[str] | None = None, **more: Any) -> Analysis:
    named = {name: getattr(found, name) for name in _FIGURES + (_SIMULATED if found.games else ())}
    named["win_chance"] = list(found.win_chance)
    told = (*job.notes, *(lines or summary(job.board, job.game(), found)))
    return Analysis(True, found.method, named, (), (*job.warnings, *found.warnings), told, **more)
