"""Any user's picture without its metadata. Whatever keeps a picture or passes one on takes it from here."""

import base64
import re
from contextlib import suppress
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError

from boardgen._common.errors import BoardgenError
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.pictures import clean_raster, is_raster
from boardgen._drawing.pictures.picture_specs import picture_format
from boardgen._drawing.pictures.svg_screening import MOST_SVG_BYTES, svg_tree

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


def _bare_style(style: str) -> str:
    return _OUTER_LINK.sub("url(#none)", _STYLE_NOTES.sub("", style))


def _embedded(link: str) -> str | None:
    """None for a link to another file, which is often a local path, and for what is no picture of ours."""
    head, _, body = link.partition(",")
    with suppress(ValueError, BoardgenError):
        if head.startswith("data:") and head.endswith(";base64"):
            picture = clean_picture(File("", base64.b64decode(body)))
            kind = picture_format(picture).replace("svg", "svg+xml")
            return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"
    return None


def _strip(node: Element, with_images: bool) -> None:
    link = node.get("href", "#")
    node.attrib = {key: _bare_style(value) for key, value in node.items() if not _DESCRIBING.fullmatch(key)}
    if not link.startswith("#"):
        del node.attrib["href"]
        if with_images and node.tag in ("image", "feImage") and (picture := _embedded(link)):
            node.set("href", picture)
    node[:] = [child for child in node if child.tag in _DRAWN or re.fullmatch(r"fe[A-Z]\w+", child.tag)]
    if node.tag == "style":
        node.text = _bare_style(node.text or "")
    elif node.tag not in _WORDS and (node.text or "").strip():
        node.text = None
    for child in node:
        if node.tag not in _WORDS and (child.tail or "").strip():
            child.tail = None
        _strip(child, with_images)


def _bare_svg(data: bytes, with_images: bool) -> bytes:
    root = svg_tree(data)
    _strip(root, with_images)
    # Editors make ids from the names of layers and files.
    linked = set(re.findall(r"#([\w-]+)", ElementTree.tostring(root, "unicode")))
    for node in root.iter():
        if (name := re.match(r"[\w-]+", node.get("id", ""))) and name[0] not in linked:
            del node.attrib["id"]
    root.set("xmlns", "http://www.w3.org/2000/svg")
    return ElementTree.tostring(root, "unicode").encode()


def _is_same(data: bytes, bare: bytes) -> bool:
    # The canonical form overlooks a doctype and unused namespaces.
    if re.search(rb"<!|xmlns:|\0", data):
        return False
    with suppress(ElementTree.ParseError):
        return ElementTree.canonicalize(data) == ElementTree.canonicalize(bare)
    return False


def _clean_svg(data: bytes) -> bytes:
    bare = _bare_svg(data, with_images=True)
    if len(bare) > MOST_SVG_BYTES:
        bare = _bare_svg(data, with_images=False)
    # A board's id is made from its pictures' bytes, so a file that was clean stays as it is.
    return data if _is_same(data, bare) else bare


def clean_picture(file: File, option: str | None = None) -> bytes:
    """An SVG, PNG or JPEG that looks the same and says nothing else. Cleaning it again changes nothing."""
    if is_raster(file.data):
        return clean_raster(file, option)
    try:
        if picture_format(file.data) != "svg":
            raise BoardgenError(Message("pictures.other_format"))
        return _clean_svg(file.data)
    except BoardgenError as error:
        raise BoardgenError(error.message.at(file.name), option) from None
    except (ExpatError, ValueError, LookupError):
        raise BoardgenError(Message("pictures.damaged_svg").at(file.name), option) from None
