"""Everything about a yard that is worked out before a page is drawn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, partial

from boardgen._api.job import Job, prepare
from boardgen._api.job_brief import asked_track
from boardgen._api.jobs.repainted_games import repainted
from boardgen._api.jobs.without_board import job_name, prepare_without_board, retitled
from boardgen._api.jobs.yard_options import (
    board_wishes,
    painted_photo,
    require_printable_files,
    size_option,
    yard_games,
)
from boardgen._api.jobs.yard_plots import is_board_alone, make_plots
from boardgen._api.jobs.yard_track import TrackChoice, changed, choose_track
from boardgen._api.look_options import look_for, require_printable
from boardgen._api.requests import YardRequest
from boardgen._api.summaries import measure
from boardgen._board.board import GameBoard
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Listed, Message, Option
from boardgen._common.progress import Progress, silent
from boardgen._common.wording import load_wording
from boardgen._ground.description import Description
from boardgen._ground.kit_files import alternative
from boardgen._ground.prices.crew_speeds import crew_speeds
from boardgen._ground.prices.prices import Prices, load_prices
from boardgen._ground.project import Project
from boardgen._ground.quote.proposal import Alternative
from boardgen._ground.quote.quote import Offer, offer, require_discount_within_price
from boardgen._ground.stencils.kit import Kit, make_kit
from boardgen._ground.stencils.same_kit import same_kit
from boardgen._ground.supplies.paint import load_paint
from boardgen._markings.game import Game
from boardgen._markings.playground import describe_yard
from boardgen._markings.snakes.colours.schemes import STYLES, StyleName
from boardgen._markings.snakes.marking import paint
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.site.track_choice import larger_round_obstacles, other_tracks
from boardgen._markings.snakes.stencils.board_parts import board_parts
from boardgen._themes.look import Look

_BOARD_OPTIONS = ("style", "method", "edition", "line_width", "around_obstacles")


@dataclass(frozen=True)
class Survey:
    job: Job
    look: Look
    games: list[Game]
    project: Project
    prices: Prices
    offer: Offer
    photo: bytes | None
    #: The mean length of a game.
    minutes: float

    @cached_property
    def about(self) -> Description:
        return describe_yard(
            self.project, self.look, job_name(self.job), self.minutes, self.job.game().turn_seconds
        )


def _works(request: YardRequest, board: GameBoard, look: Look, **changes: object) -> bool:
    """Whether the yard can be placed, painted and cut with these changes. None drops an option."""
    try:
        if (other := changed(request, **changes)) == request:
            return False
        games = yard_games(other, look.words)[0]
        choice = TrackChoice(other) if games[0].marking else choose_track(other)
        if not (other.board or games[0].marking) and (choice.track or asked_track(other)) != board.track:
            board = prepare(choice.request, track=choice.track).board
        make_plots(choice.request, games, board_wishes(choice.request), board, look, None)
    except BoardgenError:
        return False
    return True


def _warnings(request: YardRequest, project: Project) -> Iterator[Message]:
    if project.painters < request.crew:
        yield Message("timetable.crowded", painters=project.painters, crew=request.crew).about("crew")
    if request.own_kit and project.kit.part_list.is_one_off:
        yield Message("sketched.no_standard_kit", own=Option("own_kit")).about("own_kit")
    elif request.own_kit and not project.owns_kit:
        yield Message("timetable.no_kit_to_own", own=Option("own_kit")).about("own_kit")


def work_out(request: YardRequest, progress: Progress = silent) -> Survey:
    progress(Message("yard.designing"), 0)
    # Card and string are for volunteers, who may not use two-part paint.
    system = load_paint(request.paint or ("acrylic" if request.stencils == "none" else "polyurethane"))
    words = load_wording(request.lang)
    prices = load_prices(request.prices, words("language.code"))
    speeds, unused_speeds = crew_speeds(
        "volunteers" if request.stencils == "none" else "firm", prices.sheet.speeds, request.speeds
    )
    size_option(request, "sheet", "mm")  # A slip here is told before the slow work starts.
    request, only, of_repaint = repainted(request)
    games, of_games = yard_games(request, words)
    wanted = [games[at] for at in only] if only else games
    has_board = not games[0].marking
    asked, choice = request, choose_track(request) if has_board else TrackChoice(request)
    request = choice.request
    job = (
        prepare(request, track=choice.track)
        if has_board
        else prepare_without_board(request, games, _BOARD_OPTIONS)
    )
    job.notes += choice.notes
    job.warnings += choice.warnings
    look = look_for(request, job)
    if not is_board_alone(wanted):
        look = retitled(look, request, wanted)
    require_printable(job.board, look)
    works = partial(_works, asked, job.board, look)
    wishes = board_wishes(request, is_primed=bool(system.primer_coverage))
    # Advice starts from the options as they were asked, and a stored board keeps its track.
    first = wishes if request is asked else board_wishes(asked)
    usual = None if asked.board else asked_track(asked)
    other_ways = partial(other_tracks, first, usual, works) if usual else tuple
    progress(Message("yard.cutting"), 0.1)
    plots, warnings = make_plots(request, games, wishes, job.board, look, works, other_ways, only)
    job.warnings += [*of_repaint, *of_games, *warnings]
    if only:
        job.notes.append(Message("repainting.some_games", games=Listed(each.title for each in plots)))
    owns_kit = request.own_kit and request.stencils == "kit"
    project = Project.of(plots, system, speeds, request.crew, request.repaint, owns_kit)
    fit, may_turn_aside = project.fit, usual and is_board_alone(games)
    if (
        fit
        and usual
        and may_turn_aside
        and (larger := larger_round_obstacles(first, usual, fit.site, fit.side, works))
    ):
        job.notes.append(larger.about("around_obstacles"))
    require_printable_files(look, fit, system, prices)
    photo = painted_photo(request, project.painting, fit, job.warnings)
    minutes = measure(job)[0].minutes_mean if not wanted[0].marking else 0
    offered = offer(project, prices)
    job.warnings += [*_warnings(request, project), *unused_speeds, *prices.warnings, *offered.warnings]
    return Survey(job, look, wanted, project, prices, offered, photo, minutes)


def _in_style(
    survey: Survey, own: BoardPainting, style: StyleName, kits: list[Kit]
) -> tuple[Project, Offer] | None:
    """What a run in this style gives. None if that run is refused, as when the colours do not suit it."""
    project = survey.project
    if style == own.style:
        return project, survey.offer
    try:
        painting = paint(own.board, survey.look, own.side, own.line_width, replace(own.artwork, style=style))
        listed = board_parts(painting, order := project.kit.order)
        # With no trial for advice, no other order is asked for.
        kits.append(kit := same_kit(kits, listed) or make_kit(painting, lambda _: listed, order, None))
        other = project.with_plots(replace(project.plots[0], painting=painting, kit=kit))
        offered = offer(other, survey.prices)
        if offered.bill:
            require_discount_within_price(offered.bill)
    except BoardgenError:
        return None
    return other, offered


def _by_style(survey: Survey) -> dict[StyleName, tuple[Project, Offer]]:
    """Only a board by itself has styles to compare, and a repaint has only the one that is on the ground."""
    if not isinstance(own := survey.project.painting, BoardPainting):
        return {}
    styles = [own.style] if survey.project.repaint else STYLES
    kits = [survey.project.kit]
    return {style: found for style in styles if (found := _in_style(survey, own, style, kits))}


def totals_by_style(survey: Survey) -> dict[str, Decimal]:
    styled = _by_style(survey) if survey.offer.bill else {}
    return {style: offered.bill.total for style, (_, offered) in styled.items() if offered.bill}


def alternatives(survey: Survey, warnings: list[Message]) -> list[Alternative]:
    """The styles for the customer to choose from. The firm is not made to offer another at a loss."""
    found = []
    for style, (project, offered) in _by_style(survey).items():
        name, is_chosen = survey.look.words(f"styles.{style}"), project is survey.project
        if not is_chosen and offered.bill and offered.bill.net < offered.cost:
            warnings.append(Message("offer.style_at_a_loss", style=name).about("prices"))
        else:
            found.append(alternative(name, project, offered, is_chosen))
    return found
