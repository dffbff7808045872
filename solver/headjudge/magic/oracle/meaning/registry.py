"""The meaning of each rule, by its name; and the reading of a tree."""

from collections.abc import Callable
from inspect import isfunction
from types import ModuleType
from typing import Any

from headjudge.core.grammar.matcher import Tree
from headjudge.magic.oracle import screen
from headjudge.magic.oracle.meaning.context import Context

Meaning = Callable[[Context, list[Any]], Any]  # given the meanings of a rule's parts

MEANINGS: dict[str, Meaning] = {}


def register(module: ModuleType, meanings: dict[str, Meaning] = MEANINGS) -> None:
    """Take each public function of a module, and each of its `CONSTANTS`, for the rule so named."""
    functions = (
        (name, _called(each))
        for name, each in vars(module).items()
        if isfunction(each) and each.__module__ == module.__name__ and not name.startswith("_")
    )
    constants = ((name, _constant(each)) for name, each in getattr(module, "CONSTANTS", {}).items())
    for name, meaning in (*functions, *constants):
        if name in meanings:
            raise ValueError(f"{module.__name__} gives the rule {name} a second meaning")
        meanings[name] = meaning


def _called(function: Callable[..., Any]) -> Meaning:
    if "context" in function.__annotations__:
        return lambda context, parts: function(context, *parts)
    return lambda _, parts: function(*parts)


def _constant(value: Any) -> Meaning:
    return lambda _context, _parts: value


def read(context: Context, tree: Tree) -> Any:
    """Return what a tree means, or raise `Unread`. Its parts are read first, from left to right."""
    screen.require_skipped(tree)
    return _meaning(context, tree)


def _meaning(context: Context, tree: Tree) -> Any:
    parts = [_meaning(context, part) if isinstance(part, Tree) else part for part in tree.children]
    return MEANINGS[tree.label](context, parts)
