"""The pages that put several games in their places."""

import math
from collections.abc import Iterator
from itertools import product

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.shapes import line
from boardgen._ground.plan.drafting import metres
from boardgen._ground.plan.site_parts import legend_table, point_name
from boardgen._ground.plan.yard_map import ENDS, Placed, fixed_points, games_extent, whole_extent, yard_map
from boardgen._ground.site.arranging.base_lines import BaseLines, base_lines
from boardgen._ground.site.fit import Fit
from boardgen._ground.site.site import MADE_UP, area_lines, open_ground

_TALLEST, _KEY_HEIGHT = 175.0, 70.0
#: Past this scale, games that are a small part of their site get a closer view.
_FAR_SCALE, _CLOSER = 150, 1.4
_TABLES_ACROSS = 3


def _scale(extent: Box, width: float) -> float:
    return max(extent.width / (width - 14), extent.height / (_TALLEST - 14))


def _drawings(flow: Flow, games: Placed, base: BaseLines) -> None:
    words, width = flow.look.words, flow.box.width
    whole, near = whole_extent(games, base), games_extent(games, base)
    views = [(whole, _TALLEST, True)]
    if _scale(whole, width) > max(_FAR_SCALE, _CLOSER * _scale(near, width)):
        views = [(whole, _KEY_HEIGHT, False), (near, _TALLEST - 25, True)]
    legend = list[str]()
    for extent, tallest, with_corners in views:
        box = flow.figure(min(tallest, (width - 14) * extent.height / extent.width + 16))
        items, view, names = yard_map(games, base, extent, box, flow.look, with_corners)
        flow.add(items)
        legend = legend or names
        scale = words("plan.scale", scale=words.number(view.scale))
        flow.note(f"{scale} {words('yard_plan.key')}" if with_corners else scale)
    legend_table(flow, legend)


def _length(length: float, words: Wording, is_clear: bool = True) -> str:
    return f"{metres(length, words)} m{'' if is_clear else ' *'}"


def _base_lines(flow: Flow, games: Placed, base: BaseLines) -> None:
    words, points, site = flow.look.words, fixed_points(base), games[0][1].site
    flow.heading(words("yard_plan.base_lines"), 50)
    if site.option == MADE_UP:
        width, depth = site.outline.bounds[2:]
        sizes = {"width": width, "depth": depth, "diagonal": math.hypot(width, depth)}
        flow.text(words("yard_plan.made_up", **{name: metres(each, words) for name, each in sizes.items()}))
    names = ENDS[: len(base.lines)]
    flow.text(words("yard_plan.base_how", lines=", ".join(map("–".join, names))), gap=3)
    rows = []
    for number, point in enumerate(points, 1):
        tapes = [next((tape for tape in each.tapes if tape.at == point), None) for each in base.lines]
        lengths = [
            _length(tape.distances[end], words, tape.clear[end]) if tape else ""
            for tape in tapes
            for end in (0, 1)
        ]
        rows.append([f"P{number}: {point_name(words, next(filter(None, tapes)))}", *lengths])
    ends = dict(zip("".join(names), (end for each in base.lines for end in each.ends), strict=True))
    for axis, name in enumerate("xy"):
        rows.append(
            [words("plan.coordinate", axis=name), *(_length(end[axis], words) for end in ends.values())]
        )
    flow.table([words("plan.tape_from"), *ends], rows, (3.4, *[1] * len(ends)), "l" + "r" * len(ends))
    ground = open_ground(site).buffer(1)
    between = product(*names) if names[1:] else ()
    across = [pair for pair in between if ground.covers(line(*(ends[name] for name in pair)))]
    checks = (
        f"{one}–{two} {_length(math.dist(ends[one], ends[two]), words)}"
        for one, two in [*map(tuple, names), *across]
    )
    flow.text(words("yard_plan.base_check", checks="; ".join(checks)))
    if not all(clear for each in base.lines for tape in each.tapes for clear in tape.clear):
        flow.note(f"{words('plan.tape_blocked')} {words('plan.by_coordinates')}")


def _offset(point: complex, words: Wording) -> str:
    side = "yard_plan.left" if round(point.imag, -1) >= 0 else "yard_plan.right"
    return f"{metres(point.real, words)}\n{words(side, off=metres(abs(point.imag), words))}"


