"""Word's equations (OMML) as LaTeX."""

import re
from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element

from boardgen._common.messages import Message
from boardgen._tasks.readers.documents.word_xml import (
    UnreadableError,
    contents,
    is_on,
    is_placeholder,
    unknown,
    value,
)

BOX = r"\square "


def _commands(pairs: str) -> dict[str, str]:
    return {pair[0]: f"\\{pair[1:]} " for pair in pairs.split()}


_LETTERS = {
    **_commands("×times ÷div ·cdot ⋅cdot ∙cdot ±pm ≤le ≥ge ≠ne ≈approx πpi ∞infty □square ☐square ⬚square"),
    **_commands("\\backslash ~sim ^wedge →to ∑sum ∏prod ∫int ∬iint ∭iiint ∮oint ⋃bigcup ⋂bigcap"),
    **{letter: "\\" + letter for letter in "{}%$#&_"},
    "−": "-",
    **dict.fromkeys("\u200b\u2061\u2062\u2063\u2064", ""),
}
_FENCES = {
    **{fence: fence for fence in "()[]|"},
    **_commands("⟨langle ⟩rangle 〈langle 〉rangle ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil"),
    **{"": ".", "{": r"\{", "}": r"\}", "‖": r"\|"},
}
_ACCENTS = _commands(
    "\u0302hat \u0303tilde \u0304bar \u0305overline ¯overline \u0307dot \u0308ddot \u20d7vec \u030ccheck"
    " \u0301acute \u0300grave \u0306breve \u20e1overleftrightarrow \u20d6overleftarrow ⏞overbrace ⏟underbrace"
)
_FUNCTIONS = re.compile(
    r"(?:arc)?(?:sin|cos|tan)|(?:sin|cos|tan)h|cot|sec|csc|log|ln|exp|lim|min|max|det|gcd"
)
_ALPHABETS = {"double-struck": "mathbb", "script": "mathcal", "fraktur": "mathfrak"}
_LONE = re.compile(r"[^\W_]|\d+|\\left.(?:(?!\\left).)*\\right.")


def latex_letters(text: str) -> str:
    latex = "".join(_LETTERS.get(letter, letter) for letter in text)
    latex = re.sub(r"(?<=\d),(?=\d)", "{,}", latex)
    # LaTeX drops spaces, which would make 21/2 of `2 1/2`.
    return re.sub(r"\s+", r"\\;", latex) if text.isspace() else _with_spaces(text, latex)


def _with_spaces(text: str, latex: str) -> str:
    latex = re.sub(r"(?<![\\a-zA-Z])([^\W_]+)\s+(?=[^\W_])", r"\1\\;", latex)
    before = r"\;" if re.match(r"\s+\w", text) else ""
    return before + latex + (r"\;" if re.search(r"\w\s+$", text) else "")


def latex_words(text: str) -> str:
    """Signs that LaTeX reserves stand outside `\\text`."""
    parts = enumerate(re.split(r"([\\{}%$#&_^~])", text))
    return "".join(_LETTERS[part] if at % 2 else rf"\text{{{part}}}" for at, part in parts if part)


def run_latex(run: Element, text: str) -> str:
    is_upright = value(run, "rPr/sty") in ("p", "b")
    if _FUNCTIONS.fullmatch(text.strip()):
        return f"\\{text.strip()} "
    if is_on(value(run, "rPr/nor")) or (is_upright and re.fullmatch(r"\s*[^\W\d]{2}(?:[^\W\d]|\s)*", text)):
        return latex_words(text)
    if alphabet := _ALPHABETS.get(value(run, "rPr/scr") or ""):
        return re.sub(r"(?<![\\a-z])[A-Z]", rf"\\{alphabet}{{\g<0>}}", latex_letters(text))
    return latex_letters(text)


def _known(sign: str, table: dict[str, str]) -> str:
    if sign not in table:
        raise UnreadableError(Message("word.unknown", element=sign))
    return table[sign]


