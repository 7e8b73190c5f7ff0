"""A job's sketched games in its paints and lettering, with what the user should hear of that."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from shapely.geometry.base import BaseGeometry

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Listed, Message, Option
from boardgen._drawing.text.fonts import printable
from boardgen._ground.painting.colour_list import MOST_COLOURS, as_typed
from boardgen._ground.painting.job_paints import MOST_JOB_COLOURS, JobPaints, is_same_tin
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.stencils.kit import KitOrder
from boardgen._ground.suggestions import Trial, first_working, offering
from boardgen._markings.game import Game
from boardgen._markings.lettering.digit_sets import DigitSet, OwnDigits
from boardgen._markings.marking import NeedsWidth
from boardgen._markings.sketched.lettering_sizes import Size, chosen_sets
from boardgen._markings.sketched.painting import SketchedPainting, paint_sketch, text_shape
from boardgen._markings.sketched.recolouring import recoloured
from boardgen._markings.sketched.shared import Shared
from boardgen._markings.sketched.sketch import Sketch
from boardgen._markings.snakes.colours.colour_choice import REMEDIES, in_words
from boardgen._markings.snakes.colours.parts import read_colours

_Paints = tuple[PaintColour, ...]


def in_site_table(message: Message, game: Game, site: str) -> Message:
    """What is said of `--colours`, told of the table that gave the list. Advice for the option is no use there."""
    return message.bare().at(site, game.texts.name, "colours").about("site")


def _additions(sketch: Sketch, texts: list[BaseGeometry], paints: _Paints) -> Iterator[_Paints]:
    """One or two more paints, with which the game is painted in full."""
    new = [each for each in REMEDIES if not any(is_same_tin(each, own) for own in paints)]
    for count in range(1, min(2, MOST_COLOURS - len(paints)) + 1):
        for added in combinations(new, count):
            if (found := recoloured(sketch, texts, (*paints, *added))) and not found.is_hollowed:
                yield added


class PaintedGames:
    """`site` names the file whose tables give games their own colours."""

    def __init__(
        self,
        games: Sequence[Game],
        shared: Shared,
        site: str = "",
        order: KitOrder | None = None,
        works: Trial | None = None,
    ) -> None:
        self.shared, self.site, self.order, self.works = shared, site, order, works
        self.warnings: list[Message] = []
        tins = JobPaints(shared.board_paints)
        usual = () if all(game.colours for game in games) else tins.of(shared.paints)
        paints = {game.name: tins.of(self._listed(game)) if game.colours else usual for game in games}
        sketches = {game.name: self._sketch(game, paints[game.name]) for game in games}
        self.sets = chosen_sets(sketches, shared.look.fonts.bold, shared.lent_digits, shared.own_digits)
        self.paintings = [self._painting(game, sketches[game.name], paints[game.name]) for game in games]
        self.used = {*shared.board_paints, *(paint for each in self.paintings for paint in each.colours)}
        if len(self.used) > MOST_JOB_COLOURS:
            too_many = Message("sketched.too_many_colours", count=len(self.used), most=MOST_JOB_COLOURS)
            raise BoardgenError(too_many.at(site), "site")
        self.warnings += [*self._idle_paints(games), *self._idle_digits(games)]

    def _about_colours(self, message: Message, game: Game | None) -> Message:
        if game and game.colours:
            return in_site_table(message, game, self.site)
        return message.at(Option("colours")).about("colours")

    def _listed(self, game: Game) -> tuple[PaintColour, ...]:
        try:
            return read_colours(game.colours or "").paints
        except BoardgenError as error:
            raise BoardgenError(in_site_table(error.message, game, self.site)) from None

    def _sketch(self, game: Game, paints: tuple[PaintColour, ...]) -> Sketch:
        look = self.shared.look
        try:
            sketch = game.sketch(look.words, paints, self.order)
        except NeedsWidth as error:
            error.game = game.name
            raise
        self.warnings += sketch.warnings
        texts = " ".join(dict.fromkeys(letter for each in sketch.letterings for letter in each.text))
        printable(texts, look.fonts.bold, game.texts.name, "font")
        return sketch

    def _too_dark(self, game: Game, additions: Iterator[_Paints]) -> BoardgenError:
        typed = None if game.colours else self.shared.colours

        def adding(more: _Paints) -> Message:
            way = Message("sketched.add_paint", more=Listed(map(in_words, more)))
            return way.advising(colours=", ".join((typed, *map(as_typed, more)))) if typed else way

        ways = map(adding, additions)
        way_out = first_working(ways, self.works) if typed else next(ways, None)
        refusal = Message(
            "sketched.too_dark", game=game.texts.name, way_out=way_out or Message("sketched.other_paints")
        )
        return BoardgenError(self._about_colours(offering(refusal), game))

    def _painting(self, game: Game, sketch: Sketch, paints: tuple[PaintColour, ...]) -> SketchedPainting:
        sets: list[DigitSet] = [self.sets[Size.of(game.name, each)] for each in sketch.letterings]
        texts = [text_shape(*each) for each in zip(sketch.letterings, sets, strict=True)]
        additions = _additions(sketch, texts, paints)
        if not (found := recoloured(sketch, texts, paints)):
            raise self._too_dark(game, additions)
        if found.is_hollowed:
            lists = (Listed(map(as_typed, (*paints, *each)), None) for each in additions)
            ways = (Message("sketched.filled_with", paints=each) for each in lists)
            way_out = next(ways, Message("sketched.other_paints"))
            told = Message("sketched.hollowed", game=game.texts.name, way_out=way_out)
            self.warnings.append(self._about_colours(told, game))
        return paint_sketch(game.name, found.sketch, sets, paints, self.shared.is_primed)

    def _idle_paints(self, games: Sequence[Game]) -> Iterator[Message]:
        """A board tells of the job's list by itself."""
        lists: list[tuple[Game | None, str, set[PaintColour]]] = [
            (game, game.colours, set(painting.colours))
            for game, painting in zip(games, self.paintings, strict=True)
            if game.colours
        ]
        if self.shared.colours and not self.shared.board:
            lists.append((None, self.shared.colours, self.used))
        for game, typed, used in lists:
            given = read_colours(typed)
            if given.named:
                yield self._about_colours(Message("sketched.no_parts"), game)
            if idle := [each for each in given.paints if not any(is_same_tin(each, own) for own in used)]:
                yield self._about_colours(
                    Message("sketched.unused", colours=Listed(map(as_typed, idle))), game
                )

    def _idle_digits(self, games: Sequence[Game]) -> Iterator[Message]:
        if not (height := self.shared.own_digits):
            return
        numbers = [size for size in self.sets if size.are_numbers]
        for game in games:
            sizes = (each for each in numbers if each.game == game.name)
            if unserved := [each.height for each in sizes if not isinstance(self.sets[each], OwnDigits)]:
                told = Message(
                    "sketched.other_digits", game=game.texts.name, height=height, room=min(unserved)
                )
                yield told.at(Option("own_digits")).about("own_digits")
        if not numbers and not self.shared.board:
            yield Message("sketched.no_digits").at(Option("own_digits")).about("own_digits")
