"""The commands that run a job of the API."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import Signature
from typing import Any

import typer

import boardgen
from boardgen._api.message_json import messages_json
from boardgen._cli.flags import parameter, parameters
from boardgen._cli.terminal import print_json, progress_bar, saved_json, say, say_saved, warn

USUAL_FOLDER = "output"


@dataclass(frozen=True)
class Command:
    purpose: str
    examples: tuple[str, ...]


COMMANDS = {
    "pdf": Command(
        "Print a board, a class pack or a poster.",
        (
            "pdf --size A3 --squares 100",
            "pdf --minutes 15 --players 3 --rules finnish --lang fi",
            "pdf --tasks questions.xlsx --pack --groups 5 --mono",
            "pdf --size A4 --width 1.2m",
        ),
    ),
    "yard": Command(
        "Make a plan, stencils and a quote for painting games on asphalt.",
        (
            "yard --width 5m",
            "yard --site yard.toml --style chequer --paint acrylic",
            "yard --square 40cm --sheet 600x900mm",
            "yard --area 16x10m --markings snakes,hopscotch,clock:3m",
        ),
    ),
    "mat": Command(
        "Make the files that a print shop needs for a floor mat.",
        (
            "mat --width 3m --cmyk",
            "mat --markings hopscotch",
            "mat --width 4m --roll 1.37m --overlap 25mm --scale 1:10",
        ),
    ),
    "html": Command(
        "Make one file that plays the board in any browser.",
        ("html --theme jungle --squares 36", "html --tasks questions.xlsx", "html --tasks times:2,5 --scorm"),
    ),
    "svg": Command("Draw one picture at true size.", ("svg --width 5m", "svg --square 4cm -o board.svg")),
    "new": Command(
        "Design a board and save its board file.", ("new --squares 64 --seed random -o mine.json",)
    ),
    "check": Command(
        "Validate a board and tell how long a game takes.",
        ("check --board mine.json --players 2", "check --rules bounce --report"),
    ),
    "simulate": Command(
        "Play games by dice.", ("simulate --games 1000000 --rules finnish", "simulate --trace --players 2")
    ),
}


def _show_result(result: "boardgen.Result", output: str, as_json: bool) -> None:
    saved = result.save(output)
    if as_json:
        told = saved_json(saved)
        messages = told["messages"] + messages_json("note", result.notes)
        return print_json(told | {"notes": list(result.notes), "messages": messages})
    say(result.notes)
    warn(saved.warnings)
    say_saved(saved)


def _show_analysis(analysis: "boardgen.Analysis", output: str, as_json: bool) -> None:
    saved = analysis.report and analysis.report.save(output)
    warnings = list(dict.fromkeys((*analysis.warnings, *(saved.warnings if saved else ()))))
    if as_json:
        told = analysis.as_json()
        messages = told.get("messages", [])
        known = {message["text"] for message in messages}
        messages += messages_json("warning", (warning for warning in warnings if warning not in known))
        print_json(told | (saved_json(saved) if saved else {}) | {"warnings": warnings, "messages": messages})
    else:
        say([*analysis.summary, *analysis.trace])
        warn(warnings)
        if saved:
            say_saved(saved)
    if not analysis.playable:
        raise typer.Exit(1)


def job_command(name: str) -> Callable[..., None]:
    request = getattr(boardgen, f"{name.title()}Request")

    def run(as_json: bool, output: str = USUAL_FOLDER, **flags: Any) -> None:
        options = request(**{key: value for key, value in flags.items() if value is not None})
        with progress_bar() as progress:
            outcome = getattr(boardgen, name)(options, progress)
        (_show_result if isinstance(outcome, boardgen.Result) else _show_analysis)(outcome, output, as_json)

    where = typer.Option(
        USUAL_FOLDER, "-o", "--output", metavar="PATH", help="A folder, or the main file's name."
    )
    as_json = typer.Option(False, "--json", metavar="", help="Print one JSON object and nothing else.")
    all_flags = [*parameters(request), parameter("output", str, where), parameter("as_json", bool, as_json)]
    run.__signature__ = Signature(all_flags)  # type: ignore[attr-defined]
    run.__annotations__ = {flag.name: flag.annotation for flag in all_flags}
    return run
