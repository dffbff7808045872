"""A position as plain data: the facts of `position.lp`, kept with the wording that they are of."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from headjudge.core.asp import Fact, Function
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import item_facts, table_facts
from headjudge.magic.scenario.board import Board, Item

# What an entry does as it comes. A position holds what has come of these, and not them.
_DOINGS = frozenset(
    {
        *(p.FirstActive, p.ListedZone, p.ListedStatus, p.Damage, p.Attaches, p.ExiledWith),
        *(p.PairedWith, p.Puts, p.CounterSize, p.CounterVariant, p.EndedFor),
        *(p.Leaves, p.Turns, p.Transforms, p.CancelsCounters, p.EndsTurn),
    }
)


@dataclass(frozen=True)
class Member:
    """An object, or the entry of an effect that lasts."""

    item: Item  # for its card, its choices and what it fixed
    state: tuple[Function, ...]

    @cached_property
    def zone(self) -> str | None:
        return next((fact[2] for fact in self.state if fact.name == "zone"), None)

    @cached_property
    def related(self) -> frozenset[str]:
        """The objects that it is attached to, paired with or the like, among other words."""
        words = (word for fact in self.state for word in fact[1:] if type(word) is str)
        return frozenset(words) - {self.item.id}

    @cached_property
    def mentioned(self) -> frozenset[str]:
        """Those, and the objects that its entry names or that its effects hold."""
        fixed = self.item.entry.fixed
        held = (found.objects or () for found in ((fixed, *fixed.then) if fixed else ()))
        return self.related.union(self.item.required(), *held)


@dataclass(frozen=True)
class Position:
    members: tuple[Member, ...] = ()  # in the order of their entries
    game: tuple[Function, ...] = ()  # what is so of the players; nothing, before the game begins
    entries: int = 0  # how many have come, which gives the next its timestamp

    @property
    def items(self) -> list[Item]:
        return [member.item for member in self.members]

    def state(self) -> Iterator[Function]:
        yield from self.game
        for member in self.members:
            yield from member.state


def lasting_facts(board: Board, position: Position, wordings: Wordings) -> list[Fact]:
    """Return what no later entry changes: the players, and each member's wording and choices."""
    facts = [*table_facts(board)]
    for member in position.members:
        facts += item_facts(board, member.item, wordings)
    return [fact for fact in facts if type(fact) not in _DOINGS]
