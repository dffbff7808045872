"""The commands, programs and scenarios in the README and the manual work as they are shown."""

import re
import shlex

import pytest
from pydantic import BaseModel

import headjudge
from headjudge.magic import result, scenario
from tests.rulings import ROOT

PAGES = ("README.md", "docs/commands.md", "docs/scenario.md")


def blocks(language):
    pages = "\n".join((ROOT / page).read_text(encoding="utf-8") for page in PAGES)
    return re.findall(rf"^```{language}\n(.*?)^```", pages, re.MULTILINE | re.DOTALL)


COMMANDS = dict.fromkeys(re.findall(r"^(?:headjudge|\./run) (.*)", "".join(blocks("sh")), re.M))


@pytest.fixture(autouse=True)
def _in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_answers(run, command):
    done = run(*shlex.split(command, comments=True))
    assert (done.exit_code, done.stderr) == (0, "")


@pytest.mark.parametrize("program", blocks("python"), ids=lambda _: "program")
def test_a_program_passes_its_own_assertions(program):
    assert "assert " in program
    exec(program, {})


@pytest.mark.parametrize("text", blocks("yaml"), ids=lambda _: "scenario")
def test_a_scenario_is_answered_and_its_ruling_holds(run, text):
    assert run("verify" if "expect:" in text else "solve", "-", stdin=text).exit_code == 0


def test_every_key_of_a_scenario_and_a_result_is_documented():
    page = (ROOT / "docs/scenario.md").read_text(encoding="utf-8")
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    models = [
        model
        for module in (scenario, result)
        for model in vars(module).values()
        if isinstance(model, type) and issubclass(model, BaseModel)
        if model.__module__ == module.__name__
    ]
    keys = {field.alias or key for model in models for key, field in model.model_fields.items()}
    assert keys - documented == set()


def test_every_public_name_can_be_imported():
    assert [getattr(headjudge, name).__name__ for name in headjudge.__all__] == headjudge.__all__
