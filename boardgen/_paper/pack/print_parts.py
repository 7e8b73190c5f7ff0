"""The parts of a print, as the teacher's page lists them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from boardgen._drawing.items import Page


@dataclass(frozen=True)
class PrintPart:
    """`what` and `then` are keys of the teacher's wording. `copies` is how often to print these pages."""

    what: str
    then: str
    pages: Sequence[Page]
    copies: int = 1
    #: Its pages are fronts and backs by turns, or it has been given empty backs.
    is_two_sided: bool = False


def page_ranges(numbers: Iterable[int]) -> str:
    """As a print dialog takes them: 2-4, 7."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def numbered_parts(parts: Iterable[PrintPart], first: int = 1) -> dict[tuple[str, str, int], list[int]]:
    """The page numbers of each kind of part, by its `what`, `then` and `copies`."""
    numbers: dict[tuple[str, str, int], list[int]] = {}
    for part in parts:
        if part.pages:
            numbers.setdefault((part.what, part.then, part.copies), []).extend(
                range(first, first + len(part.pages))
            )
        first += len(part.pages)
    return numbers
