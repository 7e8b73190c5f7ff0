"""Seeded sites with sets of games, checked by plain geometry that shares nothing with the search."""

import math
import random
import time
from collections import Counter
from itertools import combinations
from typing import NamedTuple

import shapely

import boardgen
from boardgen._api.job_brief import asked_track
from boardgen._api.jobs.yard_claims import with_room_to_stand
from boardgen._api.jobs.yard_options import board_wishes, yard_games
from boardgen._api.jobs.yard_places import place_games
from boardgen._api.jobs.yard_track import changed, choose_track
from boardgen._common.messages import Listed, Message
from boardgen._common.wording import load_wording
from boardgen._markings.catalogue import kinds
from boardgen._markings.snakes.painting.board_layout import board_layout
from tests.support.making import as_file

#: Millimetres.
TOLERANCE = 0.5


class Case(NamedTuple):
    """In metres. An obstacle is x, y, radius and clearance; a table is a dict of a `[[marking]]`'s keys."""

    outline: list
    clearance: float
    obstacles: list
    tables: list
    north: float | None = None
    slant: float = 0

    def text(self):
        lines = [f"outline = {self.outline}", f'clearance = "{self.clearance}m"']
        lines += [f'north = "{self.north} anticlockwise"'] * (self.north is not None)
        for x, y, radius, clear in self.obstacles:
            lines += [
                "[[obstacle]]",
                f"centre = [{x}, {y}]",
                f'radius = "{radius}m"',
                f'clearance = "{clear}m"',
            ]
        for table in self.tables:
            lines += ["[[marking]]", *(f"{key} = {value!r}" for key, value in table.items())]
        return "\n".join(lines)

    def request(self, **options):
        return boardgen.YardRequest(site=as_file(self.text(), "site.toml"), **options)


def rectangle(width, depth, *tables, clearance=0, obstacles=(), north=None):
    tables = [{"kind": each} if isinstance(each, str) else each for each in tables]
    return Case([[0, 0], [width, 0], [width, depth], [0, depth]], clearance, list(obstacles), tables, north)


def random_case(seed, count=None):
    chance = random.Random(seed)
    count = count or chance.choice([2, 3, 4, 4, 4, 5, 6, 8, 12])
    names = [chance.choice(kinds()[1:]) for _ in range(count)]
    names[0] = "snakes" if chance.random() < 0.6 else names[0]
    clearance, stretch = chance.choice([0, 0.5, 1.5]), chance.uniform(1, 1.6)
    side = math.sqrt(count * chance.uniform(14, 55))
    width, depth = side * stretch + 2 * clearance, side / stretch + 2 * clearance
    x, y = width * chance.uniform(0.5, 0.7), depth * chance.uniform(0.5, 0.7)
    corners = chance.choice(
        [
            [(0, 0), (width, 0), (width, depth), (0, depth)],
            [(0, 0), (width * 1.1, 0), (width * 1.1, y), (x, y), (x, depth * 1.2), (0, depth * 1.2)],
            [(0, 0), (width * 1.1, 0), (width * 0.9, depth), (width * 0.05, depth * 1.1)],
        ]
    )
    slant = chance.choice([0, 0, round(chance.uniform(-40, 40), 1)])

    def turned(x, y):
        cos, sin = math.cos(math.radians(slant)), math.sin(math.radians(slant))
        return [round(x * cos - y * sin, 4), round(x * sin + y * cos, 4)]

    def somewhere():
        return turned(width * chance.uniform(0.15, 0.85), depth * chance.uniform(0.15, 0.85))

    tables = [{"kind": name} for name in names]
    for table in tables:
        if (draw := chance.random() * count) < 0.4:
            table["centre"] = somewhere()
        elif draw < 0.55 and table["kind"] != "compass":
            table["turn"] = chance.choice([0, 90, 30])
    obstacles = [(*somewhere(), chance.choice([0.2, 0.6]), 0.4) for _ in range(chance.choice([0, 0, 1, 3]))]
    return Case(
        [turned(*each) for each in corners], clearance, obstacles, tables, chance.choice([None, 0, 70]), slant
    )


class Placed(NamedTuple):
    games: list
    layouts: list
    fits: list
    warnings: list


def placed(request, advise=True):
    """As a yard's job places them, but with nothing painted or cut."""

    def works(**changes):
        try:
            placed(changed(request, **changes), advise=False)
        except boardgen.BoardgenError:
            return False
        return True

    words, choice = load_wording(request.lang), choose_track(request)
    track, wishes = choice.track or asked_track(request), board_wishes(choice.request)
    games = with_room_to_stand(yard_games(choice.request, words)[0], wishes, track, words)[0]
    fits, warnings = place_games(choice.request, games, wishes, track, words, works if advise else None)
    layouts = [
        game.sketch(words).layout
        if game.marking
        else board_layout(wishes.footprint(track, fit.side), track, fit.side)
        for game, fit in zip(games, fits, strict=True)
    ]
    return Placed(games, layouts, fits, warnings)


