"""One request for each job."""

import re
import textwrap
from itertools import pairwise
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, model_validator

from boardgen._api.group_lists import MOST_GROUPS, checked_list, checked_names, listed
from boardgen._api.marking_lists import MarkingList
from boardgen._api.options import BoardOptions, Given, LookOptions, Request, SizeOptions, TypeOptions, option
from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.messages import Message, Option
from boardgen._common.model import AnyCase, Number, Whole
from boardgen._common.units import LengthText, RollWidth
from boardgen._drawing.paper_sizes import Orientation, parse_paper
from boardgen._markings.catalogue import BOARD
from boardgen._rules.pace import GROUND_TURN_SECONDS, TurnSeconds

MOST_COPIES = 40
LONGEST_INSTRUCTIONS = 400


def _paper(text: str) -> str:
    parse_paper(text)
    return text


def _scale(text: str) -> str:
    if not (match := re.fullmatch(r"1[:/]([1-9][0-9]?|100)", "".join(text.split()))):
        raise BoardgenError(Message("requests.bad_scale", value=shorten(text)))
    return f"1:{match[1]}"


R = TypeVar("R", bound=Request)


def _public(request: type[R]) -> type[R]:
    """Names the request's job, and lists its options where `help()` shows them."""
    request.JOB = request.__name__.removesuffix("Request").lower()
    options = (
        textwrap.fill(f"{name}={field.default!r}: {field.description}", 100, subsequent_indent="    ")
        for name, field in request.model_fields.items()
    )
    request.__doc__ = "\n".join([request.__doc__ or "", "", "Options, all given by keyword:", "", *options])
    return request


_Paper = Annotated[str, AfterValidator(_paper)]
_DiceSeed = Annotated[Whole, Field(ge=0, lt=2**63)]


def _ground_turn() -> Any:
    return option(GROUND_TURN_SECONDS, "S", "The time of one turn, unless you chose one for the board file.")


@_public
class NewRequest(BoardOptions):
    """A board file."""


class GameOption(Request):
    """Another game"""

    markings: MarkingList | None = option(
        None, "GAME", "A game that `boardgen list` shows, or an SVG file, in place of snakes and ladders."
    )

    @model_validator(mode="after")
    def _one_game(self) -> Self:
        if self.markings and self.markings[1:]:
            raise bad_option("markings", Message("markings.only_one", count=len(self.markings)))
        if self.markings and self.markings[0].kind == BOARD and self.markings[0].width:
            width = self.markings[0].width
            raise bad_option("markings", Message("markings.width_apart").advising(markings=None, width=width))
        return self

    @property
    def is_board(self) -> bool:
        return not self.markings or self.markings[0].kind == BOARD


@_public
class SvgRequest(GameOption, SizeOptions, LookOptions, BoardOptions):
    """One picture at true size."""


