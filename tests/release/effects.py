"""What the saved files give, read back from the product's output."""

import io
import re
import zipfile

import shapely

import boardgen
from tests.release.stored import BOARDS, CROSSINGS, EDITED, LESSON, SMALL, read_json
from tests.support.making import by_name, make
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.svg_reading import Drawing

YARDS = {
    "usual": {"width": "5m"},
    "lesson": {"square": "40cm", "style": "chequer"},
    "small": {"width": "6m", "style": "full"},
    "large": {"square": "30cm"},
    "crossings": {"width": "7m"},
    "house-rules": {"square": "50cm", "line_width": "3cm", "stencils": "full"},
}
MARK = r"q\d+q"


def painted_places(files):
    """By id: left, bottom, right, top and the centre of area, in millimetres from the grid's bottom left."""
    drawing = Drawing(files["board.svg"])
    x, _, _, y = drawing.area("square-1").bounds
    places = {}
    for name in drawing.names("snake-", "ladder-", "number-", "task-"):
        area = drawing.area(name)
        (left, top, right, bottom), centre = area.bounds, shapely.centroid(area)
        places[name] = [left - x, y - bottom, right - x, y - top, centre.x - x, y - centre.y]
    return places


def repainted(name):
    return by_name(make("yard", board=BOARDS / f"{name}.json", edition=1, **YARDS[name]))


def figures_of(name):
    return make("check", board=BOARDS / f"{name}.json").figures


def _text(file):
    if file.name.endswith(".pdf"):
        return Pdf(file.data).text()
    if file.name.endswith(".xlsx"):
        book = zipfile.ZipFile(io.BytesIO(file.data))
        return " ".join(book.read(name).decode() for name in book.namelist() if name.endswith(".xml"))
    return file.data.decode() if file.name.endswith((".csv", ".svg")) else ""


def marks_in_print():
    """The marks of the edited language file that a wide range of jobs shows."""
    lang, house = EDITED / "language.toml", BOARDS / "house-rules.json"
    jobs = [
        ("pdf", {"board": LESSON, "pack": True, "groups": 2}),
        ("pdf", {"board": LESSON, "pack": True, "duplex": True, "wrong": "gate", "pawns": 2}),
        ("pdf", {"board": LESSON, "cards_only": True, "tasks": "times:2", "wrong": "stay"}),
        ("pdf", {"board": house, "pack": True}),
        ("pdf", {"board": SMALL, "pack": True, "rules": "exact", "teams": 2, "width": "50cm"}),
        ("pdf", {"board": SMALL, "wrong": "gate"}),
        ("mat", {"board": SMALL}),
        ("mat", {"board": SMALL, "cmyk": True, "scale": "1:10", "roll": "2m", "overlap": "2cm"}),
        ("yard", {"board": SMALL}),
        ("yard", {"board": SMALL, "stencils": "none"}),
        ("yard", {"board": LESSON, "style": "chequer", "site": EDITED / "site.toml"}),
        ("yard", {"board": house, "style": "full", "stencils": "full", "prices": EDITED / "prices.toml"}),
    ]
    made = [make(job, lang=lang, **options) for job, options in jobs]
    made += [make("check", board=board, lang=lang, report=True).report for board in (LESSON, CROSSINGS)]
    files = [*(file for each in made for file in each.files), boardgen.template("tasks", lang)]
    offers = str(boardgen.catalogue(lang))
    return set(re.findall(MARK, squeezed(" ".join([offers, *map(_text, files)]))))


def saved_id(name):
    return read_json(BOARDS / f"{name}.json")["id"]
