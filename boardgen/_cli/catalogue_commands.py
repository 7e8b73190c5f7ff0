"""The commands that show and hand out what is bundled."""

from typing import Annotated

import typer

import boardgen
from boardgen._cli.terminal import print_json, saved_json, say, say_saved, warn

_Json = Annotated[bool, typer.Option("--json", metavar="", help="Print one JSON object and nothing else.")]
_Lang = Annotated[
    str, typer.Option(metavar="en|pl|fi", help="The language of descriptions and of starter files.")
]


def list_command(lang: _Lang = "en", as_json: _Json = False) -> None:
    """Show the themes, decks, paints, markings and rule presets on offer."""
    offers = boardgen.catalogue(lang)
    if as_json:
        return print_json(offers)
    for kind, entries in offers.items():
        say(
            [
                kind.capitalize(),
                *(f"  {entry.get('example', entry['name']):<16}{entry['description']}" for entry in entries),
                "",
            ]
        )


def template_command(
    name: Annotated[
        str,
        typer.Argument(
            help="tasks, theme, language, deck, paint, prices, speeds, site, or a theme's name for its whole folder."
        ),
    ],
    lang: _Lang = "en",
    output: Annotated[
        str, typer.Option("-o", "--output", metavar="PATH", help="A folder or a file name.")
    ] = "output",
    as_json: _Json = False,
) -> None:
    """Save a starter file to fill in: a task sheet, a price list, a site and more."""
    from boardgen._api.saving import save
    from boardgen._common.templates import template_names

    if name.strip().lower() == "prices" and output.lower().endswith((".xlsx", ".csv")):
        name = f"prices.{output.rpartition('.')[2]}"
    if name.strip().lower() in template_names("themes"):
        from boardgen._api.theme_copies import save_theme

        saved = save_theme(name.strip().lower(), output)
    else:
        saved = save([boardgen.template(name, lang)], None, output, kind="starter")
    if as_json:
        return print_json(saved_json(saved) | {"notes": []})
    warn(saved.warnings)
    say_saved(saved)
