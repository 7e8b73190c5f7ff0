"""Each kind of JSON that the product gives, reduced to its keys and their types."""

import base64
import io
import json
import re
import zipfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

import httpx

import boardgen
from tests.release.calling import BOARDS, CROSSINGS, EDITED, JOBS, LESSON, SMALL, command, read_json
from tests.support.making import picture
from tests.support.serving import served

TYPES = {dict: "object", list: "list", str: "text", bool: "switch", int: "number", float: "number"}
WALL = {"squares": 30, "snakes": [[head, head - 12] for head in range(20, 26)]}
TEMPLATES = ("tasks", "theme", "language", "deck", "paint", "prices", "site")


def shape(*replies):
    """By path, such as `colours[].hex`: the types found there, joined by `|`."""
    found = defaultdict(set)

    def visit(path, value):
        found[path].add(TYPES.get(type(value), "null"))
        if isinstance(value, dict):
            for key, each in value.items():
                visit(f"{path}.{re.sub(r'^(snake|ladder)-[0-9-]+$', lambda name: name[1] + '-*', key)}", each)
        elif isinstance(value, list):
            for each in value:
                visit(f"{path}[]", each)

    for reply in replies:
        visit("", reply)
    return {path.removeprefix("."): "|".join(sorted(types)) for path, types in found.items() if path}


def broken(promised, found):
    """The promised paths that are gone, or hold another type."""
    return {path: (types, found.get(path)) for path, types in promised.items() if found.get(path) != types}


def command_replies(folder):
    def printed(status, *words):
        ran = command(*words, "--json")
        assert ran.status == status, (words, ran.err)
        return shape(ran.json)

    (folder / "wall.json").write_text(json.dumps(WALL))
    out, kit = ("-o", folder / "out"), folder / "kit"
    site = ("--site", EDITED / "site.toml", "-o", kit)
    return {
        **{job: printed(0, job, "--board", CROSSINGS, *out) for job in ("new", "pdf", "svg", "mat", "check")},
        "yard": printed(0, "yard", "--board", LESSON, *site),
        "kit.json": shape(read_json(kit / "kit.json")),
        "check, simulated": printed(0, "check", "--board", SMALL, "--capture"),
        "check --report": printed(0, "check", "--board", SMALL, "--report", *out),
        "check, invalid": printed(1, "check", "--board", folder / "wall.json"),
        "simulate": printed(0, "simulate", "--board", LESSON, "--games", 500, "--trace"),
        "list": printed(0, "list"),
        "template": printed(0, "template", "site", *out),
        "error": printed(2, "pdf", "--squares", 5, *out),
        "error with no field": printed(2, "template", "poem", *out),
        "catalogue()": shape(boardgen.catalogue()),
        "board file": shape(
            *(
                read_json(Path(command("new", "--board", board, *out, "--json").json["board"]))
                for board in (LESSON, BOARDS / "house-rules.json")
            )
        ),
    }


@contextmanager
def own_server():
    with (
        served("--host", "127.0.0.1", "--workers", "1", folder=Path(boardgen.__file__).parents[1]) as url,
        httpx.Client(base_url=url, trust_env=False, timeout=300) as client,
    ):
        yield client


def upload(name, data, **attachments):
    encoded = {name: base64.b64encode(each).decode() for name, each in attachments.items()}
    return {"name": name, "data": base64.b64encode(data).decode(), "attachments": encoded}


def _reply(response):
    """The status and media type, with the keys of JSON or the kinds of file in a download."""
    kind = response.headers["content-type"].partition(";")[0]
    found = {"(status)": response.status_code, "(type)": kind}
    if name := re.search(r'filename="(.*)"', response.headers.get("content-disposition", "")):
        found["(download)"] = Path(name[1]).suffix
        if name[1].endswith(".zip"):
            inside = zipfile.ZipFile(io.BytesIO(response.content)).namelist()
            return found | {f"(holds {Path(each).suffix})": True for each in inside} | {"(type)": "zip"}
        # Python's table of media types comes from the system, and few systems know TOML or xlsx.
        if name[1].endswith((".toml", ".xlsx")):
            del found["(type)"]
    if kind == "application/x-ndjson":
        return found | shape(*map(json.loads, response.text.splitlines()))
    return found | (
        shape(response.json()) if kind == "application/json" else {"(full)": bool(response.content)}
    )


