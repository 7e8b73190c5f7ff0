"""Nothing that a user made is lost. By touch."""

from playwright.sync_api import expect

from tests.web.designer import SMALL

PINNED = "task;answer;square\n" + "".join(f"{n} + {n};{2 * n};{'' if n > 1 else 7}\n" for n in range(1, 26))
THREE = 'task;answer\n"Line one\nline two";a\nSecond;b\nThird;c\nFourth;d\n'
QUIZ = SMALL | {"tasks": [{"text": "2 + 2", "answer": "5", "square": 4}, {"text": "Hop", "square": 6}]}


def test_a_saved_design_opens_whole_in_another_browser(visit):
    here, there = visit(), visit(locale="fi")
    here.lesson(PINNED, title="Klasa 2b", turn_seconds=15, task_seconds=30, instructions="Czytaj", groups=2)
    here.press("#theme-farm")
    here.choose("#size", "A3")
    here.choose("#lang", "pl")
    there.upload("#open", "design.json", here.download("#save").read_bytes())
    there.settle()
    fields = "#choices :is(input, select):not([type=range])"
    assert there.values(fields) == here.values(fields)
    assert there.values("#row-1-pin") == ["7"]
    assert there.download().read_bytes() == here.download().read_bytes()


def test_pins_stay_through_every_new_design(visit):
    user = visit(times=True, late_replies=True)
    user.lesson(PINNED, squares=25)
    user.press("#row-2-place")
    user.press_at(*user.cell(3, 2))
    assert user.values(".pinned input") == ["7", "14"]
    expect(user("#surface .pin")).to_have_count(2)

    def slide():
        expect(user("#minutes")).to_be_enabled()
        user("#minutes").press("ArrowRight")

    def thin_out():
        user.press("#any-time")
        user.press("#every_square")
        user.fill_in(task_squares=4)

    boards = set()
    for step in (
        slide,
        thin_out,
        lambda: user.fill_in(squares=36),
        lambda: user.press("#another"),
        lambda: user.fill_in(groups=2),
    ):
        step()
        saved = user.saved()
        boards.add(saved["id"])
        on = {task["square"]: task["text"] for task in saved["tasks"]}
        assert (on[7], on[14]) == ("1 + 1", "2 + 2")
    assert len(boards) >= 4


def test_a_reload_keeps_the_cell_that_is_being_typed(visit):
    user = visit(late_replies=True)
    user.lesson(THREE, squares=16)
    user.press("#row-2-answer")
    user.page.keyboard.type("ee")
    user.page.reload()
    expect(user("#row-2-answer")).to_have_value("bee")


def test_a_reload_keeps_a_roll_that_the_class_has_seen(user):
    user.page.emulate_media(reduced_motion="no-preference")
    user.open_board(QUIZ | {"rules": {"wrong": "back"}})
    user.play()
    user.roll(4)
    expect(user("#thrown")).to_have_attribute("data-roll", "4")
    user.page.reload()
    expect(user("#task-card")).to_contain_text("2 + 2")
    expect(user("#thrown")).to_have_attribute("data-roll", "4")


def test_a_second_tab_takes_up_newer_work_and_does_not_overwrite_it(visit):
    user = visit(late_replies=True)
    user.fill_in(squares=16)
    other = user.another_tab()
    other.settle()
    user.fill_in(title="Newer")
    expect(other("#title")).to_have_value("Newer")
    other.fill_in(players=3)
    expect(user("#players")).to_have_value("3")
    other.page.close()
    user.page.reload()
    expect(user("#title")).to_have_value("Newer")
    assert user.values("#squares, #players") == ["16", "3"]


def test_a_running_game_outlives_a_correction_and_a_tap_on_new_game(visit):
    user = visit(late_replies=True)
    user.open_board(QUIZ)
    user.play()
    user.roll(2, 4)
    user.press("#leave")
    user.press("#view-lesson")
    user.type("#row-1-answer", "4")
    user.press("#play")
    user.press("#reveal")
    expect(user("#answer")).to_have_text("4")
    user.press("#new-game")
    user.press("#resume")
    assert user.pawn_squares() == [2, 4]


def test_hand_edits_are_replaced_only_on_purpose(visit):
    user = visit(times=True)
    user.fill_in(squares=25)
    user.settle()
    user.press("#edit")
    user.press("#remove-jump-0")
    edited = user.saved()["id"]
    expect(user("#minutes")).to_be_disabled()
    expect(user("#squares")).to_be_disabled()
    user.press("#another")
    user.press("#question-cancel")
    assert user.saved()["id"] == edited
    user.press("#release")
    expect(user("#minutes")).to_be_enabled()


#: As Excel puts cells on the clipboard: quotes round a cell with a line break, and CRLF after the last row too.
EXCEL = '"Who says\n""moo""?"\tcow\r\n1/2 + 1/4\t3/4\r\n'


def test_pasted_rows_are_added_or_replace_only_when_asked(user):
    user.lesson(THREE, squares=16)
    user.paste("#paste", EXCEL)
    user.press("#answer-add")
    user.settle()
    assert user.task_texts()[3:] == ["Fourth", 'Who says\n"moo"?', "1/2 + 1/4"]
    user.paste("#row-2-text", EXCEL)
    user.press("#answer-replace")
    user.settle()
    assert user.values(".task-row .answer textarea") == ["cow", "3/4"]
    user.press("#deck-animals")
    user.press("#question-cancel")
    expect(user("#deck-animals")).not_to_be_checked()
    assert len(user.task_texts()) == 2


def test_a_task_keeps_its_lines_when_it_is_edited(visit):
    user = visit(late_replies=True)
    user.lesson(THREE, squares=16)
    user("#row-1-text").press("Control+End")
    user.page.keyboard.type("!")
    assert user.saved()["tasks"][0]["text"] == "Line one\nline two!"


def test_a_double_tap_removes_one_task_and_a_pin_goes_to_its_own(visit):
    user = visit(late_replies=True)
    # So many that the page does not scroll back as it shortens, and the next × comes under the finger.
    texts = [f"Task {letter}" for letter in "ABCDEFGHIJ"]
    user.lesson("task;answer\n" + "".join(f"{text};yes\n" for text in texts), squares=25)
    user.press("#row-3-place")
    user.double_tap("#row-1-remove")
    assert user.task_texts() == texts[1:]
    user("#surface").scroll_into_view_if_needed()
    user.press_at(*user.cell(1, 0))
    assert user.values(".square input") == ["", "2", *[""] * 7]


def on_squares(user):
    return {task["square"]: task["text"] for task in user.saved()["tasks"] if task["square"]}


def test_a_hand_edit_leaves_a_decks_tasks_where_they_are(user):
    user.press("#view-lesson")
    user.fill_in(squares=25, seed=9)
    user.press("#deck-times")
    before = on_squares(user)
    user.settle()
    user.press("#edit")
    user.press("#remove-jump-0")
    assert on_squares(user).items() > before.items()


def test_on_a_fixed_board_a_new_task_or_a_pin_moves_no_other(user):
    user.open_board(SMALL)
    user.lesson(THREE)
    user.press("#every_square")
    before = on_squares(user)
    user.settle()
    user.press("#add-task")
    user.page.keyboard.type("Clap")
    free = next(square for square in range(4, 10) if square not in before)
    user.settle()
    user.type("#row-5-pin", str(free))
    assert on_squares(user) == before | {free: "Clap"}
