"""What was asked, written as a scenario: with full names, so that it always means the same."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from headjudge.core.errors import Problem, Refusal
from headjudge.core.files import Document, dump_yaml
from headjudge.core.saving import save_text
from headjudge.core.validation import plain_key
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.library import lookup
from headjudge.magic.scenario.board import EVENTS, ZONES, Board
from headjudge.magic.scenario.entries import read_board

_LISTS = ("board", "pool", "plays")
_CARDS = ("card", "mutate")
_IDS = (*EVENTS, "to", "targets", "attached_to", "exiled_with", "paired_with", "copy_of")
_EITHER = ("resolve", "created_by", "cast", "play", "activate")


def save_scenario(document: Document, path: Path) -> None:
    """A name that means nothing is written as it was typed, to be corrected."""
    if path.is_file():
        raise Refusal(Problem("this file exists already", str(path), hint="Name a new one."))
    try:
        with scripting():
            board = read_board(document)
    except Refusal:
        board = None
    data = board.document.data if board else document.data
    names = _Names(board, has_custom=any(plain_key(str(key)) == "cards" for key in data))
    spelt = {
        key: _each(value, names.entry) if plain_key(str(key)) in _LISTS else value
        for key, value in data.items()
    }
    save_text(path, dump_yaml(spelt))


def _each(value: Any, spell: Callable[[Any], Any]) -> Any:
    return list(map(spell, value)) if isinstance(value, list) else spell(value)


class _Names:
    def __init__(self, board: Board | None, has_custom: bool) -> None:
        self._board, self._has_custom = board, has_custom

    def entry(self, entry: Any) -> Any:
        if not isinstance(entry, dict):
            return self._card(entry)
        spelt = {key: self._value(plain_key(str(key)), value) for key, value in entry.items()}
        return spelt["card"] if list(spelt) == ["card"] else spelt

    def _value(self, key: str, value: Any) -> Any:
        if key == "to" and value in ZONES:
            return value
        if key in _CARDS:
            return self._card(value)
        if key in _EITHER:
            is_id = self._board and isinstance(value, str) and self._board.id_of(value, True)
            return is_id or self._card(value)
        return _each(value, self._id) if key in _IDS else value

    def _id(self, typed: Any) -> Any:
        if not self._board or not isinstance(typed, str) or self._board.player_of(typed):
            return typed
        return self._board.id_meant(typed, objects_only=True) or typed

    def _card(self, typed: Any) -> Any:
        if not isinstance(typed, str) or (self._has_custom and not self._board):
            return typed
        card = self._board.find_card(typed) if self._board else lookup.find(typed)
        return lookup.full_name(typed, card) if card and not lookup.is_token(card) else typed
