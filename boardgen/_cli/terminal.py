"""What the commands print."""

import json
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from boardgen._api.message_json import messages_json
from boardgen._api.saving import Saved
from boardgen._common.progress import Progress

_QUIET_SECONDS = 0.7
_MOST_FILES_NAMED = 12


def say(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def print_json(content: dict[str, Any]) -> None:
    print(json.dumps(content, indent=2), flush=True)


def saved_json(saved: Saved) -> dict[str, Any]:
    files = [str(path) for path in saved.files]
    return {
        "board": saved.board and str(saved.board),
        "files": files,
        "warnings": list(saved.warnings),
        "messages": messages_json("warning", saved.warnings),
    }


def say_saved(saved: Saved) -> None:
    many = len(saved.files) > _MOST_FILES_NAMED
    counts = Counter(path.parent for path in saved.files if path.parent != saved.files[0].parent)
    summed = {folder: count for folder, count in counts.items() if many and count > 1}
    say(f"Wrote {path}" for path in saved.files if path.parent not in summed)
    say(f"Wrote {count} files in {folder}" for folder, count in summed.items())


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on standard error, once a job has run long enough to want one. A log gets a line per quarter."""
    started, bar, logged = time.monotonic(), None, 0

    def show(step: str, done: float) -> None:
        nonlocal bar, logged
        if time.monotonic() - started < _QUIET_SECONDS:
            return
        if not sys.stderr.isatty():
            if int(done * 4) != logged:
                logged = int(done * 4)
                print(f"{step}: {done:.0%}", file=sys.stderr)
            return
        if bar is None:
            from rich.console import Console
            from rich.progress import Progress as Bar

            bar = Bar(console=Console(stderr=True), transient=True)
            bar.add_task(step, total=1)
            bar.start()
        bar.update(bar.task_ids[0], description=step, completed=done)

    try:
        yield show
    finally:
        if bar is not None:
            bar.stop()
