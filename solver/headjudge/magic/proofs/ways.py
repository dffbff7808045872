"""The ways in which an entry of a pool can be added: each that its own keys leave open."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from headjudge.core.files import Document
from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.effects import Amount, Change, Effect, Selector, is_stated
from headjudge.magic.facts.expressions import parts
from headjudge.magic.layers.board_facts import fact_name
from headjudge.magic.proofs.at_hand import faces_at_hand, in_force
from headjudge.magic.proofs.open_choices import with_choices
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.entries import read_board

_CAST_FACE_DOWN = {"morph": "face_down", "megamorph": "face_down", "disguise": "cloaked"}
_OF_ENTERING = re.compile("_cost_paid$|^cast|^devoured")
_OF_TOKENS = {"embalmed"}  # 702.128b


class Way(NamedTuple):
    item: Item  # as a user would write it
    takes_host: bool  # but for a host, which is any that suits it


def ways_to_add(board: Board) -> dict[str, list[Way]]:
    """Return the ways of each entry of the pool, by its id."""
    facts = _granted_facts(board)
    return {
        item.id: [way for shown in _faces(board, item) for way in _ways(board, shown, facts)]
        for item in board.pool
    }


def ways_as_listed(board: Board, item: Item) -> list[Way]:
    """Return the ways of an entry that keeps the face that it has up."""
    return list(_ways(board, item, _granted_facts(board)))


def _granted_facts(board: Board) -> dict[str, bool]:
    nodes = (node for item in board.by_id.values() for node in in_force(board, item))
    granted = {node.ability for node in nodes if isinstance(node, Change) and node.ability}
    return _facts_read(node for ability in granted for node in parts(ability))


def _ways(board: Board, item: Item, granted_facts: dict[str, bool]) -> Iterator[Way]:
    for entering in _entering(board, item, granted_facts):
        for chosen in with_choices(board, entering):
            yield from (Way(chosen, takes_host) for takes_host in _seeks_host(board, chosen))


def _entering(board: Board, item: Item, granted_facts: dict[str, bool]) -> Iterator[Item]:
    if item.kind in ("resolve", "effect") and not item.source:
        yield from _with_facts(item, _facts_of_spell(in_force(board, item)))
    elif not _is_on_battlefield(item):
        yield item
    else:
        for copy in _copies(board, item):
            yield from _facts(board, copy, granted_facts)


def _is_on_battlefield(item: Item) -> bool:
    return item.kind == "card" and item.zone == "battlefield"


def _is_stated(item: Item, *keys: str) -> bool:
    return not item.entry.model_fields_set.isdisjoint(keys)


def _face_up(item: Item) -> Face | None:
    assert item.card
    return None if item.entry.face_down or item.entry.cloaked else item.card.faces[item.face or 0]


def _faces(board: Board, item: Item) -> Iterator[Item]:
    card = item.card
    if not card or not _is_on_battlefield(item) or item.entry.prototyped or not _face_up(item):
        yield item
        return
    is_room = "Room" in card.faces[0].subtypes  # the name of one door says nothing of the other
    is_settled = _is_stated(item, "face") or item.entry.copy_of or (item.face and not is_room)
    turned = [] if is_settled else _other_faces(card, item.entry.token)
    if card.layout == "prototype" and not _is_stated(item, "prototyped"):
        turned = [{"prototyped": True}]
    yield from [item] if not turned or is_permanent(card.faces[0]) else []
    for keys in turned:
        alone = {"board": [{"card": card.name, **keys}], "cards": board.scenario.cards}
        read = read_board(Document(alone)).items[0]
        shown = replace(read, id=item.id, place=item.place, players=item.players, entry=item.entry)
        yield shown.having(**keys)
    for key in dict.fromkeys(_CAST_FACE_DOWN.get(a.keyword or "") for a in card.faces[0].abilities):
        if key and not item.entry.copy_of and not _is_stated(item, "face_down", key):
            yield item.having(**{key: True})


def _other_faces(card: Card, is_token: bool) -> list[dict[str, object]]:
    if "Room" in card.faces[0].subtypes and len(card.faces) > 1:
        doors = (*(face.name for face in card.faces), "both" if is_token else "none")
        return [{"face": name} for name in doors]  # the fourth is what it has by default
    backs = card.faces[1:] if card.layout in ("transform", "modal") else ()
    return [{"face": face.name} for face in backs if is_permanent(face)]


def is_permanent(face: Face) -> bool:
    return {"Instant", "Sorcery"}.isdisjoint(face.types)


def _copies(board: Board, item: Item) -> Iterator[Item]:
    """Whether it may copy that object is judged on each board: see `legality.py`."""
    yield item
    face = _face_up(item)
    if face and any(a.enters_as_copy for a in face.abilities) and not _is_stated(item, "copy_of"):
        others = (each for each in board.by_id.values() if each.kind == "card")
        yield from (item.having(copy_of=each.id) for each in others if each.id != item.id)


def _facts_read(wording: Iterable[object]) -> dict[str, bool]:
    """Return the facts of casting or entering that some wording reads, as they are not assumed."""
    facts = {}
    for effect in (each for each in wording if isinstance(each, Effect)):
        for node in parts(effect.condition) if effect.condition else ():
            if isinstance(node, Selector | Amount) and node.op != "chosen" and is_stated(node):
                name, is_status = str(node.name), isinstance(node, Selector)
                if _OF_ENTERING.search(name) or (effect.on_entry and is_status):
                    facts[name] = not (isinstance(node, Amount) and node.number)
    return facts


def _facts_of_spell(wording: Iterable[object]) -> dict[str, bool]:
    """Return what a spell asks of itself, such as whether it was kicked."""
    selectors = (node for node in wording if isinstance(node, Selector))
    tests = (node.of for node in selectors if any(each.op == "self" for each in node.of))
    return {
        str(test.name): True
        for each in tests
        for test in each
        if test.op == "status" and is_stated(test)
    }


def _facts(board: Board, item: Item, granted_facts: dict[str, bool]) -> Iterator[Item]:
    """Yield it with and without each fact that its wording reads, or wording that it may gain."""
    read = granted_facts | _facts_read(in_force(board, item) if _face_up(item) else ())
    if item.entry.copy_of:  # 707.9f: an exception may ask how it entered
        asked = {n.if_fact for n in in_force(board, item) if isinstance(n, Change) and n.if_fact}
        read |= dict.fromkeys(asked if item.entry.token else asked - _OF_TOKENS, True)
    return _with_facts(item, read)


def _with_facts(item: Item, facts: dict[str, bool]) -> Iterator[Item]:
    names = sorted(facts.keys() - set(map(fact_name, item.entry.facts)))
    yield item
    for size in range(1, len(names) + 1):
        for some in combinations(names, size):
            yield item.having(facts=item.entry.facts | {name: facts[name] for name in some})


def _seeks_host(board: Board, item: Item) -> list[bool]:
    """Return whether it is given a host: an Aura must be, and Equipment or bestow may be."""
    if not _is_on_battlefield(item) or item.entry.attached_to:
        return [False]
    if not (face := _face_up(item)):
        return [False]
    faces = faces_at_hand(board, item) if item.entry.copy_of else [face]
    subtypes = {subtype for each in faces for subtype in each.subtypes}
    if "Aura" in subtypes:
        is_sure = not item.entry.copy_of or _surely_copies_an_aura(board, item)
        return [True] if is_sure else [False, True]
    bestows = any(a.keyword == "bestow" for a in face.abilities) and not item.entry.copy_of
    may_attach = bestows or subtypes & {"Equipment", "Fortification"}
    return [False, True] if may_attach and not _is_stated(item, "attached_to") else [False]


def _surely_copies_an_aura(board: Board, copy: Item) -> bool:
    """Its original may have become a copy of something else, or be face down (708.2)."""
    assert copy.card
    original = board.by_id[str(copy.entry.copy_of)]
    faces = (face for face in faces_at_hand(board, copy) if face not in copy.card.faces)
    turned = any(item.entry.turn_face_down == original.id for item in board.by_id.values())
    morphs = any(ability.keyword in _CAST_FACE_DOWN for ability in original.abilities())
    may_be_down = turned or morphs or not _face_up(original)
    return not may_be_down and all("Aura" in face.subtypes for face in faces)
