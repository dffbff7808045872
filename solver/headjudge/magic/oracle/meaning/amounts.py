"""Numbers (grammar/amounts.lark)."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from headjudge.magic.cards.effects import Amount, Condition, Selector, Values
from headjudge.magic.cards.vocabulary import SUBTYPES
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.meaning.context import Context, Mention, Who
from headjudge.magic.oracle.meaning.descriptions import in_own_zone
from headjudge.magic.oracle.meaning.registry import read
from headjudge.magic.oracle.meaning.word_values import (
    Bound,
    counter_name,
    family,
    measure_on,
    of_players,
)
from headjudge.magic.oracle.words import Unread, Words

_PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")


def _bound(op: str) -> Callable[[Amount], Bound]:
    return lambda amount: (op, amount)


def _operation(op: str) -> Callable[..., Amount]:
    return lambda *operands: t.arithmetic(op, *operands)


def _controlled_by(players: Values) -> Any:
    return t.every(t.ON_BATTLEFIELD, t.has_any("controller", players))


def _excess(first: Amount, second: Amount) -> Amount:
    return t.arithmetic("at_least_zero", t.arithmetic("minus", first, second))


def _least(first: Amount, second: Amount) -> Amount:
    return t.arithmetic("minus", first, _excess(first, second))


CONSTANTS = {
    "none": ("=", t.number(0)),
    "opponent_count": Amount(op="count", values=t.OPPONENTS),
    "player_count": Amount(op="count", values=t.PLAYERS),
}

plus, minus = _operation("plus"), _operation("minus")
half_up, half_down = _operation("half_up"), _operation("half_down")
at_least, at_most, equal_to = _bound(">="), _bound("<="), _bound("=")
more_than, less_than = _bound(">"), _bound("<")


def at_most_half(amount: Amount) -> Bound:
    return "<=", t.arithmetic("half_down", amount)


def above_by(margin: int, amount: Amount) -> Bound:
    return ">=", t.arithmetic("plus", amount, t.number(margin))


def one_or_more() -> Bound:
    return ">=", t.number(1)


def number(value: int) -> Amount:
    return t.number(value)


def twice(amount: Amount) -> Amount:
    return multiple(2, amount)


def multiple(factor: int, amount: Amount) -> Amount:
    return t.times(t.number(factor), amount)


def variable(context: Context, name: str) -> Any:
    definition = context.spoken.variables.get(name)
    if isinstance(definition, Unread):
        raise definition
    if definition is not None:
        context.spoken.variables[name] = Unread()  # it cannot be defined by itself
        subject = context.spoken.subject
        if name == "Y":  # "X is that card's power and Y is its toughness"
            context.spoken.subject = context.spoken.possessor or subject
        amount = read(context, definition)
        context.spoken.subject = subject
        context.spoken.variables[name] = definition
        return amount
    if context.static or name != "X":
        raise Unread
    return t.X


def that_number(context: Context) -> Amount:
    return context.spoken.amount or outcome(context, ())


def chosen_number(context: Context) -> Amount:
    context.spoken.amount = Amount(op="chosen", name="number")
    return context.spoken.amount


def outcome(context: Context, words: Words) -> Amount:
    if context.static and not {"paid", "spent", "entered"} & set(words):
        raise Unread(words)
    return t.X


def stated_amount(context: Context, amount: Amount) -> Amount:
    if amount.op != "number":
        context.spoken.amount = amount
    return amount


def measure_of(context: Context, mention: Mention, measure: str) -> Amount:
    return measure_on(measure, context.select(mention))


def the_measure_of(context: Context, measure: str, mention: Mention) -> Amount:
    if mention.plural:
        context.spoken.remember(mention)
    return measure_of(context, mention, measure)


def their_total(context: Context, measure: str) -> Amount:
    mention = context.spoken.recall(lambda mention: mention.plural)
    if mention is None:
        raise Unread
    return measure_of(context, mention, measure)


def most_of_an_opponent(context: Context, mention: Mention) -> Amount:
    each = t.count(context.select(mention), t.has_any("controller", t.THAT_PLAYER))
    return Amount(op="greatest", players=t.OPPONENTS, of=(each,))


def largest_hand() -> Amount:
    hand = t.count(in_own_zone(Who(t.THAT_PLAYER), "hand"))
    return Amount(op="greatest", players=t.OPPONENTS, of=(hand,))


def size_difference(context: Context, mention: Mention) -> Amount:
    sizes = [measure_of(context, mention, part) for part in ("power", "toughness")]
    return t.arithmetic("plus", _excess(*sizes), _excess(*reversed(sizes)))


def most_life_of_an_opponent() -> Amount:
    return extreme_life(("highest",), Who(t.OPPONENTS))


def opponents_below_half() -> Amount:
    half = t.arithmetic("half_up", starting_life(Who(t.YOU)))
    return opponents_who(lambda player: t.compare(of_players("life", player), "<", half))


def type_words(context: Context, mention: Mention) -> Amount:
    counts = (
        aspects_among(context, aspect, mention) for aspect in ("supertype", "type", *SUBTYPES)
    )
    return reduce(plus, counts)


def at_most_so(amount: Amount, most: int) -> Amount:
    return _least(amount, t.number(most))


def life(who: Who) -> Amount:
    if who.quantifier != "together":
        raise Unread
    return of_players("life", who.players)


def starting_life(who: Who) -> Amount:
    return t.changed(of_players("starting_life", who.players), fold="max")


def extreme_life(extreme: Words, who: Who) -> Amount:
    fold = "max" if extreme[0] in ("greatest", "highest") else "min"
    return t.changed(of_players("life", who.players), fold=fold)


def speed(who: Who) -> Amount:
    return t.fact("speed", who.players)


def devoted(*colors: Term) -> Values:
    return t.named("color", *(c.word for c in colors)) if colors else t.chosen("color")


def devotion(who: Who, colors: Values) -> Amount:
    return Amount(op="devotion", values=colors, objects=_controlled_by(who.players))


def symbols(context: Context, color: Term, mention: Mention) -> Amount:
    return Amount(op="symbols", values=devoted(color), objects=context.select(mention))


def counters_on(context: Context, kind: Words | None, mention: Mention) -> Amount:
    return t.measure("counters", context.select(mention), counter_name(kind))


def player_counters(kind: Words, who: Who) -> Amount:
    return of_players("counters", who.players, counter_name(kind))


def aspects_among(context: Context, aspect: str, mention: Mention) -> Amount:
    aspect_, among = family(aspect)
    return Amount(op="count", values=t.aspect_of(aspect_, context.select(mention), among))


def own_aspects(context: Context, mention: Mention, aspect: str) -> Amount:
    return aspects_among(context, aspect, mention)


def counter_kinds(context: Context, mention: Mention) -> Amount:
    return aspects_among(context, "counter", mention)


def mana_values_among(context: Context, mention: Mention) -> Amount:
    return aspects_among(context, "mana_value", mention)


def names_among(context: Context, mention: Mention) -> Amount:
    return aspects_among(context, "name", mention)


def party() -> Amount:
    """Return the size of the largest party (700.8): a matching, by Hall's theorem."""
    yours: Selector = t.every(_controlled_by(t.YOU), t.has("type", "Creature"))
    bounds = []
    for subset in range(1, 16):
        roles = [role for bit, role in enumerate(_PARTY) if subset >> bit & 1]
        fillers = t.count(yours, t.has_any("creature_type", t.literal(*roles)))
        bounds.append(t.arithmetic("plus", fillers, t.number(4 - len(roles))))
    size = t.number(4)
    for bound in bounds:
        size = _least(bound, size)
    return size


def opponents_who(test: Callable[[Values], Condition]) -> Amount:
    return Amount(op="count", values=t.players_where(t.OPPONENTS, test(t.THAT_PLAYER)))


def count(context: Context, mention: Mention) -> Amount:
    return t.count(context.select(mention))


def beyond_first(context: Context, mention: Mention) -> Amount:
    return t.arithmetic(
        "at_least_zero", t.arithmetic("minus", count(context, mention), t.number(1))
    )
