"""The commands of the manual work as they are shown, each in an empty folder.

The suite runs the quick ones, in this process where it can. `-m manual` types them all into a
shell, with the headjudge of the virtual environment HEADJUDGE_VENV, or else of this one.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from benchmarks.workbench import running_server
from headjudge.cli.main import cli
from tests.manual.commands import CUT_SHORT, EVERY, IN_PAGES, NOT_RUN, SLOW, WHOLE_POOL
from tests.rulings import ROOT

INSTALLED = os.environ.get("HEADJUDGE_VENV")
PROGRAMS = Path(INSTALLED, "bin").absolute() if INSTALLED else Path(sys.executable).parent
QUICK = [each for each in IN_PAGES if not any(map(each.matches, [SLOW, *NOT_RUN]))]
SERVE = "headjudge serve"


def label(command):
    return f"{command.source}: {command.line}"


def marked(command):
    marks = [pytest.mark.skip(reason=why) for each, why in NOT_RUN.items() if command.matches(each)]
    marks += [pytest.mark.whole_pool] * command.matches(WHOLE_POOL)
    return pytest.param(command, marks=marks, id=label(command))


@pytest.fixture(autouse=True)
def _as_a_new_user(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(PROGRAMS), prepend=os.pathsep)
    monkeypatch.setenv("BROWSER", "true")
    if INSTALLED:
        assert (PROGRAMS / "headjudge").is_file(), "HEADJUDGE_VENV has no headjudge"
        monkeypatch.delenv("PYTHONPATH", raising=False)


def in_a_shell(line):
    if line.startswith("python -m benchmarks"):  # they are the clone's, and need its tools
        python = shlex.join(["env", f"PYTHONPATH={ROOT}", sys.executable])
        line = python + line.removeprefix("python")
    done = subprocess.run(["bash", "-c", line], capture_output=True, text=True, input="")
    return done.returncode, done.stdout + done.stderr


def in_this_process(line):
    if not line.startswith("headjudge "):
        return in_a_shell(line)
    typed, _, file = line.partition(" > ")
    done = CliRunner().invoke(cli, shlex.split(typed, comments=True)[1:])
    if file:
        Path(file).write_text(done.stdout, encoding="utf-8")
    return done.exit_code, done.output


def check(command, run):
    for name, text in command.files.items():
        Path(name).write_text(text, encoding="utf-8")
    uses_examples = "examples/" in command.line + "".join([*command.after, *command.files.values()])
    for earlier in ["headjudge examples"] * uses_examples + list(command.after):
        assert run(earlier)[0] == 0, earlier
    status, printed = run(f"{command.line} {CUT_SHORT.get(command.line, '')}".strip())
    assert status == command.status, printed
    assert not re.search(r"Traceback|error:|\d+ crashed", printed), printed
    for written in re.findall(r"(?:>|--out|--junit|--csv|--html) (\S+)", command.line):
        assert Path(written).stat().st_size


@pytest.mark.parametrize("command", QUICK, ids=label)
def test_a_quick_command_works(command):
    check(command, in_this_process)


@pytest.mark.manual
@pytest.mark.parametrize("command", [marked(each) for each in EVERY if not each.matches(SERVE)])
def test_a_command_works_in_a_shell(command):
    check(command, in_a_shell)


@pytest.mark.manual
@pytest.mark.parametrize("command", [marked(each) for each in EVERY if each.matches(SERVE)])
def test_the_workbench_gives_its_page_and_solves_an_example(command):
    with running_server([*shlex.split(command.line), "--port", "0"]) as server:
        for name in ("/", "/js/main.js", "/css/drawing.css"):
            server.client.get(name).raise_for_status()
        examples = server.client.get("/api/menus").json()["answer"]["examples"]
        assert examples["yugioh"]
        scenario = server.ask("open", text=examples["magic"][0]["text"])["answer"]
        assert server.ask("solve", scenario=scenario)["answer"]


def test_each_exception_is_for_a_command_that_is_still_shown():
    assert set(CUT_SHORT) <= {each.line for each in EVERY}
    assert [x for x in NOT_RUN if not any(each.matches(x) for each in EVERY)] == []
