"""Traces the bundled pictures again after a change to them: `python -m scripts.traced_art`."""

import zipfile

from boardgen._common.bundled import TEMPLATES
from boardgen._themes.traced_art import STORE, key_of, packed
from boardgen._themes.tracing import traced


def bundled_pictures() -> dict[str, bytes]:
    files = (
        path.read_bytes() for folder in ("themes", "jumps") for path in (TEMPLATES / folder).rglob("*.svg")
    )
    return {key_of(data): data for data in files}


if __name__ == "__main__":
    with zipfile.ZipFile(STORE, "w") as store:
        for key, data in sorted(bundled_pictures().items()):
            store.writestr(zipfile.ZipInfo(key), packed(traced(data)), zipfile.ZIP_DEFLATED)
