"""Selectors, amounts and conditions, as trees of words.

A **selector** is a word (`monster`, `mine`, `graveyard`, `self`), a word with a value
(`("race", "Dragon")`, `("compare", "atk", "<=", 1500)`, `("was", "field")`), or `and`, `or` or
`not` of selectors. An **amount** is a number, `("count", selector)`, `("total", stat, selector)`,
`("life", side)`, `("past", selector)`, `("times", number, amount)` or `("half", amount)`. A
**condition** is `("test", amount, comparison, amount)`, `("during", phase, side)`, or an `or`.
"""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

Tree = str | int | tuple[Any, ...]
Literal = tuple[bool, Tree]  # a word, and whether it must hold
Clause = tuple[Literal, ...]

ANYTHING: Tree = ("and",)
FIELD_PARTS = ("field", "monster_zone", "main_zone", "spell_zone", "field_zone", "pendulum_zone")
OFF_FIELD = ("hand", "deck", "extra", "graveyard", "banished", "material")
# The words that name cards by their part in an effect or a battle, wherever they are.
REFERENCES = (
    *("self", "source", "target", "that", "affected", "paid", "bound", "kept", "equipped"),
    *("attacker", "defender", "battling", "own_material"),
)
OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "!=": "="}


def head(tree: Tree | None) -> Any:
    return tree[0] if isinstance(tree, tuple) and tree else tree


def parts(tree: Tree, joiner: str = "and") -> tuple[Tree, ...]:
    return tree[1:] if isinstance(tree, tuple) and tree[0] == joiner else (tree,)


def _joined(joiner: str, trees: tuple[Tree | None, ...]) -> Tree:
    flat = dict.fromkeys(part for tree in trees if tree is not None for part in parts(tree, joiner))
    return next(iter(flat)) if len(flat) == 1 else (joiner, *flat)


def all_of(*trees: Tree | None) -> Tree:
    return _joined("and", trees)


def any_of(*trees: Tree | None) -> Tree:
    return _joined("or", trees)


def negation(tree: Tree) -> Tree:
    return tree[1] if isinstance(tree, tuple) and tree[0] == "not" else ("not", tree)


def exists(selector: Tree) -> Tree:
    return "test", ("count", selector), ">=", 1


def leaves(tree: Tree, *, negated: bool = True) -> Iterator[Tree]:
    """Yield the words of a selector, with or without those under a `not`."""
    if isinstance(tree, tuple) and tree[0] in ("and", "or", "not"):
        for part in tree[1:] if negated or tree[0] != "not" else ():
            yield from leaves(part, negated=negated)
    else:
        yield tree


def subtrees(tree: Any) -> Iterator[Tree]:
    yield tree
    if isinstance(tree, tuple):
        for part in tree[1:]:
            yield from subtrees(part)


def words_in(tree: Any) -> list[Any]:
    """Return every word and number of a tree, its labels too."""
    return [w for part in tree for w in words_in(part)] if isinstance(tree, tuple) else [tree]


def rewritten(tree: Tree, change: Callable[[Tree], Tree]) -> Tree:
    """Return a selector with each word changed."""
    if isinstance(tree, tuple) and tree[0] in ("and", "or"):
        return _joined(tree[0], tuple(rewritten(part, change) for part in tree[1:]))
    if isinstance(tree, tuple) and tree[0] == "not":
        return negation(rewritten(tree[1], change))
    return change(tree)


def zones_of(tree: Tree) -> set[str] | None:
    """Return the zones that a selector can match in, or `None` if it does not say."""
    if tree in FIELD_PARTS:
        return {"field"}
    if tree in OFF_FIELD:
        return {str(tree)}
    if isinstance(tree, tuple) and tree[0] in ("and", "or"):
        each = [zones_of(part) for part in tree[1:]]
        known = [zones for zones in each if zones is not None]
        if known and tree[0] == "and":
            return set.intersection(*known)
        if known and len(known) == len(each):
            return set().union(*known)
    return None


def reference_of(tree: Tree) -> Tree | None:
    """Return the word that ties a selector to particular cards, if it has one."""
    return next((part for part in parts(tree) if head(part) in REFERENCES), None)


def clauses(tree: Tree, holds: bool = True) -> list[Clause]:
    """Return a selector as clauses that must all be met, each by one of its words."""
    if not isinstance(tree, tuple) or tree[0] not in ("and", "or", "not"):
        return [((holds, tree),)]
    if tree[0] == "not":
        return clauses(tree[1], not holds)
    each = [clauses(part, holds) for part in tree[1:]]
    if (tree[0] == "and") == holds:
        return list(dict.fromkeys(clause for found in each for clause in found))
    merged = {frozenset(mix): mix for mix in (sum(mix, ()) for mix in product(*each))}
    return [
        tuple(dict.fromkeys(clause))
        for words, clause in merged.items()
        if not any(other < words for other in merged)
    ]


def clause_count(tree: Tree, holds: bool = True) -> int:
    """Return a bound on the length of `clauses`, without making them."""
    if not isinstance(tree, tuple) or tree[0] not in ("and", "or", "not"):
        return 1
    if tree[0] == "not":
        return clause_count(tree[1], not holds)
    count = 0 if (is_sum := (tree[0] == "and") == holds) else 1
    for part in tree[1:]:
        count = count + clause_count(part, holds) if is_sum else count * clause_count(part, holds)
    return count
