"""English for what a script keeps in its slots, and for the events that it watches."""

from collections.abc import Iterable

from headjudge.magic.cards.effects import Amount, Condition, Selector, Values
from headjudge.magic.cards.scripts import Mark, Pattern
from headjudge.magic.english.describe import Writer
from headjudge.magic.english.pieces import listed

# Each kind of event, with its parts in braces. A part in brackets is told only if it is tested.
_EVENTS = {
    "move": "{object} goes",
    "enter": "{object} enters[ under the control of {player}]",
    "created": "{player} creates {object}",
    "create": "tokens are created[ that are {object}][ for {player}]",
    "destroy": "{object} is destroyed",
    "sacrifice": "{object} is sacrificed[ by {player}]",
    "discard": "{object} is discarded[ by {player}]",
    "mill": "{object} is milled[ by {player}]",
    "draw": "{player} draws a card",
    "counter": "{object} is countered",
    "damage": "{source} deals damage[ to {object}]",
    "gain_life": "{player} gains life",
    "lose_life": "{player} loses life",
    "put_counters": "counters are put on {object}[ by {player}]",
    "remove_counters": "counters are removed from {object}",
    "tap": "{object} becomes tapped",
    "untap": "{object} becomes untapped",
    "mana": "{object} makes mana[ for {player}]",
    "attach": "{object} becomes attached[ to {other}]",
    "transform": "{object} transforms",
    "phase_out": "{object} phases out",
    "phase_in": "{object} phases in",
    "cast": "{object} is cast[ by {player}][ targeting {other}]",
    "copy": "{object} is put on the stack as a copy[ by {player}]",
    "activate": "an ability[ of {object}] is activated[ by {player}]",
    "play_land": "{object} is played as a land[ by {player}]",
    "target": "{object} is targeted[ by {other}][ from {source}][ under the control of {player}]",
    "attack": "{object} attacks[ {other}][ for {player}]",
    "block": "{object} blocks[ {other}]",
    "unblocked": "{object} attacks and is not blocked",
    "begin": "a step begins[ in the turn of {player}]",
    "action": "an action is done[ by {player}][ with {object}]",
    "win": "{player} wins the game",
    "lose": "{player} loses the game",
}
_MARKS = {
    "from": "from the {}",
    "to": "to the {}",
    "step": "(step: {})",
    "action": "(action: {})",
    "counter": "({} counters)",
    "combat": "in combat",
    "tapped": "by tapping",
    "alone": "alone",
    "ability": "(a {} ability)",
    "by": "by a {}",
    "cause": "by an {}",
    "first": "for the first time this turn",
    "draw": "as the first of the draw step",
    "timing": "when a sorcery could be",
    "how": "({})",
    "mana": "({})",
}
_ONCE_FOR = {"batch": "once for all at once", "unit": "once for each"}
_PARTS = {"source": "source", "other": "other object", "defender": "defending player"}


class SlotWords(Writer):
    def __init__(self) -> None:
        super().__init__({})
        self._names: dict[int, str] = {}

    def name(self, slot: int | None, name: str) -> str:
        """Give a slot a name that no other has, and return it."""
        if slot is None:
            return name
        if slot not in self._names:
            same = sum(each.split(" #")[0] == name for each in self._names.values())
            self._names[slot] = name + f" #{same + 1}" * bool(same)
        return self._names[slot]

    def _target(self, index: int, kind: str) -> str:
        return self._names.get(index, f"that {kind or 'object'}")

    def amount(self, amount: Amount) -> str:
        if amount.op == "chosen" and str(amount.name).isdecimal():
            name = self._names.get(int(str(amount.name)), "that much")
            return name if name.startswith(("that much", "N")) else f"the amount of {name}"
        return super().amount(amount).replace("stated “", "“")

    def condition(self, condition: Condition, negated: bool = False) -> str:
        if condition.amounts and condition.amounts[0].name == "done":
            return f"that was{' not' * negated} done"
        return super().condition(condition, negated)

    def either(self, objects: Selector | None, players: Values | None) -> str:
        """Return a phrase for any one of some objects or players."""
        parts = [self.an_object(objects, placed=False)] if objects else []
        parts += [self.values(players, joiner="or")] if players else []
        return listed(list(dict.fromkeys(parts)), "or")

    def both(self, objects: Selector | None, players: Values | None) -> str:
        parts = [self.objects(objects)] if objects else []
        parts += [self.values(players)] if players else []
        return listed(list(dict.fromkeys(parts)))

    def events(self, patterns: Iterable[Pattern]) -> str:
        return " or ".join(dict.fromkeys(map(self._event, patterns)))

    def _event(self, pattern: Pattern) -> str:
        tested = {each.role: self.either(each.objects, each.players) for each in pattern.tests}
        parts = {"object": "something", "source": "a source", "player": "a player"} | tested
        for bind in pattern.binds:
            is_player = any(each.role == bind.role and not each.objects for each in pattern.tests)
            noun = "player" if is_player or bind.role == "player" else _PARTS.get(bind.role, "one")
            self.name(bind.slot, "that much" if bind.role == "amount" else f"that {noun}")
        text, *optional = _EVENTS[pattern.kind].split("[")
        for part, _, rest in (each.partition("]") for each in optional):
            text += part * (part[part.index("{") + 1 : part.index("}")] in tested) + rest
        text = " ".join([text.format(**parts), *map(_mark, pattern.marks)])
        text += f", while {self.condition(pattern.condition)}" if pattern.condition else ""
        once = _ONCE_FOR.get(pattern.per, f"once for each {_PARTS.get(pattern.per, pattern.per)}")
        return text + f" ({once})" * (pattern.per != "event")


def _mark(mark: Mark) -> str:
    words = listed([each.replace("_", " ") for each in mark.words], "or")
    return "not " * mark.absent + _MARKS[mark.key].format(words).replace("the exile", "exile")
