"""A reader's question is a button for each reading."""

from playwright.sync_api import expect

SHEET = "3 + 4 = 7\n5 + 1 = 6\nCapital of France? Paris\nCapital of Italy? Rome\n"


def test_each_question_is_answered_by_a_button_and_earlier_answers_hold(user):
    user.press("#view-lesson")
    user.upload("#tasks-file", "sums.txt", SHEET.encode())
    user.settle()
    expect(user("#alerts .reading")).to_have_count(2)
    assert "--read-as" not in user("#alerts").inner_text()
    english = user("#alerts .reading").first.inner_text()
    user.choose("#language", "pl")
    expect(user("#alerts .reading").first).not_to_have_text(english)
    for asked in ("Paris", "3 + 4"):
        expect(user("#alerts")).to_contain_text(asked)
        user("#alerts .reading").first.click()
    expect(user("#task-rows .task-row")).to_have_count(4)
    assert user.values(".task-row .answer textarea") == ["7", "6", "Paris", "Rome"]
    expect(user("#alerts .reading")).to_have_count(0)
