"""Accounting for wording that is passed over: every word of it, by the rules of grammar/screen/."""

import re
import tomllib
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, Literal, get_args

from headjudge.core.grammar.matcher import Chart, Grammar, Shaped, Skipped, Table, Terminal, Tree
from headjudge.magic.oracle.lexicon import TABLES, plural
from headjudge.magic.oracle.scanners import SHAPES, place
from headjudge.magic.oracle.words import Unread, Words, split_words

Kind = Literal["trigger", "replacement", "cost", "permission", "rule", "instruction"]

_FOLDER = Path(__file__).with_name("grammar") / "screen"
_JOINTS = (",", ";", "and", "then")
_CLAUSES = ("skipped_clause", "skipped_phrase")
# What skipped words must be, by the label of the tree that holds them. Any others are a `fragment`.
_SKIPPED_AS = dict.fromkeys(_CLAUSES, "skipped") | {
    "delayed": "trigger_condition",
    "occurred": "condition",
    "until_other": "condition",
    "underwent": "past",
    "was_spared": "past",
    "times_done": "past",
    "happened": "happening",
    "enters_as_copy": "copied",
    "enters_with": "some_counters",
    "outcome": "outcome",
}


@lru_cache(maxsize=8192)
def kind_of(words: Words) -> Kind | None:
    """Return what kind of thing a sentence is, if all of it is known to change nothing."""
    tree = _whole("passed_over", words)
    if tree is None:
        return None
    labels = {child.label for child in tree.children if isinstance(child, Tree)}
    return next((kind for kind in get_args(Kind) if kind in labels), "rule")


@lru_cache(maxsize=8192)
def accounts_for(rule: str, words: Words) -> bool:
    return _whole(rule, words) is not None


def require(rule: str, words: Words) -> None:
    if not accounts_for(rule, words):
        raise Unread(words)


def require_skipped(tree: Tree) -> None:
    """Raise `Unread` unless all that the wildcards of a reading skipped is accounted for."""
    for child in tree.children:
        if isinstance(child, Tree):
            require_skipped(child)
        elif isinstance(child, Skipped) or (type(child) is tuple and tree.label in _CLAUSES):
            words = child[:-1] if child[-1] == "," else child
            require(_SKIPPED_AS.get(tree.label, "fragment"), words)


def _whole(rule: str, words: Words) -> Any:
    kept = tuple(each for each in words if each not in ("[", "]"))  # cleave's brackets (702.148a)
    try:
        return Chart(_grammar(), kept).whole(rule)
    except RecursionError:  # phrases nested dozens deep
        return None


@cache
def _grammar() -> Grammar:
    text = "\n".join(file.read_text(encoding="utf-8") for file in sorted(_FOLDER.glob("*.lark")))
    tables = _tables()
    return Grammar(text, tables | SHAPES | _scanners(tables), split_words)


def _tables() -> dict[str, Table]:
    lists = tomllib.loads((_FOLDER / "words.toml").read_text(encoding="utf-8"))
    nouns, verbs, words = (
        {name: [phrase.strip() for phrase in text.split(",")] for name, text in lists[part].items()}
        for part in ("nouns", "verbs", "words")
    )
    types = [*TABLES["TYPE"].items(), *TABLES["SUBTYPE"].items()]
    things = nouns["THING"] + nouns["PERSON"]
    words["SINGULAR"] = things + [name for name, term in types if not term.plural]
    words["PLURAL"] = [*map(plural, things), "dice", *(name for name, term in types if term.plural)]
    words |= {name: [*each, *map(plural, each)] for name, each in nouns.items()}
    words |= {name: [*each, *map(_third_person, each)] for name, each in verbs.items()}
    words["VERB"] = [verb for name in verbs for verb in words[name]]
    words["QUALITY"] = [*TABLES["COLOR"], *TABLES["SUPERTYPE"], *TABLES["NON"]]
    words["KEYWORD"] = [*TABLES["KEYWORD"], *TABLES["LANDWALK"], *TABLES["TYPECYCLING"]]
    words["NUMBER"] = [*TABLES["NUMBER"], "ninety-nine"]
    return {name: dict.fromkeys(map(str.lower, each)) for name, each in words.items()}


def _third_person(phrase: str) -> str:
    verb, space, rest = phrase.partition(" ")
    return plural(verb) + space + rest


def _has_one_subject(tables: dict[str, Table], chart: Chart, verb: int) -> bool:
    """In "if an Elf attacked and Oxen have flying", "an Elf attacked and Oxen" is no subject."""
    joined = False
    for word in reversed(chart.lower[:verb]):
        if word in tables["SUBORDINATOR"]:
            break
        if joined and word in tables["PARTICIPLE"]:
            return False
        joined = joined or word in ("and", "then")
    return True


def _scanners(tables: dict[str, Table]) -> dict[str, Terminal]:
    known = {each for table in tables.values() for phrase in table for each in phrase.split()}
    return {
        "DIGITS": Shaped(re.compile(r"[\d,]*\d").fullmatch),
        "DIE": Shaped(re.compile(r"d\d+").fullmatch),
        "LOYALTY": Shaped(re.compile(r"[+-](\d+|X)").fullmatch),
        "ONE_WORD": Shaped(lambda each: each[0].isalpha()),
        "UNLISTED_TYPE": Shaped(lambda each: each.istitle() and each.lower() not in known),
        "NOT_JOINED": place(lambda chart, at: chart.lower[at - 2] not in _JOINTS),
        "ONE_SUBJECT": place(partial(_has_one_subject, tables)),
        "WOULD": place(lambda chart, at: "would" in chart.lower[at:]),
    }
