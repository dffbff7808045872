"""Each catalogue has every message, with the same placeholders, and is compiled as it stands."""

import re
from collections import Counter

import pytest

from headjudge.core import messages
from headjudge.magic.cards.vocabulary import BASIC_LAND_TYPES, CARD_TYPES, COLORS, SUPERTYPES
from tests.messages.catalogues import catalogue, in_code

CODES = messages.languages()[1:]


@pytest.fixture(scope="module")
def wanted():
    return in_code()


def placeholders(text):
    return set(re.findall(r"\{\w+(?::[,+])?\}", text))


def test_both_scripts_of_chinese_are_there():
    assert {"zh-Hans", "zh-Hant"} <= set(CODES)


@pytest.mark.parametrize("code", CODES)
def test_it_is_complete_and_has_nothing_else(code, wanted):
    po = catalogue(code)
    assert {each.msgid: each.msgid_plural for each in po if not each.msgctxt} == wanted
    assert [each.msgid for each in po if not each.translated()] == []
    terms = {each.msgid for each in po if each.msgctxt == messages.TERM}
    assert {*BASIC_LAND_TYPES, *CARD_TYPES, *SUPERTYPES, *COLORS.values(), "you"} <= terms


@pytest.mark.parametrize("code", CODES)
def test_placeholders_and_rule_numbers_match(code):
    def marks(text):
        rules = Counter(re.findall(r"\d{3}\.\d+[a-z]?", text))
        return placeholders(text), text.count("{{"), text.count("}}"), rules

    wrong = [
        each.msgid
        for each in catalogue(code)
        for text in each.msgstr_plural.values() or [each.msgstr]
        if marks(text) != marks(each.msgid_plural or each.msgid)
    ]
    assert wrong == []


@pytest.mark.parametrize("code", CODES)
def test_it_is_compiled(code):
    assert (messages.FOLDER / code / "messages.mo").read_bytes() == catalogue(code).to_binary()
