"""The catalogue of official rulings. `benchmarks/catalogue.py` verifies all of it."""

import random
import re

import pytest
from click.testing import CliRunner

import headjudge.cards
from benchmarks.catalogue import listed, page
from headjudge.cli.main import cli
from headjudge.core.files import read_yaml
from headjudge.magic.rulings import catalogue

INDEX = catalogue.index()
FOLDER = catalogue.folder()
SMALL = [each for each in INDEX if sum(dict(each.instances).values()) <= 10]


def test_the_index_and_the_page_are_those_of_the_files():
    files = {f"{path.parent.name}/{path.name}": path for path in FOLDER.glob("*/*.yaml")}
    assert sorted(files) == sorted(each.file for each in INDEX)
    for each in INDEX:
        scenario = read_yaml(files[each.file]).data
        assert (each.title, each.note) == (scenario["title"], scenario["note"])
        assert re.fullmatch(r"Official ruling on .+, \d{4}-\d\d-\d\d", scenario["source"])
        assert each.instances.held + each.instances.refuted > 0
    assert (FOLDER / "index.html").read_text("utf-8") == page(INDEX)


@pytest.mark.long
@pytest.mark.parametrize("ruling", random.Random(19).sample(SMALL, 20), ids=lambda each: each.file)
def test_a_sample_of_the_rulings_is_decided_as_listed(ruling):
    assert listed(FOLDER / ruling.file) == ruling


def test_a_card_shows_the_rulings_that_speak_of_it():
    ruling = next(each for each in INDEX if each.standing == "stale")
    shown = headjudge.cards.show(ruling.cards[0]).rulings
    assert ruling.file in [each.file for each in shown]
    printed = CliRunner().invoke(cli, ["cards", "show", ruling.cards[0]]).output
    assert f"Out of date: {ruling.title}" in " ".join(printed.split())


def test_the_catalogue_can_be_copied_out(tmp_path):
    CliRunner().invoke(cli, ["examples", "--catalogue", str(tmp_path / "new")])
    assert (tmp_path / "new/index.html").is_file()
    assert len(list(tmp_path.glob("new/*/*.yaml"))) == len(INDEX)
