"""Replacement and prevention effects, and how permanents enter (grammar/plays/statements.lark)."""

from dataclasses import replace
from typing import Any, NamedTuple

from headjudge.core.grammar.matcher import Tree
from headjudge.magic.cards.effects import Amount, Change, Effect, Selector
from headjudge.magic.cards.scripts import Clause, Instruction, Pattern, Test
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.meaning.verb_phrases import arriving_as
from headjudge.magic.oracle.plays.building import (
    EVENTS,
    Chooser,
    acted_on,
    block,
    lasting,
    on_condition,
    worded,
)
from headjudge.magic.oracle.plays.context import (
    ONE,
    ZERO,
    Lasting,
    Noun,
    Scene,
    Steps,
    Telling,
    noted,
)
from headjudge.magic.oracle.plays.grammar import read, takes_trees
from headjudge.magic.oracle.plays.meaning.counters import Counters
from headjudge.magic.oracle.plays.meaning.deeds import permanents
from headjudge.magic.oracle.plays.meaning.events import damage_kind
from headjudge.magic.oracle.plays.meaning.numbers import Scale, counted
from headjudge.magic.oracle.plays.meaning.sentences import in_sequence
from headjudge.magic.oracle.plays.meaning.tokens import predefined
from headjudge.magic.oracle.plays.patterns import (
    Happening,
    is_own,
    of_subject,
    patterns_of,
)
from headjudge.magic.oracle.words import Unread, Words

_CANCEL = Instruction(op="cancel")
_MOVES = ("move", "enter", "discard", "mill", "counter")
_REPLACED = (
    *_MOVES,
    "destroy",
    "draw",
    "damage",
    "gain_life",
    "put_counters",
    "create",
    "mana",
    "untap",
    "lose",
)
_ON_ITS_EVENT = ("amend", "prevent", "cancel")


class Damage(NamedTuple):
    happenings: list[Happening]
    time: Lasting | None


def _scene(context: Telling) -> Scene:
    if context.replaced is None:
        raise Unread
    return context.replaced


def _timed(context: Telling, time: Lasting | None, clause: Clause, **fields: Any) -> Steps:
    return lasting(
        context,
        clause,
        **fields,
        **{"duration": time.duration, "condition": time.condition} if time else {},
    )


# "If ... would ..., ... instead" (614.1a).


@takes_trees
def replacement(
    context: Telling, events: Tree, time: Tree | None, instead: Tree, more: Tree, once: bool = False
) -> Steps:
    patterns, until, before = read(context, events), read(context, time), context.drained()
    kinds = {each.kind for each in patterns}
    assert context.scene
    if (
        not (context.scene.would or kinds == {"mana"})
        or not kinds <= set(_REPLACED)
        or context.replaced
    ):
        raise Unread
    if kinds == {"destroy"} and "regenerate" in {tree.label for tree in instead.find("regenerate")}:
        raise Unread
    if any(
        each.per in ("batch", "player")
        for each in patterns
        if each.kind in ("draw", "mill", "discard")
    ):
        raise Unread
    context.replaced, is_static = context.scene, context.static
    with context.aiming_apart() as targets:
        steps = in_sequence([read(context, instead), *read(context, more)])
    context.replaced = None
    if targets and is_static:
        raise Unread
    context.aimed += targets
    is_prevention = any(
        part.op == "prevent" for part in t.parts_of(tuple(steps)) if isinstance(part, Instruction)
    )
    words = ("once",) * once + ("at_once",) * (
        is_prevention and all(each.per == "object" for each in patterns)
    )
    clause = Clause(
        kind="prevention" if is_prevention else "replacement",
        patterns=tuple(patterns),
        modes=block(_ordered(steps)),
        words=words,
    )
    is_for_good = not is_static and not until and not context.lasting and kinds <= set(_MOVES)
    return before + _timed(context, Lasting("indefinite") if is_for_good else until, clause)


@takes_trees
def replacement_once(
    context: Telling, events: Tree, time: Tree | None, instead: Tree, more: Tree
) -> Steps:
    return replacement(context, events, time, instead, more, once=True)


def _ordered(steps: Steps) -> Steps:
    """615.5, 614.6: what else it does follows the event that it has changed."""
    last = max((at for at, step in enumerate(steps) if step.op in _ON_ITS_EVENT), default=None)
    if last is None or steps[last].op == "cancel":
        return steps
    joining = [step for step in steps[last + 1 :] if "joins" in step.words]
    rest = tuple(step for step in steps[last + 1 :] if "joins" not in step.words)
    return [*steps[: last + 1], *joining, *[Instruction(op="later", then=rest)] * bool(rest)]


