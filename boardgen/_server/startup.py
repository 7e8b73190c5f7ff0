"""Starting the server."""

import errno
import os
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Message
from boardgen._http.guard import is_loopback
from boardgen._server.app import SHARED
from boardgen._server.lifetime import WEB_PROCESSES

_PORTS_TRIED, _LAST_PORT = 20, 65535
_APP = "boardgen._server.lifetime:served_app"


def _bound(host: str, port: int) -> socket.socket:
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def _free_port(host: str, taken: int) -> int:
    """The next one that is free, or 0, which lets the system choose."""
    for port in range(taken + 1, min(taken + _PORTS_TRIED, _LAST_PORT) + 1):
        with suppress(OSError), _bound(host, port):
            return port
    return 0


def _listen(host: str, port: int) -> socket.socket:
    try:
        return _bound(host, port)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            free = _free_port(host, port)
            in_use = Message("web.port_in_use", port=port, free=free).advising(port=free)
            raise bad_option("port", in_use) from None
        refused = Message("web.cannot_listen", host=shorten(host), port=port, cause=str(error))
        raise bad_option("host", refused) from None


def serve(host: str, port: int, workers: int, browser: bool, announce: Callable[[str], None]) -> None:
    listener = _listen(host, port)
    # Accepted connections inherit this. Without it, each answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address, port = listener.getsockname()[:2]
    os.environ[SHARED] = "" if is_loopback(address) else "1"
    os.environ[WEB_PROCESSES] = str(workers)
    shown = "localhost" if address in ("0.0.0.0", "::") else f"[{address}]" if ":" in address else address
    url = f"http://{shown}:{port}/"
    announce(url)
    if browser:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    options = {"factory": True, "workers": workers, "log_level": "warning", "timeout_graceful_shutdown": 2}
    if workers == 1:
        uvicorn.Server(uvicorn.Config(_APP, **options)).run([listener])  # type: ignore[arg-type]
    else:
        listener.close()  # Each worker needs uvicorn's own socket.
        uvicorn.run(_APP, host=address, port=port, **options)  # type: ignore[arg-type]
