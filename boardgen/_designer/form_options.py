"""What the page needs before it can draw its form. Every language comes at once, so a switch needs no server."""

import tomllib
from functools import cache
from typing import Any

import boardgen
from boardgen._board.saved_pictures import picture_text
from boardgen._common.bundled import TEMPLATES
from boardgen._common.templates import template_names
from boardgen._common.wording import Wording, load_wording
from boardgen._designer.form import BOARD_ROW, SHAPING, SHARED, Form, ObstacleFields, TaskRow
from boardgen._designer.form_to_request import MODELS
from boardgen._designer.lengths import UNITS
from boardgen._designer.price_form import price_fields, price_form
from boardgen._ground import MOST_MARKINGS
from boardgen._ground.painting.colour_list import ral_classic
from boardgen._ground.painting.colour_names import hue_of
from boardgen._ground.prices.prices import load_prices
from boardgen._http.replies import page_languages
from boardgen._http.schemas import form_fields
from boardgen._markings.catalogue import BOARD, PICTURE, kinds, marking_of, texts_of
from boardgen._markings.marking import in_language
from boardgen._rules.rules import PRESETS, USUAL_PLAYERS, Rules
from boardgen._tasks.decks.ready_decks import Deck, deal, deck_catalogue

#: Paints that suppliers of yard paint commonly stock.
_PALETTE = (
    "9016",
    "1023",
    "2004",
    "3020",
    "4003",
    "4005",
    "5002",
    "5015",
    "5012",
    "6027",
    "6018",
    "6024",
    "8002",
    "9005",
)
_BUNDLED = {
    "theme": "themes",
    "paint": "paints",
    "size": "papers",
    "tile": "papers",
    "lang": "languages",
    "task_lang": "languages",
}
_WORDS = ("web", "board", "jumps", "styles", "report", "quote", "colours", "materials")


def gallery() -> dict[str, dict[str, Any]]:
    """By name: the parts of a form that make a finished board."""
    return tomllib.loads((TEMPLATES / "gallery.toml").read_text(encoding="utf-8"))


def _deck(deck: Deck, words: Wording) -> dict[str, Any]:
    task = deal(deck.example, words, 1).tasks[0]
    picture = deck.icon or (task.picture and picture_text(task.picture))
    numbers = deck.example.partition(":")[2]
    return {
        "name": deck.name,
        "numbers": numbers,
        "has_words": deck.has_words,
        "picture": picture,
        "text": task.text,
    }


def _in_language(language: str) -> dict[str, Any]:
    words = load_wording(language)
    return {
        "words": {part: words.raw(part) for part in _WORDS},
        "decks": [_deck(deck, words) for deck in deck_catalogue(words)],
        "games": {kind: in_language(texts_of(kind), words).name for kind in kinds()},
        "prices": price_fields(language),
        "example_prices": price_form(load_prices("example", language)).model_dump(),
    }


@cache
def form_options() -> dict[str, Any]:
    options = {name: about for model in MODELS.values() for name, about in form_fields(model).items()}
    for name, value in (Rules().model_dump() | {"players": USUAL_PLAYERS, "wrong": None}).items():
        options[name]["default"] = value
    bundled = boardgen.catalogue()
    for name, kind in _BUNDLED.items():
        options[name]["choices"] = [offer["name"] for offer in bundled[kind]]
    options["speeds"]["choices"] = template_names("speeds")
    return {
        "languages": {language: _in_language(language) for language in page_languages()},
        "language_names": {offer["name"]: offer["description"] for offer in bundled["languages"]},
        "options": options,
        "shared": SHARED,
        "shaping": SHAPING,
        "units": UNITS,
        "presets": PRESETS,
        "gallery": gallery(),
        "games": {
            "board": BOARD,
            "picture": PICTURE,
            "most": MOST_MARKINGS,
            "widths": {kind: marking_of(kind).widths._asdict() for kind in kinds() if kind != BOARD},
        },
        "palette": [
            {"ral": ral, "hex": ral_classic()[ral], "hue": hue_of(ral_classic()[ral], ral)}
            for ral in _PALETTE
        ],
        "empty": {
            "form": Form().model_dump(),
            "row": TaskRow(id=0).model_dump(),
            "game": BOARD_ROW.model_dump(),
            "obstacle": ObstacleFields(id=0).model_dump(),
        },
    }
