"""The slice: the rules that can fire, given the facts. clingo is slow for each rule that it loads.

A *need* says "some atom of this predicate has this symbol at this place", such as: an `amount`
whose second argument is a `count(...)`. A need is met if a fact meets it, or the head of a rule
that is live. A rule is live if all the needs of its positive body are met. Negation, aggregates,
conditions and arithmetic are taken to hold, so a rule that is not live has no ground instance.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from headjudge.core.asp.terms import Fact, Function, Name, Term, as_text, predicate_name

# For each symbol, the need that it meets, and for some of its arguments the needs further in:
# {"amount/2": [need, [[1, {"count/1": [need, []]}]]]}
Needs = dict[str, Any]


class Index(NamedTuple):
    """Horn clauses over nodes. The first nodes are the statements; the rest are files and needs."""

    statements: list[str]  # "file:line", the `#program` line and the text, with tabs between
    files: dict[str, tuple[int, int, int]]  # its node, and the range of its statements
    needs: Needs
    conclusions: Sequence[int]  # of each clause
    premises: Sequence[int]  # how many each clause has
    uses: Sequence[int]  # the clauses that each node is a premise of, node after node
    starts: Sequence[int]  # where each node's begin, and where the last one's end


def function_symbol(name: str, arity: int) -> str:
    return f"{name}/{arity}"


def string_symbol(text: str) -> str:
    return f'"{text}'


class Written:
    """Facts that many programs state, so that they are encoded, and looked through, only once."""

    __slots__ = ("_met", "facts", "text")

    def __init__(self, facts: Iterable[Fact]) -> None:
        self.facts = list(facts)
        self.text = as_text(self.facts)
        self._met: dict[int, set[int]] = {}

    def meets(self, index: Index) -> set[int]:
        if (met := self._met.get(id(index))) is None:  # an index is kept as long as the process
            met = self._met[id(index)] = set()
            _meet(self.facts, index.needs, met)
        return met


class Slice:
    """The live statements of some files. It grows as facts are stated."""

    def __init__(self, index: Index, files: Iterable[str]) -> None:
        self._index = index
        self._files = [index.files[file] for file in dict.fromkeys(files)]
        self._unmet = list(index.premises)
        self._holds = bytearray(len(index.starts))
        self._loaded: set[int] = set()
        self._places: list[str] = []  # of each line that `admit` has returned

    def admit(self, facts: Sequence[Fact], written: Sequence[Written] = ()) -> str:
        """Return the statements that have come alive with these facts, as a logic program.

        They could not have fired before, so the parts that are already grounded lack nothing.
        """
        met = {node for node, _, _ in self._files}
        met.update(*[each.meets(self._index) for each in written])
        _meet(facts, self._index.needs, met)
        self._conclude(met)
        lines, part = [], ""
        skipped = "\n" * len(self._places)  # so that no two statements have one line number
        for _, first, end in self._files:
            for node in range(first, end):
                if self._holds[node] and node not in self._loaded:
                    self._loaded.add(node)
                    place, header, text = self._index.statements[node].split("\t", 2)
                    lines.append(text if header == part else f"{header} {text}")
                    self._places.append(place)
                    part = header
        return skipped + "\n".join(lines) if lines else ""

    def locate(self, message: str) -> str:
        """Put the file and line of each statement that one of clingo's messages speaks of."""

        def place(found: re.Match[str]) -> str:
            line = int(found[1])
            return self._places[line - 1] if line <= len(self._places) else found[0]

        return re.sub(r"<block>:(\d+)[-:\d]*\d", place, message)

    def _conclude(self, nodes: Iterable[int]) -> None:
        holds, unmet = self._holds, self._unmet
        conclusions, uses, starts = self._index.conclusions, self._index.uses, self._index.starts
        found = list(nodes)
        for node in found:
            if not holds[node]:
                holds[node] = True
                for clause in uses[starts[node] : starts[node + 1]]:
                    unmet[clause] -= 1
                    if not unmet[clause]:
                        found.append(conclusions[clause])


def _meet(terms: Iterable[Term], needs: Needs, met: set[int]) -> None:
    """Add the needs that the terms meet, read as `encode` writes them."""
    kinds: defaultdict[type, list[Any]] = defaultdict(list)
    for term in terms:
        kinds[type(term)].append(term)
    for kind, alike in kinds.items():
        for symbol, arguments in _by_symbol(kind, alike).items():
            if found := needs.get(symbol):
                met.add(found[0])
                for place, inner in found[1]:
                    _meet([each[place] for each in arguments], inner, met)


def _by_symbol(kind: type, terms: list[Any]) -> Mapping[str, Sequence[Any]]:
    """Return each symbol of the terms of one type, with the arguments that it has in them."""
    if issubclass(kind, Name):
        return {function_symbol(name, 0): () for name in set(terms)}
    if issubclass(kind, str):
        return {string_symbol(text): () for text in set(terms)}
    if not issubclass(kind, tuple):
        return {}  # no need tells numbers apart
    if hasattr(kind, "_fields"):
        return {function_symbol(predicate_name(kind), len(kind._fields)): terms}
    groups, is_named = defaultdict(list), issubclass(kind, Function)
    for term in terms:
        name, arguments = (term[0], term[1:]) if is_named else (predicate_name(kind), term)
        groups[function_symbol(name, len(arguments))].append(arguments)
    return groups
