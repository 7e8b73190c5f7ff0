"""Makes the README's pictures and docs/commands.md again: `python -m docs.refresh`. It needs Chromium."""

import io
import shutil
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright
from pydantic.fields import FieldInfo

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

<!-- Made by `python -m docs.refresh`. -->

Commands take [`--json` and `-o PATH`](reference.md#output-and-exit-status). Lengths need a unit: `5m`, `4,5 m`,
`500cm`, `16ft` or `18in`. `--no-mono` and the like turn off a switch that was saved with a board.
In Python and in routes, an option has underscores, as in `task_squares`.

| Command | Job |
|---|---|
"""
OTHERS = """\
| `serve` | Start the designer. Takes `--port`, `--host`, `--workers` and `--no-open`. |
| `list` | Show the themes, decks, paints, markings, rules, languages and papers. |
| `template NAME` | Save a starter for `tasks` or [another file](reference.md#other-files), or a theme's folder. |
"""


def default_text(takers: dict[str, FieldInfo]) -> str:
    """The default that most of these commands have, and then any that differs."""
    commands: dict[str, list[str]] = {}
    for command, field in takers.items():
        if field.default is not None and field.default is not False:
            value = f"{field.default:g}" if isinstance(field.default, float) else str(field.default)
            commands.setdefault(value, []).append(f"`{command}`")
    if not commands:
        return ""
    usual, *others = sorted(commands, key=lambda value: -len(commands[value]))
    exceptions = "".join(f", or `{value}` for {' and '.join(commands[value])}" for value in others)
    return f" Default: `{usual}`{exceptions}."


def option_row(name: str, takers: dict[str, FieldInfo]) -> str:
    field = next(iter(takers.values()))
    negation = f", {flag('no_' + name)}" if field.annotation == bool | None else ""
    shown = f"{flag(name)}{negation} {placeholder_of(field)}".strip().replace("|", "\\|")
    return f"| `{shown}` | {field.description}{default_text(takers)} |\n"


def commands_page() -> str:
    groups: dict[str, dict[str, dict[str, FieldInfo]]] = {}
    for command in COMMANDS:
        request = getattr(boardgen, f"{command.title()}Request")
        for name, field in request.model_fields.items():
            title = group_title(request, name) or f"Only `{command}`"
            groups.setdefault(title, {}).setdefault(name, {})[command] = field
    page = (
        INTRODUCTION + "".join(f"| `{name}` | {each.purpose} |\n" for name, each in COMMANDS.items()) + OTHERS
    )
    for title in sorted(groups, key=lambda title: title.startswith("Only")):
        commands = dict.fromkeys(f"`{command}`" for takers in groups[title].values() for command in takers)
        who = "" if title.startswith("Only") else f"For {', '.join(commands)}.\n\n"
        rows = "".join(option_row(name, takers) for name, takers in groups[title].items())
        page += f"\n## {title}\n\n{who}| Option | Meaning |\n|---|---|\n{rows}"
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
        "yard": pages(boardgen.yard(boardgen.YardRequest(width="5m")), [0, 4, 17], 640),
        "playground": playground(),
        "designer": designer(),
    }
    for name, picture in pictures.items():
        picture.convert("RGB").save(DOCS / "pictures" / f"{name}.webp", quality=88)
