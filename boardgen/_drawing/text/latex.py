"""A stored formula: LaTeX between `\\(` and `\\)`, checked and read into MathML."""

import re
from functools import lru_cache
from itertools import accumulate
from xml.etree.ElementTree import Element

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Message

STORED_FORMULA = re.compile(r"\\\((.+?)\\\)")
LONGEST_FORMULA = 400
_DEEPEST_BRACES = 12
#: The setter lays out each row twice, so its work doubles with every level.
_MOST_WORK = 5000
#: Stands for a decimal comma while it is parsed, since LaTeX puts a space after a comma.
_COMMA = "\ue000"
_TOKENS = {"mi", "mn", "mo", "mtext"}
_ROWS = {"math", "mrow", "mtd", "msqrt", "menclose", "mpadded", "mphantom"}
_PARTS = {
    **dict.fromkeys(("mfrac", "mroot", "msup", "msub", "mover", "munder"), 2),
    **dict.fromkeys(("msubsup", "munderover"), 3),
}
_KNOWN = {*_TOKENS, *_ROWS, *_PARTS, "mspace", "mtable", "mtr"}
_UNSUPPORTED = re.compile(
    r"\\(?:(?:re)?newcommand|newenvironment|def|let|DeclareMathOperator|(?:text|f)?color(?:box)?|href|tag)"
    r"(?![a-zA-Z])|\\begin\s*\{(?!(?:[pbBvV]?matrix|smallmatrix|cases|array|align\*|split)\})[^}]*\}"
)
_OPERATORS = frozenset("+−±×÷·⋅*:=<>≤≥≠≈")
_SIGNS = str.maketrans({_COMMA: ",", "◻": "□", "∗": "*", "\xa0": " "})
#: The accents that the maths font can stretch or place.
_ACCENTS = {"^": "\u0302", "~": "\u0303"}


def unsettable(latex: str, cause: Message | None = None) -> BoardgenError:
    cause = cause or Message("maths.malformed")
    return BoardgenError(Message("maths.unsettable", formula=shorten(latex), cause=cause), "tasks")


def _prepared(latex: str) -> str:
    if len(latex) > LONGEST_FORMULA:
        raise unsettable(latex, Message("maths.too_long", most=LONGEST_FORMULA))
    depths = [0, *accumulate((each == "{") - (each == "}") for each in re.sub(r"\\.", "", latex))]
    if min(depths) < 0 or depths[-1] or latex.count(r"\begin") != latex.count(r"\end"):
        raise unsettable(latex)
    if max(depths) > _DEEPEST_BRACES:
        raise unsettable(latex, Message("maths.too_deep"))
    latex = (
        latex.replace("{aligned}", "{align*}").replace("{gathered}", "{matrix}").replace(r"\not=", r"\neq ")
    )
    if found := _UNSUPPORTED.search(latex):
        raise unsettable(latex, Message("maths.unknown", command=shorten(found[0])))
    # To a teacher % is per cent. LaTeX would drop the rest as a comment.
    latex = re.sub(r"(?<!\\)%", r"\\%", latex)
    return re.sub(r"(?<=[0-9])(?:,|\{,\})(?=[0-9])", _COMMA, latex)


def _tidy_token(token: Element, latex: str) -> None:
    text = re.sub(r"&#x([0-9A-Fa-f]{4,5});", lambda code: chr(int(code[1], 16)), token.text or "")
    if token.tag == "mtext":
        text = re.sub(r"\\([%$&#_{} \xa0])", r"\1", text)
    elif text == "&":
        token.tag = "mtext"
    if found := re.search(r"\\[a-zA-Z]*", text):
        raise unsettable(latex, Message("maths.unknown", command=shorten(found[0])))
    token.text = text.translate(_SIGNS)
    if text == _COMMA:
        token.tag = "mn"
    elif token.text in _OPERATORS and token.tag == "mi":
        token.tag = "mo"


def _space_operators(row: Element) -> None:
    """A sign before a number, as in 3 × −4, keeps close to it. Between two numbers all have the same room."""
    for before, part in zip([None, *row], row, strict=False):
        if part.tag == "mo" and part.text in _OPERATORS:
            opens = before is None or (before.tag == "mo" and before.text in (*_OPERATORS, *"([{,;"))
            room = "0em" if opens and part.text in ("+", "−", "±") else "0.18em"
            part.attrib |= {"lspace": room, "rspace": room}


