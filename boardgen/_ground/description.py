"""What a marking tells the plan, the quote and kit.json about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from boardgen._documents.flow import Flow
from boardgen._drawing.items import Item, Page
from boardgen._ground.timetable.steps import Step


class ListedGame(NamedTuple):
    """A game as the quote tells of it."""

    title: str
    size: str
    #: What else the customer should know of it.
    details: str = ""


@dataclass(frozen=True)
class Description:
    """Texts are in the job's language."""

    #: Such as "Hopscotch, painted on asphalt": the quote's subject.
    subject: str
    style: str
    #: What every sheet of paper carries, and what is engraved on every stencil.
    print_name: str
    stencil_caption: str
    #: Rows of a name and a value: about its measures, and about the game.
    measures: Sequence[tuple[str, str]]
    game: Sequence[tuple[str, str]]
    #: At true size, with the asphalt round it.
    picture: list[Item]
    #: One for each plot, where the quote goes game by game; and what the customer then gets besides paint.
    games: Sequence[ListedGame] = ()
    handed_over: Sequence[str] = ()
    #: Its own keys in kit.json: at the top, and beside the place in the site.
    kit_keys: Mapping[str, object] = field(default_factory=dict)
    site_keys: Mapping[str, object] = field(default_factory=dict)
    #: Two rows on its size and on the ground that it covers, if it has its own words for them.
    sizes: Sequence[tuple[str, str]] = ()


class Instruction(NamedTuple):
    """A sentence or more of "How it is done". One that several games give is printed once."""

    #: Its title has the key `plan.<topic>_title`.
    topic: str
    text: str
    #: Whether it holds for the whole yard, whichever game gives it.
    is_general: bool = False
    #: Writes what follows its paragraph, such as a picture.
    sequel: Callable[[Flow], None] | None = None


class PlanSections(Protocol):
    """The parts of the plan that only the marking can write, in the plan's order."""

    @property
    def fills_the_plan(self) -> bool:
        """Whether the plan is all its own: its pages need no title, and the stencil list stands among them."""

    def part_names(self, step: Step) -> str:
        """What a step of the timetable works on, in a few words to stand beside its map."""

    def tools(self) -> list[str]:
        """What to bring for it, besides what every job needs."""

    def method(self) -> list[Instruction]:
        """How each kind of work is done."""

    def setting_out(self, flow: Flow) -> None:
        """From the points A, B, C and D to chalk lines. A repaint leaves it out."""

    def details(self, flow: Flow) -> None:
        """Where each stencil is laid."""

    def handover_pages(self) -> list[Page]:
        """For the customer, such as the rules."""
