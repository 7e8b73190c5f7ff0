"""A game as a SCORM 1.2 package, for a learning platform such as Moodle."""

import re
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from boardgen._screen.game_file import write_game
from boardgen._themes.theme_folder import zipped

_PAGE = "index.html"
_LONGEST_TITLE = 200
_NOT_IN_XML = re.compile(r"[\s\x00-\x1f\ud800-\udfff\ufffe\uffff]+")
#: Platforms look for these very prefixes. No schemaLocation, since the files it names would have to be in the zip.
_NAMESPACES = {
    "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
}


def _manifest(board_id: str, title: str) -> bytes:
    title = _NOT_IN_XML.sub(" ", title).strip()[:_LONGEST_TITLE] or "boardgen"
    manifest = Element("manifest", _NAMESPACES, identifier=f"boardgen-{board_id}", version="1")
    metadata = SubElement(manifest, "metadata")
    SubElement(metadata, "schema").text = "ADL SCORM"
    SubElement(metadata, "schemaversion").text = "1.2"
    organizations = SubElement(manifest, "organizations", default="course")
    organization = SubElement(organizations, "organization", identifier="course")
    SubElement(organization, "title").text = title
    item = SubElement(organization, "item", identifier="game", identifierref="page")
    SubElement(item, "title").text = title
    page = {"identifier": "page", "type": "webcontent", "adlcp:scormtype": "sco", "href": _PAGE}
    SubElement(SubElement(SubElement(manifest, "resources"), "resource", page), "file", href=_PAGE)
    indent(manifest)
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(manifest, "unicode").encode()


def write_package(kit: Mapping[str, Any]) -> bytes:
    manifest = _manifest(kit["id"], kit["title"] or "")
    return zipped({"imsmanifest.xml": manifest, _PAGE: write_game(kit, scorm=True)})
