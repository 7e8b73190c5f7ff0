"""The files that releases wrote. `frozen` holds what release 1 made of its own: figures, places and printed texts."""

import json
from pathlib import Path

from tests.support.making import SAMPLES

RELEASE_1, RELEASE_2 = SAMPLES / "release-1", SAMPLES / "release-2"
BOARDS, STARTERS, EDITED = (RELEASE_1 / name for name in ("boards", "starters", "edited"))
SMALL, LESSON, CROSSINGS = (BOARDS / f"{name}.json" for name in ("small", "lesson", "crossings"))


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def frozen(name):
    return read_json(Path(__file__).with_name("frozen") / f"{name}.json")
