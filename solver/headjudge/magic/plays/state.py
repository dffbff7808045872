"""A game between two steps, as plain data; and the changes that a step makes to it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from headjudge.core.asp import Function, Name, Term, term
from headjudge.magic.scenario.plays import unused_id

# A thing is what the encodings name with `new`, or an entry of the board. A fact belongs to its
# first argument, and goes with that thing once nothing mentions it. These keep a thing in the game.
_ROOTS = frozenset({"zone", "lasts", "stacked", "waiting", "lasting", "phased_out"})
_THINGS = frozenset({"object", "frame", "batch", "event", "effect", "moment"})
_ORDERED = ("place", "level")
_HOLDER_AT = {"counters_put": 2, "spell_of": 2}  # a spell that has gone can still be copied
_NO_ID = "~"


@dataclass(frozen=True)
class State:
    facts: frozenset[Function]
    agenda: tuple[Any, ...] = ()  # the tasks that are waiting, the next one first

    @cached_property
    def _by_name(self) -> Mapping[str, list[Function]]:
        found: defaultdict[str, list[Function]] = defaultdict(list)
        for fact in self.facts:
            found[fact[0]].append(fact)
        return found

    def all(self, predicate: str, *first: Term) -> list[tuple[Any, ...]]:
        """Return the other arguments of the facts that start with these."""
        after = len(first) + 1
        return [f[after:] for f in self._by_name.get(predicate, ()) if f[1:after] == first]

    def one(self, predicate: str, *first: Term) -> Any:
        return next((rest[0] for rest in self.all(predicate, *first)), None)

    def has(self, predicate: str, *arguments: Term) -> bool:
        return (predicate, *arguments) in self.facts

    def doing(self, agenda: Iterable[Term]) -> "State":
        following = State(self.facts, tuple(agenda))
        if "_by_name" in vars(self):
            vars(following)["_by_name"] = self._by_name
        return following


@dataclass
class Change:
    removes: list[Any] = field(default_factory=list)
    adds: list[Any] = field(default_factory=list)
    tasks: list[Any] = field(default_factory=list)  # to be done next, in this order
    told: list[Any] = field(default_factory=list)


def fact(predicate: str, *arguments: Term) -> Function:
    return Function((Name(predicate), *arguments))


def id_of(thing: Any) -> str:
    """Return the id of an object, whichever zone it is in, or the name of a player."""
    return str(thing[1]) if isinstance(thing, tuple) else str(thing)


def is_a(thing: Any, sort: str) -> bool:
    return isinstance(thing, Function) and thing[0] == sort


def in_order(value: Any) -> tuple[Any, ...]:
    """A key that sorts any terms: numbers, then words, then functions."""
    if isinstance(value, tuple):
        return 2, *map(in_order, value)
    return int(isinstance(value, str)), value


def substituted(value: Any, names: Mapping[Any, Any]) -> Any:
    if value in names:
        return names[value]
    if isinstance(value, tuple):
        return type(value)([substituted(each, names) for each in value])
    return value


class Things:
    """Gives out new names, and drops the facts of what nothing mentions any more."""

    def __init__(self, entries: Iterable[str], reserved: Iterable[str]) -> None:
        self._entries = set(entries)
        self._reserved = self._entries | set(reserved)
        self._mentions: dict[Any, frozenset[Any]] = {}

    def changed(self, state: State, change: Change) -> tuple[State, list[Any]]:
        """Return the next state, and what the change tells, with its new things named."""
        wanted = {each for value in (*change.adds, *change.tasks) for each in _news(value)}
        names = self._named(wanted, state) if wanted else {}
        adds, tasks, told = (
            [substituted(value, names) for value in values] if names else values
            for values in (change.adds, change.tasks, change.told)
        )
        facts = state.facts.difference(change.removes).union(map(_as_fact, adds))
        return State(facts, (*tasks, *state.agenda)), told

    def tidied(self, state: State) -> State:
        held: defaultdict[Any, list[Function]] = defaultdict(list)
        found = [thing for task in state.agenda for thing in self.mentions(task)]
        for each in state.facts:
            holder = self.holder(each)
            if holder is not None:
                held[holder].append(each)
            if holder is None or each[0] in _ROOTS:
                found += self.mentions(each)
        for thing in found:  # which grows as it goes
            for each in held.pop(thing, ()):
                found += self.mentions(each)
        dropped = [each for facts in held.values() for each in facts]
        return State(state.facts.difference(dropped), state.agenda) if dropped else state

    def holder(self, each: Function) -> Any:
        first = each[_HOLDER_AT.get(each[0], 1)] if len(each) > 1 else None
        return first if each[0] != "gone" and self._is_thing(first) else None

    def mentions(self, value: Any) -> frozenset[Any]:
        if (found := self._mentions.get(value)) is None:
            inner = value[1:] if isinstance(value, Function) else value
            things = (each for part in inner if isinstance(value, tuple) for each in self._in(part))
            found = self._mentions[value] = frozenset(things)
        return found

    def _in(self, value: Any) -> Iterator[Any]:
        if self._is_thing(value):
            yield value
        elif isinstance(value, tuple):
            for each in value:
                yield from self._in(each)

    def _is_thing(self, value: Any) -> bool:
        if type(value) is Function:
            return value[0] in _THINGS and type(value[-1]) is int
        return type(value) is str and value in self._entries

    def _named(self, wanted: set[Any], state: State) -> dict[Any, Term]:
        """A name is the lowest that is free, so a position that comes again looks the same."""
        values = (*state.facts, *state.agenda)
        used = set().union(*map(self.mentions, values))
        ids = (
            self._reserved | {id for _, id in state.all("card")} | {i for i, _ in state.all("gone")}
        )
        last = {sort: max(_numbers(state, sort), default=0) for sort in _ORDERED}
        top = min([0, *(place for _, place in state.all("listed") if isinstance(place, int))])
        names: dict[Any, Term] = {}
        for new in sorted(wanted, key=lambda each: (not is_a(each[1], "id"), in_order(each))):
            sort = new[1]
            if sort in _ORDERED:
                last[sort] += 1
                names[new] = term(sort, last[sort])
            elif sort == "above":
                names[new] = top = top - 1
            elif is_a(sort, "id"):
                stem = "Token" if sort[1] == _NO_ID else sort[1].removesuffix(" Token")
                names[new] = unused_id(stem, ids)
                ids.add(names[new])
            else:
                head = tuple(sort) if isinstance(sort, tuple) else (sort,)
                number = 1
                while (*head, number) in used:
                    number += 1
                names[new] = Function((*head, number))
                used.add(names[new])
        return names


def _as_fact(value: Any) -> Function:
    return value if isinstance(value, Function) else fact(value)


def _news(value: Any) -> Iterator[Any]:
    """Yield each `new(Sort, Key)`. One inside the key of another is only a part of that key."""
    if is_a(value, "new"):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from _news(each)


def _numbers(state: State, sort: str) -> Iterator[int]:
    holders = [*state.all("listed"), *state.all("stacked"), *state.all("phased_out")]
    yield from (each[-1][1] for each in holders if is_a(each[-1], sort))
    floors = (
        task[1][1] for task in state.agenda if is_a(task, "priority") and is_a(task[1], "above")
    )
    yield from (floor[1] for floor in floors if is_a(floor, sort))
