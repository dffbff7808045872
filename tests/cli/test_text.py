"""The pieces that reports are made of."""

from xml.etree import ElementTree

import pytest

from headjudge.core import text
from headjudge.core.junit import Case, render_junit


@pytest.mark.parametrize("control", ["\x1b", "\r", "\n", "\x07", "\x9b", "\u202e", "\udc80"])
def test_a_control_character_is_spelt_out(control):
    shown = text.printable(f"a{control}b")
    assert shown.isprintable()
    assert shown.startswith("a\\")


def test_other_text_is_kept():
    assert text.printable("Jötun 红月 — [b]{T}") == "Jötun 红月 — [b]{T}"


def test_names_with_commas_stay_apart():
    names = ["Forest", "Urborg, Tomb of Yawgmoth", "Island"]
    assert text.listed(names) == "Forest; Urborg, Tomb of Yawgmoth; and Island"


def test_many_repeats_fold():
    assert text.names(["Forest", "Island", "Forest#2"]) == "Forest, Forest#2 and Island"
    forests = [f"Forest#{number}" for number in range(2, 13)]
    assert text.names(["Forest", "Island", *forests]) == "Forest ×12 and Island"


def test_a_long_list_is_cut_with_a_count():
    assert text.names(list("abcdef"), most=2) == "a, b and 4 more"


def test_a_table_keeps_to_its_width_and_loses_no_word():
    lines = text.table([["object", "abilities"], ["Bears", "flying " * 30]], width=40)
    assert max(map(len, lines)) <= 40
    assert " ".join(lines).count("flying") == 30


def test_a_junit_report_is_well_formed_whatever_the_text():
    cases = [Case("a", "passed"), Case("<b>\x00", "failure", "]]>&\x1b", "one\ntwo\x0c")]
    (suite,) = ElementTree.fromstring(render_junit("rulings", cases).encode())
    assert (suite.get("tests"), suite.get("failures"), suite.get("errors")) == ("2", "1", "0")
    assert suite[1].get("name") == "<b>\\x00"
    assert suite[1].find("failure").text == "one\ntwo\\x0c"
