"""The job that draws one picture at true size."""

from boardgen._api.job import prepare
from boardgen._api.look_options import look_for, require_printable, square_side
from boardgen._api.requests import SvgRequest
from boardgen._api.result import Result, result
from boardgen._api.running import public_job
from boardgen._api.summaries import measure
from boardgen._board.board_writer import board_id
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.progress import Progress, silent
from boardgen._drawing.transform import page_of
from boardgen._export.svg_writer import write_svg
from boardgen._paper.board_picture import picture_page, signed_board

_USUAL_SIDE, _LEAST_SIDE, _LONGEST = 40.0, 5.0, 100_000.0
_LEAST_WIDTH = 50.0


def _other_game(request: SvgRequest) -> Result:
    from boardgen._api.jobs.lone_game import lone_game

    job, game, look, _, printed = lone_game(request, _LEAST_WIDTH, _LONGEST)
    page = page_of(printed.on_ground(printed.extent), printed.extent)
    job.notes.append(Message("markings.picture", game=game.texts.name, width=page.width, height=page.height))
    return result(job, [File(f"{game.name}-{board_id(job.board)}.svg", write_svg(page, look.title))])


@public_job
def svg(request: SvgRequest, progress: Progress = silent) -> Result:
    """Draw the board, or another game, as one SVG picture at true size.

    The result's files are the picture and the board file.
    """
    if not request.is_board:
        return _other_game(request)
    job = prepare(request)
    board, look = job.board, look_for(request, job)
    require_printable(board, look)
    side = square_side(request, board.track, _LEAST_SIDE, _LONGEST) or _USUAL_SIDE
    measure(job)
    art = signed_board(board, look, side)
    page = picture_page(art)
    job.notes.append(Message("summary.picture", side=side, width=page.width, height=page.height))
    if art.on_cards or board.pile:
        job.notes.append(Message("summary.on_cards"))
    return result(job, [File(f"board-{board_id(board)}.svg", write_svg(page, look.title))])
