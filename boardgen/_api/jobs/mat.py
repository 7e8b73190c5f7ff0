"""The job that prepares a floor mat for a print shop."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from boardgen._api.job import Job
from boardgen._api.jobs.mat_subject import MatSubject, mat_subject
from boardgen._api.requests import MatRequest
from boardgen._api.result import Result, result
from boardgen._api.running import public_job
from boardgen._common.files import File, read_file
from boardgen._common.messages import Message, Option
from boardgen._common.progress import Progress, silent
from boardgen._drawing.paper_sizes import LONGEST_PAGE
from boardgen._drawing.text.fonts import printable
from boardgen._export.pdf_writer import write_pdf
from boardgen._export.svg_writer import write_svg
from boardgen._paper.mat.order import order_pages
from boardgen._paper.mat.print_file import Mat, print_pages, whole_mat

if TYPE_CHECKING:
    from boardgen._api.jobs.mat_quote import MatQuote
    from boardgen._export.shop_profile import ShopProfile


def _profile(request: MatRequest) -> "ShopProfile | None":
    if request.icc is None:
        return None
    from boardgen._export.shop_profile import MOST_PROFILE_BYTES, ShopProfile

    return ShopProfile(read_file(request.icc, MOST_PROFILE_BYTES, "icc"))


def _quote(request: MatRequest, job: Job, subject: MatSubject) -> "MatQuote | None":
    if request.prices is None:
        return None
    from boardgen._api.jobs.mat_quote import MatQuote

    quote = MatQuote(request.prices, subject)
    job.warnings += quote.warnings
    job.notes.append(quote.note)
    return quote


@dataclass(frozen=True)
class LaidOut:
    job: Job
    subject: MatSubject
    scale: int
    material: str
    profile: "ShopProfile | None"
    quote: "MatQuote | None"

    @property
    def mat(self) -> Mat:
        return self.subject.mat

    @property
    def side(self) -> float:
        """Of a square; for another game, a tenth of the mat."""
        return self.subject.square or self.mat.trim.width / 10


def lay_out(request: MatRequest) -> LaidOut:
    profile = _profile(request)
    subject = mat_subject(request)
    job, made, look = subject.job, subject.mat, subject.look
    material = printable(
        request.material or job.words("mat.usual_material"),
        look.fonts.regular,
        Option("material"),
        "material",
    )
    scale = int(request.scale[2:]) if request.scale else 1
    if made.longest_page(scale) > LONGEST_PAGE:
        job.warnings.append(
            Message(
                "mat.rescaled",
                asked=scale,
                most=LONGEST_PAGE,
                scale=made.least_scale,
                percent=made.least_scale * 100,
            ).about("scale")
        )
        scale = made.least_scale
    job.notes.append(
        Message(
            "mat.size", width=made.trim.width, height=made.trim.height, panels=len(made.panels), scale=scale
        )
    )
    return LaidOut(job, subject, scale, " ".join(material.split()), profile, _quote(request, job, subject))


@public_job
def mat(request: MatRequest, progress: Progress = silent) -> Result:
    """Make what a print shop needs for a floor mat.

    The result's files are the print PDF, an SVG, the order note, the rules, any cards, and the board file.
    With `prices`, there is a quote too.
    """
    laid = lay_out(request)
    job, subject, made, scale, profile = laid.job, laid.subject, laid.mat, laid.scale, laid.profile
    look, stem, name, language = subject.look, subject.stem, subject.name, job.words("language.code")
    pages = print_pages(made, look, scale, name, request.cmyk or profile is not None)
    printed = write_pdf(pages, f"{look.title}, 1:{scale}", language, request.cmyk, profile=profile)
    order = order_pages(
        made,
        look,
        name,
        subject.square,
        scale,
        request.cmyk,
        profile.name if profile else None,
        laid.material,
    )
    files = [
        File(f"{stem}.pdf", printed),
        File(f"{stem}.svg", write_svg(whole_mat(made), look.title, language)),
        File(f"{stem}-order.pdf", write_pdf(order, job.words("mat.title"), language)),
    ]
    if rules := subject.rules():
        files.append(File(f"{stem}-rules.pdf", write_pdf(rules, job.words("rules.title"), language)))
    if laid.quote:
        files += laid.quote.files(laid.material, bool(rules))
    return result(job, files + subject.cards())
