"""The start and the end of a game: who plays, their pawns' marks, and the results."""

import csv
import io
import subprocess

import openpyxl
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.making import as_file, program

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
TASKS = [
    {"text": "2 + 2", "answer": "4", "square": 1},
    {"text": "Capital of Poland?", "answer": "Warsaw", "choices": ["Oslo", "Warsaw"], "square": 2},
    {"text": "Tell a joke", "square": 3},
]
BOARD = {"squares": 12, "players": 4, "tasks": TASKS}
FAMILY = "👩\u200d👩\u200d👧"
MARKS = [
    (["Drużyna 1", "Drużyna 2", "Drużyna 10", ""], ["D1", "D2", "D10", "D"]),
    (["Anna", "Adam", "ola", "Ada"], ["An", "Am", "O", "Ad"]),
    (["Ola", "Ola", "Olek 1", "Anna"], ["O2", "O3", "O1", "A"]),
    (["Anna Kos", "Anna Maj", "", "Celina"], ["AK", "AM", "C", "Ce"]),
    ([f"{FAMILY} we", "🇵🇱 PL", "👍🏽", "q\u0303a"], [FAMILY, "🇵🇱", "👍🏽", "Q\u0303"]),
]
RISKY = ["=1+1", "+48", "-3", "@x", "1/2", "3:30", "007", "1e5", "May 5", "TRUE", 'a;"b",\nż']
# Rewrites the saved game, as if it had been played.
REWRITE = """(changes) => {
    const key = Object.keys(localStorage).find((each) => (JSON.parse(localStorage[each]) || {}).places);
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), ...changes });
}"""


def answer(seat, square, right, given):
    return {"seat": seat, "square": square, "from": square, "drawn": None, "right": right, "given": given}


def play(page, log, over=True, **more):
    page.evaluate(REWRITE, {"log": log, "over": over, "home": [0] if over else []} | more)
    page.reload()


def started(opened, **options):
    page = opened(board=as_file(BOARD), theme="plain", title="Sums", **options)
    page.click("#start")
    return page


def saved(page):
    with page.expect_download() as download:
        page.click("#save-results")
    return download.value.path().read_bytes()


def printed(page):
    return [each.extract_text() for each in PdfReader(io.BytesIO(page.pdf())).pages]


def test_the_computer_joins_in_one_tap_and_no_name_is_lost(opened):
    page = opened(PHONE, board=as_file(BOARD), lang="pl")
    names = ["Ola", "Jan", "", "Ewa"]
    for seat, name in enumerate(names):
        page.fill(f"#name-{seat}", name)
    for each in ("#with-computer", "#mark-person", "#start"):
        expect(page.locator(each)).to_be_in_viewport(ratio=1)
    page.tap("#with-computer")
    expect(page.locator("#computer-seat")).to_contain_text("Komputer")
    expect(page.locator(".names input")).to_have_count(1)
    page.tap("#more")
    expect(page.locator("#name-1")).to_have_value("Jan")
    page.tap("#with-computer")
    assert [each.input_value() for each in page.locator(".names input").all()] == names
    page.tap("#mark-picked")
    expect(page.locator("#ways-to-answer [aria-pressed=true]")).to_have_id("mark-picked")
    page.locator("#more").evaluate("(more) => { for (let count = 0; count < 9; count++) more.click(); }")
    expect(page.locator("#seats")).to_have_text("12")
    expect(page.locator("#start")).to_be_in_viewport(ratio=1)


def test_pawns_marks_differ_and_a_board_without_answers_asks_nothing_about_them(opened):
    page = opened(board=as_file({"squares": 12, "players": 4, "rules": {"pawns": 2}}), theme="plain")
    expect(page.locator("#mark-typed")).to_have_count(0)
    for names, marks in MARKS:
        for seat, name in enumerate(names):
            page.fill(f"#name-{seat}", name)
        assert page.locator(".names .token").all_text_contents() == marks
        page.click("#start")
        assert page.locator(".pawn > text").all_text_contents() == [mark for mark in marks for _ in "12"]
        assert page.locator(".pawn .which").all_text_contents() == ["1", "2"] * 4
        page.click("#new-game")


