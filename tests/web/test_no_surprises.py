"""An action changes what it says, and no more."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.making import make, picture
from tests.support.pdf_reading import Pdf
from tests.web.designer import SMALL

SUMS = "task;answer\n" + "".join(f"{n} + {n};{2 * n}\n" for n in range(1, 26))


@pytest.fixture
def user(visit):
    return visit(touch=False)


def jumps(saved):
    return saved["ladders"] + saved["snakes"]


def printed_again(user, run):
    ran = run("pdf", "--board", user.download("#save"), "--reuse", "-o", "again.pdf")
    assert ran.status == 0, ran.err
    return Path("again.pdf").read_bytes()


def pin_where_it_lies(user, row):
    user.settle()
    square = user(f"#row-{row}-pin").get_attribute("placeholder").split(",")[0]
    user.type(f"#row-{row}-pin", square)


@pytest.mark.parametrize("source", ["deck", "sheet"])
def test_a_pin_moves_the_jumps_only_where_it_must_and_says_so(user, source):
    user.lesson(SUMS) if source == "sheet" else (user.press("#view-lesson"), user.press("#deck-animals"))
    first = user.saved()
    pin_where_it_lies(user, 1)
    assert user.saved()["id"] == first["id"]

    starts = {start for start, _ in jumps(first)}
    user.type("#row-1-pin", str(next(square for square in range(8, 20) if square not in starts)))
    assert jumps(user.saved()) == jumps(first)
    expect(user("#notes")).not_to_contain_text("laid out anew")

    user.type("#row-1-pin", str(head := first["snakes"][0][0]))
    moved = user.saved()
    assert head not in [start for start, _ in jumps(moved)]
    expect(user("#notes")).to_contain_text(f"laid out anew, to make room for the task on square {head}.")
    for row in range(2, 8):
        pin_where_it_lies(user, row)
        user.settle()
        expect(user("#notes")).not_to_contain_text("laid out anew")
    assert jumps(user.saved()) == jumps(moved)
    for row in range(1, 8):
        user.type(f"#row-{row}-pin", "")
    assert user.saved()["id"] == first["id"]


def test_groups_keep_their_levels_through_a_pin_and_print_alike_from_the_saved_design(user, run):
    user.press("#view-lesson")
    user.press("#deck-times")
    user.fill_in(squares=20, group_levels="1, 3")
    pin_where_it_lies(user, 1)
    assert user.told() == ""
    assert set(user.values(".task-row input.level")) == {"1", "3"}
    assert printed_again(user, run) == user.main_file()


def test_undo_during_a_shuffle_takes_back_the_shuffle_alone(user):
    user.fill_in(squares=16, seed=5)
    before = user.board_id()
    user.hold_replies()
    user.press("#another")
    user.press("#undo")
    with user.page.expect_response("**/show?*"):
        user.release_replies()
        user.fill_in(title="Later")
    assert (user.board_id(), user.values("#seed")) == (before, ["5"])


def test_a_gallery_pick_keeps_the_title_the_players_and_the_pace(user):
    own = {"title": "Class 2b", "players": "3", "turn_seconds": "15", "task_seconds": "40"}
    user.fill_in(**own, squares=16)
    user.press("#open-gallery")
    user.press("#gallery-colouring")
    wanted = make("pdf", theme="castle", squares=36, mono=True, **own)
    assert user.main_file() == wanted.files[0].data


def test_the_gallery_asks_before_it_drops_an_own_picture(user):
    user.fill_in(squares=16)
    user.upload("#background-file", "sky.png", picture())
    user.settle()
    user.press("#open-gallery")
    user.press("#gallery-quick")
    user.press("#question-cancel")
    expect(user("#background-remove")).to_have_count(1)


def edit_by_hand(user):
    user.settle()
    user.press("#edit")
    user.press("#remove-jump-0")
    return user.board_id()


def test_open_and_a_new_design_ask_before_they_discard_hand_edits(user):
    user.fill_in(squares=25)
    edited = edit_by_hand(user)
    for discard in (
        lambda: user.press("#release"),
        lambda: user.upload("#open", "mine.json", json.dumps(SMALL).encode()),
    ):
        discard()
        user.press("#question-cancel")
        assert user.board_id() == edited
    discard()
    user.press("#answer-go_on")
    expect(user("[data-jump='20-10']")).to_be_visible()
    # That board is in a file, so nothing is lost.
    user.press("#release")
    expect(user("#squares")).to_be_enabled()


def test_a_drag_edits_only_while_edit_by_hand_is_on(user):
    user.open_board(SMALL)
    before = user.board_id()
    user.press("#edit")
    head = user.middle("[data-end=snake-20-10-start]")
    user.press("#edit")
    user.drag(head, user.cell(1, 2))
    assert user.board_id() == before
    user.press("#edit")
    user.drag(head, user.cell(1, 2))
    assert user.board_id() != before


def test_a_decks_key_follows_the_language_after_a_hand_edit_but_for_what_was_retyped(user):
    def on_squares():
        return {task["square"]: task["picture"] for task in user.saved()["tasks"]}

    user.press("#view-lesson")
    user.press("#deck-animals")
    edit_by_hand(user)
    user.type("#row-1-answer", "my own word")
    before = on_squares()
    user.choose("#language", "pl")
    polish = {
        task["picture"]: task["answer"]
        for task in json.loads(make("new", tasks="animals", lang="pl").board.data)["tasks"]
    }
    saved = user.saved()
    (own,) = {task["picture"] for task in saved["tasks"] if task["answer"] == "my own word"}
    assert {task["picture"]: task["answer"] for task in saved["tasks"]} == polish | {own: "my own word"}
    assert (on_squares(), saved["topic"]) == (before, "Zwierzęta")
    user.settle()
    assert set(user.values(".task-row .answer textarea")) == {task["answer"] for task in saved["tasks"]}


def test_a_saved_design_with_pictures_prints_from_the_terminal(user, run):
    user.press("#view-lesson")
    user.fill_in(squares=16)
    user.upload("#background-file", "sky.jpg", picture((400, 300), "skyblue", "JPEG", comment="at home"))
    user.upload("#logo-file", "crest.png", picture())
    assert printed_again(user, run) == user.main_file()


def test_a_price_list_leaves_the_customer_unless_it_names_one(user):
    customer, rates = (
        "[id='price-customer.name']",
        "[rates]\n"
        + "".join(
            f"{name} = 7\n"
            for name in (
                "paint_per_litre",
                "hardener_per_litre",
                "primer_per_litre",
                "grit_per_kg",
                "tape_per_roll",
                "stencils_per_m2",
                "labour_per_hour",
            )
        ),
    )
    prices = f'currency = "EUR"\nvat_percent = 9\n{rates}'
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.type(customer, "Hill School")
    user.upload("#prices-file", "prices.toml", prices.encode())
    expect(user("#price-vat_percent")).to_have_value("9")
    assert "Hill School" in Pdf(user.kit().read("quote.pdf")).text()
    user.upload("#prices-file", "prices.toml", f'{prices}[customer]\nname = "Lake School"'.encode())
    expect(user(customer)).to_have_value("Lake School")


def test_with_no_width_one_press_moves_the_board_to_where_it_fits_at_full_size(user):
    user.fill_in(squares=36)
    user.press("#view-yard")
    user.fill_in(site__width=12, site__depth=9, site__x=1, site__y=1)
    user.page.get_by_role("button", name="Move it to where it fits").click()
    assert user.told() == ""
    expect(user("#yard-figures")).to_contain_text("50 cm")


def test_what_advice_sets_is_not_hidden_in_a_closed_fold(user):
    user.press("#view-yard")
    user.fill_in(site__width=6, site__depth=6)
    user("#alerts .advice").filter(has_text="Columns").click()
    expect(user("#columns")).to_be_visible()
    expect(user("#choices :focus")).to_be_in_viewport()
    columns = user("#columns").input_value()
    user("#more_board-group > summary").click()
    expect(user("#more_board-group .held")).to_have_text(f"Columns: {columns}")
    expect(user("#more_board-group .held")).to_be_visible()
