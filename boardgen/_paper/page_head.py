"""What stands above a board: its title, the group, a logo, a photo and what to do."""

from dataclasses import dataclass, replace
from functools import cached_property

from boardgen._board.board import GameBoard
from boardgen._documents.captions import (
    least_points,
    least_title_height,
    lettered_points,
    lettered_title,
    title_band,
)
from boardgen._documents.task_pictures import picture_aspect, picture_items
from boardgen._drawing.box import Box
from boardgen._drawing.colour import legible_on
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.text.typeset import Style, centred, largest_style, wrap, wrapped_height
from boardgen._paper.instructions import Instructions, board_prompts, is_blank
from boardgen._paper.portrait import Portrait
from boardgen._paper.scenery.page_scene import title_and_landmarks
from boardgen._themes.look import Look

# For a page as large as A3.
_BADGE, _LOGO, _GAP = 15.0, 22.0, 3.0
_GROUP_POINTS = 26.0
#: A portrait's height, the least width of a head that has one, and the height of a title over one.
_PORTRAIT, _PORTRAIT_COLUMN, _TITLE_OVER_PORTRAIT = 104.0, 118.0, 40.0
#: In a narrower head, the group, the logo and the portrait get rows of their own.
_WIDE = 200.0
#: Shares of the head's width: for the group or the logo beside the title, and for a portrait.
_SIDE_SHARE, _PORTRAIT_SHARE = 0.24, 0.54
#: The landmarks give way to a title that they would shrink below this share of its size.
_LEAST_TITLE_SHARE = 0.7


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


NO_EXTRAS = Extras()


def _language_prompt(board: GameBoard, look: Look) -> list[str]:
    """The language to answer in, where the prompts are in another. A printed word shows its own."""
    words = look.words
    named = (task for task in board.tasks if task.prompt and not any(map(str.isalpha, task.text)))
    codes = {task.lang for task in named if any(map(str.isalpha, task.answer or ""))}
    if len(codes) != 1 or words("language.code") in codes:
        return []
    language = words.raw("decks.languages").get(codes.pop())
    return [words("board.say_in", language=language)] if language else []


@dataclass(frozen=True)
class _TitleRow:
    """The title, with the group's name on its left and the logo on its right, or with those two above it."""

    look: Look
    group: str
    logo: bytes | None
    scale: float

    def _has_own_row(self, width: float) -> bool:
        least = self.look.bold(least_points(self.look))
        is_long = (
            wrapped_height(self.group, least, self._name_room(width * _SIDE_SHARE)) > 2.5 * least.line_height
        )
        word = max(map(least.width, self.group.split()), default=0)
        is_tight = width < _WIDE * self.scale or is_long or word > self._name_room(width * _SIDE_SHARE)
        return bool(self.group or self.logo) and is_tight

    def _name_room(self, badge: float) -> float:
        return badge - 2 * _GAP * self.scale

    def _logo_width(self, width: float) -> float:
        most = width * _SIDE_SHARE * (2 if self._has_own_row(width) else 1)
        return min(most, picture_aspect(self.logo) * _LOGO * self.scale) if self.logo else 0

    def _badge(self, width: float) -> tuple[Style, float, float]:
        """The style of the group's name, and the width and height of its badge."""
        look, gap = self.look, _GAP * self.scale
        most = width - self._logo_width(width) - gap if self._has_own_row(width) else width * _SIDE_SHARE
        room, least = Box(0, 0, self._name_room(most), _LOGO * self.scale - gap), least_points(look)
        ink = legible_on(look.theme.frame, look.theme.ink)
        style = replace(look.bold(max(least, _GROUP_POINTS * self.scale), ink), leading=1.1)
        style = largest_style(self.group, room, style, least) or style.at(least)
        longest = max(map(style.width, wrap(self.group, style, room.width)))
        height = wrapped_height(self.group, style, room.width) + gap
        return style, min(most, longest + 4 * gap), max(_BADGE * self.scale, height)

    def _sides_height(self, width: float) -> float:
        return max(self._badge(width)[2] if self.group else 0, _LOGO * self.scale * bool(self.logo))

    def own_row(self, width: float) -> float:
        return self._sides_height(width) + _GAP * self.scale if self._has_own_row(width) else 0

    def title_room(self, box: Box) -> Box:
        if own_row := self.own_row(box.width):
            return box._replace(top=box.top - own_row)
        sides = self._badge(box.width)[1] if self.group else 0, self._logo_width(box.width)
        left, right = (side and side + _GAP * self.scale for side in sides)
        return box._replace(left=box.left + left, right=box.right - right)

    def least_height(self, width: float) -> float:
        """Without `own_row`."""
        beside = 0 if self._has_own_row(width) else self._sides_height(width)
        return max(least_title_height(self.look, self.title_room(Box(0, 0, width, 0)).width), beside)

    def sides(self, box: Box) -> list[Item]:
        look, items = self.look, list[Item]()
        y = box.top - self._sides_height(box.width) / 2 if self._has_own_row(box.width) else box.centre[1]
        if self.group:
            style, width, height = self._badge(box.width)
            badge = Box(box.left, y - height / 2, box.left + width, y + height / 2)
            edge, fill = 0.7 * self.scale, look.theme.frame
            outline = badge.inset(edge / 2).polygon(_BADGE * self.scale / 3)
            items.append(Shape(outline, fill, look.edge(fill), edge))
            items += centred(self.group, badge.inset(_GAP * self.scale, 0), style)
        if self.logo:
            logo = Box(box.right - self._logo_width(box.width), y, box.right, y)
            items += picture_items(self.logo, logo.inset(0, -_LOGO * self.scale / 2), look)
        return items


