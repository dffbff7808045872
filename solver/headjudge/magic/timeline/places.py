"""The positions that an entry reads: that at its place, or one that `last_known.lp` names."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from headjudge.core.asp import Answer, Fact, Program
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.position import Position
from headjudge.magic.layers.run import Question
from headjudge.magic.scenario.board import Item
from headjudge.magic.timeline.history import History
from headjudge.magic.timeline.transition import after

MAX_RESPONSES = 8  # entries between the loss of an ability and its resolving


class Places:
    """An entry may name an object that is listed later. That is then resolved ahead of its turn."""

    def __init__(self, history: History, resolve: Callable[["Places", Item], Item]) -> None:
        self.history, self.board = history, history.board
        self._resolve = resolve
        self._items = [*self.board.items, *self.board.pool]
        self.index = {item.id: place for place, item in enumerate(self._items)}
        self._resolved: set[str] = set()
        self.resolving: set[str] = set()

    def resolved(self, id: str) -> Item:
        """Return an entry with what it fixes."""
        place = self.index[id]
        if id in self.resolving:
            message = f"{id} is a copy of a copy of itself: one must come first"
            raise self.board.refusal(self._items[place], "copy_of", message)
        if id not in self._resolved:
            self.resolving.add(id)
            self._items[place] = self._resolve(self, self._items[place])
            self.resolving.remove(id)
            self._resolved.add(id)
        return self._items[place]

    def earlier(self, item: Item) -> list[Item]:
        """Return the entries before one, and then the later objects that it names."""
        listed = self._items[: self._place(item)]
        return [*(each for each in listed if each.id not in self.resolving), *self._later(item)]

    def before(self, item: Item) -> Position:
        """Return the position just before an entry, with the later objects that it names."""
        later, place = self._later(item), self._place(item)
        count = min(place, len(self.history.entries))
        between = [each for each in self._items[count:place] if each.id not in self.resolving]
        return after(self.board, self.history.position(count), [*between, *later])

    def last_known(self, item: Item, question: Question | None = None) -> dict[str, Position]:
        """Return the earlier positions in which an entry reads `source`, `objects` or `values`."""
        names = {item.source, *item.entry.targets}
        if names.isdisjoint(self._leavers):  # only a saving
            return {}
        state = (member.state for member in self.before(item).members if member.item.id in names)
        found = _ask([fact for facts in state for fact in facts], item, question)
        return {w: self.before(self.board.by_id[e]) for w, e in found.atoms(p.ReadBefore)}

    def of_source(self, item: Item) -> Position:
        return self.last_known(item).get("source") or self.before(item)

    def responses(self, item: Item) -> list[Item]:
        """Return the entries, latest first, that may have come after its ability did."""
        recent = self.earlier(item)[-MAX_RESPONSES:]
        found = _ask(list(_listed(recent)), item, None).atoms(p.MayRespond)
        return [each for each in reversed(recent) if (each.id,) in found]

    @cached_property
    def _leavers(self) -> set[str]:
        return {item.entry.leaves for item in self._items if item.entry.leaves}

    def _place(self, item: Item) -> int:
        """An entry of the pool stands after the listed ones."""
        return min(self.index[item.id], len(self.board.items))

    def _later(self, item: Item) -> list[Item]:
        later: dict[str, Item] = {}
        waiting = item.named()
        while waiting:
            name = waiting.pop()
            if self.index[name] >= self._place(item) and name not in later:
                later[name] = self.resolved(name)
                waiting += later[name].named()
        return sorted(later.values(), key=lambda each: self.index[each.id])


def _ask(facts: Sequence[Fact], item: Item, question: Question | None) -> Answer:
    wordings = Wordings()
    facts = [*facts, *(question(wordings) if question else ())]
    facts += [p.Source(item.id, item.source)] if item.source else []
    files = ["magic/savings/reads.lp", "magic/timeline/last_known.lp"]
    program = Program(files, [*facts, *wordings.facts])
    program.ground("base")
    return program.only()


def _listed(items: Sequence[Item]) -> Iterator[Fact]:
    for place, item in enumerate(items):
        yield p.Listed(item.id, place)
        if item.entry.leaves and item.entry.to:
            yield p.Leaves(item.id, item.entry.leaves, item.entry.to)
        elif item.kind == "end_turn":
            yield p.EndsTurn(item.id)
