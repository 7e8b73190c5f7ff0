"""What a mat shows besides its board: the title, the user's pictures and the emoji's credit."""

import io
import json
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import boardgen
from boardgen._api.jobs.mat import lay_out
from boardgen._api.theme_copies import _contents
from boardgen._common import pictures
from boardgen._common.files import File
from boardgen._drawing.items import Group, Text, leaves
from boardgen._drawing.outlines import bounds
from boardgen._drawing.pictures.credit import CREDIT_ID
from boardgen._themes.theme import load_theme
from boardgen._themes.theme_folder import zipped
from tests.support.making import as_file, make, picture, refusal
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.planted import photograph, saved

LONG = "Wielka wyprawa klasy 2b przez łąki, góry i źródła: Szkoła Podstawowa w Łodzi"
ADDRESS = "creativecommons.org/licenses/by-sa/4.0"
ANIMALS = {"squares": 16, "tasks": "animals", "task_squares": "all"}


def layers(**options):
    mat = lay_out(boardgen.MatRequest(**options)).mat
    return mat, {item.id: item for item in mat.items if isinstance(item, Group)}


def stored_sizes(pdf):
    found = (
        each.get_object()
        for page in Pdf(pdf).structure.pages
        for each in page["/Resources"].get("/XObject", {}).values()
    )
    return {(each["/Width"], each["/Height"]) for each in found if each["/Subtype"] == "/Image"}


@pytest.mark.parametrize(
    "options",
    [
        {"title": "Room 4", "squares": 23, "mono": True},
        {"title": LONG, "squares": 30, "shape": "trail"},
        {"title": "Mars", "squares": 40, "shape": "spiral", "width": "40cm"},
        {"title": "Narrow", "squares": 12, "columns": 2, "width": "1m"},
    ],
)
def test_the_title_is_on_the_mat_clear_of_the_game_and_costs_no_size(options):
    (mat, drawn), (bare, without) = layers(**options), layers(**options | {"title": ""})
    assert (
        " ".join(item.text for item in leaves([drawn["title"]]) if isinstance(item, Text)) == options["title"]
    )
    assert mat.trim == bare.trim and "title" not in without
    sign = bounds([drawn["title"]]).polygon()
    assert mat.outline.contains(sign)
    others = [drawn["numbers"], drawn["board-id"], *drawn["start-and-finish"].items]
    assert not any(sign.intersects(bounds([item]).polygon()) for item in others)


def test_the_title_is_in_the_print_file():
    first, second = (
        Pdf(make("mat", squares=16, width="1m", title=title).files[0].data).pixels(0, 0.5)
        for title in ("Ab", "Xy")
    )
    rows = np.flatnonzero((first != second).any((1, 2)))
    assert len(rows) > 20 and np.ptp(rows) < len(first) / 6


def test_a_title_with_no_room_is_refused():
    assert "--title" in refusal("mat", squares=12, columns=2, square="20mm", title=LONG)


@pytest.mark.slow
def test_a_large_background_is_kept_whole_on_a_mat_and_shrunk_on_a_page():
    given = as_file(picture((9000, 1500), kind="JPEG"), "wide.jpg")
    printed, drawn, order = make("mat", squares=16, width="3m", roll="1.6m", background=given).files[:3]
    assert stored_sizes(printed.data) == {(9000, 1500)} and printed.data.count(given.data) == 1
    assert stored_sizes(order.data) == {(2000, 333)}
    assert len(drawn.data) > len(given.data)
    square = as_file(picture((4000, 4000), kind="JPEG"), "square.jpg")
    page = make("pdf", squares=16, size="A4", background=square).files[0].data
    assert stored_sizes(page) == {(3500, 3500), (1600, 1600)}  # The second shows faintly through the squares.


@pytest.mark.slow
def test_a_small_mat_takes_150_pixels_to_the_inch():
    given = as_file(picture((5000, 5000), kind="JPEG"), "square.jpg")
    printed = make("mat", squares=16, width="50cm", background=given).files[0].data
    [(pixels, _)] = stored_sizes(printed)
    assert pixels / max(Pdf(printed).size()) * 25.4 == pytest.approx(150, abs=0.1)


