"""What each flag does, read back from the command's output."""

import io
import json
import re
import shlex
from contextlib import chdir, redirect_stdout
from functools import cache, cached_property
from pathlib import Path
from tempfile import mkdtemp

import fontpkg_fira_sans
import numpy as np
import openpyxl
import pytest
from PIL import Image

import boardgen
from boardgen._cli.main import main
from tests.release.stored import EDITED, LESSON, SMALL
from tests.support.making import ROOT, make, picture
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.svg_reading import Drawing


class Output:
    """One run of a command. Its `reply` is what `--json` printed."""

    def __init__(self, line):
        with redirect_stdout(io.StringIO()) as printed, pytest.raises(SystemExit) as stopped:
            main([*shlex.split(line), "--output", mkdtemp(dir=Path.cwd()), "--json"])
        assert not stopped.value.code, printed.getvalue()
        self.reply = json.loads(printed.getvalue())
        self.paths = [Path(path) for path in self.reply.get("files", ())]

    def file(self, ending):
        return next(path for path in self.paths if path.name.endswith(ending)).read_bytes()

    def pdf(self, ending=".pdf"):
        return Pdf(self.file(ending))

    def says(self, text, ending=".pdf"):
        return squeezed(text) in squeezed(self.pdf(ending).text())

    def count(self, ending):
        return sum(path.name.endswith(ending) for path in self.paths)

    def drawn(self, part):
        return Drawing(self.file(".svg")).area(part)

    @cached_property
    def board(self):
        return json.loads(Path(self.reply["board"]).read_bytes())

    @cached_property
    def kit(self):
        return json.loads(self.file("kit.json"))

    @cached_property
    def figures(self):
        return make("check", board=self.reply["board"]).measured

    @property
    def texts(self):
        return {task["text"] for task in self.board["tasks"]}

    @property
    def look(self):
        """The first page's pixels."""
        return self.pdf().pixels(0, 150 / self.pdf().size()[0])


def rule(name, value):
    return lambda out: out.board["rules"][name] == value


def says(text, ending=".pdf"):
    return lambda out: out.says(text, ending)


def ordered(text):
    return says(text, "-order.pdf")


def kit(name, value):
    return lambda out: out.kit.get(name) == value


def near(found, wanted, share=0.001):
    return found == pytest.approx(wanted, rel=share)


def same_figures(job, **options):
    """For dice: the flag gives the games that the option gives."""
    return lambda out: out.reply["minutes_mean"] == make(job, board=SMALL, **options).measured.minutes_mean


@cache
def usual_minutes():
    return make("check").measured.minutes_mean


def is_grey(out):
    return np.ptp(out.look, axis=2).max() < 8


def is_night(out):
    """The theme's dark blue covers much of the board."""
    red, _, blue = out.look.transpose(2, 0, 1)
    return ((red < 90) & (blue > red + 15)).mean() > 0.1


def is_italic(out):
    fonts = out.pdf().structure.pages[0]["/Resources"]["/Font"].values()
    return any("Italic" in font.get_object()["/BaseFont"] for font in fonts)


def page_paints(out):
    return {operator for _, operator in out.pdf().structure.pages[0].get_contents().operations}


def painted_part(out):
    """The left, top, right and bottom of the paint in the grey photo."""
    photo = np.array(Image.open(io.BytesIO(out.file("photo.jpg"))).convert("RGB"), int)
    rows, columns = np.nonzero(abs(photo - 128).max(2) > 50)
    return columns.min(), rows.min(), columns.max(), rows.max()


