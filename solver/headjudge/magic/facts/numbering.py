"""Wording whose numbers last a whole game, while each program gets only the part that it needs."""

from collections.abc import Callable
from typing import Any

from headjudge.core.asp import Written
from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Amount, Condition, Effect, Values
from headjudge.magic.facts.wordings import Wordings


class Numbering(Wordings):
    def __init__(self) -> None:
        super().__init__()
        self.keys: list[Any] = [None]  # what each number stands for
        self._written: dict[int, Written] = {}

    def number(self, key: Any) -> tuple[int, bool]:
        number, new = super().number(key)
        if new:
            self.keys.append(key)
        return number, new

    def is_about_it(self, node: int) -> bool:
        return node in self._about_it

    def written(self, number: int) -> Written:
        """Return all the facts of one face, one effect's text, or one expression."""
        if number not in self._written:
            part = _Part(self.number)
            match self.keys[number]:
                case (Face() as face, position):
                    part.face(face, position)
                case (Effect() as effect, origin):
                    part.effect(effect, origin)
                case ("merge", under):
                    part.merger(under)
                case ("objects", selector):
                    part.objects(selector)
                case Values() as values:
                    part.values(values)
                case Amount() as amount:
                    part.amount(amount)
                case Condition() as condition:
                    part.condition(condition)
            self._written[number] = Written(part.facts)
        return self._written[number]


class _Part(Wordings):
    """Writes again what has been written, under the same numbers."""

    def __init__(self, numbered: Callable[[Any], tuple[int, bool]]) -> None:
        super().__init__()
        self._numbered = numbered
        self._seen: set[int] = set()

    def number(self, key: Any) -> tuple[int, bool]:
        number, _ = self._numbered(key)
        new = number not in self._seen
        self._seen.add(number)
        return number, new
