"""Replaying a yard's timetable from kit.json, board.svg and the paint file alone, with plain geometry."""

import math
import tomllib
from collections import defaultdict
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

import shapely

from tests.support.svg_reading import paths_area
from tests.support.yard_ground import HAIR, REACH, ROLLER_REACH, STRIPS, Game, out_of_reach, transformed

#: In millimetres: the least border of a firm's own digits, whose sheets are in no file.
OWN_BORDER = 45
#: In hours.
DAY, LONGEST_FAST, MEAL, LOADING, GROUND_DRYING, MOST_IDLE = 8, 5, 0.5, 0.25, 2, 2
_SLACK = 1e-4
#: In millimetres: narrower paint is not slipped on; and the tape beside a line.
_FOOT, _TAPE = 100, 50
_ROUTINE = ("unload", "fence", "base_lines", "wash", "meal", "pack")
_EVERYWHERE = (-1e6, -1e6, 1e6, 1e6)


def bundled_paint(name):
    return tomllib.loads((Path(__file__).parents[2] / f"templates/paints/{name}.toml").read_text("utf-8"))


class Coat(NamedTuple):
    zone: shapely.Polygon
    inside: shapely.Polygon
    end: float
    number: int


class Wet(NamedTuple):
    game: Game
    #: Round the paint: a box in its game's own frame, and the tightest outline in board.svg.
    box: shapely.Polygon
    hull: shapely.Polygon
    end: float


def _span(step):
    return tuple((step["day"] - 1) * 24 + step[end] for end in ("from_h", "to_h"))


def _zone(step):
    if "zone_corners_mm" in step:
        return shapely.Polygon(step["zone_corners_mm"])
    return shapely.box(*step.get("zone_mm", _EVERYWHERE))


def _pared(shape):
    return shape.buffer(-HAIR / 2, join_style="mitre")


def _clipped(shape, zone):
    return shape if zone.covers(shape.envelope) else shape & zone


