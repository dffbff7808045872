"""Matching words against the grammar.

The grammar is in Lark's notation, and its trees are Lark's. Lark's own parsers do not suit it:
English is not LALR, and a reading must be picked by a plain rule. Here the first alternative that
lets the whole match wins, and a repetition takes as much as it can. Rules must not be left
recursive. A literal may be several words. A `!rule` gives the words that it matched, not a tree.
A `rule.1` offers its longest match first, whichever alternative that is.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from lark import Tree
from lark.load_grammar import load_grammar

from headjudge.oracle.words import Words, split_words

# For each place where a match can end, best first, the children that it makes.
Matches = dict[int, tuple[Any, ...]]
Matcher = Callable[["Chart", int], Matches]
Openers = frozenset[str] | None  # the words that a match can start with; `None` is any, or none
Table = Mapping[str, Any]  # a terminal that is a list of phrases, each with its meaning
Scanner = Callable[["Chart", int], Iterable[tuple[int, Any]]]  # a terminal that is computed

_NOTHING: Matches = {}


class Chart:
    """A run of words, and what has been matched in it so far."""

    def __init__(self, grammar: "Grammar", words: Words) -> None:
        self.grammar = grammar
        self.words = words
        self.lower = (*(word.lower() for word in words), "")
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
    def __init__(self, text: str, terminals: Mapping[str, Table | Scanner]) -> None:
        text = f"%declare {' '.join(terminals)}\n{text}"
        definitions = load_grammar(text, "oracle", [], False)  # type: ignore[no-untyped-call]
        self._terminals = {name: _terminal(terminal) for name, terminal in terminals.items()}
        self._definitions = {str(rule[0]): rule[2:] for rule in definitions[0].rule_defs}
        self._openers: dict[str, Openers] = {}
        self.rules: dict[str, Matcher] = {}
        self.labels: set[str] = set()  # of the trees that it can make
        for name in self._definitions:
            self._define(name)

    def _define(self, name: str) -> None:
        if name in self._openers:
            return
        self._openers[name] = None  # until it is known, for a rule that contains itself
        body, options = self._definitions[name]
        alternatives = []
        for alternative in body.children:
            label, inline = name, options.expand1
            if alternative.data == "alias":
                alternative, alias = alternative.children
                label, inline = alias.name, False
            matcher, openers = self._compile(alternative)
            if not label.startswith("_"):
                matcher = _labelled(matcher, label, inline, options.keep_all_tokens)
                if not (inline or options.keep_all_tokens):
                    self.labels.add(label)
            alternatives.append((matcher, openers))
        matcher, self._openers[name] = _choice(alternatives)
        if options.priority:
            matcher = _longest_first(matcher)
        self.rules[name] = _memoised(name, matcher, self._openers[name])

    def _compile(self, node: Any) -> tuple[Matcher, Openers]:
        if node.data == "expansions":
            return _choice([self._compile(child) for child in node.children])
        if node.data == "expansion":
            parts = [self._compile(child) for child in node.children]
            return _sequence([matcher for matcher, _ in parts]), _openers_of(node.children, parts)
        if node.data in ("maybe", "expr"):
            matcher, openers = self._compile(node.children[0])
            if node.data == "maybe":
                return _optional(matcher, (None,)), openers
            if node.children[1] == "?":
                return _optional(matcher, ()), openers
            repeated = _repeated(matcher)
            return (repeated if node.children[1] == "+" else _optional(repeated, ())), openers
        symbol = node.children[0]
        if isinstance(symbol, Tree):
            return _literal(split_words(str(symbol.children[0])[1:-1]))
        if symbol.is_term:
            return self._terminals[symbol.name]
        name, rules = symbol.name, self.rules
        self._define(name)
        return rules.get(name) or (lambda chart, at: rules[name](chart, at)), self._openers[name]


def _openers_of(nodes: list[Any], parts: list[tuple[Matcher, Openers]]) -> Openers:
    found: frozenset[str] = frozenset()
    for node, (_, openers) in zip(nodes, parts, strict=True):
        if openers is None:
            return None
        found |= openers
        if node.data != "maybe" and (node.data != "expr" or node.children[1] == "+"):
            return found
    return None


def _literal(words: Words) -> tuple[Matcher, Openers]:
    def match(chart: Chart, start: int) -> Matches:
        end = start + len(words)
        if chart.lower[start:end] != words:
            return _NOTHING
        chart.furthest = max(chart.furthest, end)
        return {end: ()}

    return match, frozenset(words[:1])


def _terminal(terminal: Table | Scanner) -> tuple[Matcher, Openers]:
    if callable(terminal):
        return lambda chart, start: {end: (value,) for end, value in terminal(chart, start)}, None
    phrases: dict[str, list[tuple[Words, Any]]] = {}
    for phrase in sorted(terminal, key=len, reverse=True):
        words = split_words(phrase.lower())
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
    candidates: dict[str, list[Matcher]] = {}

    def match(chart: Chart, start: int) -> Matches:
        word = chart.lower[start]
        if word not in candidates:
            candidates[word] = [m for m, first in alternatives if first is None or word in first]
        found: Matches = {}
        for matcher in candidates[word]:
            for end, children in matcher(chart, start).items():
                found.setdefault(end, children)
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
            for middle, children in found.items():
                for end, more in part(chart, middle).items():
                    longer.setdefault(end, children + more)
            found = longer
        return found

    return match if rest else first


def _optional(matcher: Matcher, absent: tuple[None, ...]) -> Matcher:
    return lambda chart, start: {**matcher(chart, start), start: absent}


def _repeated(matcher: Matcher) -> Matcher:
    def match(chart: Chart, start: int) -> Matches:
        found: Matches = {}

        def extend(middle: int, children: tuple[Any, ...]) -> None:
            for end, more in matcher(chart, middle).items():
                if end not in found:
                    extend(end, children + more)
                    found[end] = children + more

        extend(start, ())
        return found

    return match


def _longest_first(matcher: Matcher) -> Matcher:
    return lambda chart, start: dict(sorted(matcher(chart, start).items(), key=lambda m: -m[0]))


def _labelled(matcher: Matcher, label: str, inline: bool, as_words: bool) -> Matcher:
    def match(chart: Chart, start: int) -> Matches:
        found = matcher(chart, start)
        if as_words:
            return {end: (chart.words[start:end],) for end in found}
        return {
            end: children if inline and len(children) == 1 else (Tree(label, list(children)),)
            for end, children in found.items()
        }

    return match


def _memoised(name: str, matcher: Matcher, openers: Openers) -> Matcher:
    def match(chart: Chart, start: int) -> Matches:
        if openers is not None and chart.lower[start] not in openers:
            return _NOTHING
        found = chart.memo.get((name, start))
        if found is None:
            found = chart.memo[name, start] = matcher(chart, start)
        return found

    return match
