"""The bundled templates, and users' own files in their place."""

from boardgen._common.bundled import TEMPLATES
from boardgen._common.errors import bad_option, shorten
from boardgen._common.files import MEGABYTE, File, Source, read_file
from boardgen._common.messages import Listed, Message

MOST_TEMPLATE_BYTES = MEGABYTE
#: The options that take a bundled template's name, and where those templates lie.
TEMPLATE_FOLDERS = {
    "theme": "themes",
    "lang": "languages",
    "task_lang": "languages",
    "paint": "paints",
    "prices": "prices",
    "speeds": "speeds",
}
THEME_FILE = "theme.toml"


def template_names(folder: str) -> list[str]:
    if folder == "themes":
        return sorted(path.parent.name for path in (TEMPLATES / folder).glob(f"*/{THEME_FILE}"))
    return sorted(path.stem for path in (TEMPLATES / folder).glob("*.toml"))


def read_template(folder: str, source: Source, option: str) -> File:
    """The template of that name in `folder`, or else the user's file."""
    if isinstance(source, str):
        names = template_names(folder)
        if (name := source.strip().lower()) in names:
            within = f"{name}/{THEME_FILE}" if folder == "themes" else f"{name}.toml"
            return read_file(TEMPLATES / folder / within, MOST_TEMPLATE_BYTES, option)
        if not any(mark in source for mark in "./\\"):
            raise bad_option(
                option, Message("files.no_template", given=shorten(source), choices=Listed(names, "or"))
            )
    return read_file(source, MOST_TEMPLATE_BYTES, option)
