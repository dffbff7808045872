"""Numbers (grammar/amounts.lark)."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from lark import v_args

from headjudge.magic.cards.effects import Amount, Condition, Selector, Values
from headjudge.magic.cards.vocabulary import SUBTYPES
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.meaning.context import Mention, Who
from headjudge.magic.oracle.meaning.descriptions import (
    Bound,
    Descriptions,
    counter_name,
    family,
    size_of,
)
from headjudge.magic.oracle.words import Unread, Words

_PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")


def _bound(op: str) -> Callable[[Any, Amount], Bound]:
    return lambda _, amount: (op, amount)


def _operation(op: str) -> Callable[..., Amount]:
    return lambda _, *operands: t.arithmetic(op, *operands)


def of_players(op: Any, players: Values, name: str | None = None) -> Amount:
    return Amount(op=op, players=players, name=name)


def controlled_by(players: Values) -> Any:
    return t.every(t.ON_BATTLEFIELD, t.has_any("controller", players))


def _excess(first: Amount, second: Amount) -> Amount:
    return t.arithmetic("at_least_zero", t.arithmetic("minus", first, second))


def _least(first: Amount, second: Amount) -> Amount:
    return t.arithmetic("minus", first, _excess(first, second))


@v_args(inline=True)
class Amounts(Descriptions):
    plus, minus = _operation("plus"), _operation("minus")
    half_up, half_down = _operation("half_up"), _operation("half_down")
    at_least, at_most, equal_to = _bound(">="), _bound("<="), _bound("=")
    more_than, less_than = _bound(">"), _bound("<")

    def at_most_half(self, amount: Amount) -> Bound:
        return "<=", t.arithmetic("half_down", amount)

    def above_by(self, margin: int, amount: Amount) -> Bound:
        return ">=", t.arithmetic("plus", amount, t.number(margin))

    def none(self) -> Bound:
        return "=", t.number(0)

    def one_or_more(self) -> Bound:
        return ">=", t.number(1)

    def number(self, value: int) -> Amount:
        return t.number(value)

    def twice(self, amount: Amount) -> Amount:
        return self.multiple(2, amount)

    def multiple(self, factor: int, amount: Amount) -> Amount:
        return t.times(t.number(factor), amount)

    def variable(self, name: str) -> Any:
        definition = self.variables.get(name)
        if isinstance(definition, Unread):
            raise definition
        if definition is not None:
            self.variables[name] = Unread()  # it cannot be defined by itself
            subject = self.subject_now
            if name == "Y":  # "X is that card's power and Y is its toughness"
                self.subject_now = self.last_possessor or subject
            amount = self.read(definition)
            self.subject_now = subject
            self.variables[name] = definition
            return amount
        if self.static or name != "X":
            raise Unread
        return t.X

    def that_number(self) -> Amount:
        return self.last_amount or self.outcome(())

    def chosen_number(self) -> Amount:
        self.last_amount = Amount(op="chosen", name="number")
        return self.last_amount

    def outcome(self, words: Words) -> Amount:
        if self.static and not {"paid", "spent", "entered"} & set(words):
            raise Unread(words)
        return t.X

    def stated_amount(self, amount: Amount) -> Amount:
        if amount.op != "number":
            self.last_amount = amount
        return amount

    def measure_of(self, mention: Mention, measure: str) -> Amount:
        return size_of(measure, self.select(mention))

    def the_measure_of(self, measure: str, mention: Mention) -> Amount:
        if mention.plural:
            self.remember(mention)
        return self.measure_of(mention, measure)

    def their_total(self, measure: str) -> Amount:
        mention = self.recall(lambda mention: mention.plural)
        if mention is None:
            raise Unread
        return self.measure_of(mention, measure)

    def most_of_an_opponent(self, mention: Mention) -> Amount:
        each = t.count(self.select(mention), t.has_any("controller", t.THAT_PLAYER))
        return Amount(op="greatest", players=t.OPPONENTS, of=(each,))

    def largest_hand(self) -> Amount:
        hand = t.count(self.in_own_zone(Who(t.THAT_PLAYER), "hand"))
        return Amount(op="greatest", players=t.OPPONENTS, of=(hand,))

    def size_difference(self, mention: Mention) -> Amount:
        sizes = [self.measure_of(mention, part) for part in ("power", "toughness")]
        return t.arithmetic("plus", _excess(*sizes), _excess(*reversed(sizes)))

    def most_life_of_an_opponent(self) -> Amount:
        return self.extreme_life(("highest",), Who(t.OPPONENTS))

    def opponents_below_half(self) -> Amount:
        half = t.arithmetic("half_up", self.starting_life(Who(t.YOU)))
        return self.opponents_who(lambda player: t.compare(of_players("life", player), "<", half))

    def type_words(self, mention: Mention) -> Amount:
        counts = (
            self.aspects_among(aspect, mention) for aspect in ("supertype", "type", *SUBTYPES)
        )
        return reduce(self.plus, counts)

    def at_most_so(self, amount: Amount, most: int) -> Amount:
        return _least(amount, t.number(most))

    def life(self, who: Who) -> Amount:
        if who.quantifier != "together":
            raise Unread
        return of_players("life", who.players)

    def starting_life(self, who: Who) -> Amount:
        return t.changed(of_players("starting_life", who.players), fold="max")

    def extreme_life(self, extreme: Words, who: Who) -> Amount:
        fold = "max" if extreme[0] in ("greatest", "highest") else "min"
        return t.changed(of_players("life", who.players), fold=fold)

    def speed(self, who: Who) -> Amount:
        return t.fact("speed", who.players)

    def devoted(self, *colors: Term) -> Values:
        return t.named("color", *(c.word for c in colors)) if colors else t.chosen("color")

    def devotion(self, who: Who, colors: Values) -> Amount:
        return Amount(op="devotion", values=colors, objects=controlled_by(who.players))

    def symbols(self, color: Term, mention: Mention) -> Amount:
        return Amount(op="symbols", values=self.devoted(color), objects=self.select(mention))

    def counters_on(self, kind: Words | None, mention: Mention) -> Amount:
        return t.measure("counters", self.select(mention), counter_name(kind))

    def player_counters(self, kind: Words, who: Who) -> Amount:
        return of_players("counters", who.players, counter_name(kind))

    def aspects_among(self, aspect: str, mention: Mention) -> Amount:
        aspect_, among = family(aspect)
        return Amount(op="count", values=t.aspect_of(aspect_, self.select(mention), among))

    def own_aspects(self, mention: Mention, aspect: str) -> Amount:
        return self.aspects_among(aspect, mention)

    def counter_kinds(self, mention: Mention) -> Amount:
        return self.aspects_among("counter", mention)

    def mana_values_among(self, mention: Mention) -> Amount:
        return self.aspects_among("mana_value", mention)

    def names_among(self, mention: Mention) -> Amount:
        return self.aspects_among("name", mention)

    def party(self) -> Amount:
        """Return the size of the largest party (700.8): a matching, by Hall's theorem."""
        yours: Selector = t.every(controlled_by(t.YOU), t.has("type", "Creature"))
        bounds = []
        for subset in range(1, 16):
            roles = [role for bit, role in enumerate(_PARTY) if subset >> bit & 1]
            fillers = t.count(yours, t.has_any("creature_type", t.literal(*roles)))
            bounds.append(t.arithmetic("plus", fillers, t.number(4 - len(roles))))
        size = t.number(4)
        for bound in bounds:
            size = _least(bound, size)
        return size

    def opponent_count(self) -> Amount:
        return Amount(op="count", values=t.OPPONENTS)

    def player_count(self) -> Amount:
        return Amount(op="count", values=t.PLAYERS)

    def opponents_who(self, test: Callable[[Values], Condition]) -> Amount:
        return Amount(op="count", values=t.players_where(t.OPPONENTS, test(t.THAT_PLAYER)))

    def count(self, mention: Mention) -> Amount:
        return t.count(self.select(mention))

    def beyond_first(self, mention: Mention) -> Amount:
        return t.arithmetic(
            "at_least_zero", t.arithmetic("minus", self.count(mention), t.number(1))
        )
