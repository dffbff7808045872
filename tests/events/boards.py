"""Boards written as the lines of a YAML list."""

import textwrap

from ruamel.yaml import YAML

import headjudge
from headjudge.magic.scenario.file_format import Scenario
from tests.reference import evaluate
from tests.rulings import faults


def scenario(board, **keys):
    return {"board": YAML(typ="safe").load(textwrap.dedent(board)), **keys}


def solved(board, *, settle=False, after_each=False, **keys):
    source = scenario(board, **keys)
    return headjudge.solve(source, game="magic", settle=settle, after_each=after_each)


def check(board, expect, **keys):
    """Assert a ruling, written as a YAML mapping."""
    claims = YAML(typ="safe").load(textwrap.dedent(expect))
    result = solved(board, settle="settled" in claims, **keys)
    assert faults(claims, result.model_dump(mode="json")) == []


def by_both(board):
    """Return the solver's result and the reference evaluator's."""
    return solved(board), evaluate(Scenario.model_validate(scenario(board)))


def check_both(board, want):
    """Assert some fields of the object `it`, in both results."""
    for result in by_both(board):
        found = {field: getattr(result.objects["it"], field) for field in want}
        assert {f: sorted(v) if isinstance(v, list) else v for f, v in found.items()} == want


def history(board, name, field, **keys):
    """Return a field of an object after each entry from the object's own on."""
    moments = solved(board, after_each=True, **keys).after_each
    return [getattr(m.result.objects[name], field) for m in moments if name in m.result.objects]
