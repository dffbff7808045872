"""Each saving can be switched off, and every answer is then the same."""

from random import Random

import pytest

import headjudge
from headjudge import switches
from tests.random_boards import random_board
from tests.rulings import case_files, case_id
from tests.yugioh.test_cases import CASES as DUELS


def some(values, one_in, name=str):
    """Return all the values as a test's parameters, most of them marked as long."""
    return [
        pytest.param(value, marks=[pytest.mark.long] if number % one_in else [], id=name(value))
        for number, value in enumerate(values)
    ]


def answer(ask):
    try:
        return ask().model_dump(mode="json")
    except headjudge.Refusal as refusal:
        return str(refusal)


def assert_same(saving, ask):
    saved = answer(ask)
    with switches.without(saving):
        assert answer(ask) == saved


@pytest.mark.parametrize("path", some(case_files(), 12, case_id))
def test_the_slice_changes_no_result(path):
    assert_same("slice", lambda: headjudge.solve(path, settle=True))


@pytest.mark.parametrize("path", some(case_files(), 40, case_id))
def test_the_slice_changes_no_verdict(path):
    assert_same("slice", lambda: headjudge.verify(path, any_order=True))


@pytest.mark.parametrize("seed", some(range(30), 15))
def test_the_slice_changes_no_outcomes(seed):
    assert_same("slice", lambda: headjudge.outcomes(random_board(Random(seed), most=5)))


@pytest.mark.parametrize("path", some(DUELS, 12, case_id))
def test_the_slice_changes_no_duel(path):
    assert_same("slice", lambda: headjudge.solve(path))
