"""The wording that an entry brings to a board, as far as that can be told without solving it."""

from collections.abc import Iterator
from typing import Any

from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Ability, Option
from headjudge.magic.facts.expressions import parts
from headjudge.magic.scenario.board import Board, Item


def faces_at_hand(board: Board, item: Item) -> list[Face]:
    """Return its card's faces, any that it has copied, and those of its source or its original."""
    faces: list[Face] = []
    related = [item]
    for each in related:  # grows as it goes
        faces += each.card.faces if each.card else ()
        for found in (each.entry.fixed, *each.entry.fixed.then) if each.entry.fixed else ():
            copied = found.copied
            faces += copied.values() if isinstance(copied, dict) else filter(None, [copied])
            faces += found.reverse[1:] if found.reverse else ()
        names = (name for name in (each.source, each.entry.copy_of) if name)
        related += [board.by_id[name] for name in names if board.by_id[name] not in related]
    return faces


def abilities_at_hand(board: Board, item: Item) -> list[Ability]:
    abilities = [ability for face in faces_at_hand(board, item) for ability in face.abilities]
    if item.entry.fixed and item.entry.fixed.ability:
        return [item.entry.fixed.ability, *abilities]
    if item.entry.effect:
        from headjudge.magic.oracle import compile_effect

        return [compile_effect(item.entry.effect)]
    return abilities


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
