"""What a report calls the things of a game."""

from typing import Any

from headjudge.magic.plays.state import State, id_of, is_a


def is_blank(thing: Any) -> bool:
    return is_a(thing, "unlisted") or (
        is_a(thing, "object") and thing[1] == "blank" and type(thing[1]) is not str
    )


def name_in(state: State, thing: Any) -> str:
    """Return an object's id, a player's name, or for a frame or an effect, that of its source."""
    if is_a(thing, "frame") or is_a(thing, "effect"):
        source = state.one("knows", thing, "source") or state.one("source", thing)
        return id_of(source) if source else "the effect"
    if is_blank(thing):
        return "a blank card"
    return id_of(thing)
