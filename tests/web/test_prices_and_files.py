"""Prices, lengths and opened files in the page's form, with no browser."""

import base64
import io
import json
import zipfile

import openpyxl
import pytest
from fastapi.testclient import TestClient

import boardgen
from boardgen._designer.form import PriceForm
from boardgen._designer.price_form import price_file
from boardgen._ground.prices.prices import load_prices
from boardgen._server.app import create_app
from tests.support.making import SAMPLES, as_file, make, picture, refusal
from tests.support.pdf_reading import Pdf

SMALL = {"squares": "16"}
SITE = {"width": "12", "depth": "10"}
OWN = {"currency": "PLN", "margin_percent": "41,5", "rates.labour_per_hour": "87,65", "customer.name": "Hill"}


@pytest.fixture(scope="module")
def client():
    return TestClient(create_app(), base_url="http://localhost")


@pytest.fixture(scope="module")
def prices(client):
    example = client.get("/page/offers").json()["languages"]["en"]["example_prices"]
    return lambda changes, **more: example | {"settings": example["settings"] | changes, **more}


def post(client, route, body):
    return client.post(f"/page/{route}?language=en", json=body).json()


def upload(data, name="mine.json"):
    return {"name": name, "data": base64.b64encode(data).decode()}


def opened(client, data, form):
    return post(client, "read/board", {"file": upload(data), "form": form})


def yard(options=(), **parts):
    return {"view": "yard", "values": {"shared": SMALL, "yard": dict(options)}, **parts}


def outcome(read):
    try:
        return read().sheet.model_dump(mode="json")
    except boardgen.BoardgenError as error:
        return error.message.key


@pytest.mark.parametrize(
    ("key", "typed", "wanted"),
    [
        ("price_per_m2", "1.500", "prices.point_or_thousands"),
        ("price_per_m2", "85 zł", "85"),
        ("price_per_m2", "1 200,50", "1200.50"),
        ("price_per_m2", "85 €", "prices.other_unit"),
        ("vat_percent", "0.23", "prices.share_or_percent"),
        ("vat_percent", "23 %", "23"),
        ("margin_percent", "0", "0%"),
        ("margin_percent", "", None),
        ("margin_percent", "-", None),
    ],
)
def test_a_field_is_read_as_a_spreadsheets_cell_is(prices, key, typed, wanted):
    form = PriceForm(**prices({"currency": "PLN", key: typed}))
    rows = "".join(f"{name};{value}\n" for name, value in form.settings.items()).replace("True", "yes")

    def from_form():
        file = price_file(form, faults := [])
        if faults:
            assert faults[0].field == f"price-{key}"
            raise faults[0]
        return load_prices(file)

    read = outcome(from_form)
    assert (read if isinstance(read, str) else read[key]) == wanted
    assert outcome(lambda: load_prices(as_file(rows.encode(), "prices.csv"))) == read


def test_an_extra_line_is_read_alike(client, prices):
    extras = [{"name": "Wash", "price": "85 €"}, {"name": "Lift", "price": "1.500"}]
    (fault,) = post(client, "show", yard(prices=prices({}, extras=extras)))["faults"]
    assert (fault["field"], fault["key"]) == ("extra-1-price", "prices.point_or_thousands")


def test_the_price_list_is_downloaded_and_read_back_the_same(client, prices):
    extras = [{"name": "Wash", "price": "12,50", "quantity": "8", "unit": "m²"}]
    own = prices(OWN | {"example": False}, extras=extras, logo=upload(picture(), "logo.png"))
    book, logo = post(client, "price-list", {"prices": own})
    sheet = openpyxl.load_workbook(io.BytesIO(base64.b64decode(book["data"]))).active
    assert {87.65, 41.5, "Hill", "Wash"} <= {cell for row in sheet.values for cell in row}
    back = post(client, "read/prices", book | {"attachments": {logo["name"]: logo["data"]}})["prices"]
    before, after = (load_prices(price_file(PriceForm(**each), [])) for each in (own, back))
    assert after.sheet.model_dump() == before.sheet.model_dump() | {"margin_percent": "41.5%"}
    assert after.logo


def test_no_board_file_holds_a_price_and_opening_one_leaves_the_forms(client, prices):
    earlier = upload(b"labour_per_hour = 87.65", "prices.toml")
    form = yard({"prices": earlier}, prices=prices(OWN))
    design = client.post("/page/make/design", json=form).content
    kit = zipfile.ZipFile(io.BytesIO(client.post("/page/make/view", json=form).content))
    (name,) = (name for name in kit.namelist() if name.endswith(".json") and name.startswith("board-"))
    for data in (design, kit.read(name)):
        secrets = ("87,65", "87.65", "41,5", "labour", "margin", "Hill", earlier["data"])
        assert [each for each in secrets if each.encode() in data] == []
        assert opened(client, data, form)["form"]["prices"] == form["prices"]


def test_an_earlier_designs_prices_open_with_it_and_that_is_told(client, prices):
    reply = opened(client, (SAMPLES / "designs/version-1.json").read_bytes(), {"prices": prices(OWN)})
    assert reply["form"]["prices"]["settings"]["firm.name"] == "Malex"
    assert [each["key"] for each in reply["messages"]] == ["designer.prices_replaced"]


