"""How fast one painter works. These are estimates; a speeds file or a price list may give others."""

from typing import Annotated, Literal

from pydantic import Field

from boardgen._common.model import Model, Number

_Rate = Annotated[Number, Field(ge=0.5, le=10_000)]
_Time = Annotated[Number, Field(ge=0, le=60)]

CrewKind = Literal["firm", "volunteers"]


class Speeds(Model):
    """The defaults are those of a firm's trained crew."""

    hours_a_day: Annotated[Number, Field(ge=2, le=16)] = 8
    #: To unload, fence off, and measure out the corners and the running dimensions.
    set_up_hours: _Time = 2
    cleaning_m2_per_hour: _Rate = 40
    chalk_line_m_per_hour: _Rate = 120
    tape_m_per_hour: _Rate = 120
    pulling_tape_m_per_hour: _Rate = 600
    line_m_per_hour: _Rate = 90
    roller_m2_per_hour: _Rate = 12
    #: Brushwork takes the time of its edges and of its area together.
    brush_edge_m_per_hour: _Rate = 40
    brush_m2_per_hour: _Rate = 6
    #: To measure and chalk one point.
    point_minutes: _Time = 1
    #: To lay a template on its points; a small one that is placed by eye takes a quarter of this.
    tracing_minutes: _Time = 1
    tracing_m_per_hour: _Rate = 240
    #: To lay a stencil and roll it; changing its top sheet and closing its bridges takes half as much again.
    stencil_minutes: _Time = 1
    mixing_minutes: _Time = 3
    grit_m2_per_hour: _Rate = 60
    scuffing_m2_per_hour: _Rate = 10
    #: To wash the rollers, brushes and stencils of one colour.
    washing_minutes: _Time = 10
    #: By the clock, for the whole crew, on each day.
    unloading_minutes: _Time = 15
    packing_minutes: _Time = 15
    meal_minutes: _Time = 30
    #: From washing the ground to the first paint.
    ground_drying_hours: _Time = 2


#: All work by hand, and how many times as long volunteers take over it. Practice counts most along an outline.
_VOLUNTEERS_TAKE = {
    "set_up_hours": 2.5,
    "cleaning_m2_per_hour": 2,
    "chalk_line_m_per_hour": 2.5,
    "tape_m_per_hour": 2.5,
    "pulling_tape_m_per_hour": 2,
    "line_m_per_hour": 2.5,
    "roller_m2_per_hour": 2,
    "brush_edge_m_per_hour": 2.5,
    "brush_m2_per_hour": 2.5,
    "point_minutes": 2.5,
    "tracing_minutes": 3,
    "tracing_m_per_hour": 3,
    "stencil_minutes": 2.5,
    "mixing_minutes": 2,
    "grit_m2_per_hour": 2,
    "scuffing_m2_per_hour": 2,
    "washing_minutes": 2,
    "unloading_minutes": 2,
    "packing_minutes": 2,
}


def hand_speeds(kind: CrewKind) -> dict[str, float]:
    """The working day, the meal and drying are not among them, since they are the same for anyone."""
    usual = {name: Speeds.model_fields[name].default for name in _VOLUNTEERS_TAKE}
    if kind == "firm":
        return usual
    return {
        name: usual[name] / times if name.endswith("per_hour") else usual[name] * times
        for name, times in _VOLUNTEERS_TAKE.items()
    }


def whose_speeds(speeds: Speeds) -> list[str]:
    """Those of "own", "firm" and "volunteers" that the work by hand is timed at."""
    firm, volunteers = hand_speeds("firm"), hand_speeds("volunteers")
    found = {
        {firm[name]: "firm", volunteers[name]: "volunteers"}.get(getattr(speeds, name), "own")
        for name in firm
    }
    return [each for each in ("own", "firm", "volunteers") if each in found]
