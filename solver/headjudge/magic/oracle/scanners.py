"""Terminals that are computed from a word's shape or its place, for both sets of rules."""

import re
from collections.abc import Callable, Iterator

from headjudge.core.grammar.matcher import Chart, Scanner, Shaped, Terminal
from headjudge.magic.oracle.words import Words, is_quote


def place(test: Callable[[Chart, int], bool]) -> Scanner:
    """Match no words, at a place that passes a test."""
    return lambda chart, start: [(start, None)] if test(chart, start) else []


def _name(chart: Chart, start: int) -> Iterator[tuple[int, Words]]:
    """Match a card name: capitalised words, and the small words between them."""
    for at in range(start, len(chart.words)):
        word = chart.words[at]
        if word == "~" or (word[0].isalpha() and not word.islower()):
            yield at + 1, chart.words[start : at + 1]
        elif at == start or word not in ("of", "the", "'s", ",", "to", "in", "from"):
            return


SHAPES: dict[str, Terminal] = {
    "SIZE": Shaped(re.compile(r"(\d+|X)/(\d+|[XY])").fullmatch),
    "MODIFIER": Shaped(re.compile(r"[+-](\d+|X)/[+-](\d+|[XY])").fullmatch),
    "SYMBOLS": Shaped(lambda each: each[0] == "{"),
    "QUOTE": Shaped(is_quote),
    "NAME": lambda chart, start: reversed(list(_name(chart, start))),
}
