"""The command that starts the designer."""

from typing import Annotated

import typer

from boardgen._cli.terminal import print_json


def serve_command(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")] = 8000,
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 serves a whole network.")
    ] = "127.0.0.1",
    workers: Annotated[int, typer.Option(min=1, max=64, help="Processes, for many users at once.")] = 1,
    browser: Annotated[
        bool, typer.Option("--open/--no-open", metavar="", help="Open the page in a browser.")
    ] = True,
    as_json: Annotated[
        bool, typer.Option("--json", metavar="", help="Print the address as one JSON object.")
    ] = False,
) -> None:
    """Start the designer in a browser."""
    from boardgen._server.startup import serve

    def announce(url: str) -> None:
        if as_json:
            print_json({"url": url})
        else:
            print(f"The designer is at {url}\nPress Ctrl-C to stop it.", flush=True)

    serve(host, port, workers, browser, announce)
