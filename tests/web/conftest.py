import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.making import make, program
from tests.support.serving import served
from tests.web.designer import Designer

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: Playwright keeps an event loop running, which would stop other tests' own."""
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def url():
    with served() as url:
        yield url


@pytest.fixture
def visit(browser, url):
    """Opens the designer in a browser of its own. Tests of races ask for `late_replies`."""
    visits = []

    def opened(at=url, **how):
        visits.append(Designer.visiting(browser, at, **how))
        return visits[-1]

    yield opened
    for each in visits:
        each.page.context.close()
    assert [trouble for each in visits for trouble in each.trouble] == []


@pytest.fixture
def user(visit):
    return visit()


@pytest.fixture
def opened(browser, tmp_path):
    """Opens `boardgen html` from a disk, with no network. The first seat starts."""
    contexts, trouble = [], []

    def page_of(device=None, **options):
        path = tmp_path / "gra żółwia.html"
        path.write_bytes(make("html", **options).files[0].data)
        contexts.append(browser.new_context(offline=True, reduced_motion="reduce", **(device or {})))
        page = contexts[-1].new_page()
        page.add_init_script("Math.random = () => 0")
        page.on("pageerror", lambda error: trouble.append(error))
        page.on(
            "request",
            lambda request: (
                request.url.startswith(("file:", "data:", "blob:")) or trouble.append(request.url)
            ),
        )
        page.goto(path.as_uri())
        return page

    yield page_of
    for context in contexts:
        context.close()
    assert trouble == []
