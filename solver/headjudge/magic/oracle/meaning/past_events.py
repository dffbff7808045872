"""What happened earlier, as facts that a scenario may state (grammar/history.lark)."""

from typing import Any

from headjudge.magic.cards.effects import Amount, Condition, Values
from headjudge.magic.cards.vocabulary import COLORS
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.fact_names import fact_name, in_plural
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.meaning.amounts import one_or_more
from headjudge.magic.oracle.meaning.conditions import PlayerTest
from headjudge.magic.oracle.meaning.context import Context, Mention, Who
from headjudge.magic.oracle.meaning.references import it
from headjudge.magic.oracle.meaning.word_values import Bound, meets
from headjudge.magic.oracle.words import Words

DONE = t.stated("option_taken", default=1)  # "if you do"


def _whose(*phrases: Words | None) -> Values | None:
    """What is told from your side ("under your control") is a fact of yours, not of the game."""
    words = {word.lower() for phrase in phrases for word in phrase or ()}
    return t.YOU if words & {"you", "your", "opponent", "opponents"} else None


def did(
    context: Context, deed: Words, bound: Bound | None, things: Words | None, period: Words
) -> PlayerTest:
    name = fact_name(in_plural(things), deed, period=period)
    return lambda players: context.event(meets(t.fact(name, players), bound or one_or_more()))


def did_not(context: Context, *parts: Any) -> PlayerTest:
    return lambda players: context.event(t.negated(did(context, *parts)(players)))


def completed_dungeon() -> PlayerTest:
    return lambda players: t.stated("dungeons_completed", players)


def _tally(context: Context, name: str, period: Words, players: Values | None = None) -> Amount:
    return t.X if period[-1] == "way" and not context.static else t.fact(name, players)


def done_by(
    context: Context, things: Words, who: Who, deed: Words, more: Words | None, period: Words
) -> Amount:
    return _tally(
        context, fact_name(in_plural(things), deed, more, period=period), period, who.players
    )


def done(context: Context, things: Words, deed: Words, more: Words | None, period: Words) -> Amount:
    name = fact_name(in_plural(things), deed, more, period=period)
    return _tally(context, name, period, _whose(things, more, period))


def times_kicked(context: Context, mention: Mention) -> Amount:
    return t.measure("fact", context.select(mention), "kicked")


def times_done(context: Context, what: Words, period: Words) -> Amount:
    return _tally(context, fact_name(("times",), what, period=period), period, _whose(what, period))


def times_of_it(context: Context, deed: Words, period: Words) -> Amount:
    return t.measure(
        "fact", context.select(it(context)), fact_name(("times",), deed, period=period)
    )


def times_mutated(context: Context, mention: Mention) -> Amount:
    return t.measure("fact", context.select(mention), "times_mutated")


def unspent_mana(color: Term | None, who: Who) -> Amount:
    return t.fact(f"unspent_{COLORS[color.word]}_mana" if color else "unspent_mana", who.players)


def has_unspent_mana(bound: Bound) -> PlayerTest:
    return lambda players: meets(unspent_mana(None, Who(players)), bound)


def underwent(context: Context, words: Words) -> Any:
    when = words[-2:] if words[-2:-1] == ("this",) else None
    name = fact_name(words[:-2] if when else words, period=when)
    return context.event(
        t.status(
            name.removesuffix("_from_your_hand") + "_from_hand"
            if name.endswith("_from_your_hand")
            else name
        )
    )


def was_spared(context: Context, words: Words) -> Any:
    return context.event(t.negated(underwent(context, words)))


def done_so(context: Context) -> Any:
    return context.event(DONE)


def not_done_so(context: Context) -> Any:
    return context.event(t.negated(DONE))


def cost_paid(context: Context, mention: Mention, keyword: str) -> Any:
    name = f"{keyword}_cost_paid"
    if keyword == "impending":  # it matters only with time counters, which that cost gives
        paid = t.changed(t.measure("fact", t.SELF, name), number=1)
        return t.compare(paid, ">=", t.number(1))
    return context.event(t.exists(t.SELF, t.status(name)))


def nth_resolution(context: Context, nth: int) -> Any:
    return context.event(t.compare(t.fact("resolutions_this_turn", default=1), "=", t.number(nth)))


def happened(
    context: Context, bound: Bound, things: Words, deed: Words, more: Words | None, period: Words
) -> Any:
    name = fact_name(in_plural(things), deed, more, period=period)
    return context.event(meets(t.fact(name, _whose(things, more, period)), bound))


def occurred(context: Context, words: Words) -> Condition:
    if "on" in words and words[-1] == "spell":  # "if that mana is spent on a creature spell"
        context.spoken.focus = Mention(None)
    when = words[-2:] if words[-2:-1] == ("this",) else None
    name = fact_name(words[:-2] if when else words, period=when)
    if (
        context.static
        and words[-1] == "it"
        and context.spoken.subject
        and context.spoken.subject.described
    ):
        return t.exists(t.IT, t.status(name))
    return context.event(t.stated(name, _whose(words)))
