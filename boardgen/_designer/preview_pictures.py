"""The designer's preview: the printed page, the painting or the mat; and any other page of the download."""

import io
import zipfile
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

import boardgen
from boardgen._api.job import Job
from boardgen._api.options import BoardOptions
from boardgen._api.requests import MatRequest, PdfRequest, YardRequest
from boardgen._common.files import data_url
from boardgen._designer.form import Form
from boardgen._designer.form_to_request import to_request
from boardgen._drawing.box import Box
from boardgen._drawing.items import Page
from boardgen._drawing.pictures.resolution import with_small_pictures
from boardgen._drawing.transform import page_of
from boardgen._export.page_pictures import page_count, page_jpeg
from boardgen._export.pdf_writer import write_pdf
from boardgen._export.svg_writer import write_svg

if TYPE_CHECKING:
    from boardgen._ground.site.site import Site


@dataclass(frozen=True)
class Preview:
    job: Job
    picture: str
    #: What the picture covers, in squares from the grid's bottom left corner. None if it shows no board.
    box: Box | None
    #: Its place among the download's pages, and their number, where these are known without making them.
    page: int | None = None
    pages: int | None = None
    #: The view's own figures.
    more: dict[str, Any] = field(default_factory=dict)
    #: The ground that a yard lies on, which is made up where several games are given none.
    site: "Site | None" = None


def _drawn(page: Page, job: Job) -> str:
    page = replace(page, items=with_small_pictures(page.items))
    return data_url("image/svg+xml", write_svg(page, language=job.words("language.code")))


def _printed(request: PdfRequest) -> Preview:
    from boardgen._api.jobs.pdf import print_run

    job, run = print_run(request)
    whole, count = run.first_board, len(run.pages) + len(run.keys)
    page = whole.page if whole else run.pages[0]
    index = next((at for at, each in enumerate(run.pages) if each is page), None)
    box = None
    if whole:
        x, y = whole.origin
        box = Box(-x, -y, page.width - x, page.height - y).scaled(1 / whole.side)
    if index is None:  # A poster, which is shown whole before its tiles.
        return Preview(job, _drawn(page, job), box, None, count)
    pdf = write_pdf([page], run.look.title, job.words("language.code"), compressed=False)
    return Preview(job, data_url("image/jpeg", page_jpeg(pdf, 0)), box, index, count)


def _mat(request: MatRequest) -> Preview:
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
    return Preview(laid.job, picture, trim.scaled(1 / laid.side), more={"mat": facts})


def _painted(request: YardRequest) -> Preview:
    from boardgen._api.jobs.yard_survey import work_out
    from boardgen._designer.yard_figures import yard_figures
    from boardgen._ground.painting.ground_picture import picture_box

    survey = work_out(request)
    painting = survey.project.painting
    picture, box = (
        _drawn(page_of(survey.about.picture, picture_box(painting)), survey.job),
        picture_box(painting),
    )
    more, site = {"yard": yard_figures(survey)}, fit.site if (fit := survey.project.fit) else None
    return Preview(survey.job, picture, box.scaled(1 / painting.side), more=more, site=site)


def preview_of(request: BoardOptions) -> Preview:
    if isinstance(request, PdfRequest):
        return _printed(request)
    if isinstance(request, MatRequest):
        return _mat(request)
    assert isinstance(request, YardRequest)
    return _painted(request)


def download_pdfs(form: Form) -> bytes:
    """As a zip, in the order in which their pages are turned."""
    request, stream = to_request(form).valid_request(), io.BytesIO()
    files = (file for file in getattr(boardgen, request.JOB)(request).files if file.name.endswith(".pdf"))
    with zipfile.ZipFile(stream, "w") as archive:
        # A hundred sheets of paper stencils would bury the quote.
        for file in sorted(files, key=lambda file: file.name.startswith("stencils")):
            archive.writestr(file.name, file.data)
    return stream.getvalue()


def page_preview(pdfs: bytes, page: int) -> dict[str, Any]:
    with zipfile.ZipFile(io.BytesIO(pdfs)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    pages = [(name, index) for name, data in files.items() for index in range(page_count(data))]
    page = min(page, len(pages) - 1)
    name, index = pages[page]
    picture = data_url("image/jpeg", page_jpeg(files[name], index))
    return {"picture": picture, "page": page, "pages": len(pages), "file": name}
