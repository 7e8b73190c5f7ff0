"""Fitting words and pictures into all the squares of a board, in one weight and at most two sizes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from boardgen._common.units import POINT
from boardgen._design.layout.lesson_space import Space
from boardgen._documents.task_pictures import picture_aspect
from boardgen._drawing.box import Box
from boardgen._drawing.text.fitting import SMALLEST_POINTS
from boardgen._drawing.text.fonts import Font
from boardgen._paper.lesson.text_in_squares import (
    LOOSE,
    TIGHT,
    Packing,
    Setting,
    Words,
    best_setting,
    holds_box,
    on_one_line,
    settings,
)
from boardgen._paper.lesson.type_sizes import largest_size, shared_sizes
from boardgen._tasks.task import Task
from boardgen._themes.look import Look

#: In letters.
_SHORT = 22
# In squares.
_LARGEST_SENTENCE, _LARGEST_CAPTION = 0.19, 0.21
_WANTED_PICTURE, _LEAST_PICTURE = 0.52, 0.34
#: Words are packed tightly, and a picture gives way to them, sooner than they are set smaller than this.
_WANTED_WORD, _WANTED_CAPTION, _WANTED_SENTENCE = 0.21, 0.125, 0.095
#: A single line's baseline lies this far under the middle of its square, and a caption's this far above the foot.
_DROP, _FOOT = 0.14, 0.055
#: A jump that leaves less than this width at the foot of a square raises the captions, but only so far.
_BLOCKED, _MOST_LIFT = 0.5, 0.13


class Filling(NamedTuple):
    setting: Setting | None
    picture: Box | None = None
    #: False if part of the task is only on its card.
    is_whole: bool = True


def board_font(texts: Iterable[str], look: Look) -> Font:
    """Bold suits sums and words. Sentences read better, and need less room, in the regular weight."""
    bold = look.fonts.bold
    return bold if all(len(bold.as_read(text)) <= _SHORT for text in texts) else look.fonts.regular


def task_words(task: Task, part: str, font: Font) -> tuple[Words, ...]:
    """Its text, and then its choices."""
    texts = ((task.text, False), (task.lettered_choices, True))
    return tuple(Words(part, text, font.suiting(text), is_choices) for text, is_choices in texts if text)


@dataclass(frozen=True)
class Content:
    """What a square is to show, and its room."""

    paragraphs: tuple[Words, ...]
    space: Space
    #: The height of the square's middle.
    middle: float
    picture: bytes | None = None
    #: What stands in for the paragraphs if they do not fit.
    shorter: tuple[Words, ...] = ()
    #: Whether a sum or a word is set smaller sooner than leave the baseline of its row.
    keeps_baseline: bool = True
    #: How far the captions of its row are raised, to clear a jump.
    lift: float = 0
    #: The part of `space` that keeps well clear of jumps and arrows, for words that can afford it.
    airy: Space | None = None

    @cached_property
    def _is_one_piece(self) -> bool:
        return len(self.paragraphs) == 1 and self.paragraphs[0].is_one_piece

    @cached_property
    def _aspect(self) -> float:
        return picture_aspect(self.picture) if self.picture else 1

    def _leaves(self, setting: Setting, picture: float) -> bool:
        """Whether the picture has room above the words, with a longer side of `picture`."""
        width, height = picture * min(1, self._aspect), picture / max(1, self._aspect)
        return not self.picture or holds_box(self.space.above(setting.top), width, height)

    def _on_baseline(self, size: float, how: Packing) -> Setting | None:
        if len(self.paragraphs) > 1:
            return None
        baseline = self.space.bottom + self.lift + _FOOT if self.picture else self.middle - _DROP
        return on_one_line(self.paragraphs[0], self.space, size, how, baseline)

    def _ways(self, size: float, packings: Iterable[Packing]) -> Iterator[Setting | None]:
        """The best first: on the row's baseline, and then wherever there is room."""
        packings = list(packings)
        for how in packings if self._is_one_piece else packings[:1]:
            yield None if how.parts_sums else self._on_baseline(size, how)
        for how in packings:
            yield best_setting(self.paragraphs, self.space, size, how, low=bool(self.picture))

    def _suits(self, size: float) -> bool:
        """Whether it looks well at this size."""
        is_word = self._is_one_piece and " " not in self.paragraphs[0].text
        is_cramped = size <= (_WANTED_CAPTION if self.picture else _WANTED_SENTENCE)
        how = TIGHT[-2] if is_cramped or (self._is_one_piece and size <= _WANTED_WORD) else LOOSE
        picture = _LEAST_PICTURE if is_cramped else _WANTED_PICTURE
        if (line := self._on_baseline(size, how)) and self._leaves(line, picture):
            return True
        is_tall = self._is_one_piece and self.paragraphs[0].formula_height
        may_move = size <= (_WANTED_WORD if is_word and not self.picture else _WANTED_CAPTION)
        if self._is_one_piece and self.keeps_baseline and not (may_move or is_tall):
            return False
        return any(self._leaves(each, picture) for each in settings(self.paragraphs, self.space, size, how))

    def limit(self, most: float) -> float:
        """The largest size that suits it."""
        is_long = sum(len(words.font.as_read(words.text)) for words in self.paragraphs) > _SHORT
        own = _LARGEST_SENTENCE if is_long else _LARGEST_CAPTION if self.picture else most
        limit = largest_size(self._suits, min(most, own))
        if not self.airy or limit <= (wanted := _WANTED_SENTENCE if is_long else _WANTED_WORD):
            return limit
        return largest_size(
            lambda size: size <= wanted or replace(self, space=self.airy or self.space)._suits(size), limit
        )

    def is_level(self, size: float, packings: Iterable[Packing]) -> bool:
        """Whether it is a sum or a word that can stand on its row's baseline."""
        return self._is_one_piece and any(self._on_baseline(size, how) for how in packings)

    def least_for_formulas(self, points: float) -> float:
        """The size in points that keeps their small digits at `points`."""
        return points / min(words.font.smallest_share(words.text) for words in self.paragraphs)

    def filled(self, size: float, packings: Iterable[Packing]) -> Filling | None:
        best = None
        for setting in filter(None, self._ways(size, packings)):
            if self._leaves(setting, _WANTED_PICTURE):
                best = setting
                break
            if not best and self._leaves(setting, _LEAST_PICTURE):
                best = setting
        if not best:
            return None
        return Filling(best, self.space.above(best.top).largest_box(self._aspect) if self.picture else None)


