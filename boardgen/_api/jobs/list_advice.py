"""Advice that changes the list of games. It is tried on the whole job."""

from collections.abc import Mapping, Sequence
from pathlib import PureWindowsPath

from boardgen._api.marking_lists import Chosen
from boardgen._api.requests import YardRequest
from boardgen._common.files import File
from boardgen._common.messages import Message, Option
from boardgen._ground.site.site import SiteMarking
from boardgen._ground.suggestions import Trial
from boardgen._markings.catalogue import BOARD


def as_typed(table: SiteMarking) -> str:
    """Its kind, or its picture's name."""
    if not table.picture:
        return table.kind
    name = PureWindowsPath(table.picture.name).name
    return table.kind if PureWindowsPath(table.kind).name == name else name


def tried_list(
    request: YardRequest,
    tables: Sequence[SiteMarking],
    widths: Mapping[int, float | None],
    way: Message,
    works: Trial,
) -> Message | None:
    """`way` with the options for it, if they work. `widths` are by a game's place in `tables`; None leaves it out."""
    asked = request.markings or [Chosen(as_typed(each)) for each in tables]
    entries, changes = [], dict[str, object]()
    for index, entry in enumerate(sorted(asked, key=lambda each: each.kind != BOARD)):
        if index not in widths:
            entries.append(entry)
            continue
        # These options size the board, or else a lone game, and win over the list.
        if entry.kind == BOARD or len(tables) == 1:
            changes |= {name: None for name in ("width", "square") if getattr(request, name)}
        if width := widths[index]:
            entries.append(entry._replace(width=f"{width / 1000:.10g}m"))
    if any(isinstance(each.source, File) for each in entries):
        # A file that was sent cannot be put as text, so the advice stays in words.
        return Message("placing.in_words", way=way) if works(markings=entries, **changes) else None
    is_alone, changes["markings"] = bool(changes), (listed := ",".join(map(str, entries)))
    if not works(**changes):
        return None
    option = Option("markings", listed)
    told = Message("placing.as_list_alone" if is_alone else "placing.as_list", way=way, list=option)
    return told.advising(**changes)
