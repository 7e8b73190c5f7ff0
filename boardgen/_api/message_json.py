"""Messages as `--json` lists them."""

from collections.abc import Iterable
from typing import Any

from boardgen._common.messages import Message


def messages_json(kind: str, texts: Iterable[str]) -> list[dict[str, Any]]:
    """Each text with its key and values. `kind` is "warning", "note" or "problem"."""
    keyed = (text if isinstance(text, Message) else Message("joining.plain", text=text) for text in texts)
    return [{"kind": kind, "text": str(message), **message.as_json()} for message in keyed]
