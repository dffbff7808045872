"""Tests of the board (grammar/conditions.lark)."""

from collections.abc import Callable
from typing import Any

from headjudge.magic.cards.effects import Amount, Condition, Selector, Values
from headjudge.magic.cards.vocabulary import COLORS
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.meaning.amounts import (
    extreme_life,
    names_among,
    one_or_more,
    opponents_below_half,
    party,
    starting_life,
)
from headjudge.magic.oracle.meaning.context import Context, Mention, Who
from headjudge.magic.oracle.meaning.descriptions import extreme_measure, in_own_zone, measured
from headjudge.magic.oracle.meaning.word_values import (
    Bound,
    counter_name,
    measure_on,
    meets,
    of_players,
)
from headjudge.magic.oracle.words import Unread, Words

PlayerTest = Callable[[Values], Condition]
Holding = Callable[[Selector], Condition]  # given the objects that a player controls or owns


def _how_many(bound: Bound, *selectors: Selector) -> Any:
    if bound == (">=", t.number(1)):
        return t.exists(*selectors)
    if bound == ("=", t.number(0)):
        return t.negated(t.exists(*selectors))
    return meets(t.count(*selectors), bound)


def _against(measure: Callable[[Values], Amount], op: str, rival: Who) -> PlayerTest:
    """Compare one player's number with that of some, or of each, of the rivals."""

    def test(players: Values) -> Any:
        if rival.quantifier == "together":
            return t.compare(measure(players), op, measure(rival.players))
        if players == t.THAT_PLAYER:
            raise Unread
        return _holds(rival, lambda other: t.compare(measure(players), op, measure(other)))

    return test


def _holds(who: Who, test: PlayerTest) -> Any:
    if who.quantifier == "together":
        return test(who.players)
    each = test(t.THAT_PLAYER)
    if who.quantifier == "some":
        return t.some_player(who.players, each)
    return t.negated(t.some_player(who.players, t.negated(each)))


def _life(players: Values) -> Amount:
    return of_players("life", players)


def of_player(context: Context, who: Who, test: PlayerTest) -> Any:
    condition = _holds(who, test)
    if who.quantifier != "together" and test(t.THAT_PLAYER) in context.events:
        context.events.add(condition)
    return condition


def of_no_opponent(test: PlayerTest) -> Any:
    return t.negated(_holds(Who(t.OPPONENTS, "some"), test))


def an_opponent_below_half() -> Condition:
    return meets(opponents_below_half(), one_or_more())


def of_no_player(test: PlayerTest) -> Any:
    return t.negated(_holds(Who(t.PLAYERS, "some"), test))


def tested(context: Context, mention: Mention) -> Mention:
    is_spell = "spell" in mention.nouns or {"Instant", "Sorcery"} & mention.nouns
    if not context.spoken.subject and not (
        context.spoken.focus and is_spell and mention.selector == t.SELF
    ):
        context.spoken.focus = mention
    return mention


def of_object(context: Context, mention: Mention, test: Selector) -> Condition:
    if mention.plural and mention.selector is None:  # "they" may be a player
        raise Unread
    condition = t.exists(context.select(mention), test)
    if test.op == "attached_to" and test.of == (mention.selector,):  # we mistook a pronoun
        raise Unread
    if test in context.events:
        context.events.add(condition)
    return condition


def enough(bound: Bound, amount: Amount) -> Any:
    if amount.op == "count" and amount.objects:
        return _how_many(bound, amount.objects)
    return meets(amount, bound)


def another_exists(context: Context, mention: Mention) -> Condition:
    return t.exists(context.select(mention), t.negated(t.SELF))


def enough_are(context: Context, bound: Bound, mention: Mention, test: Selector) -> Any:
    selector, but_self = context.select(mention), t.negated(t.SELF)
    spoken = context.spoken.focus
    if spoken and spoken.selector is None and but_self in selector.of:  # the trigger's object
        selector = t.replaced(selector, but_self, t.negated(context.select(spoken)))
    return _how_many(bound, selector, test)


def both_are(context: Context, first: Mention, second: Mention, test: Selector) -> Any:
    return t.every(*(t.exists(context.select(mention), test) for mention in (first, second)))


def another_is(context: Context, mention: Mention, test: Selector) -> Condition:
    context.spoken.focus = context.spoken.recall(lambda _: True) or context.spoken.focus
    return t.exists(context.select(mention), test, t.negated(t.SELF))


def all_are(context: Context, mention: Mention, test: Selector) -> Any:
    return t.negated(t.exists(context.select(mention), t.negated(test)))


def total_is(context: Context, mention: Mention, measure: str, bound: Bound) -> Condition:
    return meets(measure_on(measure, context.select(mention)), bound)


def amount_is(amount: Amount, bound: Bound) -> Condition:
    return meets(amount, bound)


def amount_parity(amount: Amount, parity: Words) -> Condition:
    return meets(amount, ("same_parity", t.number(int(parity == ("odd",)))))


