"""`for`: what a variable ranges over, where it stands, and the verdict."""

import json
import sqlite3

import pytest
from click.testing import CliRunner

import headjudge
from headjudge import Refusal, api
from headjudge.cli.main import cli
from headjudge.core.asp import Clock
from headjudge.core.files import Document
from headjudge.magic.rulings import every_card
from headjudge.magic.rulings.instance import Batch

BEARS = "Grizzly Bears"
UNREAD = {"name": "Riddle", "type_line": "Creature", "oracle_text": "Other creatures are zorped."}


def ruling(cards, board=("X",), id="X", keys=(), **claim):
    fits = cards if isinstance(cards, dict) else {"cards": cards}
    return {
        "for": {"X": fits},
        "board": list(board),
        "expect": {"objects": {id: claim}},
        **dict(keys),
    }


def exceptions(*arguments, **more):
    return {each["X"] for each in headjudge.verify(ruling(*arguments, **more)).exceptions}


MIXED = [BEARS, "White Knight", "Ornithopter", "Eldrazi Skyspawner", "Blood Moon", "Karakas"]


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ({"types": ["artifact", "Creature"]}, {"Ornithopter"}),
        ({"supertypes": "Legendary"}, {"Karakas"}),
        ({"subtypes": ["Human", "Knight"]}, {"White Knight"}),
        ({"colors": "C", "types": "Creature"}, {"Ornithopter", "Eldrazi Skyspawner"}),
        ({"keywords": ["protection", "first-strike"]}, {"White Knight"}),
        ({"keywords": "protection from black"}, {"White Knight"}),
        ({"layer": 4, "static": True}, {"Blood Moon"}),
        ({"legal": "Legacy", "unless": {"legal": "modern"}}, {"Karakas"}),
        ({"unless": [{"types": "Creature"}, {"cards": ["Karakas"]}]}, {"Blood Moon"}),
    ],
)
def test_a_variable_ranges_over_the_cards_that_fit(keys, names):
    assert exceptions({"cards": MIXED, **keys}, zone="exile") == names


def test_a_deck_list_is_found_beside_the_scenario_but_not_by_the_workbench(tmp_path):
    (tmp_path / "deck.txt").write_text("4 Grizzly Bears\r\n2 Hill Giant\r\n")
    (tmp_path / "a.json").write_text(json.dumps(ruling("deck.txt", power=2)))
    assert headjudge.verify(tmp_path / "a.json").exceptions == [{"X": "Hill Giant"}]
    document = Document(ruling(str(tmp_path / "deck.txt"), power=2))
    with pytest.raises(Refusal, match="unknown card"):
        api.search_verdict(document, Clock(), reading=None, any_order=False, cross_check=False)


def test_choices_hosts_originals_and_modes_go_every_way():
    cards = ["Xenograft", "Bonesplitter", "Pacifism", "Lignify", "Wild Growth", "Shock"]
    verdict = headjudge.verify(ruling(cards, [BEARS, "X"], BEARS, subtypes=["Bear"], power=2))
    assert {each["X"] for each in verdict.exceptions} == {"Xenograft", "Bonesplitter", "Lignify"}
    assert dict(verdict.instances) == {"held": 1, "refuted": 3, "outside": 2, "skipped": 0}
    assert exceptions(["Clone", "Hill Giant"], [BEARS, "X"], colors={"lacks": ["G"]}) == {"Clone"}
    board = [BEARS, {"resolve": "X", "targets": [BEARS]}]
    assert exceptions(["Funeral Charm", "Giant Growth"], board, BEARS, keywords=[]) == {
        "Funeral Charm"
    }


def test_a_variable_stands_wherever_a_name_may():
    board = ["X", "X", {"card": "Clone", "copy_of": "X#2"}]
    assert not exceptions([BEARS, "Delver of Secrets"], board, "Clone", name="X")
    board = ["X", {"resolve": "X"}]
    assert exceptions(["Mutavault", "Mishra's Factory"], board, types=["Land", "Creature"]) == {
        "Mishra's Factory"
    }
    plays = {"plays": [{"cast": "X", "targets": [BEARS]}]}
    assert exceptions(["Shock", "Jump"], [BEARS], BEARS, plays, zone="graveyard") == {"Jump"}


