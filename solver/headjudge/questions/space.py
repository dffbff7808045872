"""The boards that a scenario allows: its admissible orders, with cards of its pool added."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from graphlib import CycleError, TopologicalSorter
from itertools import chain
from math import factorial, perm

from headjudge.errors import Refusal
from headjudge.magic.board import EVENTS, Board, Item
from headjudge.magic.lookback import look_back, looks_back
from headjudge.magic.readings import Reading
from headjudge.magic.unread import check_read
from headjudge.questions.pool import roams, variants

Pair = tuple[str, str]
_MOST_COUNTED = 18  # entries whose orders are counted for the scope


@dataclass(frozen=True)
class Space:
    typed: Board  # as the user gave it
    board: Board  # with what its entries fixed in the listed order
    reading: Reading
    is_open: bool  # the listed entries may move
    before: list[Pair]
    kits: list[list[Item]]  # the variants of each entry of the pool
    at_most: int

    @property
    def looks_at_earlier_boards(self) -> bool:
        """Tell whether a board may be refused for what it was earlier, which no search sees."""
        leaving = {item.entry.leaves for item in self.board.items}
        return bool(self.is_open or self.at_most) and any(
            ability.ushers or (ability.lingers and item.id in leaving)
            for item in chain(self.board.items, *self.kits)
            for ability in item.abilities()
        )

    @property
    def roaming(self) -> set[str]:
        """The entries of the pool for which a host must be found."""
        return {kit[0].id for kit in self.kits if roams(kit[0])}

    def admits(self, order: list[str]) -> bool:
        places = {name: place for place, name in enumerate(order)}
        return all(places[a] < places[b] for a, b in self.before if a in places and b in places)

    def count_orders(self) -> int | None:
        """Return the number of admissible orders of the listed entries, if it is quick to tell."""
        ids = [item.id for item in self.board.items]
        if not self.is_open:
            return 1
        needs: defaultdict[str, set[str]] = defaultdict(set)
        for first, second in self.before:
            if first in ids and second in ids:
                needs[second].add(first)
        bound = frozenset(needs).union(*needs.values())
        if len(ids) > _MOST_COUNTED or len(bound) > 14:
            return None

        @cache
        def ways(left: frozenset[str]) -> int:
            return (
                sum(ways(left - {name}) for name in left if not needs[name] & left) if left else 1
            )

        return ways(bound) * perm(len(ids), len(ids) - len(bound))

    def scope(self) -> str:
        count, items = self.count_orders(), self.board.items
        text = "the listed timestamp order"
        if self.is_open and count is None:
            text = f"every admissible timestamp order of the {len(items)} entries"
        elif self.is_open:
            kind = "" if count == factorial(len(items)) else "admissible "
            text = (
                f"all {count:,} {kind}timestamp orders"
                if count != 1
                else f"the only {kind}timestamp order"
            )
        if self.at_most:
            text += f", with up to {self.at_most} of the pool's {len(self.kits)} entries added"
            if any(len(kit) > 1 for kit in self.kits):
                text += ", with any choices that they leave out (of land types, the basic ones)"
            if self.roaming:
                text += ", attached to anything that suits them"
        moves = self.is_open or self.at_most
        if moves and any(item.entry.fixed for item in items):
            text += "; what each entry fixed stays as the listed order gave it"
        if self.at_most and any(kit[0].entry.fixed for kit in self.kits):
            text += "; an entry of the pool fixes what it finds at the end of the listed board"
        if moves and any(item.kind in EVENTS for item in items):
            text += "; events keep their place among the entries that they could affect"
        if self.reading.name != "default":
            text += f'; under the reading "{self.reading.name}"'
        return text


def read_space(board: Board, reading: Reading, *, any_order: bool, with_pool: bool = True) -> Space:
    scenario = board.scenario
    if with_pool and scenario.at_most and not board.pool:
        raise Refusal(board.document.problem(("at_most",), '"at_most" needs a "pool"'))
    if with_pool and board.pool and scenario.at_most is None:
        raise Refusal(
            board.document.problem(("pool",), '"pool" needs "at_most": how many may be added')
        )
    is_open = any_order or scenario.timestamps != "as_listed"
    at_most = min(scenario.at_most or 0, len(board.pool)) if with_pool else 0
    before = _stated_pairs(board) + _implied_pairs(board, is_open, bool(at_most))
    _check_order_exists(board, before)
    history = look_back(replace(board, pool=[]), reading)
    kits = []
    for item in board.pool if at_most else []:
        if item.kind == "card" and item.card:
            check_read(history, item, item.card.faces[item.face or 0].abilities)
        kits.append([_fixed(history.board, board, each, reading) for each in variants(board, item)])
    return Space(board, history.board, reading, is_open, before, kits, at_most)


def _fixed(fixed: Board, typed: Board, item: Item, reading: Reading) -> Item:
    if not looks_back(item):
        return item
    pool = [item]
    for each in pool:  # grows as it goes
        named = (other for other in typed.pool if other.id in each.named() and other not in pool)
        pool += [
            variants(typed, other)[0] if other.id != item.id else item
            for other in named
            if all(other.id != known.id for known in pool)
        ]
    return look_back(replace(fixed, pool=pool[::-1]), reading).board.pool[-1]


def _stated_pairs(board: Board) -> list[Pair]:
    timestamps = board.scenario.timestamps
    pairs = []
    for number, pair in enumerate([] if isinstance(timestamps, str) else timestamps.before):
        first, second = map(board.id_of, pair)
        if not first or not second:
            message = f'"before" names "{pair[bool(first)]}", but no entry has that id'
            raise Refusal(board.document.problem(("timestamps", "before", number), message))
        pairs.append((first, second))
    return pairs


def _implied_pairs(board: Board, is_open: bool, with_pool: bool) -> list[Pair]:
    moving = [*(board.items if is_open else []), *(board.pool if with_pool else [])]
    pairs = [(name, item.id) for item in moving for name in item.named()]
    places = {id: place for place, id in enumerate(board.by_id)}
    for event in (item for item in board.items if item.kind in EVENTS):
        for item in moving:
            if item is not event and _meets_events(item):
                earlier = places[item.id] < places[event.id]
                pairs.append((item.id, event.id) if earlier else (event.id, item.id))
    return list(dict.fromkeys(pairs))


def _meets_events(item: Item) -> bool:
    """Tell whether an entry says something that an event can undo."""
    entry = item.entry
    undoable = (entry.attached_to, entry.copy_of, entry.damage, entry.attacking, entry.blocking)
    return item.kind != "card" or any(undoable)


def _check_order_exists(board: Board, before: list[Pair]) -> None:
    sorter: TopologicalSorter[str] = TopologicalSorter()
    for first, second in before:
        sorter.add(second, first)
    try:
        sorter.prepare()
    except CycleError as cycle:
        message = (
            f"no timestamp order is admissible, as it would need {' before '.join(cycle.args[1])}"
        )
        hint = "A resolved entry or an event also follows what it names, and a copy its original."
        raise Refusal(board.document.problem(("timestamps",), message, hint)) from None
