"""A planned strip on paper: its panels, and the lines to cut and to fold."""

from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, legible_on
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import ellipse, line, together
from boardgen._drawing.text.fitting import line_in
from boardgen._drawing.text.typeset import label
from boardgen._drawing.transform import moved
from boardgen._paper.pack.strip.plan import EDGE, GAP, Panel, Plan, heading_height, tab_height
from boardgen._paper.pack.strip.stars import star_lines
from boardgen._themes.look import Look

#: How far the scissors reach above a strip.
SCISSORS_REACH = 2.0
_FOLD = (2.2, 1.6)


def _scissors(x: float, y: float, ink: str) -> list[Item]:
    blades = together(line((-1.3, 0.65 * side), (3, -1.1 * side)) for side in (1, -1))
    rings = together(ellipse(-2.1, side, 0.85, 0.7, 16) for side in (1, -1))
    ground = Shape(Box(-3.6, -0.5, 1.6, 0.5).polygon(), WHITE)
    return moved([ground, Shape(blades, None, ink, 0.4), Shape(rings, WHITE, ink, 0.35)], x, y)


def _heading(panel: Panel, look: Look) -> str:
    first, last, kind = panel.numbers[0], panel.numbers[-1], panel.section.kind
    if kind in ("spares", "stars"):
        return look.words(f"strip.{kind}")
    if first == last:
        return look.words("pack.square_card" if kind == "squares" else "pack.pile_card", number=first)
    return look.words(f"strip.{kind}", first=first, last=last)


def _panel(panel: Panel, box: Box, plan: Plan, look: Look, owner: str) -> list[Item]:
    inside, style = box.inset(EDGE), look.bold(plan.points, look.theme.title)
    head, text = (
        inside._replace(bottom=inside.top - heading_height(plan.points)).inset(0.8, 0),
        _heading(panel, look),
    )
    items = line_in(text, head, style, "left")
    if owner and style.width(f"{text}    {owner}") <= head.width:
        items.append(
            label(
                owner, head.right, head.centre[1], look.regular(plan.points, look.quiet), "right", middle=True
            )
        )
    if panel.section.kind == "stars":
        return items + star_lines(len(panel.numbers), inside._replace(top=head.bottom).inset(0.8, 0), look)
    room, top = head.bottom - inside.bottom + GAP, head.bottom
    growth = min((room - sum(each.height for each in panel.lines)) / len(panel.lines), plan.points * 0.3)
    for each in panel.lines:
        left, height = inside.left, each.height + max(0, growth)
        for entry, arrangement, width in each.cells:
            items += plan.cells.draw(entry, arrangement, Box(left, top - height + GAP, left + width, top))
            left += width + GAP
        top -= height
    return items


def piece_items(plan: Plan, index: int, look: Look, owner: str) -> list[Item]:
    """One piece of a strip, hanging from its top left corner at the origin. `owner` is its group's name."""
    panels, ink = plan.pieces[index], look.theme.ink
    first = Box(0, -(tab_height(plan.points) if index else plan.cover_height), plan.width, 0)
    whole = first._replace(bottom=first.bottom - len(panels) * plan.panel_height)
    if index:
        words = look.words("strip.glue", part=index + 1, parts=len(plan.pieces), before=index)
        style = look.regular(plan.points, legible_on("#dddddd"))
        items = [Shape(first.polygon(), "#dddddd"), *line_in(words, first.inset(1.5, 0), style)]
    else:
        items = plan.cover.draw(first, plan.points)
    boxes = whole._replace(top=first.bottom).rows(len(panels)) if panels else []
    for panel, box in zip(panels, boxes, strict=True):
        items += _panel(panel, box, plan, look, owner)
        items.append(Shape(line((box.left, box.top), (box.right, box.top)), None, ink, 0.3, _FOLD))
    return [*items, Shape(whole.polygon(), None, ink, 0.5), *_scissors(plan.width - 8, 0, ink)]
