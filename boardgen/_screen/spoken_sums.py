"""Sums in words. Left alone, a voice skips "·" and "□", and may take "12 : 3" for a time and "3/4" for a date."""

import re

from boardgen._common.wording import Wording
from boardgen._drawing.text.formulas import Formula, formulas_in

#: These mean the same wherever they stand.
_SIGNS = {
    "+": "plus",
    "−": "minus",
    "×": "times",
    "⋅": "times",
    "÷": "divided_by",
    "=": "equals",
    "≠": "differs",
    "≈": "about",
    "<": "less",
    ">": "more",
    "≤": "at_most",
    "≥": "at_least",
}
#: These are also punctuation, or a letter, so they count only between two terms.
_LOOKALIKES = {"-": "−", "–": "−", "·": "×", "*": "×", "x": "×", ":": "÷", "/": "÷"}
_SIGN = f"[{''.join(_SIGNS)}]"
_BLANK = r"(?:□|_+)"
_UNKNOWN = r"(?<![^\W\d])[abcnxyzπ](?!\w)"
_BETWEEN_TERMS = re.compile(
    rf"(?P<left>\d+|[)□_?²³%]|{_UNKNOWN})(?P<before> *)(?P<sign>[-–·*:/]|x(?! *-))(?P<after> *)"
    rf"(?=(?P<right>\d+)|[-−(□_?√]|sqrt\(|{_UNKNOWN})"
)


def _is_operator(found: re.Match[str]) -> bool:
    line, sign, left, right = found.string, found["sign"], found["left"], found["right"]
    if sign in "·*" or (found["before"] and found["after"]):
        return True
    if sign == "x":
        return bool(right) and left.isdigit() and not (found["before"] or found["after"])
    if sign == ":" and right and re.fullmatch(r"\d\d?:[0-5]\d", found[0] + right):
        # A time, unless it is one like "24:12 =".
        is_asked = line[found.end("right") :].lstrip().startswith("=")
        return (
            is_asked and not right.startswith("0") and int(left) >= int(right) and not int(left) % int(right)
        )
    # A close slash is a fraction's. In a sentence, "3-5" is a range and "2:1" a score.
    is_date = re.search(r"\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4}|\d{4}[-–]\d{4}", line)
    is_sum = "=" in line or not (is_date or re.search(r"[^\W\d_]{2}", line))
    return sign != "/" and is_sum and not (sign == ":" and found["after"])


def _plain_sign(found: re.Match[str]) -> str:
    return f"{found['left']} {_LOOKALIKES[found['sign']]} " if _is_operator(found) else found[0]


def _fraction(top: str, bottom: str, words: Wording) -> str:
    if re.fullmatch("[0-9]{1,3}", top) and bottom in words.raw("speech.parts"):
        # A voice cannot know the gender that 1 and 2 take here.
        count = {"1": words("speech.one"), "2": words("speech.two")}.get(top, top)
        return words.counted(f"speech.parts.{bottom}", int(top), count=count)
    return words("speech.over", top=_term(top, words), bottom=_term(bottom, words))


def _term(text: str, words: Wording) -> str:
    """A part of a formula, with the brackets that its bar or its height stands for."""
    if re.fullmatch(rf"{_BLANK}|\?", text):
        return words("speech.what")
    text = re.sub(r"(?<=[\w)]) *- *", " − ", text)
    said = _formulas(text, words)
    return f"({said})" if re.search(_SIGN, text[1:]) else said


def _formula(formula: Formula, words: Wording) -> str:
    match formula.kind, formula.parts:
        case "fraction", (whole, top, bottom):
            fraction = _fraction(top, bottom, words)
            return words("speech.mixed", whole=whole, fraction=fraction) if whole else fraction
        case "power", ("2",):
            return words("speech.squared")
        case "power", (exponent,):
            return words("speech.power", exponent=_term(exponent, words))
        case "root", (under,):
            return words("speech.root", number=_term(under, words))
    return f"({_formulas(formula.parts[0], words)})"


def _formulas(line: str, words: Wording) -> str:
    for each in reversed(formulas_in(line)):
        line = f"{line[: each.start]} {_formula(each, words)} {line[each.end :]}"
    return line


def _line(line: str, words: Wording) -> str:
    def said(key: str) -> str:
        return f" {words(f'speech.{key}')} "

    text = _BETWEEN_TERMS.sub(_plain_sign, re.sub(r"(?<!\d)\xa0|\xa0(?!\d)", " ", line))
    text = re.sub(r"(?<![^\s(=^])-(?=\d)", "−", text)
    text = re.sub(r"(?<=[\d)xy])[²³]", lambda found: "^2" if found[0] == "²" else "^3", text)
    text = re.sub(r"(?<=\S) *= *$", " = ?", _formulas(text, words))
    # Next to a sign a blank is a number to find. In a sentence it is a gap.
    unknown = rf"(?<={_SIGN}) *(?:{_BLANK}|\?)|(?:{_BLANK}|(?<!\S)\?)(?= *{_SIGN})"
    text = re.sub(unknown, lambda _: said("what"), text)
    text = re.sub(r"□|_{2,}|(?<!\w)_(?!\w)", lambda _: said("gap"), text)
    grouped = re.compile(rf"\(([^()]+{_SIGN}[^()]*)\)")
    while grouped.search(text):
        text = grouped.sub(lambda found: said("open") + found[1] + said("close"), text)
    text = re.sub(_SIGN, lambda found: said(_SIGNS[found[0]]), text)
    if text.split() == line.split():
        return line
    return re.sub(r" (?=[.,?!;](?: |$))", "", " ".join(text.split()))


def spoken_sums(text: str, words: Wording) -> str:
    return "\n".join(_line(line, words) for line in text.split("\n"))