def _corners(flow: Flow, games: Placed, base: BaseLines) -> None:
    words = flow.look.words
    flow.heading(words("yard_plan.corners"), 50)
    flow.text(words("yard_plan.corners_how"), gap=3)
    rows = [
        [
            plot.title + ("" if is_clear else " *"),
            words("yard_plan.along_and_off", start=ENDS[index][0], end=ENDS[index][1]),
            *(_offset(base.lines[index].measure(complex(*corner)), words) for corner in fit.corners),
        ]
        for (plot, fit), index, is_clear in zip(games, base.of_game, base.is_clear, strict=True)
    ]
    flow.table(
        [words("yard_plan.game"), words("yard_plan.measure"), *"ABCD"],
        rows,
        (1.5, 1.5, 1.2, 1.2, 1.2, 1.2),
        "llrrrr",
    )
    hindered = [each for each, is_clear in zip(games, base.is_clear, strict=True) if not is_clear]
    if hindered:
        flow.note(words("yard_plan.hindered"))
        rows = [
            [plot.title, *("; ".join(metres(each, words) for each in corner) for corner in fit.corners)]
            for plot, fit in hindered
        ]
        flow.table(
            [words("yard_plan.game"), *(f"{name} (x; y)" for name in "ABCD")], rows, (2, 1, 1, 1, 1), "lrrrr"
        )


def _ties(one: Fit, two: Fit) -> list[tuple[int, int]]:
    """Two tapes between their corners, which cross, so that a slip in any direction shows in one of them."""
    ground = open_ground(one.site).buffer(1)
    steps = {
        (first, second): complex(*two.corners[second]) - complex(*one.corners[first])
        for first, second in product(range(4), repeat=2)
        if ground.covers(line(one.corners[first], two.corners[second]))
    }
    if not steps:
        return []
    short = min(steps, key=lambda pair: round(abs(steps[pair])))

    def crossing(pair: tuple[int, int]) -> float:
        sine = abs((steps[pair] * steps[short].conjugate()).imag) / max(abs(steps[pair] * steps[short]), 1)
        return round(sine - abs(steps[pair]) / 50_000, 6)

    return [short, *sorted(steps.keys() - {short}, key=lambda pair: (-crossing(pair), pair))[:1]]


def _cross_checks(games: Placed, words: Wording) -> Iterator[list[str]]:
    """Each game is tied to the nearest of those that are tied already."""
    tied, loose = [games[0]], list(games[1:])
    while loose:
        (first, one), (index, (second, two)) = min(
            product(tied, enumerate(loose)),
            key=lambda pair: round(pair[0][1].footprint.distance(pair[1][1][1].footprint)),
        )
        tied.append(loose.pop(index))
        ties = [
            f"{'ABCD'[start]}–{'ABCD'[end]} {_length(math.dist(one.corners[start], two.corners[end]), words)}"
            for start, end in _ties(one, two)
        ]
        if ties:
            yield [first.title, second.title, *[*ties, ""][:2]]


def same_places(flow: Flow, games: Placed) -> None:
    words, site = flow.look.words, games[0][1].site
    flow.heading(words("yard_plan.again"), 50)
    first_lines = area_lines(site)
    flow.text(
        "\n".join(
            [words("yard_plan.new_site_file" if first_lines else "yard_plan.keep_places"), *first_lines]
        )
    )
    tables = ["\n".join(fit.lines) for _, fit in games]
    # A line that wraps could not be typed back.
    style = flow.look.regular(flow.points)
    widest = max(style.width(each) for table in tables for each in table.splitlines()) + 4
    across = max(1, min(_TABLES_ACROSS, int(flow.box.width // widest)))
    rows = [
        (tables[first : first + across] + [""] * across)[:across] for first in range(0, len(tables), across)
    ]
    flow.table([], rows, [1] * across)


def _in_use(base: BaseLines) -> BaseLines:
    """A line that no game is measured from is not worth finding."""
    used = sorted(set(base.of_game))
    lines = tuple(base.lines[index] for index in used)
    return base._replace(lines=lines, of_game=tuple(map(used.index, base.of_game)))


def yard_measures(flow: Flow, games: Placed) -> None:
    words, base = flow.look.words, _in_use(base_lines([fit for _, fit in games]))
    _drawings(flow, games, base)
    _base_lines(flow, games, base)
    _corners(flow, games, base)
    if checks := list(_cross_checks(games, words)):
        flow.heading(words("yard_plan.cross_check"), 35)
        flow.text(words("yard_plan.cross_check_how"), gap=3)
        header = [
            words("yard_plan.from_game"),
            words("yard_plan.to_game"),
            *(words("yard_plan.tape", number=each) for each in (1, 2)),
        ]
        flow.table(header, checks, (3, 3, 2, 2), "llrr")
    same_places(flow, games)
