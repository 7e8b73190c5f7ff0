"""What a lesson's squares hold: a task, a jump's label or an action, as words, a picture or both."""

import statistics
from dataclasses import dataclass, replace

from boardgen._board.board import GameBoard
from boardgen._common.units import POINT
from boardgen._common.wording import Wording
from boardgen._design.layout.lesson_space import LessonRoom, Space
from boardgen._documents.task_pictures import picture_aspect, picture_items
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item
from boardgen._drawing.pictures.openmoji import is_emoji
from boardgen._paper.board.markers import marker
from boardgen._paper.lesson.task_art import LEAST_POINTS
from boardgen._paper.lesson.text_in_squares import Setting, Words, largest_setting
from boardgen._rules.effects import Effect
from boardgen._tasks.task import Kind
from boardgen._themes.look import Look

_WORD_POINTS = 14
#: As shares of a square.
_LARGEST_TYPE, _LARGEST_SENTENCE, _LARGEST_CAPTION = 0.36, 0.19, 0.17
_WANTED_PICTURE, _LEAST_PICTURE = 0.52, 0.34
#: No square's type is more than this many times the board's usual, or the board would look like a ransom note.
_EVENNESS = 1.12
_SHORT = 22


def effect_words(effect: Effect, words: Wording) -> str:
    if effect.kind != "move":
        return words("actions.again" if effect.kind == "roll again" else "actions.miss")
    return words.counted("actions.forward" if effect.squares > 0 else "actions.back", abs(effect.squares))


@dataclass(frozen=True)
class _Content:
    paragraphs: tuple[Words, ...]
    picture: bytes | None
    #: The id of the picture, and of the marker that stands in when nothing fits.
    part: str
    kind: Kind
    #: What stands in for the paragraphs if they do not fit.
    shorter: tuple[Words, ...] = ()

    @property
    def sort(self) -> tuple[bool, bool]:
        """Squares of one sort share a size of type."""
        return bool(self.picture), all(
            len(words.text) <= _SHORT and len(words.lines()[0]) == 1 for words in self.paragraphs
        )


def _contents(board: GameBoard, look: Look) -> dict[int, _Content]:
    regular, bold, ink = look.fonts.regular, look.fonts.bold, look.theme.ink
    outcomes = {
        jump.end: label for jump in board.jumps if (label := board.label_on.get(jump.start)) and label.answer
    }
    rows, contents = board.label_on | board.action_on | board.task_on, {}
    for square in sorted({*rows, *outcomes}):
        task, outcome, paragraphs = rows.get(square), outcomes.get(square), []
        shorter: tuple[Words, ...] = ()
        part = f"{'action' if task and task.effect else 'task' if task and task.is_exercise else 'label'}-{square}"
        if task and not task.picture and is_emoji(task.text):
            task = replace(task, text="", picture=task.text.encode())
        if outcome and outcome.answer:
            paragraphs.append(Words(f"label-{square}", outcome.answer, regular, ink, 0.8 if task else 1))
        if task and task.text:
            is_heavy = (
                (len(task.as_read(task.text)) <= _SHORT and task.is_exercise) or task.is_label or task.choices
            )
            paragraphs.append(Words(part, task.text, (bold if is_heavy else regular).suiting(task.text), ink))
        if task and task.choices:
            # Without its choices a question may still fit, and then points to its card.
            see_card = Words(part, look.words("pack.see_card"), bold, ink, 0.8)
            shorter = (*paragraphs, see_card)
            paragraphs.append(Words(part, task.lettered_choices, regular.suiting(task.lettered_choices), ink))
        if task and task.effect:
            paragraphs.append(Words(part, effect_words(task.effect, look.words), bold, ink))
        if first := task or outcome:
            contents[square] = _Content(
                tuple(paragraphs), task.picture if task else None, part, first.kind, shorter
            )
    return contents


def _fitted(
    content: _Content, space: Space, side: float, most: float
) -> tuple[Setting | None, Box | None] | None:
    """None if the square is too small for it."""
    least, paragraphs = LEAST_POINTS * POINT / side * 1.001, content.paragraphs
    is_word = len(paragraphs) == 1 and paragraphs[0].is_one_word
    wanted = min(_WORD_POINTS * POINT / side * 1.001, _LARGEST_TYPE) if is_word else least
    if not content.picture:
        setting = largest_setting(paragraphs, space, most, wanted, least) if paragraphs else None
        return (setting, None) if setting or not paragraphs else None
    aspect = picture_aspect(content.picture)
    if not paragraphs:
        return None, space.largest_box(aspect)
    best = None
    # The words give way to the picture, but not below the least size.
    for size in (most, wanted, wanted * 0.85, wanted * 0.7, least):
        if setting := largest_setting(paragraphs, space, size, min(size, wanted), least, low=True):
            box = space.above(setting.top).largest_box(aspect)
            best = (setting, box) if max(box.width, box.height) >= _LEAST_PICTURE else best
            if max(box.width, box.height) >= _WANTED_PICTURE:
                break
    return best


def lesson_contents(
    board: GameBoard, room: LessonRoom, look: Look, side: float
) -> tuple[list[Item], frozenset[int]]:
    """Every square's content, and the squares that show only a marker. `side` is a square's printed size."""
    contents = _contents(board, look)

    def fit(square: int, most: float) -> tuple[Setting | None, Box | None] | None:
        return _fitted(contents[square], room.space(square), side, most)

    def largest(content: _Content) -> float:
        return (
            _LARGEST_CAPTION if content.picture else _LARGEST_TYPE if content.sort[1] else _LARGEST_SENTENCE
        )

    fits = {square: fit(square, largest(content)) for square, content in contents.items()}
    on_cards = frozenset(square for square, found in fits.items() if not found)
    for square in (square for square in on_cards if contents[square].shorter):
        contents[square] = replace(contents[square], paragraphs=contents[square].shorter)
        fits[square] = fit(square, largest(contents[square]))
    sizes = {square: found[0].size for square, found in fits.items() if found and found[0]}
    for sort in {contents[square].sort for square in sizes}:
        alike = {square: size for square, size in sizes.items() if contents[square].sort == sort}
        most = statistics.median_low(alike.values()) * _EVENNESS
        fits |= {square: fit(square, most) or fits[square] for square, size in alike.items() if size > most}
    parts: dict[str, list[Item]] = {}
    for square, content in contents.items():
        own = parts.setdefault(content.part, [])
        if not (found := fits[square]):
            box = room.space(square).largest_box()
            own += marker(content.kind, *box.centre, min(box.width / 2, 0.22), look)
            continue
        setting, for_picture = found
        if content.picture and for_picture:
            own += picture_items(content.picture, for_picture, look)
        for line in setting.lines if setting else ():
            parts.setdefault(line.words.part, []).append(line.item())
    return [Group(items, part) for part, items in parts.items()], on_cards
