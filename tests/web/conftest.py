import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.making import program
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
