"""From a yard request to the plain values that the ground and the marking take."""

from collections.abc import Iterator
from dataclasses import replace

from boardgen._api.jobs.wanted_games import games_of, language_warnings, listed_games, require_paintable_width
from boardgen._api.requests import YardRequest
from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.files import MEGABYTE, read_file
from boardgen._common.messages import Message, Option
from boardgen._common.units import parse_length, parse_size
from boardgen._common.wording import Wording
from boardgen._drawing.text.fonts import printable
from boardgen._ground.painting.painting import Painting
from boardgen._ground.photo.perspective import parse_points
from boardgen._ground.photo.places import OPTION, evident_side, how_to_tie, places_in
from boardgen._ground.photo.views import as_planned, in_rectangle, turned_extent
from boardgen._ground.prices.prices import Prices
from boardgen._ground.quote.whole_yard import needed_ground
from boardgen._ground.site.fit import Fit
from boardgen._ground.site.site import Site, SiteMarking
from boardgen._ground.site.site_reader import area_site, read_site
from boardgen._ground.stencils.kit import KitOrder, bridge_width
from boardgen._ground.suggestions import Trial
from boardgen._ground.supplies.paint import PaintSystem
from boardgen._markings.catalogue import BOARD
from boardgen._markings.game import Game
from boardgen._markings.snakes.editions import EDITION
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.wishes import Artwork, BoardWishes
from boardgen._themes.look import Look

MOST_PHOTO_BYTES = 40 * MEGABYTE


def size_option(request: YardRequest, name: str, bare_unit: str | None = None) -> tuple[float, float]:
    try:
        return parse_size(getattr(request, name), bare_unit)
    except BoardgenError as error:
        raise bad_option(name, error.message) from None


def _length(typed: str | None) -> float | None:
    return parse_length(typed) if typed else None


def site_of(request: YardRequest) -> Site | None:
    return read_site(request.site) if request.site else area_site(request.area) if request.area else None


def yard_games(request: YardRequest, words: Wording) -> tuple[list[Game], list[Message]]:
    """With warnings."""
    tables, warnings = listed_games(request.markings, site_of(request))
    option = "markings" if request.markings else "site"
    if tables[0].kind != BOARD and (request.width or request.square):
        if request.square or len(tables) > 1:
            field = "square" if request.square else "width"
            raise bad_option(field, Message("markings.size_of_board").advising(**{field: None}))
        tables, option = [replace(tables[0], width=_length(request.width))], "width"
    games = list(games_of(tables, words))
    for game in games:
        require_paintable_width(game, option)
    return games, warnings + language_warnings(games, words)


def board_wishes(request: YardRequest, is_primed: bool = False) -> BoardWishes:
    """The options win over what a list of games or a site's table says of the board."""
    site = site_of(request)
    first = listed_games(request.markings, site)[0][0]
    table = first if first.kind == BOARD else SiteMarking(BOARD)
    if site and not table.placing.is_free:
        if not site.placing.is_free:
            raise BoardgenError(Message("markings.board_placed_twice").at(site.source), "site")
        site = replace(site, placing=table.placing)
    return BoardWishes(
        site=site,
        square=_length(request.square),
        width=table.width if not (request.width or request.square) else _length(request.width),
        columns=request.columns,
        shape=request.shape or "grid",
        around_obstacles=request.around_obstacles,
        typed_line_width=request.line_width,
        artwork=Artwork(
            request.style,
            table.colours or request.colours,
            request.method,
            request.edition or EDITION,
            _length(request.own_digits),
            is_primed,
        ),
        again=request.reuse or request.repaint,
    )


def kit_order(request: YardRequest, side: float, works: Trial | None) -> KitOrder:
    stock = size_option(request, "sheet", "mm")
    return KitOrder(request.stencils, stock, bridge_width(request.bridge, side, works), request.repaint)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def require_printable_files(look: Look, fit: Fit | None, system: PaintSystem, prices: Prices) -> None:
    site = fit and fit.site
    names = site and (
        site.name,
        *(each.name for each in site.obstacles),
        *(each.name for each in site.fixed_points),
    )
    for field, place, content in (
        ("site", site.source if site else "", names),
        ("paint", Option("paint"), (system.name, system.names.get(look.words("language.code")))),
    ):
        for text in _texts(content):
            printable(text, look.fonts.regular, place, field)
    require_printable_prices(look, prices)


def require_printable_prices(look: Look, prices: Prices) -> None:
    for text in _texts(prices.sheet.model_dump(exclude={"firm": {"logo"}})):
        printable(text, look.fonts.regular, prices.source, "prices")


def painted_photo(
    request: YardRequest, painting: Painting, fit: Fit | None, warnings: list[Message]
) -> bytes | None:
    made_up = None
    if needed_ground(fit):
        made_up, fit = fit, None
    if request.photo_places and not (request.photo and fit):
        lack = Message(
            "requests.needs", option=Option(OPTION), needed=Option("site" if request.photo else "photo")
        )
        raise BoardgenError(lack.advising(photo_places=None), OPTION)
    if request.photo is None:
        return None
    photo = read_file(request.photo, MOST_PHOTO_BYTES, "photo")
    points = parse_points(request.photo_points or "")
    size = size_option(request, "photo_size") if request.photo_size else None
    if fit is None:
        if size is None:
            raise BoardgenError(Message("requests.photo_unmarked"), "photo_size")
        turn = made_up.degrees if made_up else 0
        taken = turned_extent(painting, turn) if made_up else painting
        if taken.width > size[0] or taken.height > size[1]:
            larger = Message("photo.board_larger")
            if not isinstance(painting, BoardPainting):
                larger = Message("offer.games_larger", width=taken.width / 1000, depth=taken.height / 1000)
            warnings.append(larger.about("photo_size"))
        return in_rectangle(painting, photo, points, size, turn)
    if tie := request.photo_places or evident_side(fit.site, size):
        return as_planned(painting, fit.transform, photo, points, places_in(fit.site, tie, points, size))
    way_out = how_to_tie(fit.site, size)
    if not request.reuse:
        raise bad_option(OPTION, Message("photo.untied", way_out=way_out))
    # A stored board may hold a photo with no places. Its kit is still right, but no picture can be.
    warnings.append(Message("photo.left_out", way_out=way_out).about(OPTION))
    return None
