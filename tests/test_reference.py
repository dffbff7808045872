"""The reference evaluator, by itself, against the rulings and the disputed boards."""

import pytest

from headjudge.magic.scenario.file_format import Scenario
from tests.board_themes import land_changer
from tests.reference import evaluate
from tests.rulings import case_files, case_id, faults, read_case


def within_scope(path):
    """The reference does not settle, enter, replay `fixed` or number an entry's effects."""
    case = read_case(path)
    expect = case["expect"]
    claims = [*case["board"], *expect.get("depends", []), *expect.get("independent", [])]
    keys = {key for item in claims if isinstance(item, dict) for key in item} | expect.keys()
    return not keys & {"settled", "entering", "fixed", "part", "depends_on_part"}


@pytest.mark.parametrize("path", list(filter(within_scope, case_files())), ids=case_id)
def test_the_ruling_holds(path):
    scenario = read_case(path)
    expect = scenario.pop("expect")
    result = evaluate(Scenario.model_validate(scenario))
    assert faults(expect, result.model_dump(mode="json")) == []


def conspiracy(creature_type, card="Conspiracy"):
    return {"card": card, "choices": {"creature_type": creature_type}}


JUST_AFTER = {
    "board": [
        "Grizzly Bears",
        "Azorius Keyrune",
        conspiracy("Goblin"),
        {"resolve": "Azorius Keyrune"},
        {"resolve": "Turn to Frog", "targets": ["Grizzly Bears"]},
    ]
}
JUST_AFTER_NEWEST = {"board": [JUST_AFTER["board"][place] for place in (0, 1, 3, 4, 2)]}
LOOP = ["Forest", "Savannah Lions", conspiracy("Saproling"), "Life and Limb"]
GOBLIN = "Target creature becomes a Goblin in addition to its other types."
LOOP_THEN_INDEPENDENT = {"board": [*LOOP, {"effect": GOBLIN, "targets": ["Savannah Lions"]}]}
WAITING_ON_LOOP = {"board": [conspiracy("Goblin", "Xenograft"), *LOOP]}
CHANGERS = [("Mountain", "Island"), ("Swamp", "Mountain"), ("Island", "Swamp")]
LOOP_OF_THREE = {
    "cards": [land_changer(*pair) for pair in CHANGERS],
    "board": ["Mountain", "Island", "Swamp", *(f"{old} to {new}" for old, new in CHANGERS)],
}
MIDWAY = {
    "board": [
        "Urborg, Tomb of Yawgmoth",
        conspiracy("Goblin", "Xenograft"),
        "Kormus Bell",
    ]
}


@pytest.mark.parametrize(
    ("scenario", "reading", "name", "subtypes"),
    [
        (JUST_AFTER, "default", "Azorius Keyrune", {"Goblin"}),
        (JUST_AFTER, "timestamps", "Azorius Keyrune", {"Bird"}),
        (JUST_AFTER_NEWEST, "default", "Grizzly Bears", {"Goblin"}),
        (JUST_AFTER_NEWEST, "immediate", "Grizzly Bears", {"Frog"}),
        (LOOP_THEN_INDEPENDENT, "default", "Savannah Lions", {"Forest", "Saproling", "Goblin"}),
        (LOOP_THEN_INDEPENDENT, "loop-last", "Savannah Lions", {"Forest", "Saproling"}),
        (WAITING_ON_LOOP, "default", "Forest", {"Forest", "Saproling", "Goblin"}),
        (WAITING_ON_LOOP, "loop-edges", "Forest", {"Forest", "Saproling", "Goblin"}),
        (WAITING_ON_LOOP, "oldest-dependent", "Forest", {"Forest", "Saproling"}),
        (WAITING_ON_LOOP, "loop-layer", "Forest", {"Forest", "Saproling"}),
        (LOOP_OF_THREE, "default", "Island", {"Mountain"}),
        (LOOP_OF_THREE, "loop-whole", "Island", {"Swamp"}),
        (MIDWAY, "default", "Urborg, Tomb of Yawgmoth", {"Swamp", "Goblin"}),
        (MIDWAY, "once", "Urborg, Tomb of Yawgmoth", {"Swamp"}),
    ],
)
def test_the_readings_part_where_judges_do(scenario, reading, name, subtypes):
    result = evaluate(Scenario.model_validate(scenario | {"reading": reading}))
    assert set(result.objects[name].subtypes) == subtypes
