import io
import re

import ezdxf
import pytest
import shapely

from boardgen._drawing.items import Group, Page, Shape
from boardgen._export.dxf_writer import write_dxf


def read_back(page):
    document = ezdxf.read(io.StringIO(write_dxf(page).decode()))
    audit = document.audit()
    assert not audit.has_errors
    assert not audit.has_fixes
    return document


def layer(name, colour, *outlines):
    return Group([Shape(outline, None, colour) for outline in outlines], name, layer=True)


@pytest.mark.parametrize("drawn", [(0, 0, 900, 100), (20, 30.5, 120, 500)])
def test_the_header_and_the_first_view_hold_the_drawing(drawn):
    document = read_back(Page(1000, 600, [layer("sheet", "#ff0000", shapely.box(*drawn))]))
    header, view = document.header, document.viewports.get("*Active")[0].dxf
    assert (*header["$EXTMIN"][:2], *header["$EXTMAX"][:2]) == drawn
    assert (*header["$LIMMIN"], *header["$LIMMAX"]) == (0, 0, 1000, 600)
    x, y, across, up = view.center[0], view.center[1], view.height * view.aspect_ratio / 2, view.height / 2
    assert shapely.box(x - across, y - up, x + across, y + up).contains(shapely.box(*drawn))
    assert not shapely.box(x - across / 1.2, y - up / 1.2, x + across / 1.2, y + up / 1.2).contains(
        shapely.box(*drawn)
    )


def test_layers_keep_their_order_and_colours_and_holes_come_before_outlines():
    pierced = shapely.box(0, 0, 50, 40) - shapely.box(5, 5, 7, 7)
    layers = [
        layer("mark", "#0000ff", shapely.box(1, 1, 2, 2)),
        layer("cut", "#ff0000", shapely.box(10, 10, 13, 13)),
        layer("sheet", "#00a000", pierced),
        layer("unused", "#ff0000"),
    ]
    document = read_back(Page(50, 40, layers))
    rings = [(each.dxf.layer, shapely.Polygon(each.get_points("xy")).area) for each in document.modelspace()]
    assert rings == [("mark", 1), ("cut", 9), ("sheet", 4), ("sheet", 2000)]
    own = [(each.dxf.name, each.color, tuple(each.rgb)) for each in document.layers if each.rgb]
    assert own[:3] == [("mark", 5, (0, 0, 255)), ("cut", 1, (255, 0, 0)), ("sheet", 3, (0, 160, 0))]


def test_handles_are_unique_and_point_to_the_right_objects():
    square = shapely.box(1, 1, 2, 2)
    page = Page(50, 40, [layer("mark", "#0000ff", square), layer("cut", "#ff0000", square, square)])
    text, document = write_dxf(page).decode(), read_back(page)
    handles = re.findall(r"(?m)^  0\n\w+\n  5\n(\w+)$", text)
    assert len(handles) == len(set(handles)) > 30
    assert document.units == ezdxf.units.MM
    owners = re.findall(r"LWPOLYLINE\n  5\n\w+\n330\n(\w+)", text)
    assert owners == [document.modelspace().block_record_handle] * 3
    record = r"(?s)\nLAYER\n  5\n\w+\n330\n(\w+)\n100\nAcDbSymbolTableRecord.*?390\n(\w+)\n347\n(\w+)"
    references = re.findall(record, text)
    assert len(references) == len(document.layers) == 4
    assert len(set(references)) == 1
