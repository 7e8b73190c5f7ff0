"""Advice for a yard. Size, lines, bridges and stock all limit each other, so each way out is tried first."""

from collections.abc import Callable, Iterable

from boardgen._common.messages import Message, Option

#: Whether the yard can be made with these options changed. Where None stands for it, no advice is wanted.
Trial = Callable[..., bool]


def untried(**changes: object) -> bool:
    """A `Trial` that accepts all advice, for a caller that has no whole job to try it on."""
    return True


def first_working(ways: Iterable[Message], works: Trial | None) -> Message | None:
    return next((way for way in ways if works(**way.advice[0])), None) if works else None


def use_width(width: float) -> Message:
    metres = round(width) / 1000
    return Message("yard.use_width", width=metres).advising(width=f"{metres:g}m", square=None)


def leave_out(field: str) -> Message:
    return Message("yard.leave_out", option=Option(field)).advising(**{field: None})


def _advised(message: Message, sources: Iterable[Message]) -> Message:
    for source in sources:
        for options in source.advice:
            message = message.advising(**options)
    return message


def in_turn(*sentences: Message | None) -> Message | None:
    """The sentences that there are, one after another, with all their advice."""
    said = [sentence for sentence in sentences if sentence]
    while len(said) > 1:
        said[:2] = [_advised(Message("yard.in_turn", first=said[0], second=said[1]), said[:2])]
    return said[0] if said else None


def offering(message: Message) -> Message:
    """With the advice of the sentences in its slots."""
    return _advised(message, (value for value in message.values.values() if isinstance(value, Message)))
