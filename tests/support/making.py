"""Short ways to call the product."""

import io
import json
import os
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image

import boardgen

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
ILLUSTRATED = ("meadow", "jungle", "sea", "space", "castle", "winter", "farm", "carnival", "night")


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def make(job, **options):
    return getattr(boardgen, job)(getattr(boardgen, f"{job.title()}Request")(**options))


def saved_board(**options):
    return json.loads(make("new", **options).board.data)


def by_name(result):
    return {file.name: file.data for file in result.files}


def as_file(content, name="given.json", **attachments):
    data = json.dumps(content) if isinstance(content, dict) else content
    return boardgen.File(name, data.encode() if isinstance(data, str) else data, attachments)


def refusal(job, **options):
    with pytest.raises(boardgen.BoardgenError) as refused:
        make(job, **options)
    return str(refused.value)


def picture(size=(60, 40), colour="red", kind="PNG", **options):
    stream = io.BytesIO()
    Image.new("RGB", size, colour).save(stream, kind, **options)
    return stream.getvalue()


def lacking(name):
    """A test that lacks something it needs skips, except in CI."""
    (pytest.fail if os.environ.get("BOARDGEN_TEST_EVERYTHING") else pytest.skip)(f"{name} is not installed")


def program(*names):
    """The path of a program that a test needs."""
    return next(filter(None, map(shutil.which, names)), None) or lacking(names[0])


def partly_slow(cases, step):
    """Cases for `parametrize`: the first and then one in every `step` run always, and the rest in the slow group."""
    return [pytest.param(case, marks=pytest.mark.slow if at % step else ()) for at, case in enumerate(cases)]
