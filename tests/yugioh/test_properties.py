"""Random legal transcripts, each play drawn from those that the encodings offer."""

import os
import random
from itertools import pairwise

import pytest

from headjudge import yugioh
from headjudge.core import switches
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.yugioh.library import classic, lookup

SEEDS = range(int(os.environ.get("HEADJUDGE_DUELS", "2")))


def random_duel(chance, names):
    cards = {name: lookup.find(name) for name in names}
    extra = [n for n, card in cards.items() if {"fusion", "synchro", "xyz", "link"} & {*card.types}]
    monsters = [name for name, card in cards.items() if card.is_monster and name not in extra]
    others = [
        n for n, card in cards.items() if not card.is_monster and "field_card" not in card.types
    ]
    state = {
        player: {
            "hand": chance.sample(monsters, 2) + chance.sample(others, 2),
            "set": chance.sample(others, 3) + chance.sample(monsters, 1),
            "face_up": chance.sample(monsters + extra, 2),
            "graveyard": chance.sample(monsters, 1),
        }
        for player in ("you", "opponent")
    }
    rules = {"triggers": chance.choice(["tcg", "ocg"]), "ignition_priority": chance.random() < 0.5}
    return {"state": state, "rules": rules, "phase": chance.choice(["main1", "battle_step"])}


def solve(duel, plays):
    return yugioh.solve(Document(duel | {"plays": [play.model_dump() for play in plays]}))


def offered(result):
    return [play for own in result.next_plays.values() for play in own]


def play_at_random(duel, chance, length):
    """An offered play is never illegal, though what comes of it may be refused."""
    plays, result = [], solve(duel, [])
    for _ in range(length):
        choices = offered(result)
        passes = [play for play in choices if play.pass_]
        play = chance.choice(passes if passes and chance.random() < 0.55 else choices)
        try:
            result = solve(duel, [*plays, play])
        except Refusal:
            break
        plays.append(play)
        assert result.illegal is None
    return result, plays


def pool(seed):
    """The classic cards, or any that are understood whole."""
    if seed % 2 == 0:
        return list(classic.entries())
    drawn = random.Random(seed).sample(lookup.names(), 300)
    return [name for name in drawn if lookup.find(name).depth == "whole"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_transcript(seed):
    chance = random.Random(seed)
    duel = random_duel(chance, pool(seed))
    result, plays = play_at_random(duel, chance, 8)

    for made in (*result.log, result):
        assert (made.priority is None) == (made.window == "triggers")
    for chain in result.chains:
        for lower, upper in pairwise(chain.links):
            kinds = {effect.kind for effect in lookup.find(upper.card.split("#")[0]).effects}
            assert kinds & {"trigger", "flip"} or upper.speed >= max(lower.speed, 2)
        stood = [link for link in chain.links if link.outcome != "activation_negated"]
        told = [event for made in result.log for event in made.events if event.startswith("link")]
        if chain is result.chains[0] and chain.resolution:
            assert chain.resolution == [link.card for link in reversed(stood)]
            numbers = [int(event.split()[1].rstrip(",")) for event in told[: len(chain.links)]]
            assert numbers == list(range(len(chain.links), 0, -1))

    with switches.without("bearing"):
        assert solve(duel, plays) == result


@pytest.mark.parametrize("seed", SEEDS)
def test_all_that_can_activate_offers_is_accepted_and_nothing_else(seed):
    chance = random.Random(f"offers {seed}")
    duel = random_duel(chance, classic.entries())
    result, plays = play_at_random(duel, chance, chance.randrange(6))
    ways = {play.activate: play for play in offered(result) if play.activate}
    passes = [play for play in offered(result) if play.pass_]
    if passes and not (plays and plays[-1].pass_ and result.log[-1].window == result.window):
        later = offered(solve(duel, [*plays, *passes]))
        ways = {play.activate: play for play in later if play.activate} | ways
    usable = {card for own in result.can_activate.values() for card in own}
    assert usable == set(ways), plays

    for card in {*usable, *chance.sample(sorted(result.where), 3)}:
        play = ways.get(card) or type(offered(result)[0])(activate=card)
        assert solve(duel | {"passes": "implicit"}, [*plays, play]).legal == (card in usable)
