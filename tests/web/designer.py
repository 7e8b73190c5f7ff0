"""The designer as its user handles it."""

import json
import re
import time
import zipfile

import numpy as np
from playwright.sync_api import expect

from tests.support.pdf_reading import Pdf

SMALL = {"squares": 25, "ladders": [[3, 13]], "snakes": [[20, 10]], "players": 2}
LAPTOP, TABLET, PHONE = (1366, 768), (820, 1180), (390, 800)
#: What is left of a small laptop's screen inside the browser's own bars.
LOW_WINDOW = (1366, 657)
DELAY_MILLISECONDS = 250
# Replies can be delayed, and none comes while `held` is a promise.
# The slider's costly search runs only in its own tests.
NETWORK = """
const prompt = window.fetch;
window.fetch = async (url, request) => {
  if (String(url).includes("/times") && !%(times)s) return new Promise(() => {});
  const response = await prompt(url, request);
  await new Promise((resolve) => setTimeout(resolve, %(delay)d));
  await window.held;
  return response;
};
"""
# The driver taps faster than a person, and its separate taps on one spot must not add up to a double one.
SEPARATE_TAPS = """
addEventListener("click", (click) => {
  const { dataset } = document.documentElement;
  if (click.detail < 2) return;
  if (dataset.doubleTap) delete dataset.doubleTap;
  else Object.defineProperty(click, "detail", { value: 1 });
}, true);
"""
#: The driver itself tries to fetch pictures, so that is no fault of the page.
_BLOCKED = re.compile("^(?!Connecting to '(blob|data):).*Security Policy")


def main_file(path):
    if not zipfile.is_zipfile(path):
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        return archive.read(archive.namelist()[0])


