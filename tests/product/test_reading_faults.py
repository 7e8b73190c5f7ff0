"""What is said of a file that cannot be opened, parsed or checked."""

from pathlib import Path
from typing import Annotated, Literal

import pytest
from pydantic import BeforeValidator

from boardgen._common.errors import BoardgenError
from boardgen._common.files import read_file
from boardgen._common.messages import Message
from boardgen._common.model import Model, validated
from boardgen._common.settings_files import read_settings
from tests.support.making import as_file


def refused(call, *arguments):
    with pytest.raises(BoardgenError) as refusal:
        call(*arguments)
    return refusal.value.message


@pytest.mark.parametrize(
    ("text", "cause", "line", "column"),
    [
        ('{"a": 1\n "b": 2}', "syntax.comma", 2, 2),
        ('{"a": "x,\n"b": 2}', "syntax.open_quote", 1, 10),
        ("{a: 1}", "syntax.bare_key", 1, 2),
        ('{"a": red}', "syntax.value", 1, 7),
        ('{"a" 1}', "syntax.colon", 1, 6),
        ('{"a": "C:\\x"}', "syntax.backslash", 1, 10),
        ("a = [1 2]", "syntax.comma", 1, 8),
        ('a = "x\nb = 2', "syntax.open_quote", 1, 7),
        ("a = red", "syntax.value", 1, 5),
        ("a: 1", "syntax.equals", 1, 2),
        ("a = 1,5", "syntax.after_value", 1, 6),
        ("a = 1\na = 2\n", "syntax.repeated", 2, 6),
        ('a = "C:\\Users"\n\n\n\n\n\n', "syntax.backslash", 1, 10),
        ("a = “x”", "syntax.curly_quotes", 1, 5),
        ("= 1", "syntax.other", 1, 1),
    ],
)
def test_a_slip_in_json_or_toml_has_plain_words_and_a_position(text, cause, line, column):
    message = refused(read_settings, as_file(text))
    assert (message.values["cause"].key, message.place[1].values) == (cause, {"line": line, "column": column})


def test_a_file_that_may_not_be_read_says_so(tmp_path, monkeypatch):
    def forbidden(*_):
        raise PermissionError

    path = tmp_path / "board.json"
    path.touch()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", forbidden)
        assert refused(read_file, path, 100).key == "files.no_permission"


def _never(value):
    raise BoardgenError(Message("lengths.negative", given=value).at("left").advising(width="5m"))


class Sample(Model):
    sides: tuple[Annotated[str, BeforeValidator(_never)], ...] = ()
    finish: Literal["reach", "exact", 2] = "reach"


def test_a_validators_message_only_gains_its_place():
    assert refused(validated, Sample, {"sides": ["-1"]}, "a.toml", "site").as_json() == {
        "key": "lengths.negative",
        "values": {"given": "-1"},
        "field": "site",
        "place": ["a.toml", "sides", {"key": "values.item", "values": {"number": 1}}, "left"],
        "advice": [{"width": "5m"}],
    }


def test_choices_are_data():
    message = refused(validated, Sample, {"finish": "x"}, "a.toml").as_json()
    assert (message["key"], message["values"]["choices"]) == ("values.not_a_choice", ["reach", "exact", 2])
