"""The job that designs a board and gives its file."""

from boardgen._api.job import prepare
from boardgen._api.requests import NewRequest
from boardgen._api.result import Result, result
from boardgen._api.running import public_job
from boardgen._api.summaries import measure
from boardgen._common.progress import Progress, silent


@public_job
def new(request: NewRequest, progress: Progress = silent) -> Result:
    """Design a board, or read one, and give its board file.

    Raises `BoardgenError` when no such board can be made.
    """
    job = prepare(request)
    measure(job)
    return result(job, [])
