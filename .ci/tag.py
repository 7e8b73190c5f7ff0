"""Refuses a tag that is not this version's: `python .ci/tag.py TAG`. It needs nothing installed."""

import runpy
import sys
from pathlib import Path

[tag] = sys.argv[1:]
version = runpy.run_path(str(Path(__file__).resolve().parents[1] / "boardgen" / "_version.py"))["__version__"]
if tag != f"v{version}":
    sys.exit(f"The tag is {tag!r}, but boardgen/_version.py says {version}, whose tag is v{version}.")
