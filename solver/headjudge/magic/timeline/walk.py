"""Goes down a board's list. Each entry resolves in the position that those before it have left."""

from dataclasses import replace

from headjudge.magic.facts import predicates as p
from headjudge.magic.layers.readings import Reading
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.timeline.arrivals import Arrivals
from headjudge.magic.timeline.durations import Watch
from headjudge.magic.timeline.history import History
from headjudge.magic.timeline.looks import abilities_of
from headjudge.magic.timeline.places import Places
from headjudge.magic.timeline.resolution import resolve
from headjudge.magic.timeline.token_copies import created


def walk(board: Board, reading: Reading, partial: bool = False) -> History:
    history = History(board, reading, partial)
    places, watch = Places(history, _resolve), Watch(history)
    arrivals = Arrivals(places)
    for listed in board.items:
        item = arrivals.entered(_taken(places, listed))
        history.entries.append(item)
        watch.after(item)
    pool = [_taken(places, item) for item in board.pool]
    history.board = replace(board, items=watch.with_endings(history.entries), pool=pool)
    return history


def _resolve(places: Places, item: Item) -> Item:
    fixed = item.entry.fixed
    is_token_to_make = (
        item.entry.copy_of and item.entry.created_by and not (fixed and fixed.ability)
    )
    return created(places, item) if is_token_to_make else resolve(places, item)


def _taken(places: Places, item: Item) -> Item:
    """Show the encodings a permanent whose effect would linger, as it was before it left."""
    board = places.board
    leaver = board.by_id[item.entry.leaves] if item.entry.leaves else None
    lingers = leaver and any(ability.lingers for ability in leaver.abilities())
    later = board.items[places.index[item.id] :] if lingers else ()
    if leaver and lingers and all(each.kind != "end_turn" for each in later):
        abilities_of(places.history, leaver.id, places.before(item), p.AboutToLeave(leaver.id))
    return places.resolved(item.id)
