import pytest

import boardgen
from boardgen._common.messages import Message, Voice
from boardgen._common.templates import template_names
from boardgen._common.wording import load_wording
from tests.support.making import ROOT, as_file, make

FORMS = "[board]\nsquares = { one = 'one', two = 'two', few = 'few', many = 'many', other = 'other' }\n"
AUTO = "plural = 'auto'\ndecimal = 'auto'\nthousands = 'auto'\n"


def own(language):
    return load_wording(as_file(f"[language]\n{language}\n{FORMS}", "own.toml"))


def forms(wording):
    return " ".join(wording.counted("board.squares", count) for count in (0, 1, 2, 5, 12, 21, 22))


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("one-other", "other one other other other other other"),
        ("zero-one-other", "one one other other other other other"),
        ("polish", "many one few many many many few"),
        ("east-slavic", "many one few many many one few"),
        ("czech", "other one few other other other other"),
        ("none", "other other other other other other other"),
    ],
)
def test_a_named_plural_rule_wins_over_the_language_code(rule, expected):
    assert forms(own(f"code = 'sl'\nplural = '{rule}'")) == expected


def test_auto_follows_the_language_code():
    slovene = own(f"code = 'sl-SI'\n{AUTO}")
    assert forms(slovene) == "other one two other other other other"
    assert slovene.number(12345.5, 1) == "12.345,5"


def test_a_file_that_states_no_rule_or_marks_gets_the_english_ones():
    polish = own("code = 'pl'")
    assert (forms(polish), polish.number(12345.5, 1)) == (forms(own("code = 'en'")), "12,345.5")


def test_an_unknown_code_needs_a_rule_and_marks_of_its_own():
    with pytest.raises(boardgen.BoardgenError, match=r"'qqq' is not known.*plural, decimal and thousands"):
        own(f"code = 'qqq'\n{AUTO}")
    assert own("code = 'qqq'\ndecimal = '·'\nthousands = ''").number(12345.5, 1) == "12345·5"


@pytest.mark.parametrize("name", template_names("languages"))
def test_a_copy_of_a_bundled_language_has_its_marks_and_no_unknown_key(name):
    copy = load_wording(ROOT / "templates" / "languages" / f"{name}.toml")
    assert copy.warnings == ()
    assert copy.number(12345.5, 1) == ("12,345.5" if name == "en" else "12\xa0345,5")


@pytest.mark.parametrize(
    ("language", "seconds", "expected"),
    [
        ("en", 1.0, "1 second."),
        ("en", 1.0000001, "1 second."),
        ("en", 1.5, "1.5 seconds."),
        ("pl", 1, "1 sekundzie"),
        ("pl", 22, "22 sekundach"),
        ("pl", 1.5, "1,5 sekundy"),
    ],
)
def test_a_message_takes_the_form_for_the_number_as_shown(language, seconds, expected):
    assert expected in Message("web.stopped", seconds=seconds).worded(Voice((language,), str))


@pytest.mark.parametrize("job", ["new", "check", "svg", "pdf"])
def test_unknown_keys_are_named_in_one_warning(job):
    text = "colour = 1\n[board]\ntitel = 'A'\nsquares = { fwe = 'a', other = 'b' }\n[plan]\nold = 'x'\n"
    [warning] = make(job, squares=16, lang=as_file(text, "own.toml")).warnings
    assert warning.field == "lang"
    assert (
        "own.toml: 4 keys are unknown and not used: colour, board.titel, board.squares.fwe, plan.old."
        in warning
    )
