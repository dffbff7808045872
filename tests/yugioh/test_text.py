"""The grammar, on made-up wording: what it reads, and what it must not guess at."""

import pytest

from headjudge.yugioh.cards.printed import blank_card
from headjudge.yugioh.english.effects import reading
from headjudge.yugioh.library import lookup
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


PAY = "You can pay 70 LP; "
TARGET = "You can target 1 face-up monster on the field; "
IN_BATTLE = "During damage calculation, if your Fish monster battles an opponent's monster: "
PROCEDURE = "You can Special Summon this card (from your hand) by discarding 3 cards. "


@pytest.mark.parametrize(
    ("text", "said"),
    [
        # Whose card "it" or "that" is.
        (IN_BATTLE + PAY + "your monster gains 70 ATK.", "the ATK of the battling card of yours"),
        (
            IN_BATTLE + "You can pay 9 LP; that monster you control gains DEF equal to its ATK.",
            "add the ATK of the battling monster on your field",
        ),
        (
            IN_BATTLE + "You can discard 3 cards; destroy that opponent's monster.",
            "destroy the battling monster of your opponent's",
        ),
        (
            PAY
            + "banish 1 card from your GY, then if this card is in Attack Position, destroy it.",
            "destroy this card",
        ),
        (
            "When your monster destroys a monster by battle: Gain LP equal to that monster's DEF.",
            "the DEF of the battling monster except this card, by battle",
        ),
        (
            "When your opponent activates a Trap Card: You can negate its effect, then banish it.",
            "banish that card",
        ),
        (
            PAY + "Special Summon 1 card from your GY, but negate its effects, also destroy it.",
            "destroy the card(s) of part 1",
        ),
        # What a qualifier belongs to.
        (
            TARGET + "banish all cards with the same Type as that monster from your Deck.",
            "every card in your Deck, with the same Type",
        ),
        (
            PAY + 'add 1 "Elf" or 1 monster with 70 ATK from your Deck to your hand.',
            '(either named "Elf" or a monster with ATK exactly 70)',
        ),
        (PAY + "destroy all monsters, except Fish monsters.", "except a Fish face-up monster"),
        (
            PAY + "destroy all monsters with an original ATK or DEF of 70.",
            "original DEF exactly 70",
        ),
        ("If this card is destroyed, except by battle: Draw 3 cards.", "destroyed not by battle"),
        (
            "If this card is destroyed by your opponent's attack or card effect: Draw 3 cards.",
            "by an effect, by your opponent",
        ),
        (
            "You can target 3 cards in your GY, including a Fish monster; banish them.",
            "including a Fish monster in the GY",
        ),
        # Qualifiers that must not be dropped.
        (TARGET + "banish 1 card from your GY with the same original name as it.", "original name"),
        (PAY + "destroy 1 monster whose original Type is Fish.", "originally Fish"),
        (TARGET + "destroy all monsters with a different Level than it.", "Level at least 0"),
        ("Unaffected by other monster effects.", "any monster except this card"),
        ("If a card is banished face-up: Draw 3 cards.", "not face-down"),
        ("If a Fish monster in your possession is destroyed: Draw 3 cards.", "of yours"),
        (PAY + "destroy 3 Equip Cards.", "equipped to a monster"),
        (PAY + "destroy 3 Monster Cards you control.", "Monster Card"),
        (PAY + "banish 3 face-down cards from your Extra Deck.", "non-face-up"),
        ("You can Tribute this card and 3 monsters; draw 3 cards.", "except this card"),
        ('This card\'s name becomes "Elf" while in the Monster Zone.', "in the Monster Zone"),
        ("Must be Xyz Summoned.", "only by a Xyz Summon"),
        # When and where.
        ("If this card is banished and you control a Token: Draw 3 cards.", "Trigger Effect"),
        ("When this card declares an attack, or if you gain LP: You can draw 3 cards.", ". If "),
        ("If the equipped monster declares an attack: Draw 3 cards.", "in the Spell & Trap Zone"),
        ("You can Special Summon this card by discarding 3 cards.", "in your hand or Extra Deck"),
        (
            PROCEDURE + "When this card is Special Summoned by its effect: Draw 3 cards.",
            "by its own procedure",
        ),
        (
            PAY + "draw 3 cards. If this card battles a monster, that monster loses 70 ATK.",
            "While face-up on the field: if",
        ),
        (
            "You can activate 1 of these effects. This turn, you take no damage.\n● Draw 3 cards.",
            "(1) have you draw 3",
        ),
    ],
)
def test_each_word_is_given_to_the_right_card(text, said):
    card = read(text)
    assert card.depth == "whole"
    assert said in " ".join(reading(card))


@pytest.mark.parametrize(
    ("name", "is_shared"), [("Void Breach", True), ("Verre Magic - Lacrima of Light", False)]
)
def test_a_limit_says_whether_the_options_share_it(name, is_shared):
    told = " ".join(reading(lookup.find(name)))
    assert "once per turn, by name" in told
    assert ("for all its options together" in told) == is_shared


