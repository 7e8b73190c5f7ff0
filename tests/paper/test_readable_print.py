"""Sizes, weights and lines of what a pupil reads, read back from the PDF."""

import ctypes
import math
import re
from collections import defaultdict
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

import pypdfium2
import pytest
from pypdfium2 import raw

import boardgen
from boardgen._api.jobs.pdf import print_run
from boardgen._export.pdf_writer import write_pdf
from tests.support.making import SAMPLES, as_file, make, partly_slow
from tests.support.pdf_reading import MM, Pdf, squeezed

SCIENCE = SAMPLES / "tasks" / "science.csv"
LESSON = {"squares": 30, "task_squares": "all", "theme": "plain", "seed": 1}
PLAIN = {"squares": 36, "task_squares": 12, "theme": "plain", "seed": 1}
LONG = "Which of the two trains arrives first if both leave at noon and one stops twice?"
#: The footer's baseline is lower than this, in millimetres on A4.
FOOTER = 14


def sheet(*lines, head="task"):
    return as_file("\n".join([head, *lines]), "tasks.csv")


SUMS = [f"{n} + {n + 1}" for n in range(20)]
MIXED = sheet(*SUMS, LONG, "Name three rivers in Europe", "Why? " * 110)
CAPTIONS = sheet("kissa,🐱", "virtahepo,🦛", "krokotiili,🐊", "żółw,🐢", "kirahvi,🦒", head="task,picture")
DEEDS = sheet(
    *(f"{each},," for each in SUMS[:8]),
    "Shared a toy,Made a friend,ladder",
    "Told a lie about the broken window,Lost trust,snake",
    "Miss a turn,,action",
    head="task,answer,kind",
)


class Line(NamedTuple):
    text: str
    points: float
    font: str
    x: float
    y: float


def lines_on(page):
    """Each run of glyphs that was set as one, with the start of its baseline in millimetres."""
    text, matrix, name = page.get_textpage(), raw.FS_MATRIX(), ctypes.create_string_buffer(100)

    def glyph(index):
        raw.FPDFText_GetMatrix(text, index, matrix)
        raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
        points = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
        return round(points, 2), name.value.decode(), matrix.e / MM, matrix.f / MM

    real = (index for index in range(text.count_chars()) if not raw.FPDFText_IsGenerated(text, index))
    for place, indexes in groupby(real, glyph):
        if letters := "".join(chr(raw.FPDFText_GetUnicode(text, index)) for index in indexes).strip():
            yield Line(letters, *place)


class Printed:
    """A board's page, with its text sorted into the squares' numbers, their content and the rest."""

    def __init__(self, **options):
        job, run = print_run(boardgen.PdfRequest(**options))
        self.board, whole = job.board, run.first_board
        self.on_cards, self.numbers, self.content, self.outside = whole.on_cards, {}, defaultdict(list), []
        ends = {jump.end for jump in job.board.jumps if jump.start in job.board.label_on}
        filled = {*job.board.task_on, *job.board.label_on, *job.board.action_on, *ends}
        for line in lines_on(pypdfium2.PdfDocument(write_pdf([whole.page], "", "en"))[0]):
            cell = tuple((at - zero) // whole.side for at, zero in zip(line[3:], whole.origin, strict=True))
            if not (square := self.board.track.square_at.get(cell)):
                self.outside.append(line)
            elif line.text == str(square):
                self.numbers[square] = line
            elif square in filled:
                self.content[square].append(line)
        self.lines = [line for lines in self.content.values() for line in lines]


@pytest.mark.parametrize(
    "options",
    partly_slow(
        [
            LESSON | {"tasks": SCIENCE},
            LESSON | {"tasks": SCIENCE, "size": "A3"},
            LESSON | {"tasks": MIXED},
            LESSON | {"tasks": DEEDS, "lang": "fi"},
            LESSON | {"tasks": CAPTIONS, "shape": "spiral"},
            PLAIN | {"tasks": "add:100"},
            PLAIN | {"tasks": SCIENCE, "size": "A2"},
        ],
        5,
    ),
)
def test_a_board_has_one_weight_and_at_most_two_sizes_from_9_pt_up(options):
    printed = Printed(**options)
    sizes = {line.points for line in printed.lines}
    assert len(sizes) <= 2
    assert min(sizes) >= 9
    assert len({line.font for line in printed.lines}) == 1
    for square, task in printed.board.task_on.items():
        if square not in printed.on_cards:
            words = [word for line in printed.content[square] for word in line.text.split()]
            assert " ".join(task.with_choices.split()) in " ".join(words)


def test_a_long_task_takes_the_second_size_and_one_that_is_too_long_a_card():
    printed = Printed(tasks=MIXED, **LESSON)
    texts = {square: task.text for square, task in printed.board.task_on.items()}
    assert {texts[square][:4] for square in printed.on_cards} == {"Why?"}
    assert median(line.points for line in printed.lines if line.text in SUMS) >= 16
    assert LONG in texts.values()


@pytest.mark.slow
def test_a_word_that_is_too_long_for_a_square_goes_whole_on_a_card():
    word = "Lentokonesuihkuturbiinimoottori"
    printed = Pdf(make("pdf", tasks=sheet(word, *SUMS), **LESSON).files[0].data)
    assert word[:8] not in printed.text(0)
    assert word in printed.text(1)


def test_choices_stand_in_a_column_and_hang():
    rows = (f"Pick {n},cat,cat,a very slow brown tortoise,ox" for n in range(30))
    printed = Printed(tasks=sheet(*rows, head="question,answer,A,B,C"), size="A3", **LESSON)
    assert not printed.on_cards
    for _, *choices in printed.content.values():
        edges = [line.x for line in choices if line.text[1:2] == ")"]
        assert edges == pytest.approx([edges[0]] * 3, abs=0.02)
        assert min(line.x for line in choices if line.text[1:2] != ")") > edges[0] + 2


@pytest.mark.parametrize("tasks", partly_slow(["times:2-12", CAPTIONS, "add:100"], 3))
def test_sums_and_captions_in_a_row_share_a_baseline(tasks):
    printed, rows = Printed(tasks=tasks, **LESSON), defaultdict(set)
    for square, lines in printed.content.items():
        rows[printed.board.track.row(square)] |= {round(line.y, 1) for line in lines}
    assert [len(baselines) for baselines in rows.values()] == [1] * printed.board.track.rows


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        *(LESSON | {"tasks": tasks} for tasks in (SCIENCE, MIXED, CAPTIONS, "times:2-12")),
        LESSON | {"tasks": SCIENCE, "squares": 42, "theme": "meadow", "lang": "pl"},
        LESSON | {"tasks": "add:20", "squares": 36, "theme": "meadow", "lang": "fi"},
        PLAIN | {"tasks": "add:100"},
    ],
)
@pytest.mark.parametrize("papers", [("A5", "A4", "A3", "A2"), ("A5", "Letter", "A3")], ids="-".join)
def test_larger_paper_never_gives_smaller_text(options, papers):
    def rules(printed):
        return min(line.points for line in printed.outside if line.y > FOOTER * 1.5)

    for small, large in pairwise(Printed(size=paper, **options) for paper in papers):
        assert large.on_cards <= small.on_cards
        for square, lines in small.content.items():
            assert large.content[square][0].points >= lines[0].points
        assert all(large.numbers[square].points >= line.points for square, line in small.numbers.items())
        assert rules(large) >= rules(small)


