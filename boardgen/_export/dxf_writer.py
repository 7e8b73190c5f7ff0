"""A page's outlines as DXF: millimetres, closed polylines, one layer for each top group."""

import io

import ezdxf
from ezdxf import units
from ezdxf.filemanagement import new

from boardgen._drawing.colour import rgb
from boardgen._drawing.items import Group, Page, Shape, leaves
from boardgen._drawing.outlines import outlined, paths

# Otherwise each file gets the time of day and random ids.
ezdxf.options.write_fixed_meta_data_for_testing = True
_RED, _BLUE = 1, 5


def write_dxf(page: Page) -> bytes:
    document = new("R2010", units=units.MM)  # R12 has no units.
    space = document.modelspace()
    for group in (item for item in page.items if isinstance(item, Group) and item.id):
        shapes = [leaf for leaf in leaves([outlined(group)]) if isinstance(leaf, Shape)]
        red, _, blue = rgb(shapes[0].stroke or "#ff0000")
        layer = document.layers.add(str(group.id), color=_RED if red >= blue else _BLUE).dxf.name
        for shape in shapes:
            for ring in paths(shape.geometry)[0]:
                polyline = space.add_lwpolyline([], close=True, dxfattribs={"layer": layer})
                # Point by point, ezdxf copies the whole array each time.
                polyline.lwpoints.extend([(x, y, 0, 0, 0) for x, y in ring.round(3).tolist()])
    space.reset_extents((0, 0, 0), (page.width, page.height, 0))
    # ezdxf would list these in an order that changes from run to run.
    for kind in sorted(document.entitydb.dxf_types_in_use()):
        document.classes.add_class(kind)
    stream = io.StringIO()
    document.write(stream)
    return stream.getvalue().encode()
