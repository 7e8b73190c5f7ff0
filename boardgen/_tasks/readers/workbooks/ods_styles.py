"""What the styles of an OpenDocument spreadsheet say about letters, numbers and sizes."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from boardgen._tasks.readers.workbooks.stored_sheets import WHITE, Colour, Lettering, hex_colour

_POINTS = {"pt": 1, "pc": 12, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "px": 0.75}
_DEEPEST_STYLE = 20
#: The short and the long code of each part of a date or a time.
_MOMENT_CODES = {
    "day": ("d", "dd"),
    "month": ("m", "mm"),
    "year": ("yy", "yyyy"),
    "day-of-week": ("ddd", "dddd"),
    "hours": ("h", "hh"),
    "minutes": ("m", "mm"),
    "seconds": ("s", "ss"),
    "am-pm": ("AM/PM", "AM/PM"),
}


def bare_tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def bare_attributes(element: Element) -> dict[str, str]:
    """Without namespaces. LibreOffice's own `value-type`, which tells errors, comes last and so wins."""
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def length_in_points(length: str | None) -> float:
    found = re.fullmatch(r"(-?[0-9.]+)([a-z]+)", length or "")
    return float(found[1]) * _POINTS.get(found[2], 0) if found else 0


def _piece_code(piece: Element, percent: bool) -> str | None:
    tag, given = bare_tag(piece), bare_attributes(piece)

    def count(name: str, otherwise: int = 0) -> int:
        return min(30, int(given.get(name, otherwise)))

    places = count("decimal-places")
    decimals = "." + ("0" * count("min-decimal-places", places)).ljust(places, "#") if places else ""
    if tag == "text" or (tag == "currency-symbol" and piece.text):
        signs = (piece.text or "")[:100]
        return "".join(sign if sign == "%" and percent else f"\\{sign}" for sign in signs)
    if tag in _MOMENT_CODES:
        named = "mm" if given.get("textual") == "true" else ""
        return (
            named + _MOMENT_CODES[tag][given.get("style") == "long"] + ("." + "0" * places if places else "")
        )
    if tag == "number" and not len(piece) and "display-factor" not in given:
        if given.get("decimal-places") == given.get("min-integer-digits") == "0":
            return "#,###" if given.get("grouping") == "true" else "??"  # As in an accountant's zero.
        if "decimal-places" not in given:
            return "General"
        return (
            ("#,##" if given.get("grouping") == "true" else "#")
            + "0" * count("min-integer-digits")
            + decimals
        )
    if tag == "scientific-number":
        return f"0{decimals}E+{'0' * count('min-exponent-digits', 2)}"
    if tag == "fraction":
        marks = len(given.get("max-denominator-value", "")) or count("min-denominator-digits", 1)
        return (
            ("# " if "min-integer-digits" in given else "")
            + "?/"
            + given.get("denominator-value", "?" * marks)
        )
    return {"text-properties": "", "map": "", "fill-character": "", "text-content": "@"}.get(tag)


def _section_code(style: Element) -> str | None:
    pieces = [_piece_code(piece, bare_tag(style) == "percentage-style") for piece in style[:50]]
    if None in pieces:
        return None
    code = "".join(filter(None, pieces))
    if bare_attributes(style).get("truncate-on-overflow") == "false":
        return re.sub(r"h+|m+|s+", r"[\g<0>]", code, count=1)
    return code


class OdsStyles:
    def __init__(self, trees: Iterable[Element]) -> None:
        self._styles: dict[tuple[str, str | None], Element] = {}
        self._properties: dict[tuple[str, str | None], dict[str, str]] = {}
        self._codes: dict[str | None, str | None] = {}
        for tree in trees:
            for style in (*tree.iterfind("{*}styles/*"), *tree.iterfind("{*}automatic-styles/*")):
                if "name" in (given := bare_attributes(style)):
                    self._styles[given.get("family", "data"), given["name"]] = style

    def properties(self, family: str, name: str | None) -> dict[str, str]:
        """The style's properties, including inherited ones."""
        if (family, name) not in self._properties:
            found: dict[str, str] = {}
            parent = name
            for _ in range(_DEEPEST_STYLE):
                if (style := self._styles.get((family, parent))) is None:
                    break
                for holder in (style, *style[:10]):
                    found = bare_attributes(holder) | found
                parent = bare_attributes(style).get("parent-style-name")
            self._properties[family, name] = found
        return self._properties[family, name]

    def lettering(self, family: str, name: str | None, around: Lettering) -> Lettering:
        given = self.properties(family, name)
        underline, strike = (
            {given.get(f"text-{line}-style"), given.get(f"text-{line}-type")} - {None}
            for line in ("underline", "line-through")
        )
        shift = around.shift
        if position := given.get("text-position"):
            lowered, level = position.startswith(("sub", "-")), position.startswith("0%")
            shift = None if level else "subscript" if lowered else "superscript"
        return Lettering(
            "none" not in underline if underline else around.underlined,
            "none" not in strike if strike else around.struck,
            shift,
            None
            if given.get("use-window-font-color") == "true"
            else hex_colour(given.get("color")) or around.colour,
        )

    def fill(self, cell_style: str | None) -> Colour:
        return hex_colour(self.properties("table-cell", cell_style).get("background-color")) or WHITE

    def code(self, cell_style: str | None) -> str | None:
        """The number format as Excel writes it, or None if it cannot be put that way."""
        name = self.properties("table-cell", cell_style).get("data-style-name")
        if name not in self._codes:
            style = self._styles.get(("data", name))
            self._codes[name] = "General" if style is None else self._whole_code(style)
        return self._codes[name]

    def _whole_code(self, style: Element) -> str | None:
        cases = [bare_attributes(case) for case in style.iterfind("{*}map")]
        conditions = [case["condition"].removeprefix("value()") for case in cases]
        if conditions not in ([], [">=0"], [">0", "<0"], [">0", "<0", "=0"]):
            return None
        styles = [*(self._styles["data", case["apply-style-name"]] for case in cases), style]
        sections = list(map(_section_code, styles))
        return None if None in sections else ";".join(section or "" for section in sections)
