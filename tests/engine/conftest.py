import shlex
import sys
from pathlib import Path

import pytest

from tests.cli.conftest import run, write  # noqa: F401


@pytest.fixture
def engine():
    """Return the command for one of the programs beside this file."""

    def engine(argument, program="engines.py"):
        return shlex.join([sys.executable, str(Path(__file__).with_name(program)), argument])

    return engine
