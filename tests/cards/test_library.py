import random

from headjudge.magic.cards.card import Card
from headjudge.magic.english.describe import describe_ability
from headjudge.magic.library import build, lookup, shipped_cards
from headjudge.magic.library.compiling import (
    abilities_of,
    card_layers,
    compile_printing,
    is_understood,
    layers_by_ability,
)
from tests.cards.samples import DATA, needs_data

REBUILD = "rebuild it: python -m headjudge.magic.library.build DATA_FOLDER"


def test_the_library_was_built_by_this_code():
    assert shipped_cards.about("fingerprint") == build.fingerprint(), REBUILD


@needs_data
def test_the_library_holds_every_card_as_it_compiles_now():
    printings = build.read_printings(DATA)
    rows = {row.key: row for row in shipped_cards.rows()}
    digests = {name: printing.digest() for name, printing in printings.items()}
    assert {name: row.digest for name, row in rows.items()} == digests, REBUILD
    sample = random.Random(613).sample(sorted(printings), 300)
    cards = {name: compile_printing(printings[name]) for name in sample}
    layers = layers_by_ability(each for card in cards.values() for each in abilities_of(card))
    for name, card in cards.items():
        assert shipped_cards.card_of(rows[name], Card) == card, REBUILD
        assert rows[name].layers.split() == card_layers(card, layers)[0], REBUILD
        assert (shipped_cards.UNREAD not in rows[name].flags) == is_understood(card)


def test_stored_cards_are_valid_and_can_be_described():
    for row in [row for row in shipped_cards.rows() if row.layers][::7]:
        card = shipped_cards.card_of(row, Card)
        assert Card.model_validate_json(card.model_dump_json()) == card
        assert all(describe_ability(ability) for ability in abilities_of(card))


def test_every_predefined_token_is_understood():
    assert [
        row.name for row in shipped_cards.rows("tokens") if shipped_cards.UNREAD in row.flags
    ] == []


def test_understood_cards_leaves_out_the_others():
    cards = lookup.understood_cards()
    assert all(is_understood(next(cards)) for _ in range(500))
