"""One game's picture, rules and lesson ideas, in a frame of any size."""

from collections.abc import Sequence

from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import ellipse, star
from boardgen._drawing.text.fitting import SMALLEST_POINTS, line_in, no_room_for
from boardgen._drawing.text.typeset import Block, label, paragraph
from boardgen._ground.quote.proposal import Illustration, on_its_ground
from boardgen._markings.marking import Texts
from boardgen._themes.look import Look

_PAD, _TITLE_HEIGHT = 4.0, 13.0
#: The largest type on a whole page, and on half of one.
_PAGE_POINTS, _CARD_POINTS = 17.0, 12.0
#: The least and the most of a card's width that its picture takes.
_PICTURE_SHARE = (0.26, 0.45)
#: The picture keeps this much of the card's height, however long the lesson ideas are.
_LEAST_PICTURE = 0.45


def number_disc(number: int, x: float, y: float, radius: float, look: Look) -> list[Item]:
    """What ties a game's card to its place on the map."""
    return [
        Shape(ellipse(x, y, radius), WHITE, look.theme.title, radius / 8),
        label(str(number), x, y, look.bold(radius * 3.3, look.theme.title), "centre", middle=True),
    ]


def _listed(heading: str, texts: Sequence[str], box: Box, look: Look, points: float, stars: bool) -> Block:
    """From the top of `box`, however far down it reaches."""
    if not texts:
        return Block([], 0)
    style, colour, indent = look.regular(points), look.theme.title, points * 0.55
    items, height = paragraph(heading, box.left, box.top, box.width, look.bold(points * 1.15, colour))
    for number, text in enumerate(texts, 1):
        top = box.top - height - points * 0.13
        middle = top - style.line_height / 2
        if stars:
            items.append(Shape(star(box.left + points * 0.17, middle, points * 0.17), colour))
        else:
            items += paragraph(f"{number}.", box.left, top, indent, look.bold(points, colour)).items
        block = paragraph(text, box.left + indent, top, box.width - indent, style)
        items, height = items + block.items, box.top - top + block.height
    return Block(items, height)


def _body(texts: Texts, picture: Illustration, box: Box, look: Look, points: float) -> list[Item] | None:
    """None if the text needs smaller type. In a tall box the picture stands above the rules, else beside them."""
    words, items = look.words, list[Item]()
    if texts.lessons:
        heading, room = words("handover.lessons"), box.inset(3, 0)
        height = _listed(heading, texts.lessons, room, look, points, stars=True).height + 5
        panel = box._replace(top=box.bottom + height)
        items.append(Shape(panel.polygon(2.5), look.theme.panel, look.quiet if look.mono else None))
        items += _listed(heading, texts.lessons, panel.inset(3, 2.5), look, points, stars=True).items
        rest = box._replace(bottom=panel.top + _PAD)
    else:
        rest = box
    heading, shape = words("handover.rules"), picture.extent.width / picture.extent.height
    if not texts.rules:
        frame = beside = rest
    elif box.height > box.width and shape > 0.6:
        height = _listed(heading, texts.rules, rest, look, points, stars=False).height
        frame, beside = (
            rest._replace(bottom=rest.bottom + height + _PAD),
            rest._replace(top=rest.bottom + height),
        )
    else:
        least, most = (share * box.width for share in _PICTURE_SHARE)
        frame = rest._replace(right=rest.left + min(max(rest.height * shape, least), most))
        beside = rest._replace(left=frame.right + _PAD + 1)
    rules = _listed(heading, texts.rules, beside, look, points, stars=False)
    if rules.height > beside.height + 1e-6 or frame.height < _LEAST_PICTURE * box.height:
        return None
    return [*on_its_ground(picture, frame), *rules.items, *items]


def rules_body(texts: Texts, picture: Illustration, box: Box, look: Look) -> list[Item]:
    """In the largest type that fits."""
    points = _PAGE_POINTS if box.height > box.width else _CARD_POINTS
    while (items := _body(texts, picture, box, look, points)) is None:
        points -= 0.5
        if points < SMALLEST_POINTS:
            raise no_room_for(max((*texts.rules, *texts.lessons), key=len))
    return items


def rules_card(number: int, texts: Texts, picture: Illustration, card: Box, look: Look) -> list[Item]:
    colour, band = look.theme.title, card._replace(bottom=card.top - _TITLE_HEIGHT)
    return [
        Shape(card.polygon(3.5), None, colour, 0.5),
        Shape(card.polygon(3.5) & band.polygon(), colour),
        *number_disc(number, band.left + _PAD + 4.5, band.centre[1], 4.5, look),
        *line_in(texts.name, band._replace(left=band.left + 12).inset(_PAD, 1), look.bold(20, WHITE), "left"),
        *rules_body(texts, picture, card._replace(top=band.bottom).inset(_PAD), look),
    ]
