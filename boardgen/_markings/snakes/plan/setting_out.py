"""Setting out the grid with a tape and a chalk line."""

import math
from collections.abc import Iterable

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape, Text
from boardgen._drawing.shapes import area_of, ellipse, line, together
from boardgen._drawing.text.fitting import (
    line_in,
    readable,
    spaced_out,
)
from boardgen._drawing.text.typeset import label
from boardgen._ground.plan.drafting import (
    FAINT,
    View,
    centimetres,
    exact_metres,
    measure,
    metres,
    tag,
    tolerance,
)
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.start_pad import PAD_DEPTH, PAD_WIDTH, start_pad
from boardgen._markings.snakes.plan.line_tables import from_a, line_tables, span
from boardgen._markings.snakes.plan.track_drawing import track_items
from boardgen._themes.look import Look


def _a_to_c(painting: BoardPainting) -> complex:
    return painting.layout.corners[2] - painting.origin


def triangle_unit(painting: BoardPainting) -> float:
    """The largest round length of which 4 fit along the baseline and 3 up the side."""
    most = min((_a_to_c(painting).real - painting.side / 2) / 4, _a_to_c(painting).imag / 3)
    step = next(step for step in (500, 100, 10) if step <= most or step == 10)
    return math.floor(most / step + 1e-9) * step


def _running_dimensions(painting: BoardPainting, view: View, look: Look) -> list[Item]:
    track, side, labels, ticks = painting.board.track, painting.side, list[Text](), []
    style = readable(look.regular(min(8.5, side / view.scale * 2.4)))
    paint = painting.extent.inset(painting.line_width / 2)
    left, top = view.xy(complex(paint.left, paint.top))
    # Where there is no room for every measure, the whole length is the one to keep.
    for column in (track.columns, *range(track.columns)):
        x = view.xy(column * side)[0]
        ticks.append(line((x, top + 5), (x, top + 8)))
        labels.append(
            label(from_a(painting, 0, column, look.words), x, top + 9, style, angle=90, middle=True)
        )
    for row in (track.rows, *range(track.rows)):
        y = view.xy(row * side * 1j)[1]
        ticks.append(line((left - 5, y), (left - 8, y)))
        labels.append(label(from_a(painting, 1, row, look.words), left - 9, y, style, "right", middle=True))
    (first, bottom), (last, highest) = view.xy(0), view.xy(complex(painting.width, painting.height))
    ticks += [line((first, top + 6.5), (last, top + 6.5)), line((left - 6.5, bottom), (left - 6.5, highest))]
    return [*spaced_out(labels), Shape(together(ticks), None, look.theme.ink, 0.2)]


def _view(flow: Flow, painting: BoardPainting) -> tuple[Box, View]:
    """Starts the page, and takes the room for its drawing."""
    flow.new_page()
    flow.heading(flow.look.words("plan.setting_out"))
    box = flow.figure(170, 1)
    inner = Box(box.left + 19, box.bottom + 7, box.right - 8, box.top - 18)
    return box, View.of(painting.extent, inner, round_scale=True)


def _measures(painting: BoardPainting, view: View, look: Look, numbered: Iterable[int] = ()) -> list[Item]:
    """`numbered` are the squares to label besides the first two and the last."""
    words, side, unit = look.words, painting.side, triangle_unit(painting)
    points = {name: view.at(corner) for name, corner in zip("ABCD", painting.layout.corners, strict=True)}
    track = painting.board.track
    items = _running_dimensions(painting, view, look)
    small = readable(look.regular(min(9, side / view.scale * 1.1), look.quiet))
    spots = {
        square: view.xy(complex(*painting.cell(square).centre) + side * (0.2 - 0.2j))
        for square in (1, 2, track.squares, *numbered)
    }
    items += spaced_out(label(str(square), *at, small, "centre", middle=True) for square, at in spots.items())
    diagonal = f"{exact_metres(abs(_a_to_c(painting)), words)} m"
    items += measure(f"A–C {diagonal}", points["A"], points["C"], look, 0.76, dashed=True)
    items += measure(f"B–D {diagonal}", points["B"], points["D"], look, 0.76, dashed=True)
    along, up = view.at(painting.origin + 4 * unit), view.at(painting.origin + 3j * unit)
    items += measure(f"{metres(5 * unit, words)} m", along, up, look, 0.4)
    for name, at, aside in (("E", along, -4j), ("F", up, 4 + 2j)):
        items += [
            Shape(ellipse(at.real, at.imag, 0.7), look.theme.ink),
            *tag(name, at + aside, look, look.theme.ink, 2.2),
        ]
    for (name, at), aside in zip(points.items(), (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j), strict=True):
        items += tag(name, at + aside * 2.8, look)
    return items