SMALL_BOARD, LESSON_BOARD = "--board small.json", "--board lesson.json"
#: The look of a print. `check` takes these too, for its report.
LOOK = {"--title 'Class 2'": says("Class 2"), "--font italic.ttf": is_italic, "--lang fi": says("4 pelaajaa")}
#: A command, and flags with their effects. The flags of one entry are given together, which spares runs.
#: Each effect must show with the flags, and must not show without them.
TRIALS = [
    ("new", {SMALL_BOARD: lambda out: out.board["id"] == "77f973"}),
    (
        "new",
        {
            "--squares 48": lambda out: out.board["squares"] == 48,
            "--columns 6": lambda out: out.board["columns"] == 6,
            "--snakes 1": lambda out: len(out.board["snakes"]) == 1,
            "--ladders 2": lambda out: len(out.board["ladders"]) == 2,
        },
    ),
    (
        "new --squares 36",
        {"--seed 2": lambda out: make("new", squares=36, seed=2).boards[0].id == out.board["id"]},
    ),
    ("new --squares 36", {"--shape spiral": lambda out: "cells" in out.board}),
    ("new", {"--minutes 12": lambda out: near(out.figures.minutes_mean, 12, 0.05)}),
    ("new", {"--within 16": lambda out: out.figures.minutes_p95 <= 16}),
    ("new", {"--difficulty easy": lambda out: near(out.figures.minutes_mean, 0.7 * usual_minutes(), 0.1)}),
    ("new", {"--difficulty hard": lambda out: near(out.figures.minutes_mean, 1.6 * usual_minutes(), 0.1)}),
    (f"new {SMALL_BOARD}", {"--rules bounce": rule("finish", "bounce")}),
    (
        f"new {SMALL_BOARD}",
        {
            "--players 3": lambda out: out.board["players"] == 3,
            "--entry six": rule("entry", "six"),
            "--finish exact": rule("finish", "exact"),
            "--extra-roll": rule("extra_roll", True),
            "--capture": rule("capture", True),
            "--pawns 2": rule("pawns", 2),
            "--teams 2": rule("teams", 2),
            "--until all": rule("until", "all"),
            "--turn-seconds 60": lambda out: out.board["pace"]["turn_seconds"] == 60,
        },
    ),
    (
        f"new {SMALL_BOARD}",
        {"--die 4": rule("die", 4), "--tasks times:3": lambda out: {"7 × 3", "3 × 7"} & out.texts},
    ),
    (f"new {SMALL_BOARD}", {"--blank": lambda out: out.texts == {""}}),
    (f"new {SMALL_BOARD} --rules finnish", {"--no-capture": rule("capture", False)}),
    (
        f"new {LESSON_BOARD}",
        {
            "--no-extra-roll": rule("extra_roll", False),
            "--task-squares 3": lambda out: sum(bool(task["square"]) for task in out.board["tasks"]) == 3,
            "--wrong gate": rule("wrong", "gate"),
            "--success 0.4": rule("success", 0.4),
            "--task-seconds 90": lambda out: out.board["pace"]["task_seconds"] == 90,
        },
    ),
    (
        f"new {SMALL_BOARD} --tasks sheet.csv --encoding cp1250",
        {"--encoding cp1257": lambda out: "Say ą" in out.texts},
    ),
    (
        f"new {SMALL_BOARD} --tasks two-ways.csv --separator ';'",
        {"--separator ,": lambda out: "Say a;b" in out.texts},
    ),
    (
        f"pdf {SMALL_BOARD}",
        {
            **LOOK,
            "--theme night": is_night,
            "--size A3": lambda out: near(sorted(out.pdf().size()), [297, 420]),
        },
    ),
    (f"pdf {SMALL_BOARD}", {"--mono": is_grey, "--pack": says("Make a die")}),
    (f"pdf {SMALL_BOARD} --theme plain", {"--width 60cm": says("68 × 63 cm when finished")}),
    (f"pdf {SMALL_BOARD} --theme plain", {"--square 15cm": says("68 × 63 cm when finished")}),
    (
        f"pdf {SMALL_BOARD} --size A3 --theme plain",
        {"--tile A4": lambda out: len(out.pdf()) > 2 and near(sorted(out.pdf().size(1)), [210, 297])},
    ),
    (f"pdf {LESSON_BOARD} --theme plain --pack", {"--duplex": says("long edge")}),
    (
        f"pdf {LESSON_BOARD} --theme plain",
        {"--cards-only": lambda out: out.says("Name the shape") and not out.says("FINISH")},
    ),
    ("pdf --squares 36 --theme plain", {"--groups 2": lambda out: out.count(".json") == 2}),
    (
        f"svg {SMALL_BOARD} --theme plain",
        {"--width 2.4m": lambda out: near(out.drawn("square-1").area, 600**2)},
    ),
    (
        f"svg {SMALL_BOARD} --theme plain",
        {"--square 55cm": lambda out: near(out.drawn("square-1").area, 550**2)},
    ),
    (
        f"html {SMALL_BOARD} --theme plain",
        {"--title 'Class 2'": lambda out: b"<title>Class 2<" in out.file(".html")},
    ),
    (
        f"html {SMALL_BOARD} --theme plain",
        {
            "--scorm": lambda out: out.paths[0].suffix == ".zip" and b"imsmanifest.xml" in out.file(".zip"),
        },
    ),
    (
        f"mat {SMALL_BOARD} --theme plain",
        {
            "--width 2.4m": ordered("One square 600 × 600 mm"),
            "--scale 1:5": ordered("enlarge to 500%"),
            "--bleed 3cm": ordered("Bleed 30 mm"),
            "--cmyk": lambda out: b"k" in page_paints(out) and b"rg" not in page_paints(out),
            "--corner 20mm": ordered("corner radius 20 mm"),
            "--roll 2m": lambda out: len(out.pdf()) == 2,
            "--overlap 2cm": ordered("overlap"),
            "--material Felt": ordered("Material Felt"),
            "--prices prices.toml": lambda out: (
                out.count("quote.pdf") and out.says("The painting firm", "quote.pdf")
            ),
            "--title 'Class 2'": ordered("Class 2"),
        },
    ),
    (
        f"mat {SMALL_BOARD}",
        {"--square 55cm": ordered("One square 550 × 550 mm"), "--theme night": is_night},
    ),
    (f"check {SMALL_BOARD}", {"--report": lambda out: out.count(".pdf") == 1}),
    (f"check {SMALL_BOARD} --report", LOOK | {"--mono": is_grey}),
    (f"check {SMALL_BOARD} --capture", {"--dice-seed 2": same_figures("check", capture=True, dice_seed=2)}),
    (
        f"simulate {SMALL_BOARD}",
        {
            "--games 300": lambda out: out.reply["games"] == 300,
            "--dice-seed 2": same_figures("simulate", games=300, dice_seed=2),
            "--trace": lambda out: "Round 1" in (out.reply.get("trace") or ()),
        },
    ),
    (
        f"yard {SMALL_BOARD}",
        {
            "--width 2.4m": kit("width_mm", 2400),
            "--style full": kit("style", "full"),
            "--method on-top": kit("method", "on-top"),
            "--line-width 3cm": kit("line_width_mm", 30),
            "--sheet 1000x2000mm": kit("sheet_mm", [1000, 2000]),
            "--bridge 14mm": kit("bridge_mm", 14),
            "--speeds volunteers": says("volunteers’"),
            "--crew 3": kit("crew", 3),
            "--own-digits 9cm": says("own digits, 90 mm high"),
            "--stencils full": lambda out: any("snake-10-4" in each["file"] for each in out.kit["stencils"]),
            "--paint acrylic": lambda out: b"Hardener" not in out.file("materials.csv"),
            "--site site.toml": says("North court"),
            "--prices prices.toml": says("The painting firm", "quote.pdf"),
            "--title 'Class 2'": says("Class 2"),
            "--font italic.ttf": is_italic,
        },
    ),
    (
        f"yard {SMALL_BOARD}",
        {
            "--square 55cm": kit("square_mm", 550),
            "--edition 1": kit("edition", 1),
            "--area 9x7m": says("9.00 m"),
            "--markings snakes,hopscotch": says("Hopscotch", "quote.pdf"),
        },
    ),
]


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    """Runs a command line once, among the files that the trials name."""
    folder, runs = tmp_path_factory.mktemp("flags"), {}
    files = {path.name: path.read_bytes() for path in (SMALL, LESSON, *EDITED.iterdir())} | {
        "italic.ttf": next(Path(fontpkg_fira_sans.ROOT).rglob("FiraSans-Italic.ttf")).read_bytes(),
        "sheet.csv": b"task;answer\nSay \xe0;yes\nHop;\n",
        "two-ways.csv": b"Say a;b,c\nSay d;e,f\n",
        "yard.jpg": picture((800, 600), "grey", "JPEG"),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)

    def of(line):
        if line not in runs:
            with chdir(folder):
                runs[line] = Output(line)
        return runs[line]

    return of