class Equation:
    """`read_run` gives a run's LaTeX, since only the paragraph knows how the run looks."""

    def __init__(self, read_run: Callable[[Element], str]) -> None:
        self.read_run = read_run

    def joined(self, elements: Iterable[Element]) -> str:
        return "".join(map(self.latex, elements)).strip()

    def _base(self, element: Element) -> str:
        """What a power or an index belongs to. A whole fraction gets brackets to show that."""
        inside = [one for part in element.findall("e") for one in contents(part)]
        latex = self.joined(inside) or BOX
        if [one.tag for one in inside] == ["f"]:
            return rf"\left({latex}\right)"
        return latex if _LONE.fullmatch(latex) or _FUNCTIONS.fullmatch(latex[1:]) else f"{{{latex}}}"

    def latex(self, element: Element) -> str:
        tag = element.tag

        def setting(name: str, usual: str = "") -> str:
            found = element.find(f"{tag}Pr/{name}")
            return usual if found is None else found.get("val", "" if name.endswith("hr") else "on")

        def part(name: str, empty: str = BOX) -> str:
            if is_on(setting(f"{name}Hide", "off")):
                return ""
            return self.joined(element.findall(name)) or empty

        if element.find(f"{tag}Pr/ctrlPr/del") is not None:
            return self.joined(contents(element))
        match tag:
            case "r":
                return self.read_run(element)
            case "oMath" | "e" | "num" | "den" | "sup" | "sub" | "deg" | "lim" | "fName" | "box":
                return self.joined(contents(element))
            case "f" if setting("type") == "noBar":
                return rf"\begin{{matrix}}{part('num')} \\ {part('den')}\end{{matrix}}"
            case "f":
                return rf"\frac{{{part('num')}}}{{{part('den')}}}"
            case "sSup":
                return f"{self._base(element)}^{{{part('sup')}}}"
            case "sSub":
                return f"{self._base(element)}_{{{part('sub')}}}"
            case "sSubSup":
                return f"{self._base(element)}_{{{part('sub')}}}^{{{part('sup')}}}"
            case "sPre":
                return f"{{}}_{{{part('sub', '')}}}^{{{part('sup', '')}}}{part('e')}"
            case "rad":
                degree = part("deg", "")
                return rf"\sqrt{f'[{degree}]' if degree else ''}{{{part('e')}}}"
            case "d":
                start, end = (
                    _known(one, _FENCES) for one in (setting("begChr", "("), setting("endChr", ")"))
                )
                items = (self.latex(one) or BOX for one in element.findall("e"))
                return rf"\left{start}{latex_letters(setting('sepChr', '|')).join(items)}\right{end}"
            case "func":
                name = part("fName")
                name = rf"\mathrm{{{name}}}\," if name.isalpha() else name
                return f"{name}{{{part('e')}}}"
            case "nary":
                limits = (("_", part("sub", "")), ("^", part("sup", "")))
                scripts = "".join(f"{mark}{{{limit}}}" for mark, limit in limits if limit)
                return f"{latex_letters(setting('chr') or '∫').strip()}{scripts}{{{part('e')}}}"
            case "bar":
                return rf"\{'over' if setting('pos') == 'top' else 'under'}line{{{part('e')}}}"
            case "acc" | "groupChr":
                sign = setting("chr") or ("\u0302" if tag == "acc" else "⏟")
                return f"{_known(sign, _ACCENTS).strip()}{{{part('e')}}}"
            case "limLow" if _FUNCTIONS.fullmatch(part("e")[1:]):
                return f"{part('e')}_{{{part('lim')}}}"
            case "limLow" | "limUpp":
                return rf"\{'under' if tag == 'limLow' else 'over'}set{{{part('lim')}}}{{{part('e')}}}"
            case "borderBox" if not any(is_on(one.get("val", "on")) for one in _borders(element)):
                return rf"\boxed{{{inside}}}" if (inside := part("e", "")) else BOX
            case "phant":
                return part("e", "") if is_on(setting("show", "on")) else r"\;"
            case "m":
                rows = (" & ".join(map(self.latex, row.findall("e"))) for row in element.findall("mr"))
                return _matrix(rows)
            case "eqArr":  # Here `&` marks where the rows line up.
                return _matrix(self.latex(row).replace(r"\&", "") for row in element.findall("e"))
        if is_placeholder(element):
            return ""
        raise unknown(element)


def _borders(box: Element) -> list[Element]:
    """Settings that hide a box's sides or strike it through."""
    return [one for one in box.findall("borderBoxPr/*") if one.tag != "ctrlPr"]


def _matrix(rows: Iterable[str]) -> str:
    return r"\begin{matrix}" + r" \\ ".join(rows) + r"\end{matrix}"
