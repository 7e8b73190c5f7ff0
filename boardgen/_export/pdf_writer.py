"""Pages as a PDF: vectors, embedded fonts, and the same bytes for the same pages."""

import math
import zlib
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING

import shapely
from reportlab import rl_config
from reportlab.lib.colors import CMYKColorSep
from reportlab.pdfbase.pdfdoc import PDFStream, PDFStreamFilterZCompress
from reportlab.pdfgen.canvas import Canvas
from shapely.geometry.base import BaseGeometry

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._common.units import POINT
from boardgen._drawing.colour import rgb
from boardgen._drawing.items import Group, Item, Page, Picture, Shape, Stamp, Text, geometries_of
from boardgen._drawing.outlines import emoji_shapes, lie_within, on_line
from boardgen._drawing.paper_sizes import LONGEST_PAGE
from boardgen._drawing.pictures.credit import credited
from boardgen._drawing.pictures.resolution import raster_data
from boardgen._drawing.shapes import together
from boardgen._export.inks import Inks, usual_inks
from boardgen._export.pdf_forms import PdfForms
from boardgen._export.pdf_paths import path_operators
from boardgen._export.pdf_pictures import PdfPictures
from boardgen._export.pdf_text import PdfText

if TYPE_CHECKING:
    from boardgen._export.shop_profile import ShopProfile

rl_config.useA85 = 0  # Larger and slower, and only 7-bit mail ever needed it.
#: How a viewer shows a spot ink: as the magenta that shops expect of a cutting line.
_SPOT_LOOK = (0, 1, 0, 0)
#: A rectangle costs a viewer nothing, and a longer outline is too long to repeat for each run of members.
_ROUNDED_CLIP_POINTS = range(6, 65)


class _QuickFlate(PDFStreamFilterZCompress):
    def encode(self, text: bytes) -> bytes:
        """On a page's coordinates, zlib's usual level takes three times as long to save a twentieth."""
        return zlib.compress(text, 4)


class _Canvas(Canvas):
    def showPage(self) -> None:
        super().showPage()
        page = self._doc.Pages[-1]
        filters = [_QuickFlate()] if self._pageCompression else []
        page.Contents = PDFStream(content=page.stream.encode(), filters=filters)

    def _make_preamble(self) -> None:
        """reportlab's own names Helvetica on each page and does not embed it."""
        self._preamble = ""


def _is_form(shape: Shape) -> bool:
    return bool(shape.is_emoji and shape.fill and not (shape.stroke or shape.spot))


def _needing_clip(group: Group) -> Sequence[bool]:
    """For each member. A viewer takes three times as long to draw through a curved clip as without it."""
    if group.clip is None or shapely.get_num_coordinates(group.clip) not in _ROUNDED_CLIP_POINTS:
        return [group.clip is not None] * len(group.items)
    return [not is_inside for is_inside in lie_within(group.items, group.clip)]


