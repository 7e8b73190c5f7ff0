"""The fonts installed on this computer, in an order that depends only on their names."""

import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from boardgen._drawing.text.typeface import BOLD, Typeface, faces_in

# Starts of file names. Plain faces with many characters come first, so that one text seldom mixes two.
_FOR_LANGUAGE = {
    "ja": (
        "notosanscjk",
        "notosansjp",
        "sourcehansans",
        "ヒラキノ角",
        "ヒラギノ角",
        "yugoth",
        "meiryo",
        "msgothic",
    ),
    "ko": ("notosanscjk", "notosanskr", "sourcehansans", "applesdgothic", "malgun", "nanumgothic"),
    "zh": ("notosanscjk", "notosanssc", "sourcehansans", "pingfang", "hiraginosans", "msyh", "msjh", "wqy"),
}
_FOR_ANY = ("notosans", "dejavusans", "segoeui", "seguisym", "nirmala", "leelaw", "arial", "liberationsans")
#: How a collection names the face with a language's forms of the characters.
_REGION = {"ja": " JP", "ko": " KR", "zh": " SC"}
# These draw a placeholder for every character.
_PLACEHOLDERS = ("lastresort", "adobeblank", "adobenotdef")


def font_folders() -> tuple[Path, ...]:
    variable, home = os.environ.get, Path(os.path.expanduser("~"))  # noqa: PTH111 (pathlib raises with no home)
    if sys.platform == "win32":
        own = Path(variable("LOCALAPPDATA") or home / "AppData/Local")
        return Path(variable("WINDIR") or "C:/Windows") / "Fonts", own / "Microsoft/Windows/Fonts"
    if sys.platform == "darwin":
        return Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"
    shared = (variable("XDG_DATA_DIRS") or "").split(":")
    own = Path(variable("XDG_DATA_HOME") or home / ".local/share")
    roots = ("/usr/share", "/usr/local/share", *filter(None, shared), str(own))
    return *dict.fromkeys(Path(root) / "fonts" for root in roots), home / ".fonts"


def _plain_name(path: Path) -> str:
    return re.sub(r"[\W_]", "", path.stem.lower())


@cache
def _files(folders: tuple[Path, ...], weight: int, language: str) -> list[Path]:
    liked = (*_FOR_LANGUAGE.get(language, ()), *_FOR_ANY)

    def order(path: Path) -> tuple[object, ...]:
        name = _plain_name(path)
        rank = next((rank for rank, start in enumerate(liked) if name.startswith(start)), len(liked))
        unusual = re.search("italic|oblique|thin|light|black|medium|semi|extra|condensed|mono", name)
        bold = re.search("bold|bd$|w6$|^(yugoth|meiryo|segoeui|nirmala)b$", name)
        return rank, bool(unusual), bool(bold) != (weight == BOLD), name, str(path)

    found = (Path(root, name) for folder in folders for root, _, names in os.walk(folder) for name in names)
    fonts = (path for path in found if path.suffix.lower() in (".ttf", ".otf", ".ttc", ".otc"))
    return sorted((path for path in fonts if not _plain_name(path).startswith(_PLACEHOLDERS)), key=order)


@cache
def _best_face(path: Path, weight: int, language: str) -> Typeface | None:
    try:
        # Mapped into memory, so only the tables that are asked for are read.
        faces = faces_in(hb.Blob.from_file_path(path), weight, installed=True) if path.is_file() else []
    except (hb.HarfBuzzError, OSError):
        return None
    region = _REGION.get(language, "")
    return min(
        (face for face in faces if face.may_be_embedded),
        key=lambda face: (face.unlikeness(weight), not face.family.endswith(region)),
        default=None,
    )


def system_faces(weight: int, language: str) -> Iterator[Typeface]:
    """The installed typefaces, each opened only when the iteration reaches it."""
    for path in _files(font_folders(), weight, language):
        if face := _best_face(path, weight, language):
            yield face
