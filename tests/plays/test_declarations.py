"""Legal attacks and blocks: against plain enumeration, and with twelve creatures a side."""

import pytest

import headjudge
from headjudge import Refusal
from headjudge.magic.plays import declarations, lines
from headjudge.magic.reports.play_report import render_play_outcomes
from tests.plays.combat_agreement import disagreements
from tests.plays.combat_rules import Combat, Permanent
from tests.plays.random_combats import WORDING, random_combat

THREE = ["you", "opponent", "third"]
SPLIT = frozenset({("Ant", "opponent"), ("Bat", "third")})
ATTACKERS = [Permanent("Ant", "you"), Permanent("Bat", "you", abilities=["lure"])]
COMBATS = {
    "a second goad by one player adds nothing (701.15d)": Combat(
        THREE,
        [
            Permanent("Ant", "you", goaded_by=["third", "third"]),
            Permanent("Bat", "you", goaded_by=["third"]),
            Permanent("Edict", "third", "Enchantment", ["one attacker"]),
        ],
    ),
    "a limit on blockers is for each player (802.4b)": Combat(
        THREE,
        [
            *ATTACKERS,
            Permanent("Yak", "opponent"),
            Permanent("Zebu", "third"),
            Permanent("Edict", "third", "Enchantment", ["one blocker"]),
        ],
        SPLIT,
    ),
    "another player's blocker is no company (802.4b)": Combat(
        THREE,
        [
            *ATTACKERS,
            Permanent("Yak", "opponent"),
            Permanent("Zebu", "third", abilities=["can't block alone"]),
        ],
        SPLIT,
    ),
    "a cost that is paid excuses no requirement (509.1c)": Combat(
        THREE[:2],
        [*ATTACKERS, Permanent("Yak", "opponent", abilities=["pays to block"])],
        frozenset({("Ant", "opponent"), ("Bat", "opponent")}),
    ),
}


def bears(count, plays, **more):
    board = [
        {"card": "Grizzly Bears", "count": count},
        {"card": "Hill Giant", "count": count, "controller": "opponent"},
    ]
    return {"board": board, "plays": plays, **more}


def unlike(block, attacking=(), blocking=(), attackers=12):
    """Each creature is a card of its own."""

    def cards(stem, count, abilities):
        text = "\n".join(WORDING[each] for each in abilities)
        face = {"type_line": "Creature", "power": 1, "toughness": 2, "oracle_text": text}
        return [face | {"name": f"{stem} {number}"} for number in range(count)]

    ours, theirs = cards("Ant", attackers, attacking), cards("Yak", 12, blocking)
    attack = [each["name"] for each in ours]
    return {
        "cards": ours + theirs,
        "board": attack + [{"card": each["name"], "controller": "opponent"} for each in theirs],
        "plays": [{"attack": attack}, {"block": block}],
    }


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.long) for n in range(4, 40))]
)
def test_a_random_combat_agrees_with_enumeration(seed):
    assert disagreements(random_combat(seed), seed) == []


@pytest.mark.parametrize("name", COMBATS)
def test_a_chosen_combat_agrees_with_enumeration(name):
    assert disagreements(COMBATS[name], 0) == []


@pytest.mark.long
@pytest.mark.parametrize("seed", range(2_000, 2_040))
def test_putting_interchangeable_creatures_in_order_changes_nothing(seed, monkeypatch):
    monkeypatch.setattr(declarations, "ATTEMPTS", ((10_000, True),))
    assert disagreements(random_combat(seed), seed) == []


def test_twelve_like_attackers_have_thirteen_attacks():
    found = headjudge.outcomes(bears(12, [{"attack": "any"}]))
    (listing,) = found.declarations
    assert [len(each) for each in listing.legal] == list(range(13))
    assert found.complete and listing.complete and len(listing.alike[0]) == 12
    assert "Play 1 has 13 legal attacks" in render_play_outcomes(found)


