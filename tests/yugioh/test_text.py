"""The grammar, on made-up wording: what it reads, and what it must not guess at."""

import pytest

from headjudge.yugioh.cards.printed import blank_card
from headjudge.yugioh.english.effects import reading
from headjudge.yugioh.text.reader import read_card
from tests.yugioh.duels import solve


def read(text, card_type="monster"):
    return read_card(blank_card({"name": "Imp", "card_type": card_type}), text)


@pytest.mark.parametrize(
    ("opening", "kind", "optional", "patient"),
    [
        ("When this card is Normal Summoned: You can", "trigger", True, False),
        ("If this card is Normal Summoned: You can", "trigger", True, True),
        ("If this card is Normal Summoned:", "trigger", False, True),
        ("FLIP:", "flip", False, True),
        ("During the End Phase: You can", "phase", True, None),
        ("Once per turn: You can", "ignition", True, None),
        ("During the Main Phase (Quick Effect): You can", "quick", True, None),
    ],
)
def test_the_words_before_the_colon_give_the_kind(opening, kind, optional, patient):
    (effect,) = read(f"{opening} draw 3 cards.").effects
    assert (effect.kind, effect.optional) == (kind, optional)
    assert patient is None or effect.patient == patient


@pytest.mark.parametrize(
    ("text", "card_type", "by_name", "refunded"),
    [
        ("Once per turn: You can draw 3 cards.", "monster", False, False),
        ('Draw 3 cards. You can only activate 1 "Imp" per turn.', "spell", True, True),
        (
            'Draw 3 cards. You can only use this effect of "Imp" once per turn.',
            "spell",
            True,
            False,
        ),
    ],
)
def test_each_once_per_turn_is_told_apart(text, card_type, by_name, refunded):
    ((limit,),) = (effect.limits for effect in read(text, card_type).effects)
    assert (limit.group is not None, limit.refunded) == (by_name, refunded)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("You can pay 70 LP; draw 3 cards, then discard 2 cards.", "; then (2) discard 2"),
        ("You can pay 70 LP; draw 3 cards, also gain 90 LP.", "; also (2) have you gain 90"),
        ("You can pay 70 LP; draw 3 cards, and if you do, gain 90 LP.", "; and if you do, (2)"),
        ("You can shuffle 3 Fish monsters you control into the Main Deck; gain 9 LP.", "non-Xyz"),
        ('(This card is always treated as an "Elf" and "Orc" card.)', 'a "Orc" card'),
        (
            "You can target 1 Fish monster in your GY; Special Summon it. "
            "Banish it when it leaves the field.",
            "for the target, from now on [that card is banished",
        ),
    ],
)
def test_wording_is_read_whole(text, said):
    card = read(text)
    assert card.depth == "whole"
    assert said in " ".join(reading(card))


@pytest.mark.parametrize(
    ("text", "depth"),
    [
        ("You can pay 70 LP; juggle 3 cards.", "timing"),
        ("If the moon is full: You can draw 3 cards.", "none"),
        ("You can juggle 3 cards; draw 3 cards.", "none"),
        # One of each is meant, and not either.
        ("If you control a FIRE and WIND monster(s): You can draw 3 cards.", "none"),
        # "Its" is the target's, though another card was named since.
        (
            "You can target 1 face-up monster on the field; banish 1 Fish monster from your GY, "
            "and if you do, negate its effects.",
            "timing",
        ),
        # In each of these "it" or "they" is not this card.
        ("You can pay 70 LP; draw 1 card, then if it was a monster, gain 90 LP.", "timing"),
        (
            "When an attack is declared involving your opponent's monster: "
            "You can gain LP equal to its DEF.",
            "timing",
        ),
        (
            "You can pay 70 LP; this turn, your opponent cannot target Fish monsters you control "
            "with card effects, also they cannot be destroyed by battle.",
            "timing",
        ),
        # The only monster named is yours.
        (
            "When a Fish monster you control is destroyed by battle: "
            "You can destroy that opponent's monster.",
            "timing",
        ),
        (
            "If a Fish monster that was Special Summoned from the Deck is destroyed: "
            "You can draw 3 cards.",
            "none",
        ),
    ],
)
def test_doubtful_wording_is_left_unread(text, depth):
    assert read(text).depth == depth


def test_a_card_given_by_its_text_is_played():
    card = "{name: Gust, card_type: Spell, text: 'Pay 70 LP; destroy all Set cards on the field.'}"
    result = solve(
        "hand: [Gust]",
        "face_up: [Gemini Elf], set: [Trap Hole]",
        "{activate: Gust}, {pass: both}",
        f"cards: [{card}]",
    )
    assert result.life["you"] == 7930
    assert (result.where["Trap Hole"], result.where["Gemini Elf"]) == ("graveyard", "face_up")


def test_a_reason_is_given_in_a_players_words():
    result = solve(
        "hand: [Kuriboh]",
        "set: [Trap Hole]",
        "{summon: Kuriboh}, {pass: both}, {pass: you}, {activate: Trap Hole, target: Kuriboh}",
    )
    assert result.illegal.reason == "wrong_timing"
    assert "with ATK at least 1000" in result.illegal.message
    assert "_" not in result.illegal.message
