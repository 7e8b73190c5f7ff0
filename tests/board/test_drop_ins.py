"""A new theme or track shape is one folder or file, dropped into a copy of the project."""

import json
import shutil
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.making import ROOT, program
from tests.support.serving import served

SHAPE = '''"""Columns that run up and down."""


def cells(squares, columns):
    rows = -(-squares // columns)
    places = (divmod(index, rows) for index in range(squares))
    return tuple((column, rows - 1 - up if column % 2 else up) for column, up in places)


def usual_columns(squares):
    return 4
'''
THEME = 'like = "meadow"\ndescription = "Sand and cacti"\nframe = "#b5651d"\n'
CACTUS = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
    '<rect x="30" width="40" height="100" fill="#12ab34"/></svg>'
)
BOTH = {"shape": "towers", "theme": "desert", "squares": 20}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in ("boardgen", "templates"):
        shutil.copytree(ROOT / folder, copy / folder)
    (copy / "boardgen/_board/track_shapes/towers.py").write_text(SHAPE)
    (theme := copy / "templates/themes/desert").mkdir()
    (theme / "theme.toml").write_text(THEME)
    (theme / "finish.svg").write_text(CACTUS)
    return copy


@pytest.fixture(scope="module")
def url(project):
    with pytest.MonkeyPatch.context() as patch:
        # The server's workers do not import from the current folder.
        patch.setenv("PYTHONPATH", str(project))
        with served(folder=project) as url:
            yield url


def command(project, *words):
    line = [sys.executable, "-m", "boardgen", *words]
    return subprocess.run(line, cwd=project, capture_output=True, encoding="utf-8", check=True).stdout


def test_the_command_offers_and_draws_them(project, tmp_path):
    assert "towers" in command(project, "svg", "--help")
    assert "Sand and cacti" in command(project, "list")
    command(project, "svg", *(f"--{name}={value}" for name, value in BOTH.items()), "-o", tmp_path)
    (board,), (drawing,) = tmp_path.glob("*.json"), tmp_path.glob("*.svg")
    assert json.loads(board.read_bytes())["cells"][3:7] == [[0, 3], [0, 4], [1, 4], [1, 3]]
    # The cactus is in no store of traced pictures.
    assert all(colour in drawing.read_text(encoding="utf-8") for colour in ("#b5651d", "#12ab34"))


def test_a_request_takes_them_and_a_refusal_names_them(url):
    def posted(**options):
        return httpx.post(f"{url.rstrip('/')}/api/pdf", json=options, trust_env=False, timeout=60)

    assert posted(**BOTH).content.startswith(b"%PDF")
    assert "towers" in posted(shape="maze").json()["error"]
    assert "desert" in posted(theme="moon").json()["error"]


@pytest.mark.slow
def test_the_designer_shows_them_with_no_thumbnail_or_translated_name(url):
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.goto(url)
        page.click("#gallery-cancel")
        for option, name in (("shape", "towers"), ("theme", "desert")):
            tile = page.locator(f"label:has(#{option}-{name})")
            expect(tile).to_have_text(name.title(), timeout=60_000)
            expect(tile.locator("img")).not_to_have_js_property("naturalWidth", 0, timeout=60_000)
