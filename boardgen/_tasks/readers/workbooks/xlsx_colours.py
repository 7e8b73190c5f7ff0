"""The colours of an xlsx workbook's letters and cells."""

from typing import Any

from openpyxl.styles.colors import COLOR_INDEX

from boardgen._tasks.readers.workbooks.stored_sheets import WHITE, Colour, hex_colour
from boardgen._tasks.readers.workbooks.zip_parts import Parts, part_tree

#: In the order in which cells count them, which is not the theme's own.
_THEME_NAMES = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)))


class XlsxColours:
    def __init__(self, parts: Parts) -> None:
        theme = part_tree(parts, "xl/theme/theme1.xml")
        self._theme: dict[int, Colour | None] = {0: WHITE, 1: (0, 0, 0)}
        for index, name in enumerate(_THEME_NAMES):
            for given in theme.iterfind(f"{{*}}themeElements/{{*}}clrScheme/{{*}}{name}/*"):
                self._theme[index] = hex_colour(given.get("lastClr") or given.get("val"))
        listed = part_tree(parts, "xl/styles.xml").iterfind("{*}colors/{*}indexedColors/*")
        palette = [given.get("rgb") for given in listed] or COLOR_INDEX[:64]
        self._palette = dict(enumerate(map(hex_colour, palette)))

    def of(self, given: Any) -> Colour | None:
        """None for the automatic colour."""
        if given is None or given.type == "auto":
            return None
        if given.type == "rgb":
            colour = hex_colour(given.rgb)
        else:
            colour = (self._theme if given.type == "theme" else self._palette).get(given.value)
        goal = 255 if given.tint > 0 else 0
        return colour and tuple(round(part + (goal - part) * abs(given.tint)) for part in colour)

    def of_fill(self, fill: Any) -> Colour | None:
        """None for a pattern or a gradient."""
        pattern = getattr(fill, "patternType", "gradient")
        return WHITE if pattern is None else self.of(fill.fgColor) if pattern == "solid" else None
