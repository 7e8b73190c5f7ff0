"""Each game's share of a job's cost."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from statistics import mean
from typing import Literal, NamedTuple

from boardgen._ground.plot import Plot
from boardgen._ground.project import Project
from boardgen._ground.quote.money import cents, shared_out

#: What a cost is shared by.
Basis = Literal["hours", "stencils", "litres"]
BASES: tuple[Basis, ...] = ("hours", "stencils", "litres")
_FROM_TINS = ("paint", "hardener", "primer", "grit")
_LEAST = Decimal("0.01")


class Usage(NamedTuple):
    """What one game takes by itself."""

    #: What a price by area counts, in square metres.
    area: Decimal
    #: Of work on this game. The day's routine and the waits belong to none.
    hours: Decimal
    #: In square metres. A stencil that several games lay is split between them.
    stencils: Decimal
    #: Of paint and primer.
    litres: Decimal


def _stencil_areas(project: Project) -> list[float]:
    laid = [{part.name for part in plot.kit.parts if part.uses} for plot in project.plots]
    areas = [0.0] * len(laid)
    for stencil in project.kit.stencils:
        users = [index for index, names in enumerate(laid) if stencil.part.name in names]
        for index in users:
            areas[index] += stencil.width * stencil.height / 1e6 / len(users)
    return areas


def _usage(project: Project, plot: Plot, stencil_area: float) -> Usage:
    painting, system = plot.painting, project.system
    minutes = sum((step.end - step.start) * step.painters for step in project.steps if step.plot == plot.name)
    litres = system.litres(sum(map(painting.coated_area, painting.colours)) / 1e6) * project.coats
    if project.primes:
        litres += system.primer_litres(painting.layout.footprint.area / 1e6)
    area, hours, litres_used = (
        max(cents(each), _LEAST) for each in (painting.priced_area / 1e6, minutes / 60, litres)
    )
    return Usage(area, hours, cents(stencil_area), litres_used)


def usages(project: Project) -> tuple[Usage, ...]:
    """In the order of the plots. A lone game has nothing to share."""
    plots = project.plots
    if len(plots) == 1:
        return ()
    own = [_usage(project, plot, area) for plot, area in zip(plots, _stencil_areas(project), strict=True)]
    # Like games are priced alike, though the timetable's breaks fall differently in each.
    likenesses = [(plot.kind, each.area, each.litres) for plot, each in zip(plots, own, strict=True)]
    hours = defaultdict(list)
    for likeness, each in zip(likenesses, own, strict=True):
        hours[likeness].append(each.hours)
    return tuple(
        each._replace(hours=cents(mean(hours[likeness])))
        for likeness, each in zip(likenesses, own, strict=True)
    )


def basis_of(kind: str, games: Sequence[Usage]) -> Basis:
    """Tape, tools and travel grow with the work, so they go with its hours."""
    if kind == "stencils" and any(each.stencils for each in games):
        return "stencils"
    return "litres" if kind in _FROM_TINS else "hours"


def cost_shares(costs: Mapping[str, Decimal], games: Sequence[Usage]) -> list[Decimal]:
    """`costs` are by kind. The shares add up to them exactly."""
    exact = [Fraction(0)] * len(games)
    for kind, amount in costs.items():
        own = [Fraction(getattr(each, basis_of(kind, games))) for each in games]
        exact = [so_far + Fraction(amount) * part / sum(own) for so_far, part in zip(exact, own, strict=True)]
    return shared_out(sum(costs.values(), Decimal(0)), exact)
