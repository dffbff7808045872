"""The example adapter, with the real engine."""

import sys

import pytest

import headjudge
from tests.rulings import ROOT

pytest.importorskip("phase", reason='it needs the extra: pip install ".[phase]"')

ADAPTER = [sys.executable, str(ROOT / "examples" / "phase" / "adapter.py")]
CARDS = ROOT.parent / "shared" / "data" / "cards.json.gz"


def test_custom_cards_and_tokens_need_no_card_file():
    lord = {"name": "Banner", "type_line": "Artifact", "oracle_text": "Creatures get +1/+1."}
    board = [
        {"card": "2/2 black Zombie with menace", "id": "Zombie", "counters": {"+1/+1": 1}},
        "Banner",
        {"effect": "Target creature gains flying until end of turn.", "targets": ["Zombie"]},
    ]
    report = headjudge.test({"cards": [lord], "board": board}, ["Blood Moon"], engine=ADAPTER)
    assert [(case.outcome, case.compared) for case in report.cases] == [
        ("passed", 16),
        ("skipped", 0),
    ]


@pytest.mark.skipif(not CARDS.exists(), reason="it needs Oracle text, from ../shared/data")
def test_it_gets_seven_of_the_seed_boards_wrong():
    report = headjudge.test(ROOT / "examples" / "seed", engine=[*ADAPTER, str(CARDS)])
    wrong = [case.name.rpartition("/")[2][:2] for case in report.cases if case.outcome == "wrong"]
    assert wrong == ["02", "10", "13", "14", "15", "19", "23"]
    assert report.totals == {"passed": 16, "wrong": 7, "skipped": 3}
    assert report.best_reading == "timestamps"
