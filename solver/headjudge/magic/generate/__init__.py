"""Finds boards of real cards that meet a goal. `docs/generate.md` tells how."""

import os
from collections.abc import Sequence
from pathlib import Path

from headjudge.core.asp import Clock
from headjudge.core.files import read_text
from headjudge.magic.generate.goals import read_goal
from headjudge.magic.generate.hunt import Hunt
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
) -> Hunt:
    """Check the request, or raise `Refusal`. The hunt searches as its boards are taken."""
    goal = read_goal(want, layer, stable, reading)
    if cards is None:
        return Hunt(goal, whole_pool(), seed, clock or Clock())
    if isinstance(cards, str | os.PathLike):
        file, text = read_text(cards if isinstance(cards, str) else Path(cards))
        found = find_cards((line.name, file, line.line) for line in read_deck(text, file))
    else:
        found = find_cards((name, None, None) for name in cards)
    return Hunt(goal, ListedPool(found), seed, clock or Clock())
