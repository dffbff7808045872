"""The grammar, and how its matches become trees."""

from functools import cache
from pathlib import Path
from typing import Any

from headjudge.core.grammar import matcher
from headjudge.core.grammar.matcher import Chart, Grammar, Words
from headjudge.yugioh.cards.trees import Tree
from headjudge.yugioh.text import events, phrases
from headjudge.yugioh.text.gaps import Unread
from headjudge.yugioh.text.vocabulary import TERMINALS
from headjudge.yugioh.text.words import split

FILES = sorted(Path(__file__).parent.glob("*.lark"))
_REWRITERS = phrases.REWRITERS | events.REWRITERS


@cache
def grammar() -> Grammar:
    return Grammar("\n".join(file.read_text("utf-8") for file in FILES), TERMINALS, split)


def chart_of(words: Words) -> Chart:
    return Chart(grammar(), words)


def tree_of(match: Any) -> Any:
    """Return a match as its label and its parts, or as what a rewriter makes of those."""
    if not isinstance(match, matcher.Tree):
        return match
    children = [tree_of(child) for child in match.children if child is not None]
    if rewrite := _REWRITERS.get(match.label):
        return rewrite(*children)
    return (match.label, *children) if children else match.label


def whole(chart: Chart, rule: str, start: int = 0) -> Any:
    """Return the tree of all the remaining words, or `None`."""
    try:
        return tree_of(chart.whole(rule, start))
    except Unread:
        return None


def starts(chart: Chart, rule: str, start: int) -> list[tuple[int, Tree]]:
    """Return each way that the rule matches from a place, the longest first."""
    found = []
    for end, (match, *_) in sorted(chart.matches(rule, start).items(), key=lambda each: -each[0]):
        try:
            found.append((end, tree_of(match)))
        except Unread:
            continue
    return found
