"""The XML parts of a Word document, with tracked changes accepted."""

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from boardgen._common.messages import Message

#: Elements that only wrap what is shown.
WRAPPERS = {"ins", "moveTo", "sdt", "sdtContent", "customXml", "smartTag", "hyperlink", "dir", "bdo"}
_UNSEEN = {"del", "moveFrom", "proofErr", "lastRenderedPageBreak", "softHyphen", "tblGrid", "tblPrEx"}
_NOTE_MARKS = {"footnoteRef", "endnoteRef", "annotationRef"}


class UnreadableError(Exception):
    """Something that a person would see, and that has no certain reading."""

    def __init__(self, cause: Message) -> None:
        self.cause = cause


class _LocalNames(TreeBuilder):
    """Drops namespaces, in which alone strict and ordinary documents differ."""

    def start(self, tag: str, attrs: dict[str, str]) -> Element:
        return super().start(_local(tag), {_local(key): value for key, value in attrs.items()})

    def end(self, tag: str) -> Element:
        return super().end(_local(tag))

    def doctype(self, *_: object) -> None:
        raise ParseError


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def xml_part(archive: zipfile.ZipFile, name: str) -> Element:
    parser = XMLParser(target=_LocalNames())
    parser.feed(archive.read(name) if name in archive.namelist() else b"<none/>")
    return parser.close()


def value(element: Element | None, path: str) -> str | None:
    found = None if element is None else element.find(path)
    return None if found is None else found.get("val", "true")


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "none", "off")


def is_unseen(element: Element) -> bool:
    """Settings, deleted text, and the ends of bookmarks and other ranges."""
    tag = element.tag
    return tag.endswith(("Pr", "Start", "End")) or tag in _UNSEEN or tag in _NOTE_MARKS


def is_placeholder(element: Element) -> bool:
    return element.tag == "sdt" and is_on(value(element, "sdtPr/showingPlcHdr"))


def contents(parent: Element) -> Iterator[Element]:
    """The children that are shown, without their wrappers. A placeholder comes whole."""
    for child in parent:
        if child.tag in WRAPPERS and not is_placeholder(child):
            yield from contents(child)
        elif child.tag == "AlternateContent":
            for version in child[:1]:
                yield from contents(version)
        elif not is_unseen(child):
            yield child


def unknown(element: Element) -> UnreadableError:
    return UnreadableError(Message("word.unknown", element=element.tag))
