"""The ways to lay out a day's page, from the roomiest to the tightest."""

from typing import NamedTuple


class Layout(NamedTuple):
    columns: int
    points: float
    #: The painting's longer side: on a step's map, and on the one that shows where a band lies.
    map_size: float
    key_size: float
    #: The most for the map of one colour in a band.
    strip_height: float
    #: Whether that lies under the colour's words, which makes it wider, or beside them.
    is_stacked: bool = False
    #: Whether a band after the day's first goes without its key, where that makes its strips larger.
    drops_keys: bool = False


#: A day takes the first that keeps it on one page.
LAYOUTS = (
    Layout(1, 12, 125, 34, 22),
    Layout(1, 11.5, 70, 30, 14),
    Layout(1, 10, 52, 20, 12),
    Layout(1, 9, 46, 13, 10),
    Layout(2, 10, 42, 13, 12, is_stacked=True, drops_keys=True),
    Layout(2, 10, 42, 11, 9, drops_keys=True),
    Layout(2, 9, 42, 11, 9, drops_keys=True),
    Layout(2, 8.5, 42, 11, 7, drops_keys=True),
    Layout(2, 8, 31, 11, 5.5, drops_keys=True),
    Layout(2, 7.5, 24, 11, 4.4),
    Layout(2, 7, 19, 10, 3.2),
    Layout(2, 7, 19, 10, 2.7),
)
#: For a day that runs on to another page even so.
OVER_PAGES = LAYOUTS[-4]
#: Several games fill many days, which may as well run on: small type would not keep them all on one page.
YARD_LAYOUTS = tuple(each for each in LAYOUTS if each.points >= 8)
#: Such a day takes the first of those that need the fewest pages.
YARD_OVER_PAGES = (Layout(2, 9, 42, 13, 9, drops_keys=True), Layout(2, 8.5, 42, 11, 7, drops_keys=True))
#: Or this one, if it saves a last page that would be almost empty.
YARD_SQUEEZED = Layout(2, 8, 31, 11, 6, drops_keys=True)
