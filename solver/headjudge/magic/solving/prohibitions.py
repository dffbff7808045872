"""Marks the abilities that cannot be activated, on the few boards where that may be so.

The rules of plays decide it. They are slow to load, so the wording is first glanced at as text.
"""

import json
from functools import cache
from typing import Any

from headjudge.core.names import key
from headjudge.magic.layers.readings import Reading
from headjudge.magic.layers.result import ForbiddenAbility
from headjudge.magic.library import lookup, shipped_cards
from headjudge.magic.scenario.board import Board


def prohibitions(
    board: Board, objects: list[str], reading: Reading, partial: bool
) -> tuple[list[ForbiddenAbility], list[str]]:
    """Also return notes on what could not be worked out."""
    if not _may_forbid(board):
        return [], []
    from headjudge.magic.solving.forbidden_abilities import forbidden_on

    return forbidden_on(board.document, objects, reading, partial)


def _may_forbid(board: Board) -> bool:
    texts = [card.oracle_text for card in board.scenario.cards]
    texts += [item.entry.effect for item in board.items if item.entry.effect]
    names = {item.card.name for item in board.items if item.card and item.abilities()}
    return any(map(_speaks_of_it, texts)) or any(map(_card_may_forbid, names))


def _speaks_of_it(text: str) -> bool:
    words = text.lower().replace("’", "'")
    return "can't" in words and "activate" in words


def _card_may_forbid(name: str) -> bool:
    stored = lookup.stored(name)
    if stored and stored.record and not stored.compiled:
        return _speaks_of_it(stored.record.text)
    row = shipped_cards.table("scripts").get(key(name))
    clauses = (_whole(each) for ability in json.loads(row[1]) for each in ability) if row else ()
    return any(map(_clause_may_forbid, clauses))


def _clause_may_forbid(clause: dict[str, Any]) -> bool:
    if clause.get("kind") == "unread":
        return _speaks_of_it(clause.get("unread", ""))
    patterns = clause.get("patterns", ()) if clause.get("kind") == "prohibition" else ()
    return any(_whole(each).get("kind") == "activate" for each in patterns)


def _whole(packed: dict[str, Any]) -> dict[str, Any]:
    """See `library/packing.py`."""
    return _part(packed["#"]) if "#" in packed else packed


@cache
def _part(part_id: str) -> Any:
    return json.loads(shipped_cards.value("script_parts", part_id))
