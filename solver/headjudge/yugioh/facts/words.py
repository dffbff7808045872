"""Selectors, amounts and conditions as facts. A user's text becomes a number, never a constant."""

from collections.abc import Hashable, Iterator
from typing import Any

from headjudge.core.asp import MAX_INTEGER, Fact, Function, Name, Term
from headjudge.yugioh.cards.trees import Clause, Tree, any_of, clauses, head, negation, rewritten
from headjudge.yugioh.cards.vocabulary import PRINTED_VALUES

_RANGES = {
    "<": (-MAX_INTEGER, -1),
    "<=": (-MAX_INTEGER, 0),
    "=": (0, 0),
    ">=": (0, MAX_INTEGER),
    ">": (1, MAX_INTEGER),
}


def fact(name: str, *terms: Any) -> Any:
    """Return a fact or a function. Its strings are the project's own words, and so constants."""
    return Function((Name(name), *(Name(each) if type(each) is str else each for each in terms)))


class Wording:
    """Numbers the trees of one duel. Each method adds to `out` the facts that its term needs."""

    def __init__(self) -> None:
        self.noted: dict[Term, None] = {}
        self.values: dict[tuple[str, str], Term] = {}  # the names, Types and so on that are asked
        self._numbers: dict[Hashable, int] = {}

    def number(self, thing: Hashable) -> int:
        return self._numbers.setdefault(thing, len(self._numbers) + 1)

    def clause_tree(self, number: int) -> Tree:
        thing: Any = list(self._numbers)[number - 1]
        return any_of(*(word if holds else negation(word) for holds, word in thing[1]))

    def note(self, *words: Term) -> None:
        self.noted.update(dict.fromkeys(words))

    def selector(self, tree: Tree, out: list[Fact]) -> int:
        number = self.number(("selector", tree))
        out += [fact("needs", number, self._clause(each, out)) for each in clauses(tree)]
        return number

    def conditions(self, trees: tuple[Tree, ...], out: list[Fact]) -> Iterator[int]:
        return iter([self._clause(each, out) for tree in trees for each in clauses(tree)])

    def stat(self, stat: Tree) -> Term:
        if isinstance(stat, tuple):
            return fact("counters", self.number(("counter", stat[1])))  # type: ignore[no-any-return]
        self.note(Name(stat))
        return Name(stat)

    def amount(self, amount: Any, out: list[Fact], times: int = 1, over: int = 1) -> Any:
        match amount:
            case int():
                return fact("exactly", -(-amount * times // over))
            case ("times", 0, _):
                return fact("exactly", 0)
            case ("times", number, inner):
                return self.amount(inner, out, times * number, over)
            case ("half", inner):
                return self.amount(inner, out, times, over * 2)
            case ("count" | "past" as kind, cards):
                measure = fact(kind, self.selector(_recalled(cards), out))
            case ("different", trait, cards):
                self.note(Name(trait))
                measure = fact("different", trait, self.selector(_recalled(cards), out))
            case ("total", stat, cards):
                measure = fact("total", self.stat(stat), self.selector(_recalled(cards), out))
            case ("life", side):
                measure = fact("life", side)
            case _:
                self.note(measure := Name(amount))
        return fact("scaled", times, over, measure)

    def _clause(self, clause: Clause, out: list[Fact]) -> int:
        number = self.number(("clause", clause))
        for holds, word in clause:
            out.append(fact("met_by" if holds else "met_without", number, self.word(word, out)))
        return number

    def word(self, word: Any, out: list[Fact]) -> Any:
        match word:
            case (kind, value) if kind in PRINTED_VALUES:
                term = self.values[word] = fact("valued", kind, self.number((kind, value)))
            case ("compare", stat, sign, bound):
                term = fact("compare", self.number(word))
                compared = (self.stat(stat), self._bound(bound, out))
                out.append(fact("comparison", term, *compared, *_RANGES[sign]))
            case ("test", left, sign, right):
                term = fact("test", self.number(word))
                right, more = right[1:] if head(right) == "plus" else (right, 0)
                sides = (self.amount(left, out), self.amount(right, out))
                limits = tuple(min(limit + more, MAX_INTEGER) for limit in _RANGES[sign])
                out.append(fact("test", term, *sides, *limits))
            case ("same", trait, whose):
                self.note(Name(trait))
                term = fact("same", trait, self.word(_recalled(whose), out))
            case (name, *inner):
                term = fact(name, *(self._inner(each, out) for each in inner))
            case _:
                term = word if isinstance(word, int) else Name(word)
        self.note(term)
        return term

    def _inner(self, word: Tree, out: list[Fact]) -> Any:
        return Name(word) if isinstance(word, str) else self.word(word, out)

    def _bound(self, bound: Any, out: list[Fact]) -> Any:
        if head(bound) == "total":
            return fact("stat_of", self.stat(bound[1]), self.word(_recalled(bound[2]), out))
        return fact("exactly", bound) if isinstance(bound, int) else fact("life", bound[1])


def _recalled(selector: Tree) -> Tree:
    """What was paid is still counted and compared after it has moved on."""
    return rewritten(selector, lambda word: "spent" if word == "paid" else word)
