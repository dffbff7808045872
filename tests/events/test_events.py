"""Each event, and what it does to timestamps and to the effects on an object."""

import pytest

import headjudge
from tests.events.boards import check, history, scenario, solved


def test_what_leaves_is_a_new_object():
    check(
        """
        - {card: Grizzly Bears, owner: opponent, controller: you, counters: {"+1/+1": 1}}
        - {resolve: Giant Growth, targets: [Grizzly Bears]}
        - {card: Holy Strength, attached_to: Grizzly Bears}
        - {card: Bonesplitter, attached_to: Grizzly Bears}
        - {leaves: Grizzly Bears, to: Exile}
        """,
        """
        objects: {Grizzly Bears: {zone: exile, controller: opponent, power: 2}}
        dies: [Holy Strength]
        unattached: [Bonesplitter]
        """,
    )


def test_a_token_that_leaves_ceases_to_exist():
    result = solved("[{card: Grizzly Bears, token: true}, Forest, {leaves: Grizzly Bears}]")
    assert list(result.objects) == ["Forest"]


def test_a_copy_that_leaves_is_itself_and_a_copy_outlives_its_original():
    check(
        """
        - Serra Angel
        - {card: Clone, copy_of: Serra Angel, count: 2}
        - {leaves: Serra Angel}
        - {leaves: Clone}
        """,
        'objects: {Clone: {name: Clone}, "Clone#2": {name: Serra Angel}}',
    )


def test_what_leaves_counts_in_its_new_zone():
    board = "[Tarmogoyf, Ornithopter, {leaves: Ornithopter}]"
    assert history(board, "Tarmogoyf", "power") == [0, 0, 2]


def test_a_card_may_come_to_the_battlefield_and_have_a_new_timestamp():
    check(
        """
        - {card: Humility, zone: hand}
        - Grizzly Bears
        - Levitation
        - {leaves: Humility, to: battlefield}
        """,
        "objects: {Grizzly Bears: {keywords: [], power: 1}}",
    )


def test_a_planeswalker_that_comes_to_the_battlefield_has_its_loyalty():
    check("[{card: Jace Beleren, zone: hand}, {leaves: Jace Beleren, to: battlefield}]", "dies: []")


def test_what_an_entry_fixed_outlives_its_source():
    check(
        """
        - Grizzly Bears
        - Craterhoof Behemoth
        - {resolve: Craterhoof Behemoth}
        - {leaves: Craterhoof Behemoth}
        """,
        "objects: {Grizzly Bears: {power: 4, keywords: [trample]}}",
    )


def test_an_ability_resolves_after_its_source_has_left():
    check(
        """
        - Grizzly Bears
        - {card: Llanowar Elves, controller: opponent}
        - {card: Selfless Spirit, owner: opponent, controller: you}
        - {leaves: Selfless Spirit}
        - {resolve: Selfless Spirit}
        """,
        "objects: {Grizzly Bears: {keywords: [indestructible]}, Llanowar Elves: {keywords: []}}",
    )


def test_a_source_that_has_left_is_read_as_it_last_was():
    """608.2h."""
    check(
        """
        - Grizzly Bears
        - {card: Wild Beastmaster, counters: {"+1/+1": 2}}
        - {leaves: Wild Beastmaster}
        - {resolve: Wild Beastmaster}
        """,
        "objects: {Grizzly Bears: {power: 5}}",
    )


def test_an_ability_does_not_follow_its_source_to_another_zone():
    check(
        "[Shivan Dragon, {leaves: Shivan Dragon}, {resolve: Shivan Dragon}]",
        "objects: {Shivan Dragon: {power: 5}}",
    )


def test_the_turn_passes_round_the_table():
    board = "[Forest, {end_turn: true}, {end_turn: true}, {end_turn: true}]"
    moments = solved(board, after_each=True, players=["a", "b", "c"], active="b").after_each
    assert [moment.result.active for moment in moments] == ["b", "c", "a", "b"]


def test_damage_wears_off_with_the_turn():
    board = """
        - {card: Grizzly Bears, damage: 3}
        - {resolve: Giant Growth, targets: [Grizzly Bears]}
        - {end_turn: true}
        """
    check(board, "dies: []")
    check("[{end_turn: true}, {card: Grizzly Bears, damage: 2}]", "dies: [Grizzly Bears]")


@pytest.mark.parametrize(("first", "keywords"), [("Ornithopter", ["flying"]), ("Bears", [])])
def test_attaching_gives_a_timestamp_unless_it_stays_put(first, keywords):
    board = f"""
        - Ornithopter
        - {{card: Grizzly Bears, id: Bears}}
        - {{card: Cobbled Wings, attached_to: {first}}}
        - Humility
        - {{attach: Cobbled Wings, to: Bears}}
        """
    assert solved(board).objects["Bears"].keywords == keywords


def test_attaching_to_nothing_takes_it_off():
    board = """
        - Grizzly Bears
        - {card: Bonesplitter, attached_to: Grizzly Bears}
        - {attach: Bonesplitter, to: nothing}
        """
    assert history(board, "Grizzly Bears", "power") == [2, 4, 2]


