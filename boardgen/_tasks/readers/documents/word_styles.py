"""How Word shows a run of text, after its styles and its background."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from boardgen._tasks.readers.documents.word_fonts import is_sign_font
from boardgen._tasks.readers.documents.word_xml import is_on, value

WHITE = "FFFFFF"
_HIGHLIGHTS = {
    "black": "000000",
    "white": WHITE,
    "yellow": "FFFF00",
    "red": "FF0000",
    "green": "00FF00",
    "blue": "0000FF",
    "cyan": "00FFFF",
    "magenta": "FF00FF",
    "lightGray": "C0C0C0",
}
_COLOUR = re.compile("[0-9A-Fa-f]{6}")
#: Colours that differ by no more than this in each channel cannot be told apart.
_FAINT = 24
#: In half points.
_LEAST_SIZE, _LEAST_SHIFT = 5, 4


@dataclass(frozen=True)
class Look:
    font: str = ""
    is_hidden: bool = False
    is_struck: bool = False
    is_underlined: bool = False
    is_capitals: bool = False
    is_placeholder: bool = False
    #: 1 above the line, -1 below it.
    shift: int = 0


def fill(shading: Element | None) -> str | None:
    colour = "" if shading is None else shading.get("color" if shading.get("val") == "solid" else "fill", "")
    if colour == "auto" and shading is not None and shading.get("val") == "solid":
        return "000000"
    return colour if _COLOUR.fullmatch(colour) else None


def _blends(ink: str, paper: str) -> bool:
    if not (_COLOUR.fullmatch(ink) and _COLOUR.fullmatch(paper)):
        return False
    return all(abs(a - b) <= _FAINT for a, b in zip(bytes.fromhex(ink), bytes.fromhex(paper), strict=True))


def _half_points(size: str) -> float:
    return float(size[:-2]) * 2 if size.endswith("pt") else float(size)


class Styles:
    def __init__(self, styles: Element) -> None:
        self.by_id = {style.get("styleId"): style for style in styles.findall("style")}
        self.defaults = styles.findall("docDefaults/rPrDefault/rPr/*")
        usual = (one for one in styles.findall("style[@type='paragraph']") if is_on(one.get("default")))
        self.usual = next((style.get("styleId") for style in usual), None)

    def chain(self, style: str | None) -> Iterator[Element]:
        """The style, then those that it is based on."""
        for _ in range(20):  # Styles may be based on each other in a ring.
            if style is None or style not in self.by_id:
                return
            yield self.by_id[style]
            style = value(self.by_id[style], "basedOn")

    def name(self, style: str | None) -> str:
        return (value(self.by_id.get(style), "name") or style or "").lower()

    def of(self, paragraph: Element) -> list[Element]:
        """Whatever sets the paragraph's properties, the strongest first."""
        return [paragraph, *self.chain(value(paragraph, "pPr/pStyle") or self.usual)]

    def cell_fill(self, table: Element, row: int, column: int) -> str | None:
        parts = ["firstRow"] * (row == 0) + ["firstCol"] * (column == 0)
        paths = [*(f"tblStylePr[@type='{part}']/tcPr/shd" for part in parts), "tcPr/shd", "tblPr/shd"]
        owners = [table, *self.chain(value(table, "tblPr/tblStyle"))]
        return next(filter(None, (fill(owner.find(path)) for path in paths for owner in owners)), None)

    def look(self, run: Element, owners: list[Element], paper: str) -> Look:
        """`owners` are the paragraph and its styles. A tracked run in an equation nests its properties."""
        own = [one for holder in (run, *run.findall("ins")) for part in holder.findall("rPr") for one in part]
        style = next((one.get("val") for one in own if one.tag == "rStyle"), None)
        inherited = (one for owner in (*self.chain(style), *owners[1:]) for one in owner.findall("rPr/*"))
        ranked = [*own, *inherited, *self.defaults]
        found = {one.tag: one for one in reversed(ranked)}
        settings = {tag: one.get("val", "true") for tag, one in found.items()}
        on = {tag for tag, setting in settings.items() if is_on(setting)}

        shadings = (found.get("shd"), *(owner.find("pPr/shd") for owner in owners))
        paper, ink = next(filter(None, map(fill, shadings)), paper), settings.get("color", "auto")
        if "highlight" in on:
            paper, ink = _HIGHLIGHTS.get(settings["highlight"], ""), ink.replace("auto", "000000")
        is_tiny = _half_points(settings.get("sz", "20")) < _LEAST_SIZE
        position = _half_points(settings.get("position", "0"))
        shift = {"superscript": 1, "subscript": -1}.get(settings.get("vertAlign", ""))
        fonts = (one for one in ranked if one.tag == "rFonts")
        named = (one.get("asciiTheme") or one.get("ascii") or one.get("hAnsi") for one in fonts)
        font = next(filter(None, named), "")
        return Look(
            font,
            is_hidden="vanish" in on or is_tiny or _blends(ink, paper),
            is_struck=bool(on & {"strike", "dstrike"}),
            is_underlined="u" in on and self.name(style) != "hyperlink",
            is_capitals="caps" in on and not is_sign_font(font),
            is_placeholder=self.name(style).replace(" ", "") == "placeholdertext",
            shift=shift or (position >= _LEAST_SHIFT) - (position <= -_LEAST_SHIFT),
        )