def _with_captions_level(contents: Mapping[int, Content]) -> dict[int, Content]:
    lifts = dict[float, float]()
    for content in (each for each in contents.values() if each.picture and each.paragraphs):
        space = content.space
        lift = int((space.rights - space.lefts >= _BLOCKED)[::-1].argmax()) * space.step
        lifts[content.middle] = max(lifts.get(content.middle, 0), lift if lift <= _MOST_LIFT else 0)
    return {
        square: replace(content, lift=lifts.get(content.middle, 0)) for square, content in contents.items()
    }


def fillings(
    contents: Mapping[int, Content], look: Look, side: float, most: float, parts_sums: bool = True
) -> dict[int, Filling | None]:
    """By square; None where the content does not fit. `side` is a square's printed size, `most` the largest type."""
    contents = _with_captions_level(contents)
    limits = {square: content.limit(most) for square, content in contents.items() if content.paragraphs}
    large, small = shared_sizes(limits.values(), look, side)
    packings = (LOOSE, *(how for how in TIGHT if parts_sums or not how.parts_sums))

    def at(content: Content, size: float) -> Filling | None:
        for_formulas = content.least_for_formulas(max(SMALLEST_POINTS, look.min_text)) * POINT / side
        size = max(size, for_formulas)
        if content.airy:
            airy = replace(content, space=content.airy)
            under_the_number = [how for how in packings if not how.beside_the_number]
            # A sum comes close to a jump sooner than it leaves its row's baseline.
            is_level = airy.is_level(size, under_the_number) or not content.is_level(size, packings)
            if is_level and (found := airy.filled(size, under_the_number)):
                return found
        return content.filled(size, packings)

    def filling(square: int, content: Content) -> Filling | None:
        if not content.paragraphs:
            box = content.space.largest_box(picture_aspect(content.picture)) if content.picture else None
            return Filling(None, box)
        if found := (limits[square] >= large > small and at(content, large)) or at(content, small):
            return found
        part = at(replace(content, paragraphs=content.shorter), small) if content.shorter else None
        return part and part._replace(is_whole=False)

    return {square: filling(square, content) for square, content in contents.items()}
