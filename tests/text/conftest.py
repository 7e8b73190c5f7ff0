import os
from pathlib import Path

import pytest

from boardgen._drawing.text import shaping, system_fonts

DEBIAN_FONTS = Path("/usr/share/fonts")


def forget_shaped_text():
    for cached in (
        shaping._face_for,
        shaping._drawn,
        shaping._word_runs,
        shaping.shaped_line,
        shaping.line_width,
    ):
        cached.cache_clear()


@pytest.fixture
def installed(monkeypatch, tmp_path):
    """An empty folder that stands for all of the computer's font folders."""
    folder = tmp_path / "fonts"
    folder.mkdir()
    monkeypatch.setattr(system_fonts, "font_folders", lambda: (folder,))
    forget_shaped_text()
    yield folder
    forget_shaped_text()


@pytest.fixture(params=["opentype/noto/NotoSansCJK-Regular.ttc", "truetype/wqy/wqy-microhei.ttc"])
def chinese_font(request, installed):
    """The only font on the computer: first with PostScript outlines, then with TrueType ones."""
    path = DEBIAN_FONTS / request.param
    if not path.exists():
        (pytest.fail if os.environ.get("BOARDGEN_TEST_EVERYTHING") else pytest.skip)(f"{path} is missing")
    (installed / path.name).symlink_to(path)
    return path
