import json
import re
import sys

import pytest

import headjudge
from headjudge.core.files import Document, read_yaml
from headjudge.magic.engines.protocol import read_reply, request
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.solving.solve import characteristics
from tests.rulings import ROOT


def sent(scenario):
    return json.loads(request(read_board(Document(scenario))))


def test_a_request_spells_everything_out_and_keeps_the_ruling_back():
    line = sent(
        {
            "board": [
                {"card": "grizzly bears", "count": 2, "owner": "opponent"},
                {"resolve": "Giant Growth", "targets": ["grizzly bears#2"]},
            ],
            "note": "It is 5/5.",
            "expect": {"objects": {"Grizzly Bears#2": {"power": 5}}},
        }
    )
    bears = {"card": "Grizzly Bears", "zone": "battlefield"}
    bears |= {"controller": "opponent", "owner": "opponent"}
    growth = {"resolve": "Giant Growth", "controller": "you", "targets": ["Grizzly Bears#2"]}
    face = line.pop("card_data")["Grizzly Bears"]["faces"][0]
    assert line == {
        "version": 1,
        "players": [{"name": "you", "life": 20}, {"name": "opponent", "life": 20}],
        "active": "you",
        "cards": [],
        "board": [
            {"id": "Grizzly Bears"} | bears,
            {"id": "Grizzly Bears#2"} | bears,
            {"id": "Giant Growth"} | growth,
        ],
    }
    assert (face["mana_cost"], face["subtypes"], face["power"]) == ("{1}{G}", ["Bear"], 2)


def test_a_custom_card_comes_with_its_text():
    card = {"name": "Kite", "type_line": "Artifact", "oracle_text": "Creatures have flying."}
    line = sent({"cards": [card], "board": ["Kite"]})
    assert line["cards"] == [card]
    assert line["card_data"]["Kite"]["faces"][0]["oracle_text"] == card["oracle_text"]


@pytest.mark.parametrize(
    "scenario",
    [
        read_yaml(ROOT / "examples/seed/04-cauldron-tidebinder.yaml").data,
        {"board": ["Insectile Aberration", "2/2 black Zombie", {"card": "Ice", "zone": "hand"}]},
        {"board": ["Grizzly Bears", {"card": "Clone", "copy_of": "Grizzly Bears"}]},
    ],
    ids=["abilities", "faces", "copy"],
)
def test_a_request_is_the_same_board(scenario):
    line = sent(scenario)
    del line["card_data"]
    full, short = (headjudge.solve(each).objects for each in (line, scenario))
    assert characteristics(full) == characteristics(short)


def test_a_star_is_every_creature_type():
    board = read_board(Document({"board": ["Mutavault"]}))
    answers = read_reply(b'{"objects": {"Mutavault": {"subtypes": ["Forest", "*"]}}}', board)
    assert {"Forest", "Elf", "Time Lord"} < set(answers["Mutavault"]["subtypes"])
    assert list(answers["Mutavault"]) == ["subtypes"]


def test_the_manual_shows_a_real_request_and_a_working_engine():
    page = (ROOT / "docs/engines.md").read_text(encoding="utf-8")
    shown = dict(reversed(re.findall(r"^```(\w+)\n(.*?)^```", page, re.MULTILINE | re.DOTALL)))
    assert json.loads(shown["json"]) == sent({"board": ["Tundra"]})
    engine = [sys.executable, "-c", shown["python"]]
    report = headjudge.test(["Tundra"], ["Tundra", "Blood Moon"], engine=engine)
    assert [case.outcome for case in report.cases] == ["passed", "wrong"]
