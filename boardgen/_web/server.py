"""Starting the server."""

import errno
import os
import socket
import threading
import webbrowser
from collections.abc import Callable

import uvicorn

from boardgen._base.errors import BoardgenError, shorten
from boardgen._web.app import SHARED
from boardgen._web.guard import is_loopback


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BoardgenError(
                f"--port: {port} is in use, perhaps by another boardgen. Stop that, or try --port {port + 1}.",
                "port",
            ) from None
        raise BoardgenError(
            f"--host: cannot listen on {shorten(host)}, port {port} ({error}).", "host"
        ) from None


def serve(host: str, port: int, workers: int, browser: bool, announce: Callable[[str], None]) -> None:
    listener = _listen(host, port)
    # Accepted connections inherit this. Without it, each answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address, port = listener.getsockname()[:2]
    os.environ[SHARED] = "" if is_loopback(address) else "1"
    shown = "localhost" if address in ("0.0.0.0", "::") else f"[{address}]" if ":" in address else address
    url = f"http://{shown}:{port}/"
    announce(url)
    if browser:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    options = {"factory": True, "workers": workers, "log_level": "warning", "timeout_graceful_shutdown": 2}
    if workers == 1:
        uvicorn.Server(uvicorn.Config("boardgen._web.app:create_app", **options)).run([listener])  # type: ignore[arg-type]
    else:
        listener.close()  # Each worker needs uvicorn's own socket.
        uvicorn.run("boardgen._web.app:create_app", host=address, port=port, **options)  # type: ignore[arg-type]
