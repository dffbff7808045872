"""Keyword actions, as wording.toml spells them out (CR 701)."""

from headjudge.magic.cards.effects import Amount
from headjudge.magic.cards.scripts import Instruction
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.plays.context import ONE, Noun, Steps, Telling
from headjudge.magic.oracle.plays.grammar import WORDING, read_as
from headjudge.magic.oracle.plays.referents import permanents
from headjudge.magic.oracle.words import Unread


def _spelled_out(
    context: Telling, wording: str, count: Amount | None, noun: Noun | None = None
) -> Steps:
    """In the wording, Y is the action's number, and "it" what the action is done to."""
    kept = context.spoken, context.numbers, context.members, context.joined, context.lasting
    context.spoken = type(context.spoken)(mentions=[noun] if noun else [], focus=noun)
    context.spoken.player = context.actor.players
    context.numbers, context.members, context.joined = {"Y": count or ONE}, [], False
    steps: Steps = [*context.drained(), *read_as(context, "paragraph", wording)]
    made = context.spoken.focus
    context.spoken, context.numbers, context.members, context.joined, context.lasting = kept
    if isinstance(made, Noun) and not noun:
        context.spoke_of(made)
    return steps


def _repeated(steps: Steps, times: Amount | None) -> Steps:
    return [Instruction(op="repeat", amount=times, then=tuple(steps))] if times else steps


def keyword_action(
    context: Telling, name: str, count: Amount | None, times: Amount | None
) -> Steps:
    wording = WORDING["actions"][name]
    if bool(count) != ("Y" in wording) or (
        context.actor.players != t.YOU and not wording.startswith("They")
    ):
        raise Unread
    steps = _spelled_out(context, wording, count)
    return _repeated(
        [*steps, *context.act("action", players=context.actor.players, name=name)], times
    )


def amass(context: Telling, subtype: Term, count: Amount) -> Steps:
    if context.actor.players != t.YOU:
        raise Unread
    return _spelled_out(context, WORDING["amass"]["wording"].replace("Zombie", subtype.word), count)


def _on_each(context: Telling, wording: str, noun: Noun) -> Steps:
    slot, before = context.slot(), context.drained()
    inner = _spelled_out(context, wording, None, Noun(t.target(slot), frozenset(["permanent"])))
    if not (noun.plural or noun.described):
        return [*before, Instruction(op="bind", objects=permanents(noun), slot=slot), *inner]
    loop = Instruction(op="each", over_objects=noun.selector, each=slot, then=tuple(inner))
    return [*before, loop]


def action_on(context: Telling, name: str, noun: Noun) -> Steps:
    return _on_each(context, WORDING["actions_on"][name], noun)


def object_action(context: Telling, name: str) -> Steps:
    subject = context.subject
    wording = WORDING["actions_of"][name]
    steps = _on_each(context, wording, subject) if wording else []
    return [*steps, Instruction(op="action", objects=permanents(subject), name=name)]
