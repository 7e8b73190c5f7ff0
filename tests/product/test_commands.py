import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import boardgen
from boardgen._cli.job_commands import COMMANDS
from tests.support.making import SAMPLES
from tests.support.pdf_reading import Pdf


def test_json_is_one_object_with_the_main_file_first(run, tmp_path):
    made = run("pdf", "--size", "A3", "--json").json
    assert made["warnings"] == []
    assert made["files"][0].endswith(".pdf")
    assert sorted(made["files"]) == sorted(
        str(path.relative_to(tmp_path)) for path in (tmp_path / "output").iterdir()
    )
    assert made["board"] in made["files"]


@pytest.mark.slow
def test_separate_runs_write_the_same_bytes(tmp_path):
    for folder in ("a", "b"):
        for job in (["pdf", "--tasks", "yard+add:9", "--pack"], ["yard", "--squares", "16"]):
            subprocess.run(
                [sys.executable, "-m", "boardgen", *job, "-o", folder],
                cwd=tmp_path,
                check=True,
                capture_output=True,
            )
    first, second = (
        {path.name: path.read_bytes() for path in (tmp_path / folder).rglob("*.*")} for folder in "ab"
    )
    assert [name for name in first if first[name] != second[name]] == []


def test_a_random_seed_is_printed_and_gives_the_board_again(run):
    drawn = run("new", "--seed", "random", "--squares", "36")
    seed = drawn.out.split("--seed ")[1].split()[0]
    assert run("new", "--seed", seed, "--squares", "36", "--json").json["board"] in drawn.out


@pytest.mark.parametrize("width", ["4,5 m", "450cm", "4500 MM"])
def test_lengths_are_typed_as_people_type_them(run, width):
    assert "Squares are 450 mm" in run("svg", "--width", width).out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("pdf --squares 5", "--squares: must be 12 or more"),
        ("pdf --squares many", "whole number"),
        ("pdf --size A9", "Tabloid"),
        ("pdf --size 10x10cm --squares 900", "too small"),
        ("pdf --theme ocean", "meadow"),
        ("pdf --lang fr", "de, en, es, fi, pl, sv or uk"),
        ("pdf --minutes nan", "--minutes"),
        ("pdf --minutes 9 --difficulty easy", "cannot go with"),
        ("pdf --board missing.json", "no such file"),
        ("pdf --task-squares 5", "needs tasks"),
        ("pdf --teams 5 --players 3", "at least 5 players"),
        ("pdf --die 20 --squares 16", "more than 16"),
        ("pdf --title \U0010fffd", "--title"),
        ("pdf --font nothing.ttf", "no such file"),
        ("pdf -o board.svg", ".pdf"),
        ("pdf --sqares 36", "--squares"),
        ("svg --width 5", "needs a unit"),
        ("svg --width 5m --square 4cm", "cannot go with"),
        ("yard --width 20m", "2 to 15 m"),
        ("yard --line-width 12cm", "70mm"),
        ("yard --bridge 1mm", "from 4"),
        ("yard --photo yard.jpg", "--photo-points"),
        ("yard --area 1x1m", "does not fit"),
        ("mat --scale 10", "1:10"),
        ("mat --overlap 2cm", "--roll"),
        ("simulate --games 0", "--games"),
        ("template poem", "prices"),
    ],
)
def test_bad_input_gets_a_plain_error_and_leaves_nothing(run, tmp_path, words, cause):
    refused = run(*words.split())
    assert refused.status == 2
    assert cause in refused.err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", [*COMMANDS, "serve", "list", "template"])
def test_help_has_examples(run, command):
    shown = run(command, "--help")
    assert shown.status == 0
    assert f"boardgen {command}" in shown.out.partition("Examples:")[2]


def test_version_and_list(run):
    assert run("--version").out == f"boardgen {boardgen.__version__}\n"
    offers = run("list", "--json").json
    assert [len(offers[kind]) for kind in ("themes", "paints", "rules")] == [10, 2, 4]
    assert "times:2,5,10" in run("list").out


def test_check_speaks_plainly_and_writes_only_a_report(run, tmp_path):
    assert all(words in run("check").out for words in ("on average", "19 games in 20", "shortest", "seat 4"))
    assert not list(tmp_path.iterdir())
    assert len(Pdf((tmp_path / run("check", "--report", "--json").json["files"][0]).read_bytes())) == 2