def test_turning_over_keeps_effects_and_counters():
    board = """
        - {card: Exalted Angel, face_down: true, counters: {"+1/+1": 1}}
        - {resolve: Giant Growth, targets: [Exalted Angel]}
        - {turn_face_up: Exalted Angel}
        - {turn_face_down: Exalted Angel}
        """
    assert history(board, "Exalted Angel", "power") == [3, 6, 8, 6]


def test_turning_face_up_gives_a_timestamp():
    check(
        """
        - {card: Mass Hysteria, face_down: true}
        - Grizzly Bears
        - {resolve: Humble, targets: [Grizzly Bears]}
        - {turn_face_up: Mass Hysteria}
        """,
        "objects: {Grizzly Bears: {keywords: [haste]}}",
    )


def test_transforming_gives_a_timestamp_and_keeps_the_mana_value():
    check(
        """
        - Grizzly Bears
        - {card: Neglected Heirloom, attached_to: Grizzly Bears}
        - {resolve: Humble, targets: [Grizzly Bears]}
        - {transform: Neglected Heirloom}
        """,
        """
        objects:
          Neglected Heirloom: {name: Ashmouth Blade, mana_value: 1}
          Grizzly Bears: {keywords: [first strike], power: 3}
        """,
    )


def test_a_copy_effect_hides_a_transformation_until_it_ends():
    board = """
        - Grizzly Bears
        - Delver of Secrets
        - {resolve: Mirrorweave, targets: [Grizzly Bears]}
        - {transform: Delver of Secrets}
        - {end_turn: true}
        """
    assert history(board, "Delver of Secrets", "power") == [1, 2, 2, 3]


@pytest.mark.parametrize(
    ("event", "words"),
    [
        ("{leaves: gone}", "gone has already left"),
        ("{transform: gone}", "gone has already left"),
        ("{attach: Bonesplitter, to: gone}", "gone has already left"),
        ("{mutate: Gemrazer, to: gone}", "gone has already left"),
        ("{transform: Bears}", "not a double-faced card"),
        ("{transform: morph}", "face down"),
        ("{turn_face_up: Bears}", "already face up"),
        ("{turn_face_up: spell}", "instant or sorcery"),
        ("{turn_face_down: morph}", "is face down"),
        ("{turn_face_down: Delver}", "double-faced"),
        ("{turn_face_down: held}", "not on the battlefield"),
        ("{attach: Bonesplitter, to: held}", "not on the battlefield"),
        ("{attach: Bonesplitter, to: Bonesplitter}", "itself"),
        ("{leaves: held, to: hand}", "already in that zone"),
        ("{leaves: Bears, to: sideboard}", "not a zone"),
        ("{leaves: Baers}", 'Did you mean "Bears"'),
        ("{attach: Bonesplitter}", 'needs the key "to"'),
        ("{mutate: Serra Angel, to: Bears}", "does not have mutate"),
        ("{end_turn: false}", "end_turn"),
    ],
)
def test_an_impossible_event_is_refused_with_its_line(tmp_path, event, words):
    lines = [
        "{card: Grizzly Bears, id: Bears}",
        "{card: Delver of Secrets, id: Delver}",
        "{card: Delver of Secrets, id: gone}",
        "{card: Delver of Secrets, id: morph, face_down: true}",
        "{card: Shock, id: spell, face_down: true}",
        "{card: Grizzly Bears, id: held, zone: hand}",
        "Bonesplitter",
        "{leaves: gone}",
        event,
    ]
    path = tmp_path / "board.yaml"
    path.write_text("board:\n" + "".join(f"  - {line}\n" for line in lines))
    with pytest.raises(headjudge.Refusal) as refused:
        headjudge.solve(path)
    assert words in str(refused.value)
    assert {problem.line for problem in refused.value.problems} == {10}


def test_an_event_cannot_come_before_its_object():
    with pytest.raises(headjudge.Refusal, match="listed later"):
        solved("[{leaves: Grizzly Bears}, Grizzly Bears]")


def test_verify_and_outcomes_take_events():
    board = """
        - Grizzly Bears
        - {resolve: Jump, targets: [Grizzly Bears]}
        - Humility
        - Levitation
        - {leaves: Humility}
        """
    flies = {"objects": {"Grizzly Bears": {"keywords": ["flying"], "power": 2}}}
    assert headjudge.verify(scenario(board, expect=flies), any_order=True).verdict == "holds"
    moved = "[Grizzly Bears, Cobbled Wings, Humility, {attach: Cobbled Wings, to: Grizzly Bears}]"
    found = headjudge.outcomes(scenario(moved)).outcomes
    assert sorted(each.objects["Grizzly Bears"].keywords for each in found) == [[], ["flying"]]
    for each in found:
        assert headjudge.solve(each.example).objects == each.objects


def test_options_that_differ_only_in_how_many_targets_need_no_option():
    check(
        "[Forest, Island, {resolve: Ghost-Lit Drifter, targets: [Forest, Island]}]",
        "objects: {Forest: {keywords: [flying]}, Island: {keywords: [flying]}}",
    )
