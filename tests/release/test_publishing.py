"""The workflows, and the scripts that they run. GitHub's gh is played by a mock that keeps one release."""

import json
import os
import re
import subprocess
import sys

import pytest

from boardgen import __version__
from scripts.release import write_checksums
from tests.support.making import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Releases are made on Linux.")

TAG = "v2.0.0"
FILES = {"a.whl": "wheel", "a-windows.zip": "zip"}


def script(name, *words):
    return subprocess.run([sys.executable, ROOT / ".ci" / name, *words], capture_output=True, text=True)


@pytest.fixture
def dist(tmp_path):
    folder = tmp_path / "dist"
    folder.mkdir()
    for name, text in {**FILES, "older.zip": "not listed"}.items():
        (folder / name).write_text(text)
    write_checksums([folder / name for name in FILES], folder / "SHA256SUMS")
    return folder


@pytest.fixture
def github(tmp_path, monkeypatch):
    """A function that gives the release as it stands, or None."""
    state, gh = tmp_path / "release.json", tmp_path / "gh"
    gh.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{ROOT}/tests/release/mock_gh.py" "{state}" "$@"\n')
    gh.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    return lambda: json.loads(state.read_text()) if state.exists() else None


def is_public_with(release, dist):
    wanted = {name: (dist / name).read_text() for name in (*FILES, "SHA256SUMS")}
    return not release["isDraft"] and release["files"] == wanted


@pytest.mark.parametrize("workflow", ["ci.yml", "release.yml"])
def test_each_script_that_a_workflow_names_exists(workflow):
    text = (ROOT / ".github/workflows" / workflow).read_text()
    named = re.findall(r"\.ci/[\w.]+", text)
    named += [f"scripts/{name}.py" for name in re.findall(r"-m scripts\.(\w+)", text)]
    assert named
    assert [name for name in named if not (ROOT / name).is_file()] == []


def test_only_the_version_s_own_tag_is_taken():
    assert script("tag.py", f"v{__version__}").returncode == 0
    for tag in ("v0.0.1", __version__, f"v{__version__}1", ""):
        refused = script("tag.py", tag)
        assert refused.returncode == 1
        assert f"whose tag is v{__version__}" in refused.stderr


@pytest.mark.parametrize(("tag", "early"), [(TAG, False), (f"{TAG}rc1", True)])
def test_the_listed_files_are_published_with_their_checksums(dist, github, tag, early):
    assert script("publish.py", tag, dist).returncode == 0
    assert is_public_with(github(), dist)
    assert (github()["tagName"], github()["isPrerelease"]) == (tag, early)


def test_a_file_that_fails_its_checksum_stops_the_release(dist, github):
    (dist / "a-windows.zip").write_text("damaged")
    assert "a-windows.zip: FAILED" in script("publish.py", TAG, dist).stdout
    assert github() is None


@pytest.mark.parametrize("made_by_hand", [False, True])
def test_a_broken_upload_leaves_a_draft_that_the_next_run_finishes(dist, github, monkeypatch, made_by_hand):
    if made_by_hand:
        subprocess.run(["gh", "release", "create", TAG], check=True)
    monkeypatch.setenv("UPLOAD_BREAKS_AT", "a-windows.zip")
    assert script("publish.py", TAG, dist).returncode == 1
    assert github()["isDraft"]
    monkeypatch.delenv("UPLOAD_BREAKS_AT")
    assert script("publish.py", TAG, dist).returncode == 0
    assert is_public_with(github(), dist)


def test_a_second_build_leaves_a_published_release_as_it_is(dist, github):
    script("publish.py", TAG, dist)
    first = github()
    (dist / "a-windows.zip").write_text("built again")
    write_checksums([dist / name for name in FILES], dist / "SHA256SUMS")
    assert script("publish.py", TAG, dist).returncode == 0
    assert github() == first
