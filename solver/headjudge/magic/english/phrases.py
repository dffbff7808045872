"""English for values, amounts and conditions."""

from typing import assert_never

from headjudge.magic.cards.effects import Amount, Condition, Values
from headjudge.magic.english.object_phrases import ObjectPhrases
from headjudge.magic.english.pieces import aspect_name, listed, plural_of

_PLAYERS = {
    "you": "you",
    "opponents": "an opponent",
    "players": "a player",
    "active": "the active player",
    "attached": "enchanted player",
}
_GROUPS = {"opponents": "your opponents", "players": "all players"}
_CHOICES = {"x": "X", "from": "the chosen word", "to": "the chosen new word"}
_COMPARISONS = {  # each with its negation
    "<": ("is less than", "is at least"),
    "<=": ("is at most", "is more than"),
    "=": ("is", "is not"),
    ">=": ("is at least", "is less than"),
    ">": ("is more than", "is at most"),
    "same_parity": ("has the parity of", "lacks the parity of"),
}
_TRUTHS = ((">=", "number", 1), (">", "number", 0))  # comparisons that ask whether a fact holds
_PARTY_BOUNDS = 16  # a party (700.8) is compiled to a bound for each subset of its four types
_FOLDS = {"sum": "total", "max": "greatest", "min": "least"}


class Phrases(ObjectPhrases):
    def values(self, values: Values, aspect: str | None = None, joiner: str = "and") -> str:
        match values.op:
            case "words" | "literal":
                return listed(self.words(values, aspect), joiner) or "nothing"
            case "chosen":
                key = values.key or "value"
                return _CHOICES.get(key, f"the chosen {key.replace('_', ' ')}")
            case "every_creature_type":
                return "every creature type"
            case "parameter":
                return "the named quality"
            case "of" if values.objects:
                objects, plural = self.subject(values.objects)
                name = aspect_name(values.aspect)
                single = values.aspect in ("name", "mana_value", "controller", "owner")
                name = name if single and not plural else plural_of(name)
                among = f" (of {listed(self.words(values, values.aspect))})" if values.items else ""
                return _possessed(name, objects, "among" if plural else "of") + among
            case "target":
                return self._target(values.index, "player")
            case "it":
                return "that player"
            case "where" if values.players and values.condition:
                players = self.values(values.players, joiner=joiner)
                return f"{players} for whom {self.condition(values.condition)}"
        return (_GROUPS.get(values.op) if joiner == "and" else None) or _PLAYERS[values.op]

    def amount(self, amount: Amount) -> str:
        if len(bounds := _least_of(amount)) == _PARTY_BOUNDS:
            members = self.amount(bounds[0]).removeprefix("the number of ")
            return f"the size of the party among {members}"
        if len(bounds) > 1:
            return f"the least of {listed([self._operand(bound) for bound in bounds])}"
        if amount.op == "plus" and (amount.of[1].op, amount.of[1].number) == ("number", 0):
            return self.amount(amount.of[0])
        inner = [self._operand(operand) for operand in amount.of]
        match amount.op:
            case "number":
                return str(amount.number)
            case "chosen":
                return "X" if amount.name == "x" else "the chosen number"
            case "count" if amount.objects:
                return f"the number of {self.objects(amount.objects)}"
            case "count":
                values = self.values(amount.values) if amount.values else "nothing"
                return f"the number of {values.removeprefix('the ').removeprefix('all ')}"
            case "devotion" if amount.values and amount.objects:
                colors, among = self.values(amount.values), self.objects(amount.objects)
                if among == "permanents you control":
                    return f"your devotion to {colors}"
                return f"the devotion to {colors} among {among}"
            case "symbols":
                colors = self.values(amount.values, joiner="or") if amount.values else "colored"
                costs = self.objects(amount.objects) if amount.objects else "nothing"
                return f"the number of {colors} mana symbols in the costs of {costs}"
            case "greatest":
                players = self.values(amount.players) if amount.players else "all players"
                return f"the greatest, among {players}, of {inner[0]}"
            case "plus" | "minus" | "times":
                return f" {amount.op} ".join(inner)
            case "half_up" | "half_down":
                return f"half of {inner[0]}, rounded {amount.op.removeprefix('half_')}"
            case "at_least_zero":
                return f"{self.amount(amount.of[0])}, at least 0"
            case "power" | "toughness" | "base_power" | "base_toughness" | "mana_value":
                return self._measure(amount)
            case "counters" | "life" | "starting_life" | "fact" | "devotion":
                return self._measure(amount)
        assert_never(amount.op)

    def condition(self, condition: Condition, negated: bool = False) -> str:
        match condition.op:
            case "not":
                return self.condition(condition.of[0], not negated)
            case "all" | "any":
                parts = [
                    f"({self.condition(inner, negated)})"
                    if inner.op in ("all", "any")
                    else self.condition(inner, negated)
                    for inner in condition.of
                ]
                conjoined = (condition.op == "all") != negated
                return listed(parts, "and" if conjoined else "or") or str(conjoined).lower()
            case "exists" if condition.objects:
                return self._exists(condition.objects, negated)
            case "exists":
                values = self.values(condition.values, joiner="or") if condition.values else ""
                return f"there is{' not' * negated} {values}"
            case "turn":
                player = self.values(condition.values, joiner="or") if condition.values else ""
                return f"it is{' not' * negated} {_possessed('turn', player)}"
            case "chose":
                return f"{condition.name} was{' not' * negated} chosen"
        left, right = condition.amounts
        if left.op == "fact" and (condition.op, right.op, right.number) in _TRUTHS:
            return f"{self.amount(left)} {'does not hold' if negated else 'holds'}"
        verb = _COMPARISONS[condition.op][negated]
        return f"{self.amount(left)} {verb} {self.amount(right)}"

    def _operand(self, amount: Amount) -> str:
        return f"({self.amount(amount)})" if amount.of else self.amount(amount)

    def _measure(self, amount: Amount) -> str:
        name = {
            "counters": f"number of {amount.name + ' ' if amount.name else ''}counters",
            "fact": f"stated “{amount.name}”",
            "life": "life total",
        }.get(amount.op, amount.op.replace("_", " "))
        default = f" (else {amount.number})" if amount.op == "fact" and amount.number else ""
        if amount.objects:
            owner, plural = self.subject(amount.objects)
        elif amount.players:
            owner, plural = self.values(amount.players), amount.players.op in (*_GROUPS, "where")
        else:
            return f"the {name}{default}"
        if plural or amount.fold != "sum":
            return f"the {_FOLDS[amount.fold]} {name} among {owner}{default}"
        if amount.op == "counters":
            return f"the {name} on {owner}"
        return _possessed(name, owner) + default


def _least_of(amount: Amount) -> list[Amount]:
    """Undo the way that the lesser of two amounts is written: `a - at_least_zero(a - b)`."""
    if amount.op == "minus" and amount.of[1].op == "at_least_zero":
        first, excess = amount.of[0], amount.of[1].of[0]
        if excess.op == "minus" and excess.of[0] == first:
            return _least_of(first) + _least_of(excess.of[1])
    return [amount]


def _possessed(thing: str, owner: str, preposition: str = "of") -> str:
    possessive = {"you": "your", "it": "its", "that player": "their"}.get(owner)
    return f"{possessive} {thing}" if possessive else f"the {thing} {preposition} {owner}"
