"""The result of some plays as the `expect` of a scenario; and two results, side by side."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from headjudge.core.text import counted, listed
from headjudge.magic.plays.result import PlayedObject, PlayResult

_OF_A_PERMANENT = ("controller", "types", "power", "toughness", "tapped", "counters", "damage")
_WHERE = {"battlefield": "on the battlefield", "exile": "in exile", "gone": "gone"}
_BLANK = "a blank card"


class Shown(NamedTuple):
    """A board that has been replayed, and meets a goal."""

    scenario: dict[str, Any]
    result: PlayResult
    note: str
    rival: PlayResult | None = None  # what the ruling must tell it from


def ruling_of(result: PlayResult, rival: PlayResult | None = None) -> dict[str, Any]:
    if illegal := result.illegal:
        return {"legal": False, "illegal": illegal.model_dump(include={"play", "by", "rule"})}
    tokens = _tokens(result)
    kinds = dict.fromkeys([*tokens, *(_tokens(rival) if rival else ())])
    counts = [{"name": name, "controller": who, "count": tokens[name, who]} for name, who in kinds]
    return {
        "legal": True,
        "objects": {id: _claim(state) for id, state in _cards(result).items()},
        "life": dict(result.life),
        "drawn": dict(result.drawn),
        "triggered": dict(result.triggered),
    } | ({"counts": counts} if counts else {})


def contrast(result: PlayResult, other: PlayResult) -> str:
    """Say what is so in one result, and not in another."""
    return listed(list(_differences(result, other)))


def state_words(state: PlayedObject) -> str:
    return ("tapped" if state.tapped else "untapped") + f", with {_counters(state)}"


def _counters(state: PlayedObject) -> str:
    counters = [counted(number, f"{kind} counter") for kind, number in state.counters.items()]
    return listed(counters or ["no counters"])


def _differences(result: PlayResult, other: PlayResult) -> Iterator[str]:
    for player, life in result.life.items():
        who = "you have" if player == "you" else f"the {player} has"
        if life != other.life[player]:
            yield f"{who} {life} life"
        if result.drawn[player] != other.drawn[player]:
            yield f"{who} drawn {counted(result.drawn[player], 'card')}"
        if (player in result.lost) != (player in other.lost):
            yield f"{who} {'lost' if player in result.lost else 'not lost'}"
    for id, state in _cards(result).items():
        rival = other.objects.get(id, state)
        if state.zone != rival.zone:
            yield f"{id} is {_WHERE.get(state.zone) or f'in the {state.zone}'}"
            continue
        if state.tapped != rival.tapped:
            yield f"{id} is {'tapped' if state.tapped else 'untapped'}"
        if state.counters != rival.counters:
            yield f"{id} has {_counters(state)}"
        if state.damage != rival.damage:
            yield f"{id} has {state.damage} damage"
        if state.counters == rival.counters and _size(state) != _size(rival):
            yield f"{id} is {_size(state)}"
    ours, theirs = _tokens(result), _tokens(other)
    for name, player in ours | theirs:
        if ours[name, player] != theirs[name, player]:
            who = "you have" if player == "you" else f"the {player} has"
            yield f"{who} {counted(ours[name, player], f'{name} token')}"


def _size(state: PlayedObject) -> str:
    return "no creature" if state.power is None else f"{state.power}/{state.toughness}"


def _cards(result: PlayResult) -> dict[str, PlayedObject]:
    objects = result.objects.items()
    return {id: each for id, each in objects if not (each.token or id.startswith(_BLANK))}


def _tokens(result: PlayResult) -> Counter[tuple[str, str]]:
    tokens = (each for each in result.objects.values() if each.token and each.zone == "battlefield")
    return Counter((str(each.name).removesuffix(" Token"), each.controller) for each in tokens)


def _claim(state: PlayedObject) -> dict[str, Any]:
    fields = _OF_A_PERMANENT if state.zone == "battlefield" else ()
    return state.model_dump(include={"zone", *fields})
