"""The jobs that measure a board."""

from dataclasses import dataclass, field
from typing import Any, Literal

from boardgen._api.boards import InvalidBoard, Job, prepare
from boardgen._api.requests import CheckRequest, SimulateRequest
from boardgen._api.result import Result, result
from boardgen._api.telling import board_line, summary
from boardgen._base.files import File
from boardgen._base.progress import Progress, silent
from boardgen._board.writing import board_id
from boardgen._game.figures import Figures, figures

USUAL_GAMES = 100_000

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


def _report(request: CheckRequest, job: Job, found: Figures, progress: Progress) -> Result:
    from boardgen._api.looks import look_for
    from boardgen._export.pdf import write_pdf
    from boardgen._sheets.report import report_pages

    look = look_for(request, job)
    pages = report_pages(job.board, job.game(), found, look, request.dice_seed, progress)
    data = write_pdf(pages, look.title, job.words("language.code"))
    return result(job, [File(f"report-{board_id(job.board)}.pdf", data)])


def check(request: CheckRequest, progress: Progress = silent) -> Analysis:
    """A board that breaks the rules comes back with `playable` false; a file that cannot be read raises."""
    try:
        job = prepare(request)
    except InvalidBoard as error:
        return Analysis(False, problems=error.problems, summary=tuple(str(error).splitlines()))
    found = figures(job.game(), dice_seed=request.dice_seed, progress=progress)
    return analysis(job, found, report=_report(request, job, found, progress) if request.report else None)


def simulate(request: SimulateRequest, progress: Progress = silent) -> Analysis:
    from boardgen._game import simulate as simulator
    from boardgen._game.trace import trace

    job = prepare(request)
    only_trace = request.trace and request.games is None
    games = request.games or (1000 if only_trace else USUAL_GAMES)
    found = simulator.simulate(
        job.game(), games, request.dice_seed, progress=progress, workers=request.workers
    )
    told = tuple(trace(job.game(), request.dice_seed)) if request.trace else ()
    return analysis(job, found, [board_line(job.board)] if only_trace else None, trace=told)
