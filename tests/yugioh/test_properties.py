"""Random legal transcripts, each play drawn from those that the encodings offer."""

import os
import random
from itertools import pairwise

import pytest

from headjudge import yugioh
from headjudge.core.files import Document
from headjudge.yugioh.cards import built_in
from headjudge.yugioh.duel import programs
from headjudge.yugioh.duel.account import next_plays
from headjudge.yugioh.duel.atoms import Verdict
from headjudge.yugioh.duel.file_format import Play
from headjudge.yugioh.duel.stepper import Engine
from headjudge.yugioh.duel.table import Duel
from headjudge.yugioh.duel.transcript import Transcript

SEEDS = range(int(os.environ.get("HEADJUDGE_DUELS", "2")))


def random_duel(chance):
    monsters = [name for name in built_in.names() if built_in.find(name).is_monster]
    others = [name for name in built_in.names() if name not in monsters]
    state = {
        player: {
            "hand": chance.sample(monsters, 2) + chance.sample(others, 2),
            "set": chance.sample(others, 3) + chance.sample(monsters, 1),
            "face_up": chance.sample(monsters, 2),
            "graveyard": chance.sample(monsters, 1),
        }
        for player in ("you", "opponent")
    }
    rules = {"triggers": chance.choice(["tcg", "ocg"]), "ignition_priority": chance.random() < 0.5}
    return {"state": state, "rules": rules, "phase": chance.choice(["main1", "battle_step"])}


def play_at_random(duel, chance, length):
    engine = Engine(Duel(Document(duel)))
    transcript, plays = Transcript(engine), []
    for _ in range(length):
        offered = next_plays(engine, transcript.state, engine.offers(transcript.state))
        choices = [play for own in offered.values() for play in own]
        passes = [play for play in choices if play.pass_]
        if not choices:  # only a replay is left
            break
        plays.append(chance.choice(passes if passes and chance.random() < 0.55 else choices))
        transcript.add(plays[-1])
        assert transcript.illegal is None
    return transcript, [play.model_dump() for play in plays]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_transcript(seed, monkeypatch):
    chance = random.Random(seed)
    duel = random_duel(chance)
    transcript, plays = play_at_random(duel, chance, 14)
    result = transcript.result()

    for made in (*result.log, result):
        assert (made.priority is None) == (made.window == "triggers")
    for chain in result.chains:
        for lower, upper in pairwise(chain.links):
            is_trigger = built_in.find(upper.card.split("#")[0]).kind == "trigger_monster"
            assert is_trigger or upper.speed >= max(lower.speed, 2)
        stood = [link for link in chain.links if link.outcome != "activation_negated"]
        told = [event for made in result.log for event in made.events if event.startswith("link")]
        if chain is result.chains[0] and chain.resolution:
            assert chain.resolution == [link.card for link in reversed(stood)]
            numbers = [int(event.split()[1].rstrip(",")) for event in told[: len(chain.links)]]
            assert numbers == list(range(len(chain.links), 0, -1))

    # Leaving out the files that a step does not need changes nothing.
    everything = {"event", "occasion", "in_force"}
    for name in ("for_play", "for_task"):
        choose = getattr(programs, name)
        monkeypatch.setattr(programs, name, lambda what, _, choose=choose: choose(what, everything))
    assert yugioh.solve(Document(duel | {"plays": plays})) == result


@pytest.mark.parametrize("seed", SEEDS)
def test_all_that_can_activate_offers_is_accepted_and_nothing_else(seed):
    chance = random.Random(f"offers {seed}")
    duel = random_duel(chance)
    transcript, plays = play_at_random(duel, chance, chance.randrange(6))
    result = transcript.result()
    engine = Engine(Duel(Document(duel)))
    ids, state = engine.ids(transcript.state), transcript.state

    offered = [play for own in result.next_plays.values() for play in own]
    if any(play.pass_ for play in offered) and not state.value("passed"):
        transcript.add(next(play for play in offered if play.pass_))
        offered += [play for own in transcript.result().next_plays.values() for play in own]
    ways = {play.activate: play for play in offered if play.activate}
    usable = {card for own in result.can_activate.values() for card in own}
    assert usable == set(ways), plays

    for card in {*usable, *chance.sample(ids, 3)}:
        play = ways.get(card, Play(activate=card))
        facts = [
            ("option", "implicit_passes"),
            ("play", "activate", ids.index(card) + 1),
            ("target", ids.index(play.target) + 1 if play.target else "none"),
            *(("pay", ids.index(paid) + 1) for paid in play.pay),
        ]
        assert bool(engine.play(state, facts).answer.atoms(Verdict)) == (card not in usable)
