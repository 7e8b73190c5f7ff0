import re
import shlex
import shutil

import pytest

from boardgen._cli.job_commands import COMMANDS
from docs.refresh import commands_page
from tests.support.making import ROOT, SAMPLES, picture

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def commands(page):
    lines = (line.rpartition(".venv/bin/")[2] for block in blocks(page, "sh") for line in block.splitlines())
    return [
        shlex.split(line)[1:] for line in lines if line.startswith("boardgen ") and line != "boardgen serve"
    ]


@pytest.fixture
def named_files(tmp_path):
    shutil.copy(SAMPLES / "tasks" / "fractions.xlsx", tmp_path / "questions.xlsx")
    (tmp_path / "yard.jpg").write_bytes(picture((1800, 1000), "grey", "JPEG"))
    (tmp_path / "yard.toml").write_text(blocks(ROOT / "README.md", "toml")[0])


@pytest.mark.slow
@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_the_documented_commands_work(run, named_files, page):
    for words in commands(page):
        ran = run(*words)
        assert ran.status == 0, (words, ran.err)


@pytest.mark.slow
def test_the_examples_in_help_work(run, named_files, tmp_path):
    shutil.copy(SAMPLES / "sites" / "school-yard.toml", tmp_path / "yard.toml")
    for example in (example for command in COMMANDS.values() for example in command.examples):
        assert run(*example.split()).status == 0, example


def test_the_references_examples_work(run, tmp_path, capsys):
    exec(blocks(ROOT / "docs" / "reference.md", "python")[0], {})
    assert (tmp_path / capsys.readouterr().out.splitlines()[1]).read_bytes().startswith(b"%PDF")
    (tmp_path / "mine.json").write_text(blocks(ROOT / "docs" / "reference.md", "json")[0])
    assert run("check", "--board", "mine.json").status == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "command"),
    [("playgrounds.md", "yard --site"), ("themes.md", "pdf --theme")],
    ids=["site", "theme"],
)
def test_the_documented_files_work(run, tmp_path, page, command):
    (tmp_path / "example.toml").write_text(blocks(ROOT / "docs" / page, "toml")[0])
    ran = run(*command.split(), "example.toml")
    assert ran.status == 0, ran.err


def test_the_list_of_options_is_current():
    assert (ROOT / "docs" / "commands.md").read_text(encoding="utf-8") == commands_page()


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text(encoding="utf-8")):
            # GitHub resolves the second to the repository's own releases.
            assert target.startswith(("https://", "../../releases/")) or (page.parent / target).exists(), (
                page.name,
                target,
            )


def test_links_to_sections_lead_to_a_heading():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\(([\w./]*)#([^)]+)\)", page.read_text(encoding="utf-8")):
            text = (page.parent / target if target else page).read_text(encoding="utf-8")
            headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert anchor in anchors, (page.name, target, anchor)


def test_the_manual_stays_short():
    """Words are counted as `cat docs/*.md | wc -w` counts them."""
    words = {
        page.name: len(page.read_text(encoding="utf-8").split()) for page in (ROOT / "docs").glob("*.md")
    }
    assert sum(words.values()) <= 13_000, words
