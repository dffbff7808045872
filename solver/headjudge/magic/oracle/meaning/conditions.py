"""Tests of the board (grammar/conditions.lark)."""

from collections.abc import Callable
from typing import Any

from lark import v_args

from headjudge.magic.cards.effects import Amount, Condition, Selector, Values
from headjudge.magic.cards.vocabulary import COLORS
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.meaning.amounts import Amounts, of_players
from headjudge.magic.oracle.meaning.context import Mention, Who
from headjudge.magic.oracle.meaning.descriptions import Bound, counter_name, meets, size_of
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


@v_args(inline=True)
class Conditions(Amounts):
    def test(self, condition: Condition) -> Condition:
        return condition

    def of_player(self, who: Who, test: PlayerTest) -> Any:
        condition = _holds(who, test)
        if who.quantifier != "together" and test(t.THAT_PLAYER) in self.events:
            self.events.add(condition)
        return condition

    def of_no_opponent(self, test: PlayerTest) -> Any:
        return t.negated(_holds(Who(t.OPPONENTS, "some"), test))

    def an_opponent_below_half(self) -> Condition:
        return meets(self.opponents_below_half(), self.one_or_more())

    def of_no_player(self, test: PlayerTest) -> Any:
        return t.negated(_holds(Who(t.PLAYERS, "some"), test))

    def tested(self, mention: Mention) -> Mention:
        is_spell = "spell" in mention.nouns or {"Instant", "Sorcery"} & mention.nouns
        if not self.subject_now and not (self.focus and is_spell and mention.selector == t.SELF):
            self.focus = mention
        return mention

    def of_object(self, mention: Mention, test: Selector) -> Condition:
        if mention.plural and mention.selector is None:  # "they" may be a player
            raise Unread
        condition = t.exists(self.select(mention), test)
        if test.op == "attached_to" and test.of == (mention.selector,):  # we mistook a pronoun
            raise Unread
        if test in self.events:
            self.events.add(condition)
        return condition

    def enough(self, bound: Bound, amount: Amount) -> Any:
        if amount.op == "count" and amount.objects:
            return _how_many(bound, amount.objects)
        return meets(amount, bound)

    def another_exists(self, mention: Mention) -> Condition:
        return t.exists(self.select(mention), t.negated(t.SELF))

    def enough_are(self, bound: Bound, mention: Mention, test: Selector) -> Any:
        selector, but_self = self.select(mention), t.negated(t.SELF)
        spoken = self.focus
        if spoken and spoken.selector is None and but_self in selector.of:  # the trigger's object
            selector = t.replaced(selector, but_self, t.negated(self.select(spoken)))
        return _how_many(bound, selector, test)

    def both_are(self, first: Mention, second: Mention, test: Selector) -> Any:
        return t.every(*(t.exists(self.select(mention), test) for mention in (first, second)))

    def another_is(self, mention: Mention, test: Selector) -> Condition:
        self.focus = self.recall(lambda _: True) or self.focus
        return t.exists(self.select(mention), test, t.negated(t.SELF))

    def all_are(self, mention: Mention, test: Selector) -> Any:
        return t.negated(t.exists(self.select(mention), t.negated(test)))

    def total_is(self, mention: Mention, measure: str, bound: Bound) -> Condition:
        return meets(size_of(measure, self.select(mention)), bound)

    def amount_is(self, amount: Amount, bound: Bound) -> Condition:
        return meets(amount, bound)

    def amount_parity(self, amount: Amount, parity: Words) -> Condition:
        return meets(amount, ("same_parity", t.number(int(parity == ("odd",)))))

    def turn(self, who: Who) -> Condition:
        return Condition(op="turn", values=who.players)

    def game_fact(self, words: Words) -> Condition:
        return t.stated(words[0])

    def most_common(self, color: Term) -> Any:
        ours = t.count(t.ON_BATTLEFIELD, t.has("color", color.word))
        each = (t.count(t.ON_BATTLEFIELD, t.has_any("color", t.literal(c))) for c in COLORS)
        return t.every(*(t.compare(ours, ">=", other) for other in each))

    def both_tests(self, *tests: Callable[[Any], Condition]) -> Callable[[Any], Any]:
        return lambda given: t.every(*(test(given) for test in tests))

    def either_test(self, *tests: Callable[[Any], Condition]) -> Callable[[Any], Any]:
        return lambda given: t.either(*(test(given) for test in tests))

    def player_test(self, test: PlayerTest) -> PlayerTest:
        return test

    def controls(self, holding: Holding) -> PlayerTest:
        return lambda players: holding(t.has_any("controller", players))

    def controls_not(self, holding: Holding) -> PlayerTest:
        return lambda players: t.negated(self.controls(holding)(players))

    def owns(self, holding: Holding) -> PlayerTest:
        return lambda players: holding(t.has_any("owner", players))

    def some_held(self, bound: Bound, mention: Mention) -> Holding:
        def holding(held: Selector) -> Any:
            if bound == ("=", t.number(1)):  # "exactly one creature, that creature ..."
                self.remember(Mention(t.every(self.select(mention), held), mention.nouns))
            return _how_many(bound, self.select(mention), held)

        return holding

    def three_powers_held(self, mention: Mention) -> Holding:
        """Three powers differ if one lies between the least and the greatest."""

        def holding(held: Selector) -> Condition:
            among = Mention(t.every(self.select(mention), held))
            above = self.measured("power", (">", self.extreme_measure(("least",), "power", among)))
            below = self.measured(
                "power", ("<", self.extreme_measure(("greatest",), "power", among))
            )
            return t.exists(among.selector, above, below)

        return holding

    def in_single_zone(self, bound: Bound, mention: Mention, zone: str) -> Any:
        return _holds(Who(t.PLAYERS, "some"), self.holds(bound, mention, zone))

    def in_one_zone(self, zone: str, bound: Bound, mention: Mention) -> Any:
        return self.in_single_zone(bound, mention, zone)

    def any_held(self, mention: Mention) -> Holding:
        return self.some_held(self.one_or_more(), mention)

    def one_held(self, mention: Mention) -> Holding:
        self.focus = self.focus or mention
        return lambda held: t.exists(self.select(mention), held, t.ON_BATTLEFIELD)

    def names_held(self, bound: Bound, mention: Mention) -> Holding:
        return lambda held: meets(
            self.names_among(Mention(t.every(self.select(mention), held))), bound
        )

    def _controlled(self, mention: Mention) -> Callable[[Values], Amount]:
        return lambda players: t.count(self.select(mention), t.has_any("controller", players))

    def _in_zone(self, mention: Mention, zone: str) -> Callable[[Values], Amount]:
        return lambda players: t.count(self.select(mention), self.in_own_zone(Who(players), zone))

    def controls_more(self, mention: Mention, rival: Who) -> PlayerTest:
        return _against(self._controlled(mention), ">", rival)

    def controls_fewer(self, mention: Mention, rival: Who) -> PlayerTest:
        return _against(self._controlled(mention), "<", rival)

    def holds(self, bound: Bound, mention: Mention, zone: str) -> PlayerTest:
        return lambda players: self.enough(bound, self._in_zone(mention, zone)(players))

    def holds_more(self, mention: Mention, zone: str, rival: Who) -> PlayerTest:
        return _against(self._in_zone(mention, zone), ">", rival)

    def has_life(self, bound: Bound) -> PlayerTest:
        return lambda players: meets(_life(players), bound)

    def more_life(self, rival: Who) -> PlayerTest:
        return _against(_life, ">", rival)

    def less_life(self, rival: Who) -> PlayerTest:
        return _against(_life, "<", rival)

    def most_life(self) -> PlayerTest:
        return self.has_life((">=", self.extreme_life(("highest",), Who(t.PLAYERS))))

    def life_above_start(self, margin: int) -> PlayerTest:
        start = self.starting_life(Who(t.YOU))
        return self.has_life((">=", t.arithmetic("plus", start, t.number(margin))))

    def has_counters(self, bound: Bound, kind: Words) -> PlayerTest:
        return lambda players: meets(of_players("counters", players, counter_name(kind)), bound)

    def poisoned(self) -> PlayerTest:
        return self.has_counters(self.one_or_more(), ("poison",))

    def full_party(self) -> PlayerTest:
        return lambda _: t.compare(self.party(), ">=", t.number(4))

    def max_speed(self) -> PlayerTest:
        return lambda players: t.compare(t.fact("speed", players), ">=", t.number(4))

    def designated(self, title: Words) -> PlayerTest:
        return lambda players: t.stated("citys_blessing" if title[1:] else title[0], players)
