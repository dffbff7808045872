"""English for what a script keeps in its slots."""

import re
from collections.abc import Callable

from headjudge.magic.cards.effects import Amount, Condition, Selector, Values
from headjudge.magic.english.describe import Writer
from headjudge.magic.english.pieces import article, listed

_ORDINALS = ("", "second ", "third ", "fourth ", "fifth ")
_PERMANENT = "artifact or battle or creature or enchantment or land or planeswalker"
_STATED = re.compile(r"stated as “(\w+)”")
_SEVERAL_PLAYERS = ("you", "all players", "your opponents", "the targets")


def filled(template: str, part: Callable[[str], str]) -> str:
    """Put parts for the names in braces. What is in brackets is told only if its part is there."""

    def optional(match: re.Match[str]) -> str:
        return match[1] * all(map(part, re.findall(r"\{(\w+)\}", match[1])))

    kept = re.sub(r"\[([^\]]*)\]", optional, template)
    return re.sub(r"\{(\w+)\}", lambda match: part(match[1]), kept)


def verb_ending(subject: str) -> str:
    return "s" * (subject not in ("", *_SEVERAL_PLAYERS))


class SlotWords(Writer):
    def __init__(self) -> None:
        super().__init__({})
        self._names: dict[int, str] = {}
        self._numbers: dict[int, str] = {}
        self._plurals: set[int] = set()
        self._given: list[str] = []

    def name(self, slot: int | None, name: str, number: str = "", plural: bool = False) -> str:
        """Give a slot a name that no other has, and return it. `number` is for its amount."""
        if slot is None:
            return name
        if slot not in self._names:
            same = self._given.count(name)
            self._given.append(name)
            first, _, rest = name.partition(" ")
            has_ordinal = first in ("the", "that") and same < len(_ORDINALS)
            numbered = name + f" #{same + 1}" * bool(same)
            self._names[slot] = f"{first} {_ORDINALS[same]}{rest}" if has_ordinal else numbered
            self._numbers[slot] = number or self._names[slot]
            self._plurals |= {slot} if plural else set()
        return self._names[slot]

    def _target(self, index: int, kind: str) -> str:
        return self._names.get(index, f"that {kind or 'object'}")

    def _one(self, anchor: Selector) -> tuple[str, bool]:
        text, plural = super()._one(anchor)
        return text, plural or (anchor.op == "target" and anchor.index in self._plurals)

    def amount(self, amount: Amount) -> str:
        if amount.op == "chosen" and str(amount.name).isdecimal():
            return self._numbers.get(int(str(amount.name)), "that much")
        if amount.op == "chosen" and amount.name == "resolution":
            return "the number of times that this has resolved this turn"
        if amount.op == "fact" and str(amount.name).endswith("_this_turn") and not amount.objects:
            whose = f" (for {self.values(amount.players)})" if amount.players else ""
            return f"the count of “{str(amount.name).replace('_', ' ')}”{whose}"
        return super().amount(amount).replace("stated “", "“")

    def objects(self, selector: Selector) -> str:
        return _plain(super().objects(selector))

    def condition(self, condition: Condition, negated: bool = False) -> str:
        if condition.amounts and condition.amounts[0].name == "done":
            return f"that was{' not' * negated} done"
        text = _plain(super().condition(condition, negated))
        return re.sub(r"(the count of .*) holds$", r"\1 is at least 1", text).replace(
            ") does not hold", ") is 0"
        )

    def counted(self, amount: Amount | None, noun: str, plural: str | None = None) -> str:
        """Return "a card", "3 cards", "that many cards" or "cards equal to ..."."""
        number, nouns = self.amount(amount) if amount else "1", plural or f"{noun}s"
        is_mass = noun == plural
        if number == "1" and not is_mass:
            return article(noun)
        if number == "that much":
            return f"that {'much' if is_mass else 'many'} {nouns}"
        return f"{nouns} equal to {number}" if " " in number else f"{number} {nouns}"

    def either(self, objects: Selector | None, players: Values | None) -> str:
        """Return a phrase for any one of some objects or players."""
        parts = [_plain(self.an_object(objects, placed=False))] if objects else []
        parts += [self.values(players, joiner="or")] if players else []
        return listed(list(dict.fromkeys(parts)), "or")

    def both(self, objects: Selector | None, players: Values | None) -> str:
        parts = [self.objects(objects)] if objects else []
        parts += [self.values(players)] if players else []
        return listed(list(dict.fromkeys(parts)))

    def every(self, objects: Selector | None, players: Values | None = None) -> str:
        """Return `both`, with "all" before objects that are only described."""
        text = self.both(objects, players)
        is_described = objects and not re.match(r"(the|this|that|those|what|each|it)\b", text)
        return f"all {text}" if is_described else text


def _plain(text: str) -> str:
    text = re.sub(r"with the ([a-z ]+?) the named quality", r"of the named \1", text)
    text = text.replace(f"an {_PERMANENT}", "a permanent").replace(_PERMANENT, "permanent")
    return _STATED.sub(lambda match: f"“{match[1].replace('_', ' ')}”", text)
