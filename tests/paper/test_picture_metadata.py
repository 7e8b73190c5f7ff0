"""No output holds a picture's metadata, and the picture looks as it did."""

import base64
import io
import json
import re

import numpy as np
import openpyxl
import pytest
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image

import boardgen
from boardgen._drawing.pictures.clean_pictures import clean_picture
from boardgen._drawing.pictures.svg_pictures import svg_image
from boardgen._themes.theme_folder import zipped
from tests.support.making import SAMPLES, as_file, make, saved_board
from tests.support.planted import MARKER, leaks, photograph, raster, saved, svg

PICTURES = {
    "plain.jpg": raster(),
    "progressive.jpg": raster(progressive=True, restart_marker_blocks=2),
    "turned.jpg": raster(orientation=6, profile=True),
    "plain.png": raster("PNG"),
    "turned.png": raster("PNG", orientation=6, profile=True),
    "turned.webp": raster("WEBP", orientation=6),
    "phone.heic": (SAMPLES / "pictures" / "turned.heic").read_bytes() + b"\0\0\0\x13free" + MARKER,
    "inkscape.svg": svg(),
}


def cleaned(data):
    return clean_picture(boardgen.File("picture", data))


def pixels(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGBA")).astype(int)


def leaking(result):
    return [file.name for file in (*result.files, result.board) if leaks(file.data)]


def test_the_search_finds_a_marker_under_base64_and_a_zip():
    assert leaks(json.dumps({"data": base64.b64encode(zipped({"a.jpg": raster()})).decode()}).encode())


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_cleaned_once_and_for_all(name):
    clean = cleaned(PICTURES[name])
    assert leaks(PICTURES[name]) and not leaks(clean)
    assert cleaned(clean) == clean


@pytest.mark.parametrize("name", ["plain.jpg", "progressive.jpg", "plain.png"])
def test_an_upright_picture_keeps_every_pixel(name):
    assert (pixels(cleaned(PICTURES[name])) == pixels(PICTURES[name])).all()


@pytest.mark.parametrize("name", ["turned.jpg", "turned.png", "turned.webp"])
def test_a_turned_picture_comes_out_upright(name):
    upright = np.asarray(photograph().rotate(-90, expand=True))
    assert abs(pixels(cleaned(PICTURES[name]))[..., :3] - upright).mean() < 10


def test_a_palette_keeps_its_transparency():
    given = saved(photograph().quantize(4), "PNG", transparency=0)
    assert pixels(given)[..., 3].min() == 0
    assert (pixels(cleaned(given + MARKER)) == pixels(given)).all()


def test_an_svg_draws_the_same_and_keeps_its_embedded_photograph():
    clean = cleaned(svg())
    shapes = re.sub(rb"<image[^>]*>", b"", clean)
    assert sorted(svg_image(shapes, 10).getcolors()) == [(50, (0, 0, 255)), (50, (255, 0, 0))]
    assert base64.b64encode(cleaned(raster())) in clean


def test_a_clean_svg_keeps_its_bytes_and_so_its_board_keeps_its_id():
    given = b"<svg viewBox='0 0 2 2' xmlns='http://www.w3.org/2000/svg'>\n<circle r='1'/></svg>\n"
    assert cleaned(given) == given


@pytest.mark.parametrize("job", ["pdf", "svg", "mat", "html"])
def test_no_output_holds_the_metadata_of_tasks_or_decorations(job, tmp_path):
    for name, data in PICTURES.items():
        (tmp_path / name).write_bytes(data)
    own = {"background": "plain.jpg", "start_picture": "turned.jpg", "finish_picture": "inkscape.svg"}
    own |= {"logo": "plain.jpg"} if job == "pdf" else {}
    given = {option: tmp_path / name for option, name in own.items()}
    made = make(job, squares=16, tasks=tmp_path, task_squares="all", **given)
    assert len({task["picture"] for task in json.loads(made.board.data)["tasks"]}) >= 6
    assert leaking(made) == []


def test_nor_that_of_a_picture_in_a_workbook():
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["question", "answer", "picture"])
    book.active.append(["What colour?", "blue"])
    book.active.row_dimensions[2].height = 80
    book.active.add_image(SheetImage(io.BytesIO(raster())), "C2")
    book.save(stream)
    made = make("pdf", squares=16, tasks=as_file(stream.getvalue(), "tasks.xlsx"))
    assert leaks(stream.getvalue()) and json.loads(made.board.data)["tasks"][0]["picture"]
    assert leaking(made) == []


def test_nor_that_of_a_theme_which_the_board_file_copies():
    theme = as_file(zipped({"theme.toml": b'like = "sea"', "walker-1.svg": svg()}), "own.zip")
    made = make("svg", squares=16, theme=theme)
    assert leaking(made) == []
    assert make("svg", board=as_file(made.board.data), reuse=True).files[0].data == made.files[0].data


def test_an_older_board_file_loses_it_when_it_is_written_again():
    stored = [base64.b64encode(data).decode() for data in PICTURES.values()]
    tasks = [{"text": f"What is {at}?", "picture": each} for at, each in enumerate(stored)]
    theme = {"name": "own.zip", "data": base64.b64encode(zipped({"walker-1.svg": svg()})).decode()}
    earlier = saved_board(squares=30) | {"tasks": tasks, "settings": {"pdf": {"theme": theme}}}
    made = make("html", board=as_file(earlier), title="Again")
    assert json.loads(made.board.data)["settings"]["pdf"]["theme"]["name"] == "own.zip"
    assert sum("picture" in task for task in json.loads(made.board.data)["tasks"]) == len(PICTURES)
    assert leaking(made) == []


def test_nor_does_a_quote_hold_that_of_its_logo_or_photo():
    prices = (SAMPLES.parents[1] / "templates" / "prices" / "example.toml").read_text(encoding="utf-8")
    prices = re.sub("(?m)^logo = .*", 'logo = "logo.jpg"', prices)
    made = make(
        "yard",
        squares=16,
        prices=as_file(prices, "prices.toml", **{"logo.jpg": raster()}),
        photo=as_file(raster(), "yard.jpg"),
        photo_points="5,60 90,60 80,10 15,10",
        photo_size="8x8m",
    )
    assert any(cleaned(raster()) in file.data for file in made.files)
    assert leaking(made) == []
