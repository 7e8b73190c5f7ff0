"""The designer's photo shows the board where its site plan does."""

import pytest
from playwright.sync_api import expect

from boardgen._designer.form import read_form
from boardgen._designer.site_form import site_file
from boardgen._ground.site.site_reader import read_site
from tests.support.serving import upload
from tests.support.yard_camera import HEIGHT, SITE, WIDTH, Camera

CAMERA = Camera(6, 13)


def with_photo(visit, places, site=None):
    user = visit(touch=False)
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.fill_in(width="2")
    if site:
        user.upload("#site-file", "site.toml", site.encode())
    user.upload("#photo-file", "yard.png", CAMERA.photo())
    for x, y in (CAMERA.pixel(*place) for place in places):
        user.settle()
        box = user("#photo-picture").bounding_box()
        user.press(
            "#photo-picture", position={"x": x / WIDTH * box["width"], "y": y / HEIGHT * box["height"]}
        )
    return user


def assert_kit_shows_the_plan(user):
    expect(user("#photo-picture")).to_have_attribute("data-painted", "yes")
    kit = user.kit()
    CAMERA.assert_shows_the_plan(kit.read("photo.jpg"), kit.read("kit.json"))


def test_the_photo_waits_for_its_side_and_follows_the_board(visit):
    user = with_photo(visit, [(10, 8), (0, 8), (0, 0), (10, 0)], SITE)
    assert user.is_held_up("photo_places")
    user.choose("#photo_places", "back")
    expect(user(".photo-mark")).to_have_text(list("1234"))
    user.fill_in(site__x="7,8", site__y="5,8", site__turn="115")
    assert_kit_shows_the_plan(user)


def test_a_design_saved_with_no_places_opens_whole_and_takes_them(visit):
    places = [(8.5, 7), (2, 7), (2, 1), (8.5, 1)]
    user = with_photo(visit, places)
    user.type("#photo_size", "6,5x6")
    user.upload("#site-file", "site.toml", SITE.encode())
    design = user.saved()
    photo = design["settings"]["designer"]["form"]["photo"]
    del photo["tie"], photo["places"]

    user = visit(touch=False)
    user.open_board(design)
    expect(user(".corner")).to_have_count(4)
    expect(user("#site-board")).to_be_visible()
    assert user.values("#photo_size") == ["6,5x6"]
    user.choose("#photo_places", "back")
    expect(user("#photo_size-error")).to_contain_text("6.5 × 6 m")
    user.choose("#photo_places", "measured")
    assert user.is_held_up("photo-1-x")
    for number, (x, y) in enumerate(places, 1):
        user.fill_in(**{f"photo__{number}__x": str(x).replace(".", ","), f"photo__{number}__y": y})
    assert_kit_shows_the_plan(user)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [({"turn": "30"}, ((7000, 2000), True, 30, None)), ({"x": "2", "y": "6"}, ((2000, 6000), False, 10, -1))],
)
def test_a_typed_place_or_turn_keeps_the_rest_of_a_site_files_own(typed, expected):
    site = upload("site.toml", (SITE + '[board]\ncorner_a = [7, 2]\nturn = 10\nstart = "left"').encode())
    form = read_form({"view": "yard", "values": {"yard": {"site": site}}, "site": typed})
    placing = read_site(site_file(form, [])).placing
    assert (placing.at, placing.by_corner, placing.turn, placing.start_way) == expected
