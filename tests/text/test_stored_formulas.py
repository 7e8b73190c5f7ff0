"""LaTeX and typed maths, from a teacher's file to the board file, the page and the game."""

import csv
import io
import json
import random
import re
from fractions import Fraction
from math import isqrt

import pytest

import boardgen
from boardgen._api.job import prepare
from boardgen._drawing.box import Box
from boardgen._drawing.outlines import text_outline
from boardgen._drawing.text.direction import reads_leftward, visual_stretches
from boardgen._drawing.text.fonts import load_fonts
from boardgen._drawing.text.typeset import Style, paragraph, wrap
from boardgen._tasks.maths_markup import with_stored_formulas
from boardgen._tasks.typed_maths import with_typed_formulas
from tests.support.making import SAMPLES, as_file, make, refusal, saved_board
from tests.support.pdf_reading import Pdf, squeezed

DELIMITERS = [
    *((r"\(", r"\)"), (r"\[", r"\]"), ("$", "$"), ("$$", "$$")),
    *(("[$]", "[/$]"), ("[$$]", "[/$$]"), ("[latex]$", "$[/latex]")),
]


def sheet(*rows):
    stream = io.StringIO()
    csv.writer(stream).writerows([("task", "answer"), *rows])
    return as_file(stream.getvalue(), "sums.csv")


def random_formula(dice, depth):
    """As LaTeX, as typed, and its value."""
    a, b, c = (dice.randint(2, 12) for _ in range(3))
    if not depth:
        return dice.choice(
            [
                (f"{a}", f"{a}", Fraction(a)),
                (rf"\frac{{{a}}}{{{b}}}", f"{a}/{b}", Fraction(a, b)),
                (rf"{c}\frac{{{a}}}{{{b}}}", f"{c} {a}/{b}", c + Fraction(a, b)),
                (rf"\sqrt{{{a * a}}}", f"sqrt({a * a})", Fraction(a)),
                (f"{a}^{{{b}}}", f"{a}^{b}", Fraction(a**b)),
                (f"{a}^{{-2}}", f"{a}^-2", Fraction(1, a * a)),
            ]
        )
    (left, one, x), (right, other, y) = (random_formula(dice, dice.randrange(depth)) for _ in range(2))
    return dice.choice(
        [
            (f"{left} + {right}", f"{one} + {other}", x + y),
            (f"{left} - ({right})", f"{one} - ({other})", x - y),
            (rf"({left}) \times ({right})", f"({one}) × ({other})", x * y),
            (rf"\left({left}\right)^2", f"({one})^2", x * x),
            *([(rf"\frac{{{left}}}{{{right}}}", f"({one})/({other})", x / y)] if y else []),
        ]
    )


def value_of(stored):
    """Works out a stored text, with none of the product's code."""
    tokens = [*re.findall(r"\\[a-z]+|\d+|\S", re.sub(r"\\[()]|\\left|\\right", "", stored)), "end"]

    def take(*wanted):
        return tokens[0] in wanted and tokens.pop(0)

    def atom():
        if take("-"):
            return -atom()
        if opening := take("(", "{"):
            inside = total()
            assert take(")" if opening == "(" else "}")
            return inside
        if take(r"\frac"):
            return atom() / atom()
        if take(r"\sqrt"):
            return Fraction(isqrt(int(atom())))
        whole = Fraction(int(tokens.pop(0)))
        return whole + atom() if tokens[0] == r"\frac" else whole

    def product():
        value = atom()
        value = value ** atom() if take("^") else value
        return value * product() if take(r"\times", "×") else value

    def total():
        value = product()
        while sign := take("+", "-"):
            value += product() if sign == "+" else -product()
        return value

    value = total()
    assert tokens == ["end"], stored
    return value


def stored_values(texts, **options):
    rows = [(f"Sum {number}: {text}", "yes") for number, text in enumerate(texts)]
    tasks = prepare(boardgen.PdfRequest(tasks=sheet(*rows), squares=12, **options)).board.tasks
    found = dict(re.fullmatch(r"Sum (\d+): (.*)", task.text).groups() for task in tasks)
    assert not any(re.search(r"[$/\[]|sqrt\(", text) for text in found.values())
    return [value_of(found[str(number)]) for number in range(len(texts))]


@pytest.mark.parametrize(("start", "end"), DELIMITERS)
def test_random_latex_keeps_its_value(start, end):
    dice = random.Random(start)
    formulas = [random_formula(dice, 2) for _ in range(30)]
    assert stored_values([start + latex + end for latex, _, _ in formulas]) == [each[2] for each in formulas]


def test_random_typed_maths_keeps_its_value():
    dice = random.Random(1)
    formulas = [random_formula(dice, 2) for _ in range(200)]
    assert stored_values([typed for _, typed, _ in formulas], maths=True) == [each[2] for each in formulas]


