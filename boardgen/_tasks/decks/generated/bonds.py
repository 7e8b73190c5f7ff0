"""The pairs that make one number."""

from boardgen._drawing.text.fonts import BOX
from boardgen._tasks.decks.dealing import Dealing
from boardgen._tasks.task import Task

USUAL = "10"
_LARGEST = 1000
#: From the easiest.
_FORMS = (
    "{part} + {box} = {whole}",
    "{box} + {part} = {whole}",
    "{whole} = {part} + {box}",
    "{whole} − {part} = {box}",
    "{whole} − {box} = {part}",
)


def deal(dealing: Dealing) -> list[Task]:
    whole = dealing.number(_LARGEST)

    def difficulty(bond: tuple[int, int]) -> float:
        form, part = bond
        unround = bool(part % 10) + bool(part % 5) if whole > 20 else 0
        return len(_FORMS) * unround + form + 2 * (whole - part) / whole

    bonds = [(form, part) for form in range(len(_FORMS)) for part in dealing.shuffled(range(whole + 1))]
    if not dealing.level:
        bonds.sort(key=lambda bond: bond[1] in (0, whole))
    return [
        dealing.task(
            _FORMS[form].format(part=part, whole=whole, box=BOX), str(whole - part), prompt="missing_number"
        )
        for form, part in dealing.at_level(bonds, difficulty)[: dealing.size]
    ]
