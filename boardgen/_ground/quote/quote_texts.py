"""What the offer tells the customer, in the PDF and the workbook alike."""

import math
from decimal import Decimal

from boardgen._common.wording import Wording
from boardgen._ground.description import Description
from boardgen._ground.painting.painting import Painting
from boardgen._ground.plan.drafting import metres
from boardgen._ground.plan.plan import size_facts
from boardgen._ground.plan.shopping_list import duration, paint_name
from boardgen._ground.prices.price_list import Party, PriceList
from boardgen._ground.project import Project
from boardgen._ground.quote.quote import Offer
from boardgen._ground.quote.whole_yard import needed_ground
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


def finish(painting: Painting, words: Wording) -> str:
    return " ".join(map(words, _ground_left_bare(painting)))


def size_in_metres(width: float, height: float, words: Wording) -> str:
    return f"{metres(width, words)}\u00a0×\u00a0{metres(height, words)}\u00a0m"


def _labour(offer: Offer, words: Wording) -> str:
    travels = any(kind.startswith("travel") for kind in offer.costs)
    return words("quote.with_travel" if travels else "quote.with_labour")


def included_for_games(project: Project, about: Description, offer: Offer, words: Wording) -> list[str]:
    """In words that hold for any games."""
    areas = {each.kind: words.number(each.area, 1) for each in project.materials if each.area}
    return [
        words("quote.games_cleaning" if project.repaint else "quote.games_setting_out"),
        *[words("quote.games_primer", area=areas.get("primer"))] * ("primer" in areas),
        words("quote.games_repainting")
        if project.repaint
        else words.counted("quote.games_coats", project.coats),
        *[words("quote.games_grit", area=areas.get("grit"))] * ("grit" in areas),
        *about.handed_over,
        _labour(offer, words),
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
    return [*promises, _labour(offer, words)]


def closed_days(project: Project) -> int:
    """From the first day of work until children may walk on the last coat."""
    return project.days + math.ceil(project.system.walk_hours / 24)


def _size(project: Project, about: Description, words: Wording) -> tuple[str, str]:
    if not about.games:
        return words("quote.size"), size_facts(project.painting, about, words)[0][1]
    if len(about.games) == 1:
        return words("quote.size"), about.games[0].size
    if ground := needed_ground(project.fit):
        return words("quote.ground_needed"), size_in_metres(*ground, words)
    area = words.number(project.painting.priced_area / 1e6)
    return words("quote.size"), words("quote.games_area", area=area)


def facts(project: Project, about: Description, words: Wording) -> list[tuple[str, str]]:
    """What a customer asks first: where, how large, and for how long."""
    site = project.fit.site.name if project.fit and not needed_ground(project.fit) else ""
    walk = duration(project.system.walk_hours, words)
    on_site = words.counted("quote.dry_days", project.site_days)
    if project.days > project.site_days:
        on_site = words("quote.spread", on_site=on_site, days=project.days)
    return [
        *[(words("quote.site"), site)] * bool(site),
        _size(project, about, words),
        (words("quote.on_site"), on_site),
        (words("quote.closed"), words.counted("quote.closed_days", closed_days(project), walk=walk)),
    ]


def details(project: Project, about: Description, words: Wording) -> list[tuple[str, str]]:
    paint = words("quote.paint_fact"), paint_name(project.system, words)
    if about.games:
        own = [(each.title, each.details) for each in about.games if each.details]
        return [*own, paint, (words("quote.finish"), words("quote.games_finish"))]
    return [
        *size_facts(project.painting, about, words)[1:],
        *about.game,
        paint,
        (words("quote.finish"), finish(project.painting, words)),
    ]


def offered_items(about: Description, offer: Offer, words: Wording) -> list[tuple[str, str, Decimal]]:
    """Each line's name, unit and quantity: the games, then the firm's extras."""
    names = [f"{each.title}, {each.size}" for each in about.games] or [f"{about.subject}: {about.style}"]
    return [
        *(
            (name, "m²", area) if offer.area_price else (name, words("quote.whole_unit"), Decimal(1))
            for name, area in zip(names, offer.areas, strict=True)
        ),
        *((each.name, each.unit, each.quantity) for each in offer.prices.extras),
    ]


def price_basis(offer: Offer, words: Wording) -> list[str]:
    """What the prices of several games rest on."""
    if not (offer.usages and offer.bill):
        return []
    return [words("quote.games_by_area" if offer.area_price else "quote.games_together")]


def terms(prices: PriceList, words: Wording) -> list[str]:
    return [words("quote.valid", days=prices.valid_days), *prices.terms]
