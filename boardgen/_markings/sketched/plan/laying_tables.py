"""The tables that go with a colour map: templates, and numbers and letters."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.plan.drafting import centimetres, ranges
from boardgen._ground.pose import heading
from boardgen._ground.stencils.kit import Kit
from boardgen._ground.stencils.stencil_names import full_name
from boardgen._markings.sketched.painting import SketchedPainting, Stencilled
from boardgen._markings.sketched.plan.colour_map import listed
from boardgen._markings.sketched.plan.layings import Laying, Middles, lettering_parts, turn_text
from boardgen._markings.sketched.plan.page_parts import folded_table, place, subheading, xy


def _by_cross(
    flow: Flow, painting: SketchedPainting, laid: Mapping[int, Laying], codes: Mapping[PaintColour, str]
) -> None:
    words = flow.look.words
    numbers: dict[str, list[int]] = defaultdict(list)
    for number, each in laid.items():
        numbers[full_name(each.part.name, words)].append(number)
    flow.text(words("game_plan.templates_how"))
    flow.bullets([f"{ranges(own)}: {name}" for name, own in numbers.items()])
    rows = [
        [
            str(number),
            codes[each.colour],
            *xy(each.at, words),
            turn_text(each.at, each.top, painting.sketch, words),
        ]
        for number, each in laid.items()
    ]
    folded_table(flow, words.lines("game_plan.template_columns"), rows, (1, 1.2, 1.25, 1.25, 3.9), 2)


def _by_corners(flow: Flow, laid: Mapping[int, Laying], codes: Mapping[PaintColour, str]) -> None:
    words = flow.look.words
    flow.need(35)
    flow.text(words("game_plan.sheets_how"))
    rows = [
        [
            str(number),
            codes[each.colour],
            full_name(stencil.name, words),
            *(place(corner, words) for corner in each.bottom_corners(stencil)),
        ]
        for number, each in laid.items()
        for stencil in each.stencils
    ]
    flow.table(words.lines("game_plan.sheet_columns"), rows, (0.7, 0.9, 6, 2.3, 2.3), "rllll")


def template_tables(
    flow: Flow, painting: SketchedPainting, layings: Sequence[Laying], codes: Mapping[PaintColour, str]
) -> None:
    subheading(flow, flow.look.words("game_plan.templates"), 40)
    numbered = dict(enumerate(layings, 1))
    if crossed := {number: each for number, each in numbered.items() if each.has_cross}:
        _by_cross(flow, painting, crossed, codes)
    if others := {number: each for number, each in numbered.items() if number not in crossed}:
        _by_corners(flow, others, codes)


def _stencil_names(painting: SketchedPainting, kit: Kit, words: Wording) -> Iterator[str]:
    """For each height, the stencils of one text of each sort: the others are named like them."""
    parts = lettering_parts(kit)
    sizes: dict[tuple[float, bool], list[Stencilled]] = defaultdict(list)
    for each in painting.stencilled:
        sizes[each.height, each.owner in parts].append(each)
    for (height, is_cut), own in sizes.items():
        values = {
            "texts": listed([each.lettering.text for each in own]),
            "height": centimetres(height, words),
        }
        if not is_cut:
            yield words("game_plan.own_size", **values)
            continue
        sorts = {(len(each.lettering.text), each.lettering.text.isdecimal()): each for each in own}
        examples = (
            f"{each.lettering.text} = "
            + " + ".join(full_name(part.name, words) for part in parts[each.owner])
            for each in sorts.values()
        )
        key = "game_plan.size_such_as" if len(sorts) < len(own) else "game_plan.size"
        yield words(key, stencils="; ".join(examples), **values)


def lettering_table(flow: Flow, painting: SketchedPainting, kit: Kit, is_repaint: bool) -> None:
    words, middles = flow.look.words, Middles(painting)
    texts = [each.lettering for each in painting.stencilled]
    measured = [each for each in texts if not middles.hold_upright(each)]
    subheading(flow, words("game_plan.letterings"))
    flow.bullets(list(_stencil_names(painting, kit, words)))
    if is_repaint:
        flow.text(words("game_plan.over_old"))
    elif not measured:
        flow.text(words("game_plan.all_centred"))
    else:
        flow.need(30)
        flow.text(words("game_plan.measured") + f" {words('game_plan.others_centred')}" * (measured != texts))
        rows = [
            [
                each.text,
                *xy(each.at, words),
                turn_text(each.at, 1j * heading(each.turn), painting.sketch, words),
            ]
            for each in measured
        ]
        folded_table(flow, words.lines("game_plan.lettering_columns"), rows, (1.2, 1.25, 1.25, 4), 2)
