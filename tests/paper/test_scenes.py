"""The illustrated themes, read back from their SVG and from rendered pages."""

import io
import itertools

import numpy as np
import pypdfium2
import pytest
import shapely
import svgelements
from PIL import ImageFilter

from boardgen._drawing.box import Box
from boardgen._paper.scenery.free_space import FreeSpace
from tests.support.making import ILLUSTRATED, ROOT, as_file, make, picture
from tests.support.svg_reading import Drawing, Layout, paths_area
from tests.support.sweeps import sweep

KINDS = list(itertools.product(("grid", "trail", "spiral"), (20, 36, 100)))
#: Each theme meets every shape and every size, and each pair of those is met by three themes.
BOARDS = [
    (theme, *KINDS[3 * shape + (index + shape) % 3])
    for index, theme in enumerate(ILLUSTRATED)
    for shape in range(3)
]


def first_page(**options):
    data = make("pdf", **options).files[0].data
    return pypdfium2.PdfDocument(data)[0]


def pixels(page, width=600):
    return np.asarray(page.render(scale=width / page.get_width()).to_pil().convert("RGB")).astype(int)


def contrast(one, other):
    def luminance(colour):
        levels = np.array((colour.red, colour.green, colour.blue)) / 255
        linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
        return linear @ (0.2126, 0.7152, 0.0722) + 0.05

    return max(luminance(one) / luminance(other), luminance(other) / luminance(one))


@sweep(("theme", "shape", "squares"), BOARDS, quick=[0, 5, 8])
def test_nothing_touches_a_number_or_a_jump(theme, shape, squares):
    data = make("svg", theme=theme, shape=shape, squares=squares).files[0].data
    layout, drawing = Layout(data), Drawing(data)
    assert not list(layout.faults())

    def measured(area):
        return shapely.transform(area, lambda points: points / layout.side)

    numbers, jumps = (
        shapely.union_all(list(layout.numbers.values())),
        shapely.union_all(list(layout.jumps.values())),
    )
    for name in drawing.names("characters", "finish-picture", "start-picture"):
        assert not measured(drawing.area(name)).intersects(numbers | jumps), name
    if shape == "trail":
        scenery = measured(paths_area(drawing.paths("ground")[1:]))
        assert scenery.area > 0.4
        assert not scenery.intersects(shapely.union_all([jumps, *layout.squares.values()]))

    ink = drawing.paths("number-1")[0].fill
    under = [path for path in drawing.paths("tile-patterns") if path.fill.value is not None]
    under += [drawing.paths(f"square-{square}")[0] for square in layout.squares]
    faint = [path for path in under if contrast(ink, path.fill) < 4.5]
    assert not measured(paths_area(faint)).intersects(numbers)


