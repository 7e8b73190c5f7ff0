"""The heading of a pupils' sheet, with the theme's lettering and characters."""

from dataclasses import replace

from boardgen._documents.captions import lettered_title, title_band
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Text
from boardgen._drawing.text.fitting import line_in
from boardgen._drawing.text.typeset import Style
from boardgen._paper.scenery.small_scenes import has_landscape, landscape, walker
from boardgen._themes.lettering import REACH, lettered
from boardgen._themes.look import Look


def banner(text: str, box: Box, look: Look, tallest: float) -> list[Item]:
    """A heading between two characters in a landscape, or between ornaments if the theme has none."""
    look = replace(look, title=text)
    if not has_landscape(look):
        return title_band(box, look, tallest, "lang")
    pad, width = box.height * 0.08, min(box.height * 0.85, box.width / 7)
    stage = box.inset(2 * pad, pad)._replace(top=box.top - 2 * pad)
    words = stage.inset(width + pad, 0)._replace(bottom=box.bottom + box.height * 0.24, top=box.top - pad)
    return [
        *landscape(box, look, box.height / 8),
        *walker(look, 0, stage._replace(right=stage.left + width)),
        *walker(look, 1, stage._replace(left=stage.right - width), mirrored=True),
        *lettered_title(words, look, tallest * 1.2, "lang"),
    ]


def light_heading(text: str, box: Box, look: Look, points: float, first: int = 0) -> list[Item]:
    """For a sheet that is copied for every pupil: no scenery, but three characters from the `first` on."""
    plain = look.bold(points, look.theme.title)
    # Large print may need the characters' room.
    if not has_landscape(look) or look.bold(look.min_text).width(text) > box.width * 0.55:
        return line_in(text, box, plain, "left")
    style = Style(look.fonts.bold.for_titles, points * 1.2, look.theme.letter_edge or look.theme.title)
    cast = box._replace(left=box.right - min(box.height * 3.6, box.width * 0.3))
    room = box._replace(right=cast.left).inset(REACH * style.size, 0)
    lines = (line for line in line_in(text, room, style, "left") if isinstance(line, Text))
    return [
        *(item for line in lines for item in lettered(line, look)),
        *(
            item
            for index, cell in enumerate(cast.columns(3, box.height / 10), first)
            for item in walker(look, index, cell, mirrored=True)
        ),
    ]
