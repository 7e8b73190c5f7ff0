"""The fonts that are installed with boardgen, all under the SIL Open Font License."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

import uharfbuzz as hb

from boardgen._drawing.text.typeface import BOLD, Typeface

_HEAVY = 800
_OTHER_SCRIPTS = (
    ("fontpkg_noto_sans_arabic", "NotoSansArabic[wdth,wght].ttf"),
    ("fontpkg_heebo", "Heebo[wght].ttf"),
)


@cache
def _face(package: str, file: str, weight: int, single_storey: bool = False) -> Typeface:
    path = Path(import_module(package).ROOT) / "files" / file
    return Typeface(hb.Blob(path.read_bytes()), 0, weight, single_storey=single_storey)


def fira_sans(weight: int, single_storey: bool = False) -> Typeface:
    return _face(
        "fontpkg_fira_sans", f"FiraSans-{'Bold' if weight == BOLD else 'Regular'}.ttf", weight, single_storey
    )


def title_face() -> Typeface:
    return _face("fontpkg_baloo_2", "Baloo2[wght].ttf", _HEAVY)


def bundled_faces(weight: int) -> Iterator[Typeface]:
    """Latin, Greek and Cyrillic, then Arabic, then Hebrew. Each is opened when it is reached."""
    yield fira_sans(weight)
    for package, file in _OTHER_SCRIPTS:
        yield _face(package, file, weight)
