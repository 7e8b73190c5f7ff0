"""A yard's files: plan, pictures, stencils, materials and quote; and the notes that sum them up."""

from collections.abc import Iterator, Sequence
from functools import partial

from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.progress import Progress, silent
from boardgen._drawing.transform import page_of
from boardgen._export.csv_writer import write_csv
from boardgen._export.dxf_writer import write_dxf
from boardgen._export.pdf_writer import write_pdf
from boardgen._export.svg_writer import write_svg
from boardgen._export.xlsx_writer import write_workbook
from boardgen._ground.description import Description, PlanSections
from boardgen._ground.painting.ground_picture import colour_page, picture_box
from boardgen._ground.painting.painting import Painting
from boardgen._ground.painting.palette import ASPHALT
from boardgen._ground.photo.views import thumbnail
from boardgen._ground.plan.plan import plan_pages
from boardgen._ground.plan.shopping_list import material_rows
from boardgen._ground.plan.site_plan import site_overview
from boardgen._ground.prices.prices import Prices
from boardgen._ground.project import Project
from boardgen._ground.quote.proposal import Alternative, Illustration, Proposal, sketch
from boardgen._ground.quote.quote import Offer, require_discount_within_price
from boardgen._ground.quote.quote_pages import quote_pages
from boardgen._ground.quote.quote_sheets import SHARE_WIDTHS, WIDTHS, cost_rows, quote_rows
from boardgen._ground.quote.quote_texts import closed_days, details, facts, included, included_for_games
from boardgen._ground.quote.whole_yard import from_above, needed_ground, site_turn
from boardgen._ground.stencils.cut_files import cut_sheet_page, outlines, stencil_page
from boardgen._ground.stencils.kit import Kit
from boardgen._ground.stencils.paper_stencils import paper_stencil_pages
from boardgen._themes.look import Look

#: In a folder of its own, so that it is not sent along with the quote.
COSTS = "firm-only/costs.xlsx"


def _cutting_files(kit: Kit, caption: str, progress: Progress) -> Iterator[File]:
    drawn = {stencil.name: outlines(stencil, caption) for stencil in kit.stencils}
    pages = {
        f"stencils/{stencil.name}": stencil_page(stencil, drawn[stencil.name]) for stencil in kit.stencils
    }
    for number, sheet in enumerate(kit.sheets, 1):
        pages[f"cut-sheets/sheet-{number}"] = cut_sheet_page(sheet, drawn, kit.order.stock)
    for number, sheet in enumerate(kit.job_sheets if len(kit.job_sheets) < len(kit.sheets) else [], 1):
        pages[f"job-sheets/sheet-{number}"] = cut_sheet_page(sheet, drawn, kit.order.stock)
    for done, (stem, page) in enumerate(pages.items()):
        progress(Message("yard.writing_stencils"), 0.5 + 0.35 * done / len(pages))
        yield File(f"{stem}.svg", write_svg(page))
        yield File(f"{stem}.dxf", write_dxf(page))


def _paper_stencils(kit: Kit, look: Look, name: str) -> Iterator[File]:
    if kit.stencils:
        pages, words = paper_stencil_pages(kit, look, name), look.words
        yield File("stencils-A4.pdf", write_pdf(pages, words("paper_stencils.title"), words("language.code")))


def crew_files(
    project: Project,
    about: Description,
    sections: Sequence[PlanSections],
    look: Look,
    progress: Progress = silent,
) -> list[File]:
    painting, words, language = project.painting, look.words, look.words("language.code")
    progress(Message("yard.drawing_plan"), 0.3)
    return [
        File(
            "plan.pdf", write_pdf(plan_pages(project, about, sections, look), words("plan.title"), language)
        ),
        File("board.svg", write_svg(page_of(about.picture, picture_box(painting)), look.title)),
        *(
            File(f"colours/{each.name}.svg", write_svg(colour_page(painting, each)))
            for each in painting.colours
        ),
        *_cutting_files(project.kit, about.stencil_caption, progress),
        *_paper_stencils(project.kit, look, about.print_name),
        File("materials.csv", write_csv(material_rows(project, words), words("language.decimal"))),
    ]


