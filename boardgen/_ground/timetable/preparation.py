"""The work before any colour: cleaning, fencing off, setting out, priming and chalking."""

from typing import NamedTuple

from boardgen._ground.timetable import effort
from boardgen._ground.timetable.steps import CrewBrief
from boardgen._ground.timetable.stints import Chore, Place, Stint, in_pieces

#: Shares of the time for setting up. Fencing off and measuring out one painting make the whole of it.
FENCING, MEASURING, BASE_LINES = 0.5, 0.5, 0.25
#: In millimetres: the width and the height together of a painting that takes the usual time to measure out.
_USUAL_SIDES = 10_000


class Prepared(NamedTuple):
    cleaning: list[Stint]
    setting_out: list[Stint]
    #: The passes that prime and chalk.
    later: list[list[Stint]]
    #: What all other work waits for: the washed ground, and then the primer.
    ground: list[tuple[Stint, float]]


def further_measuring(brief: CrewBrief) -> float:
    """The share for each game after the first: half for its corners, and the rest by the length of its sides."""
    return MEASURING * (1 + (brief.painting.width + brief.painting.height) / _USUAL_SIDES) / 2


def prepare(brief: CrewBrief, place: Place, set_up_share: float) -> Prepared:
    painting, speeds, system = brief.painting, brief.speeds, brief.system
    minutes = effort.square_metres(painting.ground_area, speeds.cleaning_m2_per_hour)
    cleaning = in_pieces(Chore("clean", minutes), place, speeds, [])
    setting_out = in_pieces(Chore("set_up", speeds.set_up_hours * 60 * set_up_share), place, speeds, [])
    later, ground = [], [(each, speeds.ground_drying_hours * 60) for each in cleaning[-1:]]
    if brief.primes:
        area = painting.layout.footprint.area
        minutes = effort.square_metres(area, speeds.roller_m2_per_hour)
        later.append(in_pieces(Chore("prime", minutes, area=area / 1e6), place, speeds, ground))
        ground = [(later[-1][-1], max(system.tread_hours, system.recoat_hours, system.touch_dry_hours) * 60)]
    if not brief.repaint:
        later.append(in_pieces(Chore("chalk", effort.chalking_minutes(brief)), place, speeds, ground))
    return Prepared(cleaning, setting_out, later, ground)


def common_set_up(whole: CrewBrief) -> list[Stint]:
    """Once for a yard of several games. A repaint has nothing to measure."""
    minutes, place = whole.speeds.set_up_hours * 60, Place("", whole.painters)
    chores = [
        Chore("fence", minutes * FENCING),
        Chore("base_lines", minutes * BASE_LINES * (not whole.repaint)),
    ]
    return [stint for chore in chores for stint in in_pieces(chore, place, whole.speeds, [])]
