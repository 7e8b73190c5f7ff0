"""A bundled theme handed out whole, for a user to change."""

import os
from dataclasses import replace
from pathlib import Path

from boardgen._api.saving import Saved, names_a_file, save
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.safe_writing import free_name
from boardgen._common.templates import THEME_FILE
from boardgen._themes.theme import load_theme
from boardgen._themes.theme_folder import read_theme_folder, zipped

_ADVICE = b"""\
# Change this file and the pictures round it, and give the folder to --theme.
# The pictures in up/ and down/ win over the keys `up` and `down`, once you have changed any of them.
"""


def _contents(name: str) -> dict[str, bytes]:
    theme, settings = load_theme(name), read_theme_folder(name).contents()[THEME_FILE]
    style = theme.down_style
    jump = f"taper = {str(style.taper).lower()}\nbody = {style.body:g}\n"
    jump += f'pattern = "{style.pattern}"\n' if style.pattern else ""
    pictures = {f"{slot}.svg": data for slot, data in sorted(theme.pictures.items())}
    return {THEME_FILE: _ADVICE + settings, **pictures, "down/jump.toml": jump.encode()}


def theme_zip(name: str) -> File:
    """The theme as `my-NAME.zip`. Under its own name, --theme would take it for the bundled one."""
    return File(f"my-{name}.zip", zipped(_contents(name)))


def save_theme(name: str, output: str) -> Saved:
    """Into a new folder within `output`, unless that names a zip."""
    if names_a_file(output):
        return save([theme_zip(name)], None, output, kind="starter")
    wanted = Path(os.path.expanduser(output), f"my-{name}")  # noqa: PTH111
    folder = free_name(wanted)
    saved = save([File(*each) for each in _contents(name).items()], None, f"{folder}/")
    kept = [Message("saving.kept_own", path=wanted, new=folder.name)] if folder != wanted else []
    return replace(saved, warnings=(*kept, *saved.warnings))
