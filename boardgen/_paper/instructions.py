"""The foot of a page's head: what to do, and lines for the pupils to write on."""

from dataclasses import dataclass

from boardgen._board.board import GameBoard
from boardgen._design.task_fit import are_wordy
from boardgen._documents.captions import least_points
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import line
from boardgen._drawing.text.typeset import Style, centred, wrap, wrapped_height
from boardgen._themes.look import Look

# For a page as large as A3.
_GAP, _WRITING_LINE = 3.0, 12.0
_POINTS, _LARGEST_POINTS, _LONG_TEXT_POINTS = 16.0, 23.0, 13.0
_LONG_TEXT = 180
_BETWEEN_PROMPTS = "  ·  "


def is_blank(board: GameBoard) -> bool:
    """Whether the pupils write its tasks in."""
    exercises = [task for task in board.tasks if task.is_exercise]
    return bool(exercises) and not any(task.text or task.picture for task in exercises)


def board_prompts(board: GameBoard, look: Look) -> list[str]:
    """What its tasks ask, each once. A hand-written board file may name a prompt that has no wording."""
    exercises, worded = (
        [task for task in board.tasks if task.is_exercise],
        look.words.table.get("prompts", {}),
    )
    prompts = [text for key, text in worded.items() if any(task.prompt == key for task in exercises)]
    # Sentences say what to do themselves, and need the room.
    if not prompts and exercises and board.is_lesson and not is_blank(board) and not are_wordy(exercises):
        return [look.words("board.what_to_do")]
    return list(dict.fromkeys(prompts))


@dataclass(frozen=True)
class Instructions:
    look: Look
    scale: float
    #: The teacher's own words, which take the place of the prompts.
    typed: str
    prompts: tuple[str, ...]
    #: The label of each line to write on.
    to_fill_in: tuple[str, ...]

    @property
    def _gap(self) -> float:
        return _GAP * self.scale

    def _points(self, points: float) -> float:
        return max(points * self.scale, least_points(self.look))

    def _set(self, width: float) -> tuple[str, Style]:
        """Prompts share one line if they can, and otherwise break between themselves."""
        look, room = self.look, width - 4 * self._gap
        if self.typed:
            return self.typed, look.regular(
                self._points(_LONG_TEXT_POINTS if len(self.typed) > _LONG_TEXT else _POINTS)
            )
        style = look.bold(self._points(_LARGEST_POINTS)).within(_BETWEEN_PROMPTS.join(self.prompts), room)
        style, lines = style.at(max(style.points, self._points(_POINTS))), list[str]()
        for prompt in self.prompts:
            if lines and style.width(longer := lines[-1] + _BETWEEN_PROMPTS + prompt) <= room + 1e-6:
                lines[-1] = longer
            else:
                lines.append(prompt)
        return "\n".join(lines), style

    def _text_height(self, width: float) -> float:
        text, style = self._set(width)
        return wrapped_height(text, style, width - 4 * self._gap) + self._gap if text else 0

    @property
    def _label_style(self) -> Style:
        return self.look.regular(self._points(_POINTS))

    def _form_height(self, width: float) -> float:
        labels = (wrapped_height(each, self._label_style, width / 2) for each in self.to_fill_in)
        return len(self.to_fill_in) * max(_WRITING_LINE * self.scale, max(labels, default=0) + self._gap)

    def height(self, width: float) -> float:
        return sum(
            each + self._gap / 2 for each in (self._text_height(width), self._form_height(width)) if each
        )

    def _panel(self, box: Box) -> Shape:
        theme = self.look.theme
        edge = theme.ink if self.look.mono else theme.frame
        return Shape(box.inset(0.2).polygon(1.3 * self._gap), theme.panel, edge, 0.4)

    def _form(self, box: Box) -> list[Item]:
        items: list[Item] = [self._panel(box)]
        style, rows = self._label_style, box.inset(self._gap, 0).rows(len(self.to_fill_in))
        for text, row in zip(self.to_fill_in, rows, strict=True):
            end, y = row.left + min(style.width(text), box.width / 2), row.bottom + row.height * 0.22
            items += centred(text, row._replace(right=end, top=row.top - self._gap / 2), style, "left")
            items.append(Shape(line((end + 2, y), (row.right, y)), None, self.look.quiet, 0.2))
        return items

    def draw(self, box: Box) -> list[Item]:
        """At the foot of `box`."""
        items: list[Item] = []
        if height := self._text_height(box.width):
            (text, style), panel = self._set(box.width), box._replace(top=box.bottom + height)
            room = panel.inset(2 * self._gap, 0)
            spare = room.width - max(map(style.width, wrap(text, style, room.width)))
            items += [self._panel(panel.inset(max(0, spare / 2 - self._gap), 0)), *centred(text, room, style)]
            box = box._replace(bottom=panel.top + self._gap / 2)
        if self.to_fill_in:
            items += self._form(box._replace(top=box.bottom + self._form_height(box.width)))
        return items