def turn(who: Who) -> Condition:
    return Condition(op="turn", values=who.players)


def game_fact(words: Words) -> Condition:
    return t.stated(words[0])


def most_common(color: Term) -> Any:
    ours = t.count(t.ON_BATTLEFIELD, t.has("color", color.word))
    each = (t.count(t.ON_BATTLEFIELD, t.has_any("color", t.literal(c))) for c in COLORS)
    return t.every(*(t.compare(ours, ">=", other) for other in each))


def both_tests(*tests: Callable[[Any], Condition]) -> Callable[[Any], Any]:
    return lambda given: t.every(*(test(given) for test in tests))


def either_test(*tests: Callable[[Any], Condition]) -> Callable[[Any], Any]:
    return lambda given: t.either(*(test(given) for test in tests))


def player_test(test: PlayerTest) -> PlayerTest:
    return test


def controls(holding: Holding) -> PlayerTest:
    return lambda players: holding(t.has_any("controller", players))


def controls_not(holding: Holding) -> PlayerTest:
    return lambda players: t.negated(controls(holding)(players))


def owns(holding: Holding) -> PlayerTest:
    return lambda players: holding(t.has_any("owner", players))


def some_held(context: Context, bound: Bound, mention: Mention) -> Holding:
    def holding(held: Selector) -> Any:
        if bound == ("=", t.number(1)):  # "exactly one creature, that creature ..."
            context.spoken.remember(Mention(t.every(context.select(mention), held), mention.nouns))
        return _how_many(bound, context.select(mention), held)

    return holding


def three_powers_held(context: Context, mention: Mention) -> Holding:
    """Three powers differ if one lies between the least and the greatest."""

    def holding(held: Selector) -> Condition:
        among = Mention(t.every(context.select(mention), held))
        above = measured("power", (">", extreme_measure(context, ("least",), "power", among)))
        below = measured("power", ("<", extreme_measure(context, ("greatest",), "power", among)))
        return t.exists(among.selector, above, below)

    return holding


def in_single_zone(context: Context, bound: Bound, mention: Mention, zone: str) -> Any:
    return _holds(Who(t.PLAYERS, "some"), holds(context, bound, mention, zone))


def in_one_zone(context: Context, zone: str, bound: Bound, mention: Mention) -> Any:
    return in_single_zone(context, bound, mention, zone)


def any_held(context: Context, mention: Mention) -> Holding:
    return some_held(context, one_or_more(), mention)


def one_held(context: Context, mention: Mention) -> Holding:
    context.spoken.focus = context.spoken.focus or mention
    return lambda held: t.exists(context.select(mention), held, t.ON_BATTLEFIELD)


def names_held(context: Context, bound: Bound, mention: Mention) -> Holding:
    return lambda held: meets(
        names_among(context, Mention(t.every(context.select(mention), held))), bound
    )


def _controlled(context: Context, mention: Mention) -> Callable[[Values], Amount]:
    return lambda players: t.count(context.select(mention), t.has_any("controller", players))


def _in_zone(context: Context, mention: Mention, zone: str) -> Callable[[Values], Amount]:
    return lambda players: t.count(context.select(mention), in_own_zone(Who(players), zone))


def controls_more(context: Context, mention: Mention, rival: Who) -> PlayerTest:
    return _against(_controlled(context, mention), ">", rival)


def controls_fewer(context: Context, mention: Mention, rival: Who) -> PlayerTest:
    return _against(_controlled(context, mention), "<", rival)


def holds(context: Context, bound: Bound, mention: Mention, zone: str) -> PlayerTest:
    return lambda players: enough(bound, _in_zone(context, mention, zone)(players))


def holds_more(context: Context, mention: Mention, zone: str, rival: Who) -> PlayerTest:
    return _against(_in_zone(context, mention, zone), ">", rival)


def has_life(bound: Bound) -> PlayerTest:
    return lambda players: meets(_life(players), bound)


def more_life(rival: Who) -> PlayerTest:
    return _against(_life, ">", rival)


def less_life(rival: Who) -> PlayerTest:
    return _against(_life, "<", rival)


def most_life() -> PlayerTest:
    return has_life((">=", extreme_life(("highest",), Who(t.PLAYERS))))


def life_above_start(margin: int) -> PlayerTest:
    start = starting_life(Who(t.YOU))
    return has_life((">=", t.arithmetic("plus", start, t.number(margin))))


def has_counters(bound: Bound, kind: Words) -> PlayerTest:
    return lambda players: meets(of_players("counters", players, counter_name(kind)), bound)


def poisoned() -> PlayerTest:
    return has_counters(one_or_more(), ("poison",))


def full_party() -> PlayerTest:
    return lambda _: t.compare(party(), ">=", t.number(4))


def max_speed() -> PlayerTest:
    return lambda players: t.compare(t.fact("speed", players), ">=", t.number(4))


def designated(title: Words) -> PlayerTest:
    return lambda players: t.stated("citys_blessing" if title[1:] else title[0], players)
