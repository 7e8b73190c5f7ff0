"""One server, and a staff room that uses it at once. `python -m tests.benchmark staff_room` prints the figures."""

import asyncio
import json
import os
import signal
import statistics
import tempfile
import threading
import time
from contextlib import contextmanager, suppress

import httpx
import psutil

from tests.support.making import make, saved_board
from tests.support.serving import eventually, gallery_form, is_running, running_server

TEACHERS = 30


def family_of(server):
    return [psutil.Process(server.pid), *psutil.Process(server.pid).children(recursive=True)]


@contextmanager
def peak_memory(server):
    """In MB: the sum of all its processes, in which a library that they share counts for each."""
    sums, is_done = [], threading.Event()

    def measure():
        while not is_done.wait(0.1):
            with suppress(psutil.NoSuchProcess):
                sums.append(sum(each.memory_info().rss for each in family_of(server)) / 1e6)

    threading.Thread(target=measure, daemon=True).start()
    yield lambda: max(sums)
    is_done.set()


def wait_until_at_rest(server):
    def is_resting():
        before = sum(each.cpu_times().user for each in family_of(server))
        time.sleep(0.5)
        return sum(each.cpu_times().user for each in family_of(server)) - before < 0.05

    eventually(is_resting)


def form_with(**shared):
    return {"values": {"shared": shared}}


async def timed(client, route, form, start=None):
    start = start or time.perf_counter()
    reply = await client.post(f"page/{route}", json=form, params={"language": "en"})
    return time.perf_counter() - start, reply.raise_for_status().content


async def at_once(client, route, seeds):
    start = time.perf_counter()
    return await asyncio.gather(*(timed(client, route, form_with(seed=seed), start) for seed in seeds))


async def one_by_one(client, forms, baseline):
    """The medians of a preview and of the baseline, timed in turns."""
    pairs = [(baseline(), (await timed(client, "show", form))[0]) for form in forms]
    base, seconds = map(statistics.median, zip(*pairs, strict=True))
    return seconds, base


async def alone(client, baseline, row):
    """Gives the seconds of a board that the server has never seen."""
    lone, base = await one_by_one(client, [form_with(seed=1000 + n) for n in range(15)], baseline)
    row("Import baseline", base, 0, "", "")
    row("A lone preview of a new board", lone, 0, f"{lone / base:.2f} × baseline", "0.7 ×")
    seconds, base = await one_by_one(client, [form_with(title=f"Title {n}") for n in range(9)], baseline)
    row("A lone preview after a change of title", seconds, 0, f"{seconds / base:.2f} × baseline", "0.7 ×")
    seconds, base = await one_by_one(client, [gallery_form("classic")] * 5, baseline)
    row("A gallery board, from the cache", seconds, 0, f"{seconds / base:.2f} × baseline", "")
    return lone


async def previews(client, server, lone, row):
    seeds = range(100, 100 + TEACHERS)
    with peak_memory(server) as peak:
        times, replies = zip(*await at_once(client, "show", seeds), strict=True)
    ids = [json.loads(reply)["board"]["id"] for reply in replies]
    assert ids == [saved_board(seed=seed)["id"] for seed in seeds]
    first, last = min(times), max(times)
    row(f"{TEACHERS} different previews, the first", first, 0, f"{first / lone:.1f} × a lone one", "3 ×")
    row(
        f"{TEACHERS} different previews, the last",
        last,
        peak(),
        f"{last / lone:.1f} × a lone one",
        "18 ×, 500 MB",
    )


async def downloads(client, server, lone, row):
    seeds = range(200, 200 + TEACHERS)
    with peak_memory(server) as peak:
        making = asyncio.create_task(at_once(client, "make/view", seeds))
        await asyncio.sleep(5 * lone)
        between, _ = await timed(client, "show", form_with(seed=2000))
        times, files = zip(*await making, strict=True)
    assert files[0] == make("pdf", seed=seeds[0]).files[0].data and len(set(files)) == TEACHERS
    row(f"{TEACHERS} downloads, the last", max(times), peak(), "", "500 MB")
    row("A preview among them", between, 0, f"{between / lone:.1f} × a lone one", "")


async def stopping(client, server, lone, row, log):
    asking = asyncio.gather(
        *(client.post("page/show", json=form_with(seed=300 + n)) for n in range(TEACHERS)),
        return_exceptions=True,
    )
    await asyncio.sleep(2 * lone)
    family, start = family_of(server), time.perf_counter()
    os.killpg(server.pid, signal.SIGINT)
    await asyncio.to_thread(server.wait)
    seconds, left = time.perf_counter() - start, sum(map(is_running, family))
    await asking
    log.seek(0)
    found = f"{log.read().count(b'Traceback')} tracebacks, {left} processes left"
    row(f"Ctrl-C with {TEACHERS} previews asked for", seconds, 0, found, "0 and 0")


def measure_staff_room(baseline, row):
    async def visit(server, url, log):
        limits = httpx.Limits(max_keepalive_connections=0)
        async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=120, limits=limits) as client:
            wait_until_at_rest(server)
            lone = await alone(client, baseline, row)
            await previews(client, server, lone, row)
            await downloads(client, server, lone, row)
            await stopping(client, server, lone, row, log)

    with tempfile.TemporaryFile() as log, running_server(stderr=log, start_new_session=True) as (server, url):
        asyncio.run(visit(server, url, log))
