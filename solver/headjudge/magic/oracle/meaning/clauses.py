"""Clauses and sentences (grammar/sentences.lark), as drafts of effects."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple

from lark import v_args

from headjudge.magic.cards.effects import Ability, Amount, Change, Condition, Duration, Selector
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.meaning.context import Mention, Who
from headjudge.magic.oracle.meaning.mentions import Mentions
from headjudge.magic.oracle.meaning.past_events import DONE
from headjudge.magic.oracle.meaning.verb_phrases import (
    ALL_TYPES,
    Alternative,
    Predicates,
    Retain,
    Steps,
    retained,
)
from headjudge.magic.oracle.words import Unread, Words


class Lasting(NamedTuple):
    duration: Duration
    condition: Condition | None = None


@dataclass
class Draft:
    """An effect, while the rest of the ability can still alter it."""

    subject: Selector
    steps: Steps
    condition: Condition | None = None
    lasting: Lasting | None = None
    instead: bool = False
    emblem: bool = False
    of_spell: bool = False  # "this spell has flash"
    continues: bool = False  # its subject is a pronoun for that of an earlier sentence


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


@v_args(inline=True)
class Clauses(Predicates, Mentions):
    def this_turn(self) -> Lasting:
        return Lasting("end_of_turn")

    def until_your_turn(self) -> Lasting:
        return Lasting("your_next_turn")

    def through_your_turn(self) -> Lasting:
        return Lasting("end_of_your_next_turn")

    def until_its_turn(self) -> Lasting:
        return Lasting("its_controllers_next_turn")

    def until_face_down(self, mention: Mention) -> Lasting:
        if mention.selector != t.SELF:
            return Lasting("other")
        self.focus = mention
        return Lasting("turned_face_down")

    def until_other(self, _: Words) -> Lasting:
        return Lasting("other")

    def lasting(self, condition: Condition) -> Lasting:
        return Lasting("while", condition)

    def while_worn(self) -> Lasting:
        host = self.recall(lambda mention: "Creature" in mention.nouns)
        if host is None:
            raise Unread
        return self.lasting(t.exists(t.SELF, self.attached_to(host)))

    def until_it_leaves(self, mention: Mention) -> Lasting:
        return self.lasting(t.exists(self.select(mention), t.ON_BATTLEFIELD))

    def guard(self, condition: Condition) -> Condition:
        return condition

    lead = guard

    def guard_not(self, condition: Condition) -> Any:
        return t.negated(condition)

    def unless_paid(self, *_: Any) -> Any:
        return self._event(t.negated(t.stated("cost_paid")))

    def other_turns(self) -> Any:
        return t.negated(self.turn(Who(t.YOU)))

    def during_combat(self) -> Condition:
        return t.stated("in_combat")

    def otherwise(self) -> Any:
        guard = self.last_guard
        if guard is None:
            raise Unread
        guard = guard if isinstance(guard, Condition) else self.read(guard)
        return self._event(t.negated(guard)) if guard in self.events else t.negated(guard)

    def instead(self) -> str:
        return INSTEAD

    def when_done(self) -> Any:
        return self._event(DONE)

    def delayed(self, words: Words) -> Any:
        if self.static:
            raise Unread(words)
        self.note_trigger(words)
        return self._event(t.stated("delayed_trigger_resolved"))

    def on_entering(self, _: Mention) -> None:
        self.optional()

    def for_each_player(self) -> None:
        self.per_player = True

    def optional(self, *_: Any) -> None:
        if self.static:
            raise Unread

    def subject(self, mention: Mention) -> Mention:
        if mention.indefinite:  # it is chosen on resolution
            mention = Mention(None, mention.nouns, mention.plural)
        self.select(mention)
        mention.pronoun = mention is self.last_subject
        if mention is not self.focus:
            self.earlier_focus = self.focus
        self.subject_now = self.last_subject = self.focus = self.remember(mention)
        return mention

    def subject_with_player(self, _: Who, mention: Mention) -> Mention:
        return self.subject(mention)

    def phrase(self, steps: Steps, *tails: Any) -> Phrase:
        for tail in tails:
            if isinstance(tail, Amount):
                steps = _multiplied(steps, tail)
            elif isinstance(tail, Retain):
                steps = retained(steps, tail)
            elif type(tail) is tuple:
                if [step.op for step in steps] != ["copy"]:
                    raise Unread
                steps = [t.changed(steps[0], exceptions=tail)]
        self.after_condition |= any(
            isinstance(tail, Condition)
            or (isinstance(tail, Lasting) and tail.condition is not None)
            for tail in tails
        )
        return Phrase(steps, list(tails))

    def _skip(self, words: Words) -> None:
        if self.after_condition and _TESTING & set(words):  # it may be more of that condition
            raise Unread(words)
        self.note(words)

    def instead_phrase(self, steps: Steps, *tails: Any) -> Phrase:
        return self.phrase(steps, INSTEAD, *tails)

    def per_tail(self, amount: Any) -> Any:
        return amount

    exceptions_tail = per_tail

    def addition_tail(self) -> Retain:
        return ALL_TYPES

    def skipped_phrase(self, words: Words, lasting: Lasting | None) -> Phrase:
        subject, focus = self.subject_now, self.focus
        self._skip(words)
        self.subject_now, self.focus = subject, focus
        shared = lasting if words[-2:] != ("this", "turn") else Lasting("end_of_turn")
        return Phrase([], [shared])

    def predicates(self, *phrases: Phrase) -> tuple[Phrase, ...]:
        for before, phrase in pairwise(phrases):
            ops = [[getattr(step, "op", None) for step in p.steps[-1:]] for p in (before, phrase)]
            if _ELLIPTIC in phrase.tails and ops[0] != ops[1]:
                raise Unread
        return phrases

    def elliptic_phrase(self, steps: Steps, *tails: Any) -> Phrase:
        return self.phrase(steps, _ELLIPTIC, *tails)

    def subject_clause(self, *parts: Any) -> list[Draft]:
        """A duration, or a lone condition, also governs the predicates before it that have none."""
        *_, subject, phrases = parts
        drafts: list[Draft] = []
        condition = lasting = None
        instead = any(phrase.tail(str) for phrase in phrases)
        each_its_own = sum(bool(phrase.tail(Condition)) for phrase in phrases) > 1
        for phrase in reversed(phrases):
            condition = phrase.tail(Condition) or (None if each_its_own else condition)
            lasting = phrase.tail(Lasting) or lasting
            draft = Draft(self.select(subject), [], condition, lasting, instead)
            draft.of_spell, draft.continues = "spell" in subject.nouns, subject.pronoun
            drafts[:0] = [
                replace(draft, steps=step.changes, condition=t.every(condition, step.condition))
                if isinstance(step, Alternative)
                else replace(draft, steps=[step])
                for step in phrase.steps
            ]
            if phrase.tail(Condition):
                self.last_guard = condition
        self.subject_now = None
        return drafts

    def instructed(self, *parts: Any) -> list[Draft]:
        drafts, *tails = (part for part in parts if part is not None)
        self.subject_now = None
        for draft in drafts:
            phrase = self.phrase(draft.steps, *tails)
            draft.steps, draft.instead = phrase.steps, bool(phrase.tail(str))
            draft.condition = t.every(draft.condition, phrase.tail(Condition))
            draft.lasting = phrase.tail(Lasting) or draft.lasting
            self.last_guard = phrase.tail(Condition) or self.last_guard
        return list(drafts)

    def skipped_clause(self, words: Words) -> list[Draft]:
        self._skip(words)
        return []

    def guarded_clause(self, condition: Condition, drafts: list[Draft]) -> list[Draft]:
        return [replace(draft, condition=t.every(condition, draft.condition)) for draft in drafts]

    def sentence(self, *parts: Any) -> list[Draft]:
        leads = Phrase([], [part for part in parts if not isinstance(part, list)])
        guard = t.every(*(lead for lead in leads.tails if isinstance(lead, Condition)))
        drafts = [draft for part in parts if isinstance(part, list) for draft in part]
        lasting = leads.tail(Lasting)
        if factor := leads.tail(Amount):
            for draft in drafts:
                draft.steps = _multiplied(draft.steps, factor)
        instead = bool(leads.tail(str)) or any(draft.instead for draft in drafts)
        for draft in reversed(drafts):
            takes_control = any(
                getattr(step, "aspect", None) == "controller" for step in draft.steps
            )
            draft.lasting = (
                draft.lasting or leads.tail(Lasting) or (None if takes_control else lasting)
            )
            lasting = draft.lasting
            draft.condition, draft.instead = t.every(guard, draft.condition), instead
        self.last_guard = guard or self.last_guard
        self.leading_guard, self.per_player, self.after_condition = guard, False, False
        return drafts

    def same_for_keywords(self, abilities: list[Ability]) -> list[Draft]:
        """Repeat the last effect, with another keyword in its condition and in its change."""
        if len(self.last_drafts) != 1 or self.last_drafts[0].steps[0].ability is None:
            raise Unread
        model = self.last_drafts[0]
        first = model.steps[0].ability
        old, drafts = self.with_keyword([first]), []
        for ability in abilities:
            new = self.with_keyword([ability])
            subject, condition = (t.replaced(x, old, new) for x in (model.subject, model.condition))
            if (subject, condition) == (model.subject, model.condition):
                raise Unread
            steps = self.gain([ability])
            if ability.keyword in ("protection", "landwalk", "hexproof") and not ability.parameter:
                steps = _every_variant(condition, new)
            drafts.append(replace(model, subject=subject, condition=condition, steps=steps))
        return drafts

    def same_for_objects(self, mention: Mention) -> list[Draft]:
        groups = self.select(mention)
        return [
            replace(draft, subject=group, continues=False)
            for group in (groups.of if groups.op == "any" else (groups,))
            for draft in self.last_drafts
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
