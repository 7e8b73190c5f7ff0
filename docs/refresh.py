"""Makes the README's pictures and docs/commands.md again: `python -m docs.refresh`. It needs Chromium."""

import io
import shutil
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

import boardgen
from boardgen._cli.flags import group_title, placeholder_of
from boardgen._cli.job_commands import COMMANDS
from boardgen._common.messages import flag
from boardgen._drawing.pictures.svg_pictures import svg_image
from boardgen._ground.painting.palette import ASPHALT
from tests.support.serving import served

DOCS = Path(__file__).parent
INTRODUCTION = """\
# Commands

<!-- Made by `python -m docs.refresh` from the options' own declarations. -->

Every command below takes `--json` and `-o PATH`; [the reference](reference.md) explains both.
An option of the Python API or of a route has the flag's name with underscores, such as `task_squares`.

| Command | Job |
|---|---|
"""
OTHERS = """\
| `serve` | Start the designer in a browser. Takes `--port`, `--host`, `--workers` and `--no-open`. |
| `list` | Show the themes, decks, paints, markings and rule presets on offer. |
| `template NAME` | Save a starter file: `tasks`, `theme`, `language`, `deck`, `paint`, `prices`, `speeds` or `site`. |
| `template THEME` | Save a bundled theme's whole folder, to change. |
"""


def commands_page() -> str:
    groups: dict[str, dict[str, str]] = {}
    takers: dict[str, list[str]] = {}
    for command in COMMANDS:
        request = getattr(boardgen, f"{command.title()}Request")
        for name, field in request.model_fields.items():
            title = group_title(request, name) or f"Only `{command}`"
            usual = "" if field.default is None or field.default is False else f"`{field.default}`"
            negation = f", {flag('no_' + name)}" if field.annotation == bool | None else ""
            shown = f"{flag(name)}{negation} {placeholder_of(field)}".strip().replace("|", "\\|")
            groups.setdefault(title, {})[name] = f"| `{shown}` | {field.description} | {usual} |\n"
            takers.setdefault(title, []).append(f"`{command}`")
    page = (
        INTRODUCTION + "".join(f"| `{name}` | {each.purpose} |\n" for name, each in COMMANDS.items()) + OTHERS
    )
    for title in sorted(groups, key=lambda title: title.startswith("Only")):
        who = "" if title.startswith("Only") else f"For {', '.join(dict.fromkeys(takers[title]))}.\n\n"
        page += f"\n## {title}\n\n{who}| Option | Meaning | Default |\n|---|---|---|\n{''.join(groups[title].values())}"
    return page


def pages(result: boardgen.Result, numbers: list[int], height: int) -> Image.Image:
    document = pypdfium2.PdfDocument(result.files[0].data)
    large = [
        document[number].render(scale=2 * height / document[number].get_height()).to_pil()
        for number in numbers
    ]
    return in_a_row([ImageOps.expand(each.reduce(2), 1, "#b8b8b8") for each in large])


def in_a_row(sheets: list[Image.Image]) -> Image.Image:
    row = Image.new("RGB", (sum(each.width + 10 for each in sheets) - 10, sheets[0].height), "white")
    for index, sheet in enumerate(sheets):
        row.paste(sheet, (sum(each.width + 10 for each in sheets[:index]), 0))
    return row


def playground() -> Image.Image:
    games = "snakes,hopscotch,hundred-square,alphabet,clock,snail"
    made = boardgen.yard(boardgen.YardRequest(markings=games, width="5m", style="chequer", paint="acrylic"))
    picture = next(file.data for file in made.files if file.name == "board.svg")
    return ImageOps.expand(svg_image(picture, 1300).convert("RGB"), 40, ASPHALT)


def designer() -> Image.Image:
    with served() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1366, "height": 790}, locale="en-GB")
        page.goto(url, wait_until="networkidle")
        page.click("#gallery-sums")
        page.wait_for_selector("main[aria-busy=false] #time:has-text('bell')")
        page.evaluate("document.activeElement.blur()")
        return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


if __name__ == "__main__":
    (DOCS / "commands.md").write_text(commands_page(), encoding="utf-8")
    lesson = boardgen.PdfRequest
    animals = pages(boardgen.pdf(lesson(tasks="animals", theme="jungle")), [0], 640)
    sums = pages(
        boardgen.pdf(
            lesson(tasks="times:2-9", theme="space", group_levels="1,2,3", play_for=20, one_file=True)
        ),
        [1, 2],
        640,
    )
    pictures = {
        "board": pages(boardgen.pdf(boardgen.PdfRequest(size="A3")), [0], 900),
        "lesson": in_a_row([animals, sums]),
        "yard": pages(boardgen.yard(boardgen.YardRequest(width="5m")), [0, 2, 10], 640),
        "playground": playground(),
        "designer": designer(),
    }
    for name, picture in pictures.items():
        picture.convert("RGB").save(DOCS / "pictures" / f"{name}.webp", quality=88)
