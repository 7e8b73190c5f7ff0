"""A deck is added to a copy of the project, by its own file and its names alone."""

import json
import shutil
import subprocess
import sys

from tests.support.making import ROOT

TWICE = """
USUAL = "10"

def deal(dealing):
    return [dealing.task(f"2 × {n}", str(2 * n)) for n in range(1, dealing.number(50) + 1)]
"""
USE = """
import json, boardgen
from boardgen._designer.form_options import form_options

board = boardgen.new(boardgen.NewRequest(tasks="twice:3+calm", squares=25)).boards[0]
try:
    boardgen.new(boardgen.NewRequest(tasks="twice:99+calm"))
except boardgen.BoardgenError as error:
    advice = error.message.advice
print(json.dumps({
    "tasks": {task.text: task.answer for task in board.tasks},
    "advice": advice,
    "listed": {deck["example"]: deck["description"] for deck in boardgen.catalogue("de")["decks"]},
    "tiles": {deck["name"]: deck for deck in form_options()["languages"]["pl"]["decks"]},
}))
"""


def test_a_new_deck_needs_only_its_file_and_its_names(tmp_path):
    for folder in ("boardgen", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "boardgen/_tasks/decks/generated/twice.py").write_text(TWICE, encoding="utf-8")
    calm = '[en]\ndescription = "Calm"\ntasks = ["Breathe"]\n[pl]\nicon = "🐢"\ntasks = ["Oddychaj"]\n'
    (tmp_path / "templates/decks/calm.toml").write_text(calm, encoding="utf-8")
    for language in ("en", "pl", "fi"):
        with (tmp_path / f"templates/languages/{language}.toml").open("a", encoding="utf-8") as file:
            file.write('\n[decks.twice]\ntopic = "Twice"\ndescription = "Doubling"\n')

    found = json.loads(subprocess.check_output([sys.executable, "-c", USE], cwd=tmp_path))

    assert found["tasks"] == {"2 × 1": "2", "2 × 2": "4", "2 × 3": "6", "Breathe": None}
    assert found["advice"] == [{"tasks": "twice:10+calm"}]
    assert (found["listed"]["twice:10"], found["listed"]["calm"]) == ("Doubling", "Calm")
    assert (found["tiles"]["twice"]["numbers"], found["tiles"]["calm"]["picture"]) == ("10", "🐢")