class Designer:
    def __init__(self, page, url, is_touch):
        self.page, self.is_touch, self.trouble, self.downloads = page, is_touch, [], []
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: self.trouble.append(error))
        page.on("console", lambda told: _BLOCKED.search(told.text) and self.trouble.append(told.text))
        page.on("download", lambda download: self.downloads.append(download))
        page.on(
            "request",
            lambda request: (
                request.url.startswith((url, "data:", "blob:")) or self.trouble.append(request.url)
            ),
        )
        page.goto(url)

    @classmethod
    def visiting(
        cls,
        browser,
        url,
        size=LAPTOP,
        touch=True,
        late_replies=False,
        times=False,
        locale="en-GB",
        gallery=False,
    ):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            reduced_motion="reduce",
            locale=locale,
            permissions=["clipboard-read", "clipboard-write"],
        )
        context.add_init_script(
            NETWORK % {"times": json.dumps(times), "delay": DELAY_MILLISECONDS * late_replies}
        )
        context.add_init_script(SEPARATE_TAPS)
        user = cls(context.new_page(), url, touch)
        if not gallery:
            user.press("#gallery-cancel")
        return user

    def __call__(self, selector):
        return self.page.locator(selector)

    def another_tab(self):
        return Designer(self.page.context.new_page(), self.page.url, self.is_touch)

    def settle(self):
        self.page.wait_for_selector("main[aria-busy=false]", state="attached")

    def hold_replies(self):
        self.page.evaluate("() => { window.held = new Promise((resolve) => (window.release = resolve)); }")

    def release_replies(self):
        self.page.evaluate("release()")

    def unfold(self, selector):
        self(selector).wait_for(state="attached")
        while (folds := self(f"details:not([open]):has({selector}) > summary")).count():
            folds.first.tap() if self.is_touch else folds.first.click()

    def press(self, selector, **where):
        self.unfold(selector)
        self(selector).tap(**where) if self.is_touch else self(selector).click(**where)

    def press_at(self, x, y):
        self.page.touchscreen.tap(x, y) if self.is_touch else self.page.mouse.click(x, y)

    def double_tap(self, selector):
        """Its touches carry their own times, so the browser counts two taps however busy the machine is."""
        self.unfold(selector)
        (x, y), screen = self.middle(selector), self.page.context.new_cdp_session(self.page)
        self.page.wait_for_timeout(500)  # Or it counts on from the tap before.
        self.page.evaluate("document.documentElement.dataset.doubleTap = 'due'")
        start = time.time()
        for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
            points = [{"x": x, "y": y}] if kind == "touchStart" else []
            touch = {"type": kind, "touchPoints": points, "timestamp": start + 0.06 * step}
            screen.send("Input.dispatchTouchEvent", touch)
            self.page.wait_for_timeout(60)
        self.page.wait_for_selector("html:not([data-double-tap])")

    def type(self, selector, text):
        """The field keeps the focus, as when someone goes straight on to a button."""
        self.unfold(selector)
        self(selector).fill(text)

    def fill_in(self, **texts):
        for name, text in texts.items():
            self.type(f"#{name.replace('__', '-')}", str(text))

    def choose(self, selector, choice):
        self.unfold(selector)
        self(selector).select_option(choice)

    def upload(self, selector, name, data):
        self.upload_together(selector, {name: data})

    def upload_together(self, selector, files):
        kind = "application/octet-stream"
        self(selector).set_input_files(
            [{"name": name, "mimeType": kind, "buffer": files[name]} for name in files]
        )

    def open_board(self, board):
        self.upload("#open", "mine.json", json.dumps(board).encode())
        self.settle()

    def paste(self, selector, text):
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self(selector).press("Control+v")

    def lesson(self, sheet, **texts):
        self.press("#view-lesson")
        self.fill_in(**texts)
        self.upload("#tasks-file", "sheet.csv", sheet.encode())
        self.settle()

    def told(self):
        """All that the bar says, once the preview has come."""
        self.settle()
        expect(self("#job")).to_have_count(0)
        return self("#alerts").inner_text()

    def board_id(self):
        self.settle()
        return self("#surface").get_attribute("data-board")

    def middle(self, selector):
        self(selector).scroll_into_view_if_needed()
        box = self(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def cell(self, column, row):
        """The middle of a cell of the board, on the screen."""
        left, top, width, height = map(float, self("#surface").get_attribute("data-box").split())
        box = self("#surface").bounding_box()
        x, y = (column + 0.5 - left) / width, (-row - 0.5 - top) / height
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def drag(self, start, end):
        """By touch it goes through the browser's own gestures, which may take it for scrolling."""
        points = np.linspace(start, end, 9).tolist()
        if not self.is_touch:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=8)
            return self.page.mouse.up()
        screen = self.page.context.new_cdp_session(self.page)
        for kind, (x, y) in zip(["touchStart", *["touchMove"] * 8], points, strict=True):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        self.page.wait_for_timeout(200)  # Or it is a fling, and the browser takes the next tap for its brake.
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def download(self, selector="#download"):
        with self.page.expect_download() as started:
            self.press(selector)
        return started.value.path()

    def main_file(self):
        return main_file(self.download())

    def pdf(self):
        return Pdf(self.main_file())

    def kit(self):
        return zipfile.ZipFile(self.download())

    def saved(self):
        return json.loads(self.download("#save").read_bytes())

    def is_held_up(self, control):
        """Download gives no file, and the control is marked and in view."""
        before = len(self.downloads)
        self.press("#download")
        expect(self("#alerts")).to_contain_text("Nothing was downloaded")
        expect(self(f"#{control}-error")).to_be_visible()
        expect(self(f"#{control}")).to_be_in_viewport()
        return len(self.downloads) == before

    def values(self, selector):
        return self(selector).evaluate_all("(fields) => fields.map((field) => field.value)")

    def task_texts(self):
        return self.values(".task-row .text textarea")

    def play(self):
        self.press("#play")
        expect(self("#start")).to_be_visible()
        if self("#mark-person").count():
            self.press("#mark-person")
        self.press("#start")
        self.press("#own-die summary")

    def roll(self, *faces):
        for face in faces:
            self.press(f"#face-{face}")

    def pawn_squares(self):
        return sorted(int(each.get_attribute("data-square")) for each in self(".pawn").all())
