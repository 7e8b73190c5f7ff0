"""Where a theme's picture goes, told by its file's name."""

import re
from pathlib import PurePosixPath

from boardgen._common.errors import nearest

JUMP_FILE = "down/jump.toml"
#: These may hold a photograph. All others are cut, bent or tinted, which takes an SVG.
RASTER_SLOTS = ("background", "start", "finish", "goal")
_SINGLE = (
    *RASTER_SLOTS,
    *("horizon", "canopy", "landmark", "side", "foot"),
    *("up/foot", "up/middle", "up/top", "down/middle", "down/tail"),
)
_SEVERAL = ("walker", "flyer", "scatter", "sprinkle", "prop", "tile", "down/head")
_NUMBERED = re.compile(rf"({'|'.join(_SEVERAL)})(?:-|(?=[0-9]|$))([^/]*)")


def _bare(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", name.lower().removesuffix(PurePosixPath(name).suffix.lower()).strip())


def slot_of(name: str) -> str | None:
    """`Walker_Fox.SVG` is "walker-fox". `name` is the file's path within the theme."""
    if several := _NUMBERED.fullmatch(bare := _bare(name)):
        return "-".join(filter(None, several.groups()))
    return bare if bare in _SINGLE else None


def _slots_for(bare: str) -> list[str]:
    own = PurePosixPath(bare).name.rpartition("-")[2] or "1"
    return [*_SINGLE, *(f"{kind}-{own}" for kind in _SEVERAL)]


def nearest_name(name: str) -> str:
    """A file name that would be used, for one that fits no slot."""
    bare = _bare(name)[-80:]
    slot = slot_of(PurePosixPath(name).name) or nearest(bare, _slots_for(bare))
    return slot + (PurePosixPath(name).suffix.lower() if slot in RASTER_SLOTS else ".svg")


def is_misspelt_slot(name: str) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(_bare(name).partition("-")[0], (*_SINGLE, *_SEVERAL), n=1, cutoff=0.8))
