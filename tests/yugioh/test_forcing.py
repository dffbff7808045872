"""`outcomes --force`, and a plain search that knows nothing but `solve` to check it against."""

import os
import random

import pytest
from click.testing import CliRunner

from headjudge import yugioh
from headjudge.cli.main import cli
from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.yugioh.reports.terminal import render_outcomes
from tests.yugioh.duels import document

GOAL = "Gemini Elf is in the graveyard"
GUARDS = ["Seven Tools of the Bandit", "Solemn Judgment", "Torrential Tribute", "Jar of Greed"]
REPLIES = ["Imperial Order", "Solemn Judgment", "Compulsory Evacuation Device", "Book of Moon"]


def force(*parts, goal=GOAL, player="you", links=2, **named):
    return yugioh.outcomes(document(*parts, **named), goal=goal, force=player, links=links)


def lines(branches, before=()):
    for branch in branches:
        yield from lines(branch.then, (*before, branch)) if branch.then else [(*before, branch)]


def plainly_forced(data, links):
    """Try every play, replaying each transcript from its start, until the phase ends."""
    result = yugioh.solve(Document(data))
    if result.phase != "main1":
        return result.where["Gemini Elf"] == "graveyard"
    own = result.priority == "you"
    plays = [
        play
        for play in result.next_plays[result.priority]
        if play.pass_ or (play.activate and (links or not own))
    ]
    assert plays
    later = (
        plainly_forced(
            data | {"plays": [*data["plays"], play.model_dump()]},
            links - bool(own and play.activate),
        )
        for play in plays
    )
    return any(later) if own else all(later)


def seeds():
    count = int(os.environ.get("HEADJUDGE_DUELS", "6"))
    return [pytest.param(seed, marks=[pytest.mark.long] * (seed > 0)) for seed in range(count)]


@pytest.mark.parametrize("seed", seeds())
def test_it_agrees_with_plain_search(seed):
    chance = random.Random(seed)
    state = {
        "you": {"hand": ["Raigeki", *chance.sample(["MST", "Dark Hole"], seed % 2)]},
        "opponent": {"face_up": ["Gemini Elf"], "set": chance.sample(REPLIES, 1 + (seed > 7))},
    }
    state["you"]["set"] = chance.sample(GUARDS, 1)
    data, links = {"game": "yugioh", "state": state, "plays": []}, chance.choice([1, 2, 2])
    found = yugioh.outcomes(Document(data), goal=GOAL, force="you", links=links)
    assert (found.complete, found.forced) == (True, plainly_forced(data, links))
    for line in list(lines(found.strategy))[:3]:
        result = yugioh.solve(Document(data | {"plays": [each.play.model_dump() for each in line]}))
        assert result.legal
        assert (result.where["Gemini Elf"] == "graveyard") == found.forced


def test_what_can_happen_cannot_always_be_forced():
    parts = ("hand: [Raigeki]", "face_up: [Gemini Elf], set: [Solemn Judgment]")
    assert yugioh.outcomes(document(*parts), goal=GOAL).reachable
    found = force(*parts)
    assert (found.forced, found.complete) == (False, True)
    told = render_outcomes(found)
    assert "cannot be forced by you" in told
    assert "- if you: activate Raigeki\n      opponent: activate Solemn Judgment\n" in told


def test_each_reply_has_its_answer():
    found = force("hand: [Raigeki, MST]", "face_up: [Gemini Elf], set: [Imperial Order]")
    assert found.forced
    answered = [[each.move for each in line] for line in lines(found.strategy)]
    assert any("activate Imperial Order" in line for line in answered)
    assert all("activate Raigeki" in line for line in answered)


def test_the_opponent_is_not_held_to_the_bound():
    found = force(
        "hand: [Raigeki]", "face_up: [Gemini Elf], set: [Magic Jammer], hand: [MST]", links=1
    )
    assert found.forced is False


def test_a_choice_at_resolution_is_the_players_own():
    found = force("hand: [Foolish Burial], deck: [Luster Dragon, Gemini Elf]", "", links=1)
    assert found.forced
    assert "as Foolish Burial resolves, choose Gemini Elf" in render_outcomes(found)


def test_the_other_player_chooses_what_to_discard():
    found = force("hand: [Dark World Dealings, MST]", "hand: [Gemini Elf, Raigeki]", links=1)
    assert found.forced is False
    helped = yugioh.outcomes(
        document("hand: [Dark World Dealings]", "hand: [Gemini Elf, Raigeki]"), goal=GOAL, links=1
    )
    assert yugioh.solve(Document(helped.outcomes[0].example)).where["Gemini Elf"] == "graveyard"


def test_the_opponent_may_decline_a_trigger():
    parts = ("hand: [Raigeki]", "face_up: [Peten the Dark Clown]")
    assert force(*parts, goal="Peten the Dark Clown is banished").forced is False
    assert force(*parts, goal="Peten the Dark Clown is in the graveyard").forced is False
    assert force(*parts, goal="Raigeki resolves").forced is True


def test_a_reply_that_is_not_understood_settles_nothing():
    odd = "cards: [{name: Odd, card_type: Trap, text: 'On a Tuesday: Negate the activation.'}]"
    found = force("hand: [Raigeki]", "face_up: [Gemini Elf], set: [Odd]", more=odd)
    assert (found.forced, found.complete) == (None, False)
    assert "Odd" in found.unsettled


def test_a_stopped_search_settles_nothing():
    duel = document("hand: [Raigeki]", "face_up: [Gemini Elf]")
    found = yugioh.outcomes(duel, goal=GOAL, force="you", clock=Clock(0))
    assert (found.forced, found.complete) == (None, False)


@pytest.mark.parametrize(
    ("asked", "words"), [({"goal": None}, "needs a --goal"), ({"player": "me"}, "unknown player")]
)
def test_a_bad_question_is_refused(asked, words):
    with pytest.raises(Refusal, match=words):
        force("", "face_up: [Gemini Elf]", **asked)


def test_the_command(tmp_path):
    (path := tmp_path / "duel.yaml").write_text(
        document("hand: [Raigeki]", "face_up: [Gemini Elf]").text
    )
    done = CliRunner().invoke(cli, ["outcomes", str(path), "--force", "YOU", "--goal", GOAL])
    assert (done.exit_code, done.stdout.splitlines()[0]) == (0, f'"{GOAL}" can be forced by you.')