@dataclass(frozen=True)
class PageHead:
    board: GameBoard
    look: Look
    extras: Extras
    group: int | None
    scale: float
    in_scene: bool = False

    @cached_property
    def _row(self) -> _TitleRow:
        name = self.look.group_name(self.group) if self.group else ""
        return _TitleRow(self.look, name, self.extras.logo, self.scale)

    @cached_property
    def _instructions(self) -> Instructions:
        typed, blank = self.extras.instructions, is_blank(self.board)
        lines = {
            "own_game.made_by": blank or self.extras.own_game,
            "own_game.what_to_do": blank and not typed,
        }
        labels = tuple(self.look.words(key) for key, is_wanted in lines.items() if is_wanted)
        prompts = (*board_prompts(self.board, self.look), *_language_prompt(self.board, self.look))
        return Instructions(self.look, self.scale, typed, prompts, labels)

    @cached_property
    def _portrait(self) -> Portrait | None:
        return Portrait(self.extras.portrait, self.scale) if self.extras.portrait else None

    @property
    def least_width(self) -> float:
        return _PORTRAIT_COLUMN * self.scale if self._portrait else 0

    def _is_wide(self, width: float) -> bool:
        return width >= _WIDE * self.scale

    def _portrait_size(self, width: float) -> tuple[float, float]:
        if not self._portrait:
            return 0, 0
        share = _PORTRAIT_SHARE if self._is_wide(width) else 1
        return self._portrait.size_within(width * share, _PORTRAIT * self.scale)

    def _row_width(self, width: float) -> float:
        is_beside = self._portrait and self._is_wide(width)
        return width - self._portrait_size(width)[0] - 2 * _GAP * self.scale if is_beside else width

    def least_title(self, width: float) -> float:
        """The least height of the title, with the portrait if there is one."""
        title, portrait = self._row.least_height(self._row_width(width)), self._portrait_size(width)[1]
        if portrait and not self._is_wide(width):
            return max(title, _TITLE_OVER_PORTRAIT * self.scale) + _GAP * self.scale + portrait
        return max(title, portrait)

    def more_height(self, width: float) -> float:
        """The height of everything in the head that lies above or below the title."""
        return self._row.own_row(self._row_width(width)) + self._instructions.height(width)

    def _row_and_portrait(self, box: Box) -> tuple[Box, Box]:
        box = box._replace(bottom=box.bottom + self._instructions.height(box.width))
        if not self._portrait:
            return box, box
        if self._is_wide(box.width):
            row = box._replace(left=box.right - self._row_width(box.width))
            return row, box._replace(right=box.left + self._portrait_size(box.width)[0])
        title = max(self._row.least_height(box.width), _TITLE_OVER_PORTRAIT * self.scale)
        gap = _GAP * self.scale
        room = box.height - title - self._row.own_row(box.width) - gap
        top = box.bottom + self._portrait.size_within(box.width, room)[1]
        return box._replace(bottom=top + gap), box._replace(top=top)

    def title_room(self, box: Box) -> Box:
        """The part of the head that is left for the title."""
        return self._row.title_room(self._row_and_portrait(box)[0])

    def _title(self, room: Box, tallest: float) -> list[Item]:
        if not self.in_scene:
            return title_band(room, self.look, tallest)
        between = title_and_landmarks(room)[0]
        squeezed, free = (lettered_points(each, self.look, tallest) for each in (between, room))
        return lettered_title(between if squeezed > _LEAST_TITLE_SHARE * free else room, self.look, tallest)

    def draw(self, box: Box, tallest: float) -> list[Item]:
        """`tallest` limits the title's type."""
        row, portrait = self._row_and_portrait(box)
        return [
            *self._title(self._row.title_room(row), tallest),
            *self._row.sides(row),
            *([self._portrait.draw(portrait, self.look)] if self._portrait else []),
            *self._instructions.draw(box),
        ]
