"""A board with no plays marks the abilities that cannot be activated."""

import subprocess
import sys

import pytest

import headjudge
from headjudge.magic.reports.explanation_report import as_markdown
from headjudge.magic.reports.result_report import render_result

TOTEM = ["Cursed Totem", "Llanowar Elves", "Forest"]
THEIR_RING = {"card": "Sol Ring", "controller": "opponent"}
NEEDLE = {"card": "Pithing Needle", "choices": {"name": "Mutavault"}}
HUSH = {
    "name": "Hush",
    "type_line": "Enchantment",
    "oracle_text": "Activated abilities of lands can't be activated.",
}


def marks(scenario):
    return [(each.object, each.by) for each in headjudge.solve(scenario).cannot_activate]


def test_each_report_names_the_effect_and_the_rule():
    explanation = headjudge.explain(TOTEM)
    (mark,) = headjudge.solve(TOTEM).model_dump(mode="json")["cannot_activate"]
    assert (mark["object"], mark["by"], mark["rule"]) == ("Llanowar Elves", "Cursed Totem", "602.5")
    for report in (render_result(explanation.result, 300), as_markdown(explanation)):
        (line,) = [each for each in report.splitlines() if "cannot be activated" in each]
        assert all(words in line for words in ("Add {G}", "by Cursed Totem", "(602.5)"))


@pytest.mark.parametrize(
    ("scenario", "marked"),
    [
        ({"board": ["Null Rod", "Mycosynth Lattice", "Forest"]}, [("Forest", "Null Rod")]),
        ({"board": ["Collector Ouphe", "Sol Ring", "Humility"]}, []),
        ({"board": ["Cursed Totem", {"card": "Llanowar Elves", "zone": "hand"}]}, []),
        ({"board": ["Grand Abolisher", THEIR_RING]}, [("Sol Ring", "Grand Abolisher")]),
        ({"board": ["Grand Abolisher", THEIR_RING], "active": "opponent"}, []),
        ({"cards": [HUSH], "board": ["Hush", "Forest"]}, [("Forest", "Hush")]),
    ],
)
def test_the_layers_and_the_turn_decide_what_is_marked(scenario, marked):
    assert marks(scenario) == marked


def test_a_mana_ability_is_spared_and_the_choice_counts_as_read():
    result = headjudge.solve({"board": [NEEDLE, "Mutavault"]})
    (mark,) = result.cannot_activate
    assert mark.ability.startswith("{1}")
    assert not any("choice" in each for each in result.assumptions)


def test_a_choice_that_is_not_given_is_noted_and_refuses_nothing():
    result = headjudge.solve(["Pithing Needle", "Mutavault"])
    assert result.cannot_activate == []
    assert "could not be worked out for Pithing Needle" in result.assumptions[-1]


def test_a_board_with_no_such_effect_loads_nothing_of_plays():
    code = "import sys, headjudge; headjudge.solve(['Llanowar Elves', 'Moat']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert b"magic.solving.prohibitions" in loaded
    assert b"magic.plays" not in loaded and b"cards.scripts" not in loaded
