"""What happened earlier, as facts that a scenario may state (grammar/history.lark)."""

import re
from typing import Any

from lark import v_args

from headjudge.magic.cards.effects import Amount, Condition, Selector, Values
from headjudge.magic.cards.vocabulary import COLORS
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import TABLES, Term, plural
from headjudge.magic.oracle.meaning.conditions import Conditions, PlayerTest
from headjudge.magic.oracle.meaning.context import Mention, Who
from headjudge.magic.oracle.meaning.descriptions import Bound, meets
from headjudge.magic.oracle.words import Words

_FILLER = frozenset(
    re.split(
        " ", "a an the was were been has have had it its that this ~ of 's 've battlefield yet"
    )
)
_SPELLINGS = {
    "+1/+1": "plus_one",
    "-1/-1": "minus_one",
    "enter": "entered",
    "block": "blocked",
    "time": "times",
    "opponent": "opponents",
    "drew": "drawn",
    "attack": "attacked",
    "play": "played",
    "gain": "gained",
    "lose": "lost",
    "another": "other",
}
_LONGEST = 7  # words in a name
DONE = t.stated("option_taken", default=1)  # "if you do"


def fact_name(*phrases: Words | None, period: Words | None = None) -> str:
    """Return a name such as `spells_cast_this_turn`, alike for wordings that mean the same."""
    words = [w.lower() for phrase in phrases for w in phrase or () if w.lower() not in _FILLER]
    words = [re.sub(r"\W+", "", _SPELLINGS.get(word, word)) for word in words]
    return "_".join([*filter(None, words[:_LONGEST]), *(period or ())]) or "happened"


def _whose(*phrases: Words | None) -> Values | None:
    """What is told from your side ("under your control") is a fact of yours, not of the game."""
    words = {word.lower() for phrase in phrases for word in phrase or ()}
    return t.YOU if words & {"you", "your", "opponent", "opponents"} else None


def _counted(things: Words | None) -> Words:
    """Put the last noun in the plural."""
    if not things:
        return ()
    term = next(
        (TABLES[k].get(things[-1]) for k in ("NOUN", "TYPE") if things[-1] in TABLES[k]), None
    )
    term = term or TABLES["TYPE"].get(things[-1].capitalize())
    return (*things[:-1], plural(term.word)) if term else things


@v_args(inline=True)
class History(Conditions):
    def _event(self, test: Any) -> Any:
        self.events.add(test)
        return test

    def did(
        self, deed: Words, bound: Bound | None, things: Words | None, period: Words
    ) -> PlayerTest:
        name = fact_name(_counted(things), deed, period=period)
        return lambda players: self._event(
            meets(t.fact(name, players), bound or self.one_or_more())
        )

    def did_not(self, *parts: Any) -> PlayerTest:
        return lambda players: self._event(t.negated(self.did(*parts)(players)))

    def completed_dungeon(self) -> PlayerTest:
        return lambda players: t.stated("dungeons_completed", players)

    def _tally(self, name: str, period: Words, players: Values | None = None) -> Amount:
        return t.X if period[-1] == "way" and not self.static else t.fact(name, players)

    def done_by(
        self, things: Words, who: Who, deed: Words, more: Words | None, period: Words
    ) -> Amount:
        return self._tally(
            fact_name(_counted(things), deed, more, period=period), period, who.players
        )

    def done(self, things: Words, deed: Words, more: Words | None, period: Words) -> Amount:
        name = fact_name(_counted(things), deed, more, period=period)
        return self._tally(name, period, _whose(things, more, period))

    def times_kicked(self, mention: Mention) -> Amount:
        return t.measure("fact", self.select(mention), "kicked")

    def times_done(self, what: Words, period: Words) -> Amount:
        return self._tally(fact_name(("times",), what, period=period), period, _whose(what, period))

    def times_of_it(self, deed: Words, period: Words) -> Amount:
        return t.measure("fact", self.select(self.it()), fact_name(("times",), deed, period=period))

    def times_mutated(self, mention: Mention) -> Amount:
        return t.measure("fact", self.select(mention), "times_mutated")

    def unspent_mana(self, color: Term | None, who: Who) -> Amount:
        return t.fact(
            f"unspent_{COLORS[color.word]}_mana" if color else "unspent_mana", who.players
        )

    def has_unspent_mana(self, bound: Bound) -> PlayerTest:
        return lambda players: meets(self.unspent_mana(None, Who(players)), bound)

    def underwent(self, words: Words) -> Any:
        when = words[-2:] if words[-2:-1] == ("this",) else None
        name = fact_name(words[:-2] if when else words, period=when)
        return self._event(
            t.status(
                name.removesuffix("_from_your_hand") + "_from_hand"
                if name.endswith("_from_your_hand")
                else name
            )
        )

    def was_spared(self, words: Words) -> Selector:
        return self._event(t.negated(self.underwent(words)))  # type: ignore[no-any-return]

    def done_so(self) -> Any:
        return self._event(DONE)

    def not_done_so(self) -> Any:
        return self._event(t.negated(DONE))

    def cost_paid(self, mention: Mention, keyword: str) -> Any:
        name = f"{keyword}_cost_paid"
        if keyword == "impending":  # it matters only with time counters, which that cost gives
            paid = t.changed(t.measure("fact", t.SELF, name), number=1)
            return t.compare(paid, ">=", t.number(1))
        return self._event(t.exists(t.SELF, t.status(name)))

    def nth_resolution(self, nth: int) -> Any:
        return self._event(
            t.compare(t.fact("resolutions_this_turn", default=1), "=", t.number(nth))
        )

    def happened(
        self, bound: Bound, things: Words, deed: Words, more: Words | None, period: Words
    ) -> Any:
        name = fact_name(_counted(things), deed, more, period=period)
        return self._event(meets(t.fact(name, _whose(things, more, period)), bound))

    def occurred(self, words: Words) -> Condition:
        if "on" in words and words[-1] == "spell":  # "if that mana is spent on a creature spell"
            self.focus = Mention(None)
        when = words[-2:] if words[-2:-1] == ("this",) else None
        name = fact_name(words[:-2] if when else words, period=when)
        if self.static and words[-1] == "it" and self.subject_now and self.subject_now.described:
            return t.exists(t.IT, t.status(name))
        return self._event(t.stated(name, _whose(words)))  # type: ignore[no-any-return]
