import pytest
from click.testing import CliRunner

from headjudge.cli.main import cli


@pytest.fixture
def run():
    """Run the command line in this process."""

    def run(*arguments, stdin=None):
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(cli, words, input=stdin, env={"COLUMNS": "100"})

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write
