"""The quick writer of a page's paths, beside a plain one."""

from random import Random

import shapely
from hypothesis import example, given
from hypothesis import strategies as st

from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Page, Shape
from boardgen._drawing.outlines import paths
from boardgen._export.pdf_paths import path_operators
from boardgen._export.pdf_writer import write_pdf
from tests.support.pdf_reading import Pdf

#: Halves of a hundredth of a point are where two ways of rounding differ.
lengths = st.floats(-1e6, 1e6) | st.integers(-9999, 9999).map(lambda count: count / 200 * POINT)
points = st.tuples(lengths, lengths)
rings = st.lists(points, min_size=4, max_size=6)
simple = st.one_of(
    st.builds(shapely.Polygon, rings, st.lists(rings, max_size=2)),
    st.builds(shapely.LineString, st.lists(points, min_size=2, max_size=4)),
    st.builds(shapely.Point, points),
    st.just(shapely.Polygon()),
)
geometries = st.recursive(simple, lambda parts: st.lists(parts).map(shapely.GeometryCollection), max_leaves=4)


def plainly(kind, ending):
    return "".join(
        "".join(f"{x:.2f} {y:.2f} {'l' if at else 'm'} " for at, (x, y) in enumerate(path / POINT)) + ending
        for path in kind
    )


@given(st.lists(geometries, max_size=4))
@example([shapely.LineString([(count / 200 * POINT, -0.001) for count in range(2000)])])
def test_a_page_at_once_is_written_as_point_by_point(page):
    assert path_operators(page) == [
        (plainly(closed, "h\n"), plainly(lines, "\n")) for closed, lines in map(paths, page)
    ]


def test_a_rounded_clip_is_left_off_only_where_it_would_cut_nothing():
    outline, random = Box(10, 10, 50, 50).polygon(8), Random(3)

    def somewhere():
        x, y = random.uniform(5, 55), random.uniform(5, 55)
        stroke = Shape(shapely.LineString([(x, y), (x + 2, y)]), None, f"#{random.getrandbits(24):06x}", 3)
        disc = Shape(shapely.Point(x, y).buffer(3), stroke.stroke)
        return random.choice([stroke, disc, Group([disc, stroke]), Group([]), Shape(shapely.Polygon())])

    items = [Shape(Box(10, 25, 50, 35).polygon(), "#8888ff"), *(somewhere() for _ in range(150))]
    # An outline of many points clips every member.
    apart, whole = (
        Pdf(write_pdf([Page(60, 60, [Group(items, clip=clip)])], ""))
        for clip in (outline, outline.segmentize(1))
    )
    clips = [pdf.structure.pages[0].get_contents().get_data().count(b"W n") for pdf in (apart, whole)]
    assert clips[0] > 10 and clips[1] == 1
    # No pixel differs by more than the smoothing of an edge.
    assert abs(apart.pixels(per_mm=8) - whole.pixels(per_mm=8)).max() < 70