def _track_steps(painting: BoardPainting, on_site: bool, values: dict[str, str], words: Wording) -> list[str]:
    track, paint = painting.board.track, painting.extent.inset(painting.line_width / 2)

    def spans(box: Box) -> dict[str, str]:
        return {
            "x": span(painting, 0, box.left, box.right, words),
            "y": span(painting, 1, box.bottom, box.top, words),
        }

    *square_up, snap, _, _ = words.lines("plan.setting_out_steps", **values)
    pad = start_pad(track)
    return [
        words("plan.baseline_on_site", **values)
        if on_site
        else words("plan.track_baseline", width=values["width"], **spans(paint.scaled(1 / painting.side))),
        *square_up,
        words("plan.chalk_by_table") if track.blocked else snap,
        words("plan.track_pad", **spans(pad.box)) if pad else words("plan.no_pad"),
    ]


def _scale_note(view: View, words: Wording) -> str:
    return words("plan.scale", scale=words.number(view.scale)) + " " + words("plan.to_centres")


def _step_values(painting: BoardPainting, words: Wording) -> dict[str, str]:
    unit, side, base = triangle_unit(painting), painting.side, _a_to_c(painting)
    return {
        "width": exact_metres(base.real, words),
        "height": exact_metres(base.imag, words),
        "diagonal": exact_metres(abs(base), words),
        "tolerance": words.number(tolerance(abs(base))),
        "half": centimetres(painting.line_width / 2, words),
        "line": centimetres(painting.line_width, words),
        "pad_width": exact_metres(PAD_WIDTH * side, words),
        "pad_depth": exact_metres(PAD_DEPTH * side, words),
        **{name: metres(times * unit, words) for name, times in (("three", 3), ("four", 4), ("five", 5))},
    }


def set_out_grid(flow: Flow, painting: BoardPainting, on_site: bool) -> None:
    look, words, track = flow.look, flow.look.words, painting.board.track
    (box, view), values = _view(flow, painting), _step_values(painting, words)
    x, y = view.xy(-1j * PAD_DEPTH * painting.side)
    pad = words("plan.pad", width=values["pad_width"], depth=values["pad_depth"])
    flow.add(
        [
            Shape(view(Box(0, 0, painting.width, painting.height).polygon()), None, FAINT, 0.2, (1, 1)),
            Shape(view(painting.line_centres), None, look.theme.ink, 0.25),
            *_measures(painting, view, look),
            *line_in(pad, Box(x, y - 7, box.right, y - 1.5), look.regular(8.5), "left", y - 4.5),
        ]
    )
    flow.note(_scale_note(view, words))
    steps = [
        words("plan.baseline_on_site" if on_site else "plan.baseline", **values),
        *words.lines("plan.setting_out_steps", **values),
    ]
    flow.steps(steps + [words("plan.part_row")] * bool(track.squares % track.columns))


def set_out_walled_track(flow: Flow, painting: BoardPainting, on_site: bool) -> None:
    look, words, track = flow.look, flow.look.words, painting.board.track
    _, view = _view(flow, painting)
    flow.add(
        [
            Shape(view(painting.sized(area_of(track.cells))), "#f1f1f1"),
            *track_items(painting, view, look.theme.ink, 0.25),
            *_measures(painting, view, look, track.numbers),
        ]
    )
    flow.note(_scale_note(view, words))
    flow.note(words("plan.track_key") + f" {words('plan.blocked_key')}" * bool(track.blocked))
    flow.steps(_track_steps(painting, on_site, _step_values(painting, words), words))
    line_tables(flow, painting)