@sweep(("theme", "size"), list(zip(ILLUSTRATED, itertools.cycle(("A3", "A4")))), quick=[0, 1])
def test_the_scene_fills_the_page_inside_its_margins(theme, size):
    page = first_page(theme=theme, size=size, title="Zażółć gęślą")
    assert "Zażółć gęślą" in " ".join(page.get_textpage().get_text_range().split())
    drawn = (pixels(page) < 252).any(2)
    margin = int(600 * 10 / (page.get_width() / 72 * 25.4))
    assert not (drawn[:margin].any() or drawn[:, :margin].any() or drawn[:, -margin:].any())
    assert drawn[2 * margin : len(drawn) // 6, 2 * margin : -2 * margin].mean() > 0.75


@sweep(("theme", "shape"), list(zip(ILLUSTRATED, itertools.cycle(("grid", "trail", "spiral")))), quick=[2])
def test_mono_is_a_colouring_page(theme, shape):
    page = first_page(theme=theme, shape=shape, squares=36, size="A4", mono=True)
    image = page.render(scale=4 * 25.4 / 72).to_pil().convert("RGB")
    levels = np.asarray(image).astype(int)
    assert np.ptp(levels, axis=2).max() <= 2
    assert (levels > 240).mean() > 0.7
    # At four pixels to the millimetre, no patch 3 mm square is black.
    assert np.asarray(image.convert("L").filter(ImageFilter.MaxFilter(13))).min() > 60


@pytest.mark.slow
def test_the_usual_theme_is_the_lightest_on_ink():
    ink = {theme: 1 - pixels(first_page(theme=theme), 200).mean() / 255 for theme in (*ILLUSTRATED, "plain")}
    assert min(ILLUSTRATED, key=ink.get) == "meadow"
    assert ink["meadow"] < 1.05 * ink["plain"]


@pytest.mark.slow
def test_snakes_on_one_board_have_different_faces():
    drawing = Drawing(make("svg").files[0].data)
    snakes = drawing.names("snake-")
    faces = {tuple(len(path) for path in drawing.paths(name)[3:]) for name in snakes}
    assert len(faces) == len(snakes) >= 6


@pytest.mark.slow
def test_no_character_stands_where_it_could_be_taken_for_a_task():
    assert Drawing(make("svg").files[0].data).names("characters")
    assert not Drawing(make("svg", tasks="animals", squares=100).files[0].data).names("characters")


@pytest.mark.parametrize("option", ["background", "start_picture", "finish_picture"])
@pytest.mark.parametrize(("theme", "shape"), [("plain", "grid"), ("sea", "spiral"), ("farm", "trail")])
def test_the_users_own_pictures_are_printed(option, theme, shape):
    own = as_file(picture((300, 200), "#ff00c8"), "own.png")
    shown = pixels(first_page(theme=theme, shape=shape, squares=36, **{option: own}))
    share = (abs(shown - (255, 0, 200)).max(2) < 12).mean()
    assert share > (0.1 if option == "background" else 0.0003)


JUMP_PICTURES = sorted(
    path for pattern in ("jumps/*/*.svg", "themes/*/*/*.svg") for path in (ROOT / "templates").glob(pattern)
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("theme", "shape", "squares", "seed"),
    [("sea", "trail", 49, 499), ("space", "grid", 100, 993), ("winter", "spiral", 64, 626)],
)
def test_a_fin_a_star_and_a_moved_face_spoil_no_tight_layout(theme, shape, squares, seed):
    assert not Layout(
        make("svg", theme=theme, shape=shape, squares=squares, seed=seed).files[0].data
    ).faults()


@pytest.mark.slow
@pytest.mark.parametrize("seed", [501, 933])
def test_a_users_blunt_tail_touches_no_number(tmp_path, seed):
    (tmp_path / "down").mkdir()
    (tmp_path / "down/tail.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 28"><path d="M0 0H30V28H0Z" fill="#a1b2c3"/></svg>'
    )
    data = make("svg", theme=tmp_path, seed=seed).files[0].data
    drawing, layout = Drawing(data), Layout(data)
    tails = [drawing.area(name, "#a1b2c3").area / layout.side**2 for name in drawing.names("snake-")]
    assert max(tails) == pytest.approx(0.3 * 0.28, rel=0.03) and min(tails) > 0.04
    assert not layout.faults()


def test_every_bundled_jump_stays_in_the_room_that_the_layout_keeps():
    assert len(JUMP_PICTURES) > 60
    for path in JUMP_PICTURES:
        svg = svgelements.SVG.parse(io.BytesIO(path.read_bytes()))
        for shape in (each for each in svg.elements() if isinstance(each, svgelements.Shape)):
            steps = [
                step for step in svgelements.Path(shape).segments() if not isinstance(step, svgelements.Move)
            ]
            points = np.concatenate([step.npoint(np.linspace(0, 1, 7)) for step in steps])
            line = shape.stroke_width / 2 if shape.stroke.value is not None else 0
            middle = np.array((svg.width, svg.height)) / 2
            is_head = path.name.startswith("head")
            reach = np.hypot(*(points - middle).T) if is_head else abs(points[:, 1] - middle[1])
            assert reach.max() + line <= middle[1] + 0.5, path


@pytest.mark.parametrize("seed", range(8))
def test_free_ground_gives_circles_that_touch_nothing(seed):
    random = np.random.default_rng(seed)
    taken = [shapely.box(x, y, x + w, y + h) for x, y, w, h in random.uniform(0, (90, 60, 30, 20), (6, 4))]
    area, circles = Box(0, 0, 100, 70), []
    ground = FreeSpace(area, taken, 1.5)
    while place := ground.take(2, 9, 1):
        circles.append(shapely.Point(place[0].real, place[0].imag).buffer(place[1] - 1e-6))
    assert len(circles) > 10
    assert area.polygon().contains(shapely.union_all(circles))
    assert not any(shapely.intersects(circle, taken).any() for circle in circles)
    assert min(one.distance(other) for one, other in itertools.combinations(circles, 2)) > 0.99


@pytest.mark.parametrize(
    ("text", "is_patterned"), [("6 + {}", True), ("Which of these is bird number {}?", False)]
)
def test_no_tile_pattern_lies_under_long_tasks(text, is_patterned):
    tasks = as_file("\n".join(text.format(number) for number in range(9)), "tasks.txt")
    drawn = make("svg", tasks=tasks, squares=20, task_squares="all").files[0].data
    assert (b"tile-patterns" in drawn) == is_patterned
