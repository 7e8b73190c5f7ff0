"""What changes in a job whose games are not the board alone. It still has a board file, for its settings."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace

from boardgen._api.job import Job, holds_stand_in, prepare
from boardgen._api.options import BoardOptions, LookOptions, TypeOptions
from boardgen._board.board_writer import board_id
from boardgen._common.messages import Listed, Message, Option
from boardgen._drawing.text.fonts import printable
from boardgen._markings.game import Game
from boardgen._themes.look import Look

_FOR_ANY_GAME = ("board", "reuse", "lang", "title", "font", "mono")
_SQUARES = 36


def retitled(look: Look, options: TypeOptions, games: Sequence[Game]) -> Look:
    for game in games:
        printable(game.texts.name, look.fonts.bold, Option("markings"), "markings")
    if options.title is not None:
        return look
    return replace(look, title=look.words("playground.title") if games[1:] else games[0].texts.name)


def job_name(job: Job) -> str:
    """What every sheet carries, so that it can be matched with the board file."""
    return job.words("playground.id", id=board_id(job.board))


def prepare_without_board(request: BoardOptions, games: Sequence[Game], own: Iterable[str] = ()) -> Job:
    """`own` are the request's further options that only the board takes.

    The board is a small one that follows from the games, so that its file does not take another job's place.
    """
    of_board = {*BoardOptions.model_fields, *LookOptions.model_fields, *own} - {*_FOR_ANY_GAME}
    fields = type(request).model_fields
    unused = {
        name: fields[name].default
        for name, value in request
        if name in of_board and value != fields[name].default
    }
    seed = zlib.crc32(" ".join(each.name for each in games).encode())
    job = prepare(
        request.model_copy(update=unused | ({} if request.board else {"squares": _SQUARES, "seed": seed})),
        shows_board=False,
    )
    job.has_stand_in = not job.draft or holds_stand_in(job.draft)
    if unused:
        told = Message("markings.board_options", options=Listed(map(Option, unused)))
        job.warnings.append(told.about("markings"))
    return job
