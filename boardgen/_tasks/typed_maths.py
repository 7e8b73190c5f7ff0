"""What `--maths` finds in plain text, such as 2 1/2, x^2 and sqrt(9), in the stored form."""

import re

from boardgen._drawing.text.formulas import Formula, formulas_in
from boardgen._drawing.text.latex import STORED_FORMULA
from boardgen._tasks.maths_markup import stored_formula

_BASE = re.compile(r"(?:[0-9]+(?:[.,\xa0][0-9]+)*|[A-Za-zα-ω]+|[□?])$")
_ESCAPES = str.maketrans(
    {**{sign: f"\\{sign}" for sign in "%$&#_{}"}, "\xa0": r"\,", "^": r"\text{^}", "~": r"\sim "}
)


def _plain(text: str) -> str:
    return re.sub(r"(?<=\w) +(?=\w)", r"\\ ", text.translate(_ESCAPES))


def _base_start(text: str, end: int) -> int:
    """Where the number, name or bracket begins that ends at `end`."""
    if not text.endswith(")", 0, end):
        return found.start() if (found := _BASE.search(text, 0, end)) else end
    depth = 0
    for at in reversed(range(end)):
        depth += (text[at] == ")") - (text[at] == "(")
        if not depth:
            return at
    return end


def _latex(formula: Formula) -> str:
    match formula.kind, [*map(_inside, formula.parts)]:
        case "fraction", [whole, top, bottom]:
            return rf"{whole}\frac{{{top}}}{{{bottom}}}"
        case "root", [under]:
            return rf"\sqrt{{{under}}}"
        case "power", [power]:
            return f"^{{{power}}}"
    return rf"\left({_inside(formula.parts[0])}\right)"


def _pieces(text: str) -> list[tuple[str, bool]]:
    """Plain text and LaTeX in turn, each with whether it is LaTeX. A power takes its base along."""
    pieces: list[tuple[str, bool]] = []
    end = 0
    for formula in formulas_in(text):
        before, latex = text[end : formula.start], _latex(formula)
        if formula.kind == "power" and pieces and not before:
            latex = f"{{{pieces.pop()[0]}}}{latex}"
        elif formula.kind == "power":
            start = _base_start(before, len(before))
            before, base = before[:start], _plain(before[start:])
            latex = (base if re.fullmatch(r"[A-Za-zα-ω]+|[0-9]+|□", base) else f"{{{base}}}") + latex
        pieces += [(before, False), (latex, True)]
        end = formula.end
    return [*pieces, (text[end:], False)]


def _inside(text: str) -> str:
    return "".join(piece if is_latex else _plain(piece) for piece, is_latex in _pieces(text))


def with_typed_formulas(text: str) -> str:
    """Formulas that are stored already stay as they are."""
    return "".join(
        stored_formula(piece) if is_latex else piece
        for at, part in enumerate(STORED_FORMULA.split(text))
        for piece, is_latex in ([(part, True)] if at % 2 else _pieces(part))
    )
