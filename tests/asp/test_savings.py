"""Each saving can be switched off, and every answer is then the same."""

import re
from random import Random
from typing import get_args

import pytest

import headjudge
from headjudge.core import switches
from headjudge.magic.proofs import counterexample
from tests.random_boards import random_board
from tests.rulings import case_files, case_id
from tests.yugioh.test_cases import CASES as DUELS

# tests/every_card has those of rulings about many cards.
SAVINGS = [each for each in get_args(switches.Saving) if each not in ("classes", "side_by_side")]
# A step cites these where they were put to use: for bonuses that are taken one by one, and for the
# objects of a spell that were looked up though it names them.
CITED = {"influence": "613.7", "skipped_solves": "611.2c"}
LOOKS_BACK = re.compile(r"\b(resolve|effect|copy_of|mutate|leaves):")
CARDS = ["Blood Moon", "Conversion", "Conspiracy", "Life and Limb", "Steam Vents", "Forest"]


def some(values, one_in, name=str):
    """Return all the values as a test's parameters, most of them marked as long."""
    return [
        pytest.param(value, marks=[pytest.mark.long] if number % one_in else [], id=name(value))
        for number, value in enumerate(values)
    ]


def uncited(data, rule):
    if isinstance(data, dict):
        return {key: uncited(value, rule) for key, value in data.items()}
    return [uncited(each, rule) for each in data if each != rule] if type(data) is list else data


def assert_same(saving, ask, fields=None):
    def answer():
        try:
            return uncited(ask().model_dump(mode="json", include=fields), CITED.get(saving, ""))
        except headjudge.Refusal as refusal:
            return str(refusal)

    saved = answer()
    with switches.without(saving):
        assert answer() == saved


CASES = case_files()
# Only a board with a resolved effect, a copy or an event has an earlier position to solve.
WITH_A_PAST = [path for path in CASES if LOOKS_BACK.search(path.read_text("utf-8"))]


@pytest.mark.parametrize("path", some(CASES[::2], 30, case_id))
@pytest.mark.parametrize("saving", ["slice", "influence", "batches"])
def test_no_result_changes(saving, path):
    assert_same(saving, lambda: headjudge.solve(path, settle=True))


@pytest.mark.parametrize("path", some(WITH_A_PAST, 50, case_id))
@pytest.mark.parametrize("saving", ["reach", "bearing", "skipped_solves"])
def test_nothing_that_an_entry_finds_changes(saving, path):
    assert_same(saving, lambda: headjudge.solve(path))


@pytest.mark.parametrize("seed", some(range(30), 30))
@pytest.mark.parametrize("saving", SAVINGS)
def test_no_result_changes_on_a_random_board(saving, seed):
    assert_same(saving, lambda: headjudge.solve(random_board(Random(seed))))


@pytest.mark.parametrize("path", some(CASES[1::6], 45, case_id))
@pytest.mark.parametrize("saving", ["slice", "influence", "reach"])
def test_no_verdict_changes(saving, path, monkeypatch):
    """Any counterexample will do, so only the verdict is compared."""
    monkeypatch.setattr(counterexample, "MAX_BOARDS", 0)  # those go through `solve`, as above
    monkeypatch.setattr(counterexample, "_SOME_BOARDS", 2)
    assert_same(saving, lambda: headjudge.verify(path, any_order=True), {"verdict", "scope"})


@pytest.mark.parametrize("seed", some(range(20), 10))
@pytest.mark.parametrize("saving", ["slice", "influence"])
def test_no_outcomes_change(saving, seed):
    assert_same(saving, lambda: headjudge.outcomes(random_board(Random(seed), most=5)))


@pytest.mark.parametrize("saving", ["slice", "bearing"])
@pytest.mark.parametrize("path", some(DUELS, 12, case_id))
def test_a_saving_changes_no_duel(path, saving):
    assert_same(saving, lambda: headjudge.solve(path))


@pytest.mark.parametrize("path", some(DUELS[::6], 6, case_id))
def test_the_slice_changes_no_way_that_a_duel_can_go_on(path):
    assert_same("slice", lambda: headjudge.outcomes(path, links=1))


def with_and_without_the_slice(ask):
    sliced = ask()
    with switches.without("slice"):
        return sliced, ask()


@pytest.mark.long
@pytest.mark.parametrize("want", ["dependency", "timestamp", "loop:2"])
def test_the_slice_changes_nothing_that_can_be_generated(want):
    def ask():  # which order of the cards comes first is the solver's choice
        found = headjudge.generate(want, cards=CARDS, count=50)
        titles = (board.scenario["title"].split(": ")[-1] for board in found.boards)
        return found.exhausted, sorted(sorted(title.split(", ")) for title in titles)

    sliced, whole = with_and_without_the_slice(ask)
    assert sliced == whole


@pytest.mark.long
@pytest.mark.parametrize("question", ["readings", "properties"])
def test_the_slice_changes_no_audit(question):
    def ask():
        found = headjudge.audit(question, reading="timestamps", effects=2, objects=1)
        rows = found.pairs if question == "readings" else found.properties
        return [
            (row.model_dump(exclude={"board", "example", "real_example"}), bool(row.real_example))
            for row in rows
        ]

    sliced, whole = with_and_without_the_slice(ask)
    assert sliced == whole


@pytest.mark.long
def test_the_slice_changes_no_census():
    def ask():
        found = headjudge.audit("census", deck=CARDS)
        pairs = {(x.layer, *x.effects, None, *x.depends_on, x.assisted) for x in found.dependencies}
        return pairs, found.class_pairs, len(found.loops), found.unconfirmed

    sliced, whole = with_and_without_the_slice(ask)
    assert sliced == whole
    assert sliced[0]
