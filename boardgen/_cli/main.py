"""The `boardgen` command."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from boardgen._base.errors import BoardgenError
from boardgen._version import __version__

_EXAMPLES = ("pdf --size A3 --squares 100", "pdf --tasks times:2,5,10 --pack", "yard --width 5m", "serve")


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
    app.command("template", epilog=_examples(["template tasks --lang pl", "template prices"]))(
        template_command
    )
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    # Our matrices are small: a pool of maths threads only slows the start and fights other runs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading libraries makes many lasting objects, and searching them for garbage took a tenth of a short run.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        build_app(words[0] if words else None)(words, prog_name="boardgen")
    except BoardgenError as error:
        if "--json" in words:
            from boardgen._cli.terminal import print_json

            print_json({"error": str(error), "field": error.field})
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:  # While libraries load; later on, typer does the same.
        sys.exit(130)
