"""The head of a board's page, its START and the scenery round its letters, read back from the PDF or SVG."""

import itertools
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
import shapely

from boardgen import PdfRequest
from boardgen._api.jobs.pdf import print_run
from boardgen._drawing.items import Shape
from boardgen._drawing.paper_sizes import A4
from boardgen._export.pdf_writer import write_pdf
from boardgen._paper.board_page import board_page
from boardgen._paper.scenery.page_scene import PageScene
from tests.support.making import ILLUSTRATED, as_file, make
from tests.support.svg_reading import Drawing, paths_area
from tests.support.sweeps import sweep

SUMS = as_file("\n".join(f"{number} + 1" for number in range(30)), "sums.txt")
LESSON = {"tasks": SUMS, "squares": 20, "task_squares": "all"}


def page_of(data, index=0):
    return pypdfium2.PdfDocument(data)[index]


def printed(**options):
    return page_of(make("pdf", **options).files[0].data)


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def points_of(page, phrase):
    text = page.get_textpage()
    first, _ = text.search(phrase, match_case=True).get_next()
    matrix = pypdfium2.raw.FS_MATRIX()
    pypdfium2.raw.FPDFText_GetMatrix(text, first, matrix)
    return pypdfium2.raw.FPDFText_GetFontSize(text, first) * np.hypot(matrix.c, matrix.d)


@pytest.fixture(scope="module")
def lesson():
    job, run = print_run(PdfRequest(**LESSON, theme="plain", lang="pl"))
    return job.board, run.look


def drawn(board, look, group=None):
    return page_of(write_pdf([board_page(board, look, A4.turned("portrait"), 10, group).page], "", "pl"))


def prompted(board, look, *keys):
    tasks = tuple(replace(task, prompt=key) for task, key in zip(board.tasks, itertools.cycle(keys)))
    prompts = {"how_many": "Ile ich jest?", "time": "Która godzina?", "unused": "Co to jest?"}
    words = replace(look.words, table={**look.words.table, "prompts": prompts})
    return drawn(replace(board, tasks=tasks), replace(look, words=words))


def test_each_prompt_is_printed_once_on_one_large_line(lesson):
    page = prompted(*lesson, "time", "how_many", None, "no.such")
    assert "Ile ich jest? · Która godzina?" in page.get_textpage().get_text_range().replace("  ", " ")
    assert [text_of(page).count(each) for each in ("Ile ich jest?", "godzina?", "Co to jest?")] == [1, 1, 0]
    assert points_of(page, "Ile ich") > 15


def test_a_lesson_with_no_known_prompt_gets_a_general_line(lesson):
    assert "Wykonaj zadanie ze swojego pola!" in text_of(prompted(*lesson, "no.such"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "is_told"),
    [(LESSON | {"width": "50cm"}, True), (LESSON | {"instructions": "Whisper."}, False), ({}, False)],
)
def test_the_general_line_is_on_a_posters_sheet_and_gives_way_to_the_teacher(options, is_told):
    pages = pypdfium2.PdfDocument(make("pdf", **options).files[0].data)
    assert any("Do the task on your square!" in text_of(page) for page in pages) == is_told


@sweep("least", [20, 30], quick=[0])
def test_the_head_and_the_start_are_in_large_print(lesson, least):
    board, look = lesson
    names = {"group_names": ("Niedźwiedzie polarne",), "player_names": ("Zosia", "Jan", "Ola", "Aleksandra")}
    page = drawn(board, replace(look, min_text=least, title="Tabliczka mnożenia od 2 do 9", **names), 1)
    for phrase in ("Tabliczka", "Niedźwiedzie", "Wykonaj zadanie ze", "START", "Aleksandra"):
        assert points_of(page, phrase) >= least, phrase


@pytest.mark.parametrize("instructions", [None, "Write sums."])
def test_a_blank_board_has_lines_to_fill_in(instructions):
    text = text_of(printed(blank=True, squares=20, theme="plain", instructions=instructions))
    assert "Made by" in text
    assert ("What to do" in text) == (instructions is None)


CROWDS = [({"players": count}, count) for count in range(1, 13)]
CROWDS += [({"players": 12, "pawns": 2}, 24), ({"players": 9, "teams": 3, "pawns": 2}, 6)]
TRACKS = [("grid", 20), ("trail", 36), ("spiral", 49), ("grid", 100), ("spiral", 30)]


@sweep(
    ("crowd", "count", "shape", "squares"),
    [(*crowd, *track) for crowd, track in zip(CROWDS, itertools.cycle(TRACKS))],
    quick=[0, 11],
)
def test_the_start_has_a_place_for_every_pawn(crowd, count, shape, squares):
    drawing = Drawing(make("svg", shape=shape, squares=squares, square="20mm", **crowd).files[0].data)
    places = [paths_area([path]) for path in drawing.paths("pawn-places")]
    assert len(places) == count
    assert all(not place.buffer(-7.3).is_empty for place in places)
    whole = shapely.union_all(places)
    assert whole.area == pytest.approx(sum(place.area for place in places))
    assert drawing.area("start").contains(whole)
    assert not drawing.area("start").intersects(drawing.area("board-id"))


@pytest.mark.slow
def test_no_character_stands_in_a_square():
    drawing = Drawing(make("svg", squares=36).files[0].data)
    assert drawing.names("squares")
    assert not drawing.names("characters")


HEADS = [
    {"squares": 36, "title": "Urodziny Zosi i Jana"},
    LESSON | {"title": "Times tables 2 to 9", "groups": 2},
    {"squares": 36, "shape": "trail", "instructions": "Take turns.", "mono": True},
]
SCENES = [
    (theme, way, HEADS[(index + turn) % 3])
    for index, theme in enumerate(ILLUSTRATED)
    for turn, way in enumerate(("portrait", "landscape"))
]


@sweep(("theme", "orientation", "options"), SCENES, quick=[0])
def test_no_scenery_shows_between_the_letters_of_any_word(theme, orientation, options, monkeypatch):
    """Within the box of each letter, the page is the same when one flat colour replaces the scenery."""
    scenic = printed(theme=theme, orientation=orientation, **options)
    monkeypatch.setattr(PageScene, "_scenery", lambda scene, *_: [Shape(scene.area.polygon(), "#ff00ff")])
    flat = printed(theme=theme, orientation=orientation, **options)
    one, other = (np.asarray(page.render(scale=2).to_pil()).astype(int) for page in (scenic, flat))
    differs, text = abs(one - other).max(2)[::-1] > 24, scenic.get_textpage()
    assert differs.mean() > 0.05
    for index in range(text.count_chars()):
        if (letter := text.get_text_range(index, 1)).strip():
            left, bottom, right, top = (round(2 * edge) for edge in text.get_charbox(index))
            assert not differs[bottom - 1 : top + 1, left - 1 : right + 1].any(), (letter, index)
