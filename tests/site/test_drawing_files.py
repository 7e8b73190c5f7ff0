"""A surveyor's drawing is no site file, and is named for what it is."""

import io
import json

import ezdxf
import pytest

from tests.support.making import as_file, refusal

YARD = {"type": "Polygon", "coordinates": [[[0, 0], [9, 0], [9, 8], [0, 0]]]}


def dxf():
    stream = io.StringIO()
    ezdxf.new().write(stream)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (dxf().encode(), "DXF"),
        (dxf().replace("\n", "\r\n").encode() + b" " * 2_000_000, "DXF"),
        (json.dumps(YARD).encode(), "GeoJSON"),
        (json.dumps({"type": "Feature", "geometry": YARD}, indent=1).encode("utf-16"), "GeoJSON"),
    ],
    ids=["dxf", "large", "polygon", "feature"],
)
def test_it_is_refused_by_name(data, kind):
    assert f"this is a {kind} drawing" in refusal("yard", squares=12, site=as_file(data, "site.txt"))
