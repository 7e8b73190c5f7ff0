"""Yard kits that several tests read, each made once."""

import json
from functools import cache, cached_property

import pytest
import shapely

from boardgen._ground.kit_files import quote_files
from tests.support.making import as_file, by_name, make
from tests.support.pdf_reading import Pdf
from tests.support.svg_reading import Drawing

LAYERS = ("squares", "lines", "ladders", "snakes", "numbers", "start-and-finish", "tasks", "arrows")


def drawn_track(picture):
    """Numbers are squares, # is blocked, and a dot is open ground."""
    rows = picture.strip().splitlines()[::-1]
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row.split())}
    return {
        "format": 2,
        "cells": sorted((cell for cell in marks if marks[cell].isdigit()), key=lambda cell: int(marks[cell])),
        "blocked": [cell for cell in marks if marks[cell] == "#"],
    }


ROUND_A_DRAIN = drawn_track("""
    44 43 42 41 40 39  #  #
    33 34 35 36 37 38  #  #
    32 31 30 29 28 27 26 25
    15 16 17  #  . 22 23 24
    14 13 18 19 20 21  .  .
     # 12 11 10  9  8  7  6
     #  .  .  1  2  3  4  5
""") | {"ladders": [[7, 24], [13, 31]], "snakes": [[40, 21], [19, 2]]}

CASES = {
    "usual": {"width": "5m"},
    "small": {
        "width": "2m",
        "squares": 64,
        "seed": 2,
        "style": "chequer",
        "sheet": "600x400",
        "lang": "fi",
        "tasks": "add:9+yard",
    },
    "large": {
        "width": "15m",
        "squares": 30,
        "seed": 3,
        "style": "full",
        "sheet": "1000x2000mm",
        "lang": "pl",
    },
    "full": {
        "square": "40cm",
        "squares": 38,
        "seed": 4,
        "stencils": "full",
        "sheet": "900x600mm",
        "paint": "acrylic",
    },
    "trail": {
        "square": "40cm",
        "shape": "trail",
        "squares": 24,
        "seed": 1,
        "style": "full",
        "stencils": "full",
    },
    "spiral": {"square": "40cm", "shape": "spiral", "squares": 28, "seed": 1, "lang": "fi"},
    "drain": {"square": "40cm", "board": as_file(ROUND_A_DRAIN), "style": "chequer", "lang": "pl"},
}


#: The quick suite builds only these, and reads them again and again.
_QUICK = ("usual", "drain")


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def cases(*names):
    return [name if name in _QUICK else slow(name) for name in names]


class Yard:
    def __init__(self, options):
        self.options, self.files = options, by_name(make("yard", **options))
        self.kit, self.board = json.loads(self.files["kit.json"]), Drawing(self.files["board.svg"])
        self.hexes = {colour["name"]: colour["hex"] for colour in self.kit["colours"]}

    @cached_property
    def stencils(self):
        return {each["file"]: Drawing(self.files[each["file"]]) for each in self.kit["stencils"]}

    @cached_property
    def plan_text(self):
        return Pdf(self.files["plan.pdf"]).text().replace(",", ".").replace("−", "-")

    @property
    def corner_a(self):
        """In board.svg. Round the drain, the largest free rectangle starts one column in."""
        x, y = self.kit["origin_mm"]
        return x + self.kit["square_mm"] * ("board" in self.options), y

    def colour(self, name):
        layers = (layer for layer in LAYERS if layer in self.board.parts)
        return shapely.union_all([self.board.area(layer, self.hexes[name]) for layer in layers])


@cache
def yard_kit(case):
    return Yard(CASES[case])


def quote_files_of(survey):
    files = quote_files(survey.project, survey.about, survey.offer, survey.prices, survey.photo, survey.look)
    return {file.name: file.data for file in files}
