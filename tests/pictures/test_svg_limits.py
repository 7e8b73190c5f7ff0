"""An SVG can make boardgen neither read anything else nor work without end."""

import socket

import numpy as np
import pytest

import boardgen
from boardgen._drawing.pictures import svg_process
from boardgen._drawing.pictures.svg_pictures import svg_image
from boardgen._tasks.named_pictures import file_picture
from tests.pictures.svg_samples import BOX, GROUND, RED, embedded, svg
from tests.support.making import picture


def refusal_key(data):
    with pytest.raises(boardgen.BoardgenError, match=r"given\.svg") as refusal:
        file_picture(boardgen.File("given.svg", data))
    return refusal.value.message.key.removeprefix("pictures.")


def shows_red(data):
    return bool((np.asarray(svg_image(data, 50).convert("RGB"))[..., 1] < 100).any())


def ways_to_name(link):
    image = f'<image width="100" height="100" href="{link}"/>'
    return [
        image,
        image.replace("href", "xlink:href"),
        f'<use href="{link}#a"/>',
        f'<filter id="f"><feImage href="{link}"/></filter>' + BOX.format('fill="#fff" filter="url(#f)"'),
        f'<style>@import url("{link}");@font-face{{font-family:a;src:url("{link}")}}</style>',
        f'<image width="100" height="100" href="{embedded(svg(image), "svg+xml")}"/>',
    ]


def test_no_file_that_a_picture_names_is_loaded(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    svg_process._stop()
    (tmp_path / "#").mkdir()
    for name, data in {
        "red.png": picture(),
        "#red.png": picture(),
        "red.svg": svg(f'<g id="a">{RED}</g>'),
    }.items():
        (tmp_path / name).write_bytes(data)
    whole = tmp_path / "red.png"
    for link in (whole, whole.as_uri(), "red.png", "#red.png", "#/../red.png", tmp_path / "red.svg"):
        assert not any(shows_red(svg(GROUND + way)) for way in ways_to_name(link)), link
    assert shows_red(svg(GROUND + ways_to_name(embedded(picture()))[0]))
    svg_process._stop()


def test_no_address_that_a_picture_names_is_called():
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/red.png"
        doctype = f'<!DOCTYPE svg SYSTEM "{address}">'
        assert not shows_red(svg(GROUND + "".join(ways_to_name(address)), before=doctype))
        assert (
            refusal_key(svg(RED + "&a;", before=f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{address}">]>'))
            == "entities"
        )
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


_LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
_DOUBLING = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(30))
REFUSED = {
    "nested entities": (svg('<g class="&e9;"/>', before=f"<!DOCTYPE svg [{_LAUGHS}]>"), "entities"),
    "repeated entity": (svg("&a;" * 5000, before=f'<!DOCTYPE svg [<!ENTITY a "{"a" * 1000}">]>'), "entities"),
    "defaults": (
        svg("<g/>" * 5000, before=f'<!DOCTYPE svg [<!ATTLIST g a CDATA "{"a" * 9000}">]>'),
        "entities",
    ),
    "loop": (svg('<g id="a"><use href="#a"/></g>'), "intricate"),
    "doubling": (svg(f'<g id="g0">{RED}</g>{_DOUBLING}'), "intricate"),
    "many": (svg("<g/>" * 50_001), "intricate"),
    "deep": (svg("<g>" * 101 + "</g>" * 101), "intricate"),
    "large": (svg(" " * 2_100_000), "files.too_large"),
    "blank": (svg('<rect x="200" width="9" height="9"/>'), "empty_svg"),
    "cut short": (svg(RED)[:-3], "damaged_svg"),
    "other markup": (b"<html/>", "damaged_svg"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_picture_past_the_limits_is_refused(name):
    assert refusal_key(REFUSED[name][0]) == REFUSED[name][1]


def test_an_endless_filter_is_stopped_and_the_next_picture_is_drawn(monkeypatch):
    endless = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="99999999"/></filter>'
    with monkeypatch.context() as patch:
        patch.setattr(svg_process, "MOST_SECONDS", 1)
        assert refusal_key(svg(endless + BOX.format('filter="url(#f)"'))) == "heavy_svg"
    assert shows_red(svg(GROUND + RED))