def _tidy(element: Element, latex: str) -> Element:
    """The element without needless rows. The parser lets much pass that is no LaTeX, and that is refused here."""
    if element.tag == "mstyle":
        for child in element:
            child.attrib = element.attrib | child.attrib
        element.tag = "mrow"
    if element.tag in ("msup", "msub", "msubsup") and (extra := len(element) - _PARTS[element.tag]) > 0:
        # The parser leaves a matrix and its brackets loose under a power.
        base = Element("mrow")
        base.extend(element[: extra + 1])
        element[: extra + 1] = [base]
    if element.tag not in _KNOWN or len(element) != _PARTS.get(element.tag, len(element)):
        raise unsettable(latex)
    if element.tag in _TOKENS:
        _tidy_token(element, latex)
    element[:] = [_tidy(child, latex) for child in element]
    if element.tag in _ROWS:
        _space_operators(element)
    if element.tag == "mtable":
        element.attrib.setdefault("columnspacing", "0.6em")
    if element.tag == "mover":
        element[1].text = _ACCENTS.get(element[1].text or "", element[1].text)
    if element.tag in ("msup", "msubsup") and element[-1].text == "∘":
        element[-1].tag = "mn"
    if element.tag in _ROWS and not len(element):
        element.append(Element("mspace", width="0em"))
    is_needless = element.tag == "mrow" and len(element) == 1 and not element.attrib
    return element[0] if is_needless and element[0].tag != "mspace" else element


def _work(element: Element) -> int:
    return 1 + (2 if element.tag in _ROWS else 1) * sum(map(_work, element))


@lru_cache(maxsize=8192)
def mathml(latex: str) -> Element:
    """The formula's structure, which the caller must not change."""
    from latex2mathml.converter import convert_to_element

    prepared = _prepared(latex)
    try:
        root = _tidy(convert_to_element(prepared, display="inline"), latex)
    except BoardgenError:
        raise
    except RecursionError:
        raise unsettable(latex, Message("maths.too_deep")) from None
    except Exception:  # The parser's errors share no base class.
        raise unsettable(latex) from None
    if _work(root) > _MOST_WORK:
        raise unsettable(latex, Message("maths.too_deep"))
    root.attrib.pop("xmlns", None)
    return root


def _operand(element: Element) -> str:
    text = _linear(element)
    return text if re.fullmatch(r"[0-9.,]+|.?|\([^()]*\)", text) else f"({text})"


def _linear(element: Element) -> str:
    if element.tag in _TOKENS:
        return element.text or ""
    match element.tag, list(element):
        case "mfrac", [top, bottom] if element.get("linethickness") == "0":
            return f"{_linear(top)}; {_linear(bottom)}"
        case "mfrac", [top, bottom]:
            return f"{_operand(top)}/{_operand(bottom)}"
        case "msup", [base, power]:
            return _operand(base) + ("°" if power.text == "∘" else f"^{_operand(power)}")
        case "msub" | "munder", [base, index]:
            return f"{_linear(base)}_{_operand(index)}"
        case "msubsup" | "munderover", [base, index, power]:
            return f"{_linear(base)}_{_operand(index)}^{_operand(power)}"
        case "mover", [base, bar] if bar.text == "―":
            return "".join(f"{letter}\u0305" for letter in _linear(base))
        case "mroot", [under, degree]:
            return f"{_operand(under)}^(1/{_operand(degree)})"
        case "mtable" | "mtr", parts:
            return ("; " if element.tag == "mtable" else ", ").join(map(_linear, parts))
        case "mspace" | "mphantom", _:
            return " "
    text = ""
    for at, part in enumerate(element):
        own = _linear(part)
        if own in _OPERATORS and part.get("lspace") != "0em":
            own = f" {own} "
        elif at and "mfrac" in (part.tag, element[at - 1].tag) and text[-1:].isalnum() and own[:1] != ")":
            own = f" {own}"
        text += own
    return f"sqrt({text})" if element.tag == "msqrt" else text


def in_one_line(text: str) -> str:
    """With each formula as it would be typed, such as 2 1/2: for copying, screen readers and messages."""
    return STORED_FORMULA.sub(lambda found: " ".join(_linear(mathml(found[1])).split()) or " ", text)
