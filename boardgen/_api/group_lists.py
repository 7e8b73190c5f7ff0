"""The groups' names and levels, as they are typed."""

import re
import unicodedata

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Message
from boardgen._drawing.text.tidy_text import tidied

MOST_GROUPS = 16
_LONGEST_NAME = 30


def listed(text: str | None) -> tuple[str, ...]:
    """Commas, semicolons or lines part the items. Spaces do so only between numbers, since a name may hold one."""
    text = re.sub(r"(?<![^\s,;])([0-9]+) +(?=[0-9]+(?![^\s,;]))", r"\1,", tidied(text or "").strip())
    items = [" ".join(item.split()) for item in re.split(r"[,;\n]", text)]
    return tuple(items if items and items[-1] else items[:-1])


def checked_list(text: str) -> str:
    if not (items := listed(text)) or not all(items):
        raise BoardgenError(Message("lessons.empty_item", given=shorten(text)))
    if len(items) > MOST_GROUPS:
        raise BoardgenError(Message("lessons.many_groups", count=len(items), most=MOST_GROUPS))
    return text


def checked_names(text: str) -> str:
    seen = set()
    for name in listed(checked_list(text)):
        if control := next((sign for sign in name if unicodedata.category(sign) in ("Cc", "Cs")), None):
            raise BoardgenError(Message("lessons.unprintable_name", code=f"U+{ord(control):04X}"))
        if len(name) > _LONGEST_NAME:
            raise BoardgenError(Message("lessons.long_name", name=shorten(name), most=_LONGEST_NAME))
        if name.casefold() in seen:
            raise BoardgenError(Message("lessons.name_twice", name=name))
        seen.add(name.casefold())
    return text
