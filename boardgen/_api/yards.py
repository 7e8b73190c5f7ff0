"""The job that prepares a painted yard: plan, stencils, materials and quote."""

import json
from collections.abc import Iterator

from boardgen._api.boards import prepare
from boardgen._api.cards import card_files
from boardgen._api.looks import look_for, require_printable
from boardgen._api.requests import YardRequest
from boardgen._api.result import Result, result
from boardgen._api.telling import counted, measure, note_ground_pace
from boardgen._api.yard_setup import bridge_width, place_and_paint, require_printable_files, size_option
from boardgen._art.look import Look
from boardgen._base.files import MEGABYTE, File, read_file
from boardgen._base.progress import Progress, silent
from boardgen._board.writing import board_id
from boardgen._export.dxf import write_dxf
from boardgen._export.pdf import write_pdf
from boardgen._export.svg import write_svg
from boardgen._export.tables import write_csv
from boardgen._export.workbook import write_workbook
from boardgen._sheets.captions import sheet_name
from boardgen._sheets.paper_stencils import paper_stencil_pages
from boardgen._sheets.plan.plan import plan_pages
from boardgen._sheets.quote import quote_pages
from boardgen._sheets.spreadsheets import QUOTE_WIDTHS, material_rows, quote_rows
from boardgen._yard.manifest import manifest
from boardgen._yard.painting.painting import Painting, paint
from boardgen._yard.painting.palette import STYLES
from boardgen._yard.painting.picture import true_size_page
from boardgen._yard.photo.views import in_photo, thumbnail
from boardgen._yard.project import Project
from boardgen._yard.stencils.drawing import cut_sheet_page, outlines, stencil_page
from boardgen._yard.stencils.kit import Kit, make_kit
from boardgen._yard.supplies.materials import materials
from boardgen._yard.supplies.paint import load_paint
from boardgen._yard.supplies.prices import Prices, load_prices
from boardgen._yard.supplies.quote import Offer, money, offer
from boardgen._yard.supplies.schedule import schedule

MOST_PHOTO_BYTES = 40 * MEGABYTE


def _cutting_files(kit: Kit, name: str, progress: Progress) -> Iterator[File]:
    drawn = {stencil.name: outlines(stencil, name) for stencil in kit.stencils}
    pages = {
        f"stencils/{stencil.name}": stencil_page(stencil, drawn[stencil.name]) for stencil in kit.stencils
    }
    for number, sheet in enumerate(kit.sheets, 1):
        pages[f"cut-sheets/sheet-{number}"] = cut_sheet_page(sheet, drawn, kit.stock)
    for done, (stem, page) in enumerate(pages.items()):
        progress("Writing the stencils", 0.5 + 0.35 * done / len(pages))
        yield File(f"{stem}.svg", write_svg(page))
        yield File(f"{stem}.dxf", write_dxf(page))


def _photo(request: YardRequest, painting: Painting, warnings: list[str]) -> bytes | None:
    if request.photo is None:
        return None
    size = size_option(request, "photo_size")
    if painting.width > size[0] or painting.height > size[1]:
        warnings.append("The board is larger than the rectangle marked in the photo, so it reaches past it.")
    return in_photo(
        painting, read_file(request.photo, MOST_PHOTO_BYTES, "photo"), request.photo_points or "", size
    )


def _quote(project: Project, prices: Prices, photo: bytes | None, look: Look) -> tuple[list[File], Offer]:
    """Its files, and the offer for the chosen style."""
    own, title = project.painting, look.words("quote.title")
    paintings = [
        own if style == own.style else paint(own.board, look, own.side, style, own.line_width)
        for style in STYLES
    ]
    offers = [offer(painting, project.kit, project.system, prices.sheet) for painting in paintings]
    pages = quote_pages(project, paintings, offers, prices, photo, look)
    files = [
        File("quote.pdf", write_pdf(pages, title, look.words("language.code"))),
        File(
            "quote.xlsx",
            write_workbook(quote_rows(project, offers, look), QUOTE_WIDTHS, title, thumbnail(own)),
        ),
    ]
    return files, next(each for each in offers if each.style == own.style)


def yard(request: YardRequest, progress: Progress = silent) -> Result:
    progress("Designing", 0)
    system, prices, stock = (
        load_paint(request.paint),
        load_prices(request.prices),
        size_option(request, "sheet", "mm"),
    )
    job = prepare(request)
    board, words, look = job.board, job.words, look_for(request, job)
    require_printable(board, look)
    painting, fit = place_and_paint(request, job, look)
    require_printable_files(look, fit, system, prices)
    photo = _photo(request, painting, job.warnings)
    progress("Cutting and checking the stencils", 0.1)
    kit = make_kit(painting, request.stencils == "full", stock, bridge_width(request, painting.side))
    minutes = measure(job)[0].minutes_mean
    project = Project(
        painting, kit, system, materials(painting, system), schedule(painting, kit, system), fit, minutes
    )
    progress("Drawing the plan", 0.3)
    language, name = words("language.code"), sheet_name(board, look)
    files = [
        File("plan.pdf", write_pdf(plan_pages(project, look), words("plan.title"), language)),
        File("board.svg", write_svg(true_size_page(painting), look.title)),
        *(
            File(f"colours/{each.name}.svg", write_svg(true_size_page(painting, each)))
            for each in painting.colours
        ),
        *_cutting_files(kit, board_id(board), progress),
        File(
            "stencils-A4.pdf",
            write_pdf(paper_stencil_pages(kit, look, name), words("paper_stencils.title"), language),
        ),
        File("materials.csv", write_csv(material_rows(project, words), words("language.decimal"))),
    ]
    progress("Pricing", 0.9)
    quote_files, chosen = _quote(project, prices, photo, look)
    files += [*quote_files, *([File("photo.jpg", photo)] if photo else []), *card_files(board, look)]
    facts = manifest(project, [file.name for file in files])
    files.append(File("kit.json", json.dumps(facts, indent=1).encode()))
    note_ground_pace(job)
    job.notes += [
        f"The grid is {painting.width / 1000:.4g} × {painting.height / 1000:.4g} m, with squares of {painting.side:.4g} mm.",
        f"{counted(len(kit.stencils), 'stencil')} on {counted(len(kit.sheets), 'sheet')} of {stock[0]:g} × {stock[1]:g} mm; "
        f"{sum(each.mixed or 0 for each in project.materials):.1f} litres of paint in {counted(len(painting.colours), 'colour')}.",
        f"The quote comes to {money(chosen.total, prices.sheet.currency, words)}{' at example prices' * prices.sheet.example}.",
    ]
    return result(job, files, is_kit=True)
