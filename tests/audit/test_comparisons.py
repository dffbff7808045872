"""Comparing readings, and checking their properties."""

import csv
import json
import re
from itertools import combinations

import pytest

import headjudge
from headjudge.core.asp import Clock
from headjudge.magic.audit.board_search import DIFFER, Aim, BoardSearch, replay
from headjudge.magic.layers.readings import READINGS, find_reading
from tests.rulings import ROOT


def aim(name, *readings):
    return Aim(name, tuple(map(find_reading, readings)))


def smallest(effects, objects, *aims, cards="custom"):
    return BoardSearch(cards, effects, objects, aims).run(Clock()).found


def subtypes(board, reading):
    result = headjudge.solve(board, reading=reading)
    return {name: state.subtypes for name, state in result.objects.items()}


def test_two_effects_tell_only_timestamps_from_the_default():
    once, timestamps = smallest(
        2, 3, aim(DIFFER, "default", "once"), aim(DIFFER, "default", "timestamps")
    )
    assert once is None
    assert timestamps.objects == 1  # custom effects change nothing but lands
    assert subtypes(timestamps.board, "default") != subtypes(timestamps.board, "timestamps")


def test_a_board_with_too_few_objects_is_not_returned():
    assert smallest(2, 0, aim(DIFFER, "default", "timestamps")) == [None]


def test_properties_are_proved_or_refuted():
    names = ("one-next", "timestamps-suffice", "dependents-wait")
    aims = [*(aim(name, "default") for name in names), aim("dependents-wait", "timestamps")]
    *holding, early = smallest(2, 2, *aims)
    assert holding == [None] * 3
    first = headjudge.solve(early.board, reading="timestamps").steps[0]
    assert first.effect in [each.effect for each in first.dependencies]


def test_replay_knows_a_bystander():
    board = {"board": ["Conversion", "Blood Moon", "Steam Vents", "Breeding Pool"]}
    found = replay(board, aim("no-bystander", "default"), "Breeding Pool")
    assert (found[0].object, found[0].values) == ("Steam Vents", [["Plains"], ["Mountain"]])
    assert replay(board, aim("no-bystander", "timestamps"), "Breeding Pool") is None


def test_a_reading_of_ones_own_is_searched(newest):
    (found,) = smallest(2, 1, aim(DIFFER, "timestamps", newest))
    assert subtypes(found.board, newest) != subtypes(found.board, "timestamps")


def test_a_reading_that_lets_nothing_go_fails_the_first_property(write):
    path = write(
        "strict.lp",
        "#defined independent/2. #defined judging/3.\n#program decide(n, layer).\n"
        'ready(Step, "strict", Effect) :- judging(n, Step, "strict"), independent(Step, Effect).',
    )
    (found,) = smallest(2, 2, aim("one-next", str(path)))
    assert headjudge.solve(found.board).steps[0].loops


def test_the_reading_in_the_manual_works(write):
    manual = (ROOT / "docs/readings.md").read_text(encoding="utf-8")
    path = write("fewest.lp", re.search(r"```prolog\n(.*?)```", manual, re.DOTALL)[1])
    board = ["Conversion", "Blood Moon", "Breeding Pool"]
    assert subtypes(board, str(path))["Breeding Pool"] == ["Plains"]


def test_every_pair_is_reported_with_its_bound_and_exported(run, newest, tmp_path):
    table, page = tmp_path / "pairs.csv", tmp_path / "pairs.html"
    options = ("--effects", 1, "--objects", 1, "--workers", 1, "--csv", table, "--html", page)
    done = run("audit", "readings", "--json", "--reading", newest, *options)
    pairs = json.loads(done.stdout)["pairs"]
    assert [tuple(x["readings"]) for x in pairs] == list(combinations([*READINGS, "newest"], 2))
    told = {(x["differ"], x["board"], x["bound"]["effects"], x["bound"]["objects"]) for x in pairs}
    assert told == {(False, None, 1, 1)}
    assert len(list(csv.DictReader(table.read_text().splitlines()))) == 45
    html = page.read_text(encoding="utf-8")
    assert set(re.findall(r'href="#(.*?)"', html)) == set(re.findall(r' id="(.*?)"', html))
    assert "http" not in html


def test_only_keeps_to_the_pairs_of_ones_own_reading(newest):
    found = headjudge.audit("readings", reading=newest, only=True, effects=1, objects=0)
    assert [each.readings for each in found.pairs] == [(name, "newest") for name in READINGS]


@pytest.mark.parametrize("question", ["readings", "properties"])
def test_what_time_ran_out_for_is_never_said_to_hold(run, question):
    done = run("audit", question, "--time-limit", 1e-6, "--no-store")
    assert done.exit_code == 3
    assert "Not searched." in done.stdout
    assert not re.search("agree|[Hh]olds", done.stdout)


@pytest.mark.parametrize(
    ("text", "message"), [("ready(", "cannot be used"), ("", "must derive ready")]
)
def test_a_faulty_reading_is_refused(run, write, text, message):
    done = run("audit", "readings", "--reading", write("mine.lp", text))
    assert done.exit_code == 2
    assert message in done.stderr


@pytest.mark.parametrize(
    ("question", "options", "message"),
    [
        ("readings", {"effects": 0}, "from 1 to 8"),
        ("properties", {"objects": -1}, "from 0 to 20"),
        ("readings", {"card": "Humility"}, "does not go with"),
        ("readings", {"reading": "defualt"}, 'Did you mean "default"'),
        ("census", {"card": "Blod Moon"}, 'Did you mean "Blood Moon"'),
        ("readings", {"only": True}, "there is none"),
        ("loops", {}, "no audit"),
    ],
)
def test_bad_options_are_refused(question, options, message):
    with pytest.raises(headjudge.Refusal, match=message):
        headjudge.audit(question, **options)
