"""When the effect of a resolved spell or ability ends (611.2a-b)."""

import pytest

import headjudge
from tests.events.boards import check, history, solved

THEIR_BEARS = "- {card: Grizzly Bears, id: Bears, controller: opponent}\n"


def lasting(duration, controller, turns=4):
    text = f"Target creature gets +1/+1 {duration}."
    board = f"- {{effect: '{text}', id: boost, targets: [Bears], controller: {controller}}}\n"
    return history(THEIR_BEARS + board + "- end_turn: true\n" * turns, "Bears", "power")[1:]


@pytest.mark.parametrize(
    ("duration", "controller", "powers"),
    [
        ("until end of turn", "you", [3, 2, 2, 2]),
        ("until your next turn", "you", [3, 3, 2, 2]),
        ("until your next turn", "opponent", [3, 2, 2, 2]),
        ("until the end of your next turn", "you", [3, 3, 3, 2]),
        ("until the end of your next turn", "opponent", [3, 3, 2, 2]),
    ],
)
def test_a_duration_in_turns(duration, controller, powers):
    assert lasting(duration, controller, turns=3) == powers


def test_your_next_turn_waits_for_every_other_player():
    board = "[Sol Ring, {resolve: 'Karn, the Great Creator', targets: [Sol Ring]}"
    board += ", {end_turn: true}" * 3 + "]"
    assert history(board, "Sol Ring", "power", players=["a", "b", "c"]) == [None, 1, 1, 1, None]


def test_an_effect_with_no_duration_stays():
    check(
        "[Grizzly Bears, {resolve: Chaoslace, targets: [Grizzly Bears]}, {end_turn: true}]",
        "objects: {Grizzly Bears: {colors: [R]}}",
    )


def test_for_as_long_as_its_source_remains():
    board = """
        - Forest
        - Awakener Druid
        - {resolve: Awakener Druid, targets: [Forest]}
        - {resolve: Humble, targets: [Awakener Druid]}
        - {end_turn: true}
        - {leaves: Awakener Druid}
        """
    assert history(board, "Forest", "power") == [None, None, 4, 4, 4, None]


def test_a_duration_that_is_over_before_it_starts_does_nothing():
    board = "- Roil Elemental\n- {leaves: Roil Elemental}\n"
    board += "- {resolve: Roil Elemental, targets: [Bears]}"
    assert solved(THEIR_BEARS + board).objects["Bears"].controller == "opponent"


def test_a_static_ability_can_end_one_for_good():
    board = f"""{THEIR_BEARS}- Roil Elemental
- {{resolve: Roil Elemental, targets: [Bears]}}
- {{card: Control Magic, controller: opponent, attached_to: Roil Elemental}}
- {{leaves: Control Magic}}"""
    assert history(board, "Bears", "controller")[2:] == ["you", "opponent", "opponent"]


def test_one_ending_can_end_another():
    check(
        """
        - {card: Grizzly Bears, controller: opponent}
        - {card: Roil Elemental, controller: opponent}
        - Dragonlord Silumgar
        - {resolve: Dragonlord Silumgar, targets: [Roil Elemental]}
        - {resolve: Roil Elemental, targets: [Grizzly Bears]}
        - {leaves: Dragonlord Silumgar}
        """,
        "objects: {Grizzly Bears: {controller: opponent}, Roil Elemental: {controller: opponent}}",
    )


def test_a_chain_of_endings_goes_to_its_end():
    check(
        """
        - {card: Grizzly Bears, controller: opponent}
        - {card: Roil Elemental, id: first, controller: opponent}
        - {card: Roil Elemental, id: second, controller: opponent}
        - Dragonlord Silumgar
        - {resolve: Dragonlord Silumgar, targets: [first]}
        - {resolve: first, targets: [second]}
        - {resolve: second, targets: [Grizzly Bears]}
        - {leaves: Dragonlord Silumgar}
        """,
        "objects: {Grizzly Bears: {controller: opponent}, second: {controller: opponent}}",
    )


def test_an_earlier_control_effect_shows_again():
    board = f"""{THEIR_BEARS}- {{card: Control Magic, attached_to: Bears}}
- {{resolve: Act of Treason, controller: opponent, targets: [Bears]}}
- {{end_turn: true}}"""
    assert history(board, "Bears", "controller") == ["opponent", "you", "opponent", "you"]


def test_a_source_that_is_not_listed_as_tapped_is_taken_to_be():
    board = THEIR_BEARS + "- Vedalken Shackles\n- {resolve: Vedalken Shackles, targets: [Bears]}\n"
    board += "- {end_turn: true}\n- {leaves: Vedalken Shackles}"
    assert history(board, "Bears", "controller")[2:] == ["you", "you", "opponent"]


def test_a_duration_that_no_event_tells_is_refused_past_the_turn():
    board = "[Grizzly Bears, {resolve: Soul Sculptor, targets: [Grizzly Bears]}, {end_turn: true}]"
    with pytest.raises(headjudge.Refusal, match="cannot tell whether"):
        solved(board)


OLD_MAN = """
- {card: Old Man of the Sea, tapped: true}
- {card: Crusader of Odric, id: it, controller: opponent}
- {resolve: Old Man of the Sea, targets: [it]}
"""


def test_a_card_with_no_effect_can_end_one():
    check(OLD_MAN + "- Grizzly Bears", "objects: {it: {controller: opponent, power: 1}}")


def test_too_many_entries_that_could_end_one_are_refused():
    with pytest.raises(headjudge.Refusal, match="may end Old Man of the Sea#2 than the limit"):
        solved(OLD_MAN + "- {card: Forest, count: 301}")
