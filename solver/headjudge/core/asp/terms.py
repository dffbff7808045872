"""The one codec between Python values and terms.

An `int` is a number, a `str` a quoted string, a `Name` a constant and a tuple a tuple. A
`NamedTuple` is a function or a fact, named by its class in snake case: `WaitsFor(1, "a")` is
`waits_for(1,"a")`. Coming back, a function is a `Function`: a tuple that starts with its `Name`.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any, cast

from headjudge.core.errors import Refusal

MAX_INTEGER = 1_000_000_000  # clingo's wrap round at 32 bits: two of these can still be added

Term = int | str | tuple[Any, ...]
Fact = tuple[Any, ...]
Part = tuple[Any, ...]  # the name of a program part, and its arguments


class Name(str):
    """A constant. Only for the project's own words: a user's text must stay a `str`."""

    __slots__ = ()


class Function(tuple[Any, ...]):
    """A function term: its name, then its arguments. `match` takes it apart as a tuple."""

    __slots__ = ()

    @property
    def name(self) -> Name:
        return cast(Name, self[0])


def term(name: str, *arguments: Term) -> Term:
    """Return a constant or a function, named by one of the project's own words."""
    return Function((Name(name), *arguments)) if arguments else Name(name)


@cache
def predicate_name(kind: type) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower() if kind is not tuple else ""


def encode(term: Term) -> str:
    return _ENCODERS[type(term)](term)


def _number(number: int) -> str:
    if abs(number) > MAX_INTEGER:
        raise Refusal(f"a number is past the limit, {MAX_INTEGER:,} either way")
    return str(int(number))


@lru_cache(maxsize=4096)
def _string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def _applied(name: str, arguments: Iterable[Term]) -> str:
    return f"{name}({','.join([_ENCODERS[type(each)](each) for each in arguments])})"


class _Encoders(dict[type, Callable[[Any], str]]):
    """A large board has many thousands of facts, so each type is looked into only once."""

    def __missing__(self, kind: type) -> Callable[[Any], str]:
        self[kind] = encoder = _encoder(kind)
        return encoder


def _encoder(kind: type) -> Callable[[Any], str]:
    if issubclass(kind, Function):
        return lambda term: _applied(term[0], term[1:])
    if kind is tuple:
        return lambda term: f"({encode(term[0])},)" if len(term) == 1 else _applied("", term)
    if issubclass(kind, tuple):
        name = predicate_name(kind)
        return lambda term: _applied(name, term) if term else name
    if issubclass(kind, str):
        return str if issubclass(kind, Name) else _string
    return _number


_ENCODERS = _Encoders()


def as_text(facts: Iterable[Fact]) -> str:
    """Return the facts as a logic program, one a line."""
    return "".join([f"{_ENCODERS[type(fact)](fact)}.\n" for fact in facts])