@pytest.mark.slow
def test_open_ground_and_the_start_picture_keep_their_pixels_too():
    own = {"background": (4200, 3000), "start_picture": (2000, 1500)}
    given = {name: as_file(picture(size, kind="JPEG"), "own.jpg") for name, size in own.items()}
    assert stored_sizes(make("mat", squares=30, shape="trail", **given).files[0].data) == {*own.values()}


def test_a_jpeg_over_the_limit_is_shrunk_to_it(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PIXELS", 10_000)
    kept = Image.open(io.BytesIO(pictures.clean_raster(File("a.jpg", saved(photograph((401, 100)), "JPEG")))))
    assert 9500 < kept.width * kept.height <= 10_000


@pytest.mark.slow
def test_a_large_photograph_has_the_same_inks_as_a_small_one():
    def corner(side):
        given = as_file(picture((side, side), "#d06020", "JPEG"), "a.jpg")
        printed = make("mat", squares=16, width="1m", cmyk=True, background=given).files[0].data
        assert stored_sizes(printed) == {(side, side)}
        return Pdf(printed).pixels(0, 0.2)[1, 1]

    small = corner(100)
    assert small[0] > small[2] + 100 and abs(corner(3700) - small).max() <= 3


def test_a_mat_in_panels_has_one_credit():
    mat, drawn = layers(**ANIMALS, roll="1.37m")
    assert len(mat.panels) > 1 and mat.outline.contains(bounds([drawn[CREDIT_ID]]).polygon())
    assert make("mat", **ANIMALS).files[1].data.count(f'id="{CREDIT_ID}"'.encode()) == 1


@pytest.mark.slow
@pytest.mark.parametrize(("lang", "notice"), [("en", "colours adapted"), ("pl", "kolory zmienione")])
def test_every_output_gives_the_licences_address_and_a_notice_of_changes(lang, notice):
    options, wanted = ANIMALS | {"lang": lang, "mono": True}, f"{ADDRESS}, {notice}"
    pdf = Pdf(make("pdf", size="A5", **options).files[0].data)
    assert all(
        squeezed(wanted) in squeezed(pdf.text(page))
        for page in range(len(pdf))
        if "OpenMoji" in pdf.text(page)
    )
    assert "openmoji.org" in pdf.text(0)
    drawn = ElementTree.fromstring(make("svg", **options).files[0].data)
    assert any(wanted in node.get("aria-label", "") for node in drawn.iter())
    kit = re.search(r'id="kit"[^>]*>(.*?)</script>', make("html", **options).files[0].data.decode())[1]
    assert wanted in json.loads(kit)["words"]["credit"]


def test_an_older_language_file_gets_them_too():
    own = as_file('[board]\nemoji_credit = "Billeder: OpenMoji"', "da.toml")
    assert f"Billeder: OpenMoji, {ADDRESS}" in Pdf(make("pdf", lang=own, **ANIMALS).files[0].data).text(0)


def test_a_changed_key_wins_over_a_copied_themes_untouched_jumps():
    def downs(theme):
        return theme.down_style, {
            slot: data for slot, data in theme.pictures.items() if slot.startswith("down/")
        }

    copy = _contents("sea")
    assert downs(load_theme(as_file(zipped(copy), "own.zip"))) == downs(load_theme("sea"))
    copy["theme.toml"] = copy["theme.toml"].replace(b'down = "eel"', b'down = "worm"')
    worms = load_theme(as_file('like = "sea"\ndown = "worm"', "worms.toml"))
    assert downs(load_theme(as_file(zipped(copy), "own.zip"))) == downs(worms)
    copy["down/tail.svg"] = copy["down/tail.svg"] + b"\n"
    assert load_theme(as_file(zipped(copy), "own.zip")).pictures["down/tail"] == copy["down/tail.svg"]
