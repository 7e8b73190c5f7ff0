"""Everything can be done, and everything can be seen. By touch."""

import json
import os
import re
import socket
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.making import make
from tests.support.pdf_reading import Pdf
from tests.support.serving import served
from tests.web.designer import PHONE, SMALL, TABLET


def test_a_snake_is_dragged_by_touch(visit):
    user = visit(size=PHONE)
    user.open_board(SMALL)
    user.press("#edit")
    start, scrolled = user.middle("[data-end=snake-20-10-start]"), user.page.evaluate("scrollY")
    user.drag(start, user.cell(1, 2))
    assert user.page.evaluate("scrollY") == scrolled
    assert user.saved()["snakes"] == [[12, 10]]


def test_quick_keys_all_count_pass_a_taken_square_and_keep_the_focus(visit):
    user = visit(late_replies=True)
    user.open_board(SMALL | {"snakes": [[18, 2]], "ladders": [[5, 8]]})
    user.press("#edit")
    user.hold_replies()
    user("[data-end=ladder-5-8-end]").focus()
    for key in ("ArrowUp", "ArrowUp", "ArrowRight"):
        user.page.keyboard.press(key)
    expect(user("[data-end=ladder-5-24-end]")).to_be_focused()
    user.release_replies()
    user.page.keyboard.press("Delete")
    expect(user("[data-end=snake-18-2-start]")).to_be_focused()
    with user.page.expect_download():
        user("#download").press("Enter")
    expect(user("#job")).to_have_count(0)
    expect(user("#download")).to_be_focused()


@pytest.mark.parametrize("size", [PHONE, TABLET])
def test_refusals_are_in_view_in_the_users_words_with_advice_to_press(visit, size):
    user = visit(size=size, locale="pl")

    def told(words):
        message = user("#alerts li").filter(has_text=words)
        expect(message.locator("p")).to_be_in_viewport()
        assert not re.search(r"--\w|\b(the|must|with)\b", message.inner_text())
        return message

    user.fill_in(squares=16, width="40m")
    told("Szerokość siatki")
    user.fill_in(width="")
    user.lesson("zadanie;odpowiedź\n1 + 1;2\nRazem;3\n")
    told("Razem")
    user.type("#row-1-pin", "x")
    told("Zadanie 1, pole")
    user.type("#row-1-pin", "")
    user.press("#view-yard")
    user.fill_in(site__width="12m", site__depth="600 cm", width="5")
    told("nie mieści się").locator(".advice").first.tap()
    user.settle()
    assert re.fullmatch(r"2\.\d+m", user("#width").input_value())
    expect(user("#alerts .error")).to_have_count(0)


def test_the_slider_offers_only_times_that_can_be_had(visit):
    user = visit(times=True)
    user.fill_in(squares=36)
    for key in ("End", "Home"):
        expect(user("#minutes")).to_be_enabled()
        user("#minutes").press(key)
        asked = float(user("#minutes").input_value())
        user.press("#another")
        user.settle()
        expect(user("#alerts .error")).to_have_count(0)
        assert float(user("#mean").inner_text().split()[0]) == pytest.approx(asked, rel=0.03)
    user.fill_in(squares=400)
    expect(user("#minutes-error")).to_be_visible()
    expect(user("#minutes-field output")).to_have_text(f"{asked:.0f} min")


def test_a_question_tells_its_own_move_and_its_stake_and_opens_at_its_top(visit):
    user = visit(size=(1024, 768))
    question = "Why " + "is the long river winding so " * 9 + "much?"
    tasks = [{"text": question, "answer": "Hills", "square": 4}]
    user.open_board(SMALL | {"tasks": tasks, "rules": {"wrong": "back"}})
    user.press("#play")
    user.press("#as-teams")
    user.press("#more")
    user.press("#mark-person")
    user.press("#start")
    user.press("#own-die summary")
    user.roll(2, 1, 1, 2)
    team = user("#turn").inner_text()
    assert (len(question), team[:4], len(user.pawn_squares())) == (270, "Team", 3)
    expect(user("#told")).to_have_text(f"{team} rolls 2. On to 4.")
    expect(user("#stake")).to_have_text("Right: square 4. Wrong: square 2.")
    assert user("#task-card").evaluate(
        "(card) => [card.scrollTop, card.scrollHeight - card.clientHeight]"
    ) == [0, 0]
    expect(user("#right")).to_be_in_viewport(ratio=1)


