"""The pictures that are traced beforehand are the bundled SVG files, as they are now."""

import zipfile

import pytest
import shapely

from boardgen._themes.traced_art import STORE, ready_traced
from boardgen._themes.tracing import traced
from scripts.traced_art import bundled_pictures


def test_the_store_holds_just_the_bundled_pictures():
    assert set(zipfile.ZipFile(STORE).namelist()) == set(bundled_pictures()), (
        "Run python -m scripts.traced_art"
    )


@pytest.mark.slow
def test_each_is_what_tracing_gives_and_is_still_sound():
    for data in bundled_pictures().values():
        ready, fresh = ready_traced(data), traced(data)
        assert ready[1:] == fresh[1:]
        for one, other in zip(ready.shapes, fresh.shapes, strict=True):
            assert (one.fill, one.stroke, one.width) == (other.fill, other.stroke, pytest.approx(other.width))
            size = shapely.area if one.fill else shapely.length
            assert size(one.geometry) == pytest.approx(size(other.geometry), rel=0.01, abs=0.05)
            assert one.geometry.centroid.distance(other.geometry.centroid) < 0.05
            assert shapely.is_valid(shapely.get_parts(one.geometry)).all()


def test_a_changed_picture_is_not_taken_from_the_store():
    assert ready_traced(next(iter(bundled_pictures().values())) + b" ") is None
