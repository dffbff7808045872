"""Wording that is not followed, faults in the plays, and the limits."""

import pytest

import headjudge
from headjudge import Refusal


def with_card(text, plays):
    cards = [{"name": "Oddity", "type_line": "Enchantment", "oracle_text": text}]
    return {"cards": cards, "board": ["Oddity", "Grizzly Bears"], "plays": plays}


UNREAD = "Whenever a creature dies, the Ring tempts you."
MURDER = [{"cast": "Murder", "targets": ["Grizzly Bears"]}]


def test_wording_that_is_not_followed_is_refused_by_name_when_it_matters():
    with pytest.raises(Refusal, match=r'Oddity is not followed, at ".*Ring tempts'):
        headjudge.solve(with_card(UNREAD, MURDER))


def test_and_passed_over_when_it_does_not():
    result = headjudge.solve(with_card(UNREAD, [{"do": "You gain 2 life."}]))
    assert (result.life["you"], result.unsupported) == (22, [])


def test_partial_goes_on_without_it_and_lists_it():
    result = headjudge.solve(with_card(UNREAD, MURDER), partial=True)
    assert result.objects["Grizzly Bears"].zone == "graveyard"
    assert [each.card for each in result.unsupported] == ["Oddity"]


@pytest.mark.parametrize(
    ("plays", "said"),
    [
        ([{"cast": "Shok"}], "Shock"),
        ([{"cast": "Shock", "targets": ["Grizly Bears"]}], 'Did you mean "Grizzly Bears"'),
        ([{"cast": "Shock", "activate": "Grizzly Bears"}], "both cast and activate"),
        ([{"end_turn": True, "targets": ["you"]}], 'does not go with "end_turn"'),
        ([{"cast": "Blaze", "targets": ["you"]}], "needs a value for X"),
        ([{"do": "Draw X cards."}], "needs a value for X"),
        ([{"block": {}}], "no attack has been declared"),
        ([{"begin": "end"}, {"begin": "upkeep"}], "too late in the turn"),
        ([{"cast": "Shock", "by": "nobody"}], 'no player "nobody"'),
        (
            [{"do": "Reveal the top card of your library. If it's a land card, draw a card."}],
            "unlisted card",
        ),
        ([{"do": "Create X 1/1 white Soldier creature tokens.", "choices": {"x": 9999}}], "limit"),
        ([{"end_turn": True}] * 201, "200"),
    ],
)
def test_a_fault_is_named(plays, said):
    with pytest.raises(Refusal, match=said):
        headjudge.solve({"board": ["Grizzly Bears"], "plays": plays})


def test_a_decision_that_nothing_asks_for_is_told():
    plays = [{"cast": "Angel's Mercy", "decisions": {"Grizzly Bears": {"accept": False}}}]
    result = headjudge.solve({"board": ["Grizzly Bears"], "plays": plays})
    assert any("nothing asked" in each for each in result.assumptions)


@pytest.mark.long
def test_a_loop_that_never_repeats_itself_ends_at_a_limit():
    with pytest.raises(Refusal, match="than the limit"):
        headjudge.solve(
            with_card("Whenever you gain life, you gain 1 life.", [{"do": "You gain 1 life."}])
        )


def test_an_option_that_plays_cannot_obey_is_refused():
    with pytest.raises(Refusal, match="--after-each"):
        headjudge.solve({"board": [], "plays": []}, after_each=True)


@pytest.mark.parametrize(
    ("board", "play", "said"),
    [
        (["Sarkhan's Unsealing"], {"cast": "Craw Wurm"}, "Sarkhan's Unsealing"),
        (["Grizzly Bears"], {"cast": "Vesuvan Shapeshifter"}, "Vesuvan Shapeshifter"),
        (
            ["Fellwar Stone", "Contamination", {"card": "Forest", "controller": "opponent"}],
            {"activate": "Fellwar Stone"},
            "could produce",
        ),
    ],
)
def test_wording_that_is_read_only_in_part_is_not_passed_over(board, play, said):
    with pytest.raises(Refusal, match=said):
        headjudge.solve({"board": board, "plays": [play]})
