"""The pack, the mat and the poster in a theme whose every picture has a colour of its own."""

import io
import zipfile

import numpy as np
import pytest

from tests.support.making import as_file, make
from tests.support.pdf_reading import Pdf

WALKERS, FOOT, HEAD, LAND = ("#fe0001", "#01fe00", "#0001fe"), "#7f017f", "#fe7f01", "#81c1a1"


def block(colour, width=50, height=50):
    shape = f'<rect width="{width}" height="{height}" fill="{colour}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shape}</svg>'


@pytest.fixture(scope="module")
def theme():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as folder:
        folder.writestr("theme.toml", f'sky = ["#a1c1f1"]\nland = ["{LAND}"]')
        folder.writestr("foot.svg", block(FOOT, 600, 60))
        folder.writestr("down/head-block.svg", block(HEAD))
        for index, colour in enumerate(WALKERS):
            folder.writestr(f"walker-{index}.svg", block(colour))
    return as_file(stream.getvalue(), "blocks.zip")


def printed(job="pdf", **options):
    return Pdf(make(job, **{"seed": 1, "squares": 36} | options).files[0].data)


def page_with(pdf, words):
    return next(page for page in range(len(pdf)) if words in pdf.text(page))


def coloured(pixels, *colours):
    return np.any([(abs(pixels - list(bytes.fromhex(each[1:]))) <= 1).all(-1) for each in colours], axis=0)


def window(pixels, left, bottom, right, top, per_mm=2):
    rows = slice(len(pixels) - round(top * per_mm), len(pixels) - round(bottom * per_mm))
    return pixels[rows, round(left * per_mm) : round(right * per_mm)]


def test_twelve_pawns_differ_in_colour_and_letter_and_take_the_walkers_in_turn(theme):
    pdf, grounds = printed(theme=theme, pack=True, players=12), set()
    for page in range(page_with(pdf, "Make the pawns"), len(pdf)):
        pixels = pdf.pixels(page)
        letters = [run for run in pdf.runs(page) if len(run[0]) == 1]
        # Each letter comes twice, and the upright one first.
        for letter, x, y, _ in letters[::2]:
            above = window(pixels, x, y + 14, x + 3, y + 17)
            assert coloured(above, WALKERS[(ord(letter) - ord("A")) % 3]).all()
            grounds.add((letter, *window(pixels, x - 3, y, x - 2, y + 1)[0, 0]))
    assert len({each[0] for each in grounds}) == len({each[1:] for each in grounds}) == 12


def test_each_face_of_the_die_has_only_its_pips_on_a_clear_panel(theme):
    pdf = printed(theme=theme, pack=True)
    pixels = pdf.pixels(page_with(pdf, "Make a die"), 4)[: 170 * 4]
    rows, columns = np.nonzero(coloured(pixels, LAND, FOOT))
    side, counts = np.ptp(columns) / 4, []
    for column, row in ((0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2)):
        left, top = columns.min() + column * side, rows.min() + row * side
        face = pixels[int(top) : int(top + side), int(left) : int(left + side)]
        panel = face[int(side * 0.12) : int(side * 0.71), int(side * 0.2) : int(side * 0.8)]
        assert coloured(face, *WALKERS).any()
        assert not coloured(panel, *WALKERS, FOOT, LAND).any()
        counts.append((panel.sum(2) < 300).sum())
    assert [round(count / counts[0]) for count in counts] == [1, 2, 6, 5, 3, 4]


