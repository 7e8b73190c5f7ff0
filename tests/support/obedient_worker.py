"""The real worker's loop with work that a test dictates. It starts in a moment, as it loads no job."""

import json
import os
import time
from pathlib import Path

from boardgen._http.work import Answer, as_json
from boardgen._server.worker import serve


def obey(work, progress):
    """It notes its start in the file `log`, and ends once the file `until` exists."""
    order = json.loads(work.body)
    if "log" in order:
        with Path(order["log"]).open("a") as log:
            print(order["name"], file=log)
    held = b"x" * order.get("megabytes", 0) * 1_000_000
    print("A library's chatter", flush=True)
    while "until" in order and not Path(order["until"]).exists():
        time.sleep(0.01)
    if order.get("die"):
        os._exit(1)
    assert not order.get("fail"), "It was told to fail."
    return Answer(as_json({"process": os.getpid(), "held": len(held)}), is_common=order.get("common", False))


if __name__ == "__main__":
    serve(dict.fromkeys(("show", "times", "make", "job", "pages"), obey))