def test_the_table_shows_whole_answers_and_levels(user):
    answer = "Because the Earth turns towards the east"
    user.lesson(f"task;answer;level\nWhy does the sun rise?;{answer};hard\n1 + 1;2;hard\n", squares=16)
    assert user.values("#row-1-answer, #row-1-level") == [answer, "hard"]
    hidden = "(box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
    assert user("#row-1-answer").evaluate(hidden) == [0, 0]


def test_colours_and_prices_need_no_file(user):
    user.fill_in(squares=16)
    user.press("#view-yard")
    for ral in ("9016", "2004", "5012", "6018"):
        user.press(f"#colour-{ral}")
    user.type("[id='price-customer.name']", "Hill School")
    user.type("#price-vat_percent", "many")
    assert user.is_held_up("price-vat_percent")
    user.type("#price-vat_percent", "8")
    user.press("#add-extra")
    user.fill_in(extra__0__name="Washing", extra__0__price="120,50")
    kit = user.kit()
    quote = Pdf(kit.read("quote.pdf")).text()
    assert all(words in quote for words in ("Hill School", "Washing", "120.50", "8%"))
    assert {each["ral"] for each in json.loads(kit.read("kit.json"))["colours"]} <= {
        "9016",
        "2004",
        "5012",
        "6018",
    }
    user.settle()
    assert user("#totals .chosen td").inner_text().split()[0].replace(",", "") in quote.replace(",", "")


def test_a_mat_shows_its_finished_size_and_its_panels(user):
    user.fill_in(squares=16)
    user.press("#view-mat")
    user.fill_in(width=2, roll="1,37")
    told = next(
        note for note in make("mat", squares=16, width="2m", roll="1.37m").notes if note.key == "mat.size"
    )
    expect(user(".panel")).to_have_count(told.values["panels"])
    shown = [float(text.split()[0]) * 1000 for text in user(".measure").all_inner_texts()]
    assert shown == pytest.approx([told.values["width"], told.values["height"]])


def test_a_download_whose_client_has_left_does_not_block_the_next(url):
    body = json.dumps(
        {"squares": 1000, "games": 2_000_000, "pawns": 2, "players": 12, "until": "all", "workers": 1}
    )
    head = "POST /api/simulate HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json"
    with ExitStack() as clients:
        for _ in range(os.cpu_count()):
            client = clients.enter_context(
                socket.create_connection((urlsplit(url).hostname, urlsplit(url).port))
            )
            client.sendall(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        time.sleep(1)
    # Left running, these would hold every slot until their two minutes were up.
    assert httpx.post(f"{url}api/new", json={"squares": 16}, trust_env=False, timeout=60).status_code == 200


def test_a_stopped_server_is_named_in_every_language_and_the_work_stays(visit):
    with served() as url:
        user = visit(url)
        user.fill_in(squares=16)
        user.settle()
    user.fill_in(title="Still here")
    expect(user("#alerts").get_by_text("boardgen is not answering")).to_be_in_viewport()
    user.choose("#language", "pl")
    user.press("#download")
    expect(user("#job")).to_have_count(0)
    expect(user("#alerts li")).to_have_text([re.compile("boardgen nie odpowiada", re.IGNORECASE)])
    with served("--port", str(urlsplit(url).port)):
        user.press("#alerts .advice")
        user.settle()
        expect(user("#alerts li")).to_have_count(0)
        assert "Still here" in user.pdf().text()
