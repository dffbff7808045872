"""A state of a duel, and a step from one to the next."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeVar

from headjudge.core import asp
from headjudge.core.asp import Fact

Atom = TypeVar("Atom", bound=tuple[Any, ...])
# The predicates that hold of one thing at most.
Single = Literal["phase", "window", "turn_player", "priority", "passed", "attacker", "may_replay"]


class State(frozenset[Fact]):
    """The facts of `core/state.lp`."""

    @cached_property
    def _by_predicate(self) -> dict[str, list[Fact]]:
        found = defaultdict(list)
        for fact in self:
            found[fact[0]].append(fact[1:])
        return found

    def of(self, predicate: str) -> list[Any]:
        """Return the arguments of each fact of a predicate, in no order."""
        return self._by_predicate.get(predicate, [])

    def atoms(self, kind: type[Atom]) -> list[Atom]:
        return sorted(kind(*terms) for terms in self.of(asp.predicate_name(kind)))

    def value(self, predicate: Single) -> Any:
        return next((terms[0] for terms in self.of(predicate)), None)


@dataclass(frozen=True)
class Step:
    before: State
    answer: asp.Answer
    after: State
    task: str | None = None
