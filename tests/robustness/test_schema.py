"""The JSON Schema that editors are given."""

import json

import pytest
from click.testing import CliRunner
from jsonschema import Draft7Validator

from headjudge import schema
from headjudge.cli.main import cli
from headjudge.core.files import parse_yaml, read_yaml
from tests.rulings import ROOT

VALIDATOR = Draft7Validator(json.loads(schema.FILE.read_text(encoding="utf-8")))


def test_the_command_prints_the_current_schema():
    printed = json.loads(CliRunner().invoke(cli, ["schema"]).stdout)
    assert printed == schema.build(), "run: python -m headjudge.schema"
    Draft7Validator.check_schema(printed)


def test_every_example_is_valid():
    paths = [*ROOT.glob("examples/**/*.yaml"), *ROOT.glob("tests/yugioh/cases/*.yaml")]
    examples = {path: read_yaml(path).data for path in paths}
    boards = {path: data for path, data in examples.items() if {"board", "game"} & set(data)}
    assert len(boards) > 50
    assert [str(path) for path, data in boards.items() if not VALIDATOR.is_valid(data)] == []


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        ("[Forest, {card: Island, id: 1}]", True),
        ("{players: [Ann, {name: Bo}], board: [{resolve: Jump, targets: Bear, option: 1}]}", True),
        ("{board: Forest, expect: {depends: [{effect: a, depends_on: b, layer: 4}]}}", True),
        ("{game: yugioh, state: {you: {hand: Raigeki}, opponent: }, plays: [{pass: both}]}", True),
        ("{bord: [Forest]}", False),
        ("{board: [{card: Forest, zone: attic}]}", False),
        ("{board: [], plays: []}", True),
        ("{board: [], plays: [{pass: both}]}", False),
        ("{game: yugioh, plays: [{activat: Raigeki}]}", False),
    ],
)
def test_short_forms_are_valid_and_slips_are_not(text, is_valid):
    assert VALIDATOR.is_valid(parse_yaml(text).data) == is_valid
