"""Publishes the files that a folder's SHA256SUMS lists: `python .ci/publish.py TAG FOLDER`. It needs GitHub's gh."""

import json
import re
import subprocess
import sys
from pathlib import Path

SUMS = "SHA256SUMS"
NOTES = (
    "On Windows 10 or 11, download the file that ends in `-windows.zip`, choose *Extract All*, "
    "and double-click `boardgen.exe`. Elsewhere, install the wheel with `pipx` or `uv tool`.\n\n"
    f"`sha256sum -c --ignore-missing {SUMS}` checks a download. `CHANGELOG.md` says what has changed."
)


def gh_release(*words: str | Path) -> bytes:
    return subprocess.check_output(["gh", "release", *words])


def is_whole(tag: str, files: list[Path]) -> bool:
    assets = json.loads(gh_release("view", tag, "--json", "assets"))["assets"]
    return {file.name for file in files} <= {each["name"] for each in assets if each["state"] == "uploaded"}


def publish(tag: str, folder: Path) -> None:
    """The release is a draft until every file is there, so a run that fails shows the public nothing."""
    subprocess.run(["sha256sum", "--check", "--strict", SUMS], cwd=folder, check=True)
    listed = [line.split(maxsplit=1)[1] for line in (folder / SUMS).read_text(encoding="utf-8").splitlines()]
    files = [folder / name for name in (*listed, SUMS)]
    # `view` fails alike for no release and no network, and `list` does not.
    releases = json.loads(gh_release("list", "--limit", "1000", "--json", "tagName,isDraft"))
    release = next((each for each in releases if each["tagName"] == tag), None)
    if release is None:
        # The README's link to the latest release passes over pre-releases.
        kind = ["--prerelease"] if re.search(r"(a|b|rc|dev)\d", tag) else []
        gh_release("create", tag, "--draft", "--verify-tag", "--title", tag, "--notes", NOTES, *kind)
    elif not release["isDraft"]:
        if is_whole(tag, files):
            # A second build has other bytes, and people may hold the first one's checksums.
            print(f"{tag} is published already, and stays as it is.")
            return
        # A release that is made on GitHub's page is public before it has any files.
        gh_release("edit", tag, "--draft=true")
    gh_release("upload", tag, "--clobber", *files)
    gh_release("edit", tag, "--draft=false")
    print(f"{tag} is published.")


if __name__ == "__main__":
    tag, folder = sys.argv[1:]
    publish(tag, Path(folder))