def _small_picture(painting: Painting) -> Illustration:
    return Illustration(sketch(painting), picture_box(painting), ASPHALT)


def alternative(name: str, project: Project, offer: Offer, is_chosen: bool) -> Alternative:
    total = offer.bill.total if offer.bill else None
    picture = _small_picture(project.painting)
    return Alternative(name, picture, total, project.site_days, closed_days(project), is_chosen)


def _proposal(
    project: Project,
    about: Description,
    offer: Offer,
    photo: bytes | None,
    look: Look,
    alternatives: Sequence[Alternative],
) -> Proposal:
    words, painting = look.words, project.painting
    fit = None if needed_ground(project.fit) else project.fit
    if about.games:
        picture = from_above(project, about.picture[1:])
        promises = included_for_games(project, about, offer, words)
    else:
        picture = Illustration(about.picture, picture_box(painting), ASPHALT)
        promises = included(project, offer, words)
    return Proposal(
        picture,
        promises,
        facts(project, about, words),
        details(project, about, words),
        [_small_picture(each.painting) for each in project.plots] if len(project.plots) > 1 else (),
        painting.colours,
        photo,
        alternatives,
        partial(site_overview, painting, sketch(painting), fit, look, plots=project.plots) if fit else None,
    )


def quote_files(
    project: Project,
    about: Description,
    offer: Offer,
    prices: Prices,
    photo: bytes | None,
    look: Look,
    alternatives: Sequence[Alternative] = (),
) -> list[File]:
    if offer.bill:
        require_discount_within_price(offer.bill)
    words, proposal = look.words, _proposal(project, about, offer, photo, look, alternatives)
    pages, title = quote_pages(about, offer, prices, proposal, look), words("quote.title")
    rows = quote_rows(about, offer, proposal, thumbnail(project.painting, site_turn(project)), look)
    costs, widths = cost_rows(project, about, offer, look), SHARE_WIDTHS if offer.usages else WIDTHS
    return [
        File("quote.pdf", write_pdf(pages, title, words("language.code"))),
        File("quote.xlsx", write_workbook(rows, WIDTHS, title)),
        File(COSTS, write_workbook(costs, widths, words("quote.costs"))),
        *([File("photo.jpg", photo)] if photo else []),
    ]


def price_note(offer: Offer, costs_file: str = COSTS) -> Message:
    if offer.bill is None:
        return Message("prices.costs_only", file=costs_file)
    if offer.prices.example:
        return Message("yard.example_total", total=offer.bill.total, currency=offer.prices.currency)
    return Message("yard.total", total=offer.bill.total, currency=offer.prices.currency)


def _size_notes(project: Project, about: Description) -> Iterator[Message]:
    for plot in project.plots:
        width, height = plot.painting.width / 1000, plot.painting.height / 1000
        if about.games:
            yield Message("offer.game_size", game=plot.title, width=width, height=height)
        else:
            yield Message("yard.grid", width=width, height=height, side=plot.painting.side)
    if ground := needed_ground(project.fit):
        yield Message("offer.ground_needed", width=ground[0] / 1000, depth=ground[1] / 1000)


def kit_notes(project: Project, about: Description, offer: Offer) -> list[Message]:
    painting, kit = project.painting, project.kit
    litres = sum(each.mixed or 0 for each in project.materials)
    return [
        *_size_notes(project, about),
        Message("yard.paint", litres=litres, colours=len(painting.colours)),
        *[
            Message(
                "yard.stock",
                stencils=sum(map(len, kit.job_sheets)),
                sheets=project.stock_sheets,
                width=kit.order.stock[0],
                height=kit.order.stock[1],
            )
        ]
        * bool(project.stock_sheets),
        Message("timetable.days", painters=project.painters, days=project.days, hours=project.labour_hours),
        price_note(offer),
    ]
