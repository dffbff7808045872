"""Works out, once for all boards, which needs and rules follow from which: see `slice.py`."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import accumulate, chain
from typing import Any

from headjudge.core.asp.outlines import Outline, Pattern, constants, outlines, parse
from headjudge.core.asp.slice import Index, Needs

# Symbols, with the place of an argument between each and the next: ("amount/2", 1, "count/1").
Need = tuple[Any, ...]

_LONGEST = 3  # a need that is cut short is only more easily met; longer ones cost what they save


def make_index(texts: Mapping[str, str]) -> Index:
    """Index the files of these names and texts. May raise `NotUnderstood`."""
    parsed = {file: parse(text) for file, text in texts.items()}
    defined = {name for statements in parsed.values() for name in constants(statements)}
    read = {file: list(outlines(statements, defined)) for file, statements in parsed.items()}
    listed = [(file, outline) for file in read for outline in read[file]]
    graph = _Graph([outline for _, outline in listed])
    files, first = {}, 0
    for file, statements in read.items():
        files[file] = graph.node(file), first, first + len(statements)
        first += len(statements)
    for node, (file, outline) in enumerate(listed):
        needs = [need for atom in outline.needs for need in _needs_of(atom)]
        graph.add_clause(node, [graph.node(file), *map(graph.need, needs)])
    graph.follow_needs()
    return Index(
        [f"{file}:{each.line}\t{each.header}\t{each.text}" for file, each in listed],
        files,
        graph.needs_by_symbol(),
        graph.conclusions,
        graph.premises,
        list(chain(*graph.premise_of)),
        list(accumulate(map(len, graph.premise_of), initial=0)),
    )


class _Graph:
    def __init__(self, statements: list[Outline]) -> None:
        self.conclusions: list[int] = []
        self.premises: list[int] = []
        self.premise_of: list[list[int]] = [[] for _ in statements]
        self._nodes: dict[Hashable, int] = {}
        self._needs: list[Need] = []
        self._givers = defaultdict(list)
        for node, statement in enumerate(statements):
            places = defaultdict(list)
            for atom in statement.needs:
                for variable, place in _variables_of(atom):
                    places[variable].append(place)
            for head in statement.gives:
                assert isinstance(head, tuple)
                self._givers[head[0]].append((node, head, places))

    def node(self, key: Hashable) -> int:
        if key not in self._nodes:
            self._nodes[key] = len(self.premise_of)
            self.premise_of.append([])
        return self._nodes[key]

    def need(self, need: Need) -> int:
        need = need[:_LONGEST]
        if need not in self._nodes:
            self._needs.append(need)
        return self.node(need)

    def add_clause(self, conclusion: int, premises: Iterable[int]) -> None:
        distinct = set(premises)
        for premise in distinct:
            self.premise_of[premise].append(len(self.conclusions))
        self.conclusions.append(conclusion)
        self.premises.append(len(distinct))

    def follow_needs(self) -> None:
        """A head that has a variable where a need has a symbol hands the need on to its body."""
        for need in self._needs:  # which grows meanwhile
            for rule, head, places in self._givers[need[0]]:
                if (left := _match(head, need)) is not None:
                    variable, rest = left
                    handed = [self.need((*place, *rest)) for place in places.get(variable, ())]
                    self.add_clause(self._nodes[need], [rule, *handed])

    def needs_by_symbol(self) -> Needs:
        top: Needs = {}
        for need in self._needs:
            level = top
            for end in range(1, len(need) + 1, 2):
                _, inner = level.setdefault(need[end - 1], (self.node(need[:end]), {}))
                if end < len(need):
                    level = inner.setdefault(need[end], {})
        return _as_lists(top)


def _as_lists(needs: Needs) -> Needs:
    return {
        symbol: [node, [[place, _as_lists(each)] for place, each in inner.items()]]
        for symbol, (node, inner) in needs.items()
    }


def _needs_of(pattern: Pattern, place: Need = ()) -> Iterator[Need]:
    """Yield the way to each innermost symbol."""
    if isinstance(pattern, tuple):
        here = (*place, pattern[0])
        inner = [n for at, each in enumerate(pattern[1:]) for n in _needs_of(each, (*here, at))]
        yield from inner or [here]


def _variables_of(pattern: Pattern, place: Need = ()) -> Iterator[tuple[str, Need]]:
    if isinstance(pattern, str):
        yield pattern, place
    elif pattern:
        for at, argument in enumerate(pattern[1:]):
            yield from _variables_of(argument, (*place, pattern[0], at))


def _match(head: Pattern, need: Need) -> tuple[str, Need] | None:
    """Return `None` if the head cannot meet the need; else any variable that must meet the rest."""
    if not isinstance(head, tuple):
        return head or "", need
    if head[0] != need[0]:
        return None
    return _match(head[1 + need[1]], need[2:]) if len(need) > 1 else ("", ())
