"""Replaying a yard's timetable from kit.json, board.svg and the paint file alone, with plain geometry."""

import math
import tomllib
from collections import defaultdict
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import affine_transform

from tests.support.svg_reading import paths_area

#: In millimetres: the dry patch that a painter needs, and the reach from its edge.
KNEELING, REACH, ROLLER_REACH = (800, 500), 625, 1125
#: In millimetres: the least border of a firm's own digits, whose sheets are in no file.
OWN_BORDER = 45
#: In hours.
DAY, LONGEST_FAST, MEAL, LOADING, GROUND_DRYING, MOST_IDLE = 8, 5, 0.5, 0.25, 2, 2
_SLACK = 1e-4
#: In millimetres: what the files' rounding may add up to.
_HAIR = 1
_PAINTED = ("number-", "snake-", "ladder-", "fill-", "way-", "task-", "start", "finish", "lines-", "walls-")
_STRIPS = ("lines-", "walls-")
_EVERYWHERE = (-1e6, -1e6, 1e6, 1e6)


def bundled_paint(name):
    return tomllib.loads((Path(__file__).parents[2] / f"templates/paints/{name}.toml").read_text("utf-8"))


class Coat(NamedTuple):
    zone: shapely.Polygon
    inside: shapely.Polygon
    end: float
    number: int


def _span(step):
    return tuple((step["day"] - 1) * 24 + step[end] for end in ("from_h", "to_h"))


def _zone(step):
    return shapely.box(*step.get("zone_mm", _EVERYWHERE))


def _pared(shape):
    return shape.buffer(-_HAIR / 2, join_style="mitre")


def _clipped(shape, zone):
    return shape if zone.covers(shape.envelope) else shape & zone


@cache
def _within_reach_of_origin(width, depth, reach):
    """The middles of all the patches from which the origin is reached."""
    patch = shapely.box(-width / 2, -depth / 2, width / 2, depth / 2)
    return shapely.get_coordinates(patch.buffer(reach + 3 * _HAIR, 4))


