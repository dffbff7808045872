"""State-based actions, round after round."""

import pytest

import headjudge
from tests.events.boards import check, scenario, solved

LEGENDS = "[{card: 'Isamaru, Hound of Konda', id: old}, {card: 'Isamaru, Hound of Konda', id: new}]"


def zones(result):
    return {name: state.zone for name, state in result.rounds[-1].result.objects.items()}


def test_the_lands_die_and_what_counted_them_follows():
    check(
        """
        - Mycosynth Lattice
        - March of the Machines
        - {card: Kird Ape, damage: 1}
        - Forest
        """,
        "{dies: [Forest], settled: {dies: [Forest, Kird Ape]}}",
    )


def test_each_round_is_shown():
    board = """
        - Glorious Anthem
        - {card: Grizzly Bears, damage: 2}
        - {card: Holy Strength, attached_to: Ornithopter}
        - {card: Ornithopter, damage: 5}
        """
    result = solved(board, settle=True)
    boards = [result, *(moment.result for moment in result.rounds)]
    assert [[action.object for action in each.state_based_actions] for each in boards] == [
        ["Ornithopter"],
        ["Holy Strength"],
        [],
    ]


def test_a_quiet_board_has_no_round():
    assert solved("[Forest]", settle=True).rounds == []


def test_the_actions_of_a_round_are_simultaneous():
    check(
        "[{card: 'Elesh Norn, Grand Cenobite', controller: opponent, damage: 7}, Grizzly Bears]",
        "settled: {objects: {Grizzly Bears: {zone: graveyard}}}",
    )


def test_the_legend_rule_asks_for_the_choice():
    with pytest.raises(headjudge.Refusal, match=r'under "keep": old; new'):
        solved(LEGENDS, settle=True)
    with pytest.raises(headjudge.Refusal, match="exactly one"):
        solved(LEGENDS, settle=True, keep=["old", "new"])


@pytest.mark.parametrize("kept", ["old", "NEW"])
def test_the_legend_rule_follows_keep(kept):
    found = zones(solved(LEGENDS, settle=True, keep=[kept]))
    assert [name for name, zone in found.items() if zone == "battlefield"] == [kept.lower()]


def test_an_unknown_id_to_keep_is_refused():
    with pytest.raises(headjudge.Refusal, match='"nwe"'):
        solved(LEGENDS, settle=True, keep=["old", "nwe"])


def test_there_is_no_choice_between_legends_that_all_die():
    check(LEGENDS.replace("id:", "damage: 2, id:"), "settled: {dies: [old, new]}")


def test_legends_of_different_players_stay():
    assert solved(LEGENDS.replace("new", "new, controller: opponent"), settle=True).rounds == []


def test_a_bestowed_aura_falls_off_and_is_a_creature():
    check(
        "[{card: Grizzly Bears, damage: 9}, {card: Boon Satyr, attached_to: Grizzly Bears}]",
        "settled: {dies: [Grizzly Bears], objects: {Boon Satyr: {power: 4, attached_to: null}}}",
    )


def test_a_death_ends_what_lasted_while_it_remained():
    check(
        """
        - {card: Grizzly Bears, controller: opponent}
        - {card: Sower of Temptation, damage: 2}
        - {resolve: Sower of Temptation, targets: [Grizzly Bears]}
        """,
        """
        objects: {Grizzly Bears: {controller: you}}
        settled: {objects: {Grizzly Bears: {controller: opponent}}}
        """,
    )


def test_what_came_to_the_battlefield_can_die():
    check(
        "[{card: Clone, zone: hand}, {leaves: Clone, to: battlefield}]",
        "settled: {objects: {Clone: {zone: graveyard}}}",
    )


@pytest.mark.parametrize(
    ("dies", "verdict"), [(["Bears", "Flight"], "holds"), (["Bears"], "refuted")]
)
def test_verify_checks_the_settled_board(dies, verdict):
    board = "[{card: Grizzly Bears, id: Bears, damage: 2}, {card: Flight, attached_to: Bears}]"
    ruling = scenario(board, expect={"settled": {"dies": dies}})
    assert headjudge.verify(ruling).verdict == verdict


@pytest.mark.parametrize(("plus", "power", "keywords"), [(1, 2, []), (3, 4, ["flying"])])
def test_opposite_counters_cancel(plus, power, keywords):
    board = f"""
        - {{card: Grizzly Bears, counters: {{"+1/+1": {plus}}}}}
        - Abzan Falconer
        - {{put_counters: {{"-1/-1": 1}}, targets: [Grizzly Bears]}}
        """
    result = solved(board, settle=True)
    assert [(a.action, a.rule) for a in result.state_based_actions] == [
        ("cancel_counters", "704.5q")
    ]
    assert result.objects["Grizzly Bears"].keywords == ["flying"]
    bears = result.rounds[-1].result.objects["Grizzly Bears"]
    assert (bears.power, bears.keywords) == (power, keywords)


def test_umbra_armor_is_destroyed_in_place_of_its_creature():
    board = "[{card: Grizzly Bears, damage: 5}, {card: Hyena Umbra, attached_to: Grizzly Bears}]"
    check(board, "{dies: [Hyena Umbra], settled: {dies: [Hyena Umbra]}}")
    with pytest.raises(headjudge.Refusal, match="chooses which umbra armor"):
        solved(board.replace("Umbra,", "Umbra, count: 2,"), settle=True)


def test_settling_does_not_pass_over_a_replacement_of_dying():
    board = "[Leyline of the Void, {card: Grizzly Bears, damage: 2, controller: %s}]"
    assert zones(solved(board % "you", settle=True))["Grizzly Bears"] == "graveyard"
    assert zones(solved(board % "opponent", settle=True))["Grizzly Bears"] == "exile"


def test_only_the_entries_whose_place_can_matter_are_reordered_for_the_settled_board():
    lands = [{"card": "Forest", "count": 6}]
    ruling = {
        "board": ["Mycosynth Lattice", *lands, "March of the Machines"],
        "expect": {"settled": {"objects": {"Forest#6": {"zone": "graveyard"}}}},
    }
    assert headjudge.verify(ruling, any_order=True).verdict == "holds"


def test_the_order_of_world_permanents_matters_on_the_settled_board():
    worlds = [{"name": name, "type_line": "World Enchantment"} for name in ("Old", "New")]
    ruling = {"cards": worlds, "board": ["Old", "New"], "expect": {"settled": {"dies": ["Old"]}}}
    assert headjudge.verify(ruling).verdict == "holds"
    assert headjudge.verify(ruling, any_order=True).counterexample["board"] == ["New", "Old"]


def test_a_name_that_only_one_legend_has_needs_no_choice():
    room = "Funeral Room // Awakening Hall"
    board = f"""
    - Leyline of Singularity
    - {{card: {room}, id: both}}
    - {{card: {room}, id: one, face: Funeral Room}}
    """
    found = zones(solved(board, settle=True, keep=["one"]))
    assert (found["both"], found["one"]) == ("graveyard", "battlefield")
