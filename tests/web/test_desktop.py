"""The start by a double-click, on ports of the test's own."""

import socket
import threading
import webbrowser
from queue import Queue

import httpx
import pytest

from boardgen._server import desktop


@pytest.mark.slow
def test_it_passes_a_taken_port_is_found_again_and_ends_when_its_page_is_gone(monkeypatch):
    opened = Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    with socket.create_server(("127.0.0.1", 0)) as taken, socket.create_server(("127.0.0.1", 0)) as free:
        ports = [each.getsockname()[1] for each in (taken, free)]
        free.close()
        first = threading.Thread(target=desktop.run, args=(ports, 8), daemon=True)
        first.start()
        url = opened.get(timeout=60)
        assert url == f"http://127.0.0.1:{ports[1]}/"
        assert "boardgen" in httpx.get(url, trust_env=False, timeout=60).text
    desktop.run(ports[1:])
    assert opened.get(timeout=1) == url
    first.join(60)
    assert not first.is_alive()
