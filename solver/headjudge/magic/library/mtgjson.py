"""Reading MTGJSON's AtomicCards, one card at a time."""

import gzip
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import ijson

from headjudge.magic.cards.card import PrintedFace
from headjudge.magic.cards.printed import (
    SKIPPED_LAYOUTS,
    Printing,
    arrange,
    colors_of,
    legal_formats,
    plain_loyalty_costs,
)

Entry = Mapping[str, Any]


def read_file(path: str | Path) -> Iterator[Printing]:
    """Yield the cards of a gzipped AtomicCards file."""
    with gzip.open(path) as stream:
        yield from read_cards(stream)


def read_cards(stream: Any) -> Iterator[Printing]:
    """Yield the cards of a binary stream of AtomicCards, one for each name."""
    for name, entries in ijson.kvitems(stream, "data", use_float=True):
        if card := card_of(name, entries):
            yield card


def read_date(stream: Any) -> str | None:
    """Return the date in the file's `meta`."""
    return next(map(str, ijson.items(stream, "meta.date")), None)


def card_of(name: str, entries: Sequence[Entry]) -> Printing | None:
    """Return the card that a name's entries describe, or `None` if they are not of a card."""
    entries = [entry for entry in entries if entry["layout"] not in SKIPPED_LAYOUTS]
    # The entries may be of several cards of one name: a real card beats a joke.
    entries = [entry for entry in entries if not entry.get("isFunny")] or entries
    if not entries:
        return None
    sides = {entry.get("side") or "a": entry for entry in reversed(entries)}
    entries = [sides[side] for side in sorted(sides)]
    first = entries[0]
    if first["layout"] == "meld":  # the melded permanent is a card of its own here (712.4)
        entries = [first]
    layout, faces = arrange(first["layout"], [_face(name, entry) for entry in entries])
    melded = first["layout"] == "meld" and first.get("side") == "b"
    translations = {
        translation[field]
        for entry in entries
        for translation in entry.get("foreignData") or ()
        for field in ("name", "faceName")
        if translation.get(field)
    }
    return Printing(
        name=name,
        layout=layout,
        faces=tuple(faces),
        melded_mana_value=int(first["manaValue"]) if melded else None,
        joke=bool(first.get("isFunny")),
        translations=tuple(sorted(translations)),
        rank=first.get("edhrecRank"),
        legal=legal_formats(first.get("legalities")),
    )


def _face(name: str, entry: Entry) -> PrintedFace:
    cost = entry.get("manaCost") or ""
    return PrintedFace(
        name=entry.get("faceName") or name,
        mana_cost=cost,
        type_line=entry["type"],
        oracle_text=plain_loyalty_costs(entry.get("text") or ""),
        colors=colors_of(cost, entry.get("colorIndicator") or ()),
        power=entry.get("power"),
        toughness=entry.get("toughness"),
        loyalty=entry.get("loyalty"),
        defense=entry.get("defense"),
    )
