"""The standard kit, an owned one, none at all, and a repaint."""

import json
import re
from functools import cache

import pytest

from tests.support.making import by_name, make
from tests.support.pdf_reading import Pdf
from tests.support.yard_kits import Yard, slow, yard_kit
from tests.support.yard_replay import Replay

SMALL = {"squares": 36, "square": "50cm"}


@cache
def small(**options):
    return Yard(SMALL | options)


def cutting_files(files):
    return {name: data for name, data in files.items() if name.startswith(("stencils/", "cut-sheets/"))}


def total(yard):
    found = re.search(r"Total\s+EUR\s([\d,.]+\d)", Pdf(yard.files["quote.pdf"]).text())
    return float(found[1].replace(",", ""))


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"squares": 24, "square": "50cm", "shape": "trail", "seed": 3, "style": "full", "tasks": "add:9"},
    ],
)
def test_every_board_has_the_same_kit(options):
    assert cutting_files(small(**options).files) == cutting_files(yard_kit("usual").files)


@pytest.mark.slow
def test_an_owned_kit_is_neither_bought_nor_charged():
    bought, owned = small(), small(own_kit=True)
    for name in ("materials.csv", "plan.pdf"):
        texts = [
            each.plan_text if name == "plan.pdf" else each.files[name].decode() for each in (bought, owned)
        ]
        assert ["Stencil sheet" in text for text in texts] == [True, False]
    assert total(owned) < total(bought)
    assert owned.kit["schedule"] == bought.kit["schedule"]


@pytest.mark.slow
def test_owning_the_kit_does_not_make_whole_jumps_free():
    made = make("yard", **SMALL, own_kit=True, stencils="full")
    assert "only the standard kit" in made.warnings[0]
    assert b"Stencil sheet" in by_name(made)["materials.csv"]


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "pl"])
def test_volunteers_print_few_sheets_and_buy_no_stock(lang):
    files = by_name(make("yard", width="5m", stencils="none", paint="acrylic", crew=4, lang=lang))
    kit = json.loads(files["kit.json"])
    assert len(Pdf(files["stencils-A4.pdf"])) <= 26
    assert (kit["sheets"], kit["wet_placements"]) == (0, 0)
    assert not [name for name in files if name.startswith("cut-sheets")]
    assert "1220" not in Pdf(files["plan.pdf"]).text() + files["materials.csv"].decode()


@pytest.mark.parametrize("style", ["lines", slow("chequer"), slow("full")])
def test_volunteers_keep_the_waits_too(style):
    assert list(Replay(small(stencils="none", paint="acrylic", style=style)).faults()) == []


@pytest.mark.slow
def test_a_repaint_is_one_coat_on_the_same_picture_and_costs_less():
    new, again = small(), small(repaint=True)
    assert again.files["board.svg"] == new.files["board.svg"]
    works = [{step["work"] for step in yard.kit["schedule"]} - {"meal"} for yard in (new, again)]
    assert works[1] == works[0] - {"prime", "chalk", "trace"}
    assert {step.get("coat", 1) for step in again.kit["schedule"]} == {1}
    assert again.kit["days"] < new.kit["days"]
    assert "Primer" not in again.plan_text
    assert "Setting out" not in again.plan_text
    assert total(again) < 0.7 * total(new)
    assert list(Replay(again).faults()) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "is_two_part"),
    [({"stencils": "none"}, False), ({}, True), ({"stencils": "none", "paint": "polyurethane"}, True)],
)
def test_volunteers_get_a_paint_that_they_may_use(options, is_two_part):
    made = make("yard", squares=12, **options)
    for kit in (made, make("yard", board=made.board, reuse=True)):
        assert (b"Hardener" in by_name(kit)["materials.csv"]) == is_two_part
