"""A user's SVG as a marking."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import PureWindowsPath

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._drawing.box import Box
from boardgen._drawing.items import Picture
from boardgen._drawing.pictures.svg_pictures import missing_letters
from boardgen._drawing.shapes import placed
from boardgen._drawing.text.tidy_text import tidied
from boardgen._ground.stencils.kit import KitOrder
from boardgen._markings.marking import Marking, NeedsWidth, Texts, Widths, Wish
from boardgen._markings.pictured.brushwork import FINEST, Brushwork, Piece, brushwork
from boardgen._markings.pictured.inks import Inks, inks_of
from boardgen._markings.pictured.matching import Match, match_warnings, matched
from boardgen._markings.pictured.outlines import traced
from boardgen._markings.pictured.reading import Reading, read_picture
from boardgen._markings.pictured.templates import Uncuttable, figures_of
from boardgen._markings.sketched.sketch import Figure, Sketch

#: In millimetres. The most holds for the height too. Advice goes in whole steps.
_LEAST, _USUAL, _MOST, _STEP = 500, 2000, 8000, 100
#: Nobody stands on a field of it, so margins and rows of work are those of a usual board.
_SIDE = 500.0
#: Widths at which the stencils are tried for advice, before the steps grow.
_CLOSE_TRIES = 4
#: In pixels: the widest line that is only a flaw where two shapes meet, or a fringe in an embedded image.
_SEAM, _IMAGE_SEAM = 1.6, 4.0
_LONGEST_NAME = 40
_UNNAMED = {"en": "Picture", "pl": "Obrazek", "fi": "Kuva"}


def _shown(name: str) -> str:
    return shorten(PureWindowsPath(name).name)


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except BoardgenError as error:
        raise BoardgenError(error.message.at(_shown(name)), "markings") from None


class _Sketcher:
    """It keeps what it has worked out, and goes when its job does."""

    def __init__(self, name: str, reading: Reading) -> None:
        self.name, self.reading = name, reading
        self.rows, self.columns = reading.pixels.shape[:2]
        most = min(_MOST, _MOST * self.columns / self.rows // _STEP * _STEP)
        if max(self.rows, self.columns) > _MOST / _LEAST * min(self.rows, self.columns):
            raise BoardgenError(Message("own_picture.too_narrow", most=_MOST // _LEAST))
        self.widths = Widths(_LEAST, min(_USUAL, most), most)
        self._pieces: dict[Match, list[Piece]] = {}
        self._brushwork: dict[tuple[Match, float], Brushwork] = {}
        self._figures: dict[tuple[Match, float, KitOrder | None], list[Figure] | Uncuttable] = {}

    def extent(self, width: float) -> Box:
        return Box(0, 0, width, round(width * self.rows / self.columns))

    @cached_property
    def _inks(self) -> Inks:
        return inks_of(self.reading.pixels, self.reading.has_image)

    @cached_property
    def _hull(self) -> BaseGeometry:
        """In pixels, round all the ink, whatever paint it gets."""
        is_ink = self.reading.pixels[::-1, :, 3] > 0
        rows = np.flatnonzero(is_ink.any(axis=1))
        ends = is_ink.argmax(axis=1)[rows], self.columns - is_ink[:, ::-1].argmax(axis=1)[rows]
        hull = shapely.multipoints(
            np.column_stack((np.concatenate(ends), np.tile(rows + 0.5, 2)))
        ).convex_hull
        return hull.simplify(4).buffer(6, join_style="mitre")

    def _brushed(self, match: Match, width: float) -> Brushwork:
        if match not in self._pieces:
            self._pieces[match] = [
                Piece(shape, paint)
                for paint in dict.fromkeys(match)
                for shape in traced(np.array([each == paint for each in match])[self._inks.labels])
            ]
        if (match, width) not in self._brushwork:
            scale = width / self.columns
            size, seam = max(self.rows, self.columns), _IMAGE_SEAM if self.reading.has_image else _SEAM
            self._brushwork[match, width] = brushwork(self._pieces[match], scale, scale * size, scale * seam)
        return self._brushwork[match, width]

    def _cut(self, match: Match, width: float, order: KitOrder | None) -> list[Figure] | Uncuttable:
        """With no `order`, nothing is too fine, and what a brush cannot paint is left out."""
        work, key = self._brushed(match, width), (match, width, order)
        if order and (work.too_fine or not work.pieces):
            return Uncuttable(work.too_fine[0] if work.too_fine else self.extent(width).polygon())
        if key not in self._figures:
            try:
                self._figures[key] = figures_of(work.pieces, order)
            except Uncuttable as fault:
                self._figures[key] = fault.with_traceback(None)
        return self._figures[key]

    def _least_width(self, match: Match, refused: float, order: KitOrder) -> int | None:
        """The brush's limit is found by halving. From there the stencils are cut, until they pass."""
        widths = range(math.floor(refused / _STEP + 1) * _STEP, int(self.widths.most) + 1, _STEP)
        first = bisect_left(widths, True, key=lambda each: not self._brushed(match, each).too_fine)
        rest = widths[first:]
        tries = dict.fromkeys((*rest[:_CLOSE_TRIES], *rest[_CLOSE_TRIES :: _CLOSE_TRIES + 1], *rest[-1:]))
        for width in tries:
            if isinstance(self._cut(match, width, order), list):
                skipped = (each for each in rest if width - _STEP * _CLOSE_TRIES <= each <= width)
                return next(each for each in skipped if isinstance(self._cut(match, each, order), list))
        return None

    def _refusal(self, match: Match, width: float, order: KitOrder) -> BoardgenError:
        least = self._least_width(match, width, order)
        shown = width if least else self.widths.most
        fault, box = self._cut(match, shown, order), self.extent(shown)
        assert isinstance(fault, Uncuttable)
        x, y = fault.shape.representative_point().coords[0]
        where = Message(
            "own_picture.where", across=round(100 * x / box.width), down=round(100 - 100 * y / box.height)
        )
        work = self._brushed(match, shown)
        cause = (
            Message("own_picture.thin", finest=FINEST, where=where)
            if work.too_fine or not work.pieces
            else Message("own_picture.weak", bridge=order.bridge, where=where)
        )
        name = _shown(self.name)
        if not least:
            return BoardgenError(
                Message("own_picture.never", most=shown / 1000, cause=cause).at(name), "markings"
            )
        message = Message("own_picture.too_fine", width=width / 1000, cause=cause, least=least / 1000)
        return NeedsWidth(message.at(name), "markings", least)

    def __call__(self, wish: Wish) -> Sketch:
        # A repaint is judged as the first painting was, so that it has the same figures.
        width, order = wish.width, wish.order
        order = order and order._replace(numbers_only=False)
        with _naming(self.name):
            match = matched(self._inks, wish.paints)
            figures = self._cut(match, width, order)
        if isinstance(figures, Uncuttable):
            assert order
            raise self._refusal(match, width, order)
        warnings = self.reading.warnings + match_warnings(self._inks, match, wish.paints)
        if letters := missing_letters(PureWindowsPath(self.name).stem):
            warnings.append(Message("own_picture.name_letters", letters=shorten(" ".join(letters))))
        if specks := self._brushed(match, width).specks:
            warnings.append(Message("own_picture.specks", count=specks, finest=FINEST))
        box = self.extent(width)
        footprint = placed(self._hull, 0, 0, scale=width / self.columns) & box.inset(-1).polygon()
        told = [each.at(_shown(self.name)).about("markings") for each in warnings]
        return Sketch(box.width, box.height, _SIDE, footprint, figures=list(figures), warnings=told)


@dataclass(frozen=True)
class PictureMarking(Marking):
    sketch: _Sketcher

    def as_it_is(self, width: float) -> tuple[Picture, Box, list[Message]]:
        """For a mat or a print: in its own colours and with all its detail. With its extent, and warnings."""
        box, reading = self.sketch.extent(width), self.sketch.reading
        kept = (each for each in reading.warnings if each.key.startswith("pictures."))
        warnings = [each.at(_shown(self.sketch.name)).about("markings") for each in kept]
        return Picture(reading.svg, 0, 0, box.width, box.height), box, warnings


def _title(name: str) -> str:
    """The file's stem, without what cannot be printed."""
    stem = tidied(shorten(PureWindowsPath(name).stem, 200)).replace("_", " ")
    missing = missing_letters(stem)
    return shorten(" ".join("".join(each for each in stem if each not in missing).split()), _LONGEST_NAME)


def picture_marking(file: File) -> PictureMarking:
    with _naming(file.name):
        sketcher = _Sketcher(file.name, read_picture(file.data))
    title = _title(file.name)
    texts = {language: Texts(title or unnamed) for language, unnamed in _UNNAMED.items()}
    return PictureMarking(sketcher, sketcher.widths, texts)
