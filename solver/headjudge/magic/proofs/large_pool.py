"""Cuts a pool down to what must be searched: some of each class, and a few at a time."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from headjudge.core import switches
from headjudge.core.asp import in_time
from headjudge.core.errors import Refusal
from headjudge.magic.proofs.fillings import fillings_of, required_by
from headjudge.magic.proofs.likeness import Likeness
from headjudge.magic.proofs.ruling import Claims
from headjudge.magic.proofs.sight import (
    Sight,
    claimed,
    read_by_entries,
    read_by_keys,
    read_under,
    words_in,
    words_of_entries,
)
from headjudge.magic.proofs.space import Space
from headjudge.magic.scenario.board import Item
from headjudge.magic.timeline.history import History
from headjudge.magic.timeline.unread import check_read

_AT_A_TIME = 30


class Parts(NamedTuple):
    """The ruling holds in a space if it does in each of these, and no entry is left out."""

    spaces: list[Space]
    left_out: dict[str, Refusal]  # the entries that cannot be tried


def parts_of(space: Space, claims: Claims) -> Parts:
    if not space.at_most:
        return Parts([space], {})
    classes = _classes(space, claims)
    kept = {item.id for members in classes for item in members[: space.at_most]}
    pool = [item for item in space.typed.pool if item.id in kept]
    is_split = space.at_most == 1 and not any(space.needed_for(item)[1:] for item in pool)
    size = _AT_A_TIME if is_split and switches.is_on("classes") else len(pool)
    spaces: list[Space] = []
    refused: dict[str, Refusal] = {}
    for start in in_time(range(0, len(pool), size)):
        part = _with_pool(space, pool[start : start + size])
        if not _can_be_tried(part):
            refused |= _refusals(part)
            part = _with_pool(space, [item for item in part.typed.pool if item.id not in refused])
        spaces.append(part)
    left_out = {
        i.id: refused[each[0].id] for each in classes if each[0].id in refused for i in each
    }
    return Parts(spaces, left_out)


def _classes(space: Space, claims: Claims) -> list[list[Item]]:
    board = space.typed
    beside = board.items if space.at_most == 1 else list(board.by_id.values())
    anywhere = read_by_entries(board, beside)
    anywhere |= read_under(space.reading) | ({"steps"} if claims.is_of_steps else set())
    anywhere |= {"option"} if any(item.source for item in board.by_id.values()) else set()
    sight = Sight(anywhere | {"faces"})
    for ruling in claims.both:
        sight = sight.joined(claimed(ruling, set()))
    likeness = Likeness(words_of_entries(board, beside) | words_in(claims.both))
    named = {id for item in board.by_id.values() for id in required_by(board, item)}
    named |= {id for pair in space.before for id in pair}
    classes: defaultdict[Hashable, list[Item]] = defaultdict(list)
    for item in in_time(board.pool):
        if switches.is_on("classes") and item.kind == "card" and item.card and item.id not in named:
            keys = item.entry.model_dump_json(exclude={"card", "id"}, exclude_unset=True)
            own = sight.joined(Sight(read_by_keys(item.entry)))
            shared = frozenset(words_in(item.entry.model_dump(exclude={"card", "id"})))
            classes[keys, item.face, likeness.key(item.card, own, shared)].append(item)
        else:
            classes[item.id].append(item)
    return list(classes.values())


def _with_pool(space: Space, pool: list[Item]) -> Space:
    if len(pool) == len(space.typed.pool):
        return space
    typed = replace(space.typed, pool=pool)
    before = [pair for pair in space.before if set(pair) <= typed.by_id.keys()]
    return replace(space, typed=typed, before=before, at_most=min(space.at_most, len(pool)))


def _can_be_tried(space: Space) -> bool:
    try:
        _check_every_face(space, space.typed.pool)
        return bool(space.fillings)
    except Refusal:
        return False


def _check_every_face(space: Space, items: list[Item]) -> None:
    """Otherwise a card is searched with the faces that are understood, and refused in the end."""
    for item in items if space.typed.scenario.only_understood else ():
        if item.kind == "card":
            check_read(History(space.typed, space.reading), item, item.abilities())


def _refusals(space: Space) -> dict[str, Refusal]:
    found = {}
    for item in in_time(space.typed.pool):
        needed = space.needed_for(item)
        try:
            _check_every_face(space, needed)
            fillings_of(replace(space.board, pool=needed), space.reading)
        except Refusal as refusal:
            found[item.id] = refusal
    return found
