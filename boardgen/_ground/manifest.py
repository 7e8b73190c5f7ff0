"""kit.json: a yard's facts for programs, in millimetres."""

import hashlib
from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

from boardgen._common.files import File
from boardgen._drawing.box import Box
from boardgen._ground.description import Description
from boardgen._ground.painting.ground_picture import picture_box
from boardgen._ground.pose import pose
from boardgen._ground.project import Project
from boardgen._ground.site.fit import Fit
from boardgen._ground.stencils.stencil import Stencil
from boardgen._ground.timetable.steps import Step, wet_placements

FORMAT = 1
_PROOF_KEYS = ("numbers", "jumps", "signs", "stray")


def _stencil(stencil: Stencil, project: Project) -> dict[str, Any]:
    # Both SVG files count y down from their top left corners.
    page = picture_box(project.painting)
    from_file, to_file = (
        pose(stencil.height * 1j, flipped=True),
        pose(complex(-page.left, page.top), flipped=True),
    )
    uses = [
        {
            "colour": use.colour.name,
            "matrix": [
                round(value, 7) + 0.0 for value in (to_file @ use.pose @ from_file)[:2].T.ravel().tolist()
            ],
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


def _step(step: Step, page: Box) -> dict[str, Any]:
    details: dict[str, Any] = {"colour": step.colour.name} if step.colour else {}
    if step.work == "paint":
        details |= {"coat": step.coat, "method": step.method}
    if step.tape_m:
        details["tape_m"] = round(step.tape_m, 2)
    if zone := step.zone:
        edges = zone.left - page.left, page.top - zone.top, zone.right - page.left, page.top - zone.bottom
        details["zone_mm"] = [round(edge, 2) for edge in edges]
    batch = {"base_ml": step.base_ml, "hardener_ml": step.hardener_ml} if step.base_ml else {}
    times = {"day": step.day, "from_h": round(step.start / 60, 6), "to_h": round(step.end / 60, 6)}
    return {
        **times,
        "painters": step.painters,
        "work": step.work,
        **details,
        **batch,
        "parts": list(step.parts),
    }


def _on_site(fit: Fit, about: Description) -> dict[str, Any]:
    return {"footprint_mm": [[round(x, 1), round(y, 1)] for x, y in fit.corners], **about.site_keys}


def manifest(project: Project, about: Description, files: Sequence[File]) -> dict[str, Any]:
    painting, kit, page = project.painting, project.kit, picture_box(project.painting)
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
        "width_mm": round(painting.width, 1),
        "height_mm": round(painting.height, 1),
        "square_mm": round(painting.side, 3),
        "diagonal_mm": round(painting.diagonal),
        "line_width_mm": painting.line_width,
        "bridge_mm": round(kit.order.bridge, 3),
        "sheet_mm": list(kit.order.stock),
        "sheets": len(kit.sheets),
        "origin_mm": [-page.left, page.top],
        **(_on_site(project.fit, about) if project.fit else {}),
        "colours": colours,
        "proof": {
            key: share and round(share, 4) for key, share in zip(_PROOF_KEYS, astuple(kit.proof), strict=True)
        },
        "crew": project.painters,
        "days": project.days,
        "site_days": project.site_days,
        "site_hours": project.site_hours,
        "wet_placements": wet_placements(project.steps),
        "schedule": [_step(step, page) for step in project.steps],
        "stencils": [_stencil(stencil, project) for stencil in kit.stencils],
        "files": [file.name for file in files],
        "checksums": {file.name: hashlib.sha256(file.data).hexdigest() for file in files},
    }