@pytest.mark.long
def test_the_blocks_of_twelve_like_creatures_are_the_partitions_of_up_to_twelve(monkeypatch):
    monkeypatch.setattr(lines, "MAX_FOLLOWED", 10)
    attack = [f"Grizzly Bears#{number}" for number in range(1, 13)]
    found = headjudge.outcomes(bears(12, [{"attack": attack}, {"block": "any"}]))
    (listing,) = found.declarations
    assert listing.complete and len(listing.legal) == 272
    assert not found.complete


def test_a_list_that_is_cut_says_so_and_proves_nothing(monkeypatch):
    monkeypatch.setattr(declarations, "MAX_DECLARATIONS", 2)
    scenario = bears(3, [{"attack": "any"}], expect={"legal": True})
    found = headjudge.outcomes(scenario)
    assert not found.complete and not found.declarations[0].complete
    assert "cut at its limit" in render_play_outcomes(found)
    with pytest.raises(Refusal, match="more legal declarations"):
        headjudge.verify(scenario)


@pytest.mark.long
def test_twelve_unlike_creatures_a_side_give_a_list_that_is_cut():
    found = headjudge.outcomes(unlike("any", ["menace", "must be blocked"]))
    (listing,) = found.declarations
    assert not found.complete and not listing.complete
    assert {len({other for (other,) in each.values()}) for each in listing.legal} == {6}


def test_a_ruling_on_one_of_two_like_creatures_is_tried_on_both():
    arbiter = {"card": "Silent Arbiter", "controller": "opponent"}
    scenario = {
        "board": [{"card": "Grizzly Bears", "count": 2}, arbiter, "Grand Melee"],
        "plays": [{"attack": "any"}],
    }
    for id in ("Grizzly Bears", "Grizzly Bears#2"):
        claim = {"objects": {id: {"tapped": True}}}
        verdict = headjudge.verify(scenario | {"expect": claim})
        assert verdict.verdict == "refuted"
        assert not headjudge.solve(verdict.counterexample).objects[id].tapped


def test_choosing_takes_any_legal_declaration_and_no_other():
    def solved(answer):
        return headjudge.solve(bears(12, [{"attack": "any", "choosing": [[answer]]}]))

    assert solved("Grizzly Bears#7 > opponent").objects["Grizzly Bears#7"].tapped
    with pytest.raises(Refusal, match="is no answer"):
        solved("Hill Giant > you")


@pytest.mark.parametrize(
    ("attacking", "blocking", "attackers", "most"),
    [
        (["menace", "must be blocked"], [], 12, 6),
        (["lure", "at most one blocker"], [], 9, 9),
        pytest.param(["at most one blocker"], ["must block"], 9, 9, marks=pytest.mark.long),
        pytest.param(["lure", "menace"], ["blocks one more"], 12, 24, marks=pytest.mark.long),
    ],
)
def test_the_most_requirements_are_counted_among_twelve(attacking, blocking, attackers, most):
    illegal = headjudge.solve(unlike({}, attacking, blocking, attackers)).illegal
    assert f"where {most} could be obeyed" in illegal.message


@pytest.mark.parametrize("attack", ["any", {"Grizzly Bears": "Invasion of Zendikar"}])
def test_a_battle_whose_protector_is_unknown_is_refused(attack):
    scenario = {"players": THREE, "board": ["Grizzly Bears", "Invasion of Zendikar"]}
    with pytest.raises(Refusal, match="protects Invasion of Zendikar"):
        headjudge.solve(scenario | {"plays": [{"attack": attack}]})


@pytest.mark.parametrize(
    "naming",
    [{"choosing": [["Grizzly Bears"]]}, {"decisions": {"you": {"picks": ["Grizzly Bears"]}}}],
)
def test_like_creatures_are_not_merged_if_a_later_play_names_one(naming):
    scenario = {
        "board": [{"card": "Grizzly Bears", "count": 2}],
        "plays": [{"attack": "any"}, {"do": "Sacrifice a creature.", **naming}],
    }
    assert len(headjudge.outcomes(scenario).declarations[0].legal) == 4
