"""Each reading of 613.8, on a board that sets it apart."""

import pytest

import headjudge
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.facts.predicates import InLoop, PartsWays
from headjudge.magic.layers.readings import HELD, READINGS, named_reading
from headjudge.magic.layers.run import Run
from headjudge.magic.scenario.entries import read_board


def changers(*pairs):
    return [
        {
            "name": f"{old}>{new}",
            "type_line": "Enchantment",
            "oracle_text": f"All {old}s are {new}s.",
        }
        for old, new in pairs
    ]


def lands_board(lands, *pairs):
    cards = changers(*pairs)
    return {"cards": cards, "board": [*lands, *(card["name"] for card in cards)]}


SAPROLINGS = {"card": "Conspiracy", "choices": {"creature_type": "Saproling"}}
JUST_AFTER = {
    "board": [
        "Grizzly Bears",
        "Azorius Keyrune",
        {"resolve": "Azorius Keyrune"},
        {"resolve": "Turn to Frog", "targets": ["Grizzly Bears"]},
        {"card": "Conspiracy", "choices": {"creature_type": "Goblin"}},
    ]
}
NEWER_INDEPENDENT = {
    "board": [
        "Forest",
        "Savannah Lions",
        SAPROLINGS,
        "Life and Limb",
        {
            "effect": "Target creature becomes a Goblin in addition to its other types.",
            "targets": ["Savannah Lions"],
        },
    ]
}
OUTSIDER = {
    "board": [
        "Forest",
        "Savannah Lions",
        {"card": "Xenograft", "choices": {"creature_type": "Goblin"}},
        SAPROLINGS,
        "Life and Limb",
    ]
}
THREE_LOOP = lands_board(
    ["Mountain", "Island", "Swamp"],
    ("Mountain", "Island"),
    ("Swamp", "Mountain"),
    ("Island", "Swamp"),
)
# The first two are a loop, and the second also waits for the third.
LOOP_AND_FEEDER = lands_board(
    ["Mountain", "Island", "Swamp", "Forest"],
    ("Mountain", "Island"),
    ("Island", "Swamp"),
    ("Swamp", "Mountain"),
    ("Forest", "Island"),
)
MIDWAY = lands_board(["Mountain"], ("Swamp", "Forest"), ("Mountain", "Island"), ("Island", "Swamp"))
LATE_DEPENDENCY = lands_board(
    ["Mountain"], ("Mountain", "Island"), ("Swamp", "Forest"), ("Island", "Swamp")
)
ALL_AT_ONCE = '#program decide(n, l). picks(at(R, n), "broken", E) :- eligible(at(R, n), E).'
WITNESS = {"board": ["Conversion", "Blood Moon", "Steam Vents", "Breeding Pool"]}


def order(board, reading):
    steps = headjudge.solve(board, reading=reading).steps
    return [step.effect for step in steps if step.layer == "4" and step.part == 1]


@pytest.mark.parametrize(
    ("reading", "board", "name", "by_default", "by_reading"),
    [
        ("immediate", JUST_AFTER, "Grizzly Bears", ["Goblin"], ["Frog"]),
        (
            "loop-last",
            NEWER_INDEPENDENT,
            "Savannah Lions",
            ["Forest", "Goblin", "Saproling"],
            ["Forest", "Saproling"],
        ),
        (
            "oldest-dependent",
            OUTSIDER,
            "Forest",
            ["Forest", "Goblin", "Saproling"],
            ["Forest", "Saproling"],
        ),
        ("loop-whole", THREE_LOOP, "Mountain", ["Mountain"], ["Swamp"]),
        (
            "loop-layer",
            OUTSIDER,
            "Forest",
            ["Forest", "Goblin", "Saproling"],
            ["Forest", "Saproling"],
        ),
        ("once", LATE_DEPENDENCY, "Mountain", ["Forest"], ["Swamp"]),
        ("timestamps", WITNESS, "Steam Vents", ["Plains"], ["Mountain"]),
    ],
)
def test_a_reading_parts_from_the_default(reading, board, name, by_default, by_reading):
    default = headjudge.solve(board)
    assert sorted(default.objects[name].subtypes) == by_default
    assert sorted(headjudge.solve(board, reading=reading).objects[name].subtypes) == by_reading
    assert (reading in default.contested) == (reading in HELD)


def test_loop_edges_lets_a_member_go_while_its_loop_waits_for_an_outsider():
    assert order(LOOP_AND_FEEDER, "default")[0] == "Forest>Island"
    assert order(LOOP_AND_FEEDER, "loop-edges")[0] == "Mountain>Island"


def test_a_dependency_is_judged_one_step_ahead_only():
    assert order(MIDWAY, "default") == ["Swamp>Forest", "Mountain>Island", "Island>Swamp"]


def test_a_board_on_which_judges_agree_is_not_contested():
    assert headjudge.solve(WITNESS).contested == []


def test_no_reading_is_solved_apart_for_the_place_of_an_idle_effect():
    """Conspiracy's effects on other zones reach nothing, but `loop-last` would take them first."""
    conspiracy = {"card": "Conspiracy", "choices": {"creature_type": "Saproling"}}
    board = read_board(
        Document({"board": [conspiracy, "Life and Limb", "Forest", "Grizzly Bears"]})
    )
    run = Run(board, board.items, named_reading("default"), ["reports/trace"])
    assert run.answer.atoms(InLoop)
    assert run.answer.atoms(PartsWays) == []


def test_the_option_overrides_the_file():
    board = WITNESS | {"reading": "Timestamps"}
    assert headjudge.solve(board).reading == "timestamps"
    assert headjudge.solve(board, reading="default").objects["Steam Vents"].subtypes == ["Plains"]


def test_a_researchers_own_reading(tmp_path):
    path = tmp_path / "newest.lp"
    path.write_text(
        "#program decide(n, layer).\n"
        'ready(at(Run, n), "newest", Effect) :- judging(n, at(Run, n), "newest"),\n'
        "    eligible(at(Run, n), Effect),\n"
        "    #false : eligible(at(Run, n), Other), precedes(Run, Effect, Other).\n"
    )
    board = {"board": ["Grizzly Bears", "Fervor", "Dress Down"]}
    assert headjudge.solve(board, reading=str(path)).objects["Grizzly Bears"].keywords == ["haste"]
    with pytest.raises(Refusal, match="unknown reading"):
        headjudge.solve(board | {"reading": str(path)})  # a file cannot load rules


@pytest.mark.parametrize(
    ("rules", "said"),
    [("", "without an order"), ("ready(", "cannot be used"), (ALL_AT_ONCE, "without an order")],
)
def test_a_broken_reading_is_refused(tmp_path, rules, said):
    (tmp_path / "broken.lp").write_text(rules)
    with pytest.raises(Refusal, match=said):
        headjudge.solve(WITNESS, reading=str(tmp_path / "broken.lp"))


def test_an_unknown_reading_is_refused():
    assert len(READINGS) == 9
    with pytest.raises(Refusal, match='Did you mean "loop-last"'):
        headjudge.solve(WITNESS, reading="loop-lst")
