"""The one error that users see."""

from collections.abc import Iterable
from typing import Any

from boardgen._common.messages import Message, Option


class BoardgenError(ValueError):
    """Bad input or an impossible request. The message names the place, the cause and the way out.

    `field` is the request's option at fault, when there is one. `message` holds the key, values and advice.
    """

    def __init__(self, message: str, field: str | None = None) -> None:
        keyed = message if isinstance(message, Message) else Message("joining.plain", text=message)
        self.message = keyed.about(field)
        self.field = self.message.field
        super().__init__(self.message)

    def as_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {"error": self.message, "field": self.field, **self.message.as_json()}


def bad_option(field: str, message: Message) -> BoardgenError:
    """An error that starts with the option's name."""
    return BoardgenError(message.at(Option(field)), field)


def shorten(value: object, most: int = 60) -> str:
    """A user's value, made safe to quote in a one-line message."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[: most + 1])
    return text if len(text) <= most else text[: most - 1] + "…"


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that is most like a misspelt one."""
    from difflib import get_close_matches  # Only a refusal needs it.

    return get_close_matches(word[:100].lower(), sorted(known), n=1, cutoff=0)[0]
