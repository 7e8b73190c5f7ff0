"""The job that designs a board and gives its file."""

from boardgen._api.job import prepare
from boardgen._api.requests import NewRequest
from boardgen._api.result import Result, result
from boardgen._api.summaries import measure
from boardgen._base.progress import Progress, silent


def new(request: NewRequest, progress: Progress = silent) -> Result:
    job = prepare(request)
    measure(job)
    return result(job, [])
