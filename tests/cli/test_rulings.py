"""The checker of the test cases finds every kind of false claim."""

import pytest

from tests.rulings import faults

BEARS = {
    "types": ["Creature"],
    "power": 2,
    "abilities": [{"text": "flying", "keyword": "flying", "origin": "Levitation"}] * 2,
}
EDGE = {"effect": "A", "depends_on": "B", "because": ["existence"], "part": 2}
RESULT = {
    "objects": {"Bears": BEARS},
    "steps": [
        {"layer": "4", "effect": "B", "dependencies": [EDGE], "loops": [["B", "A"]]},
        {"layer": "4", "effect": "A", "dependencies": [], "loops": []},
    ],
    "never_applied": [{"effect": "C"}],
    "state_based_actions": [{"object": "Aura", "action": "graveyard"}],
    "rounds": [
        {
            "result": {
                "objects": {"Bears": BEARS | {"power": 0}},
                "state_based_actions": [{"object": "Bears", "action": "graveyard"}],
            }
        }
    ],
}
A_ON_B = {"effect": "A", "depends_on": "B"}


@pytest.mark.parametrize(
    ("key", "true", "false"),
    [
        ("objects", {"Bears": {"power": 2}}, {"Bears": {"power": None}}),
        ("objects", {"Bears": {}}, {"Lions": {}}),
        ("objects", {"Bears": {"types": ["Creature"]}}, {"Bears": {"types": []}}),
        (
            "objects",
            {"Bears": {"types": {"has": ["Creature"]}}},
            {"Bears": {"types": {"lacks": ["Creature"]}}},
        ),
        ("objects", {"Bears": {"abilities_from": ["Levitation"]}}, {"Bears": {"abilities": []}}),
        ("objects", {"Bears": {"instances": {"flying": 2}}}, {"Bears": {"instances": {"ward": 1}}}),
        ("depends", [A_ON_B | {"layer": 4}], [A_ON_B | {"layer": 6}]),
        ("depends", [A_ON_B | {"because": "existence"}], [A_ON_B | {"because": "text"}]),
        ("depends", [A_ON_B | {"part": 2}], [A_ON_B | {"part": 1}]),
        ("independent", [{"effect": "B", "depends_on": "A"}], [A_ON_B]),
        ("order", {"4": ["B", "A"]}, {"4": ["A", "B"]}),
        ("loops", [["A", "B"]], []),
        ("never_applied", ["C"], ["A"]),
        ("dies", ["Aura"], []),
        ("unattached", [], ["Aura"]),
        ("settled", {"dies": ["Aura", "Bears"]}, {"dies": ["Aura"]}),
        ("settled", {"objects": {"Bears": {"power": 0}}}, {"objects": {"Bears": {"power": 2}}}),
    ],
)
def test_a_true_claim_passes_and_a_false_one_fails(key, true, false):
    assert faults({key: true}, RESULT) == []
    assert len(faults({key: false}, RESULT)) == 1
