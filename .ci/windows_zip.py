"""Unpacks the Windows zip and uses it as a teacher would. Run this on Windows; on Linux, run wine.py."""

import io
import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import httpx
import pypdf

import boardgen

ZIP = Path(__file__).resolve().parents[1] / "dist" / f"boardgen-{boardgen.__version__}-windows.zip"
JOBS = {
    "pdf --size A3": boardgen.PdfRequest(size="A3"),
    "pdf --tasks animals --squares 36 --task-squares all --theme jungle --lang pl": boardgen.PdfRequest(
        tasks="animals", squares=36, task_squares="all", theme="jungle", lang="pl"
    ),
    "yard --width 5m": boardgen.YardRequest(width="5m"),
}
START_SECONDS = 120


@contextmanager
def unpacked() -> Iterator[tuple[Path, Path]]:
    """The zip's folder, and a scratch folder round it."""
    # Windows may hold a program's files for a moment after it has ended.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name, "Pulpit Żanety", "węże i drabiny")
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(folder)
        names = {path.name for path in folder.iterdir()}
        assert names == {"Read me.txt", "boardgen.exe", "licences", "program"}, names
        yield folder, Path(name)


def text_of(pdf: bytes) -> list[str]:
    """Without spaces, since a label that lies a hair apart may be read as another line."""
    return ["".join(page.extract_text().split()) for page in pypdf.PdfReader(io.BytesIO(pdf)).pages]


def run_commands(folder: Path, through: Sequence[str]) -> None:
    for command, request in JOBS.items():
        words = [*through, folder / "program" / "python.exe", "-m", "boardgen", *command.split(), "--json"]
        ran = subprocess.run(words, cwd=folder, input=b"", capture_output=True, timeout=600)
        assert ran.returncode == 0, ran.stderr.decode(errors="replace")
        files = [folder / name.replace("\\", "/") for name in json.loads(ran.stdout)["files"]]
        here = getattr(boardgen, request.JOB)(request).files
        assert [file.name for file in files] == [Path(file.name).name for file in here], command
        assert text_of(files[0].read_bytes()) == text_of(here[0].data), command
        print(f"The zip's `{command}` gives the same files, with the same text, as the installed boardgen.")


def address_in(opened: Path) -> str:
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline:
        if opened.exists() and (url := opened.read_text(encoding="ascii").strip()):
            return url
        time.sleep(0.2)
    sys.exit("boardgen.exe opened no browser.")


def use_designer(url: str) -> None:
    with httpx.Client(base_url=url, trust_env=False, timeout=300) as page:
        assert page.get("static/main.js").headers["content-type"].startswith("text/javascript")
        assert page.get("page/offers").json()["gallery"]
        assert page.get("page/emoji.woff2").content.startswith(b"wOF2")
        form = {"values": {"shared": {"title": "Żółw", "squares": "36"}}}
        shown = page.post("page/show?language=pl", json=form).json()
        assert shown["board"]["picture"].startswith("data:image/jpeg")
        assert "Żółw" in text_of(page.post("page/make/view", json=form).content)[0]
        assert "<title>Żółw</title>" in page.post("page/make/game", json=form).text


def double_click(folder: Path, scratch: Path, through: Sequence[str], stop: Callable[[int], None]) -> None:
    """The browser is a command that writes down the address which it is asked to open."""
    env = os.environ | {"BROWSER": "cmd /c echo %s >opened.txt", "TEMP": str(scratch)}
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    program = subprocess.Popen([*through, folder / "boardgen.exe"], cwd=scratch, env=env, **quiet)
    try:
        use_designer(address_in(scratch / "opened.txt"))
        assert program.poll() is None, "boardgen.exe has ended, so another boardgen answered."
    finally:
        if program.poll() is None:
            stop(program.pid)
        program.wait(timeout=60)
        # The program has no console, and tells its faults only to this file.
        for log in scratch.rglob("boardgen.log"):
            print(log.read_text(encoding="utf-8", errors="replace"), file=sys.stderr)
    print("boardgen.exe opens the designer, which gives a preview and its downloads.")


def stop_tree(pid: int) -> None:
    """boardgen.exe is only a launcher, and the server is its child."""
    # It reports a failure when a child ends by itself meanwhile.
    subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], check=False)


def check(
    folder: Path, scratch: Path, through: Sequence[str] = (), stop: Callable[[int], None] = stop_tree
) -> None:
    """`through` is the command that runs a Windows program, where one is needed."""
    run_commands(folder, through)
    double_click(folder, scratch, through, stop)


if __name__ == "__main__":
    if sys.platform != "win32":
        sys.exit(__doc__)
    with unpacked() as (folder, scratch):
        check(folder, scratch)
