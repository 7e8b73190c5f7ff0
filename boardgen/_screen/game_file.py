"""A game as one HTML file: the designer's own player, with its kit inside."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

PLAYER = Path(__file__).with_name("player")
_STYLES = ("player.css", "card.css", "people.css", "speech.css")
_START = """
const kit = JSON.parse(byId("kit").textContent);
startPlayer(byId("game"), kit, %s);
"""
_LOCAL_STORE = "localStore(`boardgen-game-${kit.id}`)"
_SCORM = Path(__file__).with_name("scorm")


def _script(scorm: bool) -> str:
    """One plain script, since a page on a disk may not load modules. So no two may declare the same name."""
    paths = [*PLAYER.glob("*.js"), *(_SCORM.glob("*.js") if scorm else ())]
    texts = {path.name: path.read_text(encoding="utf-8") for path in sorted(paths)}
    imports = {name: re.findall(r'(?m)^import .* from ".*/(.+)";', text) for name, text in texts.items()}
    modules = "\n".join(texts[name] for name in TopologicalSorter(imports).static_order())
    store = f"platformStore(kit) || {_LOCAL_STORE}" if scorm else _LOCAL_STORE
    return '"use strict";\n' + re.sub(r"(?m)^import .*\n|^export ", "", modules) + _START % store


def _style(scorm: bool) -> str:
    paths = [*(PLAYER / name for name in _STYLES), *(_SCORM.glob("*.css") if scorm else ())]
    return "".join(path.read_text(encoding="utf-8") for path in paths)


def _allowed(code: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"


def write_game(kit: Mapping[str, Any], scorm: bool = False) -> bytes:
    """With `scorm`, the game is kept on a learning platform wherever the page finds one."""
    script, style = _script(scorm), _style(scorm)
    policy = f"default-src 'none'; img-src data:; script-src {_allowed(script)}; style-src {_allowed(style)}"
    # With no "<" in it, no user's text can end the element.
    data = json.dumps(kit, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f"""<!doctype html>
<html lang="{html.escape(kit["language"])}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{html.escape(kit["title"] or "boardgen")}</title>
<style>{style}</style>
<main id="game" class="player">{html.escape(kit["words"]["needs_browser"])}</main>
<script id="kit" type="application/json">{data}</script>
<script>{script}</script>
</html>
""".encode()
