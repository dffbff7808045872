"""A card as compact JSON. In each part, `_` numbers its class, and a letter names each field."""

import json
from dataclasses import MISSING, fields, is_dataclass
from string import ascii_lowercase
from typing import Any

from headjudge.yugioh.cards.model import Action, Card, Effect, Event, Gap, Limit, Rule

_CLASSES: tuple[Any, ...] = (Card, Effect, Action, Rule, Event, Limit, Gap)


def pack(card: Card) -> str:
    return json.dumps(_plain(card), ensure_ascii=False, separators=(",", ":"))


def unpack(text: str) -> Card:
    card: Card = json.loads(text, object_hook=_part)
    return card


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {"_": _CLASSES.index(type(value))} | {
            letter: _plain(getattr(value, field.name))
            for letter, field in zip(ascii_lowercase, fields(value), strict=False)
            if field.default is MISSING or getattr(value, field.name) != field.default
        }
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def _part(given: dict[str, Any]) -> Any:
    kind = _CLASSES[given.pop("_")]
    names = dict(zip(ascii_lowercase, kind.__match_args__, strict=False))
    return kind(**{names[letter]: _tuples(value) for letter, value in given.items()})


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value
