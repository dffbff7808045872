"""The grammar's files, and the functions that give their rules a meaning, fit each other."""

import re
from pathlib import Path

import pytest
from lark import Lark

from headjudge.core.grammar.lark_notation import read_rules
from headjudge.magic import oracle
from headjudge.magic.oracle.meaning import amounts
from headjudge.magic.oracle.meaning.registry import MEANINGS, register
from headjudge.magic.oracle.plays import grammar as plays
from headjudge.magic.oracle.plays import meaning as _meanings_of_plays  # noqa: F401
from headjudge.magic.oracle.sentence import grammar

ORACLE = Path(oracle.__file__).parent
FILES = sorted(ORACLE.rglob("*.lark"))
OF_LAYERS = [file for file in FILES if file.parent.name == "grammar"]
OF_PLAYS = [file for file in OF_LAYERS if file.stem in plays.SHARED_FILES]
OF_PLAYS += [file for file in FILES if file.parent.name == "plays"]
# Their callers take these trees apart, and read only the parts.
TAKEN_APART = {"barred_word", "definitions", "definition", "keyword_name", "changing_arrival"}


def test_each_rule_has_a_meaning():
    assert grammar().labels - MEANINGS.keys() == TAKEN_APART


def test_each_meaning_has_a_rule():
    assert MEANINGS.keys() - grammar().labels == set()


def test_each_rule_of_plays_has_a_meaning():
    assert plays.grammar().labels - plays.OWN_MEANINGS.keys() - MEANINGS.keys() == set()


def test_each_meaning_of_plays_has_a_rule():
    assert plays.OWN_MEANINGS.keys() - plays.grammar().labels == set()


def test_a_rule_cannot_have_two_meanings():
    with pytest.raises(ValueError, match="a second meaning"):
        register(amounts)


@pytest.mark.parametrize("files", [OF_LAYERS, OF_PLAYS], ids=["layers", "plays"])
def test_an_inline_rule_needs_no_meaning(files):
    """With any number of children but one, a `?rule` would make a tree."""
    rules = read_rules("\n".join(f.read_text("utf-8") for f in files))

    def children(node):
        if not node.parts:
            if node.op[0] == "_":
                return set().union(*map(children, rules[node.op].alternatives))
            return {0} if node.op[0] == '"' else {1}
        each = [children(part) for part in node.parts]
        if node.op == " ":
            sums = {0}
            for counts in each:
                sums = {a + b for a in sums for b in counts}
            return sums
        counts = set().union(*each)
        repeated = {2 * count for count in counts}
        return (
            counts | {"[": {1}, "?": {0}, "*": {0} | repeated, "+": repeated, "|": set()}[node.op]
        )

    assert not [
        name
        for name, rule in rules.items()
        for alternative in rule.alternatives
        if rule.inline and not alternative.alias and children(alternative) != {1}
    ]


def alternatives(body):
    return len(body.children) if body.data == "expansions" else 1


def test_lark_reads_the_same_rules():
    lark = Lark.open_from_package("lark", "lark.lark", ["grammars"], parser="lalr")
    for file in FILES:
        # Each file is read alone, so a rule that it overrides or extends is taken for a new one.
        text = re.sub(r"^%(override|extend) ", "", file.read_text("utf-8"), flags=re.MULTILINE)
        theirs = {
            rule.children[0].lstrip("?!"): rule.children[-1]
            for rule in lark.parse(text).find_data("rule")
        }
        ours = {name: len(rule.alternatives) for name, rule in read_rules(text).items()}
        assert ours == {name: alternatives(body) for name, body in theirs.items()}, file.name


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_comments_name_files_that_exist(file):
    comments = " ".join(re.findall("//.*", file.read_text("utf-8")))
    named = re.findall(r"[\w/]+\.(?:py|lark|toml)\b", comments)
    assert [name for name in named if not any(ORACLE.rglob(name))] == []
