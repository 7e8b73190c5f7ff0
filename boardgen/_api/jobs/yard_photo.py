"""From a yard request to the board in the customer's photo."""

from boardgen._api.jobs.yard_options import size_option
from boardgen._api.requests import YardRequest
from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.files import MEGABYTE, read_file
from boardgen._common.messages import Message, Option
from boardgen._ground.painting.painting import Painting
from boardgen._ground.photo.perspective import parse_points
from boardgen._ground.photo.places import OPTION, evident_side, how_to_tie, places_in
from boardgen._ground.photo.views import as_planned, in_rectangle
from boardgen._ground.site.fit import Fit

MOST_PHOTO_BYTES = 40 * MEGABYTE


def painted_photo(
    request: YardRequest, painting: Painting, fit: Fit | None, warnings: list[Message]
) -> bytes | None:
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
        if painting.width > size[0] or painting.height > size[1]:
            warnings.append(Message("photo.board_larger").about("photo_size"))
        return in_rectangle(painting, photo, points, size)
    if tie := request.photo_places or evident_side(fit.site, size):
        return as_planned(painting, fit.transform, photo, points, places_in(fit.site, tie, points, size))
    way_out = how_to_tie(fit.site, size)
    if not request.reuse:
        raise bad_option(OPTION, Message("photo.untied", way_out=way_out))
    # A stored board may hold a photo with no places. Its kit is still right, but no picture can be.
    warnings.append(Message("photo.left_out", way_out=way_out).about(OPTION))
    return None
