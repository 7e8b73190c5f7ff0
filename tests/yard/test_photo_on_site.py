"""With a site, the photo shows the board where the plan puts it."""

import io
import json

import numpy as np
import pytest
from PIL import Image

import boardgen
from tests.support.making import as_file, by_name, make, refusal
from tests.support.yard_camera import SITE, Camera

BOARD = {"squares": 16, "width": "2m", "stencils": "none"}
FRONT, CORNERS = Camera(4, -5), [(0, 0), (10, 0), (10, 8), (0, 8)]
ASKEW = SITE + "[board]\ncentre = [7.8, 5.8]\nturn = 115\n"


def marked(camera=FRONT, places=CORNERS, site=SITE, **more):
    ground = {"site": as_file(site, "site.toml")} if site else {}
    photo = {"photo": as_file(camera.photo(), "yard.png"), "photo_points": camera.points(places)}
    return BOARD | ground | photo | more


def written(places):
    return " ".join(f"{x},{y}" for x, y in places)


def shows_the_plan(camera, result):
    files = by_name(result)
    camera.assert_shows_the_plan(files["photo.jpg"], files["kit.json"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("side", "camera", "first"),
    [("front", FRONT, 0), ("right", Camera(16, 5), 1), ("Top", Camera(6, 13), 2), ("left", Camera(-6, 3), 3)],
)
def test_the_sites_corners_tie_a_photo_from_any_side(side, camera, first):
    options = marked(camera, CORNERS[first:] + CORNERS[:first], ASKEW, photo_places=side)
    shows_the_plan(camera, make("yard", **options))


@pytest.mark.parametrize("way", [1, -1])
def test_any_four_measured_places_tie_it_in_either_order(way):
    # The site's origin is behind this camera.
    camera, places = Camera(3, 2, 4, towards=(8, 5.5)), [(6.5, 6.5), (7, 3), (9.5, 4), (10, 8)][::way]
    shows_the_plan(camera, make("yard", **marked(camera, places, ASKEW, photo_places=written(places))))


@pytest.mark.slow
def test_the_command_draws_the_place_that_it_chose_and_reuse_keeps_it(run, tmp_path):
    (tmp_path / "site.toml").write_text(SITE)
    (tmp_path / "yard.png").write_bytes(FRONT.photo())
    photo = "--photo", "yard.png", "--photo-points", FRONT.points(CORNERS), "--photo-places", "front"
    first = run("yard", "--squares", "16", "--site", "site.toml", *photo, "-o", "first", "--json")
    picture = (tmp_path / "first" / "photo.jpg").read_bytes()
    FRONT.assert_shows_the_plan(picture, (tmp_path / "first" / "kit.json").read_bytes())
    run("yard", "--board", first.json["board"], "--reuse", "--photo-places", "bottom", "-o", "again")
    assert (tmp_path / "again" / "photo.jpg").read_bytes() == picture


@pytest.mark.slow
def test_a_bare_rectangle_of_the_marked_size_needs_no_places():
    # Three metres deep, so the board's ten rows fit only when it is turned.
    camera, corners = Camera(5, -4, towards=(5, 2)), [(0, 0), (10, 0), (10, 3), (0, 3)]
    options = marked(camera, corners, None, area="10x3m", photo_size="10x3m", squares=40, columns=4)
    files = by_name(make("yard", **options))
    pixels = np.array(Image.open(io.BytesIO(files["photo.jpg"])).convert("L")).astype(int)
    x, y = (each[abs(pixels - camera.shades()) > 50] for each in camera.ground())
    planned = np.array(json.loads(files["kit.json"])["footprint_mm"])[:, 1] / 1000
    assert (y.min(), y.max()) == pytest.approx((planned.min(), planned.max()), abs=0.06)
    assert np.ptp(x) == pytest.approx(5.4, abs=0.1)


L_SHAPE = "outline = [[0, 0], [10, 0], [10, 8], [3, 8], [3, 6], [0, 6]]"


@pytest.mark.parametrize(
    ("options", "field", "cause"),
    [
        ({}, "photo_places", "--photo-places front, right, back or left"),
        ({"photo_size": "10x8m"}, "photo_places", "--photo-places front or back"),
        ({"photo_size": "6x6m"}, "photo_places", "Give each point's x and y"),
        ({"site": None, "area": "10x8m", "photo_size": "6x6m"}, "photo_places", "Give each point's x and y"),
        ({"site": L_SHAPE, "photo_places": "front"}, "photo_places", "does not have four corners"),
        ({"photo_places": written(CORNERS[::-1])}, "photo_points", "mirrored"),
        ({"places": [(10, 0), (0, 0), (0, 8), (10, 8)], "photo_places": "front"}, "photo_points", "mirrored"),
        ({"places": CORNERS[2:] + CORNERS[:2], "photo_places": "front"}, "photo_points", "the far ones"),
        ({"photo_places": "0,0 10,8 10,0 0,8"}, "photo_places", "convex"),
        ({"photo_places": "0,0 1000,0 1000,800 0,800"}, "photo_places", "1000,0 is far outside"),
        ({"photo_places": "0,0 9,5,0 9,5,8 0,8"}, "photo_places", "does not say where"),
        ({"photo_places": "left", "photo_size": "10x8m"}, "photo_size", "10 × 8 m"),
        ({"site": None, "photo_places": "front", "photo_size": "10x8m"}, "photo_places", "--site"),
        ({"site": None}, "photo_size", "--photo-size"),
        ({"photo": None, "photo_points": None, "photo_places": "front"}, "photo_places", "needs --photo"),
        ({"photo_points": None}, "photo_points", "--photo-places"),
    ],
)
def test_a_missing_or_doubtful_tie_is_refused(options, field, cause):
    with pytest.raises(boardgen.BoardgenError) as refused:
        make("yard", **marked(**options))
    assert (refused.value.field, cause in str(refused.value)) == (field, True), refused.value


@pytest.mark.slow
def test_a_stored_board_with_no_places_gives_its_kit_and_then_the_true_picture():
    places = [(2, 1), (8, 1), (8, 7), (2, 7)]
    made = make("yard", **marked(places=places, photo_size="6x6m", photo_places=written(places)))
    stored = json.loads(made.board.data)
    del stored["settings"]["yard"]["photo_places"]
    board = as_file(stored, **{"yard.png": FRONT.photo()})

    again = make("yard", board=board, reuse=True)
    assert by_name(again)["plan.pdf"] == by_name(made)["plan.pdf"]
    assert "photo.jpg" not in by_name(again)
    assert any("no photo" in each and "--photo-places" in each for each in again.warnings)
    assert json.loads(again.board.data)["settings"] == stored["settings"]
    assert "6 × 6 m" in refusal("yard", board=board, reuse=True, photo_places="front")
    shows_the_plan(FRONT, make("yard", board=board, reuse=True, photo_places=written(places)))
