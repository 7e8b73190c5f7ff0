"""Task cards: a task on the front, its number on the back, and never an answer."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from boardgen._board.board import GameBoard
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._common.units import POINT
from boardgen._common.wording import Wording
from boardgen._documents.captions import footer, footer_growth
from boardgen._documents.task_pictures import picture_items
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Page, Shape, Stamp, Text
from boardgen._drawing.paper_sizes import MARGIN, Paper
from boardgen._drawing.shapes import line, together
from boardgen._drawing.text.fitting import line_in, no_room_for
from boardgen._drawing.text.typeset import Style, centred, largest_style, paragraph, wrap, wrapped_height
from boardgen._drawing.transform import moved
from boardgen._paper.board.markers import marker, marker_colour
from boardgen._paper.lesson.lesson_content import effect_words
from boardgen._paper.lesson.task_art import LEAST_POINTS
from boardgen._paper.pack.card_art import CardArt
from boardgen._paper.scenery.small_scenes import has_landscape
from boardgen._tasks.task import Task
from boardgen._themes.look import Look

#: A deck takes the first size at which `_MOST` of its tasks can be read.
_SIZES = ((59.0, 41.0), (88.0, 61.0), (118.0, 82.0), (176.0, 122.0))
_MOST = 0.8
_UPSIDE_DOWN = str.maketrans("69", "96")
_MARK, _FOOT, _HEAD = 4.0, 5.0, 10.5
#: Nothing on a two-sided back comes nearer to the edge, since printers drift by up to 3 mm between the sides.
_DUPLEX_BORDER = 3.5
_LARGEST_POINTS, _PROMPT_POINTS, _COMFORTABLE_POINTS = 20, 12, 10
#: Of a card's width: what the word on its back may take, in any theme.
_LEAST_BACK_WORD = 0.25


@dataclass(frozen=True)
class Card:
    task: Task
    #: Its square, or its place in the pile.
    number: int

    def name(self, look: Look) -> str:
        return look.words("pack.square_card" if self.task.square else "pack.pile_card", number=self.number)


@dataclass(frozen=True)
class CardSheet:
    """Cards of one size, each with its type and the name of its board."""

    face: Box
    cards: list[tuple[Card, Style, str]]


def wording_of(task: Task, words: Wording) -> str:
    """Its own text, or else what its prompt says to do."""
    return task.text or (words(f"prompts.{task.prompt}") if task.prompt else "")


def _exercise_cards(board: GameBoard, words: Wording) -> list[Card]:
    """The cards of the task squares, and then those of the pile."""
    numbered = (*sorted(board.task_on.items()), *enumerate(board.pile, 1))
    return [Card(replace(task, text=wording_of(task, words)), number) for number, task in numbered]


def _special_cards(board: GameBoard, words: Wording) -> Iterator[Card]:
    """A card for each action, and for each end of a jump that has a label."""
    for square, task in board.action_on.items():
        assert task.effect
        yield Card(replace(task, text=f"{task.text}\n{effect_words(task.effect, words)}".strip()), square)
    for jump in board.jumps:
        if deed := board.label_on.get(jump.start):
            yield Card(replace(deed, answer=None), jump.start)
            if deed.answer:
                outcome = Task(
                    deed.answer,
                    None,
                    jump.end,
                    deed.kind,
                    has_formulas=deed.has_formulas,
                    text_place=deed.answer_place,
                )
                yield Card(outcome, jump.end)


def cards_of(board: GameBoard, words: Wording, squares: Collection[int] | None = None) -> list[Card]:
    """The cards for these squares, or for all, and then the pile."""
    cards = [*_special_cards(board, words), *_exercise_cards(board, words)]
    wanted = (card for card in cards if squares is None or not card.task.square or card.number in squares)
    return sorted(wanted, key=lambda card: (not card.task.square, card.number))


def turns_into_another(text: str) -> bool:
    """Whether it is a number that reads as another upside down."""
    turned = text[::-1].translate(_UPSIDE_DOWN)
    return bool(text) and set(text) <= set("01689") and turned != text and turned[0] != "0"


def _underlined(items: list[Item]) -> list[Item]:
    """The lettering, with a line under it if it is one number that could be misread."""
    if len(items) != 1 or not isinstance(text := items[0], Text) or not turns_into_another(text.text):
        return items
    right, top = text.x + text.size * text.font.width(text.text), text.y - text.size * 0.09
    return [text, Shape(Box(text.x, top - text.size * 0.07, right, top).polygon(), text.colour)]


def _name_style(look: Look) -> Style:
    return look.bold(max(9.5, look.min_text), look.quiet)


def _name_box(face: Box, look: Look) -> Box:
    head = max(_HEAD, 3.1 + _name_style(look).line_height)
    return Box(
        face.left + 11.5, face.top - head, face.right - (12 if has_landscape(look) else 4), face.top - 3.1
    )


def _boxes(task: Task, face: Box, look: Look) -> tuple[Box, Box]:
    """A card's boxes for its picture and for its text."""
    body = Box(face.left + 4.5, face.bottom + 6, face.right - 4.5, _name_box(face, look).bottom)
    if not (task.picture and task.with_choices):
        return body, body
    split = body.bottom + body.height * (0.3 if len(task.as_read(task.with_choices)) < 50 else 0.55)
    return body._replace(bottom=split + 0.5), body._replace(top=split)


