"""Any user's picture without its metadata. Whatever keeps a picture or passes one on takes it from here."""

import base64
import re
from contextlib import suppress
from functools import lru_cache
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from boardgen._common.errors import BoardgenError
from boardgen._common.files import MEGABYTE, File, data_url
from boardgen._common.messages import Message
from boardgen._common.pictures import MOST_PIXELS, clean_raster, is_raster, pixel_count
from boardgen._drawing.pictures.picture_specs import picture_format
from boardgen._drawing.pictures.svg_parsing import MOST_SVG_BYTES, svg_tree

_WORDS = {"text", "tspan", "textPath", "flowRoot", "flowPara", "flowSpan"}
_DRAWN = {
    *("svg", "g", "a", "switch", "defs", "use", "symbol", "style", "image", "foreignObject", "flowRegion"),
    *("path", "circle", "ellipse", "line", "polyline", "polygon", "rect"),
    *("clipPath", "mask", "marker", "pattern", "filter", "linearGradient", "radialGradient", "stop"),
    *_WORDS,
}
_DESCRIBING = re.compile(r"data-.*|aria-.*|on.*|name|title|label|alt|content")
#: In styles: comments, and links that lead out of the file.
_STYLE_NOTES = re.compile(r"/\*.*?(?:\*/|$)|@import[^;]*;?", re.DOTALL)
_OUTER_LINK = re.compile(r"""url\((?![\s"']*#)(?:\s*"[^"]*"|\s*'[^']*')?[^)]*\)?""", re.IGNORECASE)
#: Selectors that count an element's siblings.
_BY_POSITION = re.compile(r":(?:first|last|nth|only)-|[+~]")
#: SVG pictures within SVG pictures.
_MOST_NESTED = 3


def _bare_style(style: str) -> str:
    return _OUTER_LINK.sub("url(#none)", _STYLE_NOTES.sub("", style))


class _SvgCleaner:
    """One for each file, since its embedded pictures share their limits."""

    def __init__(self, with_images: bool) -> None:
        self._pixels_left = MOST_PIXELS if with_images else -1
        self._bytes_left = MOST_SVG_BYTES if with_images else -1
        self._nesting = 0

    def _clean_embedded(self, data: bytes) -> bytes | None:
        if is_raster(data):
            self._pixels_left -= pixel_count(data)
            return clean_raster(File("", data)) if self._pixels_left >= 0 else None
        if self._nesting > _MOST_NESTED or self._bytes_left < 0:
            return None
        bare = self.bare(data)
        self._bytes_left -= len(bare)
        return data if _is_same(data, bare) else bare

    def _embedded(self, link: str) -> str | None:
        """None for a link to another file, which is often a local path, and for what is no picture of ours."""
        head, _, body = link.partition(",")
        if not head.startswith("data:"):
            return None
        with suppress(ValueError, BoardgenError):
            data = unquote_to_bytes(body)
            if picture := self._clean_embedded(base64.b64decode(data) if head.endswith(";base64") else data):
                kind = picture_format(picture).replace("svg", "svg+xml")
                return data_url(f"image/{kind}", picture)
        return None

    def _strip(self, node: Element, selected: set[str], by_position: bool, in_text: bool = False) -> None:
        """`selected` are the attributes that a style sheet asks about, which decide how the picture looks."""
        link = node.get("href", "#")
        node.attrib = {
            key: _bare_style(value)
            for key, value in node.items()
            if key in selected or not _DESCRIBING.fullmatch(key)
        }
        if not link.startswith("#"):
            del node.attrib["href"]
            if node.tag in ("image", "feImage") and (picture := self._embedded(link)):
                node.set("href", picture)
        in_text = node.tag in _WORDS or (in_text and node.tag == "a")
        _drop_undrawn(node, by_position, in_text)
        if node.tag == "style":
            node.text = _bare_style(node.text or "")
        elif not in_text and (node.text or "").strip():
            node.text = None
        for child in node:
            if not in_text and (child.tail or "").strip():
                child.tail = None
            self._strip(child, selected, by_position, in_text)

    def bare(self, data: bytes) -> bytes:
        root = svg_tree(data)
        sheets = _bare_style(" ".join(sheet.text or "" for sheet in root.iter("style")))
        selected = set(re.findall(r"\[\s*([\w-]+)", sheets))
        self._nesting += 1
        self._strip(root, selected, bool(_BY_POSITION.search(sheets)))
        self._nesting -= 1
        # Editors make ids from the names of layers and files.
        linked = set(re.findall(r"#([\w-]+)", ElementTree.tostring(root, "unicode")))
        has_text = root.find(".//text") is not None
        for node in root.iter():
            name = re.match(r"[\w-]+", node.get("id", ""))
            if name and name[0] not in linked and "id" not in selected:
                del node.attrib["id"]
            if not has_text:
                node.attrib.pop("xml:space", None)
        root.set("xmlns", "http://www.w3.org/2000/svg")
        return ElementTree.tostring(root, "unicode").encode()


def _drop_undrawn(node: Element, by_position: bool, in_text: bool) -> None:
    """Where siblings are counted, or words follow, an empty element keeps the place."""
    kept = []
    for child in node:
        if child.tag in _DRAWN or re.fullmatch(r"fe[A-Z]\w+", child.tag):
            kept.append(child)
        elif by_position or (in_text and (child.tail or "").strip()):
            kept.append(Element("desc"))
            kept[-1].tail = child.tail
    node[:] = kept


def _is_same(data: bytes, bare: bytes) -> bool:
    # The canonical form overlooks a doctype and unused namespaces.
    if re.search(rb"<!|xmlns:|\0", data):
        return False
    with suppress(ElementTree.ParseError):
        return ElementTree.canonicalize(data) == ElementTree.canonicalize(bare)
    return False


@lru_cache(8)
def clean_svg(data: bytes) -> bytes:
    bare = _SvgCleaner(with_images=True).bare(data)
    if len(bare) > MOST_SVG_BYTES:
        bare = _SvgCleaner(with_images=False).bare(data)
    # A board's id is made from its pictures' bytes, so a file that was clean stays as it is.
    if _is_same(data, bare):
        return data
    if len(bare) > MOST_SVG_BYTES:
        raise BoardgenError(Message("files.too_large", most=MOST_SVG_BYTES / MEGABYTE))
    return bare


def clean_picture(file: File, option: str | None = None) -> bytes:
    """An SVG, PNG or JPEG that looks the same and says nothing else. Cleaning it again changes nothing."""
    if is_raster(file.data):
        return clean_raster(file, option)
    try:
        if picture_format(file.data) != "svg":
            raise BoardgenError(Message("pictures.other_format"))
        return clean_svg(file.data)
    except BoardgenError as error:
        raise BoardgenError(error.message.at(file.name), option) from None
