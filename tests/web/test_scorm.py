"""`boardgen html --scorm`, played in a frame against an independent SCORM 1.2 run-time."""

import io
import random
import re
import zipfile
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.support.making import as_file, make
from tests.web.learning_platform import platform_serving

TITLE = 'Żółw <b>&amp; "Co"</b> ]]>'
TASKS = [{"text": f"{square} + 0", "answer": str(square), "square": square} for square in range(1, 12)]
BOARD = {"squares": 12, "players": 2, "rules": {"wrong": "stay"}, "tasks": TASKS}
PUPIL = {"core": {"student_id": "7", "student_name": "Żak, Zosia"}}
# A second store on the frame's own code, as a pupil's next visit would make it.
WITH_STORE = """([cmi, games]) => {
    const api = new parent.Scorm12API({ logLevel: 5 });
    api.loadFromJSON(parent.JSON.parse(JSON.stringify({ cmi })));
    const store = scormStore(kit, api);
    const loaded = { game: store.load("game"), seats: store.load("seats") };
    games.forEach((game) => store.save("game", game));
    return { ...loaded, cmi: api.renderCMIToJSONObject().cmi };
}"""


def package_of(**options):
    return make("html", board=as_file(BOARD), theme="plain", title=TITLE, scorm=True, **options).files[0]


@pytest.fixture(scope="module")
def package():
    return package_of()


@pytest.fixture(scope="module")
def server(package):
    with platform_serving(package.data) as served:
        yield served


class Visit:
    """A pupil on the platform, in a browser that has never been there."""

    def __init__(self, browser, server):
        self.port, self.commits = server
        self.url = f"http://127.0.0.1:{self.port}"
        self.context = browser.new_context(reduced_motion="reduce")
        self.context.add_init_script("Math.random = () => 0")
        self.errors = []
        self.context.on("weberror", lambda error: self.errors.append(error.error))
        self.page = self.context.new_page()
        self.page.goto(self.url)

    def launch(self, cmi=PUPIL, path="/package/index.html"):
        self.page.evaluate("([cmi, path]) => launch(cmi, path)", [cmi, path])
        self.frame = self.page.frames[1]
        return self

    def press(self, *ids):
        for each in ids:
            self.frame.evaluate("(id) => document.getElementById(id).click()", each)

    def has(self, selector):
        return self.frame.locator(selector).count() > 0

    def start(self):
        """Alone."""
        self.press(*["with-computer"] * self.has("#with-computer[aria-pressed=true]"))
        while self.has("#name-1"):
            self.press("fewer")
        self.press("start")

    def answer(self, is_right):
        right = self.frame.locator("#task-card .question").text_content().split()[0]
        self.press(*(f"key-{digit}" for digit in (right if is_right else "99")), "check", "next")

    def play(self, *turns):
        for roll, is_right in turns:
            self.press(f"face-{roll}")
            if is_right is not None:
                self.answer(is_right)

    def calls(self, name):
        return [call["values"] for call in self.page.evaluate("calls") if call["name"] == name]

    def kept(self):
        return for_next_visit(self.commits[-1])

    def reported(self):
        core = self.commits[-1]["core"]
        return core["lesson_status"], core["score"]["raw"], core["exit"]

    def with_store(self, cmi, *games):
        made = self.frame.evaluate(WITH_STORE, [cmi, list(games)])
        return made | {"cmi": for_next_visit(made["cmi"])}


def for_next_visit(cmi):
    core = {name: cmi["core"][name] for name in ("student_name", "lesson_status", "score")}
    return {"suspend_data": cmi["suspend_data"], "core": core}


@pytest.fixture
def arrive(browser, server):
    visits = []

    def visit():
        visits.append(Visit(browser, server))
        return visits[-1]

    yield visit
    for each in visits:
        failed = [call for call in each.page.evaluate("calls") if call["error"] != "0"]
        # A page that is closed sends nothing that the next test could take for its own.
        each.page.evaluate("refused = Object.keys(API)")
        each.context.close()
        assert (failed, each.errors) == ([], [])


def entry(square, right, seat=0, **more):
    return {
        "seat": seat,
        "square": square,
        "from": square,
        "drawn": None,
        "right": right,
        "given": None,
    } | more


def game_of(log, **more):
    return {"names": ["Zosia", ""], "over": True, "turn": {"seat": 0, "cards": []}, "log": log} | more


