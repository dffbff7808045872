"""Cuts a board down while an engine still fails on it.

Runs of entries are taken away, long runs first, each with the entries that name them. It ends when
no single entry can go: a local minimum, not always the smallest board that fails.
"""

from collections.abc import Callable, Sequence
from typing import Any

from headjudge.magic.scenario.board import Board, Item


def shrink(items: list[Item], still_fails: Callable[[list[Item]], bool]) -> list[Item]:
    """Return the last board of which `still_fails` was true."""
    tried: set[tuple[str, ...]] = {()}

    def fails(rest: list[Item]) -> bool:
        ids = tuple(item.id for item in rest)
        is_new = ids not in tried
        tried.add(ids)
        return is_new and still_fails(rest)

    length = max(1, len(items) // 2)
    while True:
        before, start = len(items), 0
        while start < len(items):
            rest = items[:start] + items[start + length :]
            # Alone too: an ability can still resolve by its card's name when the card has gone.
            smaller = next(filter(fails, (_without_orphans(items, rest), rest)), None)
            if smaller is None:
                start += length
            else:
                items = smaller
        if length == 1 and len(items) == before:
            return items
        length = max(1, length // 2)


def scenario_of(board: Board, items: Sequence[Item]) -> dict[str, Any]:
    """Return a scenario of some of a board's entries, with the same ids."""
    keys = {"players", "active", "starting_life", "facts", "reading"}
    scenario = board.scenario.model_dump(mode="json", exclude_defaults=True, include=keys)
    used = {item.card.name for item in items if item.card} | {i.entry.created_by for i in items}
    if cards := [card for card in board.scenario.cards if card.name in used]:
        scenario["cards"] = [card.model_dump(mode="json", exclude_defaults=True) for card in cards]
    return scenario | {"board": [_entry(item) for item in items]}


def _entry(item: Item) -> dict[str, Any] | str:
    keys = item.entry.model_dump(mode="json", exclude_defaults=True)
    if item.card and item.id == item.entry.card == item.card.faces[0].name:
        del keys["id"]
    return item.id if list(keys) == ["card"] else keys


def _without_orphans(whole: list[Item], rest: list[Item]) -> list[Item]:
    gone = {item.id for item in whole} - {item.id for item in rest}
    kept = [item for item in rest if gone.isdisjoint(item.required())]
    return rest if len(kept) == len(rest) else _without_orphans(whole, kept)
