"""The slice drops rules that cannot fire, and no others."""

import re
from itertools import chain

import clingo.ast
import pytest

from headjudge.core import switches
from headjudge.core.asp import ENCODINGS, Program, program, slice_cache, term
from headjudge.core.asp.slice import Slice
from headjudge.core.asp.slice_cache import index_of
from headjudge.core.errors import SolverBug
from tests.magic.test_encodings import Signatures

GAMES = ("magic", "yugioh")


@pytest.fixture
def game(tmp_path, monkeypatch):
    """Return a function that writes the one encoding of a new game, and returns its folder."""
    monkeypatch.setattr(program, "ENCODINGS", tmp_path)
    monkeypatch.setattr(slice_cache, "_folder", lambda: tmp_path / "cache")

    def write(rules):
        (tmp_path / "game").mkdir(exist_ok=True)
        (tmp_path / "game/rules.lp").write_text(rules)
        index_of.cache_clear()
        return tmp_path / "game"

    return write


def models(facts, parts=(), late=()):
    made = Program(["game/rules.lp"], facts)
    made.ground("base")
    made.add(late)
    made.ground_together(parts)
    return sorted(
        (sorted(map(str, chain(*each._symbols.values()))), each.cost) for each in made.answers()
    )


def kept(folder, *facts):
    return Slice(index_of(folder), ["rules.lp"]).admit(facts)


ONE, A, B = term("p", 1), term("p", term("a")), term("p", term("f", term("b")))


@pytest.mark.parametrize(
    ("rules", "fact", "other"),
    [
        ("hit :- p(X).", ONE, term("p", 1, 2)),
        ("hit :- p(a).", A, term("p", "a")),
        ('hit :- p("a\\"b").', term("p", 'a"b'), term("p", "ab")),
        ("hit :- p(f(X)).", B, A),
        ("hit :- p((X, Y)).", term("p", (1, 2)), term("p", (1,))),
        ("hit :- p((c; a)).", A, B),
        ("hit :- p(X), X = (c; f(_)).", B, A),
        ("q(0, X) :- p(X). hit :- q(_, f(_)).", B, A),
        ("q(g(X)) :- p(X). r(X) :- q(g(X)). hit :- r(_).", A, term("s", 1)),
        ("q(X) :- p(X). q(X) :- r(X). r(X) :- q(X). hit :- r(a).", A, B),
        ("{ q(X) : X = 1..2 } = 1 :- p(a). hit :- q(2).", A, B),
        ("q; r :- p(a). hit :- r.", A, B),
        ("1 = #sum { 1 : q : p(a) } :- p(a). hit :- q.", A, B),
    ],
)
def test_a_rule_is_kept_for_the_fact_that_it_needs_and_not_for_another(game, rules, fact, other):
    folder = game(rules)
    assert "hit" in kept(folder, fact)
    assert "hit" not in kept(folder, other)
    sliced = models([fact])
    with switches.without("slice"):
        assert models([fact]) == sliced
    assert any("hit" in atoms for atoms, _ in sliced)


@pytest.mark.parametrize(
    "rules",
    [
        "hit :- not q.",
        "hit :- not not p(1), not q(_).",
        "hit :- q(X) : r(X).",
        "hit :- 0 = { q(X) }.",
        "hit :- #count { X : q(X) } < 1.",
        "hit :- p(0..2).",
        "q(X + 1) :- p(X). hit :- q(2).",
        "q(-X) :- X = -a. hit :- q(a).",
        "q(f(g(h(i(X))))) :- p(X). hit :- q(f(g(h(i(1))))).",
        "hit :- p(X), not X = a.",
        "hit :- p(X), X != a.",
        "#const one = 1. hit :- p(one).",
        "#const one = 1. one. hit :- one.",
        "#const this = that. q(this). hit :- q(that).",
        "#external q(X) : p(X). [true] hit :- q(1).",
        "-q(1). hit :- -q(1).",
        "{ q }. :- not q. :- r. hit :- q.",
        "#show. #show hit : p(1).",
        "{ q }. hit. #minimize { 3 : p(1); 1 : not r }. :- q.",
        "hit. #heuristic hit. [1, true] #project hit/0. #show hit/0. #show q/1.",
        "#program part(x). q(x). hit :- q(a), q(f(b)).",
        "#program part(x). q(a). hit :- q(x).",
        "#program part(p). hit :- p(1).",
        "q(a). #program part(x). hit :- x = Y, q(Y).",
    ],
)
def test_what_the_slice_cannot_judge_it_keeps(game, rules):
    game(rules)
    parts = [("part", term("a")), ("part", term("f", term("b")))]
    sliced = models([ONE], parts)
    with switches.without("slice"):
        assert models([ONE], parts) == sliced
    assert any("hit" in atoms for atoms, _ in sliced)