@_public
class PdfRequest(SizeOptions, LookOptions, BoardOptions):
    """Pages to print."""

    size: _Paper = option("A4", "PAPER", "A5 to A0, Letter, Legal, Tabloid, or a size like 50x70cm.")
    orientation: Annotated[Orientation, AnyCase] | None = option(
        None, "portrait|landscape", "Chosen to suit if left out; a size like 297x210mm is taken as written."
    )
    tile: _Paper | None = option(
        None, "PAPER", "Print the page of --size on smaller sheets, to glue together."
    )
    pack: bool = option(False, "", "Add full rules, task cards, a die or spinner, and pawns.")
    duplex: bool = option(False, "", "Two-sided cards in place of fold-over ones.")
    groups: Annotated[Whole, Field(ge=1, le=MOST_GROUPS)] = option(
        1, "N", "Different boards of equal playing time."
    )
    group_levels: Annotated[str, Field(max_length=400), AfterValidator(checked_list)] | None = option(
        None, "LIST", "Each group's level, as in 1,1,2,3. It sets the number of groups."
    )
    group_names: Annotated[str, Field(max_length=800), AfterValidator(checked_names)] | None = option(
        None, "LIST", "Each group's name, as in 'Owls,Foxes'. It sets the number of groups."
    )
    min_text: Annotated[Number, Field(ge=6, le=48)] | None = option(
        None, "POINTS", "Large print: nothing that a pupil reads is smaller."
    )
    cards_only: bool = option(False, "", "Only cards and their key, for a board that is already made.")
    instructions: Annotated[str, Field(max_length=LONGEST_INSTRUCTIONS)] | None = option(
        None, "TEXT", "Your own line for the pupils, printed above the board."
    )
    no_rules: bool = option(False, "", "Leave the rules off the board's page.")
    picture_rules: bool | None = option(
        None, "", "Rules in pictures, for non-readers. If left out, when the tasks are pictures alone."
    )
    logo: Given | None = option(
        None, "FILE", "A picture, such as an SVG or a PNG, to print beside the title."
    )
    portrait: Given | None = option(None, "FILE", "A photo to show whole beside the title.")
    names: Annotated[str, Field(max_length=800)] | None = option(
        None, "LIST", "The players' names, as in 'Zosia,Jan', for pawns to cut out."
    )
    one_file: bool = option(False, "", "Start the PDF with a teacher's page and the key.")
    copies: Annotated[Whole, Field(ge=1, le=MOST_COPIES)] = option(
        1, "N", "Each board, with its cards, this many times."
    )
    make_your_own: bool = option(False, "", "An empty track, with snakes and ladders to colour and cut out.")

    @model_validator(mode="after")
    def _one_number_of_groups(self) -> Self:
        counts = {"groups": self.groups} if "groups" in self.model_fields_set else {}
        for name in ("group_names", "group_levels"):
            counts |= {name: len(items)} if (items := listed(getattr(self, name))) else {}
        for (first, count), (other, others) in pairwise(counts.items()):
            if count != others:
                differ = Message(
                    "lessons.counts_differ",
                    first=Option(first),
                    count=count,
                    other=Option(other),
                    others=others,
                )
                raise BoardgenError(differ, other)
        # The model is frozen, and a list's length stands for --groups.
        object.__setattr__(self, "groups", max(counts.values(), default=1))
        return self

    @model_validator(mode="after")
    def _one_way_up(self) -> Self:
        paper = parse_paper(self.size)
        is_sheet = self.width or self.square or paper.width == paper.height
        if not is_sheet and self.orientation and paper.orientation not in (None, self.orientation):
            size, other = Option("size"), Option("orientation")
            as_written = Message("requests.size_as_written", size=paper.name, option=size, other=other)
            raise BoardgenError(as_written.advising(orientation=None), "orientation")
        return self

    @model_validator(mode="after")
    def _one_kind_of_print(self) -> Self:
        self._refuse_together("tile", "width", "square", because=Message("requests.poster_tiled"))
        with_board = ("pack", "tile", "width", "square", "instructions", "logo", "no_rules", "picture_rules")
        on_board = ("background", "start_picture", "finish_picture", "portrait", "names")
        self._refuse_together("cards_only", *with_board, *on_board, because=Message("requests.no_board"))
        self._refuse_together("no_rules", "picture_rules", because=Message("requests.rules_left_out"))
        return self

    @model_validator(mode="after")
    def _an_empty_track(self) -> Self:
        designing = ("snakes", "ladders", "minutes", "within", "difficulty", "tasks", "blank", "task_squares")
        because = Message("requests.own_game")
        self._refuse_together(
            "make_your_own",
            *designing,
            "cards_only",
            "one_file",
            "group_levels",
            "group_names",
            because=because,
        )
        self._refuse_together(
            "make_your_own", "tile", "width", "square", because=Message("requests.own_game_size")
        )
        if self.make_your_own and self.groups > 1:
            alike = Message("requests.own_game_groups", groups=self.groups)
            raise bad_option("groups", alike.advising(groups=1, copies=self.groups))
        return self


@_public
class CheckRequest(LookOptions, BoardOptions):
    """A board's faults and figures."""

    report: bool = option(False, "", "Also write a PDF that shows how the board plays.")
    dice_seed: _DiceSeed = option(1, "N", "The dice, for rules that must be simulated.")


@_public
class SimulateRequest(BoardOptions):
    """Games played by dice."""

    games: Annotated[Whole, Field(ge=1)] | None = option(None, "N", "Games to play; 100000 if left out.")
    dice_seed: _DiceSeed = option(1, "N", "The same number gives the same games.")
    trace: bool = option(False, "", "Tell one game move by move.")
    workers: Annotated[Whole, Field(ge=1, le=256)] | None = option(
        None, "N", "The most cores to use. It never changes the result."
    )


@_public
class MatRequest(GameOption, SizeOptions, LookOptions, BoardOptions):
    """Files for a print shop."""

    turn_seconds: TurnSeconds = _ground_turn()
    scale: Annotated[str, AfterValidator(_scale)] | None = option(
        None, "1:N", "The file's scale; 1:1 if left out, or 1:10 when a page would pass 5080 mm."
    )
    bleed: LengthText = option(
        "10mm", "LENGTH", "How far the picture runs past the cut, on the finished mat."
    )
    cmyk: bool = option(False, "", "Process colours in place of RGB.")
    icc: Given | None = option(
        None, "FILE", "The shop's CMYK profile. Colours go through it, and the file is PDF/X-4."
    )
    corner: LengthText = option("50mm", "LENGTH", "The radius of the corners; 0mm leaves them square.")
    roll: RollWidth | None = option(
        None, "LENGTH", "The printable width of the roll. A wider mat gets panels."
    )
    overlap: LengthText = option("0mm", "LENGTH", "How far panels overlap; 0mm butts them.")
    material: Annotated[str, Field(max_length=200)] | None = option(
        None, "TEXT", "The material, for the order note."
    )
    prices: Given | None = option(
        None, "FILE", "Your firm, customer and rates: TOML, xlsx or CSV. With them, the mat gets a quote."
    )

    @model_validator(mode="after")
    def _panels_need_a_roll(self) -> Self:
        self._refuse_without("roll", "overlap")
        return self