def instead_of_it(context: Telling, steps: Steps) -> Steps:
    """To send its own object elsewhere changes the event. Any other instruction takes its place."""
    scene = _scene(context)
    if any(step.op in _ON_ITS_EVENT or "joins" in step.words for step in steps):
        return steps
    if len(steps) == 1 and steps[0].op == "may":
        return [
            t.changed(steps[0], then=tuple(_ordered(instead_of_it(context, list(steps[0].then)))))
        ]
    if any(step.op in ("may", "if") for step in steps[:1]):
        raise Unread
    own = (t.target(scene.subject), *[t.SELF] * any(map(is_own, scene.patterns)))
    moves = [step for step in steps if step.op == "move" and step.objects in own]
    if not moves or not all(each.kind in _MOVES for each in scene.patterns):
        is_one = (
            sum(step.op in EVENTS for step in steps) == 1
            and steps[-1].op in EVENTS
            and len(steps) == 1
        )
        return [
            _CANCEL,
            *(worded(step, "joins") if is_one and step.op != "draw" else step for step in steps),
        ]
    move = moves[0]
    if (
        move is not steps[0]
        or move.zone == "battlefield"
        or {"face_down", "until_source_leaves"} & set(move.words)
    ):
        raise Unread
    amend = Instruction(
        op="amend", zone=move.zone, words=move.words, then=move.then, slot=move.slot
    )
    return [
        amend,
        *(step for step in steps[1:] if step.op != "shuffle" or "shuffled" not in move.words),
    ]


def instead_and(context: Telling, first: Steps, _: None, rest: Steps) -> Steps:
    return instead_of_it(context, first + rest)


def prevented(steps: Steps) -> Steps:
    if not any(step.op in ("prevent", "amend") for step in steps):
        raise Unread
    return steps


def _of_kind(context: Telling, *kinds: str) -> Scene:
    scene = _scene(context)
    if not {each.kind for each in scene.patterns} <= set(kinds):
        raise Unread
    return scene


def _amended(context: Telling, amount: Amount, *kinds: str) -> Steps:
    before = noted(_of_kind(context, *kinds).amount)
    if amount.op == "times" and amount.of[1] == before:
        return [Instruction(op="amend", name="amount", amount=amount.of[0], words=("times",))]
    return [Instruction(op="amend", name="amount", amount=amount)]


def amend_amount(context: Telling, *parts: Any) -> Steps:
    *_, count, scale, _ = parts
    return _amended(context, counted(count, scale), "damage")


def amend_counters(context: Telling, count: Amount, *_: Any) -> Steps:
    return _amended(context, count, "put_counters")


def halve_counters(context: Telling, *_: Any) -> Steps:
    return _amended(
        context, t.arithmetic("half_down", noted(_scene(context).amount)), "put_counters"
    )


def amend_tokens(context: Telling, count: Amount) -> Steps:
    return _amended(context, count, "create", "mana")


def produces_only(context: Telling, symbols: str) -> Steps:
    _of_kind(context, "mana")
    return [Instruction(op="amend", options=(symbols,))]


def redirect(context: Telling, *parts: Any) -> Steps:
    """614.9."""
    _of_kind(context, "damage")
    return [_redirected(parts[-1])]


def _redirected(to: Noun) -> Instruction:
    if to.plural or to.described:
        raise Unread
    return Instruction(op="amend", name="recipient", objects=to.selector, players=to.players)


def more_tokens(context: Telling, steps: Steps) -> Steps:
    scene = _of_kind(context, "create")
    creator = t.changed(t.YOU, op="target", index=scene.player)
    return [worded(t.changed(step, players=creator), "joins") for step in steps]


def other_tokens(context: Telling, steps: Steps) -> Steps:
    return [_CANCEL, *more_tokens(context, steps)]


def one_of_each(context: Telling) -> Steps:
    """Each token that would be created becomes one of each of the kinds that are named."""
    scene = _of_kind(context, "create")
    named = (
        part
        for pattern in scene.patterns
        for part in t.parts_of(pattern.tests)
        if getattr(part, "aspect", None) == "artifact_type"
    )
    tokens = [predefined(context, name) for part in named for name in part.values.items]
    if not tokens or not all(tokens):
        raise Unread
    return other_tokens(
        context,
        [
            Instruction(op="create", token=each.face, amount=noted(scene.amount))
            for each in tokens
            if each
        ],
    )


