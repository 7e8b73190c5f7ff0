"""How the files in `frozen` were made. It runs only on the source of release 1, unpacked in FOLDER:

PYTHONPATH=FOLDER:$PWD python -P -m tests.release.freeze
"""

import hashlib
import inspect
import json
import re
import sys
import tempfile
import tomllib
from importlib import import_module
from pathlib import Path

import typer

import boardgen
from tests.release import effects, replies
from tests.release.calling import EDITED, HERE, JOBS

RELEASE_DIGEST = "0ce75b1ea10aa076"


def source_digest():
    package = Path(boardgen.__file__).parent
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(package.rglob("*.py")))).hexdigest()[
        :16
    ]


def parameters(function):
    """Each as its name alone, or with its default; a default that is no plain value is `...`."""

    def described(each):
        if each.default is each.empty:
            return [each.name]
        return [each.name, each.default if isinstance(each.default, str | tuple | None) else "..."]

    return [
        described(each) for name, each in inspect.signature(function).parameters.items() if name[0] != "_"
    ]


def api():
    values = ("Result", "Saved", "Analysis", "File", "BoardgenError")
    called = {name: getattr(boardgen, name) for name in (*JOBS, "catalogue", "template", *values)}
    called |= {"Result.save": boardgen.Result.save, "Analysis.as_json": boardgen.Analysis.as_json}
    attributes = {
        name: sorted(
            {each[0] for each in parameters(called[name]) if each[0] != "message"}
            | {each for each in vars(called[name]) if each[0] != "_"}
        )
        for name in values
    }
    return {
        "names": {"boardgen": boardgen.__all__},
        "signatures": {name: parameters(function) for name, function in called.items()},
        "attributes": attributes,
        "offers": {
            kind: [offer["name"] for offer in offers] for kind, offers in boardgen.catalogue().items()
        },
    }


def requests():
    return {
        job: {
            name: field.default
            for name, field in getattr(boardgen, f"{job.title()}Request").model_fields.items()
        }
        for job in JOBS
    }


def flags():
    root = typer.main.get_command(import_module("boardgen._cli.main").build_app())
    return {
        name: {
            flag: "switch" if option.is_flag else "value"
            for option in command.params
            for flag in (*option.opts, *option.secondary_opts)
            if flag.startswith("-")
        }
        for name, command in root.commands.items()
    }


def wording():
    def texts(key, value):
        if isinstance(value, str):
            return dict.fromkeys(re.findall(effects.MARK, value), key)
        steps = value.items() if isinstance(value, dict) else enumerate(value)
        return {mark: path for step, each in steps for mark, path in texts(f"{key}.{step}", each).items()}

    marked = texts("", tomllib.loads((EDITED / "language.toml").read_text(encoding="utf-8")))
    shown = effects.marks_in_print()
    return {"shown": {path[1:]: mark for mark, path in marked.items() if mark in shown}}


def places(name):
    return {
        part: list(map(round, place))
        for part, place in effects.painted_places(effects.repainted(name)).items()
    }


def write(name, tables):
    """One fact to a line."""
    blocks = (
        f" {json.dumps(title)}: {{\n"
        + ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in table.items())
        + "\n }"
        for title, table in tables.items()
    )
    (HERE / "frozen" / f"{name}.json").write_text("{\n" + ",\n".join(blocks) + "\n}\n")


def main():
    if source_digest() != RELEASE_DIGEST:
        sys.exit(f"{Path(boardgen.__file__).parent} is not release 1. Unpack commit 7049f68 and run on that.")
    for table in (api, requests, flags, wording):
        write(table.__name__, table())
    with tempfile.TemporaryDirectory() as folder:
        write("commands", replies.command_replies(Path(folder)))
    with replies.own_server() as client:
        write("routes", replies.route_replies(client))
    write("figures", {name: effects.figures_of(name) for name in effects.YARDS})
    write("places", {name: places(name) for name in effects.YARDS})


if __name__ == "__main__":
    main()
