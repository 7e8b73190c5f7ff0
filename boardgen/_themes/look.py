"""Everything that decides how a print looks and reads."""

from dataclasses import dataclass

from boardgen._common.wording import Wording
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.text.fonts import Fonts
from boardgen._drawing.text.typeset import Style
from boardgen._themes.theme import Theme


@dataclass(frozen=True, eq=False)
class Look:
    theme: Theme
    fonts: Fonts
    words: Wording
    title: str
    mono: bool = False
    #: On a large print, the pixels that a user's picture needs along one square.
    square_pixels: int = 0
    #: Large print: the least size, in points, of what a pupil reads.
    min_text: float = 0
    #: In the order of the groups, if the teacher named them.
    group_names: tuple[str, ...] = ()
    #: For the pawns and their places at the start.
    player_names: tuple[str, ...] = ()

    def group_name(self, number: int) -> str:
        return self.group_names[number - 1] if self.group_names else self.words("board.group", number=number)

    def regular(self, points: float, colour: str | None = None) -> Style:
        return Style(self.fonts.regular, points, colour or self.theme.ink)

    def bold(self, points: float, colour: str | None = None) -> Style:
        return Style(self.fonts.bold, points, colour or self.theme.ink)

    @property
    def quiet(self) -> str:
        """A lighter ink, for footers and captions."""
        return mix(self.theme.ink, WHITE, 0.32)

    def edge(self, fill: str) -> str:
        """The outline for a shape of this colour."""
        return self.theme.ink if self.mono else mix(fill, self.theme.ink, 0.62)
