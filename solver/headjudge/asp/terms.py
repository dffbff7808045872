"""The one codec between Python values and terms.

An `int` is a number, a `str` a quoted string, a `Name` a constant and a tuple a tuple. A
`NamedTuple` is a function or a fact, named by its class in snake case: `WaitsFor(1, "a")` is
`waits_for(1,"a")`. Coming back, a function is a `Function`: a tuple that starts with its `Name`.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from headjudge.errors import Refusal

MAX_INTEGER = 1_000_000_000  # clingo's wrap round at 32 bits: two of these can still be added

Term = int | str | tuple[Any, ...]
Fact = tuple[Any, ...]
Part = tuple[Any, ...]  # the name of a program part, and its arguments


class Name(str):
    """A constant. Only for the project's own words: a user's text must stay a `str`."""

    __slots__ = ()


class Function(tuple[Any, ...]):
    """A function term: its name, then its arguments."""

    __slots__ = ()


def term(name: str, *arguments: Term) -> Term:
    """Return a constant or a function, named by one of the project's own words."""
    return Function((Name(name), *arguments)) if arguments else Name(name)


@cache
def predicate_name(kind: type) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower() if kind is not tuple else ""


def encode(term: Term) -> str:
    if isinstance(term, tuple):
        if isinstance(term, Function):
            return f"{term[0]}({','.join(map(encode, term[1:]))})"
        name, arguments = predicate_name(type(term)), ",".join(map(encode, term))
        if name:
            return f"{name}({arguments})" if term else name
        return f"({arguments},)" if len(term) == 1 else f"({arguments})"
    if isinstance(term, Name):
        return term
    if isinstance(term, str):
        return '"' + term.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
    if abs(term) > MAX_INTEGER:
        raise Refusal(f"a number is past the limit, {MAX_INTEGER:,} either way")
    return str(int(term))


def as_text(facts: Iterable[Fact]) -> str:
    """Return the facts as a logic program, one a line."""
    return "".join(f"{encode(fact)}.\n" for fact in facts)
