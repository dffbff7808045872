"""Clauses and sentences (grammar/sentences.lark), as drafts of effects."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from headjudge.magic.cards.effects import Ability, Amount, Change, Condition, Selector
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.meaning.conditions import turn
from headjudge.magic.oracle.meaning.context import Context, Mention, Scope, Who
from headjudge.magic.oracle.meaning.descriptions import attached_to, with_keyword
from headjudge.magic.oracle.meaning.drafts import (
    ALL_TYPES,
    Alternative,
    Draft,
    Lasting,
    Retain,
    Steps,
    retained,
)
from headjudge.magic.oracle.meaning.mentions import note, note_trigger
from headjudge.magic.oracle.meaning.past_events import DONE
from headjudge.magic.oracle.meaning.registry import read
from headjudge.magic.oracle.meaning.verb_phrases import gain
from headjudge.magic.oracle.words import Unread, Words


@dataclass
class Phrase:
    """A predicate, and the words after it."""

    steps: Steps
    tails: list[Any] = field(default_factory=list)

    def tail(self, kind: type) -> Any:
        return next((tail for tail in self.tails if isinstance(tail, kind)), None)


INSTEAD = "instead"
_TESTING = frozenset({"is", "are", "isn't", "aren't", "has", "have", "'ve", "'re", "was", "were"})
_ELLIPTIC = object()  # marks a predicate whose verb is that of the one before


CONSTANTS = {
    "this_turn": Lasting("end_of_turn"),
    "until_your_turn": Lasting("your_next_turn"),
    "through_your_turn": Lasting("end_of_your_next_turn"),
    "until_its_turn": Lasting("its_controllers_next_turn"),
    "until_other": Lasting("other"),
    "during_combat": t.stated("in_combat"),
    "instead": INSTEAD,
    "addition_tail": ALL_TYPES,
}


def until_face_down(context: Context, mention: Mention) -> Lasting:
    if mention.selector != t.SELF:
        return Lasting("other")
    context.spoken.focus = mention
    return Lasting("turned_face_down")


def lasting(condition: Condition) -> Lasting:
    return Lasting("while", condition)


def while_worn(context: Context) -> Lasting:
    host = context.spoken.recall(lambda mention: "Creature" in mention.nouns)
    if host is None:
        raise Unread
    return lasting(t.exists(t.SELF, attached_to(context, host)))


def until_it_leaves(context: Context, mention: Mention) -> Lasting:
    return lasting(t.exists(context.select(mention), t.ON_BATTLEFIELD))


def guard(condition: Condition) -> Condition:
    return condition


def guard_not(condition: Condition) -> Any:
    return t.negated(condition)


def unless_paid(context: Context, *_: Any) -> Any:
    return context.event(t.negated(t.stated("cost_paid")))


def other_turns() -> Any:
    return t.negated(turn(Who(t.YOU)))


def otherwise(context: Context) -> Any:
    guard = context.previous.guard
    if guard is None:
        raise Unread
    guard = guard if isinstance(guard, Condition) else read(context, guard)
    return context.event(t.negated(guard)) if guard in context.events else t.negated(guard)


def when_done(context: Context) -> Any:
    return context.event(DONE)


def delayed(context: Context, words: Words) -> Any:
    if context.static:
        raise Unread(words)
    note_trigger(context, words)
    return context.event(t.stated("delayed_trigger_resolved"))


def on_entering(context: Context, _: Mention) -> None:
    optional(context)


def for_each_player(context: Context) -> None:
    context.scope.per_player = True


def optional(context: Context, *_: Any) -> None:
    if context.static:
        raise Unread


def subject(context: Context, mention: Mention) -> Mention:
    if mention.indefinite:  # it is chosen on resolution
        mention = Mention(None, mention.nouns, mention.plural)
    context.select(mention)
    mention.pronoun = mention is context.spoken.last_subject
    if mention is not context.spoken.focus:
        context.spoken.earlier_focus = context.spoken.focus
    context.spoken.subject = context.spoken.last_subject = context.spoken.focus = (
        context.spoken.remember(mention)
    )
    return mention


def subject_with_player(context: Context, _: Who, mention: Mention) -> Mention:
    return subject(context, mention)


def phrase(context: Context, steps: Steps, *tails: Any) -> Phrase:
    for tail in tails:
        if isinstance(tail, Amount):
            steps = _multiplied(steps, tail)
        elif isinstance(tail, Retain):
            steps = retained(steps, tail)
        elif type(tail) is tuple:
            if [step.op for step in steps] != ["copy"]:
                raise Unread
            steps = [t.changed(steps[0], exceptions=tail)]
    context.scope.after_condition |= any(
        isinstance(tail, Condition) or (isinstance(tail, Lasting) and tail.condition is not None)
        for tail in tails
    )
    return Phrase(steps, list(tails))


def _skip(context: Context, words: Words) -> None:
    if context.scope.after_condition and _TESTING & set(words):  # it may be more of that condition
        raise Unread(words)
    note(context, words)


def instead_phrase(context: Context, steps: Steps, *tails: Any) -> Phrase:
    return phrase(context, steps, INSTEAD, *tails)


def per_tail(amount: Any) -> Any:
    return amount


exceptions_tail = per_tail


def skipped_phrase(context: Context, words: Words, lasting: Lasting | None) -> Phrase:
    subject, focus = context.spoken.subject, context.spoken.focus
    _skip(context, words)
    context.spoken.subject, context.spoken.focus = subject, focus
    shared = lasting if words[-2:] != ("this", "turn") else Lasting("end_of_turn")
    return Phrase([], [shared])


def predicates(*phrases: Phrase) -> tuple[Phrase, ...]:
    for before, phrase in pairwise(phrases):
        ops = [[getattr(step, "op", None) for step in p.steps[-1:]] for p in (before, phrase)]
        if _ELLIPTIC in phrase.tails and ops[0] != ops[1]:
            raise Unread
    return phrases


def elliptic_phrase(context: Context, steps: Steps, *tails: Any) -> Phrase:
    return phrase(context, steps, _ELLIPTIC, *tails)


def subject_clause(context: Context, *parts: Any) -> list[Draft]:
    """A duration, or a lone condition, also governs the predicates before it that have none."""
    *_, subject, phrases = parts
    drafts: list[Draft] = []
    condition = lasting = None
    instead = any(phrase.tail(str) for phrase in phrases)
    each_its_own = sum(bool(phrase.tail(Condition)) for phrase in phrases) > 1
    for phrase in reversed(phrases):
        condition = phrase.tail(Condition) or (None if each_its_own else condition)
        lasting = phrase.tail(Lasting) or lasting
        draft = Draft(context.select(subject), [], condition, lasting, instead)
        draft.of_spell, draft.continues = "spell" in subject.nouns, subject.pronoun
        drafts[:0] = [
            replace(draft, steps=step.changes, condition=t.every(condition, step.condition))
            if isinstance(step, Alternative)
            else replace(draft, steps=[step])
            for step in phrase.steps
        ]
        if phrase.tail(Condition):
            context.previous.guard = condition
    context.spoken.subject = None
    return drafts


def instructed(context: Context, *parts: Any) -> list[Draft]:
    drafts, *tails = (part for part in parts if part is not None)
    context.spoken.subject = None
    for draft in drafts:
        said = phrase(context, draft.steps, *tails)
        draft.steps, draft.instead = said.steps, bool(said.tail(str))
        draft.condition = t.every(draft.condition, said.tail(Condition))
        draft.lasting = said.tail(Lasting) or draft.lasting
        context.previous.guard = said.tail(Condition) or context.previous.guard
    return list(drafts)


def skipped_clause(context: Context, words: Words) -> list[Draft]:
    _skip(context, words)
    return []


def guarded_clause(condition: Condition, drafts: list[Draft]) -> list[Draft]:
    return [replace(draft, condition=t.every(condition, draft.condition)) for draft in drafts]


def sentence(context: Context, *parts: Any) -> list[Draft]:
    leads = Phrase([], [part for part in parts if not isinstance(part, list)])
    guard = t.every(*(lead for lead in leads.tails if isinstance(lead, Condition)))
    drafts = [draft for part in parts if isinstance(part, list) for draft in part]
    lasting = leads.tail(Lasting)
    if factor := leads.tail(Amount):
        for draft in drafts:
            draft.steps = _multiplied(draft.steps, factor)
    instead = bool(leads.tail(str)) or any(draft.instead for draft in drafts)
    for draft in reversed(drafts):
        takes_control = any(getattr(step, "aspect", None) == "controller" for step in draft.steps)
        draft.lasting = draft.lasting or leads.tail(Lasting) or (None if takes_control else lasting)
        lasting = draft.lasting
        draft.condition, draft.instead = t.every(guard, draft.condition), instead
    context.previous.guard = guard or context.previous.guard
    context.previous.leading_guard, context.scope = guard, Scope()
    return drafts


def same_for_keywords(context: Context, abilities: list[Ability]) -> list[Draft]:
    """Repeat the last effect, with another keyword in its condition and in its change."""
    if len(context.previous.drafts) != 1 or context.previous.drafts[0].steps[0].ability is None:
        raise Unread
    model = context.previous.drafts[0]
    first = model.steps[0].ability
    old, drafts = with_keyword([first]), []
    for ability in abilities:
        new = with_keyword([ability])
        subject, condition = (t.replaced(x, old, new) for x in (model.subject, model.condition))
        if (subject, condition) == (model.subject, model.condition):
            raise Unread
        steps = gain([ability])
        if ability.keyword in ("protection", "landwalk", "hexproof") and not ability.parameter:
            steps = _every_variant(condition, new)
        drafts.append(replace(model, subject=subject, condition=condition, steps=steps))
    return drafts


def same_for_objects(context: Context, mention: Mention) -> list[Draft]:
    groups = context.select(mention)
    return [
        replace(draft, subject=group, continues=False)
        for group in (groups.of if groups.op == "any" else (groups,))
        for draft in context.previous.drafts
    ]


def _every_variant(condition: Condition | None, having: Selector) -> Steps:
    """Pass on each variant of a keyword that the objects of the condition have."""
    found = [
        part.objects
        for part in t.parts_of(condition)
        if isinstance(part, Condition) and having in t.parts_of(part.objects)
    ]
    if len(found) != 1 or t.mentions_it(found[0]):
        raise Unread
    return [Change(op="borrow", objects=found[0], pattern=having.pattern)]


def _multiplied(steps: Steps, factor: Amount) -> Steps:
    """Apply a "for each" that stands after the duration."""
    if [getattr(step, "op", None) for step in steps] != ["modify_size"]:
        raise Unread
    sizes = (t.times(size, factor) for size in (steps[0].power, steps[0].toughness))
    return [Change(op="modify_size", power=next(sizes), toughness=next(sizes))]
