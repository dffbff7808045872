"""No test reads or writes the card data of whoever runs it."""

import pytest


@pytest.fixture(autouse=True, scope="session")
def _own_data_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HEADJUDGE_DATA", str(tmp_path_factory.mktemp("data")))
        yield