def test_the_manifest_names_the_page_and_keeps_the_title_as_text(package):
    archive = zipfile.ZipFile(io.BytesIO(package.data))
    manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    names = {"": "http://www.imsproject.org/xsd/imscp_rootv1p1p2"}
    assert [each.text for each in manifest.find("metadata", names)] == ["ADL SCORM", "1.2"]
    assert [each.text for each in manifest.findall(".//title", names)] == [TITLE, TITLE]
    default = manifest.find("organizations", names).get("default")
    item = manifest.find(f".//organization[@identifier='{default}']/item", names)
    resource = manifest.find(f".//resource[@identifier='{item.get('identifierref')}']", names)
    assert resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"
    assert archive.namelist() == ["imsmanifest.xml", resource.get("href")]
    assert [each.get("href") for each in resource] == [resource.get("href")]
    assert {each.date_time for each in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    assert package_of() == package


def test_the_designer_gives_the_same_package(user):
    user.fill_in(squares=16, title="Ours")
    expect(user("#scorm")).to_be_hidden()
    assert (
        user.download("#scorm").read_bytes()
        == make("html", squares=16, title="Ours", scorm=True).files[0].data
    )
    user.press("#view-lesson")
    expect(user("#game-file + #scorm")).to_be_visible()


def test_a_game_is_resumed_elsewhere_completed_and_scored(arrive):
    first = arrive().launch()
    assert first.reported() == ("incomplete", "", "suspend")
    first.start()
    first.play((2, True), (3, False), (1, None))
    assert first.reported() == ("incomplete", "", "suspend")
    assert first.frame.evaluate("localStorage.length + sessionStorage.length") == 0

    second = arrive().launch(first.kept())
    expect(second.frame.locator("#task-card .question")).to_contain_text(
        first.frame.locator("#task-card .question").text_content()
    )
    expect(second.frame.locator(".pawn")).to_have_attribute("data-square", "6")
    second.answer(True)
    second.play((6, None))
    expect(second.frame.locator("#winner")).to_be_visible()
    assert second.reported() == ("completed", "67", "")
    assert second.commits[-1]["core"]["score"] == {"raw": "67", "min": "0", "max": "100"}

    third = arrive().launch(second.kept())
    third.press("play-again")
    third.start()
    assert third.reported() == ("completed", "67", "suspend")
    third.play((6, False), (6, None))
    assert third.reported() == ("completed", "67", "")
    third.press("play-again")
    third.start()
    third.play((6, True), (6, None))
    assert third.reported() == ("completed", "100", "")


def test_only_moves_are_committed_and_leaving_finishes_once_with_the_rest(arrive):
    visit = arrive().launch()
    visit.frame.locator("#name-0").press_sequentially("Ola")
    visit.start()
    visit.play((2, None))
    visit.press("key-2")
    assert len(visit.calls("LMSCommit")) == 3  # Opening, Start and the roll.
    with visit.page.expect_response("**/commit", timeout=60_000):
        visit.frame.evaluate("for (const _ of [1, 2]) dispatchEvent(new Event('pagehide'))")
    visit.frame.goto(f"{visit.url}/blank")
    assert (visit.calls("LMSInitialize"), visit.calls("LMSFinish")) == ([[""]], [[""]])
    written = dict(visit.calls("LMSSetValue"))
    assert re.fullmatch(r"\d{4}:[0-5]\d:[0-5]\d", written["cmi.core.session_time"])
    expect(arrive().launch(visit.kept()).frame.locator("#typed")).to_have_text("2")


def test_the_pupil_meets_the_computer_and_cannot_change_her_own_marks(arrive):
    visit = arrive().launch()
    expect(visit.frame.locator("#name-0")).to_have_value("Zosia Żak")
    assert (visit.has("#computer-seat"), visit.has("#mark-picked"), visit.has("#mark-person")) == (
        True,
        True,
        False,
    )
    visit.start()
    visit.press("face-6", "key-1", "check")
    assert (visit.has("#next"), visit.has("#overrule")) == (True, False)
    visit.press("next", "face-6")
    assert (visit.has("#results-0 tbody tr"), visit.has("#results-0 tbody button")) == (True, False)


def test_the_pupil_is_told_while_the_platform_refuses(arrive):
    visit = arrive().launch()
    note = visit.frame.locator("#platform-note")
    visit.start()
    for name in ("LMSSetValue", "LMSCommit"):
        visit.page.evaluate("(name) => (refused = [name])", name)
        visit.press("face-1")
        expect(note).to_contain_text("not being saved")
        visit.page.evaluate("refused = []")
        visit.answer(True)
        expect(note).to_have_count(0)
    closed = arrive()
    closed.page.evaluate("refused = ['LMSInitialize']")
    closed.launch().start()
    expect(closed.frame.locator("#platform-note")).to_be_visible()
    assert closed.page.evaluate("[calls.length, localStorage.length]") == [0, 0]


def test_the_platform_is_found_past_another_site_and_through_an_opener(arrive):
    add_frame = """(src) => new Promise((loaded) =>
        document.body.append(Object.assign(document.createElement("iframe"), { src, onload: () => loaded() })))"""
    nested = arrive()
    nested.launch(path=f"http://localhost:{nested.port}/blank")
    nested.frame.evaluate(add_frame, f"{nested.url}/package/index.html")
    assert nested.calls("LMSInitialize") == [[""]]

    opener = arrive().launch(path="/blank")
    with opener.page.expect_popup() as popup:
        opener.frame.evaluate("void open('/package/index.html')")
    expect(popup.value.locator("#start")).to_be_visible()
    assert opener.calls("LMSInitialize") == [[""]]


def test_with_no_platform_in_reach_it_plays_as_the_plain_file(arrive):
    visit = arrive()
    visit.launch(path=f"http://localhost:{visit.port}/package/index.html").start()
    visit.play((4, True))
    expect(visit.frame.locator(".pawn")).to_have_attribute("data-square", "4")
    assert not visit.has("#platform-note")
    assert visit.page.evaluate("calls") == []

    visit.frame = visit.context.new_page()
    visit.frame.goto(f"{visit.url}/package/index.html")
    visit.start()
    visit.play((3, True))
    visit.frame.reload()
    expect(visit.frame.locator(".pawn")).to_have_attribute("data-square", "3")


def test_the_pupil_sits_first_and_only_her_first_answers_are_scored(arrive):
    visit = arrive().launch()
    seats = {"names": ["Zosia Żak", ""], "teams": False, "computer": True, "marking": "typed"}
    assert visit.with_store(PUPIL)["seats"] == seats

    def score(*games):
        return visit.with_store(PUPIL, *games)["cmi"]["core"]["score"]["raw"]

    missed = [entry(1, True), entry(2, False)]
    assert score(game_of([*missed, entry(3, True, seat=1), entry(4, None)])) == "50"
    assert score(game_of([*missed, entry(2, True), entry(1, True)])) == "50"
    assert (
        score(game_of(missed, over=False), game_of([entry(1, True), entry(2, True)])) == "50"
    )  # After Undo.
    card = {"square": 2, "from": 2, "drawn": None}
    shown = game_of(missed[:1], over=False, turn={"seat": 0, "cards": [card], "attempt": {"right": False}})
    all_right = game_of([entry(1, True), entry(2, True)])
    assert score(shown, game_of(missed[:1], over=False), all_right) == "50"  # Undo on the open card.
    assert score(shown, all_right) == "100"  # The mark was overruled.
    assert score(game_of([entry(1, False)])) == "0"
    assert score(game_of([entry(1, True, seat=1)])) == ""
    visit.frame.evaluate("Object.values(kit.tasks).forEach((task) => (task.answer = null))")
    assert score(game_of(missed)) == ""


def test_any_game_comes_back_whole_but_not_on_another_board(arrive):
    visit = arrive().launch()
    log = [entry(1, True, given='żółć "🐸" \\ 蛙'), entry(2, None, more={"a": [1.5, None]}), {"seat": 1}]
    game = game_of(
        log, names=["Їжак 🦔", "a" * 30], turn={"cards": [], "attempt": {"typed": "½"}}, later=[[], {}]
    )
    cmi = visit.with_store(PUPIL, game)["cmi"]
    assert visit.with_store(cmi)["game"] == game
    assert visit.with_store(cmi | {"suspend_data": cmi["suspend_data"][:60]})["game"] is None
    visit.frame.evaluate("kit.id = 'abcdef'")
    assert visit.with_store(cmi)["game"] is None


@pytest.mark.parametrize(("answers", "are_all_kept"), [(450, True), (5000, False)])
def test_a_long_game_of_twelve_loses_only_the_oldest_detail(arrive, answers, are_all_kept):
    visit, dice = arrive().launch(), random.Random(1)
    log = [entry(square, square <= 3) for square in range(1, 11)]
    log += [
        entry(dice.randint(1, 10), dice.random() < 0.8, at % 12, given=f"żaba {dice.randrange(10**6)}")
        for at in range(answers)
    ]
    names = ["".join(chr(dice.randrange(0x430, 0x450)) for _ in range(30)) for _ in range(12)]
    game = game_of(log, names=names, over=False, places=[[seat, 11 - seat] for seat in range(12)])
    cmi = visit.with_store(PUPIL, game)["cmi"]
    assert re.fullmatch(r"[A-Za-z0-9+/=:]{4000,4096}", cmi["suspend_data"])
    resumed = visit.with_store(cmi)["game"]
    kept = resumed["log"]
    assert resumed == game | {"log": kept}
    assert (len(kept) == len(log), kept[-1] == log[-1]) == (are_all_kept, are_all_kept)
    assert len(kept) > 400
    assert [each | {"given": None} for each in kept] == [each | {"given": None} for each in log[-len(kept) :]]
    assert [each["given"] is None for each in kept] == [each["given"] is None for each in log[-len(kept) :]]
    assert visit.with_store(cmi, resumed | {"over": True})["cmi"]["core"]["score"]["raw"] == "30"
    assert visit.has("#platform-note") != are_all_kept
