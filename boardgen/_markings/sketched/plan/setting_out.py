"""From bare ground to a game's chalk lines, with two tapes and a string."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import line, together
from boardgen._drawing.text.fitting import spaced_out
from boardgen._drawing.text.typeset import label
from boardgen._ground.plan.drafting import FAINT, View, centimetres, exact_metres, ranges, tolerance
from boardgen._markings.sketched.painting import SketchedPainting
from boardgen._markings.sketched.plan.chalk import Chalk, Snap, arc_ends
from boardgen._markings.sketched.plan.measure_table import measure_table
from boardgen._markings.sketched.plan.page_parts import (
    corner_tags,
    drawn_page,
    is_narrow,
    point_tags,
    subheading,
    xy,
)
from boardgen._themes.look import Look

_MARGIN = 16.0


def _running_dimensions(painting: SketchedPainting, chalk: Chalk, view: View, look: Look) -> list[Item]:
    """Below the drawing and on its left. Where they crowd, the whole length is the one to keep."""
    style, words = look.regular(8), look.words
    across = {round(each.start.real) for each in chalk.lines if each.axis == 1}
    up = {round(each.start.imag) for each in chalk.lines if each.axis == 0}
    left, bottom = view.xy(complex(min(0, painting.extent.left), min(0, painting.extent.bottom)))
    labels, ticks = [], []
    for at in (painting.width, 0, *sorted(across)):
        x = view.xy(at)[0]
        ticks.append(line((x, bottom - 5), (x, bottom - 7)))
        labels.append(label(exact_metres(at, words), x, bottom - 7.6, style, "right", 90, middle=True))
    for at in (painting.height, 0, *sorted(up)):
        y = view.xy(at * 1j)[1]
        ticks.append(line((left - 5, y), (left - 7, y)))
        labels.append(label(exact_metres(at, words), left - 7.6, y, style, "right", middle=True))
    (first, lowest), (last, highest) = view.xy(0), view.xy(complex(painting.width, painting.height))
    ticks += [line((first, bottom - 6), (last, bottom - 6)), line((left - 6, lowest), (left - 6, highest))]
    return [
        Shape(together(ticks), None, look.theme.ink, 0.2),
        *spaced_out(labels),
        label("x", last + 2.5, bottom - 9.5, look.bold(9), middle=True),
        label("y", left - 9.5, highest + 4.5, look.bold(9), middle=True),
    ]


def _items(painting: SketchedPainting, chalk: Chalk, view: View, look: Look) -> list[Item]:
    a, b, c, d = (view.xy(each) for each in painting.layout.corners)
    frame = together([line(a, b, c, d, a), line(a, c), line(b, d)])
    chalked = ((painting.guides, 0.3), (painting.line_centres, 0.8))
    return [
        *(Shape(view(each.shape), "#f1f1f1") for each in painting.sketch.fields),
        *(Shape(view(each), "#e2e2e2", "#ffffff", 0.15) for each in painting.silhouettes.values()),
        Shape(frame, None, FAINT, 0.2, (1.5, 1)),
        *(Shape(view(each), None, look.theme.ink, pen) for each, pen in chalked if each.length),
        *_running_dimensions(painting, chalk, view, look),
        *corner_tags(painting, view, look),
        *point_tags({name: view.at(at) for name, at in chalk.numbered.items()}, look),
    ]


def _corner_steps(painting: SketchedPainting, on_site: bool, words: Wording) -> Iterator[str]:
    """Arcs swung from a short side cross too flatly, so a narrow game's baseline is its long side."""
    narrow = is_narrow(painting)
    along, across = (painting.height, painting.width) if narrow else (painting.width, painting.height)
    values = {
        "end": "D" if narrow else "B",
        "beside": "B" if narrow else "D",
        "along": exact_metres(along, words),
        "across": exact_metres(across, words),
        "diagonal": exact_metres(painting.diagonal, words),
        "tolerance": words.number(tolerance(painting.diagonal)),
        "hand": words("game_plan.on_right" if narrow else "game_plan.on_left"),
    }
    baseline = words("game_plan.baseline_on_site" if on_site else "game_plan.baseline", **values)
    north = [words("game_plan.north")] * painting.layout.faces_north
    yield " ".join([*[words("game_plan.long_baseline")] * narrow, baseline, *north])
    yield from words.lines("game_plan.corner_steps", **values)


