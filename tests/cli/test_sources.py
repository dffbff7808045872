"""Paths, card names, deck lists and data all become the same kind of document."""

import pytest

import headjudge
from headjudge.magic.scenario import sources

DECK = """\
Commander
1 Ashaya, Soul of the Wild

Deck
2 Forest (M21) 274
1 Giant Growth

Sideboard
1 Blood Moon
"""


def refusal_of(source, **options):
    with pytest.raises(headjudge.Refusal) as refusal:
        headjudge.solve(source, **options)
    return str(refusal.value)


def test_every_kind_of_source_gives_the_same_result(write):
    names = ["Blood Moon", "Steam Vents"]
    path = write("board.yaml", "board: [Blood Moon, Steam Vents]")
    scenario = headjudge.Scenario.model_validate({"board": names})
    results = [
        headjudge.solve(each) for each in (names, path, str(path), {"board": names}, scenario)
    ]
    assert results[0].objects["Steam Vents"].subtypes == ["Mountain"]
    assert all(result == results[0] for result in results)


def test_a_scenario_keeps_the_claims_that_it_states_and_no_others():
    claims = {"objects": {"Forest": {"power": None, "colors": []}}}
    scenario = headjudge.Scenario.model_validate({"board": ["Forest"], "expect": claims})
    assert sources.load(scenario).data["expect"] == claims


@pytest.mark.parametrize("path", ["x.yaml", "deck.txt", "./Forest", "boards/", "boards/old"])
def test_a_missing_file_is_not_an_unknown_card(path):
    assert refusal_of(path).startswith(f"{path}: cannot read the file")


@pytest.mark.parametrize(
    "name", ["Fire // Ice", "Fire/Ice", "Fire/Icee", "2/2", "Dr. Madison Li", "x" * 5000]
)
def test_a_name_is_not_a_path(name):
    assert sources.split([name]) == [[name]]


def test_a_missing_example_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert 'run "headjudge examples"' in refusal_of("examples/seed")


def test_files_and_names_do_not_mix():
    with pytest.raises(headjudge.Refusal, match="either files or card names"):
        sources.split(["board.yaml", "Forest"])


def test_a_folder_gives_its_scenarios_in_order(write, tmp_path):
    wanted = [write(name, "") for name in ("a.YML", "b/c.json", "d.yaml")]
    write("notes.md", "")
    write(".hidden/e.yaml", "")
    assert sources.split([str(tmp_path)]) == [str(path) for path in wanted]


def test_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(headjudge.Refusal, match="holds no"):
        sources.split([str(tmp_path)])


def test_an_unknown_name_is_pointed_at():
    told = refusal_of(["Forest", "Blod Moon"])
    assert told.startswith("card 2: ")
    assert 'Did you mean "Blood Moon"?' in told


def test_a_name_that_the_shell_split_is_recognised():
    assert 'several words: "Steam Vents"' in refusal_of(["Conversion", "Steam", "Vents"])


def test_an_argument_in_braces_is_an_entry():
    names = ["{card: Conspiracy, choices: {creature_type: Elf}}", "Grizzly Bears"]
    assert headjudge.solve(names).objects["Grizzly Bears"].subtypes == ["Elf"]


def test_a_deck_puts_its_permanents_in_play_and_its_spells_in_the_hand(write):
    objects = headjudge.solve(write("deck.txt", DECK)).objects
    assert {each: state.zone for each, state in objects.items()} == {
        "Ashaya, Soul of the Wild": "battlefield",
        "Forest": "battlefield",
        "Forest#2": "battlefield",
        "Giant Growth": "hand",
    }
    assert objects["Ashaya, Soul of the Wild"].power == 3


def test_a_fault_in_a_deck_is_pointed_at_its_line(write):
    path = write("deck.txt", DECK.replace("Giant Growth", "Giant Growht"))
    told = refusal_of(path)
    assert told.startswith(f"{path}:6: ")
    assert "6 | 1 Giant Growht" in told


def test_an_unknown_game_is_refused():
    assert "must be magic or yugioh" in refusal_of({"game": "chess", "board": []})


def test_a_caller_can_insist_on_one_game():
    assert "a Magic one is needed" in refusal_of({"game": "yugioh"}, game="magic")


def test_an_option_of_the_other_game_is_refused():
    assert "--settle is only for Magic" in refusal_of({"game": "yugioh"}, settle=True)
