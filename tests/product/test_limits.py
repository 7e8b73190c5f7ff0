"""Each limit in the reference is refused by a process that is allowed little memory and time."""

import io
import json
import math
import signal
import subprocess
import sys
import zipfile

import pytest

from tests.support.making import as_file, picture, refusal

resource = pytest.importorskip("resource")
MOST_BYTES, MOST_CPU_SECONDS = 1_000_000_000, 20


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))


def workbook_bomb():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
        archive.writestr("xl/workbook.xml", b" " * 30_000_000)
    return stream.getvalue()


def vast_jpeg():
    data = bytearray(picture(kind="JPEG"))
    start = data.index(b"\xff\xc0") + 5
    data[start : start + 4] = (30_000).to_bytes(2) * 2
    return bytes(data)


def site(**keys):
    return json.dumps(keys).encode()


ROUND_YARD = [[20 + 9 * math.cos(step / 40), 20 + 9 * math.sin(step / 40)] for step in range(250)]
PHOTO = "yard --squares 16 --photo-size 3x3m --photo-points 0,9;9,9;9,0;0,0 --photo"
#: The command, then the file's name and its content or size, then words of the refusal.
CASES = {
    "board bytes": ("check --board", "b.json", 5_000_000_000, "40 MB"),
    "nesting": ("check --board", "b.toml", lambda: b"squares = " + b"[" * 500_000, "20 deep"),
    "sheet bytes": ("new --tasks", "t.csv", 5_000_000_000, "10 MB"),
    "unpacked": ("new --tasks", "t.xlsx", workbook_bomb, "20 MB"),
    "tasks": ("new --tasks", "t.csv", lambda: b"a;b\n" * 2_000_000, "5000 tasks"),
    "columns": ("new --tasks", "t.csv", lambda: b"task;answer\n" + b"a;" * 1_000_000, "50 columns"),
    "pixels": (PHOTO, "p.jpg", vast_jpeg, "pixels"),
    "photo bytes": (PHOTO, "p.jpg", 5_000_000_000, "40 MB"),
    "font": ("pdf --font", "f.ttf", 5_000_000_000, "30 MB"),
    "theme": ("pdf --theme", "t.toml", 5_000_000_000, "40 MB"),
    "corners": ("yard --site", "s.json", lambda: site(outline=ROUND_YARD), "200"),
    "obstacles": (
        "yard --site",
        "s.json",
        lambda: site(width=9, depth=9, obstacle=[{"centre": [1, 1], "radius": "1cm"}] * 5000),
        "100",
    ),
    "tiles": ("pdf --squares 16 --width 15m --size", "A5", None, "2000"),
    "stencils": ("yard --width 15m --stencils full --snakes 12 --ladders 12 --sheet", "390x495", None, "600"),
    "games": ("simulate --games", "99999999999", None, "10,000,000,000"),
    "groups": ("pdf --groups", "17", None, "16"),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_a_limit_is_refused_under_a_cap(case, tmp_path):
    words, name, content, cause = CASES[case]
    if content:
        with (tmp_path / name).open("wb") as file:
            file.truncate(content) if isinstance(content, int) else file.write(content())
    command = [sys.executable, "-m", "boardgen", *words.split(), name]
    ran = subprocess.run(command, cwd=tmp_path, preexec_fn=capped, capture_output=True, text=True)
    (tmp_path / name).unlink(missing_ok=True)
    assert (ran.returncode, list(tmp_path.iterdir())) == (2, []), ran.stderr
    assert cause in ran.stderr


@pytest.mark.slow
def test_ctrl_c_ends_a_long_run_quietly():
    command = [sys.executable, "-m", "boardgen", "simulate", "--games", "80000000"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        assert "Playing games" in running.stderr.readline()
        running.send_signal(signal.SIGINT)
        assert "Traceback" not in running.stderr.read()
        assert running.wait() == 130


@pytest.mark.parametrize(
    ("content", "cause"),
    [({"outline": [[0, 0], [9, 9], [9, 0], [0, 9]]}, "cross"), ({"widht": 9, "depth": 9}, "'width'")],
)
def test_a_faulty_site_gets_its_cause(content, cause):
    assert cause in refusal("yard", site=as_file(content))
