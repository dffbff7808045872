"""Every way to answer a question, the usual one first; and how a file names each."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import Any

from headjudge.magic.plays.declarations import label
from headjudge.magic.plays.state import State, id_of, is_a
from headjudge.magic.plays.step import Question

Picks = tuple[Any, ...]


def ways(question: Question, settled: Sequence[Any] = ()) -> Iterator[Picks]:
    """Yield the answers that start with what is `settled`."""
    rest = [each for each in question.options if each not in settled]
    if question.kind == "arrange":
        yield from ((*settled, *order) for order in permutations(rest))
    elif question.kind in ("divide", "assign"):
        yield from _divisions(question)
    else:
        most = min(question.most - len(settled), len(rest))
        sizes = range(min(max(question.least - len(settled), 0), most), most + 1)
        for size in sizes if question.kind in ("spare", "modes") else reversed(sizes):
            yield from ((*settled, *picks) for picks in _subsets(rest, size, question.anonymous))


def _subsets(options: list[Any], size: int, anonymous: set[Any]) -> Iterator[Picks]:
    named = [each for each in options if each not in anonymous]
    blank = [each for each in options if each in anonymous]
    for blanks in range(max(size - len(named), 0), min(size, len(blank)) + 1):
        yield from ((*picks, *blank[:blanks]) for picks in combinations(named, size - blanks))


def _divisions(question: Question) -> Iterator[Picks]:
    """The usual way gives each just what it must have, and the rest to the last."""
    options, total = question.options, question.least
    least = [question.at_least.get(each, 0) for each in options]
    needs = {atom.other: atom.number for atom in question.only_after}
    last = {atom.option for atom in question.only_after}
    usual = []
    if last and sum(needs.values()) < total:
        usual = [needs.get(each, 0) for each in options[:-1]] + [total - sum(needs.values())]
        yield tuple(zip(options, usual, strict=True))
    for shares in _shares(total, least):
        given = dict(zip(options, shares, strict=True))
        is_early = any(given[each] for each in last) and any(given[o] < n for o, n in needs.items())
        if not is_early and shares != usual:
            yield tuple(given.items())
    if total < sum(least):
        yield ()


def _shares(total: int, least: list[int]) -> Iterator[list[int]]:
    if len(least) <= 1:
        yield from [[total] * len(least)] if total >= sum(least) else []
        return
    for first in range(total - sum(least[1:]), least[0] - 1, -1):
        yield from ([first, *rest] for rest in _shares(total - first, least[1:]))


def labels(question: Question, state: State) -> dict[Any, str]:
    """Return a name for each option. Several that stand for one object are numbered."""
    named: dict[Any, str] = {}
    for option in question.options:
        stem = _label(question.stands_for.get(option, option))
        name, number = stem, 1
        while name in named.values():
            number += 1
            name = f"{stem} ({number})"
        named[option] = name
    return named


def written(question: Question, picks: Picks, state: State) -> list[str]:
    """Return an answer as `choosing` holds it."""
    if question.declarations:
        return [label(picks)]
    names = labels(question, state)
    if question.kind in ("divide", "assign"):
        return [f"{share} to {names[option]}" for option, share in picks if share]
    return [names[option] for option in picks]


def _label(thing: Any) -> str:
    if is_a(thing, "unlisted") or (is_a(thing, "object") and type(thing[1]) is not str):
        return "a blank card"
    return "an effect" if is_a(thing, "frame") or thing == "game" else id_of(thing)
