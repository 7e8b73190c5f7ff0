"""Lengths in the form. A field's label names its unit, so a bare number is as good as one with any unit."""

import re

from boardgen._common.units import parse_length, plausible_length

UNITS = {
    **dict.fromkeys(("width", "roll"), "m"),
    "square": "cm",
    **dict.fromkeys(("line_width", "bridge", "own_digits", "bleed", "corner", "overlap", "sheet"), "mm"),
}


def with_unit(typed: object, unit: str) -> str:
    text = str(typed).strip()
    return text + unit if re.fullmatch(r"[-+−0-9.,x×* ]*[0-9]", text, re.IGNORECASE) else text


def metres_up_to(typed: str, most: float) -> float:
    """A bare number above `most` was hardly meant as metres. With its unit, a length is taken at its word."""
    text = with_unit(typed, "m")
    return (parse_length(text) if text == typed.strip() else plausible_length(text, most * 1000)) / 1000
