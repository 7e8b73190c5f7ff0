"""The numbers and letters that Word counts for a document's lists."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from boardgen._tasks.readers.documents.outline import Role
from boardgen._tasks.readers.documents.word_styles import Styles
from boardgen._tasks.readers.documents.word_xml import value

_LATIN, _CYRILLIC = "abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщыэюя"
_ALPHABETS = {
    "lowerLetter": _LATIN,
    "upperLetter": _LATIN,
    "russianLower": _CYRILLIC,
    "russianUpper": _CYRILLIC,
}


@dataclass(frozen=True)
class ListMark:
    role: Role = "plain"
    label: str = ""
    level: int = 0
    #: What a list shows in the place of a number, such as `Answer:`.
    words: str = ""


class Lists:
    def __init__(self, numbering: Element, styles: Styles) -> None:
        self.styles = styles
        self.shapes = {shape.get("abstractNumId"): shape for shape in numbering.findall("abstractNum")}
        self.lists = {one.get("numId"): one for one in numbering.findall("num")}
        #: Lists of one shape count on together, until one of them sets its own start.
        self.counts: dict[Element, dict[int, int]] = {}
        self.started: set[tuple[Element, int]] = set()

    def _shape(self, one: Element) -> Element:
        shape = self.shapes.get(value(one, "abstractNumId"), one)
        if link := value(shape, "numStyleLink"):
            return next((other for other in self.shapes.values() if value(other, "styleLink") == link), shape)
        return shape

    def count(self, paragraph: Element) -> ListMark:
        """Call once for each paragraph, in order."""
        owners = self.styles.of(paragraph)
        which = next(filter(None, (value(owner, "pPr/numPr/numId") for owner in owners)), None)
        if which is None or (one := self.lists.get(which)) is None:
            return ListMark()
        shape = self._shape(one)
        style = value(paragraph, "pPr/pStyle")
        linked = (lvl.get("ilvl") for lvl in shape.findall("lvl") if style and value(lvl, "pStyle") == style)
        level = int(next(filter(None, (*(value(owner, "pPr/numPr/ilvl") for owner in owners), *linked)), 0))

        def setting(depth: int, tag: str) -> str | None:
            own = value(one, f"lvlOverride[@ilvl='{depth}']/lvl/{tag}")
            return own or value(shape, f"lvl[@ilvl='{depth}']//{tag}")

        counts = self.counts.setdefault(shape, {})
        for depth in [depth for depth in counts if depth > level]:
            if level < int(setting(depth, "lvlRestart") or depth):
                del counts[depth]
        start = value(one, f"lvlOverride[@ilvl='{level}']/startOverride")
        if start and (one, level) not in self.started:
            self.started.add((one, level))
            counts.pop(level, None)
        count = counts[level] = counts.get(level, int(start or setting(level, "start") or 1) - 1) + 1

        form, shown = setting(level, "numFmt") or "decimal", setting(level, "lvlText") or ""
        if form == "none" or (shown.endswith(":") and "%" not in shown):
            return ListMark(level=level, words=re.sub(r"%\d", "", shown))
        if letters := _ALPHABETS.get(form):
            return ListMark("letter", letters[(count - 1) % len(letters)], level)
        return ListMark("bullet", "", level) if form == "bullet" else ListMark("number", str(count), level)
