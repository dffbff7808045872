"""Which tests are long; and no test reads or writes the card data of whoever runs it."""

import pytest

LONG = (
    "tests/audit/",
    "tests/engine/",
    "tests/exports/",
    "tests/generate/",
    "tests/proofs/test_oracle.py",
    "tests/test_differential.py",
    "tests/web/page/",
)


def pytest_itemcollected(item):
    if item.nodeid.startswith(LONG):
        item.add_marker(pytest.mark.long)


@pytest.fixture(autouse=True, scope="session")
def _own_data_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HEADJUDGE_DATA", str(tmp_path_factory.mktemp("data")))
        yield