def _style(card: Card, face: Box, look: Look, squeezed: bool = False) -> Style | None:
    """A `squeezed` task may take the least type, and after that break a long word."""
    text, box = card.task.with_choices, _boxes(card.task, face, look)[1]
    largest = _PROMPT_POINTS if card.task.picture and card.task.prompt else _LARGEST_POINTS
    style = look.bold(max(largest, look.min_text))
    least, comfortable = max(LEAST_POINTS, look.min_text), max(_COMFORTABLE_POINTS, look.min_text)
    if not any(letter.isalpha() for letter in text) and style.within(text, box.width).points >= comfortable:
        style = style.within(text, box.width)  # A sum is misread when it breaks across lines.
    if squeezed:
        return largest_style(text, box, style, least) or largest_style(text, box, style, least, True)
    return largest_style(text, box, style, comfortable if face.width < 60 else least)


def _holds_large_print(face: Box, cards: Sequence[Card], look: Look) -> bool:
    """Whether the names on both sides of these cards can be as large as the user asked."""
    if not look.min_text:
        return True
    style, most_width = look.bold(look.min_text), face.width * _LEAST_BACK_WORD
    return look.min_text * POINT <= face.height / 5 and all(
        _name_style(look).width(card.name(look)) <= _name_box(face, look).width
        and style.width(_back_word(card, look)) <= most_width
        for card in cards
    )


def _by_size(
    cards: list[Card], faces: list[Box], look: Look
) -> Iterator[tuple[Box, list[tuple[Card, Style]]]]:
    """The few tasks that are too long for the deck's size get larger cards, and leave the others alone."""
    for face in [face for face in faces if _holds_large_print(face, cards, look)] or faces[-1:]:
        styles = [_style(card, face, look) for card in cards]
        if face == faces[-1] or len(cards) - styles.count(None) >= _MOST * len(cards):
            dressed = [
                (card, style or _style(card, face, look, not look.min_text or face == faces[-1]))
                for card, style in zip(cards, styles, strict=True)
            ]
            yield face, [(card, style) for card, style in dressed if style]
            cards = [card for card, style in dressed if not style]
    if cards and look.min_text > LEAST_POINTS:
        raise no_room_for(cards[0].task.with_choices, "min_text")
    if cards:
        raise BoardgenError(Message("pages.long_task").at(cards[0].task.text_place), "tasks")


