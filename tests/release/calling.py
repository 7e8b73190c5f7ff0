"""The product, reached only as a user's program reaches it."""

import io
import json
import runpy
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from tests.support.making import Ran

HERE = Path(__file__).parent
RELEASED = HERE.parent / "samples" / "release-1"
BOARDS, STARTERS, EDITED = (RELEASED / name for name in ("boards", "starters", "edited"))
SMALL, LESSON, CROSSINGS = (BOARDS / f"{name}.json" for name in ("small", "lesson", "crossings"))
JOBS = ("new", "pdf", "svg", "yard", "mat", "check", "simulate")


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def frozen(name):
    return read_json(HERE / "frozen" / f"{name}.json")


def command(*words):
    """`python -m boardgen`, without the cost of a new process."""
    out, err, status = io.StringIO(), io.StringIO(), 0
    with (
        patch.object(sys, "argv", ["boardgen", *map(str, words)]),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            runpy.run_module("boardgen", run_name="__main__")
        except SystemExit as stopped:
            status = stopped.code or 0
    return Ran(status, out.getvalue(), err.getvalue())