@pytest.mark.parametrize(("deck", "on_fronts"), [("add:20", True), ("animals", False)])
def test_backs_have_a_scene_clear_of_the_cut_and_fronts_keep_it_off_the_task(theme, deck, on_fronts):
    pdf = printed(theme=theme, tasks=deck, cards_only=True, duplex=True)
    fronts, backs, piles = pdf.pixels(0), pdf.pixels(1), set()
    labels = [run for run in pdf.runs(0) if run[0].startswith(("Square ", "Pile "))]
    assert len(labels) == 18
    for name, x, y, _ in labels:
        left, top = x - 11.5, y + 8
        assert not coloured(window(fronts, left, top - 41, left + 59, top - 11), *WALKERS, FOOT).any()
        assert coloured(window(fronts, left, top - 11, left + 59, top), *WALKERS).any() == on_fronts
        back = window(backs, 210 - left - 59, top - 41, 210 - left, top)
        assert coloured(back, FOOT).any()
        assert min(back[:5].min(), back[-5:].min(), back[:, :5].min(), back[:, -5:].min()) == 255
        (walker,) = (each for each in WALKERS if coloured(back, each).any())
        piles |= {walker} if name.startswith("Pile") else set()
    assert len(piles) == 1


@pytest.mark.slow
def test_a_decks_scenery_is_stored_once():
    def size(theme, count):
        sheet = as_file("task\n" + "\n".join(f"Task {number}" for number in range(count)), "sheet.csv")
        return len(make("pdf", theme=theme, tasks=sheet, squares=100, cards_only=True, seed=1).files[0].data)

    assert size("sea", 120) - size("sea", 30) < 1.3 * (size("plain", 120) - size("plain", 30))


def test_the_rules_and_the_recording_sheet_have_walkers_and_the_rules_a_large_face(theme):
    pdf = printed(theme=theme, pack=True, tasks="add:20", squares=100)
    rules, record = (pdf.pixels(page_with(pdf, words)) for words in ("How to play", "My answers"))
    assert all(coloured(page, each).any() for page in (rules, record) for each in WALKERS[:2])
    assert np.ptp(np.nonzero(coloured(rules, HEAD))[1]) / 2 > 8


def test_the_cut_outs_are_the_themes_jumps_in_outline():
    sea, space, plain = (
        printed(theme=theme, make_your_own=True).pixels(1)[140:540] for theme in ("sea", "space", "plain")
    )
    assert min((sea != space).mean(), (sea != plain).mean()) > 0.02
    assert np.ptp(sea, axis=2).max() == 0
    assert (sea < 128).mean() < 0.1


@pytest.mark.parametrize("theme", ["jungle", "night"])
@pytest.mark.slow
def test_a_mono_pack_is_all_outlines(theme):
    pdf = printed(theme=theme, pack=True, tasks="add:20", squares=100, mono=True)
    for page in range(1, len(pdf)):
        pixels = pdf.pixels(page, 3)
        assert np.ptp(pixels, axis=2).max() == 0
        assert (pixels < 128).mean() < 0.1


@pytest.mark.parametrize("shape", ["grid", "trail", "spiral"])
@pytest.mark.slow
def test_a_mats_margin_is_land_and_its_walkers_are_whole_and_beside_the_board(theme, shape):
    themed, plain = (
        printed("mat", theme=each, width="1m", shape=shape, bleed="30mm") for each in (theme, "plain")
    )
    assert themed.structure.pages[0].trimbox == plain.structure.pages[0].trimbox
    assert themed.size() == plain.size()
    pixels, before = themed.pixels(0, 0.5), plain.pixels(0, 0.5)
    assert coloured(pixels[[2, -3], 2:-2], LAND).all()
    row = slice(-60, None)
    walkers = coloured(pixels[row], *WALKERS)
    assert walkers.sum() > 1000
    assert (before[row][walkers] == before[2, 2]).all()
    assert not (walkers[-15:].any() or walkers[:, -15:].any())


@pytest.mark.slow
@pytest.mark.parametrize("width", ["37cm", "50cm", "70cm"])
def test_a_posters_scenery_costs_no_sheet(theme, width):
    themed = printed(theme=theme, width=width)
    assert len(themed) == len(printed(theme="plain", width=width))
    assert coloured(themed.pixels(len(themed) - 1), FOOT).any()


def test_a_poster_with_room_has_land_round_it(theme):
    assert coloured(printed(theme=theme, width="50cm", squares=100).pixels(0), FOOT).any()
