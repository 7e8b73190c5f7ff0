"""The job that plays games by dice."""

from boardgen._api.analysis import Analysis, analysis
from boardgen._api.job import prepare
from boardgen._api.requests import SimulateRequest
from boardgen._api.running import public_job
from boardgen._api.summaries import board_line
from boardgen._common.progress import Progress, silent

USUAL_GAMES = 100_000


@public_job
def simulate(request: SimulateRequest, progress: Progress = silent) -> Analysis:
    """Play games by dice and give their figures.

    The same `dice_seed` gives the same games. With `trace`, one game is told move by move.
    """
    from boardgen._rules.simulator import simulate as simulator
    from boardgen._rules.simulator.trace import trace

    job = prepare(request)
    only_trace = request.trace and request.games is None
    games = request.games or (1000 if only_trace else USUAL_GAMES)
    found = simulator.simulate(
        job.game(), games, request.dice_seed, progress=progress, workers=request.workers
    )
    told = tuple(trace(job.game(), request.dice_seed)) if request.trace else ()
    return analysis(job, found, [board_line(job.board)] if only_trace else None, trace=told)
