"""The characteristics of a token, as the effect that creates it defines them (CR 111.3)."""

from dataclasses import dataclass, field
from typing import Any

from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Ability, Amount, Change
from headjudge.magic.oracle.plays.arrivals import Manner
from headjudge.magic.oracle.plays.context import Telling
from headjudge.magic.oracle.predefined import predefined_tokens
from headjudge.magic.oracle.words import Unread


@dataclass
class Token:
    face: Face
    reverse: Face | None = None
    size: tuple[Amount, Amount] | None = None  # if that is worked out as it is created
    manners: list[Manner] = field(default_factory=list)


def predefined(context: Telling, name: str) -> Token | None:
    printed = predefined_tokens().get(name)
    assert context.compile_face
    faces = [*map(context.compile_face, printed.faces)] if printed else []
    return Token(faces[0], next(iter(faces[1:]), None)) if faces else None


def gained(changes: list[Any]) -> tuple[Ability, ...]:
    if not all(isinstance(each, Change) and each.op == "gain" for each in changes):
        raise Unread
    return tuple(each.ability for each in changes)
