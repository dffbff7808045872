"""One real server for all the tests."""

import pytest

from benchmarks.workbench import running_server


@pytest.fixture(scope="session")
def server():
    with running_server() as server:
        yield server
