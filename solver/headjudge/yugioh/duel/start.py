"""The facts of a duel that no play changes, and the state in which it starts."""

from collections.abc import Iterator

from headjudge.core.asp import Fact, Name
from headjudge.yugioh.cards.vocabulary import EXTRA_DECK_TYPES
from headjudge.yugioh.duel.table import Duel, Piece
from headjudge.yugioh.facts.cards import CardFacts
from headjudge.yugioh.facts.words import fact

FIRST_SERIAL = 1_000  # past the number of any link or card


def fixed_facts(duel: Duel) -> Iterator[Fact]:
    scenario = duel.scenario
    yield fact("spell_trap_zones", scenario.rules.spell_trap_zones)
    if scenario.rules.ignition_priority:
        yield fact("option", "ignition_priority")
    if scenario.rules.triggers == "ocg":
        yield fact("option", "ocg_triggers")
    tracked = {duel.player(name) for name, own in scenario.state.items() if own.deck is not None}
    yield from (fact("untracked", player) for player in (1, 2) if player not in tracked)
    for number, piece in enumerate(duel.pieces, 1):
        yield fact("first_holder", number, piece.holder)


def starting_state(duel: Duel, cards: CardFacts) -> Iterator[Fact]:
    scenario = duel.scenario
    active = duel.player(scenario.active) if scenario.active else 1
    yield from (fact("turn_player", active), fact("priority", active))
    yield from (fact("phase", scenario.phase), fact("window", "open"))
    yield fact("serial", FIRST_SERIAL)
    for number, player in enumerate(scenario.players, 1):
        yield from (fact("life", number, player.life), fact("drawn", number, 0))
    ids = [piece.id for piece in duel.pieces]
    for number, piece in enumerate(duel.pieces, 1):
        yield from (fact("zone", number, piece.zone), fact("controller", number, piece.holder))
        yield from _status(number, piece)
        yield from (fact("mark", number, w) for w in _past(piece) if w in cards.wording.noted)
        if piece.zone == "face_up" and number in cards.lasting:
            yield fact("in_force", number, number)
        if piece.item.equipped_to:
            yield fact("equips", number, duel.number_of(piece.item.equipped_to, ids))
            yield from [fact("form", number, "equip")] * ("equip" not in piece.card.types)
        for name, count in piece.item.counters.items():
            kind = name.casefold().removesuffix(" counter").removesuffix("-counter")
            yield from [
                fact("tally", number, cards.wording.stat(("counters", kind)), count)
            ] * bool(count)


def _status(number: int, piece: Piece) -> Iterator[Fact]:
    item, zone = piece.item, piece.zone
    if zone == "set" and item.this_turn:
        yield fact("mark", number, "set_this_turn")
    if zone == "face_up" and item.this_turn and piece.card.is_monster:
        yield fact("mark", number, "summoned_this_turn")
    if piece.card.is_monster and (zone == "set" or (zone == "face_up" and item.defense)):
        yield fact("mark", number, "defense_position")
    if piece.card.is_monster and zone in ("set", "face_up", "graveyard", "banished"):
        yield fact("proper", number)
    if zone == "deck":
        yield fact("order", number, number)
    if zone == "extra" and not set(EXTRA_DECK_TYPES) & set(piece.card.types):
        yield fact("mark", number, "face_up")
    if piece.host:
        yield fact("attached", number, piece.host)
    if item.column and zone in ("set", "face_up"):
        yield fact("column", number, item.column)


def _past(piece: Piece) -> Iterator[Name]:
    """A Ritual or Extra Deck monster that starts on the field came there in its own way."""
    if piece.item.this_turn:
        yield Name("this_turn")
    if piece.card.is_monster and piece.zone in ("set", "face_up"):
        for kind in set(piece.card.types) & {"ritual", *EXTRA_DECK_TYPES}:
            yield from (Name("special_summoned"), Name(f"{kind}_summoned"))
            yield fact("was", "hand" if kind == "ritual" else "extra")
