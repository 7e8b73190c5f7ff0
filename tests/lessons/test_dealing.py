import re
from collections import Counter
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen._common.wording import load_wording
from boardgen._tasks.loading import load_tasks
from tests.support.making import as_file

ENGLISH = load_wording()
TO_TEN = load_wording(as_file('[decks]\ntable_end = "10"\n', "ten.toml"))
SEEDS = st.integers(0, 10**6)
HARD = set(combinations_with_replacement(range(6, 10), 2))


def dealt(deck, seed=1, count=29, words=ENGLISH):
    return load_tasks(deck, words, seed, count=count).tasks


def factors(task):
    first, second = map(int, re.findall(r"\d+", task.text))
    return (int(task.answer) if "÷" in task.text else first), second


@settings(max_examples=15)
@given(SEEDS, st.sampled_from(["times:2-9", "divide:2-9"]), st.sampled_from([26, 29]))
def test_every_group_meets_the_hard_facts_and_five_meet_all(seed, deck, squares):
    boards = [
        [factors(task) for task in dealt(deck, seed + group, words=TO_TEN)[:squares]] for group in range(5)
    ]
    pairs = [frozenset(tuple(sorted(fact)) for fact in board) for board in boards]
    for board, own in zip(boards, pairs, strict=True):
        assert own >= HARD
        assert len(own) == squares
        shares = Counter(number for fact in board for number in fact)
        assert sorted(shares) == list(range(2, 10))
        assert min(shares.values()) >= 4
        assert {tuple(sorted(fact)) for fact in board[:10]} != HARD
    assert len(set(pairs)) == 5
    assert set().union(*pairs) == set(combinations_with_replacement(range(2, 10), 2))
    assert len({fact for board in boards for fact in board}) > 45


def test_one_and_ten_come_last():
    tasks = dealt("times:2-9", words=TO_TEN)
    assert [bool({1, 10} & set(factors(task))) for task in tasks] == [False] * 64 + [True] * 16


@settings(max_examples=20)
@given(SEEDS, st.sampled_from([20, 100, 900]), st.sampled_from(["add", "subtract", "missing"]))
def test_sums_spread_over_their_range(seed, most, deck):
    tasks = dealt(f"{deck}:{most}", seed)[:26]
    numbers = [sorted(map(int, re.findall(r"\d+", f"{task.text} {task.answer}"))) for task in tasks]
    assert all(small > 1 and small + large == total <= most for small, large, total in numbers)
    quarters = Counter((total - 1) * 4 // most for *_, total in numbers)
    assert min(quarters[quarter] for quarter in (1, 2, 3)) >= 5


@pytest.mark.parametrize(
    ("deck", "has"),
    [("add:100", 70), ("missing:10", 70), ("count:10", 70), ("clock:5", 70), ("clock:15", 48), ("clock:60", 12),
     ("clock:30", 24), ("fractions:8", 70), ("fractions:3", 9), ("times:2-9", 70)],
)  # fmt: skip
def test_a_deck_gives_as_many_different_tasks_as_it_has(deck, has):
    assert len({(task.text, task.picture) for task in dealt(deck, count=70)[:70]}) == has


@pytest.mark.parametrize("deck", ["animals", "food", "transport", "clothes", "school"])
def test_picture_decks_have_every_answer_in_every_language(deck):
    editions = [load_tasks(deck, load_wording(language), 1) for language in ("en", "pl", "fi")]
    for edition in editions:
        assert not edition.warnings
        assert len({task.answer for task in edition.tasks}) == len(edition.tasks) >= 30
        assert [(task.text, task.picture) for task in edition.tasks] == [
            ("", t.picture) for t in editions[0].tasks
        ]
    assert all(task.text == task.answer.split(" / ")[0] for task in dealt(f"{deck}:words"))


def test_drawn_decks_are_answered_by_what_they_show():
    for task in (*dealt("count:20"), *dealt("clock:5"), *dealt("fractions:12")):
        assert task.picture.decode().split()[1] == task.answer.split()[0].rstrip(",")
    assert {task.answer for task in dealt("count")[:10]} == set(map(str, range(1, 11)))
    assert "3.30, puoli neljä" in {task.answer for task in dealt("clock:30", words=load_wording("fi"))}


def test_a_deck_file_may_hold_pictures():
    [hop, frog] = dealt(as_file('[en]\ntasks = ["Hop"]\n[en.pictures]\nfrog = "Frosch"\n', "deck.toml"))
    assert (hop.kind, frog.kind, frog.picture.decode(), frog.answer) == (
        "movement",
        "question",
        "🐸",
        "Frosch",
    )