def test_the_counterexample_is_the_simplest_and_replays():
    cards = ["Kormus Bell", "Ambush Commander", BEARS, "Living Plane"]
    verdict = headjudge.verify(ruling(cards, ["X", "Forest", "Humility"], "Forest", types=["Land"]))
    assert verdict.exceptions == [{"X": "Living Plane"}, {"X": "Ambush Commander"}]
    assert [len(cause.effects) for cause in verdict.causes] == [1, 1]
    replayed = headjudge.solve(verdict.counterexample).objects
    assert (replayed["X"].name, replayed["Forest"].power) == ("Living Plane", 1)


def test_a_card_that_cannot_be_answered_is_skipped_and_counted():
    scenario = ruling([BEARS, "Riddle"], keys={"cards": [UNREAD]}, types=["Creature"])
    verdict = headjudge.verify(scenario)
    assert (verdict.verdict, verdict.instances.skipped) == ("unknown", 1)
    assert verdict.skipped[0].assignment == {"X": "Riddle"}
    assert "not understood" in verdict.skipped[0].reason
    assert headjudge.verify(scenario | {"only_understood": True}).verdict == "holds"


@pytest.mark.parametrize(
    ("scenario", "said"),
    [
        (ruling([BEARS], [BEARS], BEARS, power=2), "X is not used"),
        (ruling(["Grizly Bears"], power=2), "Grizzly Bears"),
        (ruling({"cards": MIXED, "subtypes": "Beear"}, power=2), "Bear"),
        (ruling({"cards": MIXED, "legal": "modrn"}, power=2), "modern"),
        (ruling({"cards": MIXED, "types": "Battle"}, power=2), "no card fits X"),
        (ruling([BEARS], keywords={"lacks": ["flyng"]}), "not a word"),
        (ruling(["Shock"], power=2), "says nothing"),
        (
            ruling([BEARS], keys={"given": {"objects": {"X": {"power": 9}}}}, power=2),
            "says nothing",
        ),
    ],
)
def test_a_ruling_that_says_nothing_is_refused(scenario, said):
    with pytest.raises(Refusal, match=said):
        headjudge.verify(scenario)


def test_only_verify_takes_variables():
    with pytest.raises(Refusal, match="verify proves it"):
        headjudge.solve(ruling([BEARS], power=2))


def test_a_ruling_that_is_too_large_is_refused_before_any_solving(monkeypatch):
    monkeypatch.setattr(every_card, "MAX_SOLVED", 2)
    monkeypatch.delattr(Batch, "run")
    with pytest.raises(Refusal, match="the limit is 2"):
        headjudge.verify(ruling(MIXED, types=["Creature"]))


def test_a_stopped_run_goes_on_from_where_it_was(tmp_path, monkeypatch):
    monkeypatch.setattr(every_card, "_IN_A_BATCH", 1)
    scenario, store = ruling(MIXED, mana_value={"at_most": 3}), tmp_path / "work.sqlite"
    run, ran = Batch.run, []

    def stopping_once(batch, clock):
        ran.append(batch)
        if len(ran) == 3:
            raise headjudge.Stopped
        return run(batch, clock)

    monkeypatch.setattr(Batch, "run", stopping_once)
    stopped = headjudge.verify(scenario, store=store)
    assert (stopped.verdict, stopped.untried) == ("unknown", 6 - stopped.instances.held)
    assert headjudge.verify(scenario, store=store).verdict == "holds"
    with sqlite3.connect(store) as database:
        assert database.execute("SELECT count(*) FROM pieces").fetchone()[0] == len(ran) - 1


@pytest.mark.long
def test_workers_give_the_same_verdict(monkeypatch):
    monkeypatch.setattr(every_card, "_IN_A_BATCH", 1)
    scenario = ruling(MIXED, mana_value={"at_most": 2})
    assert headjudge.verify(scenario, workers=2) == headjudge.verify(scenario)


def test_on_the_command_line():
    arguments = [
        *("verify", "X", "Glorious Anthem", "--for", f"X.cards=[{BEARS}, Tarmogoyf, Forest]"),
        *("--given", "X.types+=Creature", "--expect", "X.power={as: printed, plus: 1}"),
    ]
    held = CliRunner().invoke(cli, arguments)
    assert held.output.splitlines()[0] == "The ruling holds in 2 instances; 1 outside it"
    refuted = CliRunner().invoke(cli, [*arguments, "--expect", "X.toughness>=3", "--json"])
    assert (refuted.exit_code, json.loads(refuted.output)["exceptions"]) == (
        1,
        [{"X": "Tarmogoyf"}],
    )
