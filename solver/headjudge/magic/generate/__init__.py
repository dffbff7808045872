"""Finds boards of real cards that meet a goal. `docs/generate.md` tells how."""

import os
from collections.abc import Sequence
from pathlib import Path

from headjudge.core.asp import Clock
from headjudge.core.files import read_text
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.generate.goals import read_goal
from headjudge.magic.generate.hunt import Hunt
from headjudge.magic.generate.plays.play_hunt import PlayHunt
from headjudge.magic.generate.role_classes import ListedPool, find_cards, whole_pool
from headjudge.magic.library.decks import read_deck

Cards = str | os.PathLike[str] | Sequence[str]  # the path of a deck list, or names


def start(
    want: str,
    *,
    seed: int = 0,
    layer: str | int | None = None,
    stable: bool = False,
    cards: Cards | None = None,
    reading: str | None = None,
    clock: Clock | None = None,
) -> Hunt | PlayHunt:
    """Check the request, or raise `Refusal`. The hunt searches as its boards are taken."""
    goal = read_goal(want, layer, stable, reading)
    clock = clock or Clock()
    if goal.has_plays:
        with scripting():
            return PlayHunt(goal, None if cards is None else _listed(cards), seed, clock)
    return Hunt(goal, whole_pool() if cards is None else ListedPool(_listed(cards)), seed, clock)


def _listed(cards: Cards) -> list[Card]:
    if isinstance(cards, str | os.PathLike):
        file, text = read_text(cards if isinstance(cards, str) else Path(cards))
        return find_cards((line.name, file, line.line) for line in read_deck(text, file))
    return find_cards((name, None, None) for name in cards)
