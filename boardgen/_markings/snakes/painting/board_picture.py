"""The board's painting as a drawing, in the layers of board.svg."""

import shapely

from boardgen._drawing.items import Group, Item, Shape
from boardgen._ground.painting.ground_picture import drawn_whole, ground, patches_by_owner
from boardgen._markings.snakes.painting.board_painting import BoardPainting

_LAYERS = {
    "way": "arrows",
    "ladder": "ladders",
    "snake": "snakes",
    "start": "start-and-finish",
    "finish": "start-and-finish",
    "task": "tasks",
    "number": "numbers",
}
_WHOLE_LINES = {"lines": "grid-lines", "walls": "walls"}


def _lines(painting: BoardPainting) -> list[Item]:
    """Drawn in one piece, so that no seam shows. The strips that the timetable names are unfilled shapes."""
    patches = [patch for patch in painting.patches if patch.stage == "lines"]
    items: list[Item] = []
    for kind, name in _WHOLE_LINES.items():
        if own := [patch for patch in patches if patch.owner.startswith(kind)]:
            items.append(
                Shape(shapely.union_all([each.geometry for each in own]), own[0].colour.hex, id=name)
            )
    return items + [Shape(patch.geometry, None, id=patch.owner) for patch in patches]


def picture(painting: BoardPainting) -> list[Item]:
    owners, squares = patches_by_owner(painting), painting.board.track.numbers
    layers: dict[str, list[Item]] = {
        "ground": [*ground(painting)],
        "squares": [
            *(Shape(painting.cell(each).polygon(), None, id=f"square-{each}") for each in squares),
            *(drawn_whole(painting, name, own) for name, own in owners.items() if own[0].stage == "fills"),
        ],
        "lines": _lines(painting),
    }
    for owner, patches in owners.items():
        if layer := _LAYERS.get(owner.split("-")[0]):
            layers.setdefault(layer, []).append(drawn_whole(painting, owner, patches))
    return [Group(items, name, layer=True) for name, items in layers.items()]
