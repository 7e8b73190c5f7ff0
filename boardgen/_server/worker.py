"""One job in a process of its own: the request comes on standard input, and events go out as JSON lines."""

import base64
import io
import json
import sys
import zipfile
from typing import Any

import boardgen
from boardgen._common.errors import BoardgenError
from boardgen._http.replies import Replies
from boardgen._http.request_bodies import parse, read_json

JOBS = ("new", "pdf", "svg", "yard", "mat", "html", "check", "simulate")
_STEP = 0.02
_FOR_PAGE = "page-"


def _tell(event: dict[str, Any]) -> None:
    print(json.dumps(event), flush=True)


def _download(result: "boardgen.Result", job: str, is_for_page: bool) -> dict[str, Any]:
    """The one file, or a zip of them all. A board file is no reason for a zip."""
    name, data = result.files[0].name, result.files[0].data
    # The page's form gives every group's board again, but a program has only this reply.
    if len(result.files) > 1 + (len(result.boards) if is_for_page else 1):
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
            for file in result.files:
                entry = zipfile.ZipInfo(file.name)
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, file.data, zipfile.ZIP_DEFLATED)
        name, data = result.board.name.replace("board", job).replace(".json", ".zip"), stream.getvalue()
    return {"name": name, "data": base64.b64encode(data).decode(), "warnings": result.warnings}


def main(job: str, replies: Replies) -> None:
    told = 0.0

    def progress(step: str, done: float) -> None:
        nonlocal told
        if abs(done - told) >= _STEP:
            told = done
            _tell(replies.step(step, done))

    is_for_page, body = job.startswith(_FOR_PAGE), sys.stdin.buffer.read()
    try:
        if is_for_page:
            from boardgen._designer.downloads import make
            from boardgen._designer.form import read_form

            form = read_form(read_json(body))
            outcome, job = make(job.removeprefix(_FOR_PAGE), form, progress), form.view
        else:
            outcome = getattr(boardgen, job)(
                parse(getattr(boardgen, f"{job.title()}Request"), body), progress
            )
    except BoardgenError as error:
        return _tell(replies.refusal(error))
    made = outcome if isinstance(outcome, boardgen.Result) else outcome.report
    if made:
        return _tell({"file": replies.with_messages(_download(made, job, is_for_page))})
    assert isinstance(outcome, boardgen.Analysis)
    _tell({"analysis": replies.analysis(outcome.as_json())})


if __name__ == "__main__":
    main(sys.argv[1], Replies(sys.argv[2] or None))