@pytest.mark.parametrize(
    ("command", "flags", "has_effect"),
    [
        pytest.param(command, " ".join(effects), effect, id=f"{command.split()[0]} {flag}")
        for command, effects in TRIALS
        for flag, effect in effects.items()
    ],
)
def test_a_flag_changes_the_outcome(output, command, flags, has_effect):
    assert has_effect(output(f"{command} {flags}"))
    assert not has_effect(output(command))


def test_a_photo_has_the_board_among_its_points_at_the_scale_of_their_size(output):
    points = "--photo-points '300,500 700,500 700,100 300,100'"
    left, top, right, bottom = painted_part(
        output(f"yard {SMALL_BOARD} --width 2m --photo yard.jpg {points} --photo-size 8x8m")
    )
    assert 300 < left < right < 700 and 100 < top < bottom < 500
    # 50 pixels to the metre: the grid's 2 m, and at most a start pad beside it.
    assert 100 <= right - left <= 135


#: Between them, every flag that all the jobs share.
BUNDLES = {
    "rules": "--squares 24 --columns 4 --snakes 2 --ladders 1 --seed 3 --difficulty easy --rules finnish --no-capture"
    " --extra-roll --players 3 --until all --die 4 --blank --task-squares 2 --wrong back --success 0.5",
    "time": "--squares 36 --minutes 8.5 --within 30 --turn-seconds 20 --task-seconds 5 --tasks sheet.csv"
    " --encoding cp1257 --separator ';' --lang pl",
    "file": "--board lesson.json --entry six --finish exact --capture --pawns 2 --teams 2 --no-extra-roll",
}


