"""The bundled templates, and users' own files in their place."""

from boardgen._base.bundled import TEMPLATES
from boardgen._base.errors import bad_option, shorten
from boardgen._base.files import MEGABYTE, File, Source, read_file
from boardgen._base.messages import Listed, Message

MOST_TEMPLATE_BYTES = MEGABYTE


def template_names(folder: str) -> list[str]:
    return sorted(path.stem for path in (TEMPLATES / folder).glob("*.toml"))


def read_template(folder: str, source: Source, option: str) -> File:
    """The template of that name in `folder`, or else the user's file."""
    if isinstance(source, str):
        names = template_names(folder)
        if (name := source.strip().lower()) in names:
            return read_file(TEMPLATES / folder / f"{name}.toml", MOST_TEMPLATE_BYTES, option)
        if not any(mark in source for mark in "./\\"):
            raise bad_option(
                option, Message("files.no_template", given=shorten(source), choices=Listed(names, "or"))
            )
    return read_file(source, MOST_TEMPLATE_BYTES, option)
