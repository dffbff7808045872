"""What must be so of the encodings as programs."""

import re
import subprocess
import sys

import clingo.ast
import pytest

from headjudge.core.asp import ENCODINGS, Program, term
from headjudge.core.errors import SolverBug
from headjudge.core.files import Document, read_yaml
from headjudge.magic.explain import explain_predicates
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts import script_predicates
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import board_facts
from headjudge.magic.layers.readings import READINGS, named_reading
from headjudge.magic.layers.run import MAIN, Run
from headjudge.magic.layers.steps import ground_layers, rules_program
from headjudge.magic.proofs import search_predicates as q
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.solving.solve import dump_asp
from headjudge.magic.timeline.walk import walk

ROOT = ENCODINGS.parent
CORE = [
    path
    for path in sorted((ENCODINGS / "magic").rglob("*.lp"))
    if path.parent.name not in ("generate", "audit") and path.name != "rivals.lp"
]


class Signatures(clingo.ast.Transformer):
    def __init__(self):
        self.found, self.anonymous = set(), 0

    def visit_SymbolicAtom(self, atom):
        pooled = atom.symbol.ast_type == clingo.ast.ASTType.Pool
        for function in atom.symbol.arguments if pooled else [atom.symbol]:
            self.found.add((function.name, len(function.arguments)))
        return atom.update(**self.visit_children(atom))

    def visit_Variable(self, variable):
        self.anonymous += variable.name == "_"
        return variable


@pytest.fixture(scope="module")
def predicates():
    heads, bodies = Signatures(), Signatures()

    def visit(statement):
        if statement.ast_type == clingo.ast.ASTType.Rule:
            heads(statement.head)
            for literal in statement.body:
                bodies(literal)

    clingo.ast.parse_files(list(map(str, CORE)), visit)
    return heads, bodies


def test_every_predicate_that_is_read_is_derived_or_stated(predicates):
    """A part may read what a later one derives, so clingo cannot warn of a typo. This does."""
    heads, bodies = predicates
    classes = [
        kind
        for module in (p, q, explain_predicates, script_predicates)
        for kind in vars(module).values()
        if hasattr(kind, "_fields")
    ]
    stated = {(name.replace("_", ""), arity) for name, arity in heads.found}
    stated |= {("absent", 2)}  # left to the searches that need it
    stated |= {(kind.__name__.lower(), len(kind._fields)) for kind in classes}
    position = (ENCODINGS / "magic/plays/position.lp").read_text(encoding="utf-8")
    kept = re.findall(r"#defined (\w+)/(\d+)", position)
    stated |= {(name.replace("_", ""), int(arity)) for name, arity in kept}
    assert [
        read for read in bodies.found if (read[0].replace("_", ""), read[1]) not in stated
    ] == []


def test_no_variable_is_anonymous(predicates):
    """Each `_` makes a projection, which clingo grounds again in every call."""
    assert predicates[1].anonymous == 0


def is_all_facts(run):
    return all(atom.is_fact for atom in run.program._control.symbolic_atoms)


@pytest.mark.parametrize("reading", READINGS)
def test_every_reading_grounds_to_facts(reading):
    board = read_board(read_yaml(ROOT / "tests/cases/rules/loop-of-three-land-changers.yaml"))
    assert is_all_facts(Run(board, board.items, named_reading(reading), ["reports/trace"]))


@pytest.mark.parametrize(
    "case",
    [
        "rules/cr-707-9f-moritte-copies-animated-land",
        "rules/magical-hack-on-blood-moon",
        "rules/phyrexian-ingester-skullbriar",
        "rules/andrios-waits-for-base-size",
        "rules/cr-613-4d-one-switch-and-two",
        "rules/two-archetypes-of-imagination",
        "engines/volraths-shapeshifter-as-ashaya",
        "engines/coat-of-arms-changelings",
        "engines/hybrid-symbols-wake-purphoros",
        "engines/reconfigure-with-puresteel-paladin",
    ],
)
def test_a_given_board_grounds_to_facts(case):
    reading = named_reading("default")
    board = walk(read_board(read_yaml(ROOT / f"tests/cases/{case}.yaml")), reading).board
    assert is_all_facts(Run(board, board.items, reading, ["reports/trace"]))


def test_an_open_order_finds_both_results_on_the_same_files():
    board = read_board(Document({"board": ["Grizzly Bears", "Fervor", "Dress Down"]}))
    wordings = Wordings()
    facts = [p.Run(MAIN), q.OpenOrder(MAIN), p.Reading(MAIN, "default")]
    facts += board_facts(board, board.items, wordings)
    files = ["magic/search/orders.lp", "magic/readings/default.lp"]
    program = rules_program(files, [*facts, *wordings.facts])
    ground_layers(program)
    results = {
        (
            q.Older(MAIN, "Fervor", "Dress Down") in answer.atoms(q.Older),
            tuple(
                wordings.instance(atom.value).keyword
                for atom in answer.atoms(p.Final)
                if (atom.object, atom.aspect) == ("Grizzly Bears", "ability")
            ),
        )
        for answer in program.answers()
    }
    assert results == {(True, ()), (False, ("haste",))}


@pytest.mark.parametrize(
    ("rules", "said"), [("{ a }.", "two models"), (":- #true.", "no model"), ("a :- b.", "b")]
)
def test_two_models_none_or_a_warning_is_our_bug(tmp_path, rules, said):
    (tmp_path / "rules.lp").write_text(rules)
    with pytest.raises(SolverBug, match=said):
        program = Program([tmp_path / "rules.lp"])
        program.ground("base")
        program.only()


def test_a_users_text_stays_a_string(tmp_path):
    text = 'a"). #script (python)\n\\ é'
    program = Program([], [p.Seat(term("player", text), 0)])
    program.ground("base")
    assert program.only().atoms(p.Seat) == [(("player", text), 0)]


def test_the_dumped_facts_run_through_the_example_script(tmp_path):
    board = {"board": ["Conversion", "Blood Moon", "Steam Vents", "Breeding Pool"]}
    (tmp_path / "board.lp").write_text(dump_asp(Document(board)))
    command = [sys.executable, ROOT / "examples/run_encodings.py", tmp_path / "board.lp"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert 'final(main,"Steam Vents",land_type,"Plains").' in printed
