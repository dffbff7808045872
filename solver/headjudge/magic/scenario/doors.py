"""Reads an entry's `face` where it says which doors of a Room are unlocked."""

from collections.abc import Iterable

from headjudge.core.names import key
from headjudge.magic.cards.card import Card

_WORDS = {"none": (), "neither": (), "both": (0, 1)}


def doors_named(face: str, cards: Iterable[Card | None]) -> tuple[int, ...] | None:
    """Return the doors that `face` means, if there is a Room among the cards and it means any."""
    for card in cards:
        if card and card.layout == "split" and "Room" in card.faces[0].subtypes:
            names = {key(half.name or ""): (side,) for side, half in enumerate(card.faces)}
            meanings: dict[str, tuple[int, ...]] = {**_WORDS, **names, key(card.name): (0, 1)}
            if key(face) in meanings:
                return meanings[key(face)]
    return None
