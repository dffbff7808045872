import json

import pytest
from click.testing import CliRunner

from headjudge import cards
from headjudge.cli.cards import command
from headjudge.cli.main import cli
from tests.cards.samples import json_lines, scryfall_card


def run(*arguments, **options):
    return CliRunner().invoke(cli, ["cards", *arguments], **options)


def test_show_gives_each_abilitys_layers_and_reading():
    shown = json.loads(run("show", "humility", "--json").stdout)
    assert (shown["layers"], shown["understood"]) == (["6", "7b"], True)
    (ability,) = shown["faces"][0]["abilities"]
    assert "lose all abilities" in ability["text"]
    assert "layers 6, 7b" in " ".join(run("show", "Humility").stdout.split())


def test_show_takes_a_name_without_quotes_a_token_and_a_yugioh_card():
    assert run("show", "Blood", "Moon").stdout.startswith("Blood Moon  {2}{R}")
    assert cards.show("Treasure").source == "token"
    assert "Mystical Space Typhoon" in run("show", "mystical space typhoon").stdout


def test_imported_text_is_shown_and_searched_and_stays_text():
    card = scryfall_card("[bold]Test\x1b[2J Banner", oracle_text="Whenever you frobnicate, scry 1.")
    assert "Imported 1 card " in run("import", "-", input=json_lines(card)).stdout
    assert run("search", "FROBNICATE").stdout.startswith("[bold]Test\\x1b[2J Banner")
    assert card["oracle_text"] in run("show", card["name"]).stdout


def test_list_prints_a_line_for_each_card():
    lines = run("list", "--layer", "7B", "--layer", "6", "--json").stdout.splitlines()
    assert '{"name": "Humility", "layers": ["6", "7b"], "understood": true}' in lines


def test_list_filters():
    names = {
        card.name for card in cards.list(layer="4", color="red", type="enchantment", static=True)
    }
    assert "Blood Moon" in names
    assert not names & {"Conversion", "Magus of the Moon", "Fervor"}
    assert "Giant Growth" in {card.name for card in cards.list(layer="7")}
    assert "Giant Growth" not in {card.name for card in cards.list(layer="7", static=True)}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["show", "Blod Moon"], 'Did you mean "Blood Moon"?'),
        (["list", "--layer", "9"], "no layer"),
        (["list", "--type", "Creture"], 'Did you mean "Creature"?'),
        (["list", "--color", "pink"], "no colour"),
        (["search", " "], "at least one word"),
        (["import", "no-such-file.json"], "no-such-file.json: cannot read"),
    ],
)
def test_bad_input_is_refused(arguments, message):
    result = run(*arguments)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize("name", command.commands)
def test_help_has_an_example(name):
    assert f"headjudge cards {name}" in run(name, "--help").stdout.partition("Example:")[2]
