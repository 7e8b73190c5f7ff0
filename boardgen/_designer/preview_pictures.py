"""The picture in the middle of the page: the printed page, the painting or the mat."""

import base64
from dataclasses import dataclass, field, replace
from typing import Any

from boardgen._api.job import Job
from boardgen._api.options import BoardOptions
from boardgen._api.requests import MatRequest, PdfRequest, YardRequest
from boardgen._drawing.box import Box
from boardgen._drawing.items import Page
from boardgen._drawing.pictures.preview_sizes import with_small_pictures
from boardgen._drawing.transform import page_of
from boardgen._export.page_pictures import page_jpeg
from boardgen._export.pdf_writer import write_pdf
from boardgen._export.svg_writer import write_svg


@dataclass(frozen=True)
class Surface:
    job: Job
    picture: str
    #: What the picture covers, in squares from the grid's bottom left corner. None if it shows no board.
    box: Box | None
    #: Its place among the download's pages, and their number, where these are known without making them.
    page: int | None = None
    pages: int | None = None
    #: The view's own figures.
    more: dict[str, Any] = field(default_factory=dict)


def data_url(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _drawn(page: Page, job: Job) -> str:
    page = replace(page, items=with_small_pictures(page.items))
    return data_url("svg+xml", write_svg(page, language=job.words("language.code")))


def _printed(request: PdfRequest) -> Surface:
    from boardgen._api.jobs.pdf import print_run

    run = print_run(request)
    job, whole, count = run.job, run.first_board, len(run.pages) + len(run.keys)
    page = whole.page if whole else run.pages[0]
    index = next((at for at, each in enumerate(run.pages) if each is page), None)
    box = None
    if whole:
        x, y = whole.origin
        box = Box(-x, -y, page.width - x, page.height - y).scaled(1 / whole.side)
    if index is None:  # A poster, which is shown whole before its tiles.
        return Surface(job, _drawn(page, job), box, None, count)
    pdf = write_pdf([page], run.look.title, job.words("language.code"))
    return Surface(job, data_url("jpeg", page_jpeg(pdf, 0)), box, index, count)


def _mat(request: MatRequest) -> Surface:
    from boardgen._api.jobs.mat import lay_out

    laid = lay_out(request)
    trim = laid.mat.trim
    facts = {
        "width": trim.width,
        "height": trim.height,
        "side": laid.side,
        "corner": laid.mat.corner,
        "scale": laid.scale,
        "panels": [{"left": panel.left - trim.left, "width": panel.width} for panel in laid.mat.panels],
    }
    picture = _drawn(page_of(laid.mat.items, trim), laid.job)
    return Surface(laid.job, picture, trim.scaled(1 / laid.side), more={"mat": facts})


def _painted(request: YardRequest) -> Surface:
    from boardgen._api.jobs.yard_survey import work_out
    from boardgen._designer.yard_figures import yard_figures
    from boardgen._ground.painting.ground_picture import ground, true_size_page

    survey = work_out(request)
    painting = survey.project.painting
    picture, box = _drawn(true_size_page(painting), survey.job), ground(painting).scaled(1 / painting.side)
    return Surface(survey.job, picture, box, more={"yard": yard_figures(request, survey)})


def surface_of(request: BoardOptions) -> Surface:
    if isinstance(request, PdfRequest):
        return _printed(request)
    if isinstance(request, MatRequest):
        return _mat(request)
    assert isinstance(request, YardRequest)
    return _painted(request)
