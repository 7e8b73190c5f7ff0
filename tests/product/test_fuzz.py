"""Each reader gives a result or a plain error, whatever it is given."""

import copy
import io
import json
import math
import re
import tomllib
import zipfile
from contextlib import redirect_stdout

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen import BoardgenError, File
from boardgen._common.wording import load_wording
from boardgen._ground.prices.prices import load_prices
from boardgen._ground.site.site_reader import read_site
from boardgen._ground.supplies.paint import load_paint
from boardgen._tasks.loading import load_tasks
from boardgen._themes.theme import load_theme
from tests.support.making import ROOT, SAMPLES, make
from tests.yard.test_price_tables import TABLE

pytestmark = pytest.mark.slow
READERS = {
    "tests/samples/boards/format-1.json": lambda file: make("svg", board=file),
    "tests/samples/sites/school-yard.toml": read_site,
    "templates/themes/night/theme.toml": load_theme,
    "templates/paints/polyurethane.toml": load_paint,
    "templates/prices/example.toml": load_prices,
    "templates/decks/yard.toml": lambda file: load_tasks(file, load_wording(), 1),
    "templates/languages/pl.toml": load_wording,
}
SHEETS = sorted([*(SAMPLES / "tasks").iterdir(), *(SAMPLES / "workbooks").iterdir()])
#: An attribute's value or an element's text; and a whole element that holds no other.
XML_SPOT = re.compile(rb'(?<==")(?!http:|urn:)[^"<>]*(?=")|(?<=>)[^<>]+(?=</)')
XML_LEAF = re.compile(rb"<[\w:]+[^<>]*/>|<([\w:]+)[^<>]*>[^<>]*</\1>")
XML_VALUES = st.sampled_from(
    [
        b"",
        b"0",
        b"-1",
        b"1.5",
        b"99999999999",
        b"1e999",
        b"NaN",
        b"x",
        b"true",
        b"A0",
        b"XFD1048576",
        b"A1:B",
        b"s",
    ]
)
ODD = st.sampled_from(
    [0, -1, 2, 7, 1e308, 10**30, math.nan, math.inf, "", "1,5", "5m", "NaN", "\x00", "\ud800", True, None]
)
VALUES = st.recursive(
    ODD | st.integers(-5, 120) | st.floats(-50, 50) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


def result_or_plain_error(read, *arguments):
    """A library's chatter would spoil `--json` and the server's events."""
    with redirect_stdout(io.StringIO()) as printed:
        try:
            assert read(*arguments) is not None
        except BoardgenError as error:
            assert 10 < len(str(error)) < 3000
            str(error).encode()
    assert printed.getvalue() == ""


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


@pytest.mark.parametrize(
    "sample", [path for path in SHEETS if not zipfile.is_zipfile(path)], ids=lambda path: path.name
)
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


def changed_xml(dice, xml, value):
    """Still well formed: one value is replaced, or one element is dropped or doubled."""
    pattern = dice.choice([XML_SPOT, XML_SPOT, XML_LEAF])
    if not (spots := list(pattern.finditer(xml, xml.find(b"?>") + 1))):
        return xml
    spot = dice.choice(spots)
    return (
        xml[: spot.start()]
        + (value if pattern is XML_SPOT else spot[0] * dice.choice([0, 2]))
        + xml[spot.end() :]
    )


@pytest.mark.parametrize("sample", list(filter(zipfile.is_zipfile, SHEETS)), ids=lambda path: path.name)
@settings(max_examples=150)
@given(st.randoms(use_true_random=True), st.lists(XML_VALUES, min_size=1, max_size=4))
def test_damaged_xml_in_a_sound_workbook(sample, dice, values):
    """Damage to the zip's own bytes fails its checksum, and never reaches the readers of cells."""
    with zipfile.ZipFile(sample) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    read = [name for name in parts if re.search(r"^(xl/(?!theme).*(xml|rels)|content\.xml)$", name)]
    for value in values:
        name = dice.choice(read)
        parts[name] = changed_xml(dice, parts[name], value)
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as book:
        for name, part in parts.items():
            book.writestr(name, part)
    result_or_plain_error(load_tasks, File(sample.name, stream.getvalue()), load_wording(), 1)