LARGE_PRINTS = [
    LESSON | {"tasks": "times:2-9", "min_text": 16},
    LESSON | {"tasks": SCIENCE, "min_text": 16, "lang": "pl"},
    LESSON | {"tasks": CAPTIONS, "min_text": 18, "lang": "fi", "mono": True, "theme": "meadow"},
    LESSON | {"tasks": DEEDS, "min_text": 24, "shape": "spiral", "size": "A3"},
    {"squares": 100, "tasks": "add:20", "task_squares": 20, "min_text": 16, "seed": 1},
    {"squares": 64, "min_text": 20, "shape": "trail", "lang": "pl", "size": "A3", "seed": 1},
]


@pytest.mark.parametrize("options", partly_slow(LARGE_PRINTS, 6))
def test_in_large_print_only_the_footer_is_smaller(options):
    printed = Pdf(make("pdf", **options, instructions="Work in pairs.").files[0].data)
    for page in range(len(printed)):
        footer = FOOTER * max(printed.size(page)) / 297
        lines = [line for line in lines_on(printed.document[page]) if line.y > footer]
        assert lines
        small = [line.text for line in lines if line.points < options["min_text"]]
        # A card's footer is the board's id.
        assert [text for text in small if not re.fullmatch(r"\w+ [0-9a-f]{6}", text)] == []
    assert printed.margin() >= 10


@pytest.mark.slow
def test_in_large_print_numbers_keep_off_the_tasks():
    printed = Printed(
        tasks=sheet(*(f"Name {n} red things" for n in range(30))), min_text=16, size="A3", **LESSON
    )
    assert len(printed.numbers) == 30
    assert not printed.on_cards
    for square, (first, *_) in printed.content.items():
        number = printed.numbers[square]
        is_under = first.y + 0.7 * first.points / MM < number.y
        assert is_under or first.x > number.x + 0.5 * len(number.text) * number.points / MM


@pytest.mark.slow
def test_rules_that_would_starve_a_large_print_get_a_page_of_their_own():
    options = {"squares": 100, "seed": 1, "min_text": 21, "lang": "fi", "size": "Letter", "theme": "plain"}
    printed, bare = (Pdf(make("pdf", no_rules=each, **options).files[0].data) for each in (False, True))
    assert len(bare) == 1
    assert printed.text(0) == bare.text(0)
    assert "käärmeen" in printed.text(1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"squares": 100, "min_text": 30}, "small_paper"),
        ({"squares": 900, "min_text": 48, "size": "A1"}, "no_paper"),
        ({"squares": 30, "min_text": 30, "square": "20mm"}, "small_squares"),
    ],
)
def test_numbers_that_cannot_be_so_large_are_refused_with_advice_that_works(options, key):
    options = options | {"seed": 1, "theme": "plain"}
    with pytest.raises(boardgen.BoardgenError) as refused:
        make("pdf", **options)
    assert refused.value.message.key == f"large_print.{key}"
    advised = options | refused.value.message.advice[0]
    pages = pypdfium2.PdfDocument(make("pdf", **advised).files[0].data)
    assert (
        max(line.points for page in pages for line in lines_on(page) if line.text == "17")
        >= advised["min_text"]
    )


@pytest.mark.slow
def test_a_poster_has_large_print_too():
    printed = Pdf(make("pdf", tasks="times:2-9", square="35mm", min_text=22, **LESSON).files[0].data)
    sheets = (printed.document[page] for page in range(1, len(printed) - 1))
    lines = [
        line for page in sheets for line in lines_on(page) if squeezed(line.text).replace("×", "").isdigit()
    ]
    assert {str(square) for square in range(1, 31)} <= {line.text for line in lines}
    assert min(line.points for line in lines) >= 22
