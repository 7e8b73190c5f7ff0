"""Ground colours."""

from typing import NamedTuple

from boardgen._common.wording import Wording


class PaintColour(NamedTuple):
    #: Such as `light-blue`. Where two in a list would share it, each has its code too: `blue-5015`.
    name: str
    #: Empty for a colour given as hex.
    ral: str
    #: The screen's nearest match.
    hex: str
    #: As the user wrote it, for messages.
    typed: str = ""

    @property
    def code(self) -> str:
        return self.ral or self.hex[1:]

    @property
    def hue(self) -> str:
        """Its key under `colours` in a language file."""
        return self.name.removesuffix(f"-{self.code}")

    def label(self, words: Wording) -> str:
        """As a buyer asks for it."""
        return f"{words(f'colours.{self.hue}')}, {f'RAL {self.ral}' if self.ral else self.hex}"

    def short_label(self, words: Wording) -> str:
        """For tables: no more than tells it from the others."""
        word = words(f"colours.{self.hue}")
        return word if self.name == self.hue else f"{word} {self.ral or self.hex}"


WHITE = PaintColour("white", "9016", "#f1f0ea")
YELLOW = PaintColour("yellow", "1023", "#f7b500")
GREEN = PaintColour("green", "6018", "#57a639")
BLUE = PaintColour("blue", "5015", "#1f7fc0")
RED = PaintColour("red", "3020", "#cc1f1a")
BLACK = PaintColour("black", "9005", "#0e0e10")
LEMON = PaintColour("yellow", "1018", "#f2cb2e")
MINT = PaintColour("turquoise", "6027", "#80bab5")
PINK = PaintColour("pink", "3015", "#d7a0a6")
BROWN = PaintColour("brown", "8023", "#a05729")
NAVY = PaintColour("blue", "5005", "#005187")
EMERALD = PaintColour("green", "6024", "#008450")
PURPLE = PaintColour("purple", "4006", "#913073")
ASPHALT = "#3b3d42"