@pytest.mark.slow
@pytest.mark.parametrize("bundle", BUNDLES)
@pytest.mark.parametrize("job", ["pdf", "svg", "yard", "mat", "html", "check", "simulate"])
def test_the_shared_flags_give_every_command_the_same_board(output, job, bundle):
    found, wanted = (output(f"{each} {BUNDLES[bundle]}") for each in (job, "new"))
    if job in ("check", "simulate"):
        assert near(found.reply["minutes_mean"], wanted.figures.minutes_mean, 0.03)
    else:
        assert found.board["id"] == wanted.board["id"]


def test_the_flags_that_change_no_content(run, tmp_path):
    for flags, folder in (([], "output"), (["-o", "short"], "short"), (["--output", "long"], "long")):
        assert run("new", "--board", SMALL, *flags).status == 0
        assert run("template", "site", *flags).status == 0
        assert {path.name for path in (tmp_path / folder).glob("[!.]*")} == {"board-77f973.json", "site.toml"}
    games = ("simulate", "--board", SMALL, "--games", 300, "--json")
    assert run(*games, "--workers", 1).json == run(*games).json == run(*games, "--players", 4).json


def test_list_and_template_take_a_language(run, tmp_path):
    assert run("list", "--lang", "pl", "--json").json == json.loads(json.dumps(boardgen.catalogue("pl")))
    assert boardgen.catalogue("pl") != boardgen.catalogue()
    run("template", "tasks", "--lang", "pl", "-o", tmp_path)
    assert openpyxl.load_workbook(tmp_path / "tasks.xlsx").sheetnames[0] == "Zadania"


def test_options_that_are_left_out_have_their_documented_values(output):
    assert output("new").board["squares"] == 100
    board = output("new --tasks add:20 --squares 100 --wrong stay").board
    assert (board["squares"], board["columns"], board["players"], board["seed"]) == (100, 10, 4, 1)
    assert (len(board["snakes"]), len(board["ladders"])) == (8, 8)
    assert sum(task["square"] is not None for task in board["tasks"]) == 20
    assert board["rules"].items() >= json.loads(SMALL.read_text())["rules"].items()
    assert board["pace"] == {"turn_seconds": 10, "task_seconds": 20}
    assert output(f"simulate {SMALL_BOARD}").reply["games"] == 100_000
    assert near(sorted(output(f"pdf {SMALL_BOARD}").pdf().size()), [210, 297])
    yard = output(f"yard {SMALL_BOARD}").kit
    assert (yard["line_width_mm"], yard["bridge_mm"]) == (50, yard["square_mm"] / 50)


def test_kit_json_has_the_keys_that_the_reference_names(output):
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    table = reference.partition("## kit.json")[2].partition("\n## ")[0]
    named = set(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (`.*?) \|", table, re.MULTILINE))))
    assert len(named) > 15
    assert named <= output(f"yard {SMALL_BOARD} --square 55cm --area 9x7m").kit.keys()
