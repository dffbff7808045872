"""The commands, programs and scenarios in the README and the manual work as they are shown."""

import re
import shlex

import pytest
from pydantic import BaseModel

import headjudge
from headjudge.magic import result, scenario
from tests.robustness import surface
from tests.rulings import ROOT

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WITH_PROGRAMS = [ROOT / page for page in ("README.md", "docs/commands.md", "docs/scenario.md")]
LONG = ("audit", "generate", "serve", "test")  # these take minutes, and have tests of their own


def blocks(language, pages=WITH_PROGRAMS):
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def commands():
    lines = "".join(blocks("sh", MANUAL)).replace("\\\n", "")
    return dict.fromkeys(re.findall(r"^(?:headjudge|\./run) (.*?)(?: > \S+)?$", lines, re.M))


@pytest.fixture(autouse=True)
def _in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize("command", [each for each in commands() if not each.startswith(LONG)])
def test_a_command_answers(run, command):
    done = run(*shlex.split(command, comments=True))
    assert (done.exit_code, done.stderr) == (0, "")


@pytest.mark.parametrize("command", [each for each in commands() if each.startswith(LONG)])
def test_a_long_command_is_well_formed(command):
    assert surface.parsed(shlex.split(command, comments=True)).args == []


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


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
