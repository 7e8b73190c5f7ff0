"""The player's voice, its words for a screen reader, and play by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.support.making import as_file, make, saved_board

STAND_IN = """
Math.random = () => 0;
window.voices = [];
window.queued = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
const standIn = {
    getVoices: () => [...voices],
    speak: ({ text, voice }) => queued.push([text, voice.name]),
    cancel: () => (queued = []),
};
Object.defineProperty(window, "speechSynthesis", { value: standIn, configurable: true });
"""
VOICES = [
    {"name": "remote English", "lang": "en", "localService": False, "default": True},
    {"name": "remote Polish", "lang": "pl", "localService": False},
    {
        "name": "joke",
        "lang": "en-US",
        "localService": True,
        "voiceURI": "com.apple.speech.synthesis.voice.Bells",
    },
    {"name": "English", "lang": "en_GB", "localService": True},
    {"name": "Polish", "lang": "pl-PL", "localService": True},
]


@pytest.fixture(scope="module")
def game_file(tmp_path_factory):
    """In Polish. Every roll is a 1, so the first card is the one on square 1."""
    deck = saved_board(tasks="animals", lang="pl", task_lang="en", squares=12, ladders=0, snakes=0)
    animal = next(task for task in deck["tasks"] if task["answer"] == "pig")
    tasks = [
        animal | {"square": 1},
        {"text": "12 : 3", "answer": "4", "choices": ["4", "1/2"], "square": 2},
        {"text": "Name a pet", "answer": "cat", "lang": "en", "square": 3},
    ]
    board = {key: value for key, value in deck.items() if key in ("format", "version", "pictures")}
    board |= {"squares": 12, "players": 2, "tasks": tasks}
    path = tmp_path_factory.mktemp("speech") / "game.html"
    path.write_bytes(make("html", board=as_file(board), lang="pl", theme="plain").files[0].data)
    return path


@pytest.fixture
def page(browser, game_file):
    context, errors = browser.new_context(offline=True, reduced_motion="reduce"), []
    page = context.new_page()
    page.on("pageerror", lambda error: errors.append(error))
    page.add_init_script(STAND_IN)
    page.goto(game_file.as_uri())
    yield page
    context.close()
    assert errors == []


def press(page, selector):
    """Tabs to a control and presses it."""
    expect(page.locator(selector)).to_be_enabled()
    for _ in range(60):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            page.keyboard.press("Enter")
            assert page.evaluate("document.getElementById('game').contains(document.activeElement)")
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {selector}")


def start(page, roll=None):
    if page.locator("#mark-person").count():
        press(page, "#mark-person")
    press(page, "#start")
    if roll:
        press(page, "#own-die summary")
        press(page, f"#face-{roll}")


def install(page, voices):
    page.evaluate("(given) => { voices = given; speechSynthesis.onvoiceschanged(); }", voices)


def heard(page):
    press(page, "#speak")
    return page.evaluate("queued")


def test_a_picture_gives_its_word_only_after_the_answer_and_speech_ends_with_the_card(page):
    start(page, 1)
    install(page, VOICES)
    assert heard(page) == [["Co to jest?", "Polish"]]
    expect(page.locator("#task-card img")).to_have_attribute("alt", "Obrazek do zadania")
    assert "pig" not in page.locator("#game").aria_snapshot()
    press(page, "#reveal")
    assert heard(page) == [["pig", "English"]]
    expect(page.locator("#task-card img")).to_have_attribute("alt", "pig")
    expect(page.locator("#announced [lang=en]")).to_have_text("pig")
    press(page, "#right")
    assert page.evaluate("queued") == []


def test_a_sum_and_its_choices_are_read_in_words_until_the_page_is_left(page):
    start(page, 2)
    install(page, VOICES)
    assert heard(page) == [["12 podzielić przez 3", "Polish"], ["4", "Polish"], ["jedna druga", "Polish"]]
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert page.evaluate("queued") == []


def test_the_button_needs_a_local_voice_in_the_tasks_language(page):
    start(page, 3)
    expect(page.locator("#speak")).to_be_hidden()
    install(page, [voice for voice in VOICES if voice["name"] not in ("English", "joke")])
    expect(page.locator("#speak")).to_be_hidden()
    install(page, VOICES)
    assert heard(page) == [["Name a pet", "English"]]
    assert page.get_by_text("Name a pet").first.evaluate("(text) => text.closest('[lang]').lang") == "en"
    page.add_init_script("Object.defineProperty(window, 'speechSynthesis', { value: undefined })")
    page.reload()
    expect(page.locator("#task-card")).to_be_visible()
    expect(page.locator("#speak")).to_have_count(0)


def test_an_offered_choice_is_said_until_the_designers_dialog_closes(user):
    user.page.evaluate(f"() => {{ {STAND_IN} }}")
    said = user.page.evaluate(
        """async (given) => {
            voices = given;
            const { sayButton } = await import("./static/player/speech.js");
            const task = { choices: ["1", "1/2"], spoken: { choices: ["1", "one half"] }, lang: "en" };
            const dialog = document.getElementById("game");
            dialog.showModal();
            dialog.appendChild(sayButton({ kit: { language: "pl" }, word: String }, task, "1/2")).click();
            const whileOpen = queued;
            dialog.close();
            await null;
            return [whileOpen, queued];
        }""",
        VOICES,
    )
    assert said == [[["one half", "English"]], []]


def test_a_whole_game_by_keyboard_is_told_in_a_region_that_was_there_before(page):
    region = page.query_selector("#announced[aria-live=polite]")
    assert region.text_content() == ""
    start(page)
    assert "Gracz A" in region.text_content()
    expect(page.locator("#pawn-places li")).to_have_text(["Gracz A: na starcie", "Gracz B: na starcie"])
    told = []
    while not page.locator("#winner").count():
        assert len(told) < 60
        press(page, next(each for each in ("#reveal", "#right", "#roll") if page.locator(each).count()))
        told.append(" ".join(region.text_content().split()))
    assert all(told)
    assert "Co to jest?" in told[0] and "pig" not in told[0]
    assert any("12 podzielić przez 3" in each for each in told)
    assert "Wygrywa Gracz A!" in told[-1]
    expect(page.locator("#pawn-places li")).to_have_text(["Gracz A: pole 12", "Gracz B: pole 11"])


def test_the_focus_stays_in_the_game_while_a_pawn_walks(page):
    page.emulate_media(reduced_motion="no-preference")
    start(page)
    focus_in_the_walk = """() => {
        const game = document.getElementById("game");
        document.getElementById("roll").click();
        return [game.getAttribute("aria-busy"), game.contains(document.activeElement)];
    }"""
    assert page.evaluate(focus_in_the_walk) == ["true", True]
    expect(page.locator(".task :focus")).to_have_count(1)
