"""Each sentence is compiled, known to change nothing, or flagged."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from headjudge.magic.cards.unread import unread_in
from headjudge.magic.oracle import compile_effect
from tests.oracle.wording import ability, face


@pytest.mark.parametrize(
    "text",
    [
        "Oxen you control have wanderlust.",
        "Oxen you control get +1/+1 and wander.",
        "Oxen you control ge +1/+1.",
        "Oxen wander.",
        "Wandering Oxen get +1/+1.",
        "Wanderers and Oxen you control get +1/+1.",
        "Oxen get +1/+1 as long as the moon is full.",
        "Oxen get +1/+1 and can't block as long as the moon is full.",
        "Oxen get +X/+X, where X is the age of the moon.",
        "Oxen get +X/+X.",
        "Test has reach as long as you control a Cave and it has been waxed.",
        "Oxen have a base age of 3.",
        "Test has all card names.",
        "Oxen get +2/+2 instead if you control a Cave.",
        'Oxen have "Elks have wanderlust."',
        "Each Ox enters with a +1/+1 counter on it and as an Elk.",
        "Oxen you control are copies of the chosen creature.",
    ],
)
def test_a_static_ability_is_flagged(text):
    flagged = ability(text)
    assert 0 < len(flagged.unread.split()) <= 8
    assert flagged.effects == ()


@pytest.mark.parametrize(
    "text",
    [
        "Target Ox gains wanderlust until end of turn.",
        "Target Ox gets +1/+1 until the moon sets.",
        "Target Ox becomes a copy of target Elk except for its horns.",
        "Change target Ox's base power to the age of the moon.",
        "Exchange target Ox's power and its age.",
        "Target Ox becomes tapped if it's red and becomes an Elk if it's blue.",
        "The wanderer loses life equal to its age and gains control of target Ox.",
        "Turn target Ox face down. It's an X/X artifact creature.",
        "Each Ox attacking a player gets +1/+0 for each Elk that player controls.",
    ],
)
def test_an_option_is_flagged_and_keeps_its_number(text):
    flagged, read = compile_effect(f"Choose one —\n• {text}\n• Oxen gain reach.").options
    assert flagged.unread
    assert read.unread is None


@pytest.mark.parametrize(
    "text",
    [
        "Whenever an Ox you control becomes tapped, you gain 2 life.",
        "{T}: Put a +1/+1 counter on target Ox that has reach.",
        "{T}: If target Ox is red or has reach, draw a card.",
        '{T}: Create a 1/1 white Ox creature token. It has "Oxen get +1/+1."',
        "Oxen can't block as long as Test is tapped.",
        "You have shroud.",
        "{T}: Double the number of +1/+1 counters on target Ox.",
    ],
)
def test_wording_that_changes_nothing_is_a_bare_ability(text):
    inert = ability(text)
    assert (inert.unread, inert.effects, inert.options) == (None, (), ())


WORDS = """
    it they that target creature Oxen you control get gains has is becomes a the and or , .
    : — • +1/+1 2/2 X where if as long until end of turn flying "Flying" " {T} copy except
    instead Test 's power all other loses choose one whenever for each card otherwise still
"""


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*WORDS.split(), "\n"]), max_size=12),
    st.sampled_from(["Instant", "Land"]),
)
def test_any_text_compiles_or_is_flagged(words, type_line):
    for excerpt in unread_in(face(" ".join(words), type_line)):
        assert 0 < len(excerpt.split()) <= 8


@pytest.mark.parametrize("form", ["{}", 'Creatures have "{}"', "Choose one —\n• {}"])
def test_a_sentence_too_long_to_parse_is_flagged(form):
    text = form.format("Creatures " + "attached to creatures " * 170 + "get +1/+1.")
    assert list(unread_in(face(text)))
    assert compile_effect(text).options[0].unread


@pytest.mark.parametrize(
    "text",
    [
        "Oxen get +2/+2.\n• Oxen have flying.\n• Oxen have reach.",
        "Oxen get +2/+2. Choose one —\n• Draw a card.\n• You gain 1 life.",
        "Flying\n• Oxen get +1/+1.",
        "You may have this creature enter as a copy of any creature on the battlefield, except it"
        " has protection from each color among permanents you control.",
    ],
)
def test_what_would_be_lost_in_reading_is_flagged(text):
    assert any(each.unread for each in face(text).abilities)
