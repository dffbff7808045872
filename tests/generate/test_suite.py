"""The generated suite that ships in `examples/generated`."""

from functools import cache
from random import Random

import pytest

import headjudge
from examples.generated.make import PLAN, folder_of
from tests.differences import contested
from tests.generate.checks import entries_of, meets, solved, spare_entries
from tests.rulings import faults, read_case


@cache
def suite(goal):
    return {path.name: read_case(path) for path in sorted(folder_of(goal).glob("*.yaml"))}


GOALS = [goal for goal in PLAN if any(folder_of(goal).glob("*.yaml"))]


@pytest.mark.parametrize("goal", GOALS)
def test_the_reference_agrees_with_each_ruling_and_finds_the_goal_met(goal):
    for name, case in suite(goal).items():
        entries = entries_of(case)
        assert faults(case["expect"], solved(entries).model_dump(mode="json")) == [], name
        assert meets(goal, entries), name
        assert spare_entries(goal, entries) == [], name
        assert goal.startswith("differs") or contested({"board": entries}, solved(entries)) == [], (
            name
        )


@pytest.mark.parametrize("goal", GOALS)
def test_solve_agrees_with_a_sample(goal):
    case = Random(goal).choice(list(suite(goal).values()))
    result = headjudge.solve({"board": case["board"]})
    assert faults(case["expect"], result.model_dump(mode="json")) == []
