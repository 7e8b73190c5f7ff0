"""Formulas as teachers' tools mark them. A task stores each as LaTeX between `\\(` and `\\)`."""

import html
import re

#: Readers leave whatever this matches untouched by their own markup. As in Pandoc, `$3 and $4` is no formula.
FORMULA = re.compile(
    r"\\\((.+?)\\\)|\\\[(.+?)\\\]|\[\$\$?\](.+?)\[/\$\$?\]|(?<!\$)\$\$(?!\$)(.+?)(?<!\$)\$\$(?!\$)"
    r"|\[latex\](.+?)\[/latex\]|<anki-mathjax[^<>]*>(.+?)</anki-mathjax>"
    r"|(?<![\\\w$])\$(?=[^\s$])((?:\\.|[^$\n\\])++)(?<!\s)\$(?![\w$])"
    # No price starts with a command or a power, so cm$^2$ and $ \pi $ need less care.
    r"|(?<![\\$])\$( *+(?:\\[a-zA-Z]|[_^][\w{\\])(?:\\.|[^$\n\\])*+)\$",
    re.DOTALL,
)


def stored_formula(latex: str) -> str:
    latex = " ".join(latex.split())
    # A closing "\ " has lost its space, and would swallow the delimiter.
    latex = re.sub(r"(?<!\\)\\$", "", latex).rstrip()
    return rf"\({latex}\)"


def _stored(found: re.Match[str]) -> str:
    inside = found[found.lastindex or 0]
    if not inside.strip():
        return found[0]
    # Anki's [latex] may hold a sentence with formulas in it.
    if found[0].startswith("[latex]") and FORMULA.search(inside):
        return with_stored_formulas(inside)
    return stored_formula(html.unescape(inside) if found[0].startswith("<") else inside)


def with_stored_formulas(text: str) -> str:
    return FORMULA.sub(_stored, text)
