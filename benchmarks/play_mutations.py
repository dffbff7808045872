"""Take out each rule of triggers (603) and replacement effects (616) in turn, and see a case fail.

    python -m benchmarks.play_mutations [FILE.lp[:LINE] ...]

A first pass notes the cases of `tests/plays` in which each rule fires, as only those can miss it.
The exit status is 1 if none misses some rule.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from unittest.mock import patch

import clingo.ast

from headjudge.core.asp import Answer, Program
from headjudge.magic.plays.step import FILES as STEP_FILES
from tests.plays.judging import cases, faults_of

FILES = ("plays/triggers.lp", "plays/events/replacement.lp")


class Fired(NamedTuple):
    statement: int


def main() -> int:
    # The index holds the statements that each step loads, so an edit of it reaches every solve.
    statements = Program(STEP_FILES)._slice._index.statements  # type: ignore[union-attr]
    rules = dict(_rules(statements, sys.argv[1:] or FILES))
    every = cases()
    firing = _firing(statements, rules, every)
    survivors = 0
    for number, rule in rules.items():
        place = statements[number].partition("\t")[0]
        with _edited(statements, {number: lambda _: ""}):
            if all(_passes(every[name]) for name in firing[number]):
                survivors += 1
                print(f"no case needs {place}, which fires in {len(firing[number])}: {rule.head}")
                sys.stdout.flush()
    print(f"{len(rules) - survivors} of {len(rules)} broken rules were caught")
    return int(survivors > 0)


def _rules(statements: list[str], wanted: Any) -> Iterator[tuple[int, clingo.ast.AST]]:
    for number, statement in enumerate(statements):
        place, _, text = statement.split("\t", 2)
        if place in wanted or place.partition(":")[0] in wanted:
            parsed: list[clingo.ast.AST] = []
            clingo.ast.parse_string(text, parsed.append)
            if parsed[-1].ast_type == clingo.ast.ASTType.Rule:
                yield number, parsed[-1]


def _firing(
    statements: list[str], rules: dict[int, clingo.ast.AST], every: dict[str, Any]
) -> dict[int, list[str]]:
    """Return the cases in which each rule fires, the shortest first."""
    fired: defaultdict[int, set[str]] = defaultdict(set)
    steps: defaultdict[str, int] = defaultdict(int)
    only = Program.only

    def noting(program: Program) -> Answer:
        steps[name] += 1
        for atom in program.possible(Fired):
            fired[atom.statement].add(name)
        return only(program)

    def traced(number: int) -> Callable[[str], str]:
        body = "; ".join(map(str, rules[number].body)) or "#true"
        return lambda text: f"{text} fired({number}) :- {body}."

    with _edited(statements, {n: traced(n) for n in rules}), patch.object(Program, "only", noting):
        for name, case in every.items():
            if not _passes(case):
                sys.exit(f"{name} fails with every rule in place")
    return {number: sorted(fired[number], key=lambda each: (steps[each], each)) for number in rules}


@contextmanager
def _edited(statements: list[str], edits: dict[int, Callable[[str], str]]) -> Iterator[None]:
    original = list(statements)
    for number, edit in edits.items():
        place, header, text = statements[number].split("\t", 2)
        statements[number] = f"{place}\t{header}\t{edit(text)}"
    yield
    statements[:] = original


def _passes(case: dict[str, Any]) -> bool:
    try:
        return not faults_of(case)
    except Exception:  # however it breaks, a test would fail
        return False


if __name__ == "__main__":
    sys.exit(main())