def out_of_reach(work, wet, reach):
    """Whether some of it is beyond every dry patch that can be slid off the painting. `wet` holds boxes' edges."""
    if not wet:
        return False
    points = shapely.get_coordinates(work.simplify(5).segmentize(300))
    points = points[np.unique(points // 100, axis=0, return_index=True)[1]]
    wet = np.array(wet)
    ground = shapely.box(*wet[:, :2].min(0) - 1e5, *wet[:, 2:].max(0) + 1e5)
    for width, depth in (KNEELING, KNEELING[::-1]):
        grown = wet + np.array([-1, -1, 1, 1]) * (np.array([width, depth] * 2) / 2 - _HAIR)
        free = shapely.get_parts(ground - shapely.union_all(shapely.box(*grown.T)))
        outside = max(free, key=lambda each: each.area)
        shapely.prepare(outside)
        around = shapely.polygons(points[:, None] + _within_reach_of_origin(width, depth, reach))
        if not len(points := points[~shapely.intersects(outside, around)]):
            return False
    return True


class Replay:
    def __init__(self, yard, paint=None):
        self.yard, self.paint = yard, paint or bundled_paint(yard.options.get("paint", "polyurethane"))
        self.is_repaint = yard.options.get("repaint", False)
        self.coats = 1 if self.is_repaint else self.paint["coats"]
        self.tread = self.paint.get("soft_shoe_hours") or self.paint["walk_hours"]
        self.ground = shapely.union_all([yard.board.area(each) for each in yard.board.names("square-")])
        self.sheets = defaultdict(list)
        for stencil in (each for each in yard.kit["stencils"] if not each["traced"]):
            sheet = shapely.box(0, 0, stencil["width_mm"], stencil["height_mm"])
            for use in stencil["uses"]:
                a, b, c, d, e, f = use["matrix"]
                self.sheets[use["paints"]].append(_pared(affine_transform(sheet, (a, c, b, d, e, f))))
        self._read_shapes()
        for part in yard.board.names("number-") if "own_digits" in yard.options else ():
            self.sheets[part] = [yard.board.area(part).envelope.buffer(OWN_BORDER, join_style="mitre")]
        self.has_fills = bool(yard.board.names("fill-"))
        self.taped = "lines" if yard.board.names(*_STRIPS) else "fills"

    def _read_shapes(self):
        """By part and colour. A later path of a part hides an earlier one; strips of line have no colour."""
        board, names = self.yard.board, {value: name for name, value in self.yard.hexes.items()}
        self.shapes, self.keys = {}, defaultdict(list)
        for part in set(board.names(*_PAINTED)) - {"start-and-finish"}:
            hidden = shapely.Polygon()
            for path in reversed(board.paths(part)):
                shape, colour = paths_area([path]), names.get(path.fill.hex)
                if colour or part.startswith(_STRIPS):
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
            near = self.pared[key].buffer(1.2 * _HAIR, 1)
            for other in set(self._under(near)) - {key}:
                if not (shared := self.pared[key] & self.pared[other]).is_empty:
                    self.overlaps[key][other] = shared
                elif None not in (key[1], other[1]) and key[1] != other[1]:
                    self.meetings[key][other] = near & self.pared[other]

    def _under(self, shape):
        return [self.order[each] for each in self.tree.query(shape, "intersects")]

    def _keys_of(self, step):
        if step["work"] == "paint":
            return [(part, None if part.startswith(_STRIPS) else step["colour"]) for part in step["parts"]]
        return [key for part in step["parts"] for key in self.keys[part]]

    def _coats_on(self, key, place, since=-math.inf):
        coats = (each for each in self.done[key] if each.end > since + _SLACK)
        return [each for each in coats if each.inside.intersects(place)]

    def _lacks(self, key, coat, zone=None):
        left = _clipped(self.pared[key], zone) if zone else self.pared[key]
        zones = [each.zone for each in self.done[key] if each.number == coat]
        return (left - shapely.union_all(zones)).area > _HAIR if zones else left.area > _HAIR

    def _paint_faults(self, step):
        (start, end), paint, zone, coat = _span(step), self.paint, _pared(_zone(step)), step["coat"]
        soft, longest = start - paint["touch_dry_hours"], paint.get("longest_recoat_hours", math.inf)
        if step["method"] == self.taped and not any(each.covers(zone) for each in self.tapes):
            yield "an edge is painted without tape"
        for key in self._keys_of(step):
            part = key[0]
            if coat > 1 and self._lacks(key, coat - 1, zone):
                yield f"{part} misses a coat"
            for other, shared in self.overlaps[key].items():
                if (shared := _clipped(shared, zone)).is_empty:
                    continue
                under = self._coats_on(other, shared)
                under = [each for each in under if other != key or each.number < coat]
                if any(each.end + paint["recoat_hours"] > start + _SLACK for each in under):
                    yield f"{part} goes on wet paint"
                last = max((each.end for each in under), default=math.inf)
                is_scuffed = any(at > last and where.covers(zone) for where, at in self.scuffed[part])
                if (other == key) == (coat > 1) and last + longest < end - _SLACK and not is_scuffed:
                    yield f"{part} goes on a coat that is too old"
                is_figure = other[0].startswith(("snake", "ladder", "number"))
                if step["method"] in ("fills", "lines") and is_figure and (under or other[0] in self.chalked):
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

    def _tape_faults(self, step, wet):
        zone = _pared(_zone(step))
        if any(zone.intersects(shapely.box(*each)) for each in wet):
            yield "tape is laid on soft paint"
        if any(key[0] in self.chalked and self._lacks(key, 1, zone) for key in self._under(zone)):
            yield "tape covers a chalk outline"
        self.tapes.append(_zone(step))

    def _work_faults(self, step):
        (start, end), work, zone = _span(step), step["work"], _zone(step)
        shapes = [self.shapes[key] for key in self._keys_of(step)]
        place = (
            shapely.GeometryCollection([_clipped(each, zone) for each in shapes]) if shapes else self.ground
        )
        wet = [edges for edges, at in self.wet if at + self.tread > start + _SLACK]
        if start < self.washed + GROUND_DRYING - _SLACK:
            yield "the ground is wet"
        if work == "prime":
            self.wet.append((place.bounds, end))
            return
        if work == "paint":
            yield from self._paint_faults(step)
            self.wet.append((place.bounds, end))
            wet.append(place.bounds)
        elif work == "tape":
            yield from self._tape_faults(step, wet)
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
        is_standing = work == "grit" or step.get("method") == "fills"
        if out_of_reach(place, wet, ROLLER_REACH if is_standing else REACH):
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
            if step["work"] == "clean":
                self.washed = _span(step)[1]
            elif step["work"] not in ("unload", "set_up", "wash", "meal", "pack"):
                yield from self._work_faults(step)
        if self.tapes:
            yield "tape stays overnight"

    def faults(self, schedule=None):
        self.done, self.scuffed = defaultdict(list), defaultdict(list)
        self.wet, self.tapes, self.chalked, self.gritted, self.washed = [], [], set(), set(), math.inf
        for _, steps in groupby(schedule or self.yard.kit["schedule"], lambda step: step["day"]):
            yield from self._day_faults(list(steps))
        for key in self.shapes:
            if any(self._lacks(key, coat) for coat in range(1, self.coats + 1)):
                yield f"{key[0]} misses a coat"
        slippery = self.yard.board.names(*(["fill-"] if self.has_fills else ["snake-", "ladder-"]))
        if self.paint["grit"] and set(slippery) - self.gritted:
            yield "paint is left without grit"
