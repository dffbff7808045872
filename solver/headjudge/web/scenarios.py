"""Scenarios in the form that the page edits, and in the short form that a person would write.

In the page's form each entry is a mapping with an `id`, so that "Forest#2" is still the same land
after it has been dragged past "Forest".
"""

from collections import Counter
from itertools import groupby
from typing import Any

from headjudge.core.errors import Problem, Refusal
from headjudge.core.files import Document, Place, dump_yaml, parse_yaml
from headjudge.core.model import Model
from headjudge.magic.layers.readings import named_reading
from headjudge.magic.library.decks import is_deck_list
from headjudge.magic.scenario import sources
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.file_format import Entry, Scenario
from headjudge.yugioh.duel.file_format import Scenario as DuelScenario
from headjudge.yugioh.duel.table import Duel

Data = dict[str, Any]


class PageDocument(Document):
    """A scenario from the page, which shows each problem at its entry."""

    def problem(self, place: Place, message: str, hint: str | None = None) -> Problem:
        return Problem(message, hint=hint, place=tuple(place))


def from_text(text: str) -> Data:
    """Return a pasted scenario or deck list in the page's form."""
    if not text.strip():
        raise Refusal("there is nothing to open: paste a scenario or a deck list")
    name = "the deck list" if is_deck_list(text) else "the text"
    return in_full(sources.converted(text, name) or sources.as_scenario(parse_yaml(text)))


def in_full(document: Document) -> Data:
    if sources.game_of(document) == "yugioh":
        return _duel_in_full(document)
    scenario = document.validate(Scenario)
    try:
        board = read_board(document)
        scenario = board.scenario
        reading = named_reading(scenario.reading).name
    except Refusal:
        # A link may hold a board that was being edited, with its faults.
        if document.text is None and all(entry.id for entry in scenario.board):
            return _plain(scenario) | {"board": list(map(_plain, scenario.board))}
        raise
    entries: list[Entry] = []
    for _, group in groupby(board.items, key=lambda item: item.place):
        first, *others = [item.entry for item in group]
        if [each.id for each in others] == [f"{first.id}#{n + 2}" for n in range(len(others))]:
            entries.append(first.model_copy(update={"count": len(others) + 1}))
        else:
            entries += [first, *others]
    active = board.active if scenario.active else None
    return _plain(
        scenario.model_copy(update={"board": entries, "active": active, "reading": reading})
    )


def as_yaml(data: Data) -> str:
    """Write a scenario of the page's, leaving out each id that would be given anyway."""
    if sources.game_of(Document(data)) == "yugioh":
        return dump_yaml(data)
    entries = list(map(_plain, Document(data).validate(Scenario).board))
    names = Counter(entry.get("card") for entry in entries)
    for entry in entries:
        if entry.get("id") == (name := entry.get("card")) and names[name] == 1:
            entry.pop("id", None)
    board = [entry["card"] if list(entry) == ["card"] else entry for entry in entries]
    heading = {key: data[key] for key in ("title", "source", "note") if key in data}
    return dump_yaml(heading | data | {"board": board})


def _plain(model: Model) -> Data:
    data = model.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    if isinstance(model, Scenario) and model.expect:  # `power: null` and `colors: []` are claims
        data["expect"] = model.expect.model_dump(mode="json", exclude_unset=True)
    return data


def _duel_in_full(document: Document) -> Data:
    scenario = document.validate(DuelScenario)
    data = {"game": "yugioh", **_plain(scenario), "plays": [p.model_dump() for p in scenario.plays]}
    try:
        duel = Duel(document)
    except Refusal:
        if document.text is None and "state" in data:  # a link, as above
            return data
        raise
    state: dict[str, dict[str, list[Data]]] = {player: {} for player in duel.players}
    for name, holdings in scenario.state.items():
        if holdings.deck == []:  # which is not an untracked Deck
            state[duel.players[(duel.player(name) or 1) - 1]]["deck"] = []
    for piece in (piece for piece in duel.pieces if not piece.host):
        item = _plain(piece.item)
        state[duel.players[piece.holder - 1]].setdefault(piece.zone, []).append(item)
    return data | {"state": state}
