"""Plain words for colours: the paint that a word stands for, and the word for a paint."""

import colorsys
import unicodedata
from functools import cache

from boardgen._common.messages import LANGUAGES
from boardgen._common.wording import load_wording
from boardgen._drawing.colour import rgb
from boardgen._ground.painting.legibility import GREYEST, chroma, lightness

#: Each key under `colours` in a language file: its RAL number, and other words that people use for it.
_HUES = {
    "white": ("9016", ""),
    "yellow": ("1023", "gold złoty kulta kultainen"),
    "green": ("6018", ""),
    "blue": ("5015", ""),
    "red": ("3020", ""),
    "black": ("9005", ""),
    "beige": ("1014", "cream ivory kremowy kerma beesi"),
    "orange": ("2008", ""),
    "dark-red": ("3004", "maroon burgundy bordowy bordo viininpunainen"),
    "pink": ("4003", "pinkki roosa"),
    "purple": ("4008", "violet lilac purpurowy liila lila"),
    "light-blue": ("5012", "sky-blue błękitny taivaansininen"),
    "dark-blue": ("5002", "navy navy-blue granatowy granat laivastonsininen"),
    "turquoise": ("5018", "teal morski"),
    "light-green": ("6019", ""),
    "dark-green": ("6002", "bottle-green"),
    "brown": ("8003", ""),
    "light-grey": ("7035", "light-gray"),
    "grey": ("7004", "gray silver srebrny hopea"),
    "dark-grey": ("7016", "dark-gray anthracite antracyt grafitowy antrasiitti"),
}
#: By a RAL number's first digit: the families that it may be, the usual one first.
_RAL_FAMILIES = {
    "1": ("yellow", "beige", "white"),
    "2": ("orange",),
    "3": ("red", "pink"),
    "4": ("purple", "pink"),
    "5": ("blue", "turquoise"),
    "6": ("green", "turquoise"),
    "7": ("grey",),
    "8": ("brown", "black"),
    "9": ("white", "grey", "black"),
}
#: Each family, and the degree of the colour wheel where it ends.
_WHEEL = {"red": 14, "orange": 40, "yellow": 66, "green": 165, "turquoise": 190, "blue": 255, "purple": 320}
#: The lightness below which a family is called dark, and above which light.
_SHADES = {"red": (30, 100), "blue": (32, 53), "green": (38, 70), "grey": (40, 70)}


def folded(text: str) -> str:
    """Without case, accents, spaces or hyphens."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return "".join(
        letter for letter in letters if letter != "-" and unicodedata.category(letter)[0] not in "MZ"
    )


@cache
def named_rals() -> dict[str, str]:
    """RAL numbers by folded word."""
    found = {}
    for hue, (ral, others) in _HUES.items():
        for word in map(
            folded, (*others.split(), *(load_wording(each)(f"colours.{hue}") for each in LANGUAGES))
        ):
            found[word] = ral
            # Polish paint is feminine: farba biała, niebieska.
            if word.endswith(("y", "ki")):
                found[word[:-1] + "a"] = ral
    return found


def _family(colour: str) -> str:
    light, strength = lightness(colour), chroma(colour)
    if strength < GREYEST:
        return "white" if light > 84 else "black" if light < 19 else "grey"
    degrees = 360 * colorsys.rgb_to_hsv(*rgb(colour))[0]
    family = next((name for name, end in _WHEEL.items() if degrees < end), "pink" if degrees < 342 else "red")
    if family in ("orange", "yellow") and light < 47:
        return "brown"
    if family in ("orange", "yellow") and strength < 40:
        return "beige"
    if family == "red" and light > 57:
        return "pink"
    return "red" if family == "pink" and light < 35 else family


def hue_of(colour: str, ral: str = "") -> str:
    """A key under `colours` in a language file."""
    if known := next((hue for hue, (number, _) in _HUES.items() if number == ral), None):
        return known
    family = _family(colour)
    if ral and family not in _RAL_FAMILIES[ral[0]]:
        family = _RAL_FAMILIES[ral[0]][0]
    dark, light = _SHADES.get(family, (-1, 101))
    level = lightness(colour)
    return f"dark-{family}" if level < dark else f"light-{family}" if level > light else family
