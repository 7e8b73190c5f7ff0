import base64
import io
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from fastapi.testclient import TestClient
from PIL import Image, ImageCms

import boardgen
from boardgen._common.files import File
from boardgen._drawing.colour import rgb
from boardgen._drawing.items import Page, Picture
from boardgen._export.inks import usual_inks
from boardgen._export.pdf_writer import write_pdf
from boardgen._export.shop_profile import ShopProfile
from boardgen._server.app import create_app
from tests.support.making import make, refusal
from tests.support.pdf_reading import Pdf

PRESS = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")
pytestmark = pytest.mark.skipif(not PRESS.exists(), reason="needs Ghostscript's colour profiles")
THEMES = (Path(__file__).parents[2] / "templates" / "themes").glob("*/theme.toml")
THEME_COLOURS = sorted({each for theme in THEMES for each in re.findall("#[0-9a-f]{6}", theme.read_text())})
GRID = ["#" + bytes(min(255, 32 * step) for step in steps).hex() for steps in np.ndindex(9, 9, 9)]
SMALL = {"theme": "plain", "squares": 16, "width": "1m", "roll": "0.9m"}


def converted(levels, source, target):
    profiles = {
        "RGB": ImageCms.createProfile("sRGB"),
        "LAB": ImageCms.createProfile("LAB"),
        "CMYK": str(PRESS),
    }
    row = Image.frombytes(source, (len(levels), 1), np.rint(np.multiply(levels, 255)).astype("u1").tobytes())
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
    pixels = np.asarray(
        ImageCms.profileToProfile(row, profiles[source], profiles[target], 1, target, flags=flags)
    )[0]
    return np.c_[pixels[:, 0] / 2.55, pixels[:, 1:].view("i1")] if target == "LAB" else pixels / 255


def inks_of(page):
    found = re.findall(rb"([\d.]+) ([\d.]+) ([\d.]+) ([\d.]+) [kK]\s", page.get_contents().get_data())
    return np.array(found, float)


@pytest.fixture(scope="module")
def profiled():
    return make("mat", icc=PRESS, title="Ż <2> & co", **SMALL)


@pytest.mark.parametrize("colours", [THEME_COLOURS, GRID], ids=["themes", "grid"])
def test_plain_inks_print_nearly_as_the_press_profiles_own(colours):
    screen, inks = np.array([rgb(colour) for colour in colours]), usual_inks()
    best = converted(converted(screen, "RGB", "CMYK"), "CMYK", "LAB")
    light = screen.max(1, keepdims=True)
    subtracted = np.c_[1 - screen / light.clip(1e-9), 1 - light]
    fitted = np.array([inks.of(colour) for colour in colours])
    naive, own = (
        np.linalg.norm(converted(each, "CMYK", "LAB") - best, axis=1) for each in (subtracted, fitted)
    )
    assert own.mean() < 2.5 < 12 < naive.mean()
    assert own[fitted[:, :3].any(1)].max() < 10
    assert fitted.sum(1).max() <= 3 + 1e-9


def test_the_green_frame_prints_green():
    page = Pdf(make("mat", cmyk=True, **SMALL).files[0].data).structure.pages[0]
    frame = converted(inks_of(page)[:1], "CMYK", "LAB")
    assert np.linalg.norm(frame - converted([rgb("#2c7a55")], "RGB", "LAB")) < 4


def test_a_profiled_mat_is_pdf_x_4(profiled):
    data = profiled.files[0].data
    pdf = Pdf(data).structure
    (intent,) = pdf.root_object["/OutputIntents"]
    assert data.startswith(b"%PDF-1.6")
    assert (intent["/S"], intent["/DestOutputProfile"]["/N"]) == ("/GTS_PDFX", 4)
    assert intent["/OutputConditionIdentifier"]
    assert intent["/DestOutputProfile"].get_data() == PRESS.read_bytes()
    tree = ElementTree.fromstring(pdf.root_object["/Metadata"].get_data())
    xmp = {each.tag.split("}")[1]: each.text for each in tree.iter()}
    assert xmp["GTS_PDFXVersion"] == pdf.metadata["/GTS_PDFXVersion"] == "PDF/X-4"
    assert xmp["li"] == pdf.metadata.title == "Ż <2> & co, 1:1"
    assert f"/{xmp['Trapped']}" == pdf.metadata["/Trapped"] == "/False"
    assert xmp["CreateDate"] == xmp["ModifyDate"] == pdf.metadata.creation_date.isoformat()
    assert {"DocumentID", "VersionID", "RenditionClass", "MetadataDate"} <= xmp.keys()
    assert len(pdf.pages) == 2
    for page in pdf.pages:
        assert page.mediabox.width >= page["/BleedBox"][2] > page["/TrimBox"][2]
        assert not page["/Resources"]["/Font"]
        assert not re.search(rb" (rg|RG)\s", page.get_contents().get_data())
        assert inks_of(page).sum(1).max() <= 3.002
    assert b"RGB" not in re.sub(rb"stream\n.*?endstream", b"", data, flags=re.DOTALL)
    frame = converted([rgb("#2c7a55")], "RGB", "CMYK")[0]
    assert inks_of(pdf.pages[0])[0] == pytest.approx(frame, abs=0.005)
    other = Pdf(make("mat", icc=PRESS, title="Ż <2> & co", bleed="5mm", **SMALL).files[0].data).structure
    assert other.trailer["/ID"] != pdf.trailer["/ID"]