def test_the_ending_lists_peoples_answers_and_a_mark_can_be_overruled(opened):
    page = started(opened)
    play(page, [answer(0, 3, None, None), answer(3, 1, True, "4")], computer=True)
    expect(page.locator("#winner")).to_be_visible()
    expect(page.locator("#results, #none-missed, #save-results")).to_have_count(0)
    play(page, [answer(3, 1, False, "9"), answer(0, 2, False, "Oslo"), answer(0, 1, True, None)])
    expect(page.locator("#results .counts")).to_have_text(
        ["✓ Right: 1 ✗ Wrong: 1", "✓ Right: 0 ✗ Wrong: 0", "✓ Right: 0 ✗ Wrong: 0"]
    )
    page.click("#results-0 summary")
    expect(page.locator("#results-0 tbody td")).to_have_text(
        ["✗", "Capital of Poland?", "Oslo", "Warsaw", "✓", "2 + 2", "judged by a person", "4"]
    )
    expect(page.locator("#none-missed")).to_have_count(0)
    page.click("#overrule-1")
    page.reload()
    expect(page.locator("#results-0 .counts")).to_have_text("✓ Right: 2 ✗ Wrong: 0")
    expect(page.locator("#none-missed")).to_be_visible()
    rows = list(csv.reader(io.StringIO(saved(page).decode("utf-8-sig"))))
    assert rows[1] == [
        "Player A",
        "Capital of Poland?",
        "Oslo",
        "Warsaw",
        "Right",
        "1",
        "mark changed afterwards",
    ]
    assert len(rows) == 3


@pytest.mark.parametrize(("lang", "separator", "heading"), [("en", ",", "Task"), ("pl", ";", "Zadanie")])
def test_names_and_answers_stay_text_in_a_spreadsheet(opened, tmp_path, lang, separator, heading):
    page = started(opened, lang=lang)
    play(page, [answer(0, 1, False, each) for each in RISKY], names=["=cmd", "", "", ""])
    data = saved(page)
    assert data.startswith(b"\xef\xbb\xbf")
    header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator)
    wanted = [("=cmd", each) for each in RISKY]
    assert header[1] == heading
    assert [(row[0].lstrip("\u200b"), row[2].lstrip("\u200b")) for row in rows] == wanted
    if lang != "en":
        return
    (tmp_path / "results.csv").write_bytes(data)
    # The least careful import: quotes do not mean text, and dates and formulas are looked for.
    reading = "--infilter=CSV:44,34,76,1,,1033,false,true,false,false,false,,true"
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [program("soffice"), profile, "--headless", reading, "--convert-to", "xlsx", "results.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    cells = list(openpyxl.load_workbook(tmp_path / "results.xlsx").active.iter_rows(min_row=2))
    assert {(row[0].data_type, row[2].data_type, row[5].value) for row in cells} == {("s", "s", 0)}
    assert [(row[0].value.lstrip("\u200b"), row[2].value.lstrip("\u200b")) for row in cells] == wanted


def check_printing_before_the_end(page):
    play(page, [answer(at % 2, 1, False, f"guess{at}x") for at in range(90)], over=False)
    page.click("#new-game")
    page.click("#show-results")
    page.evaluate("() => { window.print = () => (window.hasPrinted = true); }")
    page.click("#print-results")
    assert page.evaluate("window.hasPrinted")
    pages = printed(page)
    text = "".join(pages)
    assert len(pages) > 1
    assert "Results so far" in pages[0]
    assert [text.count(f"guess{at}x") for at in range(90)] == [1] * 90
    assert all("Player" in each and "Save as CSV" not in each for each in pages)
    assert saved(page).count(b"guess") == 90
    page.click("#close-results")
    assert "guess" not in "".join(printed(page))
    expect(page.locator("#needs-new-game")).to_have_count(0)
    page.click("#more")
    expect(page.locator("#needs-new-game")).to_be_visible()
    page.click("#resume")
    expect(page.locator("#roll")).to_be_visible()


def test_a_game_file_prints_every_answer_before_anyone_has_won(opened):
    check_printing_before_the_end(started(opened))


def test_the_designer_prints_every_answer_before_anyone_has_won(user):
    user.fill_in(squares=16)
    user("#play").click()
    user("#start").click()
    check_printing_before_the_end(user.page)
