from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageDraw

from tests.golden.comparison import PICTURES, changed, renew, require_alike
from tests.golden.pages import PAGES, RELEASED, picture_of, rendered
from tests.support.making import make
from tests.support.yard_kits import slow


@pytest.mark.parametrize("name", [slow(name) if name.startswith("games") else name for name in PAGES])
def test_a_page_looks_like_its_golden_picture(name, tmp_path):
    require_alike(PICTURES / f"{name}.png", picture_of(name), tmp_path)


def test_the_pictures_are_all_in_use_and_small():
    assert {path.stem for path in PICTURES.iterdir()} == set(PAGES)
    assert sum(path.stat().st_size for path in PICTURES.iterdir()) < 2_600_000


@pytest.fixture(scope="module")
def board():
    return make("svg", board=RELEASED / "boards" / "usual.json").files[0].data


def without(svg, start, choose):
    """The picture less one path, chosen among those of the first part whose id starts so."""
    root = ElementTree.fromstring(svg)
    part = next(each for each in root.iter() if each.get("id", "").startswith(start))
    choose([each for each in part.iter() if each.get("d")]).set("d", "")
    return ElementTree.tostring(root)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "choose"),
    [
        pytest.param("number-1", lambda paths: paths[0], id="one number"),
        pytest.param("ladder-", lambda paths: paths[0], id="one ladder's rungs"),
        pytest.param(
            "snake-",
            lambda paths: next(p for p in paths if p.get("fill") == "#ffffff"),
            id="one snake's eyes",
        ),
    ],
)
def test_a_small_loss_is_caught_where_it_is(board, start, choose):
    assert 0 < changed(rendered(board), rendered(without(board, start, choose))).mean() < 0.01


@pytest.mark.slow
@pytest.mark.parametrize("name", ["board", "board-mono", "plan-order"])
def test_other_smoothing_is_forgiven(name, tmp_path):
    usual, other = picture_of(name), picture_of(name, finer=5)
    assert max(most for _, most in ImageChops.difference(usual, other).getextrema()) > 40
    renew(tmp_path / "page.png", usual)
    require_alike(tmp_path / "page.png", other, tmp_path)


def test_a_failure_names_a_picture_of_the_difference_and_only_then_is_there_a_renewal(tmp_path):
    path, page = tmp_path / "page.png", Image.new("RGB", (60, 80), "white")
    assert renew(path, page)
    assert not renew(path, Image.new("RGB", page.size, "#fafafa"))
    assert Image.open(path).convert("RGB").getpixel((0, 0)) == (255, 255, 255)
    ImageDraw.Draw(page).rectangle((20, 30, 21, 31), "black")
    with pytest.raises(AssertionError, match=r"see .*page-difference\.png"):
        require_alike(path, page, tmp_path)
    assert Image.open(tmp_path / "page-difference.png").getpixel((140, 30)) == (255, 0, 0)
    assert renew(path, page)
    require_alike(path, page, tmp_path)
    assert renew(path, page.rotate(90, expand=True))
