"""Many users of the real designer: what is kept for the next one, and how the server ends."""

import base64
import os
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, suppress

import httpx
import psutil
import pytest
from fastapi.testclient import TestClient

from boardgen._designer.form import read_form
from boardgen._designer.form_options import gallery
from boardgen._designer.ready_forms import is_ready_made
from boardgen._http.worker_pool import Limits, WorkerPool
from boardgen._server.app import WORKER, create_app
from tests.support.making import picture, saved_board
from tests.support.serving import eventually, gallery_form, is_running, running_server, upload

posix = pytest.mark.skipif(os.name != "posix", reason="It sends signals.")


@pytest.fixture
def client():
    return TestClient(create_app(), base_url="http://localhost")


@pytest.fixture
def made(monkeypatch):
    """The names of the work that has reached a worker."""
    names, submit = [], WorkerPool.submit

    def noted(pool, work, tell):
        names.append(work.name)
        return submit(pool, work, tell)

    monkeypatch.setattr(WorkerPool, "submit", noted)
    return names


def with_shared(form, **changes):
    return form | {"values": form["values"] | {"shared": form["values"]["shared"] | changes}}


def test_a_gallery_board_is_made_once_for_each_language(client, made):
    def shown(language):
        return client.post(f"/page/show?language={language}", json=gallery_form("quick", language)).json()

    english, polish = shown("en"), shown("pl")
    assert (shown("en"), shown("pl")) == (english, polish)
    assert english["board"]["picture"] != polish["board"]["picture"]
    assert made == ["show"] * 2


def test_a_rooms_task_pictures_neither_fill_the_line_nor_are_drawn_twice(made):
    pool = WorkerPool(WORKER, 1, Limits(waiting=1))
    client = TestClient(create_app(pool), base_url="http://localhost")
    specs = {task["picture"] for task in saved_board(tasks="animals")["tasks"]}
    with closing(pool), ThreadPoolExecutor(len(specs)) as browsers:
        for _ in range(2):
            replies = browsers.map(lambda spec: client.get("/page/picture", params={"spec": spec}), specs)
            assert {reply.status_code for reply in replies} == {200}
    assert made == ["picture"] * len(specs)


def test_a_board_with_an_upload_is_not_kept(client, made):
    form = with_shared(gallery_form("quick"), finish_picture=upload("class.png", picture()))
    assert all(client.post("/page/show", json=form).json()["board"] for _ in range(2))
    assert made == ["show"] * 2


def test_another_board_is_another_each_time(client):
    assert len({client.post("/page/another", json=gallery_form("quick")).json() for _ in range(3)}) > 1


@pytest.mark.parametrize("name", [None, *gallery()])
def test_anything_of_a_users_keeps_a_form_out_of_the_cache(name):
    form, data = gallery_form(name, "fi"), base64.b64encode(b"mine").decode()
    assert is_ready_made(read_form(with_shared(form, title="")))
    for own in (
        with_shared(form, title="Class 3b"),
        form | {"values": form["values"] | {"mat": {"font": upload("own.ttf", b"mine")}}},
        form | {"rows": [{"id": 1, "text": "Who is Ola?"}]},
        form | {"photo": {"name": "yard.jpg", "data": data, "width": 1, "height": 1}},
        form | {"mat_game": {"id": 0, "kind": "svg", "data": data}},
        form | {"prices": {"settings": {"firm": "Ours"}}},
        form | {"site": {"width": "20"}},
    ):
        assert not is_ready_made(read_form(own))


def test_pages_are_made_once_and_turned_for_their_own_form_alone(client, made):
    def leaf(page, title):
        form = with_shared(gallery_form("christmas"), title=title)
        return client.post(f"/page/leaf?page={page}", json=form).json()["picture"]

    assert len({leaf(0, "Ours"), leaf(1, "Ours"), leaf(0, "Theirs")}) == 3
    assert made == ["pages", "leaf", "leaf", "pages", "leaf"]


def test_the_pages_own_forms_for_the_gallery_are_those_that_are_kept(visit):
    user, forms = visit(gallery=True), []

    def note(route):
        forms.append(read_form(route.request.post_data_json))
        route.fulfill(json={"faults": []})

    user.settle()
    user.page.route("**/page/show*", note)
    user.press("#gallery-cancel")
    user.choose("#language", "pl")
    user.settle()
    for name in gallery():
        user.press("#open-gallery")
        user.press(f"#gallery-{name}")
        user.settle()
    assert len(forms) == 1 + len(gallery())
    assert [form for form in forms if not is_ready_made(form)] == []


def test_the_page_gives_up_a_preview_for_a_newer_one(user):
    user.settle()
    user.page.route("**/page/show*", lambda route: None, times=1)
    with user.page.expect_request("**/page/show*") as older:
        user.fill_in(squares=400)
    with user.page.expect_event("requestfailed", lambda request: request == older.value):
        user.fill_in(squares=16)
    assert user.told() == ""
    assert user("#surface").get_attribute("data-board") == saved_board(squares=16)["id"]


def ask(url, route, form):
    with suppress(httpx.TransportError):
        return httpx.post(f"{url}page/{route}", json=form, trust_env=False, timeout=60, verify=False)


@posix
@pytest.mark.slow
@pytest.mark.parametrize(("stop", "workers"), [("SIGINT", "1"), ("SIGTERM", "1"), ("SIGINT", "2")])
def test_a_busy_server_stops_without_a_traceback(stop, workers):
    how = {"stderr": subprocess.PIPE, "start_new_session": True}
    with running_server("--workers", workers, **how) as (server, url), ThreadPoolExecutor(30) as threads:
        routes = ("show", "show", "make/view?progress=true")
        replies = [
            threads.submit(ask, url, routes[seed % 3], with_shared(gallery_form(None), seed=seed))
            for seed in range(30)
        ]
        next(as_completed(replies))
        family = psutil.Process(server.pid).children(recursive=True)
        with socket.create_connection(("127.0.0.1", httpx.URL(url).port)) as uploading:
            head = "Host: localhost\r\nContent-Type: application/json\r\nContent-Length: 99\r\nExpect: 100-continue"
            uploading.sendall(f"POST /page/show HTTP/1.1\r\n{head}\r\n\r\n".encode())
            uploading.recv(100)
            # A terminal sends Ctrl-C to the whole group.
            (os.killpg if stop == "SIGINT" else os.kill)(server.pid, getattr(signal, stop))
            printed = server.communicate(timeout=60)[1]
    assert "Traceback" not in printed
    assert all(reply.result() is not None for reply in replies)
    assert sum("web.stopping" in reply.result().text for reply in replies) > 10
    eventually(lambda: not any(map(is_running, family)), 5)


@posix
@pytest.mark.slow
def test_no_process_outlives_a_server_of_several_that_is_killed():
    with running_server("--workers", "2") as (server, url):
        assert ask(url, "read/form", {}).status_code == 200
        family = psutil.Process(server.pid).children(recursive=True)
        server.kill()
        assert len(family) > 2
        eventually(lambda: not any(map(is_running, family)), 30)
