"""Magic cards by a part of any of their names, quickly enough to follow typing."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from headjudge.core.names import key
from headjudge.magic.cards.card import Card
from headjudge.magic.library import imported, lookup, shipped_cards
from headjudge.web.card_texts import type_line
from headjudge.web.name_search import MOST, matching


def search(typed: str) -> list[dict[str, Any]]:
    """Return the best matches: the name itself, those that start so, those that hold its words."""
    wanted = shipped_cards.simplified(key(typed[: lookup.MAX_NAME]))
    if not wanted:
        return []
    found: dict[str, dict[str, Any]] = {}
    for name, card in _cards(typed, wanted):
        match = _match(name, card)
        found.setdefault(match["name"], match)
        if len(found) == MOST:
            break
    return list(found.values())


def _cards(typed: str, wanted: str) -> Iterator[tuple[str, Card]]:
    if card := lookup.find(typed):
        yield typed, card
    index = _index(imported.store())
    for name in matching(wanted, list(index), near=not card):
        yield from ((name, card) for card in map(lookup.find, index[name] or [name]) if card)


@lru_cache(maxsize=1)
def _index(store: imported.Store | None) -> dict[str, tuple[str, ...]]:
    """Return the key of every name. Under a face or a translation are the keys of its cards."""
    index = {fields[0]: tuple(fields[1:]) for fields in shipped_cards.table("names")}
    own = [fields[0] for table in ("cards", "tokens") for fields in shipped_cards.table(table)]
    own += [record.key for record in store.records()] if store else []
    return index | dict.fromkeys(own, ())


def _match(matched: str, card: Card) -> dict[str, Any]:
    face = next((f for f in card.faces if key(f.name or "") == key(matched)), card.faces[0])
    whole = card.layout == "split" and key(face.name or "") != key(matched)
    name = card.name if whole else face.name or card.name
    if lookup.is_token(card) and lookup.find(name) != card:  # it was described: "2/2 Bear"
        name = matched.strip()
    is_spell = bool({"Instant", "Sorcery"} & set(face.types))
    is_land = "Land" in face.types
    makes_effect = any(o.effects or o.unread for a in face.abilities for o in a.options)
    if is_spell and makes_effect:
        entry = {"resolve": name}
    else:
        entry = {"card": name} | ({"zone": "graveyard"} if is_spell else {})
    return {
        "name": name,
        "matched": None if key(matched).isascii() else matched,
        "type_line": type_line(face),
        "cost": face.mana_cost,
        "entry": entry,
        "play": None if lookup.is_token(card) else {"play" if is_land else "cast": name},
    }
