"""What the page tells about a yard. Numbers are left for the page to word in its own language."""

import base64
from typing import Any

from boardgen._api.jobs.yard_survey import Survey, totals_by_style
from boardgen._designer.game_pictures import games_on_plan


def yard_figures(survey: Survey) -> dict[str, Any]:
    project, bill = survey.project, survey.offer.bill
    liquids = (each for each in project.materials if each.unit == "L" and each.kind != "thinner")
    return {
        "games": games_on_plan(survey),
        "days": project.days,
        "painters": project.painters,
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
        "total": float(bill.total) if bill else None,
        "currency": survey.prices.sheet.currency,
        "example_prices": survey.prices.sheet.example,
    }
