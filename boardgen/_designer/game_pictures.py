"""The pictures from which games are chosen, and those that are dragged on the site's plan."""

from functools import lru_cache
from typing import Any

from boardgen._api.jobs.yard_survey import Survey
from boardgen._common.files import data_url
from boardgen._common.wording import load_wording
from boardgen._drawing.text.fonts import load_fonts
from boardgen._drawing.transform import page_of
from boardgen._export.svg_writer import write_svg
from boardgen._ground.painting.ground_picture import picture_box
from boardgen._ground.plot import Plot
from boardgen._markings.catalogue import marking_of, texts_of
from boardgen._markings.game import Game
from boardgen._markings.marking import in_language
from boardgen._markings.playground import own_picture
from boardgen._markings.sketched.picture import picture
from boardgen._markings.sketched.plots import Shared, painted
from boardgen._themes.look import Look
from boardgen._themes.theme import PLAIN_THEME, load_theme


@lru_cache(maxsize=128)
def catalogue_picture(kind: str, language: str) -> bytes:
    words = load_wording(language)
    game = Game(kind, kind, in_language(texts_of(kind), words), marking_of(kind))
    painting = painted(game, Shared(Look(load_theme(PLAIN_THEME), load_fonts(), words, "")))
    return write_svg(page_of(picture(painting), picture_box(painting)))


def _place(plot: Plot) -> dict[str, float] | None:
    """As a site file's `centre` and `turn` would give it."""
    if not plot.fit:
        return None
    a, b, d, e, right, up = plot.fit.transform
    x, y = plot.painting.width / 2, plot.painting.height / 2
    return {
        "x": (a * x + b * y + right) / 1000,
        "y": (d * x + e * y + up) / 1000,
        "turn": plot.fit.degrees % 360,
    }


def _on_plan(plot: Plot, is_alone: bool) -> dict[str, Any]:
    """In millimetres. A lone game needs no picture, since the preview is that."""
    painting, box = plot.painting, picture_box(plot.painting)
    drawn = None if is_alone else data_url("image/svg+xml", write_svg(page_of(own_picture(plot)[1:], box)))
    return {
        "width": painting.width,
        "height": painting.height,
        "side": painting.side,
        "faces_north": painting.layout.faces_north,
        "place": _place(plot),
        "picture": drawn,
        "box": [box.left, box.top, box.width, box.height],
    }


def games_on_plan(survey: Survey) -> list[dict[str, Any]]:
    """In the order of `Form.games_in_view`."""
    plots = survey.project.plots
    return [_on_plan(plot, len(plots) == 1) for plot in plots]
