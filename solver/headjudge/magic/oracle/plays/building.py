"""Short ways to build scripts, and to look into the phrases that they are made of."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, get_args

from headjudge.core.text import word_set
from headjudge.magic.cards.effects import Amount, Condition, Selector, Values, Zone
from headjudge.magic.cards.scripts import Clause, Instruction, Mark, Mode
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.meaning.context import Who
from headjudge.magic.oracle.plays.context import (
    ONE,
    Member,
    Noun,
    Range,
    Steps,
    Telling,
    players_in,
)
from headjudge.magic.oracle.words import Unread

ZONES: tuple[Zone, ...] = get_args(Zone)
OFF_BATTLEFIELD = ZONES[1:]
JUST_ONE = Range(ONE, ONE)
# The instructions that propose events, as against those that prepare or direct them.
EVENTS = word_set(
    """move destroy sacrifice discard mill counter draw damage fight gain_life lose_life
    put_counters remove_counters create tap untap attach transform phase_out action cast copy_spell
    add_mana"""
)


class Rider(NamedTuple):
    """A sentence that changes what came before it: the earlier sentences, and the last one."""

    change: Callable[[Steps, Steps], Steps]


class Chooser(NamedTuple):
    players: Values | None  # `None`: chance


def mark(key: str, *words: str, absent: bool = False) -> Mark:
    return Mark(key=key, words=words, absent=absent)


def worded(step: Instruction, *words: str) -> Instruction:
    return t.changed(step, words=tuple(dict.fromkeys((*step.words, *words))))


def block(steps: Iterable[Instruction]) -> tuple[Mode, ...]:
    return (Mode(instructions=tuple(steps)),)


def only_if(condition: Condition, steps: Steps, otherwise: Steps | None = None) -> Instruction:
    return Instruction(
        op="if", condition=condition, then=tuple(steps), otherwise=tuple(otherwise or ())
    )


def lasting(context: Telling, *clauses: Clause, **fields: Any) -> Steps:
    if context.lasting and "duration" not in fields:
        fields |= {"duration": context.lasting.duration, "condition": context.lasting.condition}
    return [*context.drained(), *(Instruction(op="lasting", clause=c, **fields) for c in clauses)]


def on_condition(clause: Clause, condition: Condition | None) -> Clause:
    """Return a clause that is in force only while a condition holds."""
    if not clause.patterns:
        return t.changed(clause, condition=t.every(clause.condition, condition))
    patterns = (t.changed(p, condition=t.every(p.condition, condition)) for p in clause.patterns)
    return t.changed(clause, patterns=tuple(patterns))


def conjuncts(whole: Any) -> tuple[Any, ...]:
    return () if whole is None else whole.of if whole.op == "all" else (whole,)


def zones_of(selector: Selector | None) -> tuple[Any, ...]:
    """Return the zones to which a selector keeps, or none if it does not say."""
    if selector and selector.op == "any":
        each = [zones_of(part) for part in selector.of]
        return tuple(dict.fromkeys(z for zones in each for z in zones)) if all(each) else ()
    if selector and selector.op == "all":
        return next(filter(None, map(zones_of, selector.of)), ())
    return (
        selector.values.items if selector and selector.aspect == "zone" and selector.values else ()
    )


def is_placed(selector: Selector) -> bool:
    parts = selector.of if selector.op in ("all", "any") else ()
    return (
        selector.aspect == "zone"
        or selector.op in ("exiled", "target")
        or any(map(is_placed, parts))
    )


def without(selector: Selector | None, unwanted: Callable[[Selector], bool]) -> Selector | None:
    """Return a selector that lacks some of its tests. `None` is one that tests nothing."""
    if selector is None or unwanted(selector):
        return None
    if selector.op not in ("all", "any"):
        return selector
    parts = [without(part, unwanted) for part in selector.of]
    return t.every(*parts) if selector.op == "all" else t.either(*parts) if all(parts) else None


def in_zone(zone: str, players: Values) -> Any:
    return t.every(t.has("zone", zone), t.has_any("owner", players))


def all_at_once(context: Telling, groups: Iterable[Steps]) -> Steps:
    """Return the instructions of one verb, whose events are simultaneous (608.2f)."""
    steps = [step for group in groups for step in group]
    events = [step for step in steps if step.op in EVENTS]
    if len(events) < 2 or any(step.op not in (*EVENTS, "pick", "bind") for step in steps):
        return steps
    return [
        *(s for s in steps if s.op not in EVENTS),
        Instruction(op="together", then=tuple(events)),
    ]


def meant(noun: Noun, fits: Callable[[Noun], Any]) -> Noun:
    """Return what a pronoun means, for a verb that can take only some things."""
    found = next(filter(fits, noun.rivals), None) if noun.rivals else noun
    if found is None:
        raise Unread
    return found


def one_player(context: Telling, who: Who) -> Values:
    """ "An opponent" is one whom you pick."""
    if who.quantifier != "some":
        return who.players
    if context.static:
        raise Unread
    slot = context.slot()
    pick = Instruction(
        op="pick", among=who.players, players=t.YOU, least=ONE, amount=ONE, slot=slot
    )
    context.prelude.append(pick)
    context.spoken.player = players_in(slot)
    return context.spoken.player


def joined_players(context: Telling, groups: list[Values]) -> Values | None:
    if len(groups) < 2:
        return next(iter(groups), None)
    if set(groups) == {t.YOU, t.OPPONENTS}:
        return t.PLAYERS
    slot = context.slot()
    for number, each in enumerate(groups):
        words = ("more",) * bool(number)
        context.prelude.append(Instruction(op="bind", players=each, slot=slot, words=words))
    return players_in(slot)


def acted_on(
    context: Telling,
    noun: Noun,
    chooser: Chooser | None = None,
    among: Selector | None = None,
    words: tuple[str, ...] = (),
) -> Noun:
    """Return the objects of a verb: picked now if the text only describes them, and remembered."""
    if noun.parts:
        parts = [acted_on(context, each, chooser, among, words) for each in noun.parts]
        context.members = [m for m in context.members if m.noun is None]
        noun = Noun(t.either(*(p.selector for p in parts)), noun.nouns, True, players=noun.players)
        return _remembered(context, noun, is_fixed=False)
    if noun.selector is None:
        return noun
    if among and noun.described:
        noun.selector, noun.placed = t.every(noun.selector, among), True
    if not noun.placed or Selector(op="top") in t.parts_of(noun.selector):
        raise Unread
    if noun.quantity and not context.static:
        noun = _picked(context, noun, chooser, words)
    elif chooser:
        raise Unread
    return _remembered(context, noun, is_fixed=not noun.described)


def _picked(context: Telling, noun: Noun, chooser: Chooser | None, words: tuple[str, ...]) -> Noun:
    assert noun.quantity
    slot, (least, most) = context.slot(), noun.quantity
    words += ("random",) * (chooser is not None and chooser.players is None)
    players = (chooser and chooser.players) or context.actor.players
    fields = {"objects": noun.selector, "players": players, "least": least, "amount": most}
    context.prelude.append(Instruction(op="pick", slot=slot, words=words, **fields))
    context.taken.append(t.target(slot))
    context.results["pick"] = slot
    return Noun(t.target(slot), noun.nouns, most != ONE, holder=noun.holder)


def _remembered(context: Telling, noun: Noun, is_fixed: bool) -> Noun:
    """Later words mean the objects that fitted then, and "it" in this clause means each in turn."""
    assert noun.selector
    later = noun
    if not is_fixed and not context.static:
        slot = context.slot()
        context.prelude.append(Instruction(op="bind", objects=noun.selector, slot=slot))
        later = Noun(t.target(slot), noun.nouns, True)
    if later.rivals:
        context.spoken.focus = later.rivals[0]
    else:
        context.spoke_of(later)
    if noun.plural or noun.described:
        slot = context.slot()
        context.add_member(
            Member(slot, noun.selector, Noun(t.target(slot), noun.nouns), not noun.plural)
        )
    return noun


def shares(context: Telling, total: Amount | None) -> str:
    """601.2d: the last target is one among which so much is divided. Return the word for that."""
    if total is None:
        raise Unread
    last = context.aimed.pop()
    most = last.most or (total if last.least else None)
    context.aimed.append(t.changed(last, divides=total, most=most))
    return f"shares {last.slot}"


def with_last(steps: Steps, ops: Iterable[str], change: Callable[[Instruction], Any]) -> Steps:
    """Return some instructions with a change to the last of some kinds, however deep it lies."""
    changed = _with_last(tuple(steps), frozenset(ops), change)
    if changed is None:
        raise Unread
    return list(changed)


def _with_last(
    steps: tuple[Instruction, ...], ops: frozenset[str], change: Callable[[Instruction], Any]
) -> tuple[Instruction, ...] | None:
    for at in reversed(range(len(steps))):
        step = steps[at]
        if step.op in ops:
            return (*steps[:at], change(step), *steps[at + 1 :])
        then, otherwise = (_with_last(each, ops, change) for each in (step.then, step.otherwise))
        if then or otherwise:
            step = t.changed(step, then=then or step.then, otherwise=otherwise or step.otherwise)
            return (*steps[:at], step, *steps[at + 1 :])
    return None


def as_cost(steps: Steps) -> Steps:
    """Return instructions that are done in full or not at all (118.3)."""
    paid: Steps = []
    picked = {t.target(step.slot or 0) for step in steps if step.op in ("pick", "top")}
    for step in steps:
        if step.op == "together":
            return as_cost(
                [*steps[: steps.index(step)], *step.then, *steps[steps.index(step) + 1 :]]
            )
        if needed := _needed_for(step, step.objects in picked):
            paid.append(Instruction(op="require", condition=needed, words=("implied",)))
        paid.append(worded(step, "cost") if step.op in (*EVENTS, "pick") else step)
    return paid


def _needed_for(step: Instruction, is_picked: bool) -> Condition | None:
    if step.op == "remove_counters" and step.amount:
        held = t.changed(
            t.number(0), op="counters", objects=step.objects, players=step.players, name=step.name
        )
        return t.compare(held, ">=", step.amount)
    if step.op == "lose_life" and step.amount:  # 119.4
        life = t.changed(t.number(0), op="life", players=step.players)
        can_pay: Condition = t.either(
            t.compare(life, ">=", step.amount), t.compare(step.amount, "=", t.number(0))
        )
        return can_pay
    if (
        is_picked
        or not step.objects
        or step.objects.op not in ("self", "attached", "grantor", "target")
    ):
        return None
    tests = {
        "tap": (t.ON_BATTLEFIELD, t.negated(t.status("tapped"))),
        "untap": (t.ON_BATTLEFIELD, t.status("tapped")),
        "sacrifice": (t.ON_BATTLEFIELD, t.has_any("controller", step.players or t.YOU)),
        "unattach": (t.status("attached"),),
    }
    return t.exists(step.objects, *tests[step.op]) if step.op in tests else None
