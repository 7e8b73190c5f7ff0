"""A saved design holds no picture's metadata, and saving it again changes no picture."""

import base64
import json

import pytest

from boardgen import BoardgenError, File
from boardgen._designer import uploads
from boardgen._designer.form import Form, read_form
from boardgen._designer.saved_designs import opened, saved_design
from boardgen._themes.theme_folder import zipped
from tests.support.planted import leaks, raster, svg


def text(data):
    return base64.b64encode(data).decode()


def upload(name, data, **more):
    return {"name": name, "data": text(data), **more}


def test_a_design_is_saved_without_metadata_and_then_stays_as_it_is():
    shared = {
        "squares": "20",
        "background": upload("a.jpg", raster(orientation=6), attachments={"b.jpg": text(raster())}),
        "start_picture": upload("a.svg", svg()),
        "finish_picture": upload("a.webp", raster("WEBP")),
        "theme": upload("own.zip", zipped({"theme.toml": b'like = "sea"', "goal.png": raster("PNG")})),
    }
    form = read_form(
        {
            "values": {"shared": shared, "lesson": {"logo": upload("logo.png", raster("PNG"))}},
            "rows": [{"id": 1, "text": "What?", "picture": text(svg())}],
            "photo": upload("yard.jpg", raster(), width=96, height=64),
        }
    )
    file = saved_design(form)[0]
    assert not leaks(file.data)
    kept = json.loads(file.data)["settings"]["designer"]["form"]
    assert kept["values"]["shared"].keys() == shared.keys() and kept["photo"]["width"] == 96
    again = saved_design(opened(file, Form())[0])[0]
    assert json.loads(again.data)["settings"]["designer"]["form"] == kept


def test_a_file_that_cannot_be_cleaned_is_not_saved():
    form = read_form({"values": {"shared": {"background": upload("a.gif", b"GIF89a")}}})
    with pytest.raises(BoardgenError, match=r"a\.gif") as refused:
        saved_design(form)
    assert refused.value.field == "background"


@pytest.mark.parametrize("reader", [uploads.photo, uploads.task_picture])
def test_an_upload_comes_back_without_metadata(reader):
    assert not leaks(json.dumps(reader(File("a.jpg", raster()))).encode())
