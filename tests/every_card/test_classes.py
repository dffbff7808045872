"""Deciding one card of each class changes no answer."""

import re

import pytest

import headjudge
from headjudge.core.asp import ENCODINGS
from headjudge.magic.proofs.likeness import LEGALITY_KEYWORDS, RULE_KEYWORDS
from headjudge.magic.rulings.instance import Batch
from tests.every_card.agreement import RULINGS, both_answers, narrowed


@pytest.mark.long
@pytest.mark.parametrize("ruling", RULINGS, ids=lambda each: each["title"])
def test_classes_agree_with_solving_card_by_card(ruling):
    saving, plain = both_answers(narrowed(ruling, 16, seed=0))
    assert saving == plain


@pytest.fixture
def solved(monkeypatch):
    names, run = [], Batch.run

    def counting(batch, clock):
        names.extend([name for name, _ in each] for each in batch.instances)
        return run(batch, clock)

    monkeypatch.setattr(Batch, "run", counting)
    return names


CARDS = ["Grizzly Bears", "Hill Giant", "Serra Angel", "Goblin King", "Isamaru, Hound of Konda"]


def under_humility(**claim):
    expect = {"objects": {"X": claim}}
    return {"for": {"X": {"cards": CARDS}}, "board": ["X", "Humility"], "expect": expect}


def test_cards_that_a_claim_cannot_tell_apart_are_solved_once(solved):
    verdict = headjudge.verify(under_humility(supertypes=[]))
    assert verdict.exceptions == [{"X": "Isamaru, Hound of Konda"}]
    assert (verdict.instances.held, len(solved)) == (4, 2)


def test_a_card_that_fails_one_claim_does_not_speak_for_another():
    verdict = headjudge.verify(under_humility(colors={"lacks": ["G"]}, mana_value={"at_most": 3}))
    assert {each["X"] for each in verdict.exceptions} == {*CARDS[:3]}


def test_cross_check_solves_every_card(solved):
    verdict = headjudge.verify(under_humility(power=1), cross_check=True)
    assert (verdict.verdict, verdict.cross_checked, len(solved)) == ("holds", 5, 5)


def test_pairs_that_cannot_interact_are_not_tried_for_a_dependency(solved):
    anthems = ["Glorious Anthem", "Gaea's Anthem", "Fervor", "Levitation"]
    scenario = {
        "for": {"X": {"cards": anthems}, "Y": {"cards": [*anthems, "Opalescence"]}},
        "board": ["Grizzly Bears", "X", "Y"],
        "expect": {"independent": [{"effect": "X", "depends_on": "Y"}]},
    }
    assert headjudge.verify(scenario).instances.held == 20
    assert sum("Opalescence" not in names for names in solved) == 1


def test_each_keyword_that_the_layers_know_by_name_is_seen():
    folders = ("layers", "timeline", "refusals")
    files = (path for each in folders for path in (ENCODINGS / "magic" / each).rglob("*.lp"))
    text = "\n".join(path.read_text("utf-8") for path in files)
    read = re.findall(r"(?:kind\(\w+, keyword|has_keyword|cost_fact)\(([^)]*)\)", text)
    named = {word for each in read for word in re.findall(r'"([a-z ]+)"', each)}
    assert {"bestow", "indestructible"} <= named <= RULE_KEYWORDS | LEGALITY_KEYWORDS


@pytest.mark.parametrize("board", [["Grizzly Bears"], ["Grizzly Bears", "X"]])
def test_a_name_that_is_claimed_of_another_object_is_seen(board):
    scenario = {
        "for": {"X": {"cards": ["Grizzly Bears", "Runeclaw Bear"]}},
        "board": board,
        "expect": {"objects": {"Grizzly Bears": {"name": "X"}}},
    }
    assert headjudge.verify(scenario).exceptions == [{"X": "Runeclaw Bear"}]


def test_a_class_that_is_skipped_may_have_cards_with_more_faces():
    scenario = {
        "for": {"X": {"cards": ["Grizzly Bears", "Delver of Secrets", "Forest"]}},
        "board": ["X", {"resolve": "Giant Growth", "id": "E", "targets": ["X"]}],
        "given": {"objects": {"X": {"types": ["Creature"]}}},
        "expect": {"objects": {"X": {"types": {"as": {"without": "X"}}}}},
    }
    with pytest.raises(headjudge.Refusal, match="1 are outside it, and 2 could not be answered"):
        headjudge.verify(scenario)