def test_every_starter_file_is_accepted_as_it_is(run):
    for name in ("theme", "language", "deck", "paint", "prices", "speeds", "site"):
        assert run("template", name, "-o", ".").status == 0
    assert run("pdf", "--theme", "theme.toml", "--lang", "language.toml", "--tasks", "deck.toml").status == 0
    assert (
        run(
            "yard",
            "--squares",
            "16",
            "--paint",
            "paint.toml",
            "--prices",
            "prices.toml",
            "--speeds",
            "speeds.toml",
            "--site",
            "site.toml",
        ).status
        == 0
    )


def test_a_misspelt_option_gets_the_nearest():
    with pytest.raises(boardgen.BoardgenError, match="Did you mean 'squares'"):
        boardgen.PdfRequest(sqares=36)


def printing_to(words, folder, **streams):
    command = [sys.executable, "-m", "boardgen", *words.split()]
    return subprocess.run(command, cwd=folder, text=True, **{"stderr": subprocess.PIPE} | streams)


PRINTING = ["check --squares 16 --json", "new --squares 16", "--help", "--version"]


@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Needs a device that is always full.")
@pytest.mark.parametrize("words", PRINTING)
def test_a_full_disk_under_the_output_is_a_plain_error(tmp_path, words):
    with Path("/dev/full").open("w") as full:
        ran = printing_to(words, tmp_path, stdout=full)
        assert printing_to(words, tmp_path, stdout=full, stderr=full).returncode == 2
    assert ran.returncode == 2
    assert ran.stderr.splitlines()[-1].startswith("Error: the answer could not be printed (No space")
    assert "Traceback" not in ran.stderr


@pytest.mark.parametrize("words", PRINTING)
def test_a_closed_pipe_is_a_quiet_end(tmp_path, words):
    reader, writer = os.pipe()
    os.close(reader)
    ran = printing_to(words, tmp_path, stdout=writer)
    os.close(writer)
    assert ran.returncode == 0
    assert not any(word in ran.stderr for word in ("Error", "Exception", "Traceback"))


@pytest.mark.parametrize(
    ("words", "key", "field"),
    [
        ("new --squares 16 -o a.svg", "saving.wrong_ending", "output"),
        ("pdf --sqares 36", "terminal.misspelt_flag", None),
        ("list --zzzzzzzz", "terminal.unknown_flag", None),
        ("serve --port many", "terminal.usage", "port"),
        ("paint", "terminal.usage", None),
    ],
)
def test_an_error_is_one_json_object_with_a_key(run, words, key, field):
    refused = run(*words.split(), "--json")
    told = json.loads(refused.out)
    assert (refused.status, told["key"], told["field"]) == (2, key, field)
    assert refused.err == f"Error: {told['error']}\n"


@pytest.mark.parametrize("words", ["pdf", "check --report"])
def test_json_lists_each_warning_and_note_as_a_message(run, tmp_path, words):
    command = (*words.split(), "--squares", "16", "--json")
    (tmp_path / run(*command).json["board"]).write_text("ours")
    told = run(*command).json
    for kind in ("warning", "note"):
        if f"{kind}s" in told:
            assert [each["text"] for each in told["messages"] if each["kind"] == kind] == told[f"{kind}s"]
    assert "saving.kept_own" in [each["key"] for each in told["messages"]]


def test_an_invalid_board_exits_with_1_under_json(run, tmp_path):
    (tmp_path / "b.json").write_text('{"squares": 16, "ladders": [[3, 9]], "snakes": [[9, 3]]}')
    assert run("check", "--board", "b.json", "--json").status == 1


def test_a_workbook_that_lacks_a_style_leaves_json_whole(run, tmp_path):
    with (
        zipfile.ZipFile(SAMPLES / "workbooks" / "floating.xlsx") as sound,
        zipfile.ZipFile(tmp_path / "tasks.xlsx", "w") as damaged,
    ):
        for name in sound.namelist():
            damaged.writestr(
                name, re.sub(rb"<cellStyleXfs.*</cellStyleXfs>", b"<cellStyleXfs/>", sound.read(name))
            )
    assert run("new", "--tasks", "tasks.xlsx", "--json").json["key"] == "formats.damaged_workbook"
