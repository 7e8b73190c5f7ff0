"""Pictures with a marker in every place that can hold metadata, and a search for it in any output."""

import base64
import io
import re
import zipfile
from contextlib import suppress

import numpy as np
import pypdf
from PIL import Image, ImageCms, PngImagePlugin

MARKER = b"SECRETPLACE"
WORD = MARKER.decode()


def photograph(size=(96, 64)):
    """Red at the top left and blue elsewhere, with grain."""
    pixels = np.random.default_rng(1).integers(0, 30, (size[1], size[0], 3), np.uint8)
    pixels[: size[1] // 2, : size[0] // 2, 0] += 200
    pixels[size[1] // 2 :, :, 2] += 200
    pixels[: size[1] // 2, size[0] // 2 :, 2] += 200
    return Image.fromarray(pixels)


def saved(picture, kind, **options):
    stream = io.BytesIO()
    picture.save(stream, kind, **options)
    return stream.getvalue()


def _segment(kind, body):
    return bytes([0xFF, kind]) + (len(body) + 2).to_bytes(2) + body


def raster(kind="JPEG", orientation=1, profile=False, **options):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = orientation, WORD
    exif.get_ifd(0x8825)[0x12] = WORD  # GPS
    if profile:
        options["icc_profile"] = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes() + MARKER
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", WORD)
    text.add(b"prVt", MARKER, after_idat=True)
    data = saved(photograph(), kind, exif=exif, xmp=MARKER, comment=MARKER, pnginfo=text, **options)
    if kind == "JPEG":
        iptc = _segment(0xED, b"Photoshop 3.0\0" + MARKER)
        data = data[:2] + iptc + data[2:-2] + _segment(0xFE, MARKER) + data[-2:]
    return data if kind == "WEBP" else data + MARKER


def svg():
    embedded = base64.b64encode(raster()).decode()
    gif = base64.b64encode(saved(photograph(), "GIF", comment=MARKER)).decode()
    return f"""<?xml version="1.0"?><!-- {WORD} --><?editor {WORD}?>
<!DOCTYPE svg SYSTEM "/home/{WORD}/svg.dtd">
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:sodipodi="urn:{WORD}"
  xmlns:inkscape="urn:ink" viewBox="0 0 10 10" sodipodi:docname="{WORD}.svg" id="{WORD}"
  inkscape:export-filename="/home/{WORD}/a.png">
  <title>{WORD}</title><desc>{WORD}</desc><metadata><creator>{WORD}</creator></metadata>
  <sodipodi:namedview id="{WORD}2"/><script>// {WORD}</script>
  <style>/* {WORD} */ @font-face {{ src: url("/home/{WORD} (1).ttf") }} #left {{ fill: #ff0000 }}</style>
  <defs><rect id="half" width="5" height="10"/></defs>{WORD}
  <a xlink:href="file:///{WORD}"><rect id="left" width="5" height="10" data-name="{WORD}"/></a>
  <use xlink:href="#half" x="5" fill="#0000ff" inkscape:label="{WORD}"/>
  <image xlink:href="/home/{WORD}/a.jpg"/><image xlink:href="data:image/jpeg;base64,{embedded}"/>
  <image xlink:href="data:image/gif;base64,{gif}"/>
</svg>""".encode()


def _inside(data):
    if data.startswith(b"PK\3\4"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield from map(archive.read, archive.namelist())
    elif data.startswith(b"%PDF"):
        reader = pypdf.PdfReader(io.BytesIO(data))
        found = (reader.get_object(number) for number in reader.xref[0] if number)
        yield from (each.get_data() for each in found if isinstance(each, pypdf.generic.StreamObject))
    else:
        for run in re.findall(rb"[A-Za-z0-9+/]{60,}={0,2}", data):
            with suppress(ValueError):
                yield base64.b64decode(run)


def leaks(data):
    """Whether the marker is there, under any layers of Base64, zip and PDF streams."""
    return MARKER in data or any(map(leaks, _inside(data)))
