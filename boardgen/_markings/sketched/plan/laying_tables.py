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
from boardgen._markings.sketched.plan.measure_table import measure_table
from boardgen._markings.sketched.plan.page_parts import place, subheading, xy


def _by_cross(
    flow: Flow, painting: SketchedPainting, laid: Mapping[int, Laying], codes: Mapping[PaintColour, str]
) -> None:
    words = flow.look.words
    numbers: dict[str, list[int]] = defaultdict(list)
    for number, each in laid.items():
        numbers[full_name(each.part.name, words)].append(number)
    flow.text("; ".join(f"{ranges(own)}: {name}" for name, own in numbers.items()) + ".")
    rows = [
        [
            str(number),
            codes[each.colour],
            *xy(each.at, words),
            turn_text(each.at, each.top, painting.sketch, words),
        ]
        for number, each in laid.items()
    ]
    # Upright ones need less width, so many of them get a table of their own.
    upright = [row for row in rows if row[-1] == words.lines("game_plan.quarter_turns")[0]]
    for own in (upright, [row for row in rows if row not in upright]) if len(upright) > 8 else (rows,):
        if own:
            measure_table(flow, words.lines("game_plan.template_columns"), own)


def _by_corners(flow: Flow, laid: Mapping[int, Laying], codes: Mapping[PaintColour, str]) -> None:
    words = flow.look.words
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
    measure_table(flow, words.lines("game_plan.sheet_columns"), rows)


def template_tables(
    flow: Flow, painting: SketchedPainting, layings: Sequence[Laying], codes: Mapping[PaintColour, str]
) -> None:
    subheading(flow, flow.look.words("game_plan.templates"))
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
        sorts = {
            (len(each.lettering.text), each.lettering.text.isdecimal()): each
            for each in sorted(own, key=lambda each: len(set(each.lettering.text)))
        }
        examples = (
            f"{each.lettering.text} = "
            + " + ".join(full_name(part.name, words) for part in parts[each.owner])
            for each in sorts.values()
        )
        key = "game_plan.size_such_as" if len(sorts) < len(own) else "game_plan.size"
        yield words(key, stencils="; ".join(examples), **values)


def lettering_table(
    flow: Flow, painting: SketchedPainting, kit: Kit, codes: Mapping[PaintColour, str], is_repaint: bool
) -> None:
    """A text gets a row if the eye cannot place it, or if its like has another paint."""
    words, middles, texts = flow.look.words, Middles(painting), painting.stencilled
    paints: dict[str, set[PaintColour]] = defaultdict(set)
    for each in texts:
        paints[each.lettering.text].add(each.colour)
    told: dict[PaintColour, list[str]] = defaultdict(list)
    rows = []
    for each in texts:
        text, at, top = each.lettering.text, each.lettering.at, 1j * heading(each.lettering.turn)
        if len(paints[text]) == 1 and (is_repaint or middles.hold_upright(each.lettering)):
            told[each.colour].append(text)
        else:
            rows.append(
                [text, codes[each.colour], *xy(at, words), turn_text(at, top, painting.sketch, words)]
            )
    subheading(flow, words("game_plan.letterings"))
    flow.text(" ".join(_stencil_names(painting, kit, words)))
    if told:
        flow.text(words("game_plan.over_old" if is_repaint else "game_plan.centred"), gap=1)
        flow.bullets([f"{colour.short_label(words)}: {listed(own)}" for colour, own in told.items()])
    if rows:
        flow.text(words("game_plan.measured"))
        measure_table(flow, words.lines("game_plan.lettering_columns"), rows)
