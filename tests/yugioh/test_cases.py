import pytest

from headjudge import yugioh
from headjudge.core.files import read_yaml
from tests.yugioh.duels import ROOT

CASES = sorted([*ROOT.glob("examples/yugioh/*.yaml"), *ROOT.glob("tests/yugioh/cases/**/*.yaml")])


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_the_ruling_holds(path):
    assert yugioh.verify(read_yaml(path)).failures == []