OTHER_JOB = {
    "view": "mat",
    "values": {
        "shared": {"title": "Other", "turn_seconds": "33", "players": "2", "lang": "fi"},
        "yard": {"square": "40", "style": "full", "paint": "acrylic"},
    },
    "site": {"width": "20", "depth": "20", "x": "3", "y": "3", "turn": "30"},
    "photo": {"name": "a.jpg", "data": "", "width": 1, "height": 1},
}


@pytest.mark.slow
@pytest.mark.parametrize(
    "ground", [{"site": as_file(b"width = 8\ndepth = 7", "yard.toml")}, {"area": "5x4m"}, {}], ids=str
)
def test_a_kits_board_file_replaces_the_job_in_the_form(client, ground):
    made = make("yard", squares=16, stencils="none", **ground)
    form = opened(client, made.board.data, OTHER_JOB)["form"]
    shown = post(client, "show", form)
    assert shown == post(client, "show", opened(client, made.board.data, {})["form"])
    kit = json.loads(next(file.data for file in made.files if file.name == "kit.json"))
    assert (shown["faults"], shown["board"]["yard"]["games"][0]["width"]) == ([], kit["width_mm"])


@pytest.mark.slow
def test_a_kit_of_a_fixed_board_with_usual_settings_replaces_the_job_too(client):
    form = opened(client, make("new", squares=16).board.data, {"view": "yard"})["form"]
    kit = zipfile.ZipFile(io.BytesIO(client.post("/page/make/view", json=form).content))
    board = kit.read(next(name for name in kit.namelist() if name.startswith("board-")))
    shown = post(client, "show", opened(client, board, OTHER_JOB)["form"])["board"]
    assert shown["yard"]["games"][0]["width"] == json.loads(kit.read("kit.json"))["width_mm"]


def test_a_board_alone_keeps_the_site_but_not_the_last_boards_place(client):
    form = opened(client, make("new", squares=16).board.data, OTHER_JOB)["form"]
    assert [form["site"][part] for part in ("width", "x", "y", "turn")] == ["20", "", "", ""]
    assert (form["values"]["shared"]["title"], form["values"]["shared"]["turn_seconds"]) == ("Other", None)


def test_the_view_that_opens_has_its_own_title(client):
    printed = make("pdf", squares=16, title="On paper", theme="farm")
    form = opened(client, make("mat", board=printed.board, width="1m").board.data, {})["form"]
    assert (form["view"], form["values"]["shared"]["title"]) == ("mat", None)


@pytest.mark.parametrize(("view", "usual"), [("table", 10), ("yard", 20), ("mat", 20)])
@pytest.mark.parametrize("chosen", [None, 10])
def test_a_turn_takes_the_views_time_unless_one_was_chosen(client, view, usual, chosen):
    made = make("new", squares=16, **({"turn_seconds": chosen} if chosen else {}))
    board = post(client, "show", opened(client, made.board.data, {"view": view})["form"])["board"]
    true = make("check", board=made.board, turn_seconds=chosen or usual).measured.minutes_mean
    assert board["times"][0]["minutes_mean"] == pytest.approx(true)
    assert board["facts"]["turn_seconds"] == (chosen or usual)


@pytest.mark.slow
def test_a_yard_designed_for_a_time_is_the_one_shown_and_has_the_volunteers_paint(client):
    form = {
        "view": "yard",
        "values": {"shared": {"squares": "25", "minutes": "8"}, "yard": {"stencils": "none"}},
    }
    board = post(client, "show", form)["board"]
    kit = zipfile.ZipFile(io.BytesIO(client.post("/page/make/view", json=form).content))
    saved = json.loads(kit.read(f"board-{board['id']}.json"))
    assert saved["pace"]["turn_seconds"] == 20
    assert board["yard"]["paint"]["en"] == "Water-based acrylic"
    assert "Water-based acrylic" in Pdf(kit.read("plan.pdf")).text()


def obstacle(**measures):
    return SITE | {"obstacles": [{"id": 1, "x": "1", "y": "1", "width": "1"} | measures]}


@pytest.mark.parametrize(
    ("form", "control", "likely"),
    [
        ({"view": "mat", "values": {"mat": {"roll": "137"}}}, "roll", "137cm"),
        ({"view": "mat", "values": {"mat": {"roll": "1370"}}}, "roll", "1370mm"),
        (yard(photo=OTHER_JOB["photo"] | {"points": [[0, 0]] * 4, "size": "600x8"}), "photo_size", "600cm"),
        (yard(site={"width": "900", "depth": "8"}), "site-width", "900cm"),
        (yard(site=SITE | {"clearance": "150"}), "site-clearance", "150cm"),
        (yard(site=obstacle(x="350")), "obstacle-1-x", "350cm"),
        (yard(site=obstacle(width="60")), "obstacle-1-width", "60cm"),
    ],
)
def test_a_length_in_the_wrong_unit_is_refused(client, form, control, likely):
    (fault,) = post(client, "show", form)["faults"]
    assert (fault["field"], f"If you mean {likely}," in fault["error"]) == (control, True)


def test_a_command_refuses_such_a_roll_too():
    assert "needs a unit" in refusal("mat", roll="137")
    assert "If you mean 137cm" in refusal("mat", roll="137m")
