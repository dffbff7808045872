"""What holds for a while: the statements of `deeds.lark`, as rules.

The same words make a continuous effect of a face-up card, or one that lingers after a chain link.
A rule's `cards` are left as they were written, for the caller to resolve.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from headjudge.yugioh.cards.model import Rule
from headjudge.yugioh.cards.trees import (
    ANYTHING,
    Tree,
    all_of,
    any_of,
    exists,
    head,
    negation,
    parts,
)
from headjudge.yugioh.text.gaps import Unread
from headjudge.yugioh.text.phrases import FOE

DURATIONS = (
    *("turn", "next_turn", "their_turn", "battle_phase", "damage_step", "damage_calculation"),
    *("while_face_up", "their_next_turn", "while_source", "duel", "end_phase"),
)
# Rules that only say something of their subject.
_PLAIN = (
    *("unattackable", "no_attack", "no_direct_attack", "may_attack_directly", "second_attack"),
    *("attacks_all", "no_tribute", "no_tribute_summon", "may_be_activated", "no_position_change"),
    *("no_banishing", "becomes_tuner"),
)
_NOR_ATTACK = {
    "no_attack_or_tribute": "no_tribute",
    "no_attack_or_turning": "no_position_change",
    "no_attack_or_effects": "no_activating",
}
_BANS = {"attacking": "no_attack", "battle_phase": "no_battle_phase", "drawing": "no_draw"} | {
    "banishing": "no_banishing_by",
    "searching": "no_search",
}


def tagged(items: Any, tag: str) -> Any:
    """Return the parts of the item that has this label, or `None`."""
    return next((item[1:] for item in items if isinstance(item, tuple) and item[0] == tag), None)


def stats_of(listed: Any) -> list[str]:
    """In "original ATK/DEF", both are original."""
    first, *rest = listed[1:]
    prefix = "original_" * first.startswith("original_")
    return [first, *(prefix + stat.removeprefix(prefix) for stat in rest)]


def with_stat(amount: Any, stat: str) -> Tree:
    """Of an amount such as "its ATK/DEF", return the one that goes with this stat."""
    match amount:
        case ("total", ("list", *_) as listed, cards):
            named = stats_of(listed)
            same = [each for each in named if each.endswith(stat.removeprefix("original_"))]
            if len(named) > 1 and not same:
                raise Unread
            return "total", (same or named)[0], cards
        case ("times", number, inner):
            return "times", number, with_stat(inner, stat)
        case ("half", inner):
            return "half", with_stat(inner, stat)
    return amount  # type: ignore[no-any-return]


def changes(subject: Tree, sign: int, change: Any) -> Iterator[Rule]:
    match change:
        case ("by_number", number, stats, *each):
            pairs = [(stats, ("times", sign * number, each[0]) if each else sign * number)]
        case ("by_numbers", first, stats, second, others):
            pairs = [(stats, sign * first), (others, sign * second)]
        case ("by_amount", stats, amount):
            pairs = [(stats, sign * amount if isinstance(amount, int) else ("times", sign, amount))]
    for stats, amount in pairs:
        for stat in stats_of(stats):
            if stat not in ("atk", "def", "level"):
                raise Unread
            yield Rule("changes", subject, amount=with_stat(amount, stat), how=(stat,))


def becomes(subject: Tree, stats: Any, amount: Any) -> Iterator[Rule]:
    for stat in stats_of(stats):
        if stat.removeprefix("original_") not in ("atk", "def", "level"):
            raise Unread
        if amount in ("half", "twice"):
            yield Rule("scales", subject, how=(stat, amount))
        else:
            yield Rule("sets", subject, amount=with_stat(amount, stat), how=(stat,))


def about(subject: Tree, predicate: Any) -> Iterator[Rule]:
    match predicate:
        case ("stat_change", sign, change):
            yield from changes(
                "it_gaining" if subject == "it" and sign > 0 else subject, sign, change
            )
        case ("indestructible", "battle_only"):
            yield Rule("survives_battle", subject)
        case ("indestructible", "that_battle"):
            yield Rule("survives_battle", subject, how=("damage_step",))
        case ("indestructible", (cause, effects)):
            if cause == "battle_and":
                yield Rule("survives_battle", subject)
            yield Rule("indestructible", subject, against=effects)
        case ("untouchable", effects):
            yield Rule("untargetable", subject, against=effects)
            yield Rule("indestructible", subject, against=effects)
        case ("untargetable" | "unaffected" as kind, *effects):
            yield Rule(kind, subject, against=all_of(*effects))
        case ("survives_such", foe) if subject == "self":
            yield Rule("survives_battle", subject, conditions=(exists(all_of(FOE, foe)),))
        case ("raises_own", sign, stats, number):
            yield from changes(subject, sign, ("by_number", number, stats))
        case ("becomes_level", level):
            yield from becomes(subject, ("list", "level"), level)
        case ("no_attack_when_new", how) if head(subject) != "pick":
            summoned = any_of(*(f"{kind}_summoned" for kind in ("normal", "flip", "special")))
            yield Rule(
                "no_attack", all_of(subject, summoned if how == ANYTHING else how, "this_turn")
            )
        case _ if predicate in _NOR_ATTACK:
            yield from (Rule(kind, subject) for kind in ("no_attack", _NOR_ATTACK[predicate]))
        case ("double_tribute", monster):
            yield Rule("double_tribute", subject, against=monster)
        case ("no_attack_on", *targets):
            yield Rule("no_attack_on", subject, against=all_of(*targets))
        case "no_material" | ("no_material", *_):
            given = predicate[1:] if isinstance(predicate, tuple) else ()
            kinds = parts(found[0], "or") if (found := tagged(given, "banned_kinds")) else ()
            allowed = tagged(given, "material_exception")
            against = negation(allowed[0]) if allowed else ANYTHING
            yield Rule("no_material", subject, against=against, how=tuple(map(str, kinds)))
        case "no_activating":
            yield Rule("no_activating", subject)
        case "negated":
            yield Rule("negates", subject)
        case _ if predicate in _PLAIN:
            yield Rule(predicate, subject)
        case _:
            raise Unread


def forbids(side: Any, deed: Any, *more: Any) -> Iterator[Rule]:
    allowed = tagged(more, "ban_exception")
    exception = negation(allowed[0]) if allowed else None
    how = tuple(each for each in more if each in DURATIONS)
    given = deed[1:] if isinstance(deed, tuple) else ()
    match head(deed):
        case "summoning":
            kinds = parts(found[0], "or") if (found := tagged(given, "banned_kinds")) else ()
            cards = all_of(*(each for each in given if head(each) != "banned_kinds"), exception)
            yield Rule("no_summon", cards, side, how=(*map(str, kinds), *how))
        case "summoning_at_all":
            kinds = ("normal_summoned", "set", "special_summoned")
            yield Rule("no_summon", all_of(*given, exception), side, how=(*kinds, *how))
        case "summoning_or_setting":
            yield Rule("no_summon", all_of(exception), side, how=("normal_summoned", "set", *how))
        case "activating":
            yield Rule("forbids", side=side, against=all_of(*given, exception), how=how)
        case "attacking":
            whose = None if side == "both" else side
            yield Rule("no_attack", all_of(whose, "monster", exception), how=how)
        case kind if exception is None:
            yield Rule(_BANS[kind], side=side, how=how)
        case _:
            raise Unread


def _damage(kind: str, side: Any, given: Any, *how: str) -> Rule:
    how += tuple(each for each in given if each in ("by_battle", "by_effect"))
    how += ("damage_step",) * ("that_battle" in given)
    involved = tagged(given, "battles_involving")
    if (involved or "that_battle" in given) and "by_battle" not in how:
        how += ("by_battle",)
    return Rule(kind, involved[0] if involved else None, side, how=how)


def rules_of(statements: Any) -> Iterator[Rule]:
    """Yield the rules of a statement. A duration in its middle is left in `how`."""
    match statements:
        case ("about", subject, *predicates):
            for predicate in predicates:
                yield from about(subject, predicate)
        case ("about_self", *predicates):
            yield from rules_of(("about", "self", *predicates))
        case ("statements", statement):
            yield from _statement(statement)
        case _:
            raise Unread


def _statement(statement: Any) -> Iterator[Rule]:
    match statement:
        case ("forbids", side, *rest):
            yield from forbids(side, *rest)
        case ("forbids_both", *rest):
            yield from forbids("both", *rest)
        case ("cannot_target", side, subject, effects):
            who = None if side == "both" else side
            yield Rule("untargetable", subject, against=all_of(who, effects))
        case ("they_cannot_attack", *targets):
            yield Rule("no_attack_on", all_of("theirs", "monster"), against=all_of(*targets))
        case ("theirs_barred", side, activation):
            yield Rule("forbids", side=side, against=activation)
        case ("raises_theirs", sign, stats, subject, number, *second):
            yield from changes(subject, sign, ("by_number", number, stats))
            if second:
                yield from changes(subject, second[0], ("by_number", second[2], second[1]))
        case ("is_raised", subject, stats, sign, amount):
            yield from changes(subject, sign, ("by_amount", stats, amount))
        case ("first_time", subject, cause):
            yield from _statement(("so_often", 1, subject, cause))
        case ("so_often", times, subject, cause):
            rules = list(about(subject, ("indestructible", cause)))
            yield Rule(
                "spared",
                subject,
                against=rules[-1].against,
                amount=times,
                how=("by_battle",) * (rules[0].kind == "survives_battle"),
            )
        case ("nobody_targets", subject, effects):
            yield Rule("untargetable", subject, against=effects)
        case ("negate_its" | "negate_those", subject, *namesakes):
            yield Rule("negates_name" if namesakes else "negates", subject)
        case ("negate_all", *cards):
            yield Rule("negates", all_of(*cards), how=("all",))
        case ("negate_column", cards):
            yield Rule("negates", all_of(cards, "field", ("not", "self")), how=("column",))
        case ("cannot_be_activated", kinds):
            yield Rule("forbids", side="both", against=all_of(kinds, "field"))
        case ("its_effects_barred", subject):
            yield Rule("no_activating", subject)
        case ("stat_becomes", subject, stats, amount) | ("scaled_stat", subject, stats, amount):
            yield from becomes(subject, stats, amount)
        case ("stat_of_becomes", stats, subject, amount):
            yield from becomes(subject, stats, amount)
        case ("no_damage", side, *given):
            yield _damage("no_damage", side, given)
        case ("scaled_damage", side, *given, scale):
            yield _damage("scales_damage", side, given, "by_battle", scale)
        case ("piercing", subject):
            yield Rule("piercing", subject)
        case ("banished_instead_from", cards, place, where):
            yield from _statement(("banished_instead", all_of(cards, place), where))
        case ("banished_instead", cards, where):
            side = [word for word in parts(where) if word != "graveyard"]
            if side:  # it is the owner's GY, and the rule would have to ask for the owner
                raise Unread
            yield Rule("banished_instead", cards, how=("anywhere",))
        case "no_adding":
            yield from (Rule(kind, side="both") for kind in ("no_search", "no_draw"))
        case ("banish_on_leaving", subject):
            yield Rule("banished_on_leaving", subject)
        case ("extra_summon", *given):
            cards = all_of(*(each for each in given if each != "or_set"))
            how = ("anywhere", *["or_set"] * ("or_set" in given))
            yield Rule("extra_summon", cards, "mine", how=how)
        case _:
            raise Unread


def without_duration(rule: Rule) -> tuple[Rule, str | None]:
    until = next((each for each in rule.how if each in DURATIONS), None)
    return replace(rule, how=tuple(each for each in rule.how if each != until)), until
