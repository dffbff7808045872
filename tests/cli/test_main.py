"""What every command shares: help, statuses, pipes, Ctrl-C and a quick start."""

import os
import signal
import subprocess
import sys
from importlib.metadata import version

import click
import pytest
from click.testing import CliRunner

from headjudge import api
from headjudge.cli import common
from headjudge.cli.main import cli
from headjudge.core.errors import SolverBug, Stopped
from tests.rulings import ROOT


def test_the_version_is_that_of_the_distribution(run):
    assert run("--version").stdout == f"headjudge, version {version('headjudge')}\n"


def test_a_misspelt_command_gets_a_hint(run):
    done = run("slove", "Forest")
    assert (done.exit_code, 'Did you mean "solve"?' in done.stderr) == (2, True)


def test_the_examples_are_copied_whole_and_overwrite_nothing(run, tmp_path):
    def files(folder):
        found = (path for path in folder.rglob("*.*") if path.suffix != ".pyc")
        return {path.relative_to(folder): path.read_bytes() for path in found}

    assert run("examples", tmp_path / "new").exit_code == 0
    assert files(tmp_path / "new") == files(ROOT / "examples")
    again = run("examples", tmp_path / "new")
    assert (again.exit_code, "already exists" in again.stderr) == (2, True)


def test_the_shell_completes_commands_and_options():
    def completions(line):
        asked = {
            "_HEADJUDGE_COMPLETE": "bash_complete",
            "COMP_WORDS": line,
            "COMP_CWORD": str(line.count(" ")),
        }
        return CliRunner().invoke(cli, env=asked).stdout.split()

    assert completions("headjudge ver") == ["plain,verify"]
    assert completions("headjudge solve --set") == ["plain,--settle"]


@pytest.mark.parametrize(
    ("error", "status", "told"),
    [
        (Stopped("out of time"), 3, "error: out of time"),
        (SolverBug("two models"), 70, "our bug"),
        (KeyError("x"), 70, "our bug"),
        (KeyboardInterrupt(), 130, ""),
    ],
)
def test_no_failure_looks_like_an_answer_or_a_refutation(run, monkeypatch, error, status, told):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(api, "solve", fail)
    done = run("solve", "Forest")
    assert (done.exit_code, done.stdout) == (status, "")
    assert told in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "soon"])
def test_a_time_limit_must_be_above_zero(run, seconds):
    assert run("outcomes", "Forest", "--time-limit", seconds).exit_code == 2


def test_ctrl_c_stops_the_clock_and_a_second_one_the_command():
    handler = signal.getsignal(signal.SIGINT)
    with click.Context(cli), common.searching(None) as clock:
        clock.check()
        signal.raise_signal(signal.SIGINT)
        with pytest.raises(Stopped):
            clock.check()
        assert common.interrupted()
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
    assert signal.getsignal(signal.SIGINT) == handler


@pytest.mark.parametrize("words", [["solve", "Forest"], ["--help"]])
def test_a_closed_pipe_is_quiet(words):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "headjudge", *words]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def _imported_by(code):
    listing = f"import sys\ntry:\n    {code}\nfinally:\n    print(*sys.modules, file=sys.stderr)"
    done = subprocess.run(
        [sys.executable, "-c", listing], capture_output=True, text=True, check=True
    )
    return set(done.stderr.split())


def test_importing_the_package_imports_no_dependency():
    assert not _imported_by("import headjudge") & {"pydantic", "clingo", "click"}


def test_solving_real_cards_imports_only_what_it_needs():
    code = "from headjudge.cli.main import cli; cli(['solve', 'Blood Moon', 'Steam Vents'])"
    assert not _imported_by(code) & {"rich", "lark", "httpx", "jinja2", "rapidfuzz", "ruamel.yaml"}
