"""Reads an encoding into what the slice must know of each statement: see `slice.py`."""

import re
from collections.abc import Collection, Iterator
from itertools import count
from typing import Any, NamedTuple

import clingo
from clingo.ast import AST, ASTType, ComparisonOperator, Sign, parse_string

from headjudge.core.asp.slice import function_symbol, string_symbol

# A variable's name; a symbol and then its arguments; or `None`, for a term that may be anything.
Pattern = str | tuple[Any, ...] | None

_ANONYMOUS = re.compile(r"(?<=[(,])_(?=[,)])")
_GIVE_NOTHING = (
    ASTType.ShowSignature,
    ASTType.ShowTerm,
    ASTType.Minimize,
    ASTType.Heuristic,
    ASTType.ProjectAtom,
    ASTType.ProjectSignature,
    ASTType.Edge,
    ASTType.Definition,
)


class NotUnderstood(Exception):
    """The encodings hold something whose effect we cannot bound, so all their rules are loaded."""


class Outline(NamedTuple):
    header: str  # the `#program` line that it stands under
    text: str
    line: int
    gives: list[Pattern]  # the atoms that it may derive
    needs: list[Pattern]  # the atoms without which it has no ground instance


def parse(text: str) -> list[AST]:
    if "#include" in text:
        raise NotUnderstood("#include")
    statements: list[AST] = []
    try:
        parse_string(text, statements.append, logger=lambda *_: None)
    except RuntimeError as error:  # loading the file will tell where
        raise NotUnderstood(str(error)) from None
    return [each for each in statements if each.ast_type not in (ASTType.Comment, ASTType.Defined)]


def constants(statements: list[AST]) -> Iterator[str]:
    """Yield the names that `#const` defines. It would rewrite facts too, so each is a number."""
    for statement in statements:
        if statement.ast_type == ASTType.Definition:
            if not str(statement.value).removeprefix("-").isdigit():
                raise NotUnderstood(str(statement))
            yield statement.name


def outlines(statements: list[AST], defined: Collection[str]) -> Iterator[Outline]:
    """Yield each statement; a rule with pools, as one rule for each alternative."""
    header, reader = "", _Reader(defined)
    for statement in statements:
        kind, line = statement.ast_type, statement.location.begin.line
        if kind == ASTType.Program:
            header = str(statement)
            reader = _Reader({*defined, *(each.name for each in statement.parameters)})
        elif kind == ASTType.Rule:
            for rule in statement.unpool():
                yield Outline(header, _text_of(rule), line, *reader.rule(rule))
        elif kind == ASTType.External:
            for each in statement.unpool():
                yield Outline(header, str(each), line, [reader.given(each.atom)], [])
        elif kind in _GIVE_NOTHING:
            yield Outline(header, str(statement), line, [], [])
        else:
            raise NotUnderstood(str(statement))


def _text_of(rule: AST) -> str:
    """Name each `_` of a positive literal: clingo would ground one more rule to project it away."""
    text, numbers = str(rule), count()
    if not _ANONYMOUS.search(text) or '"' in text:
        return text
    body = [
        _ANONYMOUS.sub(lambda _: f"_Any{next(numbers)}", str(each))
        if each.ast_type == ASTType.Literal
        and each.sign == Sign.NoSign
        and each.atom.ast_type == ASTType.SymbolicAtom
        else str(each)
        for each in rule.body
    ]
    return f"{rule.head} :- {'; '.join(body)}."


class _Reader:
    def __init__(self, unknown: Collection[str]) -> None:
        self._unknown = unknown  # constants that stand for other terms
        self._read: dict[str, Pattern] = {}  # walking clingo's trees is slow

    def rule(self, rule: AST) -> tuple[list[Pattern], list[Pattern]]:
        needs: list[Pattern] = []
        equal: dict[str, Pattern] = {}
        for literal in rule.body:
            if literal.ast_type != ASTType.Literal or literal.sign != Sign.NoSign:
                continue
            atom = literal.atom
            kind = atom.ast_type
            if kind == ASTType.SymbolicAtom:
                needs.append(self._term(atom.symbol))
            elif (
                kind == ASTType.Comparison and atom.guards[0].comparison == ComparisonOperator.Equal
            ):
                left, right = self._term(atom.term), self._term(atom.guards[0].term)
                if isinstance(left, str) and isinstance(right, tuple):
                    equal[left] = right
        gives = [self.given(atom) for atom in _head_atoms(rule.head)]
        return [_put(each, equal) for each in gives], [_put(each, equal) for each in needs if each]

    def given(self, atom: AST) -> Pattern:
        if pattern := self._term(atom.symbol):
            return pattern
        raise NotUnderstood(str(atom))  # classical negation, or the name of a constant

    def _term(self, term: AST) -> Pattern:
        text = str(term)
        if text not in self._read:
            self._read[text] = self._pattern(term)
        return self._read[text]

    def _pattern(self, term: AST) -> Pattern:
        kind = term.ast_type
        if kind == ASTType.Variable:
            return None if term.name == "_" else str(term.name)
        if kind == ASTType.Function and not term.external:
            return self._function(term.name, [self._term(each) for each in term.arguments])
        if kind == ASTType.SymbolicTerm:
            symbol = term.symbol
            if symbol.type == clingo.SymbolType.String:
                return (string_symbol(symbol.string),)
            if (
                symbol.type == clingo.SymbolType.Function
                and symbol.positive
                and not symbol.arguments
            ):
                return self._function(symbol.name, [])
        return None

    def _function(self, name: str, arguments: list[Pattern]) -> Pattern:
        if name in self._unknown and not arguments:
            return None
        return function_symbol(name, len(arguments)), *arguments


def _head_atoms(head: AST) -> Iterator[AST]:
    kind = head.ast_type
    if kind == ASTType.Literal:
        literals = [head]
    elif kind in (ASTType.Aggregate, ASTType.Disjunction):
        literals = [element.literal for element in head.elements]
    elif kind == ASTType.HeadAggregate:
        literals = [element.condition.literal for element in head.elements]
    else:
        raise NotUnderstood(str(head))
    return (each.atom for each in literals if each.atom.ast_type == ASTType.SymbolicAtom)


def _put(pattern: Pattern, equal: dict[str, Pattern]) -> Pattern:
    """Put for each variable the term that the body says that it equals."""
    if isinstance(pattern, tuple):
        return pattern[0], *(_put(argument, equal) for argument in pattern[1:])
    return pattern and equal.get(pattern, pattern)
