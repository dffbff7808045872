"""The wording that an entry brings to a board, as far as that can be told without solving it."""

from collections.abc import Iterator
from typing import Any

from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Ability, Effect, Option
from headjudge.magic.facts.expressions import parts
from headjudge.magic.scenario.board import Board, Item


def faces_at_hand(board: Board, item: Item) -> list[Face]:
    """Return its card's faces, any that it has copied, and those of its source or its original."""
    faces: list[Face] = []
    related = [item]
    if item.place[0] == "pool" and item.entry.copy_of:
        related += _may_lend_a_face(board, board.by_id[item.entry.copy_of])
    for each in related:  # grows as it goes
        faces += each.card.faces if each.card else ()
        for found in (each.entry.fixed, *each.entry.fixed.then) if each.entry.fixed else ():
            copied = found.copied
            faces += copied.values() if isinstance(copied, dict) else filter(None, [copied])
            faces += found.reverse[1:] if found.reverse else ()
        names = (name for name in (each.source, each.entry.copy_of) if name)
        related += [board.by_id[name] for name in names if board.by_id[name] not in related]
    return faces


def _may_lend_a_face(board: Board, original: Item) -> list[Item]:
    """Return the entries whose faces an object may have when an added card copies it."""
    items = list(board.by_id.values())
    copies = original.entry.copy_of or any(each.enters_as_copy for each in original.abilities())
    if (copies and original.place[0] == "pool") or any(_may_make_any_copy(board, i) for i in items):
        return items
    return [item for item in items if item.kind == "mutate" or _made_a_copy_of(item, original)]


def _made_a_copy_of(item: Item, original: Item) -> bool:
    found = (item.entry.fixed, *item.entry.fixed.then) if item.entry.fixed else ()
    return any(each.copied and original.id in (each.objects or ()) for each in found)


def _may_make_any_copy(board: Board, item: Item) -> bool:
    """Tell whether an entry has a copy effect whose original is not known yet."""
    if item.kind == "card":
        faces = item.card.faces if item.card else ()
        nodes = (node for face in faces for node in parts(face, skip=Option))
    elif item.place[0] == "pool":
        # A source may have been granted, or have borrowed, the ability of any other entry.
        others = board.by_id.values() if item.source else ()
        abilities = abilities_at_hand(board, item) + [a for i in others for a in _own_abilities(i)]
        nodes = (node for ability in abilities for node in parts(ability))
    else:
        return False
    effects = (node for node in nodes if isinstance(node, Effect))
    return any(change.op == "copy" for effect in effects for change in effect.changes)


def _own_abilities(item: Item) -> list[Ability]:
    if item.entry.fixed and item.entry.fixed.ability:
        return [item.entry.fixed.ability, *item.abilities()]
    if item.entry.effect:
        from headjudge.magic.oracle import compile_effect

        return [compile_effect(item.entry.effect)]
    return item.abilities()


def abilities_at_hand(board: Board, item: Item) -> list[Ability]:
    abilities = [ability for face in faces_at_hand(board, item) for ability in face.abilities]
    if item.entry.fixed and item.entry.fixed.ability:
        return [item.entry.fixed.ability, *abilities]
    return _own_abilities(item) if item.entry.effect else abilities


def in_force(board: Board, item: Item) -> Iterator[Any]:
    """Yield every part of the wording that may come into force: no ability that is not used."""
    fixed, abilities = item.entry.fixed, abilities_at_hand(board, item)
    resolves = item.kind in ("resolve", "effect")
    used = [fixed.ability] if fixed and fixed.ability else abilities if resolves else []
    for ability in used:
        yield from (node for option in ability.options for node in parts(option, skip=Option))
    if resolves:
        copied = (found.copied for found in (fixed, *fixed.then)) if fixed else ()
        faces = (f for c in copied if c for f in (c.values() if isinstance(c, dict) else [c]))
        abilities = [ability for face in faces for ability in face.abilities]
    for ability in abilities:
        yield from parts(ability, skip=Option)
