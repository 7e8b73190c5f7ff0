"""A user's SVG, drawn by resvg as a browser would show it."""

import io
import math
import re
from collections import deque
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib import import_module
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image, ImageFilter, ImageOps

from boardgen._common.errors import shorten
from boardgen._common.messages import Listed, Message
from boardgen._common.pictures import MOST_PIXELS
from boardgen._drawing.box import Box
from boardgen._drawing.pictures.clean_pictures import clean_svg
from boardgen._drawing.pictures.svg_parsing import expanded, svg_tree
from boardgen._drawing.pictures.svg_process import in_worker

_PROBE_PIXELS, _LONGEST_SIDE = 512, 30_000
#: A larger picture's pixels are too fine, or seen from too far, for a fringe to show.
_MOST_PADDED_PIXELS = 5_000_000
_UNITS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
_NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
#: For a file that states no size: what its percentages go by, and where its shapes are looked for.
_USUAL_PAGE, _SEARCHED = Box(0, 0, 300, 150), Box(-8192, -8192, 8192, 8192)
_FONT_PACKAGES = ("fontpkg_fira_sans", "fontpkg_noto_sans_arabic", "fontpkg_heebo")
_ANIMATIONS = {"script", "set", "animate", "animateTransform", "animateMotion"}


def _font_files() -> list[str]:
    folders = (Path(import_module(package).ROOT) / "files" for package in _FONT_PACKAGES)
    return [str(file) for folder in folders for file in sorted(folder.glob("*.ttf"))]


def _pixel_size(window: Box, longest_side: int) -> tuple[int, int]:
    scale = min(longest_side, _LONGEST_SIDE) / max(window.width, window.height)
    scale = min(scale, math.sqrt(MOST_PIXELS / (window.width * window.height)))
    return max(1, round(window.width * scale)), max(1, round(window.height * scale))


def rendered(markup: str, window: Box, longest_side: int) -> Image.Image:
    """What `window` shows of trusted or cleaned elements. Its y runs down, so its `bottom` is the upper edge."""
    width, height = _pixel_size(window, longest_side)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" preserveAspectRatio="none" '
        f'viewBox="{window.left} {window.bottom} {window.width} {window.height}">{markup}</svg>'
    )
    fonts = _font_files() if "<text" in markup or "image/svg" in markup else []
    return Image.open(io.BytesIO(in_worker("render", svg, fonts, pixels=width * height)))


@dataclass(frozen=True, eq=False)
class SvgPicture:
    #: The `<svg>` element: cleaned, and with its styles inline.
    element: str
    #: A rectangle in its background colour, if it has one.
    backdrop: str
    #: In the units of `rendered`. None if the file states no size.
    page: Box | None
    #: The viewBox's part of the page, which is less than all if their shapes differ.
    view_box: Box | None
    #: CSS values that could not be used.
    unknown_values: tuple[str, ...]

    @property
    def markup(self) -> str:
        return self.backdrop + self.element

    @cached_property
    def ink(self) -> Box | None:
        """The part of the page that is drawn on. None for a blank picture."""
        window = self.page or _SEARCHED
        for _ in range(3):
            probe = rendered(self.markup, window, _PROBE_PIXELS)
            if not (found := probe.getchannel("A").getbbox()):
                return None
            across, down = window.width / probe.width, window.height / probe.height
            left, upper, right, lower = found
            window = Box(left * across, upper * down, right * across, lower * down).moved(*window[:2])
            if max(right - left, lower - upper) > _PROBE_PIXELS / 2:
                break
        return window

    @property
    def window(self) -> Box:
        """What a print shows: the picture without its empty margins."""
        return self.ink or self.page or _USUAL_PAGE

    @property
    def view(self) -> Box:
        """What a theme takes as the picture's page."""
        return self.view_box or self.window


def _length(text: str) -> float:
    """In CSS pixels. 0 for a percentage, and for anything else that gives no size."""
    found = re.fullmatch(rf"({_NUMBER})([a-z]*)", text.strip())
    length = float(found[1]) * _UNITS.get(found[2], 0) if found else 0
    return length if 1e-6 < length < 1e9 else 0


def _page_and_view_box(root: Element) -> tuple[Box | None, Box | None]:
    size = [_length(root.get(key, "")) for key in ("width", "height")]
    view = [_length(each) for each in re.findall(_NUMBER, root.get("viewBox", ""))[2:]]
    view = view if len(view) == 2 and all(view) else size
    if not all(view):
        return None, None
    page = Box(0, 0, *(size if all(size) else view))
    scale = min(page.width / view[0], page.height / view[1])
    return page, page.inset((page.width - view[0] * scale) / 2, (page.height - view[1] * scale) / 2)


def _unlink_files(root: Element) -> None:
    """resvg takes an image's `#name` for a file's name, if it finds no such element."""
    for node in root.iter():
        link = node.get("href", "")
        is_element = node.tag == "feImage" and re.fullmatch(r"#[\w.-]+", link)
        if node.tag in ("image", "feImage") and link.startswith("#") and not is_element:
            del node.attrib["href"]


