"""Plays `gh release` for one release, which it keeps in the file that is its first argument."""

import json
import os
import sys
from pathlib import Path

file, _, verb, *words = sys.argv[1:]
state = Path(file)
release = json.loads(state.read_text()) if state.exists() else None
match verb:
    case "list":
        print(json.dumps([release] if release else []))
    case "view":
        print(json.dumps({"assets": [{"name": name, "state": "uploaded"} for name in release["files"]]}))
    case "create":
        assert release is None
        kind = {"isDraft": "--draft" in words, "isPrerelease": "--prerelease" in words}
        state.write_text(json.dumps({"tagName": words[0], "files": {}, **kind}))
    case "edit":
        state.write_text(json.dumps(release | {"isDraft": "--draft=false" not in words}))
    case "upload":
        for path in (Path(word) for word in words[1:] if not word.startswith("--")):
            assert path.name != os.environ.get("UPLOAD_BREAKS_AT")
            assert path.name not in release["files"] or "--clobber" in words
            release["files"][path.name] = path.read_text()
            state.write_text(json.dumps(release))
    case _:
        sys.exit(f"unknown command {verb}")
