"""A portrait, named pawns and a photo as the background, read back from the PDF."""

import io
import json

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from tests.support.making import as_file, make, refusal
from tests.support.sweeps import sweep

SMALL = {"squares": 20, "theme": "plain"}
QUARTERS = ((255, 0, 200), (0, 250, 250), (120, 0, 255), (255, 90, 0))


def photo(width, height, orientation=1):
    """Four colours, clockwise from the top left, and a camera's name."""
    quarters = np.array([QUARTERS[:2], QUARTERS[:1:-1]], np.uint8)
    image, stream = Image.fromarray(quarters).resize((width, height), Image.Resampling.NEAREST), io.BytesIO()
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = orientation, "SecretCamera"
    image.save(stream, "JPEG", exif=exif, quality=95)
    return as_file(stream.getvalue(), "family.jpg")


def pages(**options):
    return pypdfium2.PdfDocument(make("pdf", **options).files[0].data)


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def only_image(page):
    (image,) = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    return image


def rendered(page):
    return np.asarray(page.render().to_pil().convert("RGB")).astype(int)


@sweep(
    ("size", "turn", "options"),
    [
        ((1600, 1200), 1, SMALL),
        ((1600, 1200), 6, {"theme": "carnival", "orientation": "landscape"}),
        ((1200, 1600), 1, {"theme": "jungle", "orientation": "portrait", "squares": 36}),
        ((3000, 1000), 1, {"theme": "sea", "orientation": "landscape", "squares": 36}),
        ((1600, 1200), 1, {"width": "50cm", "squares": 20}),
    ],
    quick=[0],
)
def test_a_portrait_is_whole_upright_sharp_and_uncovered(size, turn, options):
    result = make("pdf", portrait=photo(*size, turn), **options)
    page = list(pypdfium2.PdfDocument(result.files[0].data))[-1]
    image = only_image(page)
    left, bottom, right, top = image.get_bounds()
    aspect = size[1] / size[0] if turn == 6 else size[0] / size[1]
    assert (right - left) / (top - bottom) == pytest.approx(aspect, rel=0.01)
    assert max(right - left, top - bottom) / 72 * 25.4 > 60
    assert image.get_px_size()[0] / (right - left) * 72 > 290
    shown = rendered(page)[::-1][int(bottom) + 2 : int(top) - 2, int(left) + 2 : int(right) - 2][::-1]
    assert abs(shown[0, 0] - QUARTERS[3 if turn == 6 else 0]).max() < 12
    for colour in QUARTERS:
        assert (abs(shown - colour).max(2) < 12).mean() > 0.235
    assert not any(b"SecretCamera" in data for data in (bytes(image.get_data()), result.files[0].data))


def test_a_portrait_is_grey_in_mono():
    page = pages(portrait=photo(400, 300), mono=True, **SMALL)[0]
    assert only_image(page) and np.ptp(rendered(page), axis=2).max() <= 2


@sweep("pack", [False, True], quick=[0])
def test_names_make_the_pawns_the_places_and_the_number_of_players(pack):
    result = make("pdf", names=" Zosia;Анастасія, Anna  Maria,", pack=pack, **SMALL)
    board, *_, pawns = map(text_of, pypdfium2.PdfDocument(result.files[0].data))
    assert json.loads(result.board.data)["players"] == 3
    for name in ("Zosia", "Анастасія", "Maria"):
        assert (board.count(name), pawns.count(name)) == (1, 2)
    assert not {"A", "D"} & set(pawns.split())


@pytest.mark.slow
def test_teams_take_the_names_in_turn():
    pawns = text_of(pages(names="Ada,Bo,Cy,Di", teams=2, pawns=2, **SMALL)[1])
    assert (pawns.count("Ada, Cy"), pawns.count("Bo, Di")) == (4, 4)


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"size": "A5"}, {"teams": 6}, {"pawns": 2, "pack": True}])
def test_twelve_of_the_longest_names_fit(options):
    names = ",".join(f"Maria Magdalena Brzęczyszczykiewicz {number}" for number in range(10, 22))
    board, *rest = ("".join(text_of(page).split()) for page in pages(names=names, **SMALL, **options))
    assert board.count("Brzęczyszczykiewicz") >= 12 and "".join(rest).count("Brzęczyszczykiewicz") >= 24


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"names": "Zosia,Jan", "players": 3}, "2 names, but"),
        ({"names": ",".join("abcdefghijklm")}, "It has 13"),
        ({"names": " , "}, "It has 0"),
        ({"names": "Zosia " * 9}, "too long for a pawn"),
        ({"names": "Zosia,Jan", "teams": 3}, "teams"),
        ({"names": "Zosia", "cards_only": True}, "names"),
        ({"portrait": "me.jpg", "cards_only": True}, "cards"),
        ({"portrait": as_file(b"\xff\xd8 cut short", "me.jpg"), **SMALL}, "me.jpg"),
    ],
)
def test_bad_input_is_refused_with_its_cause(options, cause):
    assert cause in refusal("pdf", **options)


@pytest.mark.slow
def test_reuse_finds_the_portrait_and_the_names_again(tmp_path):
    (tmp_path / "family.jpg").write_bytes(photo(400, 300).data)
    first = make("pdf", portrait=tmp_path / "family.jpg", names="Zosia,Jan", **SMALL)
    (tmp_path / "board.json").write_bytes(first.board.data)
    assert set(json.loads(first.board.data)["settings"]["pdf"]["portrait"]) == {"name", "sha256"}
    assert make("pdf", board=tmp_path / "board.json", reuse=True).files[0].data == first.files[0].data


def test_a_background_shows_through_the_squares_and_the_run_points_to_the_portrait():
    result = make("pdf", background=photo(300, 400), orientation="portrait", **SMALL)
    shown = rendered(pypdfium2.PdfDocument(result.files[0].data)[0])
    for colour in QUARTERS:
        assert (abs(shown - (np.array(colour) * 0.4 + 153)).max(2) < 14).mean() > 0.01
    assert any("portrait" in str(note) for note in result.notes)
