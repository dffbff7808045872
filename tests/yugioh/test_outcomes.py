import pytest

from headjudge import yugioh
from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.yugioh.reports.terminal import render_outcomes
from tests.yugioh.duels import document

ORDERED = document(
    "hand: [Raigeki, MST]",
    "face_up: [Gemini Elf], set: [Imperial Order]",
    "{activate: Raigeki}, {activate: Imperial Order}",
)


def test_every_line_replays_to_its_result():
    found = yugioh.outcomes(ORDERED, links=1)
    assert found.complete
    raigeki = {
        link.outcome for end in found.outcomes for link in end.links if link.card == "Raigeki"
    }
    assert raigeki == {"resolved", "effect_negated"}
    for ending in found.outcomes:
        last = ORDERED.data["plays"] + [play.model_dump() for play in ending.lines[-1]]
        for data in (ending.example, ORDERED.data | {"plays": last}):
            result = yugioh.solve(Document(data))
            assert (result.legal, result.where, result.life) == (True, ending.where, ending.life)


def test_the_shortest_line_to_a_goal():
    (ending,) = yugioh.outcomes(ORDERED, goal="Raigeki resolves").outcomes
    assert [play.model_dump() for play in ending.lines[0]] == [
        {"activate": "MST", "target": "Imperial Order"},
        {"pass": "opponent"},
        {"pass": "you"},
    ]


def test_a_goal_with_no_line():
    found = yugioh.outcomes(ORDERED, links=1, goal="raigeki resolves and Gemini Elf survives")
    assert (found.reachable, found.complete, found.outcomes) == (False, True, [])
    assert "There is no line" in render_outcomes(found)


def test_a_stopped_search_proves_nothing():
    found = yugioh.outcomes(ORDERED, goal="Raigeki resolves", clock=Clock(0))
    assert (found.reachable, found.complete) == (None, False)
    assert "incomplete" in render_outcomes(found)


def test_a_battle_is_fought_out_unless_it_needs_a_replay():
    duel = document(
        "face_up: [Gemini Elf]",
        "set: [Scapegoat]",
        "{attack: Gemini Elf}",
        "phase: battle_step",
    )
    fought, replayed = sorted(
        yugioh.outcomes(duel, links=1).outcomes, key=lambda end: end.life["opponent"]
    )[::2]
    assert (fought.life["opponent"], fought.unfinished) == (6100, None)
    assert "replay" in replayed.unfinished


def test_a_line_stops_at_a_mandatory_trigger_past_the_limit():
    duel = document("hand: [Dark Hole], face_up: [Sangan]", "", "{activate: Dark Hole}")
    (ending,) = yugioh.outcomes(duel, links=0).outcomes
    assert "mandatory trigger" in ending.unfinished


@pytest.mark.parametrize(
    ("asked", "words"),
    [({"goal": "win"}, "cannot read"), ({"goal": "X resolves"}, "no card"), ({"links": 13}, "12")],
)
def test_a_bad_question_is_refused(asked, words):
    with pytest.raises(Refusal, match=words):
        yugioh.outcomes(ORDERED, **asked)