@pytest.mark.parametrize(
    "text",
    [
        # More than one card could be meant.
        "When a monster declares an attack: You can Tribute 1 Fish monster; destroy it.",
        "When a card or effect is activated that targets a Fish monster (Quick Effect): "
        "You can banish that monster.",
        "You can reveal 1 card and discard 1 card; banish the revealed card.",
        "You can banish 1 card from your GY, then target 1 monster; "
        "change its Level to the banished monster's Level, "
        "and draw cards equal to that monster's Level.",
        "You can banish this card and 1 monster from your GY; "
        "gain LP equal to the banished monster's ATK.",
        "You can target 1 monster and 1 Spell in your GY; banish that monster, then reveal it.",
        "You can target 1 Fish monster and 3 other cards on the field; destroy them.",
        TARGET + 'destroy that "Elf" monster.',
        TARGET + "destroy it, then if your opponent controls any monsters, change their DEF to 70.",
        TARGET + "equip this card to it. It gains 70 ATK.",
        "You can declare 1 card name; banish all cards with that name from your GY.",
        "While you control 3 monsters, they cannot attack.",
        "Monsters cannot attack Tokens, also neither player can target them with card effects.",
        PAY + "destroy each monster whose DEF is higher than its original DEF.",
        'While you control an "Elf" monster with a different name, this card gains 70 ATK.',
        # The reach of a qualifier is not sure.
        "If this card is sent to the GY or banished by a card effect: Draw 3 cards.",
        "When you gain LP, or if this card is banished: You can draw 3 cards.",
        "You can target 1 of your banished Fish monsters or Normal Traps; add it to your hand.",
        "Fish monsters gain 70 ATK, also Rock monsters cannot attack during your turn only.",
        PAY + "for the rest of this turn, all monsters you control gain 70 ATK.",
        PAY + "destroy all Traps on the field.",
        PAY + "draw 3 cards. You cannot Summon other monsters the turn you activate this effect.",
        TARGET + "take control of it until the End Phase, but it cannot attack.",
        # The rules do not keep what it asks about.
        "If this card is destroyed while it has material: Draw 3 cards.",
        "If a monster that has material is destroyed: Draw 3 cards.",
        "If this card was Tribute Summoned, when it is destroyed: Draw 3 cards.",
        "You can Tribute this card; draw 1 card for each Spell Counter on this card.",
        "If this card destroys a face-down monster by battle: Draw 3 cards.",
        "If this card is targeted for an attack, at the end of the Battle Phase: Draw 3 cards.",
        PAY + "reduce the Level of 1 monster in your hand by 3.",
        "Once per Battle Phase: You can draw 3 cards.",
        "When your opponent Summons a monster: You can negate the Summon.",
        PAY + "take 70 damage, then gain LP equal to the damage you took.",
        PAY + "Special Summon up to 1 Fish monster and up to 1 Rock monster from your GY.",
        PAY + "Special Summon as many monsters as possible with different names from your GY.",
        "You can target 1 card in your GY; Set it.",
    ],
)
def test_what_could_be_read_in_two_ways_is_not_read(text):
    assert read(text).depth != "whole"


@pytest.mark.parametrize(
    "text",
    [
        "Tribute 3 other monsters; draw 3 cards.",
        "Reveal 3 cards in your hand. Draw 3 cards.",
        'Discard 3 cards; gain 70 LP. You can only use this effect of "Imp" once per turn.',
        "Target 1 monster; destroy it. During your End Phase: Draw 3 cards. "
        "When this card leaves the field, destroy that monster.",
    ],
)
def test_nor_is_it_on_a_continuous_trap(text):
    card = blank_card({"name": "Imp", "card_type": "trap", "property": "Continuous"})
    assert read_card(card, text).depth != "whole"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "At the end of the Battle Phase, if this card was destroyed by battle: Draw 3 cards.",
            "come there this turn",
        ),
        ("When you take damage from a card effect: You can draw 3 cards.", "It is not known"),
        ("If a Fish monster is Special Summoned: You can draw 3 cards.", "It is not known"),
        (PAY + "all monsters on the field lose 70 ATK.", "every face-up monster"),
        (PAY + "this card gains 70 ATK until the End Phase.", "taken to end as late as it may"),
        (PAY + "equip 1 Equip Spell from your Deck to this card.", "taken on trust"),
        (PAY + "draw 3 cards (this is a Quick Effect).", "Quick Effect"),
    ],
)
def test_the_reading_says_what_the_text_leaves_unsaid(text, said):
    assert said in " ".join(reading(read(text)))


def test_negating_a_summon_is_not_negating_an_activation():
    (effect,) = read("When a monster would be Summoned: Negate the Summon.", "trap").effects
    assert "negation" not in effect.includes


def test_a_spell_may_or_may_not_count_itself_in_the_hand():
    assert read("If you have 7 or more cards in your hand: Draw 3 cards.", "spell").depth == "none"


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