def _points(flow: Flow, chalk: Chalk) -> None:
    words = flow.look.words
    subheading(flow, words("game_plan.points"))
    rows = [[name, *xy(at, words)] for name, at in chalk.numbered.items()]
    measure_table(flow, words.lines("game_plan.point_columns"), rows)


def _arcs(flow: Flow, chalk: Chalk) -> None:
    words, rows = flow.look.words, []
    circles: dict[str, list[str]] = defaultdict(list)
    for arc in chalk.arcs:
        centre, radius = chalk.name_of(arc.centre), exact_metres(arc.radius, words)
        if ends := arc_ends(arc):
            start, end = map(chalk.name_of, ends)
            rows.append([centre, radius, words("game_plan.arc_between", start=start, end=end)])
        else:
            circles[radius].append(centre)
    for radius, names in circles.items():
        centres = [*filter(str.isalpha, names), ranges(map(int, filter(str.isdecimal, names)))]
        rows.append([", ".join(filter(None, centres)), radius, words("game_plan.whole_circle")])
    widest = max(chalk.arcs, key=lambda each: each.radius).centre
    check = {name.lower(): exact_metres(abs(widest - chalk.points[name]), words) for name in "ABCD"}
    subheading(flow, words("game_plan.arcs"))
    if (name := chalk.name_of(widest)).isdecimal():
        limit = words.number(tolerance(abs(chalk.points["C"])))
        flow.text(words("game_plan.centre_check", point=name, tolerance=limit, **check))
    measure_table(flow, words.lines("game_plan.arc_columns"), rows)


def _order_of_snapping(snap: Snap) -> tuple[int, float]:
    return (2, 0) if snap.axis is None else (snap.axis, snap.start.real if snap.axis else snap.start.imag)


def _lines(flow: Flow, painting: SketchedPainting, chalk: Chalk) -> None:
    words, width = flow.look.words, painting.sketch.line_width
    level: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    slanting: dict[str, list[str]] = defaultdict(list)
    for each in sorted(chalk.lines, key=_order_of_snapping):
        paint = each.colour.short_label(words) if each.colour else words("game_plan.chalk_only")
        if (axis := each.axis) is None:
            slanting[paint].append(f"{chalk.name_of(each.start)}–{chalk.name_of(each.end)}")
        else:
            start, end = xy(each.start, words), xy(each.end, words)
            level["yx"[axis], f"{'xy'[axis]} = {start[axis]}…{end[axis]}", paint].append(start[1 - axis])
    subheading(flow, words("game_plan.lines"))
    if painting.sketch.lines:
        flow.text(
            words("game_plan.taped", line=centimetres(width, words), half=centimetres(width / 2, words))
        )
    if level:
        count = 3 if painting.sketch.lines else 2
        rows = [[f"{name} = " + "; ".join(own), *more][:count] for (name, *more), own in level.items()]
        measure_table(flow, words.lines("game_plan.line_columns")[:count], rows)
    for paint, ends in slanting.items():
        flow.text(words("game_plan.point_to_point", paint=paint, lines="; ".join(ends)))


def setting_out(flow: Flow, painting: SketchedPainting, on_site: bool) -> None:
    words, chalk = flow.look.words, Chalk.of(painting.sketch)

    def lead(flow: Flow, view: View) -> None:
        key = [words("plan.scale", scale=words.number(view.scale)), words("game_plan.measures")]
        flow.note(" ".join(key + [words("game_plan.drawing_key")] * bool(painting.silhouettes)))
        flow.steps(list(_corner_steps(painting, on_site, words)))

    def tables(flow: Flow) -> None:
        if chalk.numbered:
            _points(flow, chalk)
        if chalk.arcs:
            _arcs(flow, chalk)
        if chalk.lines:
            _lines(flow, painting, chalk)

    draw = partial(_items, painting, chalk, look=flow.look)
    drawn_page(flow, painting, _MARGIN, words("game_plan.setting_out"), draw, lead, tables)
