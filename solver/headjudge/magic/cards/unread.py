"""Finding the wording that the grammar flagged."""

from collections.abc import Iterator
from typing import Any

from headjudge.core.model import Model
from headjudge.magic.cards.effects import Ability, Option


def unread_in(value: Any) -> Iterator[str]:
    """Yield the wording that was not compiled, in a card or any part of one, to any depth."""
    if isinstance(value, tuple):
        for item in value:
            yield from unread_in(item)
    elif isinstance(value, Model):
        if isinstance(value, Ability | Option) and value.unread is not None:
            yield value.unread
        for inner in vars(value).values():
            if inner and isinstance(inner, tuple | Model):
                yield from unread_in(inner)
