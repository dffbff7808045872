"""How much a card is played, and where it is legal. What was imported goes before what ships."""

from functools import cache
from typing import NamedTuple

from headjudge.magic.library import imported, lookup, shipped_cards

_MUCH_MORE = 10  # times as high in rank
_WELL_KNOWN = 2_000  # a rank


class Usage(NamedTuple):
    rank: int | None = None  # 1 is the most played in Commander; many a played card has none
    legal: tuple[str, ...] = ()  # the formats in which it is legal or restricted


def usage_of(card: str | lookup.Stored) -> Usage:
    found = lookup.stored(card) if isinstance(card, str) else card
    if found is None:
        return Usage()
    _, rank, legal = shipped_cards.table("usage").get(found.key) or ("", "", "")
    shipped = Usage(int(rank) if rank else None, tuple(legal.split()))
    if found.record is None:
        return shipped
    printing = found.record.printing()
    return Usage(
        printing.rank or shipped.rank, shipped.legal if printing.legal is None else printing.legal
    )


def more_played_namesakes(name: str) -> list[str]:
    """Return the cards that begin with a card's name, and that it may well be short for.

    They are played far more than it. A card with no rank may be played much, as a basic land is, so
    only a name that goes on with a comma is held against that.
    """
    ranks = {each: usage_of(each).rank for each in lookup.longer_names(name)}
    own = usage_of(name).rank if ranks else None

    def is_likelier(longer: str, rank: int) -> bool:
        if longer.startswith(f"{name},"):
            return own is None or rank < own
        return own is not None and rank <= min(_WELL_KNOWN, own // _MUCH_MORE)

    found = [(rank, each) for each, rank in ranks.items() if rank and is_likelier(each, rank)]
    return [each for _, each in sorted(found)]


def formats() -> list[str]:
    """Return the formats in which some card is legal."""
    store = imported.store()
    printings = (record.printing() for record in store.records()) if store else ()
    return sorted(_shipped_formats().union(*(each.legal or () for each in printings)))


@cache
def _shipped_formats() -> frozenset[str]:
    return frozenset(name for *_, legal in shipped_cards.table("usage") for name in legal.split())
