"""What commit 06888db wrote still opens whole, and gets the answer that it got then.

`files/` was made with that commit, and is never made again. `scenarios.jsonl` has counterexamples,
examples of outcomes, and boards that their writer wrote in full, chosen to hold every key and
every `op` that the cards gave. A later release adds files of its own.
"""

import base64
import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

import headjudge
import headjudge.cards
from headjudge import schema
from headjudge.core.files import Document
from headjudge.magic.engines import protocol
from headjudge.magic.scenario.entries import read_board
from headjudge.web import scenarios

FILES = Path(__file__).with_name("files")
ANSWERS = json.loads((FILES / "answers.json").read_text("utf-8"))


def lines(name):
    return list(map(json.loads, (FILES / name).read_text("utf-8").splitlines()))


def each_line(name):
    return pytest.mark.parametrize("line", lines(name), ids=lambda line: line.get("name"))


def cut_to(new, old):
    """Leave out the keys that have been added since."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: cut_to(new[key], old[key]) for key in new if key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(cut_to, new, old))
    return new


def check(source, answer, **options):
    result = headjudge.solve(source, **options).model_dump(mode="json")
    if "steps" in answer:  # of Magic: the wording is not compared
        result["steps"] = [[s["layer"], s["effect"], s["applied_to"]] for s in result["steps"]]
        assert result["objects"].keys() == answer["objects"].keys()
        for state in result["objects"].values():
            state["abilities"] = len(state["abilities"])
    assert cut_to(result, answer) == answer


@each_line("scenarios.jsonl")
def test_a_scenario_with_fixed_values(line):
    check(line["scenario"], line["answer"])
    entries = headjudge.Scenario.model_validate(line["scenario"]).board
    for entry, given in zip(entries, line["scenario"]["board"], strict=True):
        written = entry.model_dump(mode="json", exclude_defaults=True)
        assert written == ({"card": given} if isinstance(given, str) else given)


def test_the_schema_takes_those_scenarios():
    validator = Draft7Validator(json.loads(schema.FILE.read_text("utf-8")))
    assert all(validator.is_valid(line["scenario"]) for line in lines("scenarios.jsonl"))


@pytest.mark.parametrize("name", ["counterexample.yaml", "transcript.yaml"])
def test_a_file(name):
    check(FILES / name, ANSWERS[name])


@each_line("links.jsonl")
def test_a_link_of_the_workbench(line):
    packed = base64.urlsafe_b64decode(line["link"].removeprefix("#v1.") + "==")
    kept = json.loads(zlib.decompress(packed, wbits=-15))["scenario"]
    opened = scenarios.in_full(scenarios.PageDocument(kept))
    assert cut_to(opened, kept) == kept
    check(opened, line["answer"])


@each_line("readings.jsonl")
def test_a_reading_of_ones_own(line):
    reading = FILES / "readings" / f"{line['name']}.lp"
    check({"board": line["board"]}, line["answer"], reading=str(reading))


def test_imported_cards(tmp_path, monkeypatch):
    shutil.copy(FILES / "cards-v1.tsv", tmp_path)
    monkeypatch.setenv("HEADJUDGE_DATA", str(tmp_path))
    check(ANSWERS["cards-v1.tsv"]["scenario"], ANSWERS["cards-v1.tsv"]["answer"])
    assert headjudge.cards.show("Moth Keeper").faces[0].oracle_text == "Reach"


def test_a_store_of_audits(tmp_path):
    """Its pieces are of other code, so they are kept and not used."""

    def pieces(path):
        with closing(sqlite3.connect(path)) as database:
            return set(database.execute("SELECT * FROM pieces"))

    store = shutil.copy(FILES / "audit.sqlite", tmp_path)
    before = pieces(store)
    found = headjudge.audit("readings", effects=1, objects=1, store=store, workers=1)
    assert [[*pair.readings, pair.differ] for pair in found.pairs] == ANSWERS["audit.sqlite"]
    assert before
    assert before < pieces(store)


@each_line("engine.jsonl")
def test_the_lines_of_an_engine(line):
    board = read_board(Document(line["scenario"]))
    assert cut_to(json.loads(protocol.request(board)), line["request"]) == line["request"]
    reply = json.dumps(line["reply"]).encode()
    assert protocol.read_reply(reply, board) == line["reply"]["objects"]