def test_the_order_note_names_the_roll_and_the_profile(profiled):
    note = " ".join(Pdf(profiled.files[2].data).text().split())
    assert "900 mm of printable width" in note
    assert "Artifex CMYK SWOP Profile" in note


@pytest.mark.slow
@pytest.mark.parametrize("colours", [{"cmyk": True}, {"icc": PRESS}])
def test_small_dark_text_is_black_ink_alone(colours):
    def blacks(width):
        page = Pdf(make("mat", squares=16, width=width, **colours).files[0].data).structure.pages[0]
        return (inks_of(page) == (0, 0, 0, 1)).all(1).sum()

    assert blacks("0.3m") >= 16 > blacks("3m")


@pytest.mark.parametrize("has_profile", [False, True])
def test_pictures_are_in_inks_and_keep_their_clear_parts(has_profile):
    def stored(*pixels):
        stream = io.BytesIO()
        Image.fromarray(np.array([pixels], "u1")).save(stream, "PNG")
        page = Page(50, 50, [Picture(stream.getvalue(), 0, 0, 50, 50)])
        profile = ShopProfile(File("press.icc", PRESS.read_bytes())) if has_profile else None
        pdf = Pdf(write_pdf([page], "", process_colours=True, profile=profile))
        (image,) = (each.get_object() for each in pdf.structure.pages[0]["/Resources"]["/XObject"].values())
        assert image["/ColorSpace"] == "/DeviceCMYK"
        return image, np.frombuffer(image.get_data(), "u1").reshape(-1, 4) / 255, pdf.pixels(0, 1)

    image, inks, shown = stored((44, 122, 85, 255), (200, 60, 50, 0))
    wanted = converted([rgb("#2c7a55"), rgb("#c83c32")], "RGB", "CMYK")
    assert inks == pytest.approx(wanted, abs=0.02 if has_profile else 0.08)
    assert image["/SMask"].get_data() == b"\xff\x00"
    assert shown[25, 2] == pytest.approx((44, 122, 85), abs=20)
    assert stored((0, 0, 0), (255, 255, 255))[1].tolist() == [[0, 0, 0, 1], [0, 0, 0, 0]]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda _: PRESS.with_name("srgb.icc").read_bytes(), "for RGB, not for CMYK"),
        (lambda _: b"", "not an ICC profile"),
        (lambda data: data[:12] + b"link" + data[16:], "device link"),
        (lambda data: data[:9000], "damaged"),
        (lambda data: data[:128].ljust(len(data), b"\xff"), "damaged"),
        (lambda data: data[:9000].ljust(len(data), b"\0"), "damaged"),
        (lambda data: data * 200, "20 MB"),
    ],
)
def test_a_profile_that_cannot_serve_is_refused_with_the_reason(spoil, words):
    said = refusal("mat", icc=File("shop.icc", spoil(PRESS.read_bytes())))
    assert words in said
    assert "shop.icc" in said


def test_the_board_file_points_to_the_profile_and_gives_the_same_bytes_again(profiled, tmp_path):
    (saved,) = (file for file in profiled.files if file.name.endswith(".json"))
    assert len(saved.data) < 20_000
    (tmp_path / saved.name).write_bytes(saved.data)
    (tmp_path / PRESS.name).write_bytes(PRESS.read_bytes())
    again = boardgen.mat(boardgen.MatRequest(board=tmp_path / saved.name, reuse=True))
    assert again.files[0].data == profiled.files[0].data


@pytest.mark.slow
def test_an_uploaded_profile_gives_the_commands_file(profiled):
    upload = {"name": "press.icc", "data": base64.b64encode(PRESS.read_bytes()).decode()}
    client = TestClient(create_app(), base_url="http://localhost")
    reply = client.post("/api/mat", json={"icc": upload, "title": "Ż <2> & co", **SMALL})
    assert zipfile.ZipFile(io.BytesIO(reply.content)).read(profiled.files[0].name) == profiled.files[0].data
