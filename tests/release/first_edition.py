"""Boards in the first painted look, and what is measured of them. `frozen/edition-1.json` holds release 2's figures."""

from collections import defaultdict

import shapely

from boardgen import YardRequest
from boardgen._api.jobs.yard_survey import work_out
from tests.release.stored import CROSSINGS, LESSON
from tests.support.making import as_file
from tests.support.yard_kits import ROUND_A_DRAIN

CASES = {
    "lines": {"board": CROSSINGS, "style": "lines"},
    "chequer": {"board": LESSON, "style": "chequer", "lang": "pl"},
    "full": {"board": CROSSINGS, "style": "full"},
    "winding": {"board": as_file(ROUND_A_DRAIN), "style": "full"},
    "own colours": {"board": CROSSINGS, "style": "chequer", "colours": "9016,1023,3020,5015,6018"},
}


def measured(**options):
    """By kind of part, stage and colour: the area in cm² and its centroid in mm. Then each template's area."""
    project = work_out(YardRequest(square="50cm", **options)).project
    shapes = defaultdict(list)
    for patch in project.painting.patches:
        shapes[f"{patch.owner.split('-')[0]} {patch.stage} {patch.colour.hex}"].append(patch.geometry)
    wholes = {name: shapely.GeometryCollection(each) for name, each in shapes.items()}
    wholes |= {f"template {part.name}": part.opening for part in project.kit.parts}
    return {
        name: [round(figure, 1) for figure in (whole.area / 100, *whole.centroid.coords[0])]
        for name, whole in wholes.items()
    }
