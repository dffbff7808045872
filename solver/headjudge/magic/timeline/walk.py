"""Goes down a board's list. Each entry resolves in the position that those before it have left."""

from dataclasses import replace

from headjudge.magic.facts import predicates as p
from headjudge.magic.layers.readings import Reading
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.timeline.arrivals import Arrivals
from headjudge.magic.timeline.durations import Watch
from headjudge.magic.timeline.history import History
from headjudge.magic.timeline.looks import abilities_of
from headjudge.magic.timeline.moments import Moments
from headjudge.magic.timeline.resolution import resolve
from headjudge.magic.timeline.token_copies import created


def walk(board: Board, reading: Reading, partial: bool = False) -> History:
    history = History(board, reading, partial)
    moments, watch = Moments(history, _resolve), Watch(history)
    arrivals = Arrivals(moments)
    for listed in board.items:
        item = arrivals.entered(_taken(moments, listed))
        history.entries.append(item)
        watch.after(item)
    pool = [_taken(moments, item) for item in board.pool]
    history.board = replace(board, items=watch.with_endings(history.entries), pool=pool)
    return history


def _resolve(moments: Moments, item: Item) -> Item:
    fixed = item.entry.fixed
    is_token_to_make = (
        item.entry.copy_of and item.entry.created_by and not (fixed and fixed.ability)
    )
    return created(moments, item) if is_token_to_make else resolve(moments, item)


def _taken(moments: Moments, item: Item) -> Item:
    """Show the encodings a permanent whose effect would linger, as it was before it left."""
    board = moments.board
    leaver = board.by_id[item.entry.leaves] if item.entry.leaves else None
    lingers = leaver and any(ability.lingers for ability in leaver.abilities())
    later = board.items[moments.places[item.id] :] if lingers else ()
    if leaver and lingers and all(each.kind != "end_turn" for each in later):
        abilities_of(moments.history, leaver.id, moments.before(item), p.AboutToLeave(leaver.id))
    return moments.resolved(item.id)
