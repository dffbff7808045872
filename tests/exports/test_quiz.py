import pytest

from headjudge.core.errors import Refusal
from headjudge.magic.exports import exporter
from headjudge.magic.exports.quiz import question

DEPENDENT = {"board": ["Conversion", "Blood Moon", "Tundra"], "title": "A Plains <b>after all*"}
ORDERED = {"board": ["Grizzly Bears", "Gravity Sphere", "Levitation"]}


def test_a_wrong_choice_ignores_the_dependency():
    asked = question(DEPENDENT)
    assert "1. Conversion\n2. Blood Moon\n3. Tundra\n\nWhich is true of Tundra" in asked.prompt
    assert asked.choices[asked.answer] == "type line: Land — Plains; mana: {W}"
    assert asked.choices[1 - asked.answer] == "type line: Land — Mountain; mana: {R}"
    assert "Conversion depends on Blood Moon, which changes what it applies to" in asked.why
    assert f"{'BA'[asked.answer]} ignores dependency." in asked.why
    assert question(DEPENDENT) == asked


def test_a_wrong_choice_reverses_the_order():
    asked = question(ORDERED)
    assert sorted(asked.choices) == ["keywords: flying", "keywords: none"]
    assert asked.choices[asked.answer] == "keywords: flying"
    assert "takes the timestamps in reverse" in asked.why


def test_resolved_spells_can_be_reversed():
    spells = [{"resolve": name, "targets": ["Grizzly Bears"]} for name in ("Jump", "Turn to Frog")]
    asked = question({"board": ["Grizzly Bears", *spells]})
    assert asked.choices[1 - asked.answer] == "keywords: flying"


def test_with_no_such_mistake_a_wrong_choice_overlooks_a_card():
    assert "overlooks Blood Moon" in question({"board": ["Blood Moon", "Tundra"]}).why


def test_a_board_with_nothing_to_ask_is_refused(export):
    with pytest.raises(Refusal, match="nothing to ask"):
        question({"board": ["Forest"]})
    assert "nothing to ask" in export("quiz", ["Forest"])


def test_the_answers_are_only_in_the_key(tmp_path):
    with exporter("quiz", tmp_path) as files:
        files.add("a", DEPENDENT)
        files.add("b", {"board": [*ORDERED["board"], {"card": "Forest", "id": "[x](y)"}]})
    quiz, key = ((tmp_path / name).read_text(encoding="utf-8") for name in ("quiz.md", "key.md"))
    assert "## Question 2" in quiz
    assert '4. Forest ("\\[x\\](y)")' in quiz
    assert "after all" not in quiz
    assert "depends" not in quiz
    assert "## Question 1: A Plains \\<b\\>after all\\*" in key
    right = [line for line in key.splitlines() if line.startswith("- **")]
    assert [line.split("** ")[1] for line in right] == [
        "type line: Land — Plains; mana: {W}",
        "keywords: flying",
    ]
    assert all(line in quiz for line in right)


def test_the_reasons_repeat_nothing_and_name_no_inner_id():
    shade = ["Frozen Shade", {"resolve": "Frozen Shade"}]
    asked = question({"board": ["Bronze Guardian", *shade, "Humility"]})
    lines = asked.why.split("\n")
    assert len(lines) == len(set(lines))
    assert "Layer 7c: Frozen Shade's ability." in lines
    assert "#2" not in asked.prompt + asked.why and ";" not in asked.why
