"""Lengths and sizes, as people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen import BoardgenError
from boardgen._common.units import parse_length, parse_size

MILLIMETRES = {
    "mm": 1,
    "cm": 10,
    "m": 1000,
    "M": 1000,
    "metres": 1000,
    "in": 25.4,
    '"': 25.4,
    "ft": 304.8,
    "'": 304.8,
}
SPACES = st.sampled_from(["", " ", "\xa0"])


@st.composite
def lengths(draw):
    """A length as it is typed, and its millimetres."""
    hundredths, unit = draw(st.integers(1, 99_999)), draw(st.sampled_from(list(MILLIMETRES)))
    fraction = f"{draw(st.sampled_from('.,'))}{hundredths % 100:02}" if hundredths % 100 else ""
    return f"{hundredths // 100}{fraction}{draw(SPACES)}{unit}", hundredths / 100 * MILLIMETRES[unit]


def refusal_key(parse, text):
    with pytest.raises(BoardgenError) as refused:
        parse(text)
    return refused.value.message.key


@settings(max_examples=200)
@given(lengths(), lengths(), st.sampled_from(["x", " X ", "×", "*"]))
def test_a_typed_length_or_size_has_its_value(first, second, by):
    assert parse_length(first[0]) == pytest.approx(first[1])
    assert parse_size(f"{first[0]}{by}{second[0]}") == pytest.approx((first[1], second[1]))


@settings(max_examples=200)
@given(lengths(), st.text("?#/:;_=()bgkqzż٣\x00", min_size=1, max_size=3), st.data())
def test_any_text_as_a_length(length, stray, data):
    """No stray character is passed over, wherever it stands."""
    at = data.draw(st.integers(0, len(length[0])))
    text = length[0][:at] + stray + length[0][at:]
    assert (
        refusal_key(parse_length, text) == refusal_key(parse_size, f"2m x {text}") == "lengths.not_a_length"
    )


@pytest.mark.parametrize(
    ("parse", "text", "key"),
    [
        (parse_length, "", "not_a_length"),
        (parse_length, "1e3m", "not_a_length"),
        (parse_length, "1.2.3m", "not_a_length"),
        (parse_length, "nan m", "not_a_length"),
        (parse_length, "5", "no_unit"),
        (parse_length, "-5m", "negative"),
        (parse_length, "1,200mm", "two_readings"),
        (parse_length, "1001m", "too_long"),
        (parse_size, "5m", "not_a_size"),
        (parse_size, "1x2x3m", "not_a_size"),
        (parse_size, "5x4", "size_without_unit"),
        (parse_size, "0x4m", "zero_side"),
    ],
)
def test_a_refusal_names_its_cause(parse, text, key):
    assert refusal_key(parse, text) == f"lengths.{key}"
