"""Numbers as teachers write them: 1 000, −2,5, 3/4, 1 ½, £0.70, 12 cm."""

import math
import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

#: A mixed number, a fraction, or digits with their marks.
NUMBER = r"(?:[0-9]+ )?[0-9]+/[0-9]+|[0-9]{1,3}(?: [0-9]{3})+(?![0-9])(?:[.,][0-9]+)?|[0-9]+(?:[.,][0-9]+)*"
_AMOUNT = re.compile(rf"([a-zA-Z] ?= ?|[£$€₴¥] ?)?(?:([-+]) ?)?({NUMBER})( ?[^0-9]*)")
#: More would not fit the keypad's display.
_MOST_DIGITS = 15


class Marks(NamedTuple):
    decimal: str
    thousands: str
    #: What follows a number of euro cents.
    cents: str = " c"


class Amount(NamedTuple):
    value: Fraction
    #: With a full stop for the decimal mark and no groups, as the player spells what was typed.
    spelling: str
    before: str = ""
    after: str = ""

    @property
    def forms(self) -> set[str]:
        found = re.fullmatch(r"-?([0-9]+ )?([0-9]+)/([0-9]+)", self.spelling)
        if not found:
            return {"decimal"} if "." in self.spelling else {"decimal", "lowest"}
        top, bottom = int(found[2]), int(found[3])
        if found[1] and top >= bottom:
            return set()
        is_lowest = math.gcd(top, bottom) == 1 and bottom > 1
        return {"fraction", "mixed" if found[1] else "improper", *(["lowest"] if is_lowest else [])}


def tidied(text: str) -> str:
    """With one kind of space, minus and fraction."""
    text = re.sub("[¼-¾⅐-⅞]", lambda found: " " + unicodedata.normalize("NFKC", found[0]), text)
    text = " ".join(unicodedata.normalize("NFC", text).translate(str.maketrans("−–⁄", "--/")).split())
    return re.sub(r"^- (?=[0-9])", "-", text)


def _spellings(digits: str, marks: Marks) -> list[str]:
    """Two where it cannot be told whether a mark parts thousands or decimals, as in a Polish 1.250."""
    if "/" in digits:
        return [digits] if int(digits.rpartition("/")[2]) else []
    digits = digits.replace(" ", "")
    found = [digits.replace(",", ".")] if re.fullmatch(r"[0-9]+([.,][0-9]+)?", digits) else []
    grouped = re.fullmatch(r"([1-9][0-9]{0,2}([.,])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?", digits)
    if not grouped or (found and grouped[2] == marks.decimal):
        return found
    whole = grouped[1].replace(grouped[2], "") + (f".{grouped[3]}" if grouped[3] else "")
    return [whole] if grouped[2] == marks.thousands else [whole, *found]


def amounts(text: str, marks: Marks) -> list[Amount]:
    """The readings of a tidied text that is one number, with what stands around it."""
    found = _AMOUNT.fullmatch(text)
    if not found or sum(map(str.isdigit, found[3])) > _MOST_DIGITS:
        return []
    sign, factor = ("-", -1) if found[2] == "-" else ("", 1)
    return [
        Amount(factor * sum(map(Fraction, each.split()), Fraction()), sign + each, found[1] or "", found[4])
        for each in _spellings(found[3], marks)
    ]
