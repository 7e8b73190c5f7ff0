"""The `boardgen` command."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from boardgen._cli.streams import guarded_streams
from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Message
from boardgen._version import __version__

_EXAMPLES = (
    "pdf --size A3 --squares 100",
    "pdf --tasks animals",
    "yard --width 5m",
    "serve",
)


def _examples(commands: Sequence[str]) -> str:
    return "\n\n".join(["Examples:", *(f"boardgen {command}" for command in commands)])


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"boardgen {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version", metavar="", callback=_show_version, is_eager=True, help="Show the version."
        ),
    ] = False,
) -> None:
    """Snakes-and-ladders boards for the table, the lesson, the floor and the school yard."""


def build_app(wanted: str | None = None) -> typer.Typer:
    """Naming the `wanted` command saves building the flags of the others."""
    from boardgen._cli.catalogue_commands import list_command, template_command
    from boardgen._cli.job_commands import COMMANDS, job_command
    from boardgen._cli.serve_command import serve_command

    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        epilog=_examples(_EXAMPLES),
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name, command in COMMANDS.items():
        if wanted == name or wanted not in (*COMMANDS, "serve", "list", "template"):
            app.command(name, help=command.purpose, epilog=_examples(command.examples))(job_command(name))
    app.command("serve", epilog=_examples(["serve", "serve --host 0.0.0.0 --workers 4 --no-open"]))(
        serve_command
    )
    app.command("list", epilog=_examples(["list", "list --json"]))(list_command)
    app.command(
        "template",
        epilog=_examples(["template tasks --lang pl", "template prices", "template prices -o prices.xlsx"]),
    )(template_command)
    return app


def _usage_error(error: typer.TyperException) -> BoardgenError:
    """A command line that typer could not read."""
    if hasattr(error, "possibilities"):
        typed, alike = shorten(getattr(error, "option_name", "")), error.possibilities
        if alike:
            return BoardgenError(Message("terminal.misspelt_flag", typed=typed, nearest=alike[0]))
        return BoardgenError(Message("terminal.unknown_flag", typed=typed))
    reason = shorten(getattr(error, "format_message", error.__str__)(), 300)
    field = getattr(getattr(error, "param", None), "name", None)
    return BoardgenError(Message("terminal.usage", reason=reason), field)


def _run(words: list[str]) -> int | str | None:
    """Gives the exit status."""
    as_json = "--json" in words
    try:
        app = build_app(words[0] if words else None)
        return app(words, prog_name="boardgen", standalone_mode=not as_json) or 0
    except (BoardgenError, typer.TyperException) as raised:
        error = raised if isinstance(raised, BoardgenError) else _usage_error(raised)
        if as_json:
            from boardgen._cli.terminal import print_json

            print_json(error.as_json())
        print(f"Error: {error}", file=sys.stderr)
        return 2
    except SystemExit as ended:
        return ended.code
    except KeyboardInterrupt:  # While libraries load; later on, typer does the same.
        return 130


def main(arguments: Sequence[str] | None = None) -> None:
    # Our matrices are small: a pool of maths threads only slows the start and fights other runs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    words = list(sys.argv[1:] if arguments is None else arguments)
    # Loading libraries makes many lasting objects, and searching them for garbage took a tenth of a short run.
    # A yard makes as many again, and hardly any garbage.
    gc.set_threshold(600_000 if words[:1] == ["yard"] else 200_000)
    atexit.register(gc.freeze)
    with guarded_streams() as output:
        status = _run(words)
        output.flush()
        if output.fault:
            print(f"Error: {Message('terminal.output_lost', reason=output.fault)}", file=sys.stderr)
            status = 2
    sys.exit(status)
