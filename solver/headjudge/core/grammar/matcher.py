"""Matching words against the grammar.

The grammar is in Lark's notation. Lark's own parsers do not suit it:
English is not LALR, and a reading must be picked by a plain rule. Here the first alternative that
lets the whole match wins, and a repetition takes as much as it can. Rules must not be left
recursive. A literal may be several words. A `!rule` gives the words that it matched, not a tree.
A `rule.1` offers its longest match first, whichever alternative that is. `%override` replaces an
earlier rule, and `%extend` puts more alternatives in front of its own.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

from headjudge.core.grammar.lark_notation import Node, read_rules

Words = tuple[str, ...]
Splitter = Callable[[str], Words]
# For each place where a match can end, best first, the children that it makes.
Matches = dict[int, tuple[Any, ...]]
Matcher = Callable[["Chart", int], Matches]
Shape = Callable[[str], object]  # a test of one word, as it is printed
# The words that a match can start with, in lower case or by their shape; `None` is any, or none.
Openers = frozenset[str | Shape] | None
Table = Mapping[str, Any]  # a terminal that is a list of phrases, each with its meaning
Scanner = Callable[["Chart", int], Iterable[tuple[int, Any]]]  # a terminal that is computed

_NOTHING: Matches = {}


@dataclass(slots=True)
class Tree:
    """A match of a rule. Literals make no child, and an absent `[part]` makes `None`."""

    label: str  # the alternative's alias, or else the rule's name
    children: tuple[Any, ...]

    def find(self, label: str) -> Iterator["Tree"]:
        if self.label == label:
            yield self
        for child in self.children:
            if isinstance(child, Tree):
                yield from child.find(label)


class Skipped(Words):
    """Words that a wildcard matched. Those of a `!rule` are such if any of them are."""


class Shaped(NamedTuple):
    """A terminal that is any one word that passes a test."""

    test: Shape


Terminal = Table | Scanner | Shaped


class Chart:
    """A run of words, and what has been matched in it so far."""

    def __init__(self, grammar: "Grammar", words: Words) -> None:
        self.grammar = grammar
        self.words = words
        self.lower = (*(word.lower() for word in words), "")
        self.printed = (*words, "")
        self.memo: dict[tuple[str, int], Matches] = {}
        self.furthest = 0

    def matches(self, rule: str, start: int) -> Matches:
        return self.grammar.rules[rule](self, start)

    def longest(self, rule: str, start: int) -> tuple[int, Any]:
        """Return the end and the tree of the longest match, or `start` and `None`."""
        found = self.matches(rule, start)
        end = max(found, default=start)
        return end, next(iter(found.get(end, ())), None)

    def whole(self, rule: str, start: int = 0) -> Any:
        """Return the tree of a match that takes all the remaining words, or `None`."""
        return next(iter(self.matches(rule, start).get(len(self.words), ())), None)


class Grammar:
    """Some rules. `split` must cut their literals and tables into words as a text is cut.

    With `starts`, it has only the rules that those lead to.
    """

    def __init__(
        self,
        text: str,
        terminals: Mapping[str, Terminal],
        split: Splitter,
        starts: Iterable[str] = (),
    ) -> None:
        self._split = split
        self._terminals = {name: _terminal(each, split) for name, each in terminals.items()}
        self._definitions = read_rules(text)
        self._openers: dict[str, Openers] = {}
        self.rules: dict[str, Matcher] = {}
        self.labels: set[str] = set()  # of the trees that it can make
        for name in starts or self._definitions:
            self._define(name)

    def _define(self, name: str) -> None:
        if name in self._openers:
            return
        self._openers[name] = None  # until it is known, for a rule that contains itself
        rule = self._definitions[name]
        alternatives = []
        for alternative in rule.alternatives:
            label, inline = alternative.alias or name, rule.inline and not alternative.alias
            matcher, openers = self._compile(alternative)
            if not label.startswith("_"):
                matcher = _labelled(matcher, label, inline, rule.as_words)
                if not (inline or rule.as_words):
                    self.labels.add(label)
            alternatives.append((matcher, openers))
        matcher, self._openers[name] = _choice(alternatives)
        if rule.longest_first:
            matcher = _longest_first(matcher)
        self.rules[name] = _memoised(name, matcher, self._openers[name])

    def _compile(self, node: Node) -> tuple[Matcher, Openers]:
        if not node.parts:
            return self._symbol(node.op)
        parts = [self._compile(part) for part in node.parts]
        if node.op == "|":
            return _choice(parts)
        if node.op == " ":
            return _sequence([matcher for matcher, _ in parts]), _openers_of(node.parts, parts)
        ((matcher, openers),) = parts
        if node.op in ("*", "+"):
            matcher = _repeated(matcher)
        if node.op != "+":
            matcher = _optional(matcher, (None,) if node.op == "[" else ())
        return matcher, openers

    def _symbol(self, name: str) -> tuple[Matcher, Openers]:
        if name[0] == '"':
            return _literal(self._split(name[1:-1]))
        if name.isupper():
            return self._terminals[name]
        rules = self.rules
        self._define(name)
        return rules.get(name) or (lambda chart, at: rules[name](chart, at)), self._openers[name]


def _openers_of(nodes: tuple[Node, ...], parts: list[tuple[Matcher, Openers]]) -> Openers:
    found: frozenset[str | Shape] = frozenset()
    for node, (_, openers) in zip(nodes, parts, strict=True):
        if openers is None:
            return None
        found |= openers
        if node.op not in ("[", "?", "*"):
            return found
    return None


@cache
def _literal(words: Words) -> tuple[Matcher, Openers]:
    def match(chart: Chart, start: int) -> Matches:
        end = start + len(words)
        if chart.lower[start:end] != words:
            return _NOTHING
        chart.furthest = max(chart.furthest, end)
        return {end: ()}

    return match, frozenset(words[:1])


class _Opens(dict[str, bool]):
    """For each word as it is printed, whether a match can start with it."""

    def __init__(self, openers: Openers) -> None:
        self.openers = openers

    def __missing__(self, word: str) -> bool:
        self[word] = self.test(word)
        return self[word]

    def test(self, word: str) -> bool:
        if self.openers is None or word.lower() in self.openers:
            return True
        return bool(word and self.shapes) and any(shape(word) for shape in self.shapes)

    @cached_property
    def shapes(self) -> list[Shape]:
        return [each for each in self.openers or () if not isinstance(each, str)]


def _shaped(test: Shape) -> tuple[Matcher, Openers]:
    openers: Openers = frozenset([test])
    fits = _Opens(openers)

    def match(chart: Chart, start: int) -> Matches:
        word = chart.printed[start]
        return {start + 1: (word,)} if fits[word] else _NOTHING

    return match, openers


def _terminal(terminal: Terminal, split: Splitter) -> tuple[Matcher, Openers]:
    if isinstance(terminal, Shaped):
        return _shaped(terminal.test)
    if callable(terminal):
        return lambda chart, start: {end: (value,) for end, value in terminal(chart, start)}, None
    phrases: dict[str, list[tuple[Words, Any]]] = {}
    for phrase in sorted(terminal, key=len, reverse=True):
        words = split(phrase.lower())
        phrases.setdefault(words[0], []).append((words, terminal[phrase]))

    def match(chart: Chart, start: int) -> Matches:
        found = {}
        for words, value in phrases.get(chart.lower[start], ()):
            end = start + len(words)
            if chart.lower[start:end] == words:
                found[end] = (value,)
                chart.furthest = max(chart.furthest, end)
        return found

    return match, frozenset(phrases)


def _choice(alternatives: list[tuple[Matcher, Openers]]) -> tuple[Matcher, Openers]:
    if len(alternatives) == 1:
        return alternatives[0]
    tests = [(matcher, _Opens(openers)) for matcher, openers in alternatives]
    candidates: dict[str, list[Matcher]] = {}

    def match(chart: Chart, start: int) -> Matches:
        word = chart.printed[start]
        fitting = candidates.get(word)
        if fitting is None:
            fitting = candidates[word] = [m for m, opens in tests if opens.test(word)]
        if len(fitting) == 1:
            return fitting[0](chart, start)
        found = _NOTHING
        for matcher in fitting:
            if more := matcher(chart, start):
                found = {**found, **more, **found} if found else more  # the earlier match wins
        return found

    known = [openers for _, openers in alternatives if openers is not None]
    return match, frozenset().union(*known) if len(known) == len(alternatives) else None


def _sequence(parts: list[Matcher]) -> Matcher:
    first, *rest = parts

    def match(chart: Chart, start: int) -> Matches:
        found = first(chart, start)
        for part in rest:
            if not found:
                break
            longer: Matches = {}
            for middle in found:
                if further := part(chart, middle):
                    children = found[middle]
                    for end in further:
                        if end not in longer:
                            longer[end] = children + further[end]
            found = longer
        return found

    return match if rest else first


def _optional(matcher: Matcher, absent: tuple[None, ...]) -> Matcher:
    return lambda chart, start: {**matcher(chart, start), start: absent}


def _repeated(matcher: Matcher) -> Matcher:
    def extend(chart: Chart, steps: Matches, children: tuple[Any, ...], found: Matches) -> Matches:
        for end, more in steps.items():
            if end not in found:
                if further := matcher(chart, end):
                    extend(chart, further, children + more, found)
                found[end] = children + more
        return found

    def match(chart: Chart, start: int) -> Matches:
        steps = matcher(chart, start)
        return extend(chart, steps, (), {}) if steps else _NOTHING

    return match


def _longest_first(matcher: Matcher) -> Matcher:
    return lambda chart, start: dict(sorted(matcher(chart, start).items(), key=lambda m: -m[0]))


def _labelled(matcher: Matcher, label: str, inline: bool, as_words: bool) -> Matcher:
    def match(chart: Chart, start: int) -> Matches:
        found = matcher(chart, start)
        if not found:
            return found
        if as_words:
            return {
                end: (_words_like(children, chart.words[start:end]),)
                for end, children in found.items()
            }
        return {
            end: children if inline and len(children) == 1 else (Tree(label, children),)
            for end, children in found.items()
        }

    return match


def _words_like(children: tuple[Any, ...], words: Words) -> Words:
    return Skipped(words) if Skipped in map(type, children) else words


def _memoised(name: str, matcher: Matcher, openers: Openers) -> Matcher:
    opens = _Opens(openers)

    def match(chart: Chart, start: int) -> Matches:
        if not opens[chart.printed[start]]:
            return _NOTHING
        found = chart.memo.get((name, start))
        if found is None:
            found = chart.memo[name, start] = matcher(chart, start)
        return found

    return match
