"""The job that makes one file which plays the board in a browser."""

from typing import Any

from boardgen._api.job import Job, prepare
from boardgen._api.look_options import look_for, require_printable
from boardgen._api.requests import HtmlRequest
from boardgen._api.result import Result, result
from boardgen._api.running import public_job
from boardgen._api.summaries import measure
from boardgen._common.files import File
from boardgen._common.progress import Progress, silent
from boardgen._screen.game_data import game_data
from boardgen._screen.game_file import write_game
from boardgen._screen.scorm_package import write_package


def prepare_game(request: HtmlRequest) -> tuple[Job, dict[str, Any]]:
    job = prepare(request)
    look = look_for(request, job)
    require_printable(job.board, look)
    return job, game_data(job.board, look)


@public_job
def html(request: HtmlRequest, progress: Progress = silent) -> Result:
    """Make one file that plays the board in any browser, with no server or network.

    The result's files are the game, which with `scorm` is a zip for a learning platform, and the board file.
    """
    job, game = prepare_game(request)
    measure(job)
    if request.scorm:
        return result(job, [File(f"game-{game['id']}-scorm.zip", write_package(game))])
    return result(job, [File(f"game-{game['id']}.html", write_game(game))])