@_public
class HtmlRequest(LookOptions, BoardOptions):
    """A game in one file."""

    scorm: bool = option(
        False, "", "A SCORM 1.2 zip for Moodle and its like. It reports completion and a score, and resumes."
    )


class SiteOptions(Request):
    """Site and quote"""

    site: Given | None = option(
        None, "FILE", "A site file; the board is fitted clear of its walls and obstacles."
    )
    area: str | None = option(
        None, "WxD", "A plain rectangle of free ground, such as 12x8m, in place of --site."
    )
    around_obstacles: bool = option(
        False, "", "With --site: let the track leave out cells, to pass an obstacle or a corner."
    )
    photo: Given | None = option(None, "FILE", "A photo of the yard, to draw the board into.")
    photo_points: str | None = option(
        None,
        "POINTS",
        "Four points on the ground, in pixels from the photo's top left: "
        "near left, near right, far right, far left, as in '300,900 1500,900 1200,400 600,400'.",
    )
    photo_size: str | None = option(
        None, "WxD", "The rectangle that they mark, such as 6x8m. Needed if there is no site."
    )
    photo_places: str | None = option(
        None,
        "PLACES",
        "Where those points are in the site, in metres, as in '2,1 8,1 8,6 2,6'. "
        "If they are its corners, the side that the photo is taken from: front, back, left or right.",
    )
    prices: Given = option(
        "example", "FILE", "Your firm, customer and rates, for the quote: TOML, xlsx or CSV."
    )

    @model_validator(mode="after")
    def _whole_site_and_photo(self) -> Self:
        self._refuse_together("site", "area", because=Message("requests.both_ground"))
        self._refuse_without("site", "around_obstacles")
        if getattr(self, "shape", None) != "grid" and hasattr(self, "shape"):
            self._refuse_together("around_obstacles", "shape", because=Message("site.own_shape"))
        self._refuse_without("photo", "photo_points", "photo_size")
        # What else a photo needs depends on the site, which --reuse may yet bring. The job checks that.
        if self.photo and not self.photo_points:
            on_site = self.site or self.area
            raise BoardgenError(
                Message("photo.unmarked_site" if on_site else "requests.photo_unmarked"), "photo_points"
            )
        return self


@_public
class YardRequest(SiteOptions, SizeOptions, TypeOptions, BoardOptions):
    """Everything that a crew needs to paint the board."""

    turn_seconds: TurnSeconds = _ground_turn()
    markings: MarkingList | None = option(
        None,
        "LIST",
        "The games, each perhaps with a width: snakes,hopscotch:1.2m,crest.svg. If left out, the site's, or snakes.",
    )
    style: Annotated[Literal["lines", "chequer", "full"], AnyCase] = option(
        "lines", "lines|chequer|full", "Bare squares, every other one filled, or all filled."
    )
    method: Annotated[Literal["gaps", "on-top"], AnyCase] | None = option(
        None,
        "gaps|on-top",
        "Shapes lie in bare gaps, or are painted over dry squares. If left out, on-top where squares are filled.",
    )
    edition: Annotated[Whole, Field(ge=1, le=2)] | None = option(
        None,
        "1|2",
        "The painted look: 1 is the old one. If left out, 2, or as a reused or repainted board was.",
    )
    line_width: LengthText | None = option(
        None, "LENGTH", "50mm if left out, or a tenth of a smaller square."
    )
    stencils: Annotated[Literal["kit", "full", "none"], AnyCase] = option(
        "kit", "kit|full|none", "The standard kit; a template for each snake and ladder; or card and string."
    )
    sheet: str = option("1220x2440mm", "WxH", "The stencil stock, or the cutter's bed.")
    bridge: LengthText | None = option(
        None, "LENGTH", "The thinnest web; a fiftieth of a square if left out."
    )
    paint: Given | None = option(
        None,
        "NAME|FILE",
        "polyurethane, acrylic, or your own paint file. If left out, acrylic for --stencils none, else polyurethane.",
    )
    colours: str | None = option(
        None,
        "LIST",
        "Your own paints, as RAL numbers or hex: 6018,3020,1023, or squares=3020+1023,ladders=9016.",
    )
    crew: Annotated[Whole, Field(ge=1, le=30)] = option(2, "N", "Painters, for the timetable.")
    speeds: Given | None = option(
        None,
        "firm|volunteers|FILE",
        "How fast they work. If left out, volunteers for --stencils none, else firm, with any speeds in the prices.",
    )
    own_kit: bool = option(
        False, "", "You have the standard kit: leave it off the shopping list and the price."
    )
    own_digits: LengthText | None = option(
        None, "LENGTH", "You have digit stencils of this height: none are cut or charged."
    )
    repaint: bool = option(False, "", "Plan and price one fresh coat on a faded board.")

    @model_validator(mode="after")
    def _first_edition_has_gaps(self) -> Self:
        if self.edition == 1 and self.method == "on-top":
            clash = Message("editions.first_has_gaps", edition=Option("edition"), method=Option("method"))
            raise BoardgenError(clash.advising(method=None), "method")
        return self
