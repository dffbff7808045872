"""The search over all readings, checked by `solve` and by trying every order."""

import json
from itertools import permutations

import headjudge
from headjudge.core.asp import Clock
from headjudge.magic.audit.all_readings import _Level
from headjudge.magic.audit.principles import principles
from headjudge.magic.layers.readings import READINGS, named_reading

FIVE = ("one-next", "no-idle-influence", "no-bystander", "dependents-wait", "timestamps-suffice")


def lands(board, reading):
    result = headjudge.solve(board, reading=reading)
    return {x: set(state.subtypes) for x, state in result.objects.items() if state.subtypes}


def test_with_two_effects_and_one_land_every_set_is_possible(run):
    done = run("audit", "possible", "--effects", 2, "--objects", 1, "--json")
    found = json.loads(done.stdout)
    assert [each["possible"] for each in found["sets"]] == [True] * 31
    assert (found["principles"]["graphs"], found["principles"]["leave_only_default"]) == (69, True)
    text = run("audit", "possible", "--effects", 2, "--objects", 1).stdout
    assert "Four principles leave only the default" in text


def test_each_principle_is_needed_and_some_reading_breaks_it():
    found = principles(3, list(map(named_reading, READINGS)), Clock()).principles
    assert all(each.needed for each in found)
    broken = {each.name: set(each.broken_by) for each in found}
    assert broken["loops"] == {"loop-edges"}
    assert broken["strangers"] == {"loop-last", "oldest-dependent"}
    assert not any("default" in names for names in broken.values())


def test_no_reading_that_waits_is_free_of_bystanders():
    level, core = _Level(2, 2, Clock()), ["one-next", "no-bystander", "dependents-wait"]
    assert all(level.allows([each for each in FIVE if each != gone]) for gone in core)
    assert len(level.fewest(FIVE)) == 2
    alone, *beside = sorted(level.fewest(core), key=lambda board: len(board["board"]))
    land, *effects = alone["board"]
    either = [
        lands(alone | {"board": [land, *x]}, "timestamps")[land] for x in permutations(effects)
    ]
    forced = [lands(board, "default")[land] for board in beside]
    assert either[0] != either[1]
    assert forced in (either, either[::-1])
    assert all(len(headjudge.solve(board).steps[0].dependencies) == 1 for board in beside)


def test_no_reading_that_waits_is_free_of_idle_effects():
    level, core = _Level(3, 1, Clock()), ["one-next", "no-idle-influence", "dependents-wait"]
    assert len(level.fewest(core)) == 4
    less, whole = level.fewest([*core, "timestamps-suffice"])
    assert not any(step.dependencies for step in headjudge.solve(less).steps)
    steps = headjudge.solve(whole).steps
    assert not any(step.loops for step in steps)
    assert [step.applied_to for step in steps].count([]) == 1
    assert lands(less, "default") != lands(whole, "default")
