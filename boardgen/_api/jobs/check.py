"""The job that validates a board and gives its figures."""

from boardgen._api.analysis import Analysis, analysis
from boardgen._api.job import InvalidBoard, Job, prepare
from boardgen._api.requests import CheckRequest
from boardgen._api.result import Result, result
from boardgen._api.running import public_job
from boardgen._board.board_writer import board_id
from boardgen._common.files import File
from boardgen._common.progress import Progress, silent
from boardgen._rules.figures import GameFigures, figures


def _report(request: CheckRequest, job: Job, found: GameFigures, progress: Progress) -> Result:
    from boardgen._api.look_options import look_for
    from boardgen._export.pdf_writer import write_pdf
    from boardgen._paper.report.report import report_pages

    look = look_for(request, job)
    pages = report_pages(job.board, job.game(), found, look, request.dice_seed, progress)
    data = write_pdf(pages, look.title, job.words("language.code"))
    return result(job, [File(f"report-{board_id(job.board)}.pdf", data)])


@public_job
def check(request: CheckRequest, progress: Progress = silent) -> Analysis:
    """Validate a board and give its figures.

    A board that breaks the rules comes back with `playable` false; a file that cannot be read raises.
    """
    try:
        job = prepare(request)
    except InvalidBoard as error:
        return Analysis(False, problems=error.problems, summary=error.lines)
    found = figures(job.game(), dice_seed=request.dice_seed, progress=progress)
    return analysis(job, found, report=_report(request, job, found, progress) if request.report else None)
