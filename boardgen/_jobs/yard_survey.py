"""Everything about a yard that is worked out before a page is drawn."""

from dataclasses import dataclass

from boardgen._api.job import Job, prepare
from boardgen._api.looks import look_for, require_printable
from boardgen._api.requests import YardRequest
from boardgen._api.summaries import measure
from boardgen._art.look import Look
from boardgen._base.files import MEGABYTE, read_file
from boardgen._base.progress import Progress, silent
from boardgen._jobs.yard_options import bridge_width, place_and_paint, require_printable_files, size_option
from boardgen._yard.painting.painting import Painting, paint
from boardgen._yard.painting.palette import STYLES
from boardgen._yard.photo.views import in_photo
from boardgen._yard.project import Project
from boardgen._yard.stencils.kit import make_kit
from boardgen._yard.supplies.materials import materials
from boardgen._yard.supplies.paint import load_paint
from boardgen._yard.supplies.prices import Prices, load_prices
from boardgen._yard.supplies.quote import Offer, offer
from boardgen._yard.supplies.schedule import schedule

MOST_PHOTO_BYTES = 40 * MEGABYTE


@dataclass(frozen=True)
class Survey:
    job: Job
    look: Look
    project: Project
    prices: Prices
    #: One of each for every style.
    paintings: list[Painting]
    offers: list[Offer]
    photo: bytes | None

    @property
    def chosen(self) -> Offer:
        return next(each for each in self.offers if each.style == self.project.painting.style)


def _photo(request: YardRequest, painting: Painting, warnings: list[str]) -> bytes | None:
    if request.photo is None:
        return None
    size, photo = size_option(request, "photo_size"), read_file(request.photo, MOST_PHOTO_BYTES, "photo")
    if painting.width > size[0] or painting.height > size[1]:
        warnings.append("The board is larger than the rectangle marked in the photo, so it reaches past it.")
    return in_photo(painting, photo, request.photo_points or "", size)


def work_out(request: YardRequest, progress: Progress = silent) -> Survey:
    progress("Designing", 0)
    system, prices, stock = (
        load_paint(request.paint),
        load_prices(request.prices),
        size_option(request, "sheet", "mm"),
    )
    job = prepare(request)
    look = look_for(request, job)
    require_printable(job.board, look)
    own, fit = place_and_paint(request, job, look)
    require_printable_files(look, fit, system, prices)
    photo = _photo(request, own, job.warnings)
    progress("Cutting and checking the stencils", 0.1)
    kit = make_kit(own, request.stencils == "full", stock, bridge_width(request, own.side))
    minutes = measure(job)[0].minutes_mean
    project = Project(
        own,
        kit,
        system,
        materials(own, system),
        schedule(own, kit, system),
        fit,
        minutes,
        request.turn_seconds,
    )
    paintings = [
        own if style == own.style else paint(job.board, look, own.side, style, own.line_width)
        for style in STYLES
    ]
    offers = [offer(painting, kit, system, prices.sheet) for painting in paintings]
    return Survey(job, look, project, prices, paintings, offers, photo)
