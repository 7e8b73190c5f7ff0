"""A sheet's faults, gathered so that one run reports them all."""

from collections.abc import Iterator
from contextlib import contextmanager

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._tasks.readings import refuse_all


class SheetFaults:
    def __init__(self) -> None:
        self._faults: list[tuple[int, Message]] = []
        self._question: BoardgenError | None = None

    def add(self, row: int, fault: Message) -> None:
        self._faults.append((row, fault))

    @contextmanager
    def of_row(self, row: int) -> Iterator[None]:
        """Keeps the refusal or the question that ends the block."""
        try:
            yield
        except BoardgenError as error:
            if error.message.key == "readings.question":
                self._question = self._question or error
            else:
                self.add(row, error.message)

    def refuse(self) -> None:
        """Faults come before a question, since mending them may settle it."""
        refuse_all([fault for _, fault in sorted(self._faults, key=lambda found: found[0])])
        if self._question:
            raise self._question
