"""What is bundled, and starter files made from it."""

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import File, Source
from boardgen._common.messages import Listed, Message
from boardgen._common.settings_files import read_settings
from boardgen._common.templates import read_template, template_names
from boardgen._common.wording import load_wording
from boardgen._drawing.paper_sizes import PAPERS
from boardgen._markings.catalogue import kinds, texts_of
from boardgen._markings.marking import in_language
from boardgen._rules.rules import PRESETS
from boardgen._tasks.loading import deck_catalogue
from boardgen._themes.theme import PLAIN_THEME, load_theme

_FINISHES = {
    "reach": "pass the last square to win",
    "bounce": "bounce back from the last square",
    "exact": "finish by an exact roll",
}
_STARTERS = {
    "theme": ("themes", PLAIN_THEME),
    "language": ("languages", "en"),
    "deck": ("decks", "indoors"),
    "paint": ("paints", "polyurethane"),
    "site": ("sites", "example"),
}


def _preset(options: dict[str, object]) -> str:
    entry = "Enter on a six" if options["entry"] == "six" else "Enter on any roll"
    return f"{entry}; {_FINISHES[str(options['finish'])]}{'; capture' if options['capture'] else ''}."


def catalogue(lang: Source = "en") -> dict[str, list[dict[str, str]]]:
    """By kind: each offer's `name` and `description`. A deck also has an `example` of its use."""
    words = load_wording(lang)
    named = {
        "themes": {
            name: words.raw("themes").get(name) or load_theme(name).description
            for name in template_names("themes")
        },
        "paints": {
            name: read_settings(read_template("paints", name, "paint"))["description"]
            for name in template_names("paints")
        },
        "markings": {kind: in_language(texts_of(kind), words).name for kind in kinds()},
        "rules": {name: _preset(options) for name, options in PRESETS.items()},
        "languages": {name: load_wording(name)("language.name") for name in template_names("languages")},
        "papers": {paper.name: f"{paper.width:g} × {paper.height:g} mm" for paper in PAPERS.values()},
    }
    offers = {
        kind: [{"name": name, "description": text} for name, text in each.items()]
        for kind, each in named.items()
    }
    decks = [
        {"name": deck.name, "example": deck.example, "description": deck.description}
        for deck in deck_catalogue(words)
    ]
    return {"themes": offers.pop("themes"), "decks": decks, **offers}


def _price_table(name: str, lang: Source) -> File:
    from boardgen._export.csv_writer import write_csv
    from boardgen._export.xlsx_writer import write_workbook
    from boardgen._ground.prices.prices import load_prices
    from boardgen._ground.prices.starter_sheet import PRICE_SHEET_WIDTHS, price_sheet

    words = load_wording(lang)
    language = words("language.code")
    title, rows = price_sheet(load_prices("example", language).sheet, language)
    if name.endswith(".xlsx"):
        return File(name, write_workbook(rows, PRICE_SHEET_WIDTHS, title))
    cells = [
        [each.value if isinstance(each.value, str) else float(each.value) for each in row] for row in rows
    ]
    return File(name, write_csv(cells[1:], words("language.decimal")))


def template(name: str, lang: Source = "en") -> File:
    """A starter file: `tasks`, `theme`, `language`, `deck`, `paint`, `prices`, `speeds` or `site`.

    `prices.xlsx` and `prices.csv` give the prices as a spreadsheet. A theme's name gives its folder as a zip.
    """
    kind = name.strip().lower()
    if kind == "tasks":
        from boardgen._tasks.starter_workbook import starter_workbook

        return File("tasks.xlsx", starter_workbook(load_wording(lang)))
    if kind == "prices":
        from boardgen._ground.prices.prices import example_in

        return File(
            "prices.toml", read_template(kind, example_in(load_wording(lang)("language.code")), kind).data
        )
    if kind == "speeds":
        from boardgen._ground.prices.crew_speeds import speeds_starter

        return File("speeds.toml", speeds_starter(load_wording(lang)("language.code")).encode())
    if kind in ("prices.xlsx", "prices.csv"):
        return _price_table(kind, lang)
    if kind in (themes := template_names("themes")):
        from boardgen._api.theme_copies import theme_zip

        return theme_zip(kind)
    if kind not in _STARTERS:
        raise BoardgenError(
            Message(
                "requests.no_template",
                name=shorten(name),
                names=Listed(["tasks", *_STARTERS, "prices", "speeds", *themes], "or"),
            )
        )
    return File(f"{kind}.toml", read_template(*_STARTERS[kind], kind).data)
