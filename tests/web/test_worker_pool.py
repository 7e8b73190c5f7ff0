"""Turns, dropping and limits: through a real socket, with workers that do as the test says."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import httpx
import psutil
import pytest
import uvicorn

from boardgen._http.answer_cache import AnswerCache
from boardgen._http.work import Answer, Work
from boardgen._http.worker_pool import Limits, WorkerPool
from boardgen._server.app import create_app
from tests.support.making import ROOT
from tests.support.serving import eventually, is_running

OBEDIENT = "tests.support.obedient_worker"


class CountingPool(WorkerPool):
    submitted = dropped = 0

    def submit(self, work, tell):
        ticket = super().submit(work, tell)
        self.submitted += 1
        return ticket

    def drop(self, ticket):
        is_unanswered = ticket.tell is not None
        super().drop(ticket)
        self.dropped += is_unanswered


class Room:
    def __init__(self, pool, port, folder, threads):
        self.pool, self.port, self.folder, self.threads = pool, port, folder, threads
        self.log = folder / "log"
        self.log.touch()

    def order(self, name, is_held=False, **more):
        until = {"until": str(self.folder / name)} if is_held else {}
        return {"name": name, "log": str(self.log), **until, **more}

    def post(self, route, name="", **how):
        url = f"http://127.0.0.1:{self.port}/page/{route}"
        return httpx.post(url, json=self.order(name, **how), trust_env=False, timeout=60, verify=False)

    @contextmanager
    def arriving(self):
        before = self.pool.submitted
        yield
        eventually(lambda: self.pool.submitted > before)

    def send(self, route, name, **how):
        """Gives the future reply, once the request is in line."""
        with self.arriving():
            return self.threads.submit(self.post, route, name, **how)

    def occupy(self, route, name, **how):
        reply = self.send(route, name, is_held=True, **how)
        eventually(lambda: name in self.started)
        return reply

    @contextmanager
    def staying(self, route, name, **how):
        """A client that leaves at the end."""
        body, before = json.dumps(self.order(name, **how)), self.pool.dropped
        head = f"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
        with socket.create_connection(("127.0.0.1", self.port)) as client:
            with self.arriving():
                client.sendall(f"POST /page/{route} HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
            yield
        eventually(lambda: self.pool.dropped > before, 10)

    def release(self, *names):
        for name in names:
            (self.folder / name).touch()

    def worker(self):
        return psutil.Process(self.post("show").json()["process"])

    @property
    def started(self):
        return self.log.read_text().split()


@pytest.fixture
def room_with(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    with ExitStack() as stack:

        def opened(cores=1, module=OBEDIENT, **limits):
            threads = stack.enter_context(ThreadPoolExecutor(10))
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            pool = CountingPool(module, cores, Limits(**limits))
            server = uvicorn.Server(uvicorn.Config(create_app(pool), log_config=None))
            thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            stack.enter_context(closing(pool))
            return Room(pool, listener.getsockname()[1], tmp_path, threads)

        yield opened


def test_previews_take_every_core_and_then_wait_their_turn(room_with):
    room = room_with(cores=2)
    replies = [room.occupy("show", name) for name in "ab"] + [room.send("show", name) for name in "cdef"]
    assert room.started == ["a", "b"]
    room.release("a")
    replies[-1].result()
    assert room.started == list("abcdef")
    room.release("b")
    assert len({reply.result().json()["process"] for reply in replies}) == 2


@pytest.mark.parametrize("route", ["times", "make/view", "leaf?page=0"])
def test_long_work_holds_up_no_preview(room_with, route):
    room = room_with()
    room.occupy(route, "long")
    room.send(route, "next", is_held=True)
    assert room.post("show", "preview").status_code == 200
    assert room.started == ["long", "preview"]


def test_previews_hold_up_no_download_but_go_before_the_sliders_search(room_with):
    room = room_with()
    room.occupy("show", "first")
    search = room.send("times", "search")
    room.send("show", "second")
    room.post("make/view", "download")
    room.release("first")
    search.result()
    assert room.started == ["first", "download", "second", "search"]


@pytest.mark.parametrize("route", ["show", "make/view?progress=true"])
def test_a_waiting_request_whose_client_has_left_is_never_started(room_with, route):
    room = room_with()
    room.occupy(route, "first")
    with room.staying(route, "left"):
        last = room.send(route, "last")
    room.release("first")
    last.result()
    assert room.started == ["first", "last"]


@pytest.mark.parametrize(("grace_seconds", "is_spared"), [(0, False), (60, True)])
def test_a_running_request_whose_client_has_left_is_stopped_unless_it_soon_ends(
    room_with, grace_seconds, is_spared
):
    room = room_with(grace_seconds=grace_seconds)
    worker = room.worker()
    with room.staying("show", "left", is_held=True):
        eventually(lambda: "left" in room.started)
    if is_spared:
        time.sleep(0.5)
        room.release("left")
    assert (room.worker() == worker) == is_spared
    eventually(lambda: is_running(worker) == is_spared)


def test_only_a_pages_newest_preview_is_made_whichever_arrives_first(room_with):
    room = room_with()
    room.occupy("show", "first")
    older = room.send("show?series=mine&number=2", "older")
    room.send("show?series=yours&number=1", "yours")
    newest = room.send("show?series=mine&number=3", "newest")
    late = room.post("show?series=mine&number=1", "late")
    assert [reply.json()["key"] for reply in (older.result(), late)] == ["web.superseded"] * 2
    room.release("first")
    assert newest.result().status_code == 200
    assert room.started == ["first", "yours", "newest"]


@pytest.mark.parametrize(
    ("limits", "order", "words"),
    [
        ({"quick_seconds": 1}, {"is_held": True}, ("after 1 second.", "po 1 sekundzie", "1 sekunnin")),
        (
            {"quick_megabytes": 200},
            {"is_held": True, "megabytes": 200},
            ("200 MB of", "200 MB pamięci", "200 Mt"),
        ),
        ({}, {"die": True}, ("unexpectedly", "nieoczekiwanie", "odottamatta")),
    ],
    ids=["time", "memory", "death"],
)
def test_work_that_is_cut_short_says_why_and_its_worker_is_replaced(room_with, limits, order, words):
    room = room_with(**limits)
    worker = room.worker()
    refused = room.post("show?language=fi", "greedy", **order)
    assert refused.status_code == 422
    for language, word in zip(("en", "pl", "fi"), words, strict=True):
        assert word in refused.json()["texts"][language]
    assert room.worker() != worker
    eventually(lambda: not is_running(worker))


def test_a_fault_in_the_program_is_logged_and_costs_no_worker(room_with, caplog):
    room = room_with()
    worker, failed = room.worker(), room.post("show", fail=True)
    assert (failed.status_code, failed.json()["key"]) == (500, "web.failed")
    assert "told to fail" in caplog.text
    assert room.worker() == worker


def test_a_worker_that_cannot_start_leaves_nobody_waiting(room_with):
    room = room_with(module="no_such_module")
    assert [room.post("show").json()["key"] for _ in range(2)] == ["web.died"] * 2


def test_a_busy_and_silent_worker_ends_when_its_server_is_killed(room_with):
    room = room_with()
    program = f"""