def _question_and_choices(task: Task, box: Box, style: Style, look: Look) -> list[Item]:
    """Choices stand under one another in lighter type, which takes no more room than `style` allowed."""
    if not task.choices:
        return centred(task.text, box, style)
    light, choices = look.regular(style.points).suiting(task.lettered_choices), task.lettered_choices
    question = wrapped_height(task.text, style, box.width) if task.text else 0
    spare = box.height - question - wrapped_height(choices, light, box.width)
    gap = min(max(spare, 0), style.size * 0.4)
    top, width = box.top - (spare - gap) / 2, max(map(light.width, wrap(choices, light, box.width)))
    return [
        *paragraph(task.text, box.left, top, box.width, style, "centre").items,
        *paragraph(choices, box.centre[0] - width / 2, top - question - gap, width + 0.01, light).items,
    ]


def _front(card: Card, style: Style, face: Box, look: Look, name: str) -> list[Item]:
    task, (for_picture, for_text) = card.task, _boxes(card.task, face, look)
    edge = look.theme.ink if look.mono else marker_colour(task.kind, look)
    items: list[Item] = [
        Shape(face.inset(2).polygon(3), None, edge, 0.3 if look.mono else 0.6),
        *marker(task.kind, face.left + 7, face.top - 6.8, 3, look),
        *line_in(card.name(look), _name_box(face, look), _name_style(look), "left"),
        *line_in(
            name,
            Box(face.left + 5, face.bottom + 2.6, face.right - 5, face.bottom + 6),
            look.regular(7, look.quiet),
            "right",
            face.bottom + 3.3,
        ),
    ]
    if task.picture:
        items += picture_items(task.picture, for_picture, look)
    elif not task.with_choices:
        rules = (line((row.left, row.bottom + 1), (row.right, row.bottom + 1)) for row in for_text.rows(3))
        items.append(Shape(together(rules), None, look.quiet, 0.15))
    return items + _underlined(_question_and_choices(task, for_text, style, look))


def _back_word(card: Card, look: Look) -> str:
    return str(card.number) if card.task.square else look.words("pack.pile")


def _back(card: Card, face: Box, look: Look, art: CardArt) -> list[Item]:
    """In a scene, the marker and the number are on its sign."""
    if art.is_themed:
        room, height, most_width = art.sign.inset(0, 1), art.sign.height * 1.45, art.sign.width * 0.52
    else:
        room, height, most_width = face.inset(0, 5), face.height, face.width * 0.48
    (x, y), radius = room.centre, min(height * 0.19, most_width * 0.28)
    text = _back_word(card, look)
    style = look.bold(max(look.min_text, height * (1.15 if card.task.square else 0.5)), look.theme.title)
    width = min(style.width(text), most_width)
    left = x - (2.5 * radius + width) / 2
    beside = room._replace(left=left + 2.5 * radius, right=left + 2.5 * radius + width)
    return [
        *marker(card.task.kind, left + radius, y, radius, look),
        *_underlined(line_in(text, beside, style, "left")),
    ]


def _cut_marks(block: Box, columns: int, rows: int, look: Look) -> Shape:
    marks = []
    for column in range(columns + 1):
        x = block.left + block.width * column / columns
        marks += [
            line((x, block.top + 1), (x, block.top + _MARK)),
            line((x, block.bottom - 1), (x, block.bottom - _MARK)),
        ]
    for row in range(rows + 1):
        y = block.top - block.height * row / rows
        marks += [
            line((block.left - 1, y), (block.left - _MARK, y)),
            line((block.right + 1, y), (block.right + _MARK, y)),
        ]
    return Shape(together(marks), None, look.theme.ink, 0.2)


