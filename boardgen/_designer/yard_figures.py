"""What the page tells about a yard. Numbers are left for the page to word in its own language."""

import base64
from typing import Any

from boardgen._api.jobs.yard_survey import Survey, totals_by_style


def yard_figures(survey: Survey) -> dict[str, Any]:
    project, painting, fit = survey.project, survey.project.painting, survey.project.fit
    place = None
    if fit:
        a, b, d, e, right, up = fit.transform
        x, y = painting.width / 2, painting.height / 2
        place = {
            "x": (a * x + b * y + right) / 1000,
            "y": (d * x + e * y + up) / 1000,
            "turn": fit.degrees % 360,
        }
    liquids = (each for each in project.materials if each.unit == "L" and each.kind != "thinner")
    return {
        "width": painting.width,
        "height": painting.height,
        "side": painting.side,
        "days": project.days,
        "painters": project.painters,
        "place": place,
        "paint": {"en": project.system.name, **project.system.names},
        "photo": survey.photo and base64.b64encode(survey.photo).decode(),
        "liquids": [
            {"kind": each.kind, "needed": each.needed, "bought": each.bought}
            | (
                {"hue": each.colour.hue, "ral": each.colour.ral, "hex": each.colour.hex}
                if each.colour
                else {}
            )
            for each in liquids
        ],
        "totals": {style: float(total) for style, total in totals_by_style(survey).items()},
        "currency": survey.prices.sheet.currency,
        "example_prices": survey.prices.sheet.example,
    }