class Replay:
    def __init__(self, yard, paint=None):
        self.yard, self.paint = yard, paint or bundled_paint(yard.options.get("paint", "polyurethane"))
        self.is_repaint = yard.options.get("repaint", False)
        self.coats = 1 if self.is_repaint else self.paint["coats"]
        self.tread = self.paint.get("soft_shoe_hours") or self.paint["walk_hours"]
        self.games = {each["name"]: Game(each, yard.board) for each in yard.kit["markings"]}
        self.game_of = {part: game for game in self.games.values() for part in game.parts}
        self.drawn = {part: index for index, part in enumerate(self.game_of)}
        self.sheets = defaultdict(list)
        for stencil in (each for each in yard.kit["stencils"] if not each["traced"]):
            sheet = shapely.box(0, 0, stencil["width_mm"], stencil["height_mm"])
            for use in stencil["uses"]:
                self.sheets[use["paints"]].append(_pared(transformed(sheet, use["matrix"])))
        self._read_shapes()
        painted = (step for step in yard.kit["schedule"] if step["work"] == "paint")
        self.methods = {part: step["method"] for step in painted for part in step["parts"]}
        for part, game in self.game_of.items() if "own_digits" in yard.options else ():
            if self.methods.get(part) == "stencil" and not self.sheets[part]:
                sheet = game.own(yard.board.area(part)).envelope.buffer(OWN_BORDER, join_style="mitre")
                self.sheets[part] = [transformed(sheet, game.to_svg)]
        self.cut_in = {part for game in self.games.values() for part in self._bare_edged(game)}

    def _painted_by(self, game, method):
        return {part: self.yard.board.area(part) for part in game.parts if self.methods.get(part) == method}

    def _bare_edged(self, game):
        """The fields with an edge that no line will cover."""
        if game.is_board:
            return []
        lines = shapely.union_all(list(self._painted_by(game, "lines").values())).buffer(HAIR)
        return [
            part
            for part, shape in self._painted_by(game, "fills").items()
            if not lines.covers(shape.boundary)
        ]

    def _slippery(self, game):
        board = self.yard.board
        if game.is_board:
            return board.names("fill-") or board.names("snake-", "ladder-")
        brushed = self._painted_by(game, "brush").items()
        return list(self._painted_by(game, "fills")) or [
            part for part, shape in brushed if not shape.buffer(-_FOOT / 2).is_empty
        ]

    def _game(self, step):
        return self.games[step["marking"]] if len(self.games) > 1 else next(iter(self.games.values()))

    def _hides(self, step, key, other):
        if self.game_of[key[0]].is_board:
            return step["method"] in ("fills", "lines") and other[0].startswith(("snake", "ladder", "number"))
        return key[1] != other[1] and self.drawn[other[0]] > self.drawn[key[0]]

    def _is_one_coat(self, key, other):
        """Such as lines of one colour that cross."""
        is_alike = key[1] == other[1] and self.methods.get(key[0]) == self.methods.get(other[0])
        return key != other and is_alike and not self.game_of[key[0]].is_board

    def _read_shapes(self):
        """By part and colour. A later path of a part hides an earlier one; strips of line have no colour."""
        board, names = self.yard.board, {value: name for name, value in self.yard.hexes.items()}
        self.shapes, self.keys = {}, defaultdict(list)
        for part in self.game_of:
            hidden = shapely.Polygon()
            for path in reversed(board.paths(part)):
                shape, colour = paths_area([path]), names.get(path.fill.hex)
                if colour or part.startswith(STRIPS):
                    earlier = self.shapes.get((part, colour), shapely.Polygon())
                    self.shapes[part, colour] = earlier | (shape - hidden)
                hidden |= shape
        self.pared = {key: _pared(shape) for key, shape in self.shapes.items()}
        self.order = list(self.shapes)
        self.tree = shapely.STRtree([self.shapes[key] for key in self.order])
        self.overlaps, self.meetings = defaultdict(dict), defaultdict(dict)
        for key in self.shapes:
            self.keys[key[0]].append(key)
            self.overlaps[key][key] = self.pared[key]
            near = self.pared[key].buffer(1.2 * HAIR, 1)
            for other in set(self._under(near)) - {key}:
                if not (shared := self.pared[key] & self.pared[other]).is_empty:
                    self.overlaps[key][other] = shared
                elif None not in (key[1], other[1]) and key[1] != other[1]:
                    self.meetings[key][other] = near & self.pared[other]

    def _under(self, shape):
        return [self.order[each] for each in self.tree.query(shape, "intersects")]

    def _keys_of(self, step):
        if step["work"] == "paint":
            return [(part, None if part.startswith(STRIPS) else step["colour"]) for part in step["parts"]]
        return [key for part in step["parts"] for key in self.keys[part]]

    def _coats_on(self, key, place, since=-math.inf):
        coats = (each for each in self.done[key] if each.end > since + _SLACK)
        return [each for each in coats if each.inside.intersects(place)]

    def _lacks(self, key, coat, zone=None):
        left = _clipped(self.pared[key], zone) if zone else self.pared[key]
        zones = [each.zone for each in self.done[key] if each.number == coat]
        return (left - shapely.union_all(zones)).area > HAIR if zones else left.area > HAIR

    def _paint_faults(self, step):
        (start, end), paint, zone, coat = _span(step), self.paint, _pared(_zone(step)), step["coat"]
        soft, longest = start - paint["touch_dry_hours"], paint.get("longest_recoat_hours", math.inf)
        if step["method"] == self._game(step).taped and not any(each.covers(zone) for each in self.tapes):
            yield "an edge is painted without tape"
        for key in self._keys_of(step):
            part = key[0]
            if self.game_of[part] is not self._game(step):
                yield f"{part} is in another game"
            if coat > 1 and self._lacks(key, coat - 1, zone):
                yield f"{part} misses a coat"
            for other, shared in self.overlaps[key].items():
                if self._is_one_coat(key, other) or (shared := _clipped(shared, zone)).is_empty:
                    continue
                under = self._coats_on(other, shared)
                under = [each for each in under if other != key or each.number < coat]
                if any(each.end + paint["recoat_hours"] > start + _SLACK for each in under):
                    yield f"{part} goes on wet paint"
                last = max((each.end for each in under), default=math.inf)
                is_scuffed = any(at > last and where.covers(zone) for where, at in self.scuffed[part])
                if (other == key) == (coat > 1) and last + longest < end - _SLACK and not is_scuffed:
                    yield f"{part} goes on a coat that is too old"
                if self._hides(step, key, other) and (under or other[0] in self.chalked):
                    yield f"{part} hides {other[0]}"
            if any(
                self._coats_on(other, _clipped(edge, zone), soft)
                for other, edge in self.meetings[key].items()
            ):
                yield f"{part} meets a wet colour"
            for sheet in self.sheets[part] * (step["method"] == "stencil"):
                others = (other for other in self._under(sheet) if other != key)
                if any(self._coats_on(other, sheet & self.pared[other], soft) for other in others):
                    yield f"the stencil of {part} lies on wet paint"
            if step["method"] == "brush" and part not in self.chalked and not self.is_repaint:
                yield f"{part} has no outline"
            self.done[key].append(Coat(_zone(step), zone, end, coat))

    def _tape_faults(self, step, place, wet):
        zone, game = _pared(_zone(step)), self._game(step)
        own, strips = game.own(zone), place.buffer(_TAPE, 1)
        if any(
            own.intersects(each.box) if each.game is game else strips.intersects(each.hull) for each in wet
        ):
            yield "tape is laid on soft paint"
        under = (key for key in self._under(zone) if self.game_of[key[0]] is game)
        if any(key[0] in self.chalked and self._lacks(key, 1, zone) for key in under):
            yield "tape covers a chalk outline"
        self.tapes.append(_zone(step))

    def _order_faults(self, step, game):
        """A repaint has the old paint to go by."""
        work, had, is_new = step["work"], self.had[game], not self.is_repaint
        primed = ["prime"] * bool(self.paint.get("primer_coverage"))
        # A picture that is all traced has no lines to chalk.
        is_ruled = any(self.methods.get(part) in ("fills", "lines") for part in game.parts)
        ready = ["chalk"] if is_ruled or game.is_board else ["set_up", *primed]
        needs = {"prime": ["set_up"], "chalk": ["set_up", *primed], "paint": ready, "trace": ready}
        for earlier in needs.get(work, []) * is_new:
            if earlier not in had:
                yield f"{work} comes before {earlier} in {game.name}"
        if work == "chalk" and "paint" in had:
            yield f"paint comes before chalk in {game.name}"
        if work == "clean" and any(each - {"clean", "set_up"} for each in self.had.values()):
            yield "the ground is washed beside fresh work"
        if work not in ("clean", "set_up") and _span(step)[0] < self.washed[game] + GROUND_DRYING - _SLACK:
            yield "the ground is wet"
        if step["painters"] > game.room:
            yield f"{game.name} is crowded"
        had.add(work)

    def _work_faults(self, step):
        (start, end), work, zone, game = _span(step), step["work"], _zone(step), self._game(step)
        yield from self._order_faults(step, game)
        if work == "clean":
            self.washed[game] = end
        shapes = [self.shapes[key] for key in self._keys_of(step)]
        place = (
            shapely.GeometryCollection([_clipped(each, zone) for each in shapes]) if shapes else game.ground
        )
        wet = [each for each in self.wet if each.end + self.tread > start + _SLACK]
        if work in ("prime", "paint"):
            self.wet.append(Wet(game, game.own(place).envelope, place.convex_hull.simplify(HAIR), end))
        if work in ("clean", "set_up", "prime"):
            return
        if work == "paint":
            yield from self._paint_faults(step)
            wet.append(self.wet[-1])
        elif work == "tape":
            yield from self._tape_faults(step, place, wet)
        elif work == "untape":
            self.tapes = [each for each in self.tapes if not zone.covers(each)]
        elif work == "trace":
            self.chalked |= {*step["parts"]}
        elif work == "scuff":
            for part in step["parts"]:
                self.scuffed[part].append((zone, end))
        elif work == "grit":
            for part in step["parts"]:
                fresh = end - self.paint["touch_dry_hours"]
                coats = (each for key in self.keys[part] for each in self._coats_on(key, zone, fresh))
                if any(each.number == self.coats for each in coats):
                    self.gritted.add(part)
                else:
                    yield f"grit falls on dry paint on {part}"
        is_standing = work == "grit" or (step.get("method") == "fills" and not self.cut_in & {*step["parts"]})
        around = [each.box if each.game is game else game.own(each.hull) for each in wet]
        if out_of_reach(game.own(place), around, ROLLER_REACH if is_standing else REACH):
            yield f"{work} has no room to {'stand' if is_standing else 'kneel'}"

    def _tool_faults(self, steps):
        """For one day. Primer counts as a colour without a name."""
        life, mixed = self.paint.get("pot_life_hours", math.inf), {}
        for step in (each for each in steps if each["work"] in ("paint", "prime", "wash")):
            colour = step.get("colour")
            if colour and step["from_h"] > mixed.get(colour, math.inf) + life + _SLACK:
                yield "paint sets in the tools"
            if step["work"] == "wash":
                mixed.pop(colour, None)
                continue
            if step.get("base_ml"):
                mixed[colour] = step["from_h"]
            if (
                colour and step["to_h"] > mixed.get(colour, -math.inf) + life + _SLACK
            ) or colour not in mixed:
                yield "a batch outlives its pot life"
        if mixed:
            yield "tools are packed unwashed"

    def _day_faults(self, steps):
        def has(work, hours, among):
            return any(
                each["work"] == work and each["to_h"] - each["from_h"] > hours - _SLACK for each in among
            )

        gaps = [later["from_h"] - earlier["to_h"] for earlier, later in pairwise(steps)]
        if min(gaps, default=0) < -_SLACK or not all(
            0 <= each["from_h"] < each["to_h"] <= DAY for each in steps
        ):
            yield "a step is out of its hours"
        if sum(gaps) > MOST_IDLE + _SLACK:
            yield "the crew stands idle"
        if not has("unload", LOADING, steps[:1]):
            yield "a day has no unloading"
        if not has("pack", LOADING, steps[-1:]):
            yield "a day has no packing"
        if steps[-1]["to_h"] - steps[0]["from_h"] > LONGEST_FAST + _SLACK and not has("meal", MEAL, steps):
            yield "a long day has no meal"
        if any(each["painters"] > self.yard.kit["crew"] for each in steps):
            yield "a step needs more than the crew"
        yield from self._tool_faults(steps)
        for step in steps:
            if step["work"] not in _ROUTINE:
                yield from self._work_faults(step)
        if self.tapes:
            yield "tape stays overnight"

    def faults(self, schedule=None):
        self.done, self.scuffed = defaultdict(list), defaultdict(list)
        self.wet, self.tapes, self.chalked, self.gritted = [], [], set(), set()
        self.had, self.washed = defaultdict(set), defaultdict(lambda: math.inf)
        for _, steps in groupby(schedule or self.yard.kit["schedule"], lambda step: step["day"]):
            yield from self._day_faults(list(steps))
        for key in self.shapes:
            if any(self._lacks(key, coat) for coat in range(1, self.coats + 1)):
                yield f"{key[0]} misses a coat"
        slippery = [part for game in self.games.values() for part in self._slippery(game)]
        if self.paint["grit"] and set(slippery) - self.gritted:
            yield "paint is left without grit"