@lru_cache(256)
def svg_picture(data: bytes) -> SvgPicture:
    """Raises for a file that is damaged, or too heavy to draw."""
    return _read(clean_svg(data))


def unkept_svg_picture(data: bytes) -> SvgPicture:
    """The same, but no cache holds the file afterwards."""
    return _read(clean_svg.__wrapped__(data))


def _read(clean: bytes) -> SvgPicture:
    root = svg_tree(clean)
    deque(expanded(root), 0)
    _unlink_files(root)
    styled, unknown = in_worker("inline_styles", ElementTree.tostring(root, "unicode"))
    root = ElementTree.fromstring(styled)
    page, view_box = _page_and_view_box(root)
    size = page or _USUAL_PAGE
    root.attrib.update(x="0", y="0", width=str(size.width), height=str(size.height))
    # Smooth is bilinear, as in a browser. resvg's own choice, bicubic, is several times slower.
    root.set("style", f"image-rendering:smooth;{root.get('style')};overflow:visible".replace(";;", ";"))
    element, backdrop = ElementTree.tostring(root, "unicode"), ""
    if ground := re.search(r"(?:^|;)background(?:-color)?:(?!url|\w+-gradient)([^;]+)", root.attrib["style"]):
        sheet = Element("rect", width=str(size.width), height=str(size.height), fill=ground[1])
        backdrop = ElementTree.tostring(sheet, "unicode")
    picture = SvgPicture(element, backdrop, page, view_box, tuple(dict.fromkeys(unknown)))
    _ = picture.ink  # The first drawing shows whether it is too heavy.
    return picture


def _padded(image: Image.Image) -> Image.Image:
    """Clear pixels take their neighbours' colour. They are black, and a viewer that smooths shows a dark fringe."""
    alpha = image.getchannel("A")
    spread = image.convert("RGBa").filter(ImageFilter.BoxBlur(3)).convert("RGBA")
    spread.paste(image, mask=alpha.point(lambda level: 255 * bool(level)))
    spread.putalpha(alpha)
    return spread


def svg_image(data: bytes, longest_side: int, grey: bool = False, mirrored: bool = False) -> Image.Image:
    picture = svg_picture(data)
    image = rendered(picture.markup, picture.window, longest_side)
    if image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("L" if grey else "RGB")
    else:
        image = _padded(image) if image.width * image.height <= _MOST_PADDED_PIXELS else image
        image = image.convert("LA") if grey else image
    return ImageOps.mirror(image) if mirrored else image


@lru_cache(256)
def svg_png(data: bytes, longest_side: int, grey: bool = False, mirrored: bool = False) -> bytes:
    stream = io.BytesIO()
    svg_image(data, longest_side, grey, mirrored).save(stream, "PNG", compress_level=3)
    return stream.getvalue()


def _linked_images(root: Element) -> int:
    return sum("href" in node.attrib for node in root.iter("image"))


def _parts_left_out(data: bytes, picture: SvgPicture, drawn: Element) -> list[Message | str]:
    given = svg_tree(data)
    tags = {node.tag for node in given.iter()}
    # In a switch, a foreign object has a plain alternative.
    is_boxed = any(
        child.tag in ("foreignObject", "flowRoot") and "".join(child.itertext()).strip()
        for node in given.iter()
        if node.tag != "switch"
        for child in node
    )
    is_linked = any(not use.get("href", "#").startswith("#") for use in given.iter("use")) or any(
        "@import" in (sheet.text or "") for sheet in given.iter("style")
    )
    parts: list[tuple[object, Message]] = [
        (_linked_images(given) > _linked_images(drawn), Message("pictures.images")),
        (is_linked, Message("pictures.links")),
        (tags & _ANIMATIONS, Message("pictures.scripts")),
        (is_boxed, Message("pictures.text_boxes")),
    ]
    return [*(part for is_lost, part in parts if is_lost), *map(shorten, picture.unknown_values[:3])]


def missing_letters(text: str) -> list[str]:
    import uharfbuzz as hb

    missing = {ord(letter) for letter in text if letter.isprintable() and not letter.isspace()}
    for file in _font_files():
        if missing:
            missing -= set(hb.Face(hb.Blob.from_file_path(file)).unicodes)
    return [chr(code) for code in sorted(missing)]


def svg_warnings(data: bytes, picture: SvgPicture | None = None) -> list[Message]:
    """How the print will differ from what the picture's author saw."""
    picture, warnings = picture or svg_picture(data), []
    drawn = ElementTree.fromstring(f"<g>{picture.markup}</g>")
    if parts := _parts_left_out(data, picture, drawn):
        warnings.append(Message("pictures.left_out", parts=Listed(parts)))
    text = "".join(part for node in drawn.iter("text") for part in node.itertext()).strip()
    if missing := missing_letters(text):
        warnings.append(Message("pictures.missing_letters", letters=shorten(" ".join(missing))))
    elif text and re.search(r"font(?:-family)?[:=](?!\W*(?:Fira Sans|sans-serif))", picture.markup):
        warnings.append(Message("pictures.other_font"))
    return warnings
