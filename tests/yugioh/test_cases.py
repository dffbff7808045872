import pytest

from headjudge import asp, yugioh
from headjudge.files import read_yaml
from tests.yugioh.duels import ROOT

CASES = sorted([*ROOT.glob("examples/yugioh/*.yaml"), *ROOT.glob("tests/yugioh/cases/*.yaml")])


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_the_ruling_holds(path):
    assert yugioh.verify(read_yaml(path)).failures == []


def test_every_predicate_is_derived_somewhere():
    """Loaded together, the files give no warning: `Program` would raise it."""
    files = sorted((asp.ENCODINGS / "yugioh").rglob("*.lp"))
    asp.Program(files).ground("base")
    assert len(files) > 20
