"""What a worker does for a download: a job of the API, a button of the page, or a starter file."""

import base64
import io
import zipfile

import boardgen
from boardgen._common.progress import Progress
from boardgen._designer.downloads import make
from boardgen._designer.form import read_form
from boardgen._http.request_bodies import parse, read_json
from boardgen._http.work import Answer, Work, as_json, file_answer


def _download(result: "boardgen.Result", job: str, is_for_page: bool) -> tuple[str, bytes]:
    """The one file, or a zip of them all. A board file is no reason for a zip."""
    # The page's form gives every group's board again, but a program has only this reply.
    if len(result.files) <= 1 + (len(result.boards) if is_for_page else 1):
        return result.files[0].name, result.files[0].data
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in result.files:
            entry = zipfile.ZipInfo(file.name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, file.data, zipfile.ZIP_DEFLATED)
    return result.board.name.replace("board", job).replace(".json", ".zip"), stream.getvalue()


def _answer(
    work: Work, outcome: "boardgen.Result | boardgen.Analysis", job: str, is_for_page: bool
) -> Answer:
    if made := outcome if isinstance(outcome, boardgen.Result) else outcome.report:
        name, data = _download(made, job, is_for_page)
        if not work.is_streamed:
            return file_answer(name, data)
        file = {"name": name, "data": base64.b64encode(data).decode(), "warnings": made.warnings}
        return Answer(as_json({"file": work.replies.with_messages(file)}))
    assert isinstance(outcome, boardgen.Analysis)
    analysis = work.replies.analysis(outcome.as_json())
    return Answer(as_json({"analysis": analysis} if work.is_streamed else analysis))


def _job(work: Work, progress: Progress) -> Answer:
    job = str(work.arguments[0])
    request = parse(getattr(boardgen, f"{job.title()}Request"), work.body)
    return _answer(work, getattr(boardgen, job)(request, progress), job, is_for_page=False)


def _button(work: Work, progress: Progress) -> Answer:
    form = read_form(read_json(work.body))
    return _answer(work, make(str(work.arguments[0]), form, progress), form.view, is_for_page=True)


def _template(work: Work, progress: Progress) -> Answer:
    file = boardgen.template(*map(str, work.arguments))
    return file_answer(file.name, file.data)


JOB_WORK = {"job": _job, "make": _button, "template": _template}