from boardgen._http.worker_pool import Work, WorkerPool
WorkerPool({OBEDIENT!r}, 1).submit(Work("show", {json.dumps(room.order("held", is_held=True)).encode()!r}), print)
input()
"""
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE) as server:
        eventually(lambda: room.started)
        worker = psutil.Process(server.pid).children()[0]
        server.kill()
        try:
            eventually(lambda: not is_running(worker), 10)
        finally:
            room.release("held")


def test_a_preview_finds_a_worker_started_while_downloads_fill_the_cores(room_with):
    room = room_with()
    others = set(psutil.Process().children())
    room.pool.keep_warm(Work("show", json.dumps(room.order("warming")).encode()))
    eventually(lambda: room.started)
    room.occupy("make/view", "download")
    eventually(lambda: room.started.count("warming") == 2, 20)
    assert room.worker() in (workers := set(psutil.Process().children()) - others)
    assert len(workers) == 2


def test_a_full_line_refuses_more(room_with):
    room = room_with(waiting=1)
    room.occupy("show", "first")
    room.send("show", "second")
    assert room.post("show").json()["key"] == "web.busy"


@pytest.mark.parametrize("limit", [{"service_seconds": 1}, {"resting_megabytes": 1}], ids=["old", "large"])
def test_a_worker_at_rest_ends_with_all_that_it_remembers(room_with, limit):
    process = room_with(**limit).post("show").json()["process"]
    eventually(lambda: not psutil.pid_exists(process), 10)


@pytest.mark.parametrize(("is_common", "times_made"), [(True, 1), (False, 4)])
def test_only_a_common_answer_serves_those_who_wait_and_those_who_come_later(
    room_with, is_common, times_made
):
    room = room_with()
    replies = [room.send("show", "same", is_held=True, common=is_common) for _ in range(3)]
    room.release("same")
    assert {reply.result().status_code for reply in replies} == {200}
    room.post("show", "same", is_held=True, common=is_common)
    assert len(room.started) == times_made


def test_the_cache_is_bounded_and_lets_the_least_used_go():
    cache, answer = AnswerCache(megabytes=2.5), Answer(bytes(1_000_000))
    for digest in (b"a", b"b"):
        cache.keep(digest, answer)
    cache.get(b"a")
    cache.keep(b"c", answer)
    assert [cache.get(digest) for digest in (b"a", b"b", b"c")] == [answer, None, answer]


def test_an_answer_that_is_kept_for_a_time_is_freed_unasked():
    cache, answer = AnswerCache(1, seconds=0.1), Answer(b"pages")
    cache.keep(b"a", answer)
    watched = weakref.ref(answer)
    del answer
    eventually(lambda: watched() is None, 10)
