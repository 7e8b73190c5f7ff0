"""What the jobs that measure a board hand back."""

from dataclasses import dataclass, field
from typing import Any, Literal

from boardgen._api.job import Job
from boardgen._api.message_json import messages_json
from boardgen._api.public_types import Board, Figures, board_views, figures_view
from boardgen._api.result import Result
from boardgen._api.summaries import summary
from boardgen._common.messages import Message
from boardgen._rules.figures import GameFigures

_FIGURES = (
    *("solo_turns", "fewest_rolls", "rounds_mean", "rounds_median", "rounds_p95", "turns_mean"),
    *("minutes_mean", "minutes_median", "minutes_p95", "win_chance", "tasks_per_player"),
)
_SIMULATED = ("games", "rounds_se", "minutes_se", "round_cap", "unfinished_share")
_TIMED = ("stars_per_player", "bell_games")


@dataclass(frozen=True)
class Analysis:
    """`measured` holds the figures, and `figures` the same by name. A board that is not playable has none.

    Every text is a `Message`.
    """

    playable: bool
    method: Literal["exact", "simulated"] = "exact"
    figures: dict[str, Any] = field(default_factory=dict)
    problems: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    #: The same in plain sentences.
    summary: tuple[str, ...] = ()
    trace: tuple[str, ...] = ()
    report: Result | None = None
    measured: Figures | None = None
    board: Board | None = None

    def as_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            "playable": self.playable,
            "problems": list(self.problems),
            "warnings": list(self.warnings),
            "messages": [
                *messages_json("problem", self.problems),
                *messages_json("warning", self.warnings),
                *messages_json("note", self.summary),
                *messages_json("trace", self.trace),
            ],
            "method": self.method,
            **dict.fromkeys(_FIGURES),
            **self.figures,
            **({"trace": list(self.trace)} if self.trace else {}),
        }


def analysis(job: Job, found: GameFigures, lines: list[Message] | None = None, **more: Any) -> Analysis:
    names = _FIGURES + (_SIMULATED if found.games else ()) + (_TIMED if job.board.rules.play_for else ())
    named = {name: getattr(found, name) for name in names}
    named["win_chance"] = list(found.win_chance)
    told = (*job.notes, *(lines or summary(job.board, job.game(), found)))
    return Analysis(
        True,
        found.method,
        named,
        (),
        (*job.warnings, *found.warnings),
        told,
        measured=figures_view(found),
        board=board_views(job)[0],
        **more,
    )