def test_a_late_fact_brings_its_rules_for_the_parts_that_follow(game):
    game("early :- p(a). #program part. q(X) :- p(X). hit :- q(a). { r } :- hit. :- r.")
    [(atoms, _)] = sliced = models([ONE], [("part",)], late=[A])
    assert atoms == ["hit", "p(1)", "p(a)", "q(1)", "q(a)"]
    with switches.without("slice"):
        assert models([ONE], [("part",)], late=[A]) == sliced


@pytest.mark.parametrize(
    "rules", ["q.\nr(1 / X) :- p(X), X = 1 - 1.\n", "q.\nr(Y) :- p(X).\n", "q.\nr :- (.\n"]
)
def test_a_fault_in_a_rule_is_told_with_its_place(game, rules):
    game(rules)
    with pytest.raises(SolverBug, match=r"rules\.lp:2"):
        models([term("p", 0)])


def test_with_a_users_file_every_rule_is_loaded_and_checked(game, tmp_path_factory):
    game("hit :- mine.")
    own = tmp_path_factory.mktemp("user") / "own.lp"
    own.write_text("mine.")
    made = Program(["game/rules.lp", own])
    made.ground("base")
    assert made.is_possible(term("hit"))
    own.write_text("mine.\nours :- tpyo.")
    with pytest.raises(SolverBug, match=r"own\.lp:2"):
        Program(["game/rules.lp", own]).ground("base")


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda old: old[:-9], lambda old: old.replace(b"p/1", b"x/1")]
)
def test_a_damaged_cache_is_made_again(game, tmp_path, damage):
    folder = game("hit :- p(a).")
    made = kept(folder, A)
    [file] = (tmp_path / "cache").iterdir()
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    index_of.cache_clear()
    assert kept(folder, A) == made
    assert file.read_bytes() == whole


def test_the_cache_is_read_until_an_encoding_changes(game, monkeypatch):
    made = kept(game("hit :- p(a)."), A)
    assert kept(game("hit :- p(b)."), A) == ""
    monkeypatch.setattr("headjudge.core.asp.slice_index.make_index", None)
    assert kept(game("hit :- p(a)."), A) == made


def test_a_cache_that_cannot_be_written_does_no_harm(game, tmp_path):
    (tmp_path / "cache").write_text("a file, where the folder would be")
    assert "hit" in kept(game("hit :- p(a)."), A)


@pytest.mark.parametrize("name", GAMES)
def test_our_encodings_can_be_sliced(name):
    assert index_of(ENCODINGS / name)


@pytest.mark.parametrize("name", GAMES)
def test_every_predicate_that_a_rule_reads_is_derived_or_declared(name):
    """The driver passes over clingo's own warning, which sees only the rules of one call."""
    text = "".join(path.read_text("utf-8") for path in (ENCODINGS / name).rglob("*.lp"))
    heads, bodies = Signatures(), Signatures()

    def visit(statement):
        if statement.ast_type == clingo.ast.ASTType.Rule:
            heads(statement.head)
            bodies(statement)

    clingo.ast.parse_string(text, visit)
    declared = {(each, int(arity)) for each, arity in re.findall(r"#defined (\w+)/(\d+)", text)}
    # What only one question states is declared in the comment that opens its encoding.
    files = (path.read_text("utf-8") for path in (ENCODINGS / name).rglob("*.lp"))
    opening = set(re.findall(r"\w+", " ".join(each.partition("#program")[0] for each in files)))
    assert {
        read for read in bodies.found - heads.found - declared if read[0] not in opening
    } == set()
