"""The ways in which a variable's card can be on a board: each choice, mode, host and original."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from headjudge.magic.layers.readings import Reading
from headjudge.magic.proofs.enumeration import on_each_host
from headjudge.magic.proofs.legality import is_legal
from headjudge.magic.proofs.replay import in_full
from headjudge.magic.proofs.space import Space
from headjudge.magic.proofs.ways import is_permanent, ways_as_listed
from headjudge.magic.rulings.template import Data
from headjudge.magic.scenario.board import Board, Item

Places = Collection[tuple[str | int, ...]]


def boards_of(board: Board, reading: Reading, places: Places) -> Iterator[Data | None]:
    """Yield the entries of each board, or `None` if that is the board as it stands.

    There is none for a card that cannot be there at all, such as an Aura with nothing to enchant.
    """
    ids = {item.id for item in board.items if item.place in places}
    space = Space(replace(board, pool=[]), reading, is_open=False, before=[], at_most=0)
    for items in _settled(space.typed, ids, 0):
        if items == board.items:
            yield None
        elif is_legal(space, items):
            yield {"board": in_full(space, items)["board"]}


def _settled(board: Board, ids: set[str], start: int) -> Iterator[list[Item]]:
    """Each entry is settled in turn, so that a later choice may repeat an earlier one."""
    items = board.items
    for number, item in enumerate(items[start:], start):
        if item.id in ids or item.source in ids:
            for way in _ways(board, item):
                changed = replace(board, items=[*items[:number], way, *items[number + 1 :]])
                yield from _settled(changed, ids, number + 1)
            return
    yield items


def _ways(board: Board, item: Item) -> Iterator[Item]:
    entry = item.entry
    if item.kind == "card" and item.card and item.zone == "battlefield":
        is_hidden = entry.face_down or entry.cloaked or entry.copy_of
        if not is_hidden and not is_permanent(item.card.faces[item.face or 0]):
            return
    for mode in _modes(board, item) if item.kind == "resolve" else [item]:
        for way, takes_host in ways_as_listed(board, mode):
            yield from on_each_host(board, way, board.items) if takes_host else [way]


def _modes(board: Board, item: Item) -> list[Item]:
    source = board.by_id[item.source] if item.source else item
    if item.entry.option or item.entry.fixed or not source.card or source.entry.copy_of:
        return [item]
    faces = source.card.faces
    if item.source or source.face:
        faces = (
            faces
            if source.card.layout == "split" and not source.face
            else (faces[source.face or 0],)
        )
    count = sum(len(ability.options) for face in faces for ability in face.abilities)
    return [item.having(option=[number + 1]) for number in range(count)] if count > 1 else [item]
