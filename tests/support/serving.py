"""A real `boardgen serve` on a free loopback port, and files as its routes take them."""

import base64
import json
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx


@contextmanager
def served(*flags, python=sys.executable, folder=None):
    command = [python, "-m", "boardgen", "serve", "--port", "0", "--no-open", "--json", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder) as server:
        try:
            url = json.loads("".join(server.stdout.readline() for _ in range(3)))["url"]
            for _ in range(300):
                try:
                    httpx.get(url, trust_env=False, timeout=30)
                    break
                except httpx.TransportError:
                    time.sleep(0.1)
            yield url
        finally:
            server.terminate()


def upload(name, data):
    return {"name": name, "data": base64.b64encode(data).decode()}