def on_site(layout, corners):
    """The paint, the queue, the middle and the turn, from corners A and B alone."""
    a, b = (complex(*each) for each in corners[:2])
    way = (b - a) / abs(b - a)

    def carried(point):
        at = a + (point - layout.corners[0]) * way
        return at.real, at.imag

    paint = shapely.transform(
        layout.footprint, lambda points: 0 * points + [carried(complex(*each)) for each in points]
    )
    start, half = layout.start, layout.start.width / 2 - TOLERANCE
    steps = [
        (TOLERANCE, half),
        (TOLERANCE, -half),
        (layout.queue - TOLERANCE, -half),
        (layout.queue - TOLERANCE, half),
    ]
    queue = shapely.Polygon(
        [carried(start.front + start.out * complex(*each)) for each in steps if layout.queue]
    )
    return (
        paint,
        queue,
        carried(complex(layout.width, layout.height) / 2),
        math.degrees(math.atan2(way.imag, way.real)),
    )


def _off(degrees, period):
    return abs((degrees + period / 2) % period - period / 2)


def faults(case, found):
    yard = shapely.Polygon([(1000 * x, 1000 * y) for x, y in case.outline])
    walls = [
        math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
        for a, b in zip(case.outline, case.outline[1:] + case.outline[:1], strict=True)
    ]
    laid = [on_site(layout, fit.corners) for layout, fit in zip(found.layouts, found.fits, strict=True)]
    warned = {each.values["game"] for each in found.warnings if each.key == "placing.short_queue"}
    tables = list(case.tables)
    if warned and all(len(table) == 1 for table in tables):
        yield "a queue is short though nothing is fixed"
    for index, (game, layout, (paint, queue, middle, turn)) in enumerate(
        zip(found.games, found.layouts, laid, strict=True)
    ):
        table = tables.pop(next(at for at, each in enumerate(tables) if each["kind"] == game.kind))
        others = [shape for each in laid[:index] + laid[index + 1 :] for shape in each[:2]]
        rounds = [
            (shapely.Point(1000 * x, 1000 * y), 1000 * radius, 1000 * clear)
            for x, y, radius, clear in case.obstacles
        ]
        if (
            not yard.buffer(TOLERANCE).contains(paint)
            or paint.distance(yard.exterior) < 1000 * case.clearance - TOLERANCE
        ):
            yield f"{game.name} is too near a wall"
        if any(paint.distance(at) < radius + clear - TOLERANCE for at, radius, clear in rounds):
            yield f"{game.name} is too near an obstacle"
        if layout.queue and game.texts.name not in warned:
            on_obstacle = any(queue.distance(at) < radius - TOLERANCE for at, radius, _ in rounds)
            if on_obstacle or not yard.contains(queue) or any(map(queue.intersects, others)):
                yield f"{game.name} has no room to queue"
        if "centre" in table and math.dist(middle, [1000 * each for each in table["centre"]]) > 0.01:
            yield f"{game.name} has moved"
        asked = (case.north or 0) if layout.faces_north else table.get("turn")
        if (
            min(_off(turn - wall, 90) for wall in walls) > 0.01
            if asked is None
            else _off(turn - asked, 360) > 0.01
        ):
            yield f"{game.name} is turned wrongly"
    for one, two in combinations(range(len(laid)), 2):
        if (
            laid[one][0].distance(laid[two][0])
            < max(found.layouts[one].apart, found.layouts[two].apart) - TOLERANCE
        ):
            yield f"{found.games[one].name} is too near {found.games[two].name}"


def sentences(message):
    """It, and all that it holds."""
    if isinstance(message, Message):
        yield message
        for value in message.values.values():
            yield from sentences(value)


def followed(case, message):
    """A case and options for each way out that a refusal gives."""
    titles = [game.texts.name for game in yard_games(case.request(), load_wording("en"))[0]]
    said = list(sentences(message))
    is_partial = any(each.key == "placing.more_to_do" for each in said)
    yield from ((case, advice) for advice in message.advice)
    for each in said:
        if each.key == "placing.nearest_place" and not is_partial:
            centre = {"centre": [each.values["line"].values[axis] for axis in "xy"]}
            moved = [
                table | centre if title == each.values["game"] else table
                for title, table in zip(titles, case.tables, strict=True)
            ]
            yield case._replace(tables=moved), {}
        elif each.key == "placing.freed":
            names = games.items if isinstance(games := each.values["games"], Listed) else [games]
            freed = [
                {"kind": table["kind"]} if title in names else table
                for title, table in zip(titles, case.tables, strict=True)
            ]
            yield case._replace(tables=freed), {}


def site_sweep(seeds):
    """Counts, the faults that were found, and the processor seconds of each placing and refusal by count of games."""
    counts, found, seconds = Counter(), [], {}
    for seed in seeds:
        case, began = random_case(seed), time.process_time()
        try:
            outcome, trials = "placed", [(case, placed(case.request()))]
        except boardgen.BoardgenError as error:
            outcome, trials, refusal = "refused", [], error.message
        seconds.setdefault((outcome, len(case.tables)), []).append(time.process_time() - began)
        counts[outcome] += 1
        for other, advice in followed(case, refusal) if outcome == "refused" else ():
            counts["advice"] += 1
            try:
                trials.append((other, placed(changed(other.request(), **advice), advise=False)))
            except boardgen.BoardgenError as error:
                found.append(f"seed {seed}: the advice {advice} is refused: {error}")
        counts["without advice"] += not trials
        counts["games"] += sum(len(each.games) for _, each in trials)
        found += [f"seed {seed}: {fault}" for trial in trials for fault in faults(*trial)]
    return counts, found, seconds