class _PdfWriter:
    def __init__(self, canvas: Canvas, inks: Inks | None) -> None:
        self.canvas = canvas
        self.inks = inks
        self.pictures = PdfPictures(canvas, inks)
        #: The longer side of the page that is being drawn.
        self.page_length = 0.0
        self.text = PdfText()
        self.forms = PdfForms(canvas)
        self._fill_colours: dict[str, str] = {}
        #: Each stamp's form, by `id(items)`. Holding the items stops Python from reusing that id.
        self._stamped: dict[int, tuple[str, Sequence[Item]]] = {}
        #: For the shapes that are being drawn, by `id(geometry)`.
        self._paths: dict[int, tuple[str, str]] = {}

    def draw_all(self, items: Sequence[Item]) -> None:
        shapes = list(geometries_of(items, but=_is_form))
        self._paths = dict(zip(map(id, shapes), path_operators(shapes), strict=True))
        for item in items:
            self.draw(item)
        self._paths = {}

    def _path_operators(self, geometry: BaseGeometry) -> tuple[str, str]:
        return self._paths.get(id(geometry)) or path_operators([geometry])[0]

    def draw(self, item: Item) -> None:
        if isinstance(item, Shape) and item.spot:
            self._spot_stroke(item)
        elif isinstance(item, Shape) and item.fill and _is_form(item):
            self.forms.fill(item.geometry, self._fill_colour(item.fill))
        elif isinstance(item, Shape):
            self._shape(item)
        elif isinstance(item, Text):
            self._text(item)
        elif isinstance(item, Picture):
            self._picture(item)
        else:
            self._group(item)

    def stamp(self, stamp: Stamp) -> None:
        if id(stamp.items) not in self._stamped:
            name = f"S{len(self._stamped)}"
            self._stamped[id(stamp.items)] = name, stamp.items
            self.canvas.beginForm(name, *stamp.extent.scaled(1 / POINT))
            self.draw_all(stamp.items)
            self.canvas.endForm()
        self.canvas.saveState()
        self.canvas.translate(stamp.x / POINT, stamp.y / POINT)
        self.canvas.rotate(stamp.angle)
        self.canvas.doForm(self._stamped[id(stamp.items)][0])
        self.canvas.restoreState()

    def _fill_colour(self, colour: str) -> str:
        if colour not in self._fill_colours:
            levels, operator = (self.inks.of(colour), "k") if self.inks else (rgb(colour), "rg")
            self._fill_colours[colour] = " ".join([*(f"{level:.3f}" for level in levels), operator])
        return self._fill_colours[colour]

    def _shape(self, shape: Shape) -> None:
        rings, lines = self._path_operators(shape.geometry)
        operators = []
        if shape.fill and rings:
            operators.append(self._fill_colour(shape.fill))
        if shape.stroke:
            dash = " ".join(f"{length / POINT:.2f}" for length in shape.dash)
            operators.append(self._fill_colour(shape.stroke).upper())
            operators.append(f"{shape.width / POINT:.3f} w [{dash}] 0 d {0 if dash else 1} J 1 j")
        if rings and (shape.fill or shape.stroke):
            operators.append(rings + ("S" if not shape.fill else "B" if shape.stroke else "f"))
        if lines and shape.stroke:
            operators.append(lines + "S")
        self.canvas.addLiteral("\n".join(operators))

    def _spot_stroke(self, shape: Shape) -> None:
        self.canvas.saveState()
        self.canvas.setStrokeColor(CMYKColorSep(*_SPOT_LOOK, spotName=shape.spot))
        self.canvas.setStrokeOverprint(True)
        self.canvas.addLiteral(
            f"{shape.width / POINT:.3f} w [] 0 d {''.join(self._path_operators(shape.geometry))}S"
        )
        self.canvas.restoreState()

    def _text(self, text: Text) -> None:
        cos, sin = math.cos(math.radians(text.angle)), math.sin(math.radians(text.angle))
        # The space keeps neighbouring numbers apart when the text is searched or copied.
        runs = text.font.runs(f"{text.text} " if text.id else text.text, text.paragraph)
        shown, drawn = self.text.line(runs, text.size / POINT)
        turn = f"{cos * text.stretch:.5f} {sin * text.stretch:.5f} {-sin:.5f} {cos:.5f}"
        start = f"{text.x / POINT:.3f} {text.y / POINT:.3f}"
        self.canvas.addLiteral(f"{self._fill_colour(text.colour)} BT {turn} {start} Tm {shown} ET")
        if drawn:
            self._shape(Shape(on_line(text, together(drawn)), text.colour))
        for shape in emoji_shapes(text):
            self.draw(shape)

    def _picture(self, picture: Picture) -> None:
        self.canvas.saveState()
        self.canvas.translate(picture.x / POINT, picture.y / POINT)
        self.canvas.rotate(picture.angle)
        self.pictures.draw(
            raster_data(picture, self.page_length), picture.width / POINT, picture.height / POINT
        )
        self.canvas.restoreState()

    def _group(self, group: Group) -> None:
        rings = "" if group.clip is None else self._path_operators(group.clip)[0]
        if group.clip is not None and not rings:
            return
        for is_clipped, run in groupby(zip(_needing_clip(group), group.items, strict=True), itemgetter(0)):
            if is_clipped:
                self.canvas.addLiteral(f"q {rings} W n")
            for _, item in run:
                self.draw(item)
            if is_clipped:
                self.canvas.addLiteral("Q")


def write_pdf(
    pages: Iterable[Page],
    title: str,
    language: str = "en",
    process_colours: bool = False,
    duplex: bool = False,
    profile: "ShopProfile | None" = None,
    compressed: bool = True,
) -> bytes:
    """`process_colours` writes CMYK in place of RGB. `duplex` asks the printer for both sides of the paper.

    With a `profile` the colours go through it, and the file is PDF/X. One that is only to be drawn on a
    screen is ready sooner if it is not `compressed`.
    """
    canvas = _Canvas(None, invariant=1, pageCompression=compressed, lang=language)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("boardgen")
    canvas.setViewerPreference("PrintScaling", "None")
    if duplex:
        canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        canvas._doc._pdfVersion = (1, 7)
    writer = _PdfWriter(canvas, profile.inks() if profile else usual_inks() if process_colours else None)
    for page in pages:
        if max(page.width, page.height) > LONGEST_PAGE:
            raise BoardgenError(Message("drawing.page_too_long", most=LONGEST_PAGE))
        writer.page_length = max(page.width, page.height)
        canvas.setPageSize((page.width / POINT, page.height / POINT))
        canvas.setTrimBox(page.trim and tuple(page.trim.scaled(1 / POINT)))
        canvas.setBleedBox(page.bleed and tuple(page.bleed.scaled(1 / POINT)))
        for stamp in page.stamps:
            writer.stamp(stamp)
        writer.draw_all(credited(page, language).items)
        canvas.showPage()
    writer.text.embed_fonts(canvas._doc)
    if profile:
        from boardgen._export.pdf_x import declare_pdf_x

        declare_pdf_x(canvas._doc, title, profile)
    return canvas.getpdfdata()
