"""The designer for someone with no terminal: it opens a browser, and ends by itself once its page is closed."""

import json
import logging
import os
import socket
import sys
import tempfile
import threading
import time
import urllib.request
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from boardgen._version import __version__

#: A browser keeps the user's work by address, so the port is the same each time, where it can be.
PORTS = range(8642, 8662)
#: An open page calls twice a minute, or once where the browser slows it down.
IDLE_SECONDS = 600.0
_HOST, _TICKS = "127.0.0.1", 20


def _is_this_boardgen(port: int) -> bool:
    with suppress(Exception):  # Whatever holds the port may answer anything.
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://{_HOST}:{port}/page/alive", timeout=3) as reply:
            return bool(json.loads(reply.read(1000)) == {"boardgen": __version__})
    return False


def _place(ports: Sequence[int]) -> tuple[int, socket.socket | None]:
    """A port, and a socket on it unless an earlier double-click is serving there already."""
    for port in ports:
        try:
            return port, socket.create_server((_HOST, port))
        except OSError:
            if _is_this_boardgen(port):
                return port, None
    listener = socket.create_server((_HOST, 0))
    return listener.getsockname()[1], listener


def run(ports: Sequence[int] = PORTS, idle_seconds: float = IDLE_SECONDS) -> None:
    port, listener = _place(ports)
    url = f"http://{_HOST}:{port}/"
    if listener is None:
        webbrowser.open(url)
        return
    # The socket is listening already, so the browser can start while the libraries load.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    import uvicorn

    from boardgen._server.lifetime import served_app

    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    server = uvicorn.Server(uvicorn.Config(served_app(), log_config=None, timeout_graceful_shutdown=2))

    def end_when_idle() -> None:
        """It counts ticks and not the clock, so a laptop's sleep is no idleness."""
        quiet, served = 0, 0
        while quiet < _TICKS:
            time.sleep(idle_seconds / _TICKS)
            before, served = served, server.server_state.total_requests
            quiet = 0 if served > before else quiet + 1
        server.should_exit = True

    threading.Thread(target=end_when_idle, daemon=True).start()
    server.run([listener])


def main() -> None:
    """With no console, whatever goes wrong is written to a file, and a box names that file."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    log = Path(tempfile.gettempdir()) / "boardgen.log"
    logging.basicConfig(handlers=[logging.FileHandler(log, encoding="utf-8", delay=True)])
    try:
        run()
    except Exception:
        logging.exception("boardgen could not start.")
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.MessageBoxW(
                None, f"boardgen could not start. The cause is in\n{log}", "boardgen", 0x10
            )
        raise
