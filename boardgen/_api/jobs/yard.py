"""The job that prepares a painted yard: plan, stencils, materials and quote."""

import json
from collections.abc import Iterator

from boardgen._api.jobs.card_files import card_files
from boardgen._api.jobs.yard_quote import price_note, quote_files
from boardgen._api.jobs.yard_survey import work_out
from boardgen._api.requests import YardRequest
from boardgen._api.result import Result, result
from boardgen._api.running import public_job
from boardgen._board.board_writer import board_id
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.progress import Progress, silent
from boardgen._export.csv_writer import write_csv
from boardgen._export.dxf_writer import write_dxf
from boardgen._export.pdf_writer import write_pdf
from boardgen._export.svg_writer import write_svg
from boardgen._ground.manifest import manifest
from boardgen._ground.painting.ground_picture import true_size_page
from boardgen._ground.plan.plan import plan_pages
from boardgen._ground.project import Project
from boardgen._ground.stencils.cut_files import cut_sheet_page, outlines, stencil_page
from boardgen._ground.stencils.paper_stencils import paper_stencil_pages
from boardgen._ground.supplies.materials_table import material_rows
from boardgen._paper.board_facts import print_name


def _cutting_files(project: Project, progress: Progress) -> Iterator[File]:
    kit, painting = project.kit, project.painting
    name = board_id(painting.board) if kit.kind == "full" else f"□ {painting.side:.0f} mm"
    drawn = {stencil.name: outlines(stencil, name) for stencil in kit.stencils}
    pages = {
        f"stencils/{stencil.name}": stencil_page(stencil, drawn[stencil.name]) for stencil in kit.stencils
    }
    for number, sheet in enumerate(kit.sheets, 1):
        pages[f"cut-sheets/sheet-{number}"] = cut_sheet_page(sheet, drawn, kit.stock)
    for done, (stem, page) in enumerate(pages.items()):
        progress(Message("yard.writing_stencils"), 0.5 + 0.35 * done / len(pages))
        yield File(f"{stem}.svg", write_svg(page))
        yield File(f"{stem}.dxf", write_dxf(page))


def _notes(project: Project) -> list[Message]:
    painting, kit = project.painting, project.kit
    litres = sum(each.mixed or 0 for each in project.materials)
    return [
        Message("yard.grid", width=painting.width / 1000, height=painting.height / 1000, side=painting.side),
        Message("yard.paint", litres=litres, colours=len(painting.colours)),
        *[
            Message(
                "yard.stock",
                stencils=len(kit.stencils),
                sheets=project.stock_sheets,
                width=kit.stock[0],
                height=kit.stock[1],
            )
        ]
        * bool(project.stock_sheets),
        Message("timetable.days", painters=project.painters, days=project.days, hours=project.labour_hours),
    ]


@public_job
def yard(request: YardRequest, progress: Progress = silent) -> Result:
    """Make everything that a crew needs to paint the board on the ground.

    The result's files are the plan, stencils, materials, quote, kit.json and the board file. Save them in a folder.
    """
    survey = work_out(request, progress)
    job, project, look, photo = survey.job, survey.project, survey.look, survey.photo
    board, words, painting, kit = job.board, job.words, project.painting, project.kit
    progress(Message("yard.drawing_plan"), 0.3)
    language, name = words("language.code"), print_name(board, look)
    files = [
        File("plan.pdf", write_pdf(plan_pages(project, look), words("plan.title"), language)),
        File("board.svg", write_svg(true_size_page(painting), look.title)),
        *(
            File(f"colours/{each.name}.svg", write_svg(true_size_page(painting, each)))
            for each in painting.colours
        ),
        *_cutting_files(project, progress),
        File(
            "stencils-A4.pdf",
            write_pdf(paper_stencil_pages(kit, look, name), words("paper_stencils.title"), language),
        ),
        File("materials.csv", write_csv(material_rows(project, words), words("language.decimal"))),
    ]
    progress(Message("yard.writing_quote"), 0.9)
    files += [*quote_files(survey), *([File("photo.jpg", photo)] if photo else []), *card_files(board, look)]
    facts = manifest(project, files)
    files.append(File("kit.json", json.dumps(facts, indent=1).encode()))
    job.notes += [*_notes(project), price_note(survey.offer)]
    return result(job, files, is_kit=True)