def nothing_instead(context: Telling) -> Steps:
    _of_kind(context, "draw")
    return []


def regenerate(context: Telling, noun: Noun) -> Steps:
    """701.19a."""
    slot = context.slot()
    it = t.target(slot)
    steps = [
        _CANCEL,
        *(Instruction(op=op, objects=it) for op in ("heal", "tap", "remove_from_combat")),
    ]
    pattern = Pattern(kind="destroy", tests=(Test(role="object", objects=it),))
    clause = Clause(
        kind="replacement", patterns=(pattern,), modes=block(steps), words=("once", "regeneration")
    )
    return lasting(
        context, clause, duration="end_of_turn", over_objects=permanents(noun), each=slot
    )


# Prevention (615).


def dealer(context: Telling, noun: Noun, chooser: Chooser | None) -> Noun:
    """609.7a: a source of your choice is a permanent or a spell."""
    if not chooser:
        return replace(noun, quantity=None)
    return acted_on(context, noun, chooser, t.has("zone", "battlefield", "stack"))


def dealt_to(noun: Noun) -> list[tuple[str, Noun]]:
    return [("object", replace(noun, quantity=None))]


def dealt_by(noun: Noun) -> list[tuple[str, Noun]]:
    return [("source", noun)]


def to_and_by(noun: Noun) -> list[tuple[str, Noun]]:
    return dealt_to(noun) + dealt_by(noun)


def damage_described(combat: Words | None, *parts: Any) -> Damage:
    happenings = [damage_kind(None, combat)]
    for ways in (each for each in parts if isinstance(each, list)):
        happenings = [
            each._replace(parts=(*each.parts, way)) for each in happenings for way in ways
        ]
    return Damage(happenings, next((each for each in parts if isinstance(each, Lasting)), None))


def damage_by(combat: Words | None, source: Noun, *parts: Any) -> Damage:
    return damage_described(combat, dealt_by(source), *parts)


def _on_damage(context: Telling, damage: Damage, kind: Any, steps: Steps, **fields: Any) -> Steps:
    context.new_scene()
    patterns = tuple(patterns_of(context, None, damage.happenings))
    return _timed(
        context,
        damage.time,
        Clause(kind=kind, patterns=patterns, modes=block(steps) if steps else ()),
        **fields,
    )


def prevent_all(context: Telling, damage: Damage) -> Steps:
    return _on_damage(context, damage, "prevention", [Instruction(op="prevent")])


def prevent_next(context: Telling, count: Amount, damage: Damage) -> Steps:
    """615.7, 615.11. One shield for several that are only described would be shared by them."""
    if any(
        noun and noun.plural and not noun.described
        for each in damage.happenings
        for _, noun in each.parts
    ):
        raise Unread
    return _on_damage(context, damage, "prevention", [Instruction(op="prevent")], amount=count)


def prevent_that(context: Telling, count: Amount | None) -> Steps:
    _of_kind(context, "damage")
    before = context.that_much
    steps = context.act("prevent", amount=count)
    context.that_much = before
    return steps


def prevent_all_but(context: Telling, left: int) -> Steps:
    return prevent_that(
        context, t.arithmetic("minus", noted(_scene(context).amount), t.number(left))
    )


def cannot_be_prevented(context: Telling, damage: Damage) -> Steps:
    return _on_damage(context, damage, "unpreventable", [])


def redirect_all(context: Telling, damage: Damage, to: Noun) -> Steps:
    return _on_damage(context, damage, "replacement", [_redirected(to)])


# Entering (614.1c-d).


def _entering(context: Telling) -> Selector:
    subject = context.spoken.subject
    assert isinstance(subject, Noun)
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
    if not context.static and not context.spoken.subject.described:  # type: ignore[union-attr]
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
    context.optional = False
    steps += (
        [Instruction(op="if", condition=t.exists(others), then=tuple(done))] if status else done
    )
    return enters_so(context, steps, words=("copies",))


@takes_trees
def may_enter_so(context: Telling, subject: Tree, entering: Tree, *tails: Tree) -> Steps:
    context.spoken.subject, context.optional = read(context, subject), True
    steps = read(context, entering)
    is_open, context.optional = context.optional, False
    if not is_open:
        return steps  # type: ignore[no-any-return]

    def offered(inner: Any) -> tuple[Instruction]:
        return (Instruction(op="may", players=t.YOU, then=tuple(inner)),)

    if steps[-1].op != "lasting":
        return list(offered(steps))
    clause = steps[-1].clause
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
