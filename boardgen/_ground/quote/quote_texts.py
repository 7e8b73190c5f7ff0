"""What the offer tells the customer, in the PDF and the workbook alike."""

import math
from decimal import Decimal

from boardgen._common.wording import Wording
from boardgen._ground.description import Description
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


def included(project: Project, offer: Offer, words: Wording) -> list[str]:
    if project.repaint:
        work, painting = words("quote.with_cleaning"), words("quote.with_repainting")
    else:
        work, painting = (
            words("quote.with_setting_out"),
            words.counted("quote.with_coats", project.system.coats),
        )
    travels = {"travel", "travel_days"} & offer.costs.keys()
    return [
        work,
        *[words("quote.with_primer")] * ("primer" in offer.costs),
        painting,
        *[words("quote.with_grit")] * ("grit" in offer.costs),
        words("quote.with_travel" if travels else "quote.with_labour"),
    ]


def facts(project: Project, about: Description, look: Look) -> list[tuple[str, str]]:
    words, walk = look.words, project.system.walk_hours
    site = project.fit.site.name if project.fit else ""
    closed = project.days + math.ceil(walk / 24)
    return [
        *[(words("quote.site"), site)] * bool(site),
        *size_facts(project.painting, about, words),
        *about.game,
        (words("quote.paint_fact"), paint_name(project.system, words)),
        (words("quote.on_site"), words.counted("quote.dry_days", project.days)),
        (words("quote.closed"), words.counted("quote.closed_days", closed, walk=duration(walk, words))),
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
