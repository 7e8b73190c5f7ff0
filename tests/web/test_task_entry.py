"""Tasks arrive in the table whole, however they are brought."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

CHOICES = (
    "task;A;B;C;answer\nCapital of Peru?;Quito;Lima;La Paz;Lima\nCapital of Cuba?;Havana;Lima;Quito;Havana\n"
)


@pytest.fixture
def user(visit):
    user = visit(touch=False)
    user.fill_in(squares=16)
    user.press("#view-lesson")
    return user


def test_two_sheets_in_one_upload_are_both_read_each_in_its_own_way(user):
    sheets = {"a.csv": b"task;answer\n1 + 1;2\n2 + 2;4\n", "b.csv": b"answer,task\n6,3 + 3\n8,4 + 4\n"}
    user.upload_together("#tasks-file", sheets)
    user.settle()
    assert user.task_texts() == ["1 + 1", "2 + 2", "3 + 3", "4 + 4"]
    assert user.values(".task-row .answer textarea") == ["2", "4", "6", "8"]
    user.upload_together("#tasks-file", sheets | {"c.pdf": b"%PDF-1.7"})
    user.press("#answer-add")
    assert "c.pdf" in user.told()
    assert len(user.task_texts()) == 4


def test_a_workbooks_other_worksheets_are_one_press_away(user):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for number, sheet in enumerate([book.active, book.create_sheet(), book.create_sheet()]):
        for row in (["task", "answer"], [f"{number} + 1", number + 1], [f"{number} + 2", number + 2]):
            sheet.append(row)
    book.save(data)
    user.upload("#tasks-file", "term.xlsx", data.getvalue())
    user.page.get_by_role("button", name="Read every worksheet").click()
    assert "only the worksheet" not in user.told()
    assert user.task_texts() == [f"{first} + {second}" for first in range(3) for second in (1, 2)]


def test_choices_come_back_with_their_kind_and_take_up_a_retyped_answer(user):
    def choices():
        ticked = user("#row-1 [type=checkbox]").evaluate_all("(all) => all.map((each) => each.checked)")
        return list(zip(user.values("#row-1 .answer input:not([type])"), ticked, strict=True))

    user.lesson(CHOICES)
    user.choose("#row-1-kind", "question")
    assert "choices" not in user.saved()["tasks"][0]
    user.choose("#row-1-kind", "choice")
    assert choices() == [("Quito", False), ("Lima", True), ("La Paz", False)]
    user.choose("#row-1-kind", "question")
    user.type("#row-1-answer", "Lima!")
    user.choose("#row-1-kind", "choice")
    assert choices() == [("Quito", False), ("Lima!", True), ("La Paz", False)]


def test_a_choice_needs_a_right_answer_unless_it_is_a_poll(user):
    user.lesson(CHOICES)
    user.press("#row-1-choice-1-right")
    assert user.is_held_up("row-1-answer")
    user.choose("#row-1-kind", "poll")
    poll = user.saved()["tasks"][0]
    assert (poll["choices"], poll.get("answer")) == (["Quito", "Lima", "La Paz"], None)


def test_a_pasted_column_fills_rows_and_a_pasted_verse_one_box(user):
    user.press("#add-task")
    user.paste("#row-1-text", 'cat\r\n"big\ndog"\r\nhen\r\n')
    user.press("#answer-each_line")
    assert user.task_texts() == ["cat", "big\ndog", "hen"]
    user.paste("#row-1-answer", "kot\r\n\r\nkura\r\n")
    user.press("#answer-each_line")
    assert user.values(".task-row .answer textarea") == ["kot", "", "kura"]
    user.type("#row-1-text", "Say: ")
    user.paste("#row-1-text", "Roses are red\nViolets are blue")
    user.press("#answer-one_box")
    assert user.task_texts() == ["Say: Roses are red\nViolets are blue", "big\ndog", "hen"]
    expect(user("#row-1-text")).to_be_focused()


def test_a_column_in_the_paste_box_is_a_task_for_each_line(user):
    user.paste("#paste", "Hop, then clap\r\nSit, then stand\r\nWhat is 2,5 + 1?\r\n")
    user.settle()
    assert user.task_texts() == ["Hop, then clap", "Sit, then stand", "What is 2,5 + 1?"]


def test_a_picture_for_a_decks_task_leaves_the_board_as_it_was(user):
    user.fill_in(squares="")
    user.press("#deck-times")
    before = user.saved()
    user.settle()
    user.press("#row-1-picture")
    user("#emoji-list button").first.click()
    after = user.saved()
    assert after["tasks"][0]["picture"]
    assert [after[key] for key in ("snakes", "ladders", "topic")] == [
        before[key] for key in ("snakes", "ladders", "topic")
    ]
