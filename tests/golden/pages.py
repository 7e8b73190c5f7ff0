"""Each kind of page, made from a saved board and rendered."""

import io
from functools import cache
from xml.etree import ElementTree

import pypdfium2
import svgelements
from PIL import Image
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from tests.support.making import SAMPLES, make
from tests.support.pdf_reading import squeezed

RELEASED = SAMPLES / "release-1"
#: Pixels along a picture's longer side: three to the millimetre on A4, where a snake's eye is eight wide.
LONGER_SIDE = 891

#: By name: the job, the saved board, and other options.
JOBS = {
    "usual": ("pdf", "usual", {}),
    "mono": ("pdf", "usual", {"mono": True}),
    "polish": ("pdf", "house-rules", {"lang": "pl", "theme": "carnival", "pack": True}),
    "pack": ("pdf", "lesson", {"pack": True}),
    "lesson": ("pdf", SAMPLES / "boards" / "format-2-lesson.json", {"one_file": True, "pack": True}),
    "own-game": ("pdf", SAMPLES / "boards" / "format-2-trail.json", {"make_your_own": True}),
    "spiral": ("pdf", SAMPLES / "boards" / "format-2-spiral.json", {}),
    "poster": ("pdf", "small", {"width": "50cm", "theme": "night"}),
    "report": ("check", "lesson", {"report": True}),
    "mat": ("mat", "small", {"width": "2m"}),
    "yard": ("yard", "lesson", {"style": "chequer", "site": RELEASED / "edited" / "site.toml"}),
    "games": ("yard", "small", {"width": "2.5m", "markings": "snakes,hopscotch,snail,clock"}),
}
#: By name: the job, the end of the file's name or the file's place, and the page's place or words on it.
PAGES = {
    "board": ("usual", 0, 0),
    "board-mono": ("mono", 0, 0),
    "board-polish": ("polish", 0, 0),
    "board-tasks": ("pack", 0, 0),
    "board-spiral": ("spiral", 0, 0),
    "board-lesson": ("lesson", 0, "FINISH"),
    "strip": ("lesson", 0, 1),
    "teacher": ("lesson", 0, 0),
    "recording": ("lesson", 0, "My answers"),
    "own-game-trail": ("own-game", 0, 0),
    "own-game-pieces": ("own-game", 0, 1),
    "rules": ("pack", 0, "What you need"),
    "pieces": ("pack", 0, "Make a die"),
    "pieces-spinner": ("polish", 0, 2),
    "cards": ("pack", 0, "Square 14"),
    "key": ("pack", "-key.pdf", 0),
    "poster-guide": ("poster", 0, 0),
    "poster-tile": ("poster", 0, 2),
    "poster-rules": ("poster", 0, -1),
    "report-figures": ("report", 0, 0),
    "report-landings": ("report", 0, 1),
    "mat": ("mat", 0, 0),
    "mat-order": ("mat", "-order.pdf", 0),
    "plan-cover": ("yard", "plan.pdf", 0),
    "plan-materials": ("yard", "plan.pdf", "What to buy"),
    "plan-order": ("yard", "plan.pdf", "Day 6 of"),
    "plan-site": ("yard", "plan.pdf", "North court"),
    "plan-setting-out": ("yard", "plan.pdf", "3-4-5"),
    "plan-stencils": ("yard", "plan.pdf", "digit-8"),
    "plan-ladder": ("yard", "plan.pdf", "(the foot)"),
    "plan-snake": ("yard", "plan.pdf", "Body:"),
    "plan-numbers": ("yard", "plan.pdf", "Number map"),
    "plan-method": ("yard", "plan.pdf", "How it is done"),
    "plan-sign": ("yard", "plan.pdf", "You are the pawn"),
    "quote": ("yard", "quote.pdf", 0),
    "paper-stencils-guide": ("yard", "stencils-A4.pdf", 0),
    "paper-stencil": ("yard", "stencils-A4.pdf", -1),
    "yard-board": ("yard", "board.svg", 0),
    "games-board": ("games", "board.svg", 0),
    "stencil": ("yard", "stencils/digit-8.svg", 0),
}


@cache
def _files(name):
    job, board, options = JOBS[name]
    made = make(
        job, board=RELEASED / "boards" / f"{board}.json" if isinstance(board, str) else board, **options
    )
    return (made.report if job == "check" else made).files


def _trace(shape, path):
    for step in svgelements.Path(shape).segments():
        if isinstance(step, svgelements.Move):
            path.moveTo(*step.end)
        elif isinstance(step, svgelements.Close):
            path.close()
        else:
            for share in [1] if isinstance(step, svgelements.Line) else [n / 16 for n in range(1, 17)]:
                path.lineTo(*step.point(share))
    return path


def svg_as_pdf(data):
    """The SVG's shapes, read back with svgelements, so that one renderer serves for every picture."""
    root, stream = ElementTree.fromstring(data), io.BytesIO()
    width, height = map(float, root.get("viewBox").split()[2:])
    # Without a size and a viewBox, the parser leaves coordinates as they are written.
    for name in ("width", "height", "viewBox"):
        del root.attrib[name]
    canvas = Canvas(stream, (width, height), bottomup=False)
    for shape in svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(root))).elements():
        if isinstance(shape, svgelements.Shape):
            fill, stroke = (paint.value is not None for paint in (shape.fill, shape.stroke))
            canvas.setFillColor(shape.fill.hexrgb if fill else "white")
            canvas.setStrokeColor(shape.stroke.hexrgb if stroke else "white")
            # A cutter's hairline would be too faint to be missed.
            canvas.setLineWidth(max(shape.stroke_width, max(width, height) / LONGER_SIDE))
            canvas.drawPath(_trace(shape, canvas.beginPath()), stroke, fill, FILL_NON_ZERO)
    canvas.save()
    return stream.getvalue()


def rendered(data, page=0, finer=3):
    """Drawn `finer` times too large and then reduced, so that a renderer's own smoothing counts for little."""
    document = pypdfium2.PdfDocument(data if data.startswith(b"%PDF") else svg_as_pdf(data))
    if isinstance(page, str):
        texts = (squeezed(each.get_textpage().get_text_range()) for each in document)
        found = [number for number, text in enumerate(texts) if squeezed(page) in text]
        assert found, f"No page says '{page}'. Mend its entry in PAGES."
        page = found[0]
    sheet = document[page % len(document)]
    width, height = sheet.get_size()
    scale = LONGER_SIDE / max(width, height)
    large = sheet.render(scale=scale * finer).to_pil().convert("RGB")
    return large.resize((round(width * scale), round(height * scale)), Image.Resampling.BOX)


def file_of(name):
    job, which, _ = PAGES[name]
    files = _files(job)
    return (
        files[which] if isinstance(which, int) else next(each for each in files if each.name.endswith(which))
    )


def picture_of(name, finer=3):
    return rendered(file_of(name).data, PAGES[name][2], finer)
