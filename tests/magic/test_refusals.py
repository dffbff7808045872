"""Bad scenarios are refused with their line and cause."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from headjudge.core.errors import Refusal
from headjudge.core.files import parse_yaml
from headjudge.magic.solving.solve import solve

ODD = "cards: [{name: Odd, type_line: Enchantment, oracle_text: Creatures have wibbly wings.}]\n"


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("board:\n- Forest\n- Blod Moon", 3, 'Did you mean "Blood Moon"'),
        ("board: [Urborg, Tomb of Yawgmoth]", 1, "at its comma"),
        (
            "board:\n- Steam Vents\n- {card: Spreading Seas, attached_to: Steam Vent}",
            3,
            'Did you mean "Steam Vents"',
        ),
        ("board:\n- Forest\n- Conspiracy", 3, 'needs the choice "creature_type"'),
        ("board:\n- {card: Conspiracy, choices: {creature_type: Gobbo}}", 2, "not a creature type"),
        ("board:\n- {card: Forest, controller: bob}", 2, 'no player "bob"'),
        ("board:\n- {card: Forest, id: a}\n- {card: Island, id: a}", 3, "two entries have the id"),
        ("board:\n- {card: Forest, targets: [Forest]}", 2, 'does not go with "card"'),
        ("board:\n- {card: Forest, resolve: Jump}", 2, "has both"),
        ("board:\n- {card: Forest, face: Island}", 2, "has no face"),
        ("board:\n- {resolve: Jump}", 2, 'needs 1 object in "targets"'),
        (
            "board:\n- Forest\n- Island\n- {resolve: Jump, targets: [Forest, Island]}",
            4,
            "takes only 1",
        ),
        ("board:\n- Figure of Destiny\n- {resolve: Figure of Destiny}", 3, "option 3: "),
        (
            "board:\n- Figure of Destiny\n- {resolve: Figure of Destiny, option: 4}",
            3,
            'no option "4"',
        ),
        ("board:\n- {resolve: Lightning Bolt}", 2, "makes an effect in layers"),
        ("board:\n- {resolve: Mutavault}", 2, "not on the board"),
        ("board:\n- Chimeric Staff\n- {resolve: Chimeric Staff}", 3, 'needs the choice "x"'),
        (
            "board:\n- Forest\n- {resolve: Mind Bend, choices: {from: red, to: Island}}",
            3,
            "cannot be replaced",
        ),
        (
            "board:\n- {card: Clone, id: a, copy_of: b}\n- {card: Clone, id: b, copy_of: a}",
            2,
            "copy of itself",
        ),
        (
            "board:" + "\n- {card: Forest, count: 2000}" * 3,
            1,
            "limit",
        ),
        (
            "board:\n- {card: Glorious Anthem, count: 601}",
            None,
            "more continuous effects than the limit",
        ),
        (ODD + "board:\n- Odd", 3, "wibbly"),
        ("board:\n- {card: Forest, counters: {Hexproof from blue: 1}}", 2, "not supported"),
    ],
)
def test_a_bad_board_is_refused(text, line, said):
    with pytest.raises(Refusal, match=said) as refusal:
        solve(parse_yaml(text, "board.yaml"))
    assert refusal.value.problems[0].line == line


def test_every_unknown_card_is_named_at_once():
    with pytest.raises(Refusal) as refusal:
        solve(parse_yaml("board:\n- Forrest\n- Island\n- Swomp", "board.yaml"))
    assert [problem.line for problem in refusal.value.problems] == [2, 4]


def test_partial_answers_and_says_what_it_left_out():
    result = solve(parse_yaml(ODD + "board: [Odd, Grizzly Bears, Fervor]"), partial=True)
    assert result.objects["Grizzly Bears"].keywords == ["haste"]
    assert [(each.card, "wibbly" in each.text) for each in result.unsupported] == [("Odd", True)]


def test_names_and_ids_match_as_people_type_them():
    text = (
        "board: [grizzly BEARS, {card: flight, attached_to: Grizzly bears, controller: Opponent}]"
    )
    result = solve(parse_yaml(text))
    assert result.objects["Grizzly Bears"].keywords == ["flying"]
    assert result.objects["Flight"].owner == "opponent"


def test_solving_from_several_threads():
    texts = [
        "board: [Grizzly Bears, Fervor, Dress Down]",
        "board: [Grizzly Bears, Dress Down, Fervor]",
    ] * 3
    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(lambda text: solve(parse_yaml(text)), texts))
    assert [result.objects["Grizzly Bears"].keywords for result in results] == [[], ["haste"]] * 3
