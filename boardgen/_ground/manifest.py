"""kit.json: a yard's facts for programs, in millimetres."""

import hashlib
from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

from boardgen._common.files import File
from boardgen._ground.description import Description
from boardgen._ground.manifest_places import SvgFrame, matrix
from boardgen._ground.pose import pose
from boardgen._ground.project import Project
from boardgen._ground.stencils.stencil import Stencil
from boardgen._ground.timetable.steps import Step, wet_placements

FORMAT = 1
_PROOF_KEYS = ("numbers", "jumps", "signs", "stray")


def _stencil(stencil: Stencil, frame: SvgFrame) -> dict[str, Any]:
    # A stencil's file also counts y down from its top left corner.
    from_file = pose(stencil.height * 1j, flipped=True)
    uses = [
        {
            "colour": use.colour.name,
            "matrix": matrix(frame.to_svg @ use.pose @ from_file),
            "paints": use.owner,
        }
        for use in stencil.uses
    ]
    return {
        "file": f"stencils/{stencil.name}.svg",
        "width_mm": stencil.width,
        "height_mm": stencil.height,
        "traced": stencil.part.is_template,
        "uses": uses,
    }


def _step(step: Step, frame: SvgFrame) -> dict[str, Any]:
    details: dict[str, Any] = {"colour": step.colour.name} if step.colour else {}
    if step.work == "paint":
        details |= {"coat": step.coat, "method": step.method}
    if step.tape_m:
        details["tape_m"] = round(step.tape_m, 2)
    if step.cuts_in:
        details["cut_in"] = True
    if step.zone:
        details |= frame.zone(step.zone, step.plot)
    marking = {"marking": step.plot} if step.plot and len(frame.plots) > 1 else {}
    batch = {"base_ml": step.base_ml, "hardener_ml": step.hardener_ml} if step.base_ml else {}
    times = {"day": step.day, "from_h": round(step.start / 60, 6), "to_h": round(step.end / 60, 6)}
    return {
        **times,
        "painters": step.painters,
        "work": step.work,
        **marking,
        **details,
        **batch,
        "parts": list(step.parts),
    }


def _grid(project: Project, has_board: bool) -> dict[str, Any]:
    """The board's measures, or a lone game's. Several games with no board have no one size."""
    if not has_board and len(project.plots) > 1:
        return {}
    own = project.plots[0].painting
    return {
        "width_mm": round(own.width, 1),
        "height_mm": round(own.height, 1),
        **({"square_mm": round(own.side, 3)} if has_board else {}),
        "diagonal_mm": round(own.diagonal),
        **({"line_width_mm": own.line_width} if own.line_width else {}),
    }


def manifest(project: Project, about: Description, files: Sequence[File]) -> dict[str, Any]:
    kit, frame, first = project.kit, SvgFrame(project), project.plots[0]
    has_board = "board" in about.kit_keys
    markings = [frame.marking(each, is_grid=has_board and each is first) for each in project.plots]
    place: dict[str, Any] = {}
    if grid := _grid(project, has_board):
        place["origin_mm"] = [-frame.page.left, frame.page.top]
        if first.fit:
            place |= {"footprint_mm": markings[0]["footprint_mm"], **about.site_keys}
    colours = [
        {
            "name": paint.colour.name,
            "ral": paint.colour.ral,
            "hex": paint.colour.hex,
            "area_m2": round(paint.area or 0, 4),
            "litres": round(paint.mixed or 0, 3),
            "mixed_litres": round(paint.needed, 3),
            "bought_litres": paint.bought,
        }
        for paint in project.materials
        if paint.colour
    ]
    return {
        "format": FORMAT,
        **about.kit_keys,
        **grid,
        "bridge_mm": round(kit.order.bridge, 3),
        "sheet_mm": list(kit.order.stock),
        "sheets": len(kit.sheets),
        **place,
        "markings": markings,
        "colours": colours,
        "proof": {
            key: share and round(share, 4) for key, share in zip(_PROOF_KEYS, astuple(kit.proof), strict=True)
        },
        "crew": project.painters,
        "days": project.days,
        "site_days": project.site_days,
        "site_hours": project.site_hours,
        "wet_placements": wet_placements(project.steps),
        "schedule": [_step(step, frame) for step in project.steps],
        "stencils": [_stencil(stencil, frame) for stencil in kit.stencils],
        "files": [file.name for file in files],
        "checksums": {file.name: hashlib.sha256(file.data).hexdigest() for file in files},
    }
