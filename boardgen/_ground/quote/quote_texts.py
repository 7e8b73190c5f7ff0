"""What the offer tells the customer, in the PDF and the workbook alike."""

import math
from decimal import Decimal

from boardgen._common.wording import Wording
from boardgen._ground.description import Description
from boardgen._ground.painting.painting import Painting
from boardgen._ground.plan.plan import size_facts
from boardgen._ground.plan.shopping_list import duration, paint_name
from boardgen._ground.prices.price_list import Party, PriceList
from boardgen._ground.project import Project
from boardgen._ground.quote.quote import Offer
from boardgen._themes.look import Look


def subtitle(about: Description, prices: PriceList, look: Look) -> str:
    return "  ·  ".join(filter(None, (about.subject, look.title, prices.date)))


def parties(prices: PriceList, words: Wording) -> list[tuple[str, Party]]:
    named = (("quote.from", prices.firm), ("quote.to", prices.customer))
    return [(words(key), party) for key, party in named if party.name or party.address]


def _ground_left_bare(painting: Painting) -> list[str]:
    if not painting.has_fills:
        return ["quote.bare_ground"]
    return [
        "quote.on_top" if painting.is_on_top else "quote.bare_gaps",
        *["quote.bare_lines"] * painting.has_bare_lines,
    ]


def included(project: Project, offer: Offer, words: Wording) -> list[str]:
    painting = project.painting
    areas = {each.kind: words.number(each.area, 1) for each in project.materials if each.area}
    promises = [words("quote.with_cleaning" if project.repaint else "quote.with_setting_out")]
    if "primer" in areas:
        promises.append(words("quote.with_primer", area=areas["primer"]))
    promises.append(
        words("quote.with_repainting")
        if project.repaint
        else words.counted("quote.with_coats", project.coats)
    )
    if "grit" in areas:
        where = "quote.with_grit" if painting.has_fills else "quote.with_grit_on_shapes"
        promises.append(words(where, area=areas["grit"]))
    travels = any(kind.startswith("travel") for kind in offer.costs)
    return [*promises, words("quote.with_travel" if travels else "quote.with_labour")]


def closed_days(project: Project) -> int:
    """From the first day of work until children may walk on the last coat."""
    return project.days + math.ceil(project.system.walk_hours / 24)


def facts(project: Project, about: Description, words: Wording) -> list[tuple[str, str]]:
    """What a customer asks first: where, how large, and for how long."""
    site, walk = project.fit.site.name if project.fit else "", duration(project.system.walk_hours, words)
    on_site = words.counted("quote.dry_days", project.site_days)
    if project.days > project.site_days:
        on_site = words("quote.spread", on_site=on_site, days=project.days)
    return [
        *[(words("quote.site"), site)] * bool(site),
        (words("quote.size"), size_facts(project.painting, about, words)[0][1]),
        (words("quote.on_site"), on_site),
        (words("quote.closed"), words.counted("quote.closed_days", closed_days(project), walk=walk)),
    ]


def details(project: Project, about: Description, words: Wording) -> list[tuple[str, str]]:
    return [
        *size_facts(project.painting, about, words)[1:],
        *about.game,
        (words("quote.paint_fact"), paint_name(project.system, words)),
        (words("quote.finish"), " ".join(map(words, _ground_left_bare(project.painting)))),
    ]


def offered_items(about: Description, offer: Offer, words: Wording) -> list[tuple[str, str, Decimal]]:
    """Each line's name, unit and quantity: the painting, then the firm's extras."""
    name = f"{about.subject}: {about.style}"
    return [
        (name, "m²", offer.area) if offer.area_price else (name, words("quote.whole_unit"), Decimal(1)),
        *((each.name, each.unit, each.quantity) for each in offer.prices.extras),
    ]


def terms(prices: PriceList, words: Wording) -> list[str]:
    return [words("quote.valid", days=prices.valid_days), *prices.terms]
