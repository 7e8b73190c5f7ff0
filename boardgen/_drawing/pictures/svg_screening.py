"""A user's SVG, cut down to what can be drawn safely and quickly. Nothing outside the file is ever opened."""

import re
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from boardgen._common.errors import BoardgenError
from boardgen._common.files import MEGABYTE
from boardgen._common.messages import Message

MOST_SVG_BYTES = 2 * MEGABYTE
MOST_PARTS = 5000
MOST_POINTS = 200_000
_DEEPEST, _LONGEST_STYLES = 60, 30_000

_SHAPES = {"path", "circle", "ellipse", "line", "polyline", "polygon", "rect"}
_KEPT = {*_SHAPES, "svg", "g", "defs", "use", "clipPath"}
_LEFT_OUT = {
    **dict.fromkeys(("text", "flowRoot", "foreignObject"), Message("pictures.text")),
    "image": Message("pictures.images"),
    **dict.fromkeys(
        ("script", "set", "animate", "animateTransform", "animateMotion"), Message("pictures.scripts")
    ),
}


class Screened(NamedTuple):
    root: Element
    #: The colours of each gradient, by its id.
    gradients: dict[str, list[str]]
    left_out: list[Message]


def too_intricate() -> BoardgenError:
    return BoardgenError(Message("pictures.intricate", parts=MOST_PARTS, points=MOST_POINTS))


def svg_tree(data: bytes) -> Element:
    """Without namespaces, comments and editors' own attributes."""
    if len(data) > MOST_SVG_BYTES:
        raise BoardgenError(Message("files.too_large", most=MOST_SVG_BYTES / MEGABYTE))
    builder, parser = ElementTree.TreeBuilder(), expat.ParserCreate()
    depth = count = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count = depth + 1, count + 1
        if depth > _DEEPEST or count > 4 * MOST_PARTS:
            raise too_intricate()
        own = {"href" if key.endswith(":href") else key: value for key, value in attributes.items()}
        builder.start(
            tag.removeprefix("svg:"),
            {key: value for key, value in own.items() if ":" not in key and key != "xmlns"},
        )

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag.removeprefix("svg:"))

    def refuse(*_: object) -> None:
        raise BoardgenError(Message("pictures.entities"))

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    parser.Parse(data.lstrip(), True)
    if (root := builder.close()).tag != "svg":
        raise BoardgenError(Message("pictures.damaged_svg"))
    return root


def _gradients(root: Element) -> dict[str, list[str]]:
    def colour(stop: Element) -> str:
        styled = re.search(r"stop-color\s*:([^;]+)", stop.get("style", ""))
        return styled[1].strip() if styled else stop.get("stop-color", "black")

    found = [node for node in root.iter() if node.tag in ("linearGradient", "radialGradient")]
    own = {node.get("id", ""): [colour(stop) for stop in node.findall("stop")[:16]] for node in found}
    return {
        node.get("id", ""): own[node.get("id", "")] or own.get(node.get("href", "")[1:], []) for node in found
    }


def _prune(node: Element, shared: Element, left_out: list[Message]) -> None:
    """Symbols and clipping paths move to `shared`, so that they are known before they are used."""
    for child in list(node):
        if child.tag in ("a", "switch"):
            child.tag = "g"
        if child.tag in _LEFT_OUT:
            left_out.append(_LEFT_OUT[child.tag])
        if child.tag in (*_KEPT, "symbol"):
            _prune(child, shared, left_out)
        if child.tag in ("symbol", "clipPath"):
            shared.append(child)
    node[:] = [child for child in node if child.tag in _KEPT and child.tag != "clipPath"]


def _place_symbols(root: Element, named: dict[str, Element], left_out: list[Message]) -> None:
    for use in list(root.iter("use")):
        link = use.get("href", "")
        if not link.startswith("#") or link[1:] not in named:
            use.attrib.pop("href", None)
            left_out.append(Message("pictures.links"))
        elif (symbol := named[link[1:]]).tag == "symbol" and symbol.get("viewBox"):
            # Each use gives the symbol a size of its own.
            size = {key: use.get(key) or symbol.get(key) or "100%" for key in ("width", "height")}
            view = ElementTree.SubElement(use, "svg", {"viewBox": symbol.attrib["viewBox"], **size})
            ElementTree.SubElement(view, "use", href=use.attrib.pop("href"))
    for symbol in list(root.iter("symbol")):
        symbol.tag = "g"
        for key in ("viewBox", "width", "height"):
            symbol.attrib.pop(key, None)


def _numbers(node: Element) -> int:
    """How many its outline holds, counted before the slow work of reading them."""
    steps = (node.get("d", "") + node.get("points", "")).lower()
    # The reader looks back to the last move at each closing, which takes long when there are few moves.
    if len(re.findall(r"z[\s,]*[^m\s,]", steps)) * len(steps) > MOST_SVG_BYTES:
        raise too_intricate()
    return len(re.findall(r"[0-9]*\.[0-9]+|[0-9]+", steps))


def _check_weight(root: Element, named: dict[str, Element]) -> None:
    """Counts each part as often as it is used, since a small file can repeat itself without end."""
    waiting, parts, letters, numbers = [(root, 0, 0)], 0, 0, 0
    while waiting:
        node, depth, inherited = waiting.pop()
        parts, letters = parts + 1, letters + inherited + sum(map(len, node.attrib.values()))
        if depth > _DEEPEST or parts > MOST_PARTS or letters > MOST_SVG_BYTES:
            raise too_intricate()
        if (numbers := numbers + _numbers(node)) > MOST_POINTS:
            raise too_intricate()
        used = [named[node.attrib["href"][1:]]] if node.tag == "use" and node.get("href") else []
        inherited += len(node.get("transform", ""))
        waiting += [(child, depth + 1, inherited) for child in (*node, *used)]


def screened(data: bytes) -> Screened:
    root = svg_tree(data)
    gradients, shared, style = _gradients(root), Element("defs"), Element("style")
    rules = " ".join(" ".join(node.text or "" for node in root.iter("style")).split())
    if len(rules) > _LONGEST_STYLES:
        raise too_intricate()
    left_out = [Message("pictures.links")] if "@import" in rules else []
    # Only whole rules go on: the reader is slow to give up on broken ones.
    bare = re.sub(r"/\*.*?(\*/|$)|@import[^;]*;?", "", rules)
    halves = (rule.rpartition("{") for rule in bare.split("}"))
    style.text = "".join(f"{names}{{{body}}}" for names, _, body in halves if names.strip() and body.strip())
    _prune(root, shared, left_out)
    root[:0] = [style, shared]
    named = {node.attrib["id"]: node for node in root.iter() if "id" in node.attrib}
    _place_symbols(root, named, left_out)
    _check_weight(root, named)
    return Screened(root, gradients, left_out)
