"""How permanents enter (grammar/plays/statements.lark; CR 614.1c-d)."""

from typing import Any

from headjudge.core.grammar.matcher import Tree
from headjudge.magic.cards.effects import Change, Effect, Selector
from headjudge.magic.cards.scripts import Clause, Instruction
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.meaning import verb_phrases
from headjudge.magic.oracle.meaning.verb_phrases import arriving_as
from headjudge.magic.oracle.plays.building import block, lasting, on_condition, only_if
from headjudge.magic.oracle.plays.context import ONE, ZERO, Noun, Steps, Telling
from headjudge.magic.oracle.plays.grammar import read, takes_trees
from headjudge.magic.oracle.plays.meaning.counters import Counters
from headjudge.magic.oracle.plays.meaning.numbers import Scale, counted
from headjudge.magic.oracle.plays.patterns import Happening, of_subject, patterns_of
from headjudge.magic.oracle.words import Unread, Words


def _entering(context: Telling) -> Selector:
    subject = context.subject
    return next(
        (t.target(m.slot) for m in context.members if m.whole == subject.selector),
        context.select(subject),
    )


def enters_with_status(context: Telling, status: Words) -> Steps:
    return [Instruction(op="tap" if status == ("tapped",) else "untap", objects=_entering(context))]


def enters_with_counters(context: Telling, kinds: Counters, scale: Scale | None) -> Steps:
    return [
        Instruction(
            op="put_counters", objects=_entering(context), name=kind, amount=counted(n, scale)
        )
        for kind, n in kinds
    ]


def enters_as(context: Telling, identity: list[Any]) -> Steps:
    effect = Effect(subject=t.target(0), changes=tuple(arriving_as(identity)))
    return [
        Instruction(op="effect", objects=_entering(context), effect=effect, duration="indefinite")
    ]


def enters_so(context: Telling, *groups: Steps, words: tuple[str, ...] = ()) -> Steps:
    """Within a replacement effect on that very entering, it is only done."""
    steps = [step for group in groups for step in group]
    if context.replaced and {each.kind for each in context.replaced.patterns} == {"enter"}:
        return [*context.drained(), *steps]
    if not context.static and not context.subject.described:
        raise Unread
    patterns = of_subject(context, [Happening("enter", "object")])
    return lasting(
        context, Clause(kind="replacement", patterns=patterns, modes=block(steps), words=words)
    )


def escapes_so(context: Telling, *groups: Steps) -> Steps:
    escaped = t.exists(_entering(context), t.status("escaped"))
    return [
        t.changed(each, clause=on_condition(each.clause, escaped))
        for each in enters_so(context, *groups)
        if each.clause
    ]


def copy_enters_with(context: Telling, kinds: Counters, card_type: Term | None) -> list[Change]:
    """707.9e-f: an exception that is no change to the copy's values."""
    if context.spoken.subject is None:
        raise Unread
    steps = enters_with_counters(context, kinds, None)
    if card_type:
        steps = [only_if(t.exists(_entering(context), t.has("type", card_type.word)), steps)]
    context.copy_counters += steps
    return []


def exception_if(context: Telling, card_type: Term, changes: list[Any]) -> list[Any]:
    if context.copy_counters:
        raise Unread
    return verb_phrases.exception_if(card_type, changes)


def enters_copying(
    context: Telling, status: Words | None, copied: Noun, exceptions: tuple[Change, ...] | None
) -> Steps:
    """707.9, 616.1c. With nothing to copy, it does not enter tapped either."""
    steps, others = [], context.select(copied)
    effect = Effect(subject=t.SELF, changes=(Change(op="copy", exceptions=exceptions or ()),))
    if copied.quantity:
        if not copied.placed or not context.optional:
            raise Unread
        slot = context.slot()
        steps.append(
            Instruction(
                op="pick",
                objects=others,
                players=t.YOU,
                least=ZERO,
                amount=ONE,
                slot=slot,
                words=("original",),
            )
        )
        others = t.target(slot)
    elif context.optional:
        raise Unread
    done = [*(enters_with_status(context, status) if status else ())]
    done.append(
        Instruction(
            op="effect",
            objects=_entering(context),
            others=others,
            effect=effect,
            duration="indefinite",
        )
    )
    done += context.copy_counters
    context.optional, context.copy_counters = False, []
    steps += [only_if(t.exists(others), done)] if done[1:] else done
    return enters_so(context, steps, words=("copies",))


@takes_trees
def may_enter_so(context: Telling, subject: Tree, entering: Tree) -> Steps:
    context.spoken.subject, context.optional = read(context, subject), True
    steps: Steps = read(context, entering)
    is_open, context.optional = context.optional, False
    if not is_open:
        return steps

    def offered(inner: Any) -> tuple[Instruction]:
        return (Instruction(op="may", players=t.YOU, then=tuple(inner)),)

    if steps[-1].op != "lasting":
        return list(offered(steps))
    clause = steps[-1].clause
    assert clause
    return [
        t.changed(
            steps[-1], clause=t.changed(clause, modes=block(offered(clause.modes[0].instructions)))
        )
    ]


@takes_trees
def as_it_enters(context: Telling, subject: Tree, paragraph: Tree) -> Steps:
    if not context.static:
        raise Unread
    context.replaced = context.new_scene()
    patterns = patterns_of(context, read(context, subject), [Happening("enter", "object")])
    with context.aiming_apart() as targets:
        steps = read(context, paragraph)
    context.replaced = None
    if targets:
        raise Unread
    copies = ("copies",) * any(
        getattr(part, "op", None) == "copy" for part in t.parts_of(tuple(steps))
    )
    return lasting(
        context,
        Clause(kind="replacement", patterns=tuple(patterns), modes=block(steps), words=copies),
    )
