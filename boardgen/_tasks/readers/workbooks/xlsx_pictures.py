"""Where an xlsx workbook keeps its pictures: in cells, as rich values, and in drawings over them."""

import posixpath
from xml.etree.ElementTree import Element

from boardgen._common.files import File
from boardgen._tasks.readers.workbooks.stored_sheets import FloatingPicture, Reach, Ruler, StoredGrid
from boardgen._tasks.readers.workbooks.zip_parts import Parts, part_file, part_tree

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_UNITS_IN_POINT = 12700
_LONGEST_REACH = 200


def _targets(parts: Parts, owner: str, kind: str) -> dict[str | None, str]:
    """The parts of one kind that `owner` refers to, by id. Nothing outside the file is followed."""
    folder, name = posixpath.split(owner)
    return {
        link.get("Id"): posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
        for link in part_tree(parts, f"{folder}/_rels/{name}.rels")
        if link.get("Type", "").endswith(f"/{kind}") and link.get("TargetMode") != "External"
    }


def pictures_in_cells(parts: Parts) -> dict[str, File]:
    """The pictures placed in cells, keyed by those cells' `vm` attribute."""
    metadata = part_tree(parts, "xl/metadata.xml")
    kinds = [kind.get("name") for kind in metadata.iterfind("{*}metadataTypes/*")]
    blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk")
    values = part_tree(parts, "xl/richData/rdrichvalue.xml").findall("{*}rv")
    structures = part_tree(parts, "xl/richData/rdrichvaluestructure.xml").findall("{*}s")
    links = part_tree(parts, "xl/richData/richValueRel.xml").findall("{*}rel")
    targets = _targets(parts, "xl/richData/richValueRel.xml", "image")
    pictures = {}
    for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc[1]"), 1):
        if kinds[int(record.attrib["t"]) - 1] != "XLRICHVALUE":
            continue
        value = values[int(blocks[int(record.attrib["v"])].findall(".//{*}rvb")[0].attrib["i"])]
        keys = (key.get("n") for key in structures[int(value.attrib["s"])])
        fields = dict(zip(keys, value.iterfind("{*}v"), strict=False))
        if (link := fields.get("_rvRel:LocalImageIdentifier")) is not None:
            target = targets.get(links[int(link.text or "")].get(f"{_RELATION}id"))
            if picture := part_file(parts, target):
                pictures[str(number)] = picture
    return pictures


def _reach(anchor: Element, axis: str, letter: str, ruler: Ruler, origin: int) -> Reach:
    def corner(name: str) -> tuple[int, float]:
        index, offset = (int(anchor.findtext(f"{{*}}{name}/{{*}}{axis}{end}", "0")) for end in ("", "Off"))
        return index + origin, offset / _UNITS_IN_POINT

    def points(name: str, attribute: str) -> float:
        found = anchor.find(f"{{*}}{name}")
        return 0 if found is None else int(found.attrib[attribute]) / _UNITS_IN_POINT

    first, offset = corner("from")
    if anchor.find("{*}to") is None:
        return Reach(first, offset + points("pos", letter), points("ext", f"c{letter}"))
    last, end = corner("to")
    between = sum(map(ruler.size, range(first, min(last, first + _LONGEST_REACH))))
    return Reach(first, offset, between + end - offset)


def add_drawings(grid: StoredGrid, parts: Parts, sheet_part: str) -> None:
    for drawing in set(_targets(parts, sheet_part, "drawing").values()):
        targets = _targets(parts, drawing, "image")
        for anchor in part_tree(parts, drawing):
            blip = anchor.find("{*}pic/{*}blipFill/{*}blip")
            if blip is not None and (file := part_file(parts, targets.get(blip.get(f"{_RELATION}embed")))):
                down = _reach(anchor, "row", "y", grid.heights, 1)
                grid.floating.append(FloatingPicture(file, down, _reach(anchor, "col", "x", grid.widths, 0)))
            else:
                grid.has_drawings = True
