"""The goals with plays, and their shipped boards. The checks use only the public functions."""

from functools import cache

import pytest

import headjudge
from examples.generated.make import PLAYS, folder_of
from tests.rulings import read_case


@cache
def suite(goal):
    return {path.stem: read_case(path) for path in sorted(folder_of(goal).glob("*.yaml"))}


def name_of(entry):
    return entry if isinstance(entry, str) else entry["card"]


def bare(case):
    plays = [{key: play[key] for key in play if key != "order"} for play in case["plays"]]
    return {"board": case["board"], "plays": plays}


def without(scenario, name):
    """Return it without a card and what is attached to that, or `None` if a play needs the card."""
    board = [
        each
        for each in scenario["board"]
        if name_of(each) != name and (isinstance(each, str) or each.get("attached_to") != name)
    ]
    plays = [dict(play) for play in scenario["plays"]]
    for play in plays:
        if name in (*play.get("targets", ()), play.get("source")):
            return None
        if "attack" in play:
            play["attack"] = [id for id in play["attack"] if id != name]
        if "block" in play:
            play["block"] = dict(pair for pair in play["block"].items() if name not in pair)
    return {"board": board, "plays": plays}


def obeys_none(scenario):
    return "obeys 0 " in headjudge.solve(scenario).illegal.message


def seen(goal, scenario):
    result = headjudge.solve(scenario)
    if goal == "trigger":
        return result.triggered
    play = scenario["plays"][-1]
    newcomer = result.objects[play.get("cast") or play["play"]]
    return newcomer.tapped, newcomer.counters


def meets(goal, scenario, cause):
    """`cause` is the card with the continuous effect, where the goal has one."""
    if goal == "replacement-order":
        return len(headjudge.outcomes(scenario).outcomes) > 1
    if goal == "requirements":
        illegal = headjudge.solve(scenario).illegal
        return bool(illegal) and illegal.rule == "509.1c"
    is_there = cause in map(name_of, scenario["board"])
    return is_there and seen(goal, scenario) != seen(goal, without(scenario, cause))


def check(goal, case):
    assert headjudge.verify(case).verdict == "holds"
    scenario, names = bare(case), list(map(name_of, case["board"]))
    cause = next((n for n in names if case["title"].startswith(f"{goal}: {n}")), None)
    assert len(set(names)) == len(names)
    assert meets(goal, scenario, cause)
    smaller = {name: without(scenario, name) for name in names}
    for rest in (rest for rest in smaller.values() if rest and meets(goal, rest, cause)):
        assert goal == "requirements"
        assert rest["plays"][-1] != scenario["plays"][-1]
        assert (obeys_none(scenario), obeys_none(rest)) == (False, True)


def test_the_suite_has_what_its_plan_says():
    assert {goal: len(suite(goal)) for goal in PLAYS} == PLAYS
    boards = {repr(bare(case)) for goal in PLAYS for case in suite(goal).values()}
    assert len(boards) == sum(PLAYS.values()) >= 60


@pytest.mark.parametrize(("goal", "name"), [(goal, name) for goal in PLAYS for name in suite(goal)])
def test_a_shipped_board_holds_meets_its_goal_and_is_minimal(goal, name):
    check(goal, suite(goal)[name])


@pytest.mark.parametrize(
    ("goal", "cards", "expected"),
    [
        ("replacement-order", ["Hardened Scales", "Doubling Season", "Hill Giant"], "+1/+1"),
        ("trigger", ["Humility", "Soul Warden", "Hill Giant"], "trigger 0 times"),
        ("entering", ["Blood Moon", "Azorius Guildgate"], "enters untapped"),
        ("requirements", ["Prized Unicorn", "Hill Giant", "Gray Ogre", "Scathe Zombies"], "obeys"),
    ],
)
def test_a_list_of_cards_gives_a_board(goal, cards, expected):
    found = headjudge.generate(goal, cards=cards, count=1)
    (board,) = found.boards
    assert expected in board.scenario["note"]
    assert set(map(name_of, board.scenario["board"])) <= set(cards)
    check(goal, board.scenario)


def test_effects_that_commute_give_no_board_and_no_proof():
    cards = ["Furnace of Rath", "Fiery Emancipation", "Shock", "Conspiracy"]
    found = headjudge.generate("replacement-order", cards=cards)
    assert (found.boards, found.complete, found.exhausted) == ([], True, False)
    assert found.scope.startswith("1 board ")
    assert found.unused == ["Conspiracy"]


def test_a_layer_narrows_the_effects():
    cards = ["Blood Moon", "Azorius Guildgate"]
    assert headjudge.generate("entering", cards=cards, layer=5).boards == []


@pytest.mark.parametrize(
    ("options", "words"),
    [({"stable": True}, "--stable"), ({"layer": 4}, "--layer"), ({"format": "forge"}, "yaml")],
)
def test_an_option_that_cannot_be_obeyed_is_refused(options, words):
    with pytest.raises(headjudge.Refusal, match=words):
        headjudge.generate("requirements", **options)
