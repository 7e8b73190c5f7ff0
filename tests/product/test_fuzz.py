"""Each reader gives a result or a plain error, whatever it is given."""

import contextlib
import copy
import json
import math
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen import BoardgenError, File
from boardgen._common.units import parse_length, parse_size
from boardgen._common.wording import load_wording
from boardgen._ground.prices.prices import load_prices
from boardgen._ground.site.site_reader import read_site
from boardgen._ground.supplies.paint import load_paint
from boardgen._tasks.loading import load_tasks
from boardgen._themes.theme import load_theme
from tests.support.making import ROOT, SAMPLES, make
from tests.yard.test_price_tables import TABLE

READERS = {
    "tests/samples/boards/format-1.json": lambda file: make("svg", board=file),
    "tests/samples/sites/school-yard.toml": read_site,
    "templates/themes/night/theme.toml": load_theme,
    "templates/paints/polyurethane.toml": load_paint,
    "templates/prices/example.toml": load_prices,
    "templates/decks/yard.toml": lambda file: load_tasks(file, load_wording(), 1),
    "templates/languages/pl.toml": load_wording,
}
ODD = st.sampled_from(
    [0, -1, 2, 7, 1e308, 10**30, math.nan, math.inf, "", "1,5", "5m", "NaN", "\x00", "\ud800", True, None]
)
VALUES = st.recursive(
    ODD | st.integers(-5, 120) | st.floats(-50, 50) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


def result_or_plain_error(read, *arguments):
    try:
        assert read(*arguments) is not None
    except BoardgenError as error:
        assert 10 < len(str(error)) < 3000
        str(error).encode()


def damaged(data, original):
    content = bytearray(original)
    for _ in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(content)))
        content[at : at + data.draw(st.integers(0, 12))] = data.draw(
            st.binary(max_size=4) | st.sampled_from([b'"', b";", b"\n", b"[", b"-", b"9" * 30])
        )
    return bytes(content)


@pytest.mark.parametrize("sample", READERS)
@settings(max_examples=120)
@given(st.data())
def test_any_value_in_any_place(sample, data):
    text = (ROOT / sample).read_text(encoding="utf-8")
    holder = content = copy.deepcopy((json if sample.endswith("json") else tomllib).loads(text))
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (holder[key] and isinstance(holder[key], dict | list) and data.draw(st.integers(0, 4))):
            break
        holder = holder[key]
    holder[key] = data.draw(VALUES)
    result_or_plain_error(
        READERS[sample],
        File("given.toml" if "decks" in sample else "given.json", json.dumps(content).encode()),
    )


@pytest.mark.parametrize("sample", READERS)
@given(st.data())
def test_damaged_settings(sample, data):
    result_or_plain_error(READERS[sample], File(sample, damaged(data, (ROOT / sample).read_bytes())))


@pytest.mark.parametrize("sample", sorted((SAMPLES / "tasks").iterdir()), ids=lambda path: path.name)
@settings(max_examples=150)
@given(st.data())
def test_damaged_task_sheets(sample, data):
    result_or_plain_error(
        load_tasks, File(sample.name, damaged(data, sample.read_bytes())), load_wording(), 1
    )


@settings(max_examples=150)
@given(st.data())
def test_damaged_price_tables(data):
    result_or_plain_error(load_prices, File("prices.csv", damaged(data, TABLE.encode())))


@settings(max_examples=200)
@given(st.text('ab1;,\t"\n\r =ż', max_size=40), st.sampled_from(["", "task;answer;square\n", "sep=,\n"]))
def test_any_text_as_a_task_sheet(text, header):
    result_or_plain_error(load_tasks, File("sheet.csv", (header + text).encode()), load_wording(), 1)


@settings(max_examples=300)
@given(st.text("0123456789.,-+e xmcftin'\"×٣", max_size=12) | st.text(max_size=8))
def test_any_text_as_a_length(text):
    with contextlib.suppress(BoardgenError):
        assert 0 <= parse_length(text) <= 1_000_000
    with contextlib.suppress(BoardgenError):
        assert min(parse_size(text)) > 0


@given(st.integers(0, 99_999), st.sampled_from([".", ","]), st.sampled_from(["", " "]))
def test_metres_and_centimetres_agree(centimetres, mark, space):
    metres = f"{centimetres // 100}{mark}{centimetres % 100:02}{space}m"
    assert parse_length(metres) == parse_length(f"{centimetres}cm") == centimetres * 10
