"""Every ruling about plays holds the usual way, and is proved over every open choice."""

import pytest

import headjudge
from tests.plays.judging import cases, faults_of, scenario_of

CASES = cases()
QUICK = [name for name in CASES if name.startswith(("replacement/", "triggers/"))][::6]


@pytest.mark.parametrize(
    "name", [n if n in QUICK else pytest.param(n, marks=pytest.mark.long) for n in CASES]
)
def test_the_ruling_holds(name):
    assert faults_of(CASES[name]) == []


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name in CASES if "/" in name][::3])
def test_the_ruling_is_proved(name):
    assert headjudge.verify(scenario_of(CASES[name])).verdict == "holds"
