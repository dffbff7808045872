"""Every Magic ruling in the project holds on its board, as listed."""

import pytest

import headjudge
from tests.rulings import case_files, case_id, faults, read_case


@pytest.mark.parametrize("path", case_files(), ids=case_id)
def test_the_ruling_holds(path):
    scenario = read_case(path)
    expect = scenario.pop("expect")
    result = headjudge.solve(scenario, settle="settled" in expect)
    assert faults(expect, result.model_dump(mode="json")) == []
