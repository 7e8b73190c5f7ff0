"""Every released flag, and the request field of the same name, still does something."""

import json
import shlex
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

import fontpkg_fira_sans
import openpyxl
import pytest

import boardgen
from tests.release.calling import EDITED, JOBS, LESSON, SMALL, command, frozen
from tests.support.making import picture

FLAGS, FIELDS = frozen("flags"), frozen("requests")
PHOTO = "--board small.json --photo a.jpg --photo-size 6x6m --photo-points '9,290 390,290 300,60 100,60'"
#: By flag: its value, and the flags beside it. Given last, it must change what those alone give.
TRIALS = {
    "--board": ("small.json", ""),
    "--squares": ("25", ""),
    "--columns": ("4", "--squares 36"),
    "--snakes": ("1", "--squares 36"),
    "--ladders": ("1", "--squares 36"),
    "--seed": ("2", "--squares 36"),
    "--minutes": ("16", ""),
    "--within": ("16", ""),
    "--difficulty": ("hard", "--squares 36"),
    "--no-extra-roll": (None, "--board lesson.json"),
    "--no-capture": (None, "--board small.json --rules finnish"),
    "--task-squares": ("3", "--board lesson.json"),
    "--wrong": ("gate", "--board lesson.json"),
    "--success": ("0.4", "--board lesson.json"),
    "--task-seconds": ("90", "--board lesson.json"),
    "--encoding": ("cp1257", "--board small.json --tasks sheet.csv --encoding cp1250"),
    "--separator": (",", "--board small.json --tasks two-ways.csv --separator ';'"),
    "--tile": ("A4", "--board small.json --size A3"),
    "--duplex": (None, "--board lesson.json --pack"),
    "--cards-only": (None, "--board lesson.json"),
    "--groups": ("2", "--squares 36"),
    "--dice-seed": ("2", "--board small.json --capture"),
    "--overlap": ("2cm", "--board small.json --roll 2m"),
    "--photo": ("b.jpg", PHOTO),
    "--photo-size": ("8x8m", PHOTO),
    "--photo-points": ("40,280 360,280 280,90 120,90", PHOTO),
} | {
    flag: (value, "--board small.json")
    for flag, value in {
        **dict.fromkeys(("--extra-roll", "--capture", "--blank", "--mono", "--pack", "--report")),
        **dict.fromkeys(("--trace", "--cmyk")),
        **{"--rules": "bounce", "--players": "2", "--entry": "six", "--finish": "exact", "--pawns": "2"},
        **{"--teams": "2", "--until": "all", "--die": "4", "--turn-seconds": "60", "--tasks": "times:3"},
        **{"--lang": "fi", "--title": "Class 2", "--font": "italic.ttf", "--theme": "night", "--size": "A3"},
        **{"--width": "2.4m", "--square": "55cm", "--games": "300", "--scale": "1:5", "--bleed": "3cm"},
        **{"--corner": "0mm", "--roll": "2m", "--material": "Felt", "--site": "site.toml", "--area": "9x7m"},
        **{"--prices": "prices.toml", "--style": "full", "--line-width": "3cm", "--stencils": "full"},
        **{"--sheet": "1000x2000mm", "--bridge": "14mm", "--paint": "acrylic"},
    }.items()
}
#: These have tests of their own below.
APART = {"-o", "--output", "--json", "--workers"}
#: Between them, every flag that all the jobs share.
BUNDLES = [
    "--squares 24 --columns 4 --snakes 2 --ladders 1 --seed 3 --difficulty easy --rules finnish --no-capture"
    " --extra-roll --players 3 --until all --die 4 --blank --task-squares 2 --wrong back --success 0.5",
    "--squares 36 --minutes 8.5 --within 30 --turn-seconds 20 --task-seconds 5 --tasks sheet.csv"
    " --encoding cp1257 --separator ';' --lang pl",
    "--board lesson.json --entry six --finish exact --capture --pawns 2 --teams 2 --no-extra-roll",
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flags")
    files = {path.name: path.read_bytes() for path in (SMALL, LESSON, *EDITED.iterdir())} | {
        "italic.ttf": next(Path(fontpkg_fira_sans.ROOT).rglob("FiraSans-Italic.ttf")).read_bytes(),
        "sheet.csv": b"task;answer\nSay \xe0;yes\nHop;\n",
        "two-ways.csv": b"Say a;b,c\nSay d;e,f\n",
        "a.jpg": picture((400, 300), "grey", "JPEG"),
        "b.jpg": picture((400, 300), "brown", "JPEG"),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture(autouse=True)
def in_the_folder(folder, monkeypatch):
    monkeypatch.chdir(folder)


@cache
def printed(job, *words):
    ran = command(job, *words, "--output", mkdtemp(dir="."), "--json")
    assert ran.status == 0, ran.err
    return ran.json


def outcome(job, *words):
    """The figures and the files, less the board file and kit.json, which may merely record a setting."""
    reply = printed(job, *words)
    files = [Path(path) for path in reply.get("files", ()) if not path.endswith(".json")]
    return reply.get("minutes_mean"), reply.get("trace"), [path.read_bytes() for path in files]


def as_options(words):
    options = {}
    for word, following in zip(words, [*words[1:], "--"], strict=True):
        if word.startswith("--"):
            name = word.removeprefix("--").removeprefix("no-").replace("-", "_")
            options[name] = not word.startswith("--no-") if following.startswith("--") else following
    return options


def trial(flag):
    value, beside = TRIALS[flag]
    return shlex.split(beside), [flag, *([value] if value else [])]


def own_flags():
    """The flags that all jobs share are tried one by one on `pdf`, and in bundles on the others."""
    for job in JOBS:
        shared = () if job == "pdf" else FLAGS["new"]
        yield from ((job, flag) for flag in FLAGS[job] if flag not in APART and flag not in shared)


@pytest.mark.parametrize(("job", "flag"), list(own_flags()))
def test_a_flag_changes_the_outcome(job, flag):
    beside, tried = trial(flag)
    if job == "check" and flag in ("--title", "--font", "--theme", "--mono"):
        beside.append("--report")
    assert outcome(job, *beside, *tried) != outcome(job, *beside)


@pytest.mark.parametrize("job", JOBS)
def test_a_flag_that_repeats_the_default_does_not(job):
    assert outcome(job, "--board", "small.json", "--players", "4") == outcome(job, "--board", "small.json")


def test_the_bundles_hold_every_shared_flag():
    assert FLAGS["new"].keys() - APART <= set(" ".join(BUNDLES).split())


@pytest.mark.parametrize("bundle", BUNDLES, ids=("rules", "time", "file"))
@pytest.mark.parametrize("job", JOBS)
def test_every_command_takes_the_shared_flags_as_the_api_takes_the_fields(job, bundle):
    words = shlex.split(bundle)
    reply, options = printed(job, *words), as_options(words)
    if job in ("check", "simulate"):
        found = getattr(boardgen, job)(getattr(boardgen, f"{job.title()}Request")(**options))
        assert reply["minutes_mean"] == found.figures["minutes_mean"]
        assert reply["minutes_mean"] == pytest.approx(printed("check", *words)["minutes_mean"], rel=0.03)
    else:
        assert Path(reply["board"]).name == boardgen.new(boardgen.NewRequest(**options)).board.name


@pytest.mark.parametrize("job", JOBS)
def test_every_field_is_taken_and_reads_back(job):
    for name, usual in FIELDS[job].items():
        beside, tried = (
            ([], ["--workers", "2"]) if name == "workers" else trial("--" + name.replace("_", "-"))
        )
        request = getattr(boardgen, f"{job.title()}Request")(**as_options(beside + tried))
        assert getattr(request, name) not in (usual, None), name


@pytest.mark.parametrize("name", FLAGS)
def test_every_flag_is_parsed_as_a_switch_or_with_a_value(name):
    words = [
        word for flag, kind in FLAGS[name].items() for word in ([flag, "1"] if kind == "value" else [flag])
    ]
    assert (command(name, *words, "--help").status, command(name, "-h").status) == (0, 0)
    assert command(name, *words, "--no-such-flag", "--help").status == 2


def test_the_flags_that_change_no_content(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert command("--version").out == f"boardgen {boardgen.__version__}\n"
    for flags, folder in (([], "output"), (["-o", "short"], "short"), (["--output", "long"], "long")):
        assert command("new", "--board", SMALL, *flags).status == 0
        assert command("template", "site", *flags).status == 0
        assert {path.name for path in (tmp_path / folder).glob("[!.]*")} == {"board-77f973.json", "site.toml"}
    games = ("simulate", "--board", SMALL, "--games", 300, "--json")
    assert command(*games, "--workers", 1).json == command(*games).json


def test_list_and_template_take_a_language(tmp_path):
    assert command("list", "--lang", "pl", "--json").json == json.loads(json.dumps(boardgen.catalogue("pl")))
    assert boardgen.catalogue("pl") != boardgen.catalogue()
    command("template", "tasks", "--lang", "pl", "-o", tmp_path)
    assert openpyxl.load_workbook(tmp_path / "tasks.xlsx").sheetnames[0] == "Zadania"
