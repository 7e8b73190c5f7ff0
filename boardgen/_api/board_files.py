"""The board files that a job hands back, with its settings in them."""

from dataclasses import replace

from boardgen._api.job import Job
from boardgen._api.public_types import Board, board_view
from boardgen._api.reuse import CARDS_FOR, GROUP_BOARDS, settings_of
from boardgen._board.board_writer import board_file, board_id
from boardgen._board.saved_settings import carried_over

#: These make something that may be wanted again, so even "all as usual" is worth saving.
_PRINTING_JOBS = ("pdf", "svg", "mat", "yard", "html")


def board_views(job: Job) -> tuple[Board, ...]:
    """What other jobs saved with the board stays in its file."""
    request, draft = job.options, job.draft
    own, attachments = settings_of(request)
    if len(job.boards) > 1:
        own[GROUP_BOARDS] = list(map(board_id, job.boards))
    if own.get("cards_only") and job.cards_for:
        own[CARDS_FOR] = job.cards_for
    settings = {}
    if draft:
        settings = dict(carried_over(draft.settings, draft.pace, job.board.pace))
        attachments = {**draft.file.attachments, **attachments}
    if (request.JOB and own) or (request.JOB in _PRINTING_JOBS and (settings or not draft)):
        settings[request.JOB] = own
    files = [board_file(board, settings) for board in job.boards]
    attachments |= {file.name: file.data for file in files if len(files) > 1}
    return tuple(
        board_view(board, replace(file, attachments=attachments))
        for board, file in zip(job.boards, files, strict=True)
    )