@pytest.mark.parametrize("text", ["$3 and $4", "$3+$4", "3$ or 4$", "$5-$10", "$, $$ or $$$?", "12/03/2026"])
def test_money_and_dates_stay_text(text):
    assert with_typed_formulas(with_stored_formulas(text)) == text


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (r"Pay $\$5 + \$2$", r"Pay \(\$5 + \$2\)"),
        (r"5 cm$^2$ of H$_2$O", r"5 cm\(^2\) of H\(_2\)O"),
        (r"5$\times$3 and $ \pi $", r"5\(\times\)3 and \(\pi\)"),
        ("<anki-mathjax>x &lt; 2</anki-mathjax>", r"\(x < 2\)"),
    ],
)
def test_other_ways_to_mark_a_formula_are_stored_and_set(typed, stored):
    assert with_stored_formulas(typed) == stored
    assert load_fonts(with_latex=[stored]).regular.line_height(stored) > 0


def test_latex_with_no_delimiters_is_refused():
    assert "A2" in refusal("new", tasks=sheet((r"Half of \frac{1}{2}", "no")))


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"\frac{1}", "missing"),
        (r"\frac{1}{2", "missing"),
        ("x^", "missing"),
        (r"\fraq{1}{2}", r"\fraq is not"),
        (r"\color{white}7", r"\color is not"),
        (r"\def\a{\a\a}\a", r"\def is not"),
        (r"\begin{tikzpicture}1\end{tikzpicture}", "tikzpicture} is not"),
        ("1+" * 210 + "1", "400 characters"),
        (r"\sqrt{" * 20 + "2" + "}" * 20, "nested"),
        (r"\left(1+" * 15 + "2" + r"\right)" * 15, "nested"),
        (r"1\hspace{900cm}2", "too wide"),
    ],
)
def test_latex_that_cannot_be_set_is_refused_at_its_place(latex, cause):
    said = refusal("svg", tasks=sheet(("One", "1"), ("Two", f"${latex}$")), squares=12)
    assert "B3" in said and cause in said


def test_a_formula_stays_whole_inside_its_width_and_clear_of_other_lines():
    text = r"Add \(\frac{1}{2} + \frac{1}{4} + 1\) to \(\begin{pmatrix}1 \\ 2\end{pmatrix}^2\) now"
    lines = paragraph(text, 0, 0, 12, Style(load_fonts(with_latex=[text]).regular, 14)).items
    assert [line.font.as_read(line.text) for line in lines][:2] == ["Add", "1/2 + 1/4 + 1"]
    inks = [Box(*text_outline(line).bounds) for line in lines]
    assert all(inks[at].bottom > inks[at + 1].top for at in range(len(inks) - 1))
    assert max(ink.right for ink in inks) <= 12.01


def test_paper_copies_as_typed_and_the_game_draws_each_formula():
    options = {"tasks": sheet((r"Is $50% \div 1{,}5$ big?", "sqrt(9)")), "squares": 12, "maths": True}
    printed = "".join(
        Pdf(file.data).text()
        for file in make("pdf", pack=True, **options).files
        if file.name.endswith(".pdf")
    )
    assert "\\" not in printed and "50%÷1,5" in squeezed(printed) and "sqrt(9)" in printed
    page = make("html", **options).files[0].data.decode()
    kit = json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])
    assert [each["label"] for each in kit["formulas"]] == ["50% ÷ 1,5", "sqrt(9)"]
    assert next(iter(kit["tasks"].values()))["parts"] == {
        "text": ["Is ", {"drawing": 0}, " big?"],
        "answer": [{"drawing": 1}],
    }


def test_formulas_need_format_3_but_dollars_do_not():
    sample = SAMPLES / "boards" / "format-3-formulas.json"
    assert make("new", board=sample).board.data == sample.read_bytes()
    no_topic = as_file(sheet(("$3 and $4", "$7")).data, "tasks.csv")
    assert saved_board(tasks=no_topic, squares=12)["format"] == 2


def test_an_earlier_boards_dollars_and_backslashes_stay_text():
    sample = SAMPLES / "boards" / "format-2-dollars.json"
    made = make("pdf", board=sample, cards_only=True)
    assert boardgen.Board.read(sample).id == json.loads(sample.read_bytes())["id"]
    assert all(text in squeezed(Pdf(made.files[0].data).text()) for text in ("$x$", r"\(\frac{1}{2}\)"))


@pytest.mark.parametrize(
    "sum_", ["2x − 3 = 5", "50% − 10%", "5² − 3", "−3 + 1", "2 1/2 − ½", "a − (b − 1)", "7 − ? = 4", "√9 − 1"]
)
def test_a_hebrew_sum_reads_from_the_left_on_one_line(sum_):
    for text in (f"שאלה 1: {sum_} בבקשה", f"(כמה זה {sum_})", f"{sum_} זה"):
        assert reads_leftward(text) and (sum_, False) in visual_stretches(text, True)
        assert any(sum_ in line for line in wrap(text, Style(load_fonts().regular, 12), 9))
