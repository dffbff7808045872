"""`headjudge solve`: its JSON, its statuses, and its report for a person."""

import json

import pytest

from tests.rulings import ROOT

EXAMPLE = ["Conversion", "Blood Moon", "Steam Vents", "Breeding Pool"]
SEED = ROOT / "examples" / "seed"


def words(done):
    assert done.exit_code == 0, done.stderr
    return " ".join(done.stdout.split())


def test_the_readme_shows_what_the_example_prints(run):
    assert run("solve", *EXAMPLE).stdout in (ROOT / "README.md").read_text(encoding="utf-8")


def test_a_spell_that_is_only_listed_is_pointed_out(run):
    told = "not as resolved: Giant Growth. For a spell's effect, write {resolve:"
    assert told in words(run("solve", "Grizzly Bears", "Giant Growth"))
    assert told not in words(run("solve", "{card: Giant Growth, zone: hand}"))


def test_the_answer_comes_first_and_the_dependency_has_its_witness(run):
    report = words(run("solve", *EXAMPLE))
    assert report.startswith("Answer Steam Vents and Breeding Pool are each a Land — Plains that")
    assert "would change what it applies to, as seen on Breeding Pool (613.8a)" in report
    assert report.index("Assumed") < report.index("1. Blood Moon") < report.index("2. Conversion")


@pytest.mark.parametrize(
    ("case", "told"),
    [
        ("13-control-magic-steal-enchantment", "Controlled by you: Grizzly Bears"),
        ("13-control-magic-steal-enchantment", "opponent controls Control Magic"),
        ("14-blood-moon-urborg", "Removed in layer 4 by Blood Moon (305.7): Urborg"),
        ("17-conspiracy-then-life-and-limb", "Conspiracy and Life and Limb form a dependency loop"),
    ],
)
def test_the_report_tells_why(run, case, told):
    assert told in words(run("solve", SEED / f"{case}.yaml"))


def test_a_refused_file_gives_its_line_and_the_rest_go_on(run, write):
    good, bad = write("good.yaml", "board: [Forest]"), write("bad.yaml", "board:\n  - Forrest\n")
    done = run("solve", "--json", good, bad, "missing.yaml", good)
    first, refused, missing, last = map(json.loads, done.stdout.splitlines())
    assert done.exit_code == 2
    assert first == last
    assert first["objects"]["Forest"]["mana"] == ["G"]
    assert refused["error"]["problems"][0]["line"] == 2
    assert "cannot read the file" in missing["error"]["message"]


@pytest.mark.parametrize(
    "text", ["board: [Blood Moon, Steam Vents]", "1 Blood Moon\n1 Steam Vents"]
)
def test_standard_input_takes_a_scenario_or_a_deck(run, text):
    assert "Steam Vents: Land — Mountain" in words(run("solve", "-", stdin=text))


def test_a_partial_answer_says_so_first(run):
    text = "Creatures you control have the power of a thousand suns."
    card = {"name": "Odd", "type_line": "Enchantment", "oracle_text": text}
    scenario = json.dumps({"cards": [card], "board": ["Odd", "Grizzly Bears"]})
    assert run("solve", "-", stdin=scenario).exit_code == 2
    assert words(run("solve", "--partial", "-", stdin=scenario)).startswith("Partial answer")


def test_settling_shows_each_round(run):
    report = words(run("solve", "--settle", "Mycosynth Lattice", "March of the Machines", "Forest"))
    assert "Forest: goes to the graveyard (704.5f) After round 1" in report
    assert "No state-based action is left" in report


def test_after_each_shows_what_an_entry_changed(run):
    report = words(run("solve", "--after-each", "Grizzly Bears", "Glorious Anthem"))
    assert "After Glorious Anthem Grizzly Bears: power/toughness 2/2 → 3/3" in report


def test_identical_objects_take_one_row(run):
    done = run("solve", "Glorious Anthem", "{card: Grizzly Bears, count: 200}")
    assert "Grizzly Bears ×200: 3/3" in words(done)
    assert len(done.stdout.splitlines()) < 20


@pytest.mark.parametrize("options", [[], ["--json"], ["--dump-asp"]])
@pytest.mark.parametrize("card", ["Steam Vents", "No\x1b[2J such card"])
def test_control_characters_never_reach_the_terminal(run, options, card):
    typed = "a\x1b]0;b\x07\x9b\r"
    scenario = {"title": typed, "board": ["Blood Moon", {"card": card, "id": typed}]}
    output = run("solve", *options, "-", stdin=json.dumps(scenario)).output
    assert output
    assert output.replace("\n", "").isprintable()


def test_a_yugioh_file_goes_to_its_own_solver(run):
    duel = "game: yugioh\nstate: {you: {hand: [Raigeki]}}\nplays: [{pass: you}]"
    assert json.loads(run("solve", "--json", "-", stdin=duel).stdout)["legal"] is True
