"""Ids such as `Forest #2`, whose number YAML takes for a comment."""

from collections import Counter
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from typing import Any

from headjudge.core.files import Document, Numbered
from headjudge.core.validation import plain_key
from headjudge.magic.scenario.board import Board

_FREE_TEXT = frozenset({"title", "source", "note", "cards", "players", "name", "mutate", "face"})


def with_numbers(document: Document, named: Callable[[Document], Board]) -> Document:
    """Return the document with the numbers that plainly belong to ids, and a note of each.

    `named` gives the entries of a document their ids.
    """
    data, notes = deepcopy(document.data), list(document.notes)
    found = [
        each._replace(place=("board", *each.place)) if isinstance(each.place[0], int) else each
        for each in document.numbered
    ]
    found = [each for each in found if _holder(data, each) and _FREE_TEXT.isdisjoint(_keys(each))]
    repeated = Counter(each.text for each in found)
    for each in found:
        if _keys(each)[-1] == "id" and each.is_plain and repeated[each.text] > 1:
            _holder(data, each)[each.place[-1]] = f"{each.text}#{each.number}"
    board = named(replace(document, data=data))
    for each in found:
        start = f'Line {each.line}: YAML takes the "#{each.number}" after {each.text} for a comment'
        if _keys(each)[-1] in ("board", "pool", "card"):
            notes += [f"{start}. {note}" for note in _about_entry(board, each)]
            continue
        plain = board.id_of(each.text)
        meant = board.id_of(f"{each.text}#{each.number}")
        if _keys(each)[-1] == "id" or meant == plain:
            continue
        if meant and each.is_plain:
            _holder(data, each)[each.place[-1]] = meant
            notes.append(f'{start}, but it is read as the id "{meant}".')
        elif meant:
            notes.append(f'{start}, so this names {plain}. Did you mean "{meant}"?')
        elif each.is_plain and not _counts_entries(each, found):
            notes.append(f"{start}, and no entry has that id, so this names {plain}.")
    return replace(document, data=data, notes=tuple(notes), numbered=())


def _counts_entries(each: Numbered, found: list[Numbered]) -> bool:
    """Tell whether a number is its entry's place in the list, as is one on the entry before."""
    counted = {n.place[:2] for n in found if n.place[1:2] == (n.number - 1,)}
    section = each.place[0]
    return each.place[1:2] == (each.number - 1,) and (section, each.number - 2) in counted


def _keys(each: Numbered) -> list[str]:
    return [plain_key(step) for step in each.place if isinstance(step, str)]


def _holder(data: Any, each: Numbered) -> Any:
    """Return the list or mapping that has the text, unless an option has replaced it."""
    try:
        for step in each.place[:-1]:
            data = data[step]
        return data if data[each.place[-1]] == each.text else None
    except (LookupError, TypeError):
        return None


def _about_entry(board: Board, each: Numbered) -> list[str]:
    """A number that is the entry's own, or its place in the list, needs no remark."""
    place = (_keys(each)[0], each.place[1])
    ids = [item.id for item in (*board.items, *board.pool) if tuple(item.place) == place]
    if not ids or not each.is_plain or each.place[1] == each.number - 1:
        return []
    if board.id_of(f"{each.text}#{each.number}") in ids:
        return []
    return [f'This entry has the id "{ids[0]}". Did you mean "count: {each.number}", or an "id"?']
