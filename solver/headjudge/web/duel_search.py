"""Yu-Gi-Oh! cards by a part of any of their names."""

from functools import cache
from typing import Any

from headjudge.core.names import key
from headjudge.web.name_search import MOST, matching
from headjudge.yugioh.cards.vocabulary import EXTRA_DECK_TYPES
from headjudge.yugioh.english.effects import type_line
from headjudge.yugioh.library import lookup

_LONGEST = 200


def search(typed: str) -> list[dict[str, Any]]:
    wanted = key(typed[:_LONGEST])
    found: dict[str, dict[str, Any]] = {}
    for name in matching(wanted, _names()) if wanted else ():
        if card := lookup.find(name):
            match = {"name": card.name, "matched": None if name.isascii() else name}
            match["type_line"] = type_line(card)
            is_extra = not set(EXTRA_DECK_TYPES).isdisjoint(card.types)
            found.setdefault(card.name, match | {"extra": is_extra})
        if len(found) == MOST:
            break
    return list(found.values())


@cache
def _names() -> list[str]:
    return [fields[0] for table in ("cards", "names") for fields in lookup.table(table)]
