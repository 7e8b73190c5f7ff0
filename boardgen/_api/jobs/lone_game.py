"""The game that a picture or a mat shows, if it is not the board."""

from typing import NamedTuple, cast

from boardgen._api.job import Job
from boardgen._api.jobs.wanted_games import games_of, language_warnings, listed_games
from boardgen._api.jobs.without_board import job_name, prepare_without_board, retitled
from boardgen._api.look_options import look_for
from boardgen._api.options import TypeOptions
from boardgen._api.requests import MatRequest, SvgRequest
from boardgen._common.errors import bad_option
from boardgen._common.messages import Message
from boardgen._common.units import parse_length
from boardgen._common.wording import load_wording
from boardgen._markings.game import Game
from boardgen._markings.printed import PrintedGame, printed_game
from boardgen._themes.look import Look


class LoneGame(NamedTuple):
    job: Job
    game: Game
    look: Look
    name: str
    printed: PrintedGame


def lone_game(request: SvgRequest | MatRequest, least: float, longest: float) -> LoneGame:
    """`least` limits its width, and `longest` both its sides."""
    (game,) = games_of(listed_games(request.markings, None)[0], load_wording(request.lang))
    assert game.marking
    if request.square:
        raise bad_option("square", Message("markings.size_of_board").advising(square=None))
    job = prepare_without_board(request, [game])
    look = retitled(look_for(cast(TypeOptions, job.options), job), request, [game])
    job.warnings += language_warnings([game], job.words)
    width = parse_length(request.width) if request.width else game.width or game.marking.widths.usual
    title = None if request.title is None else look.title
    printed = printed_game(game, min(max(width, least), longest), look, job_name(job), title)
    size = printed.columns.across * printed.columns.side
    most = size * longest // max(printed.extent.width, printed.extent.height) // 10 * 10
    if not least <= width <= most:
        wrong = Message(
            "markings.wrong_width",
            game=game.texts.name,
            least=least / 1000,
            most=most / 1000,
            width=width / 1000,
        )
        raise bad_option("width", wrong.advising(width=f"{min(max(width, least), most) / 1000:g}m"))
    job.warnings += printed.warnings
    return LoneGame(job, game, look, job_name(job), printed)
