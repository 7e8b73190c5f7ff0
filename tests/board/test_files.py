import json

import pytest

from tests.support.making import SAMPLES, as_file, make, refusal, saved_board

BOARDS = SAMPLES / "boards"
SMALL = {"squares": 36, "ladders": [[2, 15]], "snakes": [[30, 8]]}


def test_the_well_known_board_is_drawn_with_a_warning(run):
    checked = run("check", "--board", BOARDS / "milton-bradley.toml", "--json")
    assert (checked.status, round(checked.json["solo_turns"], 6)) == (0, 39.225122)
    assert "cross" in run("pdf", "--board", BOARDS / "milton-bradley.toml", "--json").json["warnings"][0]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("wall", "snake heads on 20 to 25 cannot be passed"),
        ("chain", "starts on 15, where the ladder from 2 ends"),
        ("snake-on-finish", "starts on the last square"),
        ("square-twice", "88 starts two jumps"),
        ("ladder-down", "from 40 to 12 runs down"),
    ],
)
def test_an_invalid_board_fails_its_check_and_is_not_drawn(run, tmp_path, name, cause):
    checked, drawn = (
        run(command, "--board", BOARDS / f"{name}.json", "--json") for command in ("check", "pdf")
    )
    assert (checked.status, checked.json["playable"], drawn.status) == (1, False, 2)
    assert cause in checked.json["problems"][0]
    assert cause in drawn.err
    assert not list(tmp_path.iterdir())


def test_a_trap_in_a_winnable_board_is_named():
    trap = {"squares": 40, "ladders": [[2, 35]], "snakes": [[head, head - 12] for head in range(20, 26)]}
    found = make("check", board=as_file(trap))
    assert not found.playable
    assert "20 to 25" in found.problems[0]


def test_format_1_opens_whole():
    sample = BOARDS / "format-1.json"
    before, after = json.loads(sample.read_text(encoding="utf-8")), saved_board(board=sample)
    assert {key: after[key] for key in before} == before | {"format": 2}


@pytest.mark.parametrize("sample", sorted(BOARDS.glob("format-2*.json")), ids=lambda path: path.name)
def test_format_2_opens_whole(sample):
    assert make("new", board=sample).board.data == sample.read_bytes()


def test_editing_a_pair_redraws_that_jump_alone():
    before = saved_board()
    edited = json.loads(json.dumps(before))
    start, end = edited["snakes"][-1]
    taken = {square for pair in before["snakes"] + before["ladders"] for square in pair}
    edited["snakes"][-1][1] = moved = next(square for square in range(2, start - 10) if square not in taken)
    after = saved_board(board=as_file(edited))
    assert after["lines"].pop(f"snake-{start}-{moved}") != before["lines"].pop(f"snake-{start}-{end}")
    assert after["lines"] == before["lines"]
    assert after["id"] != before["id"]


def test_flags_override_the_files_rules():
    rules = saved_board(board=as_file(SMALL | {"rules": "Finnish"}), capture=False, die=4)["rules"]
    assert (rules["entry"], rules["capture"], rules["die"]) == ("six", False, 4)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_toml_from_windows_is_the_same_board(encoding):
    text = "Squares = 36\r\nladders = [[2, 15]]\r\nsnakes = [[30, 8]]\r\n"
    assert saved_board(board=as_file(text.encode(encoding), "b.toml")) == saved_board(board=as_file(SMALL))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SMALL | {"snaks": []}, "Did you mean 'snakes'"),
        (SMALL | {"format": 4, "new": 1}, "format 4"),
        (SMALL | {"ladders": [[2, 99]]}, "99"),
        (SMALL | {"ladders": [[2]]}, "pair"),
        ('{"squares": 36, "squares": 40}', "twice"),
        ('{"squares": 36,', "line 1"),
        ("[" * 100_000, "given.json"),
        ("", "given.json"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_gets_its_cause(content, cause):
    assert cause in refusal("new", board=as_file(content))
