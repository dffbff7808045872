"""Creatures that the search for a best declaration cannot tell apart. A saving, and no rule."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from headjudge.magic.facts import script_predicates as s

_Rules = Counter[tuple[Any, frozenset[Any]]]  # what each says, and of which pairs


def interchangeable(facts: Sequence[Any], willing: set[s.IsWilling]) -> list[list[Any]]:
    """Group the objects that the input of `declarations.lp` treats alike."""
    rules = _rules(facts, willing)
    groups: list[list[Any]] = []
    for thing in dict.fromkeys(each for f in facts if isinstance(f, s.MayPair) for each in f):
        group = next((g for g in groups if _keeps(rules, {g[0]: thing, thing: g[0]})), None)
        groups.append([thing]) if group is None else group.append(thing)
    return groups


def _rules(facts: Sequence[Any], willing: set[s.IsWilling]) -> _Rules:
    bounds = {atom.quota: atom[1:] for atom in facts if isinstance(atom, s.Quota)}
    most = dict(atom for atom in facts if isinstance(atom, s.MostPairs))
    not_alone = {atom.creature for atom in facts if isinstance(atom, s.NeedsCompany)}
    found: defaultdict[tuple[Any, Any], set[Any]] = defaultdict(set)
    for atom in facts:
        match atom:
            case s.MayPair(creature, other):
                kind = "may", most[creature], creature in not_alone
                found[kind, creature].add((creature, other))
            case s.IsTaxed(creature, other, watcher) if (creature, watcher) not in willing:
                found["taxed", None].add((creature, other))
            case s.CountsToward(quota, creature, other):
                found[bounds[quota], quota].add((creature, other))
            case s.Obeys(requirement, creature, other):
                found["required", requirement].add((creature, other))
    return Counter((kind, frozenset(pairs)) for (kind, _), pairs in found.items())


def _keeps(rules: _Rules, swap: dict[Any, Any]) -> bool:
    return all(
        rules[kind, frozenset((swap.get(a, a), swap.get(b, b)) for a, b in pairs)] == count
        for (kind, pairs), count in rules.items()
    )