def _catalogue(response):
    """A declared default may become null, and the page's own labels are no part of the promise."""
    return {
        path: types
        for path, types in _reply(response).items()
        if not re.fullmatch(r"options\.\w+\.\w+\.default|words\.\w+\..+", path)
    }


def _play(post):
    lesson = read_json(LESSON)
    two_pawns = lesson | {"rules": lesson["rules"] | {"pawns": 2}}
    capture = {"squares": 20, "players": 2, "rules": {"capture": True}}
    on_13 = {"board": lesson, "position": {"places": [[13], [0], [0]]}, "roll": 1}
    steps = {
        "start": {"board": lesson},
        "ask for an answer": on_13,
        "answered": on_13 | {"right": True},
        "ask for a pawn": {"board": two_pawns, "position": {"places": [[1, 2], [0, 0], [0, 0]]}, "roll": 1},
        "capture": {"board": capture, "position": {"places": [[1], [3]]}, "roll": 2, "pawn": 0},
        "win": {
            "board": capture,
            "position": {"places": [[1], [19]], "seat": 1, "round": 5, "home": [], "over": False},
            "roll": 2,
        },
    }
    return {f"POST /api/play, {name}": post("play", **body) for name, body in steps.items()}


def route_replies(client):
    def post(route, **body):
        return _reply(client.post(f"/api/{route}", json=body))

    small, lesson = read_json(SMALL), read_json(LESSON)
    # The starter, since a price file without a margin gives no totals.
    prices = client.get("/api/templates/prices").content
    ground = {
        "site": upload("site.toml", (EDITED / "site.toml").read_bytes()),
        "prices": upload("p.toml", prices, **{"logo.png": picture()}),
        "photo": upload("yard.jpg", picture((400, 300), "grey", "JPEG")),
        "photo_points": "40,280 360,280 300,60 100,60",
        "photo_size": "6x6m",
        "photo_places": "1,0 7,0 7,6 1,6",
    }
    pages = ("/", "/fonts/regular.ttf", "/fonts/bold.ttf", "/static/icon.svg")
    described = client.get("/openapi.json").json()["paths"]
    return {
        **{f"GET {page}": _reply(client.get(page)) for page in pages},
        "GET /openapi.json": {f"{way} {path}": True for path, ways in described.items() for way in ways},
        "GET /api/catalogue": _catalogue(client.get("/api/catalogue?lang=pl")),
        **{
            f"GET /api/templates/{name}": _reply(client.get(f"/api/templates/{name}?lang=fi"))
            for name in TEMPLATES
        },
        **{f"POST /api/{job}": post(job, board=small) for job in JOBS},
        "POST /api/check, report": post("check", board=small, report=True),
        "POST /api/pdf, refused": post("pdf", squares=5),
        "POST /api/svg, progress": post("svg?progress=true", board=read_json(CROSSINGS)),
        "POST /api/check, progress": post("check?progress=true", board=small),
        "POST /api/new, progress, refused": post("new?progress=true", squares=5),
        "POST /api/preview": post("preview", board=read_json(CROSSINGS)),
        "POST /api/preview, lesson": post("preview", board=lesson, size="A3", markers_only=True),
        "POST /api/preview, tasks of another board": {
            path: types
            for path, types in post("preview", squares=36, tasks_of=lesson).items()
            if path.startswith(("(", "board.tasks"))
        },
        "POST /api/preview, refused": post("preview", squares=5),
        "POST /api/preview, not JSON": _reply(client.post("/api/preview", content=b"{}")),
        "POST /api/yard-preview": post("yard-preview", board=small, **ground),
        **_play(post),
    }