class CardPrinter:
    """With `duplex`, each page of fronts is followed by its backs, for a flip on the long edge."""

    def __init__(self, look: Look, paper: Paper, duplex: bool, names: Sequence[str]) -> None:
        """`names` are all that may stand at the foot of a page."""
        self._look, self._paper, self._duplex, self._faces = look, paper, duplex, 1 if duplex else 2
        self._inside = inside = Box(0, 0, paper.width, paper.height).inset(MARGIN)
        self._how = look.words("pack.cut_duplex" if duplex else "pack.cut_and_fold")
        growth = max(footer_growth(self._how, name, inside.width, look, 8) for name in names)
        self._area = inside._replace(bottom=inside.bottom + _FOOT + growth).inset(_MARK)
        self._arts = dict[Box, CardArt]()

    def _columns(self, face: Box) -> int:
        return int(self._area.width // face.width)

    def _filled(self, face: Box, cards: list[tuple[Card, Style, str]]) -> Iterator[CardSheet]:
        most = self._columns(face) * int(self._area.height / (face.height * self._faces) + 1e-9)
        return (CardSheet(face, cards[first : first + most]) for first in range(0, len(cards), most))

    def sheets(self, cards: list[Card], name: str) -> list[CardSheet]:
        width, height = self._area.width, self._area.height / self._faces
        sizes = [size for size in _SIZES if size[0] <= width and size[1] <= height] or [(width, height)]
        return [
            sheet
            for face, dressed in _by_size(cards, [Box(0, 0, *size) for size in sizes], self._look)
            for sheet in self._filled(face, [(card, style, name) for card, style in dressed])
        ]

    def shared(self, sheets: Sequence[CardSheet]) -> list[CardSheet]:
        """The same cards, with no sheet begun before the last of its size is full."""
        by_size: dict[Box, list[tuple[Card, Style, str]]] = {}
        for sheet in sheets:
            by_size.setdefault(sheet.face, []).extend(sheet.cards)
        return [sheet for face, cards in by_size.items() for sheet in self._filled(face, cards)]

    def pages(self, sheets: Sequence[CardSheet], name: str) -> list[Page]:
        return [page for sheet in sheets for page in self._sides(sheet, name)]

    def _sides(self, sheet: CardSheet, name: str) -> Iterator[Page]:
        look, paper, duplex, area, faces = self._look, self._paper, self._duplex, self._area, self._faces
        face, batch, columns = sheet.face, sheet.cards, self._columns(sheet.face)
        width, height, left = face.width, face.height, area.centre[0] - columns * face.width / 2
        used = -(-len(batch) // columns)
        block = Box(left, area.top - used * height * faces, left + columns * width, area.top)
        fronts: list[Item] = [
            _cut_marks(block, columns, used, look),
            *footer(self._how, name, self._inside, look, 8),
        ]
        backs: list[Item] = footer("", name, self._inside, look, 8)
        art = self._arts.setdefault(face, CardArt(face, look, _DUPLEX_BORDER if duplex else 2))
        under_fronts: list[Stamp] = []
        under_backs: list[Stamp] = []
        for index, (card, style, owner) in enumerate(batch):
            row, column = divmod(index, columns)
            box = face.moved(left + column * width, area.top - (row + 1) * height * faces)
            fronts += _front(card, style, box, look, owner)
            # The pile's backs are all alike, so that no one can tell which card comes next.
            character = card.task.square or 0
            under_fronts += art.front(card.number, box.left, box.bottom, bool(card.task.picture))
            if duplex:
                backs += moved(_back(card, face, look, art), paper.width - box.right, box.bottom)
                under_backs += art.back(character, paper.width - box.right, box.bottom)
            else:
                fronts += moved(_back(card, face, look, art), box.right, box.top + height, 180)
                under_fronts += art.back(character, box.right, box.top + height, 180)
                fronts.append(
                    Shape(line((box.left, box.top), (box.right, box.top)), None, look.quiet, 0.2, (1.5, 1.5))
                )
        if not duplex:
            cells = (cell.polygon() for strip in block.rows(used) for cell in strip.columns(columns))
            fronts.append(Shape(together(list(cells)[: len(batch)]), None, "#bbbbbb", 0.1))
        yield Page(paper.width, paper.height, fronts, stamps=under_fronts)
        if duplex:
            yield Page(paper.width, paper.height, backs, stamps=under_backs)


def card_pages(cards: list[Card], look: Look, paper: Paper, duplex: bool, name: str) -> list[Page]:
    printer = CardPrinter(look, paper, duplex, [name])
    return printer.pages(printer.sheets(cards, name), name)
