"""What a reader cannot know for certain, it asks. The teacher's answers come back in `--read-as`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import cast

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Listed, Message, Option

MOST_FAULTS = 20


@dataclass(frozen=True)
class Readings:
    """The names of the readings that the teacher has chosen. Each holds for the whole file."""

    chosen: tuple[str, ...] = ()

    @classmethod
    def parse(cls, typed: str | None) -> "Readings":
        return cls(tuple(dict.fromkeys((typed or "").casefold().replace(",", " ").split())))

    def choose(self, place: str, doubt: Message, readings: Mapping[str, Message]) -> str:
        """The name of the chosen reading. With none, raises a question that shows what each would give."""
        picked = [name for name in readings if name in self.chosen]
        if len(picked) == 1:
            return picked[0]
        others = [name for name in self.chosen if name not in readings]
        answers = {name: ",".join([*others, name]) for name in readings}
        lines = (
            Message("readings.one", reading=readings[name], option=Option("read_as", answer))
            for name, answer in answers.items()
        )
        question = Message("readings.question", doubt=doubt, readings=Listed(lines, "line"))
        for answer in answers.values():
            question = question.advising(read_as=answer)
        raise BoardgenError(question.at(place), "tasks")


def question_parts(message: Message) -> tuple[Message, list[Message]] | None:
    """The doubt with its place, and each reading; None for any other message."""
    doubt, lines = message.values.get("doubt"), message.values.get("readings")
    if not (isinstance(doubt, Message) and isinstance(lines, Listed)):
        return None
    return doubt.at(*message.place), [
        cast(Message, cast(Message, line).values["reading"]) for line in lines.items
    ]


def refuse_all(faults: Sequence[Message]) -> None:
    """Raises one error for all of a file's faults, so that they can be mended in one go."""
    if len(faults) == 1:
        raise BoardgenError(faults[0], "tasks")
    if faults:
        listed = Listed(faults[:MOST_FAULTS], "line")
        if len(faults) > MOST_FAULTS:
            raise BoardgenError(Message("readings.first_faults", most=MOST_FAULTS, faults=listed), "tasks")
        raise BoardgenError(Message("readings.faults", count=len(faults), faults=listed), "tasks")
