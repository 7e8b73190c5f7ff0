"""A stored board is repainted, and its kit made again, as it was painted."""

import json

import pytest

from boardgen import YardRequest
from boardgen._api.job import prepare
from boardgen._api.jobs.yard_options import board_wishes
from boardgen._api.public_types import board_views
from boardgen._api.reuse import with_reused
from boardgen._designer.form import Form
from boardgen._designer.form_to_request import to_request
from boardgen._designer.saved_designs import opened, saved_design
from tests.release.first_edition import CASES, measured
from tests.release.stored import SMALL, frozen, read_json
from tests.support.making import as_file, refusal
from tests.support.yard_kits import slow


@pytest.mark.parametrize("case", [name if name == "winding" else slow(name) for name in CASES])
def test_edition_1_is_what_release_2_painted(case):
    found, stored = measured(edition=1, **CASES[case]), frozen("edition-1")[case]
    assert found == {name: pytest.approx(figures, abs=0.21) for name, figures in stored.items()}


def stored_with(**settings):
    return as_file(read_json(SMALL) | {"settings": settings})


def look_of(request):
    """Its edition, whether it is on top, and whether a note tells of the first edition."""
    request = with_reused(request)
    artwork, notes = board_wishes(request).artwork, prepare(request).notes
    return artwork.edition, artwork.is_on_top, any(note.key == "editions.first_taken" for note in notes)


OLD = {"yard": {"style": "full"}}


@pytest.mark.parametrize(
    ("settings", "options", "look"),
    [
        (OLD, {"repaint": True}, (1, False, True)),
        (OLD, {"reuse": True}, (1, False, True)),
        ({}, {"repaint": True, "style": "full"}, (1, False, True)),
        ({"pdf": {}}, {"reuse": True, "style": "full"}, (2, True, False)),
        (OLD, {"style": "full"}, (2, True, False)),
        (OLD, {"reuse": True, "edition": 2}, (2, True, False)),
        (OLD, {"reuse": True, "method": "on-top"}, (2, True, False)),
    ],
)
def test_a_file_with_no_edition_takes_the_first_when_it_is_made_again(settings, options, look):
    assert look_of(YardRequest(board=stored_with(**settings), **options)) == look


@pytest.mark.parametrize(
    ("first", "saved", "again", "look"),
    [
        ({}, (2, "gaps"), {"repaint": True}, (2, False)),
        ({}, (2, "gaps"), {"reuse": True, "style": "full"}, (2, True)),
        ({"style": "full"}, (2, "on-top"), {"repaint": True}, (2, True)),
        ({"style": "full", "method": "gaps"}, (2, "gaps"), {"repaint": True}, (2, False)),
        ({"style": "full", "edition": 1}, (1, "gaps"), {"repaint": True}, (1, False)),
        ({"style": "full", "edition": 1}, (1, "gaps"), {"reuse": True, "edition": 2}, (2, True)),
    ],
)
def test_a_new_file_records_its_edition_and_method(first, saved, again, look):
    file = board_views(prepare(YardRequest(board=SMALL, **first)))[0].file
    yard = json.loads(file.data)["settings"]["yard"]
    assert (yard["edition"], yard["method"]) == saved
    assert look_of(YardRequest(board=file, **again)) == (*look, False)


def test_the_first_edition_is_never_on_top():
    assert "bare gaps" in refusal("yard", edition=1, method="on-top")


def repainted_in_the_designer(file):
    form, _ = opened(file, Form())
    values = form.values | {"yard": form.values.get("yard", {}) | {"repaint": True, "style": "full"}}
    return look_of(to_request(form.model_copy(update={"view": "yard", "values": values})).valid_request())[:2]


@pytest.mark.parametrize("view", ["yard", "table"])
def test_a_design_is_repainted_in_the_edition_that_it_was_saved_in(view):
    new, _ = saved_design(Form(view=view, values={"shared": {"squares": "30"}}))
    old = json.loads(new.data)
    for settings in old["settings"].values():
        settings.pop("edition", None)
        settings.pop("method", None)
    assert repainted_in_the_designer(new) == (2, True)
    assert repainted_in_the_designer(as_file(old)) == (1, False)


def test_a_kits_board_is_repainted_in_the_designer_as_it_was_painted():
    assert repainted_in_the_designer(stored_with(**OLD)) == (1, False)
    assert repainted_in_the_designer(stored_with(yard={"edition": 2, "method": "gaps"})) == (2, True)
