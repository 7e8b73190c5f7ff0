"""What the offer tells the customer, in the PDF and the workbook alike."""

import math
from decimal import Decimal

from boardgen._common.wording import Wording
from boardgen._ground.plan.plan import key_facts
from boardgen._ground.plan.supplies import duration, paint_name
from boardgen._ground.prices.price_list import Party, PriceList
from boardgen._ground.project import Project
from boardgen._ground.quote.quote import Offer
from boardgen._themes.look import Look


def subject(project: Project, words: Wording) -> str:
    return words("quote.subject_repaint" if project.repaint else "quote.subject")


def subtitle(project: Project, prices: PriceList, look: Look) -> str:
    return "  ·  ".join(filter(None, (subject(project, look.words), look.title, prices.date)))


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


def facts(project: Project, look: Look) -> list[tuple[str, str]]:
    words, known, walk = look.words, key_facts(project, look), project.system.walk_hours
    site = project.fit.site.name if project.fit else ""
    closed = project.days + math.ceil(walk / 24)
    return [
        *[(words("quote.site"), site)] * bool(site),
        *((words(f"plan.fact_{key}"), known[key]) for key in ("size", "ground", "squares", "game")),
        (words("quote.paint_fact"), paint_name(project.system, words)),
        (words("quote.on_site"), words.counted("quote.dry_days", project.days)),
        (words("quote.closed"), words.counted("quote.closed_days", closed, walk=duration(walk, words))),
    ]


def offered_items(project: Project, offer: Offer, words: Wording) -> list[tuple[str, str, Decimal]]:
    """Each line's name, unit and quantity: the painting, then the firm's extras."""
    name = f"{subject(project, words)}: {words(f'styles.{project.painting.style}')}"
    return [
        (name, "m²", offer.area) if offer.area_price else (name, words("quote.whole_unit"), Decimal(1)),
        *((each.name, each.unit, each.quantity) for each in offer.prices.extras),
    ]


def terms(prices: PriceList, words: Wording) -> list[str]:
    return [words("quote.valid", days=prices.valid_days), *prices.terms]
