"""What is released keeps working: functions, flags, JSON keys, and the examples in `--help`."""

import json
import re
import shlex

import pytest
from click.testing import CliRunner

from headjudge.cli.main import cli
from tests.robustness import surface
from tests.rulings import ROOT

COMMANDS = dict(surface.commands())


def test_the_public_surface_is_as_pinned():
    assert surface.describe().splitlines() == surface.PINNED.read_text("utf-8").splitlines()


def test_the_keys_that_the_command_line_adds_to_the_models():
    def printed(*words):
        return json.loads(CliRunner().invoke(cli, [*words, "--json"]).stdout)

    assert next(iter(printed("verify", "Forest", "--expect", "Forest.types=Land"))) == "file"
    error = printed("solve", "missing.yaml")["error"]
    assert (list(error), list(error["problems"][0])) == (
        ["message", "problems"],
        ["message", "file", "line"],
    )


def examples(command):
    text = re.sub(r"\\\n", "", command.help)
    found = re.findall(r"^ +headjudge (.*?)(?: > \S+)?$", text, re.MULTILINE)
    return list(map(shlex.split, found))


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_has_examples_that_its_command_accepts(name):
    found = examples(COMMANDS[name])
    assert found
    for words in found:
        assert " ".join(["headjudge", *words]).startswith(name)
        surface.parsed(words)
        assert all((ROOT / word).exists() for word in words if word.startswith("examples/"))
