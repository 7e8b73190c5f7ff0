"""Installs boardgen outside the checkout, from a wheel and from a git URL, and runs every command there."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
COMMANDS = (
    "--version",
    "list",
    "template prices",
    "template tasks --lang pl",
    "new -o plansza.json",
    "check --board plansza.json --report --lang pl",
    "simulate --games 1000 --trace --rules finnish",
    "pdf --tasks żółw.csv --pack --lang pl --theme night",
    "pdf --tasks indoors --lang fi",
    "svg --width 5m",
    "html --tasks żółw.csv --lang pl",
    "mat --width 3m --roll 1.37m",
    "yard --squares 16 --prices output/prices.toml --lang pl",
)
# The least helpful locale: ASCII, with Python's own rescue switched off.
ASCII = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def run_everything(boardgen: Path, folder: Path) -> None:
    folder.mkdir()
    (folder / "żółw.csv").write_text("pytanie;odpowiedź\nŻółw czy wąż?;wąż\n", encoding="utf-8")
    for command in COMMANDS:
        subprocess.run(
            [boardgen, *command.split()], cwd=folder, env=ASCII, check=True, stdout=subprocess.DEVNULL
        )
    serve = [str(boardgen), "serve", "--port", "0", "--no-open", "--json"]
    with subprocess.Popen(serve, cwd=folder, env=ASCII, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            url = json.loads(b"".join(server.stdout.readline() for _ in range(3)))["url"]
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            assert b"static/main.js" in fetch(url).read()
            assert b"import" in fetch(f"{url}static/main.js").read()
            assert b"gallery" in fetch(f"{url}page/offers").read()
            assert fetch(f"{url}page/emoji?typed=frog").read() != b"[]"
            job = urllib.request.Request(f"{url}api/pdf", b"{}", {"Content-Type": "application/json"})
            assert fetch(job).read().startswith(b"%PDF")
        finally:
            server.terminate()


def repository_of_head(folder: Path) -> str:
    """Its URL. The checkout may be shallow, and git 2.39 forks without end when pip clones such a one."""
    archive = folder.with_suffix(".tar")
    subprocess.run(["git", "archive", "--output", archive, "HEAD"], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)
    author = ["-c", "user.name=boardgen", "-c", "user.email="]
    for command in (["init", "-q"], ["add", "--force", "."], [*author, "commit", "-q", "-m", "HEAD"]):
        subprocess.run(["git", *command], cwd=folder, check=True)
    return f"git+{folder.as_uri()}"


with tempfile.TemporaryDirectory() as name:
    scratch = Path(name)
    subprocess.run(
        [sys.executable, "-m", "build", "--outdir", scratch, ROOT], check=True, stdout=subprocess.DEVNULL
    )
    venv.create(scratch / "venv", with_pip=True)
    pip = [scratch / "venv/bin/pip", "--quiet", "--disable-pip-version-check"]
    sources = {"wheel": next(scratch.glob("*.whl")), "git": repository_of_head(scratch / "repository")}
    for kind, source in sources.items():
        subprocess.run([*pip, "install", source], check=True)
        run_everything(scratch / "venv/bin/boardgen", scratch / f"klasa 2ą {kind}")
        subprocess.run([*pip, "uninstall", "--yes", "boardgen"], check=True)
        print(f"Installed from {kind}: every command works.")
