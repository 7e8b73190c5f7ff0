"""An SVG file as an element tree, within limits. Nothing outside the file is ever opened."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from boardgen._common.errors import BoardgenError
from boardgen._common.files import MEGABYTE
from boardgen._common.messages import Message

MOST_SVG_BYTES = 2 * MEGABYTE
MOST_ELEMENTS, DEEPEST = 50_000, 100
#: Entities may make a file this many times as long.
_MOST_GROWTH = 10
_LONGEST_ENTITY = 2000
_XML_ENTITIES = dict.fromkeys(("amp", "lt", "gt", "quot", "apos"), 1)


def too_intricate() -> BoardgenError:
    return BoardgenError(Message("pictures.intricate", parts=MOST_ELEMENTS, levels=DEEPEST))


def _bad_entities() -> BoardgenError:
    return BoardgenError(Message("pictures.entities", letters=_LONGEST_ENTITY, times=_MOST_GROWTH))


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.builder = ElementTree.TreeBuilder()
        self._references = data.count(b"&")
        self._letters_left = _MOST_GROWTH * len(data)
        self._entity_lengths = dict(_XML_ENTITIES)
        self._depth = self._count = 0
        self._prefix = ""

    def _spend(self, letters: int) -> None:
        self._letters_left -= letters
        if self._letters_left < 0:
            raise _bad_entities()

    def _local(self, tag: str) -> str:
        return tag.removeprefix(self._prefix).removeprefix("svg:")

    def entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Judged before it is expanded, since the parser builds a whole attribute before it reports one."""
        inner = re.findall(r"&([^#;&][^;&]*);", value or "")
        if is_parameter or value is None or not all(each in self._entity_lengths for each in inner):
            raise _bad_entities()
        length = self._entity_lengths[name] = len(value) + sum(self._entity_lengths[each] for each in inner)
        if length > _LONGEST_ENTITY or length * self._references > _MOST_GROWTH * MOST_SVG_BYTES:
            raise _bad_entities()

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._count and tag.endswith(":svg"):
            self._prefix = tag.removesuffix("svg")
        self._depth, self._count = self._depth + 1, self._count + 1
        if self._depth > DEEPEST or self._count > MOST_ELEMENTS:
            raise too_intricate()
        self._spend(sum(len(key) + len(value) for key, value in attributes.items()))
        own = {"href" if key.endswith(":href") else key: value for key, value in attributes.items()}
        kept = (key for key in own if key == "xml:space" or (":" not in key and key != "xmlns"))
        self.builder.start(self._local(tag), {key: own[key] for key in kept})

    def end(self, tag: str) -> None:
        self._depth -= 1
        self.builder.end(self._local(tag))

    def text(self, text: str) -> None:
        self._spend(len(text))
        self.builder.data(text)


def svg_tree(data: bytes) -> Element:
    """Without namespaces, comments and editors' own attributes, and with its entities expanded."""
    if len(data) > MOST_SVG_BYTES:
        raise BoardgenError(Message("files.too_large", most=MOST_SVG_BYTES / MEGABYTE))
    reader, parser = _Reader(data), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = reader.text, reader.entity
    try:
        parser.Parse(data.lstrip(), True)
    except BoardgenError:
        raise
    except (expat.ExpatError, ValueError, LookupError):  # The last two are for an unknown encoding.
        raise BoardgenError(Message("pictures.damaged_svg")) from None
    if (root := reader.builder.close()).tag != "svg":
        raise BoardgenError(Message("pictures.damaged_svg"))
    return root


def expanded(root: Element) -> Iterator[Element]:
    """Each element, as often as `<use>` repeats it. A small file can repeat itself without end, which raises."""
    named = {f"#{node.get('id')}": node for node in root.iter() if "id" in node.attrib}
    waiting, count = [(root, 1)], 1
    while waiting:
        node, depth = waiting.pop()
        used = named.get(node.get("href", "")) if node.tag == "use" else None
        below = [*node] if used is None else [*node, used]
        if depth > DEEPEST or (count := count + len(below)) > MOST_ELEMENTS:
            raise too_intricate()
        yield node
        waiting += [(child, depth + 1) for child in below]
