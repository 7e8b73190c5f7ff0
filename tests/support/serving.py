"""A real `boardgen serve` on a free loopback port, and files as its routes take them."""

import base64
import json
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
import psutil

from boardgen._designer.form_options import gallery


@contextmanager
def running_server(*flags, python=sys.executable, folder=None, **how):
    """The process and its address."""
    command = [python, "-m", "boardgen", "serve", "--port", "0", "--no-open", "--json", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder, **how) as server:
        try:
            url = json.loads("".join(server.stdout.readline() for _ in range(3)))["url"]
            for _ in range(300):
                try:
                    httpx.get(url, trust_env=False, timeout=30)
                    break
                except httpx.TransportError:
                    time.sleep(0.1)
            yield server, url
        finally:
            server.terminate()


@contextmanager
def served(*flags, **how):
    with running_server(*flags, **how) as (_, url):
        yield url


def upload(name, data):
    return {"name": name, "data": base64.b64encode(data).decode()}


def eventually(condition, seconds=60):
    """Gives what `condition` gives, as soon as that is true."""
    end = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < end, "It did not happen."
        time.sleep(0.02)
    return found


def is_running(process):
    """In a container, nobody may collect an orphan that has ended."""
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def gallery_form(name, language="en"):
    """With `name` None, the opening board."""
    entry = gallery()[name] if name else {"values": {}}
    shared = {"lang": language, "every_square": True} | entry["values"].get("shared", {})
    return entry | {"values": entry["values"] | {"shared": shared}}
