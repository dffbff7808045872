"""What is so of all plays, on seeded random ones."""

import json
from collections import Counter
from contextlib import ExitStack

import pytest

import headjudge
from headjudge.core import switches
from headjudge.core.files import Document
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.layers.readings import named_reading
from headjudge.magic.plays.game import Game
from headjudge.magic.plays.lines import Search
from headjudge.magic.plays.story import steps_of
from headjudge.magic.scenario.entries import read_board
from tests.plays.random_plays import random_scenario

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 8))]
ENDING = {
    "objects",
    "life",
    "drawn",
    "player_counters",
    "mana",
    "lost",
    "draw",
    "triggered",
    "legal",
}


def ending(result):
    return result.model_dump(mode="json", include=ENDING)


def first_line(scenario):
    with scripting():
        game = Game(read_board(Document(scenario)), named_reading("default"))
        return game, next(Search(game).lines())


@pytest.mark.parametrize("seed", SEEDS)
def test_no_object_is_in_two_zones_or_lost(seed):
    game, line = first_line(random_scenario(seed))
    known = set()
    for told in steps_of(line):
        state = told.after
        there = [
            thing for thing, _ in state.all("zone") if not state.has("status", thing, "entering")
        ]
        assert len(there) == len(set(there))
        ids = [state.one("card", thing) for thing in there if not state.has("blank", thing)]
        ids = Counter(ids + [id for id, _ in state.all("gone")])
        assert set(ids.values()) <= {1} and known <= ids.keys()
        known = set(ids)
    assert known >= set(game.board.by_id)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_replacement_effect_applies_twice_to_an_event(seed):
    _, line = first_line(random_scenario(seed))
    applied = {}
    for told in steps_of(line):
        entries = [entry for entry in told.entries if isinstance(entry, tuple)]
        applied |= {entry[1]: [] for entry in entries if entry[0] == "proposed"}
        for _, event, holder, clause, _ in (each for each in entries if each[0] == "replaces"):
            assert (holder, clause) not in applied[event]
            applied[event].append((holder, clause))
    assert applied


@pytest.mark.parametrize("seed", SEEDS)
def test_swapping_the_players_names_changes_nothing(seed):
    first, second = (
        json.dumps(ending(headjudge.solve(random_scenario(seed, names))))
        for names in (("Ann", "Zed"), ("Zed", "Ann"))
    )
    swapped = second.replace("Ann", "?").replace("Zed", "Ann").replace("?", "Zed")
    assert json.loads(first) == json.loads(swapped)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_line_that_outcomes_gives_replays(seed):
    found = headjudge.outcomes(random_scenario(seed))
    assert found.complete and found.outcomes
    for outcome in found.outcomes[:3]:
        assert ending(headjudge.solve(outcome.example)) == ending(outcome.result)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_card_that_nothing_reads_changes_nothing(seed):
    scenario = random_scenario(seed)
    more = scenario | {"board": [{"card": "Hill Giant", "zone": "exile"}, *scenario["board"]]}
    with_it = ending(headjudge.solve(more))
    assert with_it["objects"].pop("Hill Giant")["zone"] == "exile"
    assert with_it == ending(headjudge.solve(scenario))


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4))
def test_the_savings_change_no_result(seed):
    def results():
        found = headjudge.outcomes(random_scenario(seed))
        return sorted(json.dumps(ending(each.result), sort_keys=True) for each in found.outcomes)

    saving = results()
    with ExitStack() as stack:
        for name in ("merging", "like_triggers", "like_creatures", "skipped_solves"):
            stack.enter_context(switches.without(name))
        assert results() == saving
