"""Formulas as teachers' tools mark them. A task stores each as LaTeX between `\\(` and `\\)`."""

import re

#: Readers leave whatever this matches untouched by their own markup. As in Pandoc, `$3 and $4` is no formula.
FORMULA = re.compile(
    r"\\\((.+?)\\\)|\\\[(.+?)\\\]|\[\$\$?\](.+?)\[/\$\$?\]|\$\$(.+?)\$\$"
    r"|(?<![\\\w$])\$(?=[^\s$])([^$\n]*?[^\s$\\])\$(?![\w$])",
    re.DOTALL,
)


def stored_formula(latex: str) -> str:
    return rf"\({' '.join(latex.split())}\)"


def with_stored_formulas(text: str) -> str:
    return FORMULA.sub(lambda found: stored_formula(found[found.lastindex or 0]), text)
