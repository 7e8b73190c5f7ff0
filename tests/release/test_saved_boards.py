"""Boards saved by release 1 open whole, and are painted where they were."""

import json

import pytest

from tests.release.effects import YARDS, figures_of, painted_places, repainted, saved_id
from tests.release.stored import BOARDS, LESSON, RELEASE_1, SMALL, frozen, read_json
from tests.support.folders import current, files_in
from tests.support.making import make
from tests.support.pdf_reading import Pdf, squeezed

PLACES, FIGURES = frozen("places"), frozen("figures")
TOLERANCE_MM = 2
#: Printing and painting take seconds for each board, so most boards do that in the slow group.
PRINTED = [pytest.param(name, marks=() if name == "house-rules" else pytest.mark.slow) for name in YARDS]


def cut_to(old, new):
    """`new` without the keys that `old` lacks."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(cut_to, old, new))
    return new


@pytest.mark.parametrize("name", YARDS)
def test_saved_again_and_again_it_keeps_its_id_and_every_value(name):
    board = BOARDS / f"{name}.json"
    old = read_json(board)
    assert old.pop("format") == 1
    for _ in range(2):
        board = make("new", board=board).board
        assert board.name == f"board-{old['id']}.json"
        assert cut_to(old, json.loads(board.data)) == old


@pytest.mark.parametrize("name", PRINTED)
def test_its_id_is_printed_whatever_the_settings(name):
    made = make("pdf", board=BOARDS / f"{name}.json", size="A3", title="Ours", turn_seconds=25, theme="night")
    assert saved_id(name) in Pdf(made.files[0].data).text(0)
    assert json.loads(made.board.data)["id"] == saved_id(name)


@pytest.mark.parametrize("name", YARDS)
def test_it_plays_as_it_did(name):
    found, released = figures_of(name), FIGURES[name]
    # Simulated figures may come from other dice.
    closeness = 0.04 if "games" in released else 1e-6
    for figure in released.keys() - {"games", "round_cap", "rounds_se", "minutes_se"}:
        assert found[figure] == pytest.approx(released[figure], rel=closeness), figure


def moved(name, files):
    found = painted_places(files)

    def is_kept(part, place):
        # Markers now have the standard kit's one size, round the same middle.
        middles = ([(box[0] + box[2]) / 2, (box[1] + box[3]) / 2] for box in (found[part], place))
        now, then = middles if part.startswith("task") else (found[part], place)
        return now == pytest.approx(then, abs=TOLERANCE_MM)

    return {part: (place, found[part]) for part, place in PLACES[name].items() if not is_kept(part, place)}


@pytest.mark.parametrize("name", PRINTED)
def test_a_repainted_yard_has_its_jumps_numbers_and_markers_where_they_were(name):
    files = repainted(name)
    assert moved(name, files) == {}
    assert json.loads(files["kit.json"])["board"] == saved_id(name)
    assert saved_id(name) in Pdf(files["plan.pdf"]).text(0)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["usual", "lesson"])
def test_they_stay_there_when_the_board_was_saved_again_in_between(name):
    again = make("pdf", board=BOARDS / f"{name}.json").board
    made = make("yard", board=again, edition=1, **YARDS[name])
    assert moved(name, {file.name: file.data for file in made.files}) == {}


def test_its_tasks_answers_and_picture_are_printed():
    pack, key = (Pdf(file.data) for file in make("pdf", board=LESSON, pack=True).files[:2])
    printed, answers = squeezed(pack.text()), squeezed(key.text())
    for task in read_json(LESSON)["tasks"]:
        assert squeezed(task["text"]) in printed
        place = f"Square {task['square']}" if task["square"] else ""
        assert squeezed(place.removeprefix("Square") + task["text"] + (task["answer"] or "")) in answers
    triangle = (0xC0, 0x20, 0x7A)
    assert any((abs(pack.pixels(page) - triangle).max(2) < 8).sum() > 50 for page in range(len(pack)))


@pytest.mark.slow
def test_its_levels_are_dealt_to_groups():
    tasks = read_json(LESSON)["tasks"]
    boards = [file for file in make("pdf", board=LESSON, groups=2).files if file.name.endswith(".json")]
    for file, level in zip(boards, ("easy", "hard"), strict=True):
        dealt = {task["text"] for task in json.loads(file.data)["tasks"]}
        assert dealt == {task["text"] for task in tasks if task.get("level", level) == level}


def test_a_new_kit_takes_the_place_of_all_that_a_released_kit_lists(tmp_path):
    listed = read_json(RELEASE_1 / "kit.json")["files"]
    for name in (*listed, "notes.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("old")
    (tmp_path / "kit.json").write_bytes((RELEASE_1 / "kit.json").read_bytes())
    make("yard", board=SMALL, width="2m", stencils="none").save(tmp_path)
    (shelf,) = (tmp_path / "earlier").iterdir()
    assert files_in(shelf).keys() == {*listed, "kit.json"}
    assert [name for name, data in current(tmp_path).items() if data == b"old"] == ["notes.txt"]
