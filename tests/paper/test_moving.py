"""The quick ways of moving shapes, beside shapely's own."""

from dataclasses import MISSING, fields, replace

import numpy as np
import shapely
from hypothesis import given
from hypothesis import strategies as st
from shapely import affinity

from boardgen._drawing.items import Shape
from boardgen._drawing.shapes import placed, repeated, together
from boardgen._drawing.transform import moved

RING = shapely.box(0, 0, 4, 3) - shapely.box(1, 1, 2, 2)
lengths = st.floats(-1000, 1000)
geometries = st.sampled_from([RING, together([RING, shapely.LineString([(5, 1), (6, 7)])])])


@given(geometries, lengths, lengths, st.floats(-360, 360), st.floats(0.01, 100))
def test_placing_scales_then_turns_then_moves(geometry, x, y, angle, scale):
    turned = affinity.rotate(affinity.scale(geometry, scale, scale, origin=(0, 0)), angle, origin=(0, 0))
    assert placed(geometry, x, y, angle, scale).equals_exact(affinity.translate(turned, x, y), 1e-9)


@given(geometries, st.lists(st.builds(complex, lengths, lengths), min_size=1, max_size=4))
def test_repeating_puts_one_copy_at_each_place(geometry, places):
    expected = [affinity.translate(geometry, at.real, at.imag) for at in places]
    assert list(repeated(geometry, np.array(places))) == expected


def test_a_moved_shape_keeps_all_that_it_had():
    shape = Shape(RING, "#111111", "#222222", 0.5, (1, 2), "ring", "CutContour", True)
    # A field that is added later must be given above, and so be tested.
    assert all(each.default is MISSING or getattr(shape, each.name) != each.default for each in fields(Shape))
    doubled = affinity.scale(RING, 2, 2, origin=(0, 0))
    assert moved([shape], 0, 0, scale=2) == [replace(shape, geometry=doubled, width=1, dash=(2, 4))]
