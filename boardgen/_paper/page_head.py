"""What stands above a board: its title, the group, a logo and the teacher's instructions."""

from dataclasses import dataclass

from boardgen._documents.captions import least_title_height, lettered_title, title_band
from boardgen._documents.task_pictures import picture_aspect, picture_items
from boardgen._drawing.box import Box
from boardgen._drawing.colour import legible_on
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import line
from boardgen._drawing.text.fitting import line_in, readable
from boardgen._drawing.text.typeset import Style, centred, wrapped_height
from boardgen._paper.scenery.page_scene import title_and_landmarks
from boardgen._themes.look import Look

# For a page as large as A3.
_BADGE, _LOGO, _GAP, _SIGNATURE = 15.0, 22.0, 3.0, 12.0
_INSTRUCTION_POINTS, _GROUP_POINTS = 16.0, 26.0
#: In a narrower head, the group and the logo get a row of their own.
_WIDE = 170.0
_LONG_INSTRUCTIONS = 180


@dataclass(frozen=True)
class Extras:
    """What the teacher chose for the board's page. `picture_rules` is None to let the tasks decide."""

    instructions: str = ""
    logo: bytes | None = None
    no_rules: bool = False
    picture_rules: bool | None = None
    #: An empty track, on which the pupils lay their own snakes and ladders.
    own_game: bool = False
    portrait: bytes | None = None
    #: The players, who each get a pawn.
    names: tuple[str, ...] = ()


NO_EXTRAS = Extras()


@dataclass(frozen=True)
class PageHead:
    look: Look
    extras: Extras
    group: int | None
    scale: float
    in_scene: bool = False

    @property
    def _style(self) -> Style:
        share = 0.82 if len(self.extras.instructions) > _LONG_INSTRUCTIONS else 1
        return readable(self.look.regular(_INSTRUCTION_POINTS * self.scale * share))

    def _instructions_height(self, width: float) -> float:
        text, gap = self.extras.instructions, _GAP * self.scale
        return wrapped_height(text, self._style, width - 2 * gap) + 2 * gap if text else 0

    def _own_row(self, width: float) -> float:
        is_needed = (self.group or self.extras.logo) and width < _WIDE * self.scale
        return (_LOGO + _GAP) * self.scale if is_needed else 0

    def _side_widths(self, width: float) -> tuple[float, float]:
        """The widths of the group's name and of the logo."""
        most = width * (0.48 if self._own_row(width) else 0.24)
        badge = self.look.bold(_GROUP_POINTS * self.scale).width(self._group_name) + 4 * _GAP * self.scale
        logo = picture_aspect(self.extras.logo) * _LOGO * self.scale if self.extras.logo else 0
        return min(most, badge) if self.group else 0, min(most, logo)

    def _title_room(self, box: Box) -> Box:
        if own_row := self._own_row(box.width):
            return box._replace(top=box.top - own_row)
        left, right = (side and side + _GAP * self.scale for side in self._side_widths(box.width))
        return box._replace(left=box.left + left, right=box.right - right)

    @property
    def _group_name(self) -> str:
        return self.look.group_name(self.group or 1)

    def least_title(self, width: float) -> float:
        beside = _LOGO if self.extras.logo else _BADGE if self.group else 0
        room = self._title_room(Box(0, 0, width, 0))
        return max(least_title_height(self.look, room.width), beside * self.scale)

    def more_height(self, width: float) -> float:
        """The height of everything in the head that lies above or below the title."""
        signature = _SIGNATURE * self.scale * self.extras.own_game
        return self._own_row(width) + self._instructions_height(width) + signature

    def _badge_and_logo(self, row: Box) -> list[Item]:
        look, (badge, logo), y = self.look, self._side_widths(row.width), row.centre[1]
        items: list[Item] = []
        if self.group:
            box = Box(row.left, y, row.left + badge, y).inset(0, -_BADGE * self.scale / 2)
            edge, fill = 0.7 * self.scale, look.theme.frame
            style = look.bold(_GROUP_POINTS * self.scale, legible_on(fill, look.theme.ink))
            items.append(Shape(box.inset(edge / 2).polygon(box.height / 3), fill, look.edge(fill), edge))
            items += line_in(self._group_name, box.inset(_GAP * self.scale, 0), style)
        if self.extras.logo:
            box = Box(row.right - logo, y, row.right, y).inset(0, -_LOGO * self.scale / 2)
            items += picture_items(self.extras.logo, box, look)
        return items

    def _signature(self, box: Box) -> list[Item]:
        text, style = self.look.words("own_game.made_by"), self._style
        end, y = box.left + min(style.width(text), box.width / 2), box.bottom + box.height * 0.2
        return [
            *line_in(text, box._replace(right=end), style, "left", y),
            Shape(line((end + 2, y), (box.right - 0.2, y)), None, self.look.quiet, 0.2),
        ]

    def title_room(self, box: Box) -> Box:
        """The part of the head that is left for the title."""
        below = self.more_height(box.width) - self._own_row(box.width)
        return self._title_room(box._replace(bottom=box.bottom + below))

    def _title(self, room: Box, tallest: float) -> list[Item]:
        if not self.in_scene:
            return title_band(room, self.look, tallest)
        between = title_and_landmarks(room)[0]
        fits = least_title_height(self.look, between.width) * 1.3 < between.height
        return lettered_title(between if fits else room, self.look, tallest)

    def draw(self, box: Box, tallest: float) -> list[Item]:
        """`tallest` limits the title's type."""
        look, gap, items = self.look, _GAP * self.scale, list[Item]()
        if height := self._instructions_height(box.width):
            panel = box._replace(top=box.bottom + height - gap * 0.7)
            edge = look.theme.ink if look.mono else look.theme.frame
            items.append(Shape(panel.inset(0.2).polygon(gap), look.theme.panel, edge, 0.35))
            items += centred(self.extras.instructions, panel.inset(gap, 0), self._style)
            box = box._replace(bottom=box.bottom + height)
        if self.extras.own_game:
            strip = box._replace(top=box.bottom + _SIGNATURE * self.scale)
            if self.in_scene:
                items.append(Shape(strip.polygon(gap), look.theme.panel))
            items += self._signature(strip.inset(gap * self.in_scene, 0))
            box = box._replace(bottom=box.bottom + _SIGNATURE * self.scale)
        own_row = self._own_row(box.width)
        row = box._replace(bottom=box.top - own_row) if own_row else box
        return [*self._title(self._title_room(box), tallest), *self._badge_and_logo(row), *items]
