"""Sorts the ways of adding a pool's entries: those that one search can hold, and the rest."""

from dataclasses import dataclass, replace
from functools import cached_property

from headjudge.core.errors import Refusal
from headjudge.magic.cards.effects import Ability, Change, Effect
from headjudge.magic.facts.card_layers import layers_of
from headjudge.magic.layers.readings import Reading
from headjudge.magic.proofs.at_hand import in_force
from headjudge.magic.proofs.followed import obstacle
from headjudge.magic.proofs.ways import Way, ways_to_add
from headjudge.magic.scenario.board import EVENTS, Board, Item
from headjudge.magic.timeline.history import History
from headjudge.magic.timeline.resolution import fixes_something
from headjudge.magic.timeline.unread import check_read
from headjudge.magic.timeline.walk import walk


@dataclass(frozen=True, eq=False)
class Filling:
    """One way to add an entry of the pool."""

    item: Item  # as a user would write it, but for its host
    takes_host: bool
    fixed: Item  # with what it fixes at the end of the listed board
    obstacle: str | None  # what a search cannot follow of it
    requires: list[str]  # the entries without which it cannot be added


def fillings_of(board: Board, reading: Reading) -> list[list[Filling]]:
    """Return the fillings of each entry of the pool. The listed entries have fixed their values."""
    pool = _Pool(board, reading)
    return [[pool.filling(way) for way in ways] for ways in pool.ways.values()]


def required_by(board: Board, item: Item) -> list[str]:
    """A token's maker need not be there, unless it goes by an id that is no card's name."""
    maker = item.entry.created_by
    id = board.id_of(maker, objects_only=True) if maker and not board.find_card(maker) else None
    return [*item.required(), *filter(None, [id])]


class _Pool:
    def __init__(self, board: Board, reading: Reading) -> None:
        self._board, self._reading = board, reading
        for item in board.pool:
            if item.kind == "card" and item.card:
                abilities = item.card.faces[item.face or 0].abilities
                check_read(History(board, reading), item, abilities)
        self.ways = ways_to_add(board)

    def filling(self, way: Way) -> Filling:
        return Filling(*way, *self._fixed(way.item), required_by(self._board, way.item))

    def _fixed(self, item: Item) -> tuple[Item, str | None]:
        if self._gives_size_to_added(item):
            return item, f"the size that {item.entry.exiled_with} takes from {item.id}"
        if not fixes_something(item):
            return item, obstacle(self._board, item)
        elsewhere = f"what {item.id} finds at each place"
        original = item.entry.copy_of
        if original and (item.entry.created_by or not self._stays_the_same(original)):
            return item, elsewhere
        try:
            history = walk(replace(self._board, pool=self._needed(item)), self._reading)
        except Refusal:
            if item.kind != "card" and not item.source:
                raise
            return item, elsewhere  # that may be no board of the scope
        fixed = history.board.by_id[item.id]
        reads_board = bool(history.answers) and not original
        return fixed, elsewhere if reads_board else obstacle(history.board, fixed)

    def _gives_size_to_added(self, item: Item) -> bool:
        """Each slot might take its size from the others, which grounds sums without end."""
        if (holder := item.entry.exiled_with) not in self.ways:
            return False
        nodes = in_force(self._board, self._board.by_id[str(holder)])
        sizes = (s for n in nodes if isinstance(n, Change) for s in (n.power, n.toughness) if s)
        return any(size.op != "number" for size in sizes)

    def _needed(self, item: Item) -> list[Item]:
        """Return the entries of the pool that an entry names, and then itself."""
        needed = {item.id: item}
        waiting = item.required()
        while waiting:
            if (name := waiting.pop()) in self.ways and name not in needed:
                needed[name] = self.ways[name][0].item
                waiting += needed[name].required()
        return list(needed.values())[::-1]

    def _stays_the_same(self, original: str) -> bool:
        """Tell whether an object has the same copiable values on every board, at every place."""
        shapes = {
            way.item.entry.model_copy(update={"choices": None, "facts": {}}).model_dump_json()
            for way in self.ways.get(original, ())
        }
        copies = original in self.ways and self.ways[original][0].item.entry.copy_of
        return len(shapes) <= 1 and not copies and not self._may_change_copiable_values

    @cached_property
    def _may_change_copiable_values(self) -> bool:
        """Entering as a copy aside, which is done before anything can copy that object."""
        items = self._board.by_id.values()
        effects = (
            node
            for item in items
            for node in in_force(
                self._board, item.having(fixed=None) if item.entry.copy_of else item
            )
            if isinstance(node, Effect)
        )
        [layers] = layers_of([Ability(kind="static", effects=tuple(dict.fromkeys(effects)))])
        return any(item.kind in EVENTS for item in items) or not {"1a", "1b"}.isdisjoint(layers)
