"""Reading the sentences of one ability into effects."""

from dataclasses import replace
from itertools import pairwise
from typing import Any, get_args

from headjudge.core.grammar.matcher import Tree
from headjudge.magic.cards.effects import (
    CHOSEN_COPY,
    Change,
    Condition,
    Effect,
    Option,
    Selector,
    Zone,
)
from headjudge.magic.cards.vocabulary import SUBTYPES
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle import screen
from headjudge.magic.oracle.meaning.context import Context, Mention, Source
from headjudge.magic.oracle.meaning.drafts import (
    OTHER_ABILITIES,
    Draft,
    Retain,
    retained,
    settle_lost_types,
)
from headjudge.magic.oracle.meaning.mentions import note, note_trigger
from headjudge.magic.oracle.meaning.registry import read
from headjudge.magic.oracle.sentence import Sentence, sentence_of
from headjudge.magic.oracle.words import Unread, Words, sentences

ZONES: tuple[Zone, ...] = get_args(Zone)


class Reading:
    """The effects of one static ability, or of one thing that resolves."""

    def __init__(self, source: Source, *, static: bool) -> None:
        self.context = Context(source, static)
        self.drafts: list[Draft] = []
        self.token_copies: list[Change] = []
        self._turns_face_down = self._just_changed = self._on_entry = False

    def read(self, words: Words, trigger: Words = (), cost: Words = ()) -> None:
        """Read some sentences, or raise `Unread`."""
        if trigger:
            screen.require("trigger_condition", trigger)
        parts = [self._without_definitions(self._without_token_copy(s)) for s in sentences(words)]
        if len(parts) > 1 and not any(sentence.changes for sentence, _ in parts[:-1]):
            parts = parts[:-1] if parts[-1][0].whole("likewise") else parts  # more of the same
        if not any(sentence.changes for sentence, _ in parts):
            for sentence, _ in parts:
                _require_inert(sentence)
            return
        self._turns_face_down = ("face", "down") in pairwise(words)
        if trigger:
            note_trigger(self.context, trigger)
        if {"this", "~"} & set(cost):
            self.context.spoken.focus = Mention(t.SELF)
        for _, definitions in reversed(parts):
            self.context.spoken.variables |= definitions
        whole_guard = None
        for index, (sentence, definitions) in enumerate(parts):
            self.context.spoken.variables |= definitions
            try:
                if trigger and index == 0 and sentence.lower[0] == "if":
                    whole_guard, sentence = self._intervening_if(sentence)
                self._read_sentence(sentence)
                self._just_changed = bool(sentence.changes)
            except Unread as unread:
                raise Unread(unread.words or _from_first_change(sentence)) from None
        for draft in self.drafts:
            draft.condition = t.every(whole_guard, draft.condition)

    def _intervening_if(self, sentence: Sentence) -> tuple[Condition, Sentence]:
        """Read an "if" that follows a trigger condition: it governs every sentence (603.4)."""
        end, tree = sentence.longest("leading_guard", 0)
        if tree is None:
            raise Unread(sentence.words)
        return read(self.context, tree), sentence_of(sentence.words[end:])

    def _read_sentence(self, sentence: Sentence) -> None:
        context = self.context
        if not sentence.changes:
            _require_inert(sentence)
            if barred := sentence.whole("barred_word"):
                self._bar(barred.children[0].word)
            if not context.static:
                end, guard = sentence.longest("leading_guard", 0)
                context.previous.guard = guard
                if (
                    self._just_changed
                    and "instead" in sentence.lower
                    and "would" not in sentence.lower
                ):
                    self._give_way(guard)
                context.scope.per_player = bool(sentence.matches("per_player", 0))
                note(context, sentence.words[end:])
                context.scope.per_player = False
            elif (
                subject := sentence.longest("noted_reference", 0)[1]
            ) and subject.label == "attached":
                read(context, subject)  # "Enchanted creature can't block. It ..."
            return
        made_token = context.spoken.focus is not None and "token" in context.spoken.focus.nouns
        if made_token and sentence.whole("token_ability"):
            screen.require("token_text", sentence.words)
            return  # 111.3: the abilities that a token is created with are its own text
        tree = sentence.whole("sentence")
        if tree is None:
            raise Unread(_where_it_stopped(sentence))
        earlier_guard = context.previous.leading_guard
        drafts = read(context, tree)
        self._on_entry |= any(tree.find("enters_with"))
        if self._turns_face_down and sentence.matches("face_down_identity", 0):
            drafts = [_face_down_as(drafts)]
        if drafts and drafts[0].instead:
            self._supersede(drafts)
        for draft in drafts:
            if context.static and draft.continues and draft.condition is None:
                draft.condition = earlier_guard
        says_other = any(loss.children[0] for loss in tree.find("lose_all"))
        self._add(drafts, replaces_the_rest=says_other)

    def _bar(self, word: str) -> None:
        for draft in self.context.previous.drafts:
            draft.steps = [t.changed(step, barred_words=(word,)) for step in draft.steps]

    def _give_way(self, guard: Tree | None) -> None:
        """Make the last effects yield to an "if ..., ... instead" that makes none."""
        if guard is None:
            raise Unread
        condition = read(self.context, guard)
        for draft in self.context.previous.drafts:
            draft.condition = t.every(draft.condition, t.negated(condition))

    def _supersede(self, drafts: list[Draft]) -> None:
        """Make "instead" exclude the effects of the sentence before."""
        guard = self.context.previous.leading_guard or drafts[-1].condition
        if guard is None or (self.context.static and not self.drafts):
            raise Unread
        replaced = {step.op for later in drafts for step in later.steps}
        for draft in self.context.previous.drafts:
            kept = [step for step in draft.steps if step.op not in replaced]
            if (
                len(replaced) == 1
                and kept != draft.steps
                and kept
                and draft.subject == drafts[0].subject
            ):
                self.drafts.insert(self.drafts.index(draft), replace(draft, steps=kept))
                draft.steps = [step for step in draft.steps if step.op in replaced]
            draft.condition = t.every(draft.condition, t.negated(guard))
            for later in drafts:
                later.lasting = later.lasting or draft.lasting

    def _add(self, drafts: list[Draft], *, replaces_the_rest: bool) -> None:
        """Keep a sentence's drafts: one for each subject, condition and duration."""
        context, added = self.context, list[Draft]()
        for draft in drafts:
            if isinstance(draft.steps[0], Retain):
                if not self.drafts:
                    raise Unread
                for earlier in added or context.previous.drafts:
                    earlier.steps = retained(earlier.steps, draft.steps[0])
                continue
            joins = replaces_the_rest or (draft.continues and context.static)
            like = next((d for d in (self.drafts if joins else added) if _alike(d, draft)), None)
            if like:
                like.steps = like.steps + draft.steps
            else:
                added.append(draft)
                self.drafts.append(draft)
        context.previous.drafts = added or context.previous.drafts

    def _without_token_copy(self, words: Words) -> Words:
        """Take out the wording of a token, or a spell, that is made as a copy."""
        sentence = sentence_of(words)
        if {"populate", "populates"} & set(sentence.lower):  # 701.36a
            self.token_copies.append(Change(op="copy"))
        if "copy" not in sentence.lower and "copies" not in sentence.lower:
            return words
        for start in range(len(words)):
            opened = sentence.matches("token_copy_start", start)
            if not opened and not ("except" in words and sentence.matches("spell_copy", start)):
                continue
            exceptions: tuple[Change, ...] = ()
            if "except" in words[start:]:
                at = words.index("except", start)
                end, tree = sentence.longest("exceptions", at)
                if tree is None or sentence.lower[end] not in ("", ","):
                    raise Unread(words[at:])
                exceptions = read(Context(self.context.source, static=False), tree)
                if OTHER_ABILITIES in exceptions:
                    raise Unread(words[at:])
                words = words[: at - (words[at - 1] == ",")] + words[end:]
            originals = self._originals(sentence, max(opened)) if opened else None
            self.token_copies.append(Change(op="copy", objects=originals, exceptions=exceptions))
            return (*words[:start], "of", *words[max(opened) :]) if opened else words
        return words

    def _originals(self, sentence: Sentence, at: int) -> Selector | None:
        """Return what a token may be a copy of, if that is a target which we can describe."""
        end, tree = sentence.longest("description", at + 1)
        if sentence.lower[at] != "target" or tree is None or sentence.lower[end] not in ("", ","):
            return None
        context = Context(self.context.source, static=True)
        try:
            return context.select(read(context, tree))
        except Unread:
            return None

    def _without_definitions(self, words: Words) -> tuple[Sentence, dict[str, Any]]:
        """Take out "where X is ...", which is read when X is used."""
        sentence = sentence_of(words)
        if "where" not in words:
            return sentence, {}
        at = words.index("where")
        before = words[: at - (words[at - 1] == ",")]
        found = sentence.matches("definitions", at)
        ends = [end for end in found if sentence.lower[end] in ("", ",", "and", "until")]
        if ends and sentence.is_inert() and not sentence_of(before + words[max(ends) :]).is_inert():
            ends = []  # only the start of the definition was read
        if not ends:
            if any(place > at for place in sentence.changes):
                raise Unread(words[at:])
            screen.require("definition", words[at:])
            return sentence_of(before), dict.fromkeys("XY", Unread(words[at + 3 :]))
        tree = found[max(ends)][0]
        screen.require_skipped(tree)
        definitions = {part.children[0]: part.children[1] for part in tree.children}
        return sentence_of(before + words[max(ends) :]), definitions

    def option(self) -> Option | None:
        """Return what resolving makes. An event that all of it waits for is taken as given."""
        if not self.drafts:
            return None
        guards = [_conjuncts(draft.condition) for draft in self.drafts]
        given = self.context.events.intersection(*guards)
        effects = []
        for draft, parts in zip(self.drafts, guards, strict=True):
            effect = _effect(
                replace(draft, condition=t.every(*(p for p in parts if p not in given)))
            )
            if {"Instant", "Sorcery"} & self.context.source.types:
                effect = _other_than_original(effect)
            if draft.lasting:
                effect = t.changed(
                    effect, duration=draft.lasting.duration, lasts_while=draft.lasting.condition
                )
            effects.append(t.changed(effect, emblem=True) if draft.emblem else effect)
        consulted = _objects_read(effects) & self.context.spoken.permanents()
        targets = (
            t.changed(target, last_known=True) if t.target(index) in consulted else target
            for index, target in enumerate(self.context.targets)
        )
        return Option(effects=tuple(effects), targets=tuple(targets))

    def static_effects(self) -> tuple[Effect, ...]:
        effects = map(self._static_effect, self.drafts)
        return tuple(t.changed(e, on_entry=True) if self._on_entry else e for e in effects)

    def _static_effect(self, draft: Draft) -> Effect:
        if draft.lasting and draft.lasting.duration == "while":
            draft.condition = t.every(draft.condition, draft.lasting.condition)
        elif draft.lasting or draft.emblem:
            raise Unread
        effect = _effect(draft)
        if effect != CHOSEN_COPY and any(c.op in ("copy", "text_box") for c in effect.changes):
            raise Unread  # we could not tell when it started to apply (707.2c)
        if (
            effect.subject == t.SELF
            and effect.condition is None
            and all(map(_defines, effect.changes))
        ):
            changes = (
                t.changed(c, op="define_size") if c.op == "set_size" else c for c in effect.changes
            )
            return t.changed(effect, changes=tuple(changes), defining=True)
        if zones := _stated_zones(draft.condition):
            return t.changed(effect, zones=zones)
        flash = all(
            change.ability and change.ability.keyword == "flash" for change in effect.changes
        )
        if (draft.of_spell or flash) and effect.subject == t.SELF:  # 113.6e: where it is cast from
            return t.changed(effect, zones=ZONES[1:])
        if {"Instant", "Sorcery"} & self.context.source.types:
            return t.changed(effect, zones=("stack",))
        return effect


def _face_down_as(drafts: list[Draft]) -> Draft:
    """708.2: what is listed is all that the face-down permanent is, and is copiable."""
    first, steps = drafts[0], tuple(step for draft in drafts for step in draft.steps)
    nodes = [node for step in steps for node in t.parts_of(step)]
    constant = ("set", "add", "gain", "set_size", "words", "literal", "number")
    if (
        first.subject.op != "target"
        or not all(_alike(first, draft) for draft in drafts)
        or not all(isinstance(step, Change) for step in steps)
        or not all(node.op in constant for node in nodes)
    ):
        raise Unread
    return replace(first, steps=[Change(op="face_down", exceptions=steps)])


def _effect(draft: Draft) -> Effect:
    """A condition on each object goes into the subject."""
    parts = _conjuncts(draft.condition)
    of_each = [_as_selector(part) for part in parts if t.mentions_it(part)]
    if any(step.op in ("gain_this", "keep") for step in draft.steps):
        raise Unread
    return Effect(
        subject=t.every(draft.subject, *of_each),
        changes=tuple(settle_lost_types(draft.steps)),
        condition=t.every(*(part for part in parts if not t.mentions_it(part))),
    )


def _objects_read(effects: list[Effect]) -> set[Selector | None]:
    """Return the objects that changes take a value from, and that are not themselves changed."""
    nodes = t.parts_of(tuple(change for effect in effects for change in effect.changes))
    return {getattr(node, "objects", None) for node in nodes} - {e.subject for e in effects}


def _other_than_original(effect: Effect) -> Effect:
    """In a spell's "each other creature becomes a copy of", "other" speaks of what is copied."""
    first = effect.changes[0]
    if first.op != "copy" or not first.objects or first.objects.op != "target":
        return effect
    subject = t.replaced(effect.subject, t.negated(t.SELF), t.negated(first.objects))
    return t.changed(effect, subject=subject)


def _as_selector(condition: Condition) -> Any:
    if condition.op == "not":
        return t.negated(_as_selector(condition.of[0]))
    tests = _conjuncts(condition.objects)
    if condition.op == "exists" and t.IT in tests:
        rest = t.every(*(test for test in tests if test != t.IT))
        if rest and not t.mentions_it(rest):
            return rest
    return t.where(condition)


def _conjuncts(whole: Any) -> tuple[Any, ...]:
    return () if whole is None else whole.of if whole.op == "all" else (whole,)


def _alike(first: Draft, second: Draft) -> bool:
    return all(
        getattr(first, key) == getattr(second, key)
        for key in ("subject", "condition", "lasting", "emblem")
    )


def _defines(change: Change) -> bool:
    """604.3a(1). A choice made as it enters is no part of a definition."""
    if change.op == "set_size":
        return any(size and size.op != "number" for size in (change.power, change.toughness))
    chosen = change.values is not None and change.values.op == "chosen"
    return change.aspect in ("color", *SUBTYPES) and not chosen


def _stated_zones(condition: Condition | None) -> tuple[Zone, ...]:
    """Return the zones in which an ability says that it works (113.6b, c)."""
    for part in _conjuncts(condition):
        tests: tuple[Selector, ...] = _conjuncts(part.objects)
        if t.SELF in tests:
            for test in tests:
                if test.aspect == "zone" and test.values:
                    return tuple(zone for zone in ZONES if zone in test.values.items)
                if any(getattr(inner, "aspect", None) == "zone" for inner in test.of):
                    return ZONES
    return ()


def _require_inert(sentence: Sentence) -> None:
    if not sentence.is_inert():
        raise Unread(sentence.words)


def _from_first_change(sentence: Sentence) -> Words:
    return sentence.words[max(min(sentence.changes, default=0) - 2, 0) :]


def _where_it_stopped(sentence: Sentence) -> Words:
    again = Sentence(sentence.grammar, sentence.words)
    again.changes, again.breaks = sentence.changes, sentence.breaks
    again.whole("sentence")
    return sentence.words[max(min(again.furthest - 3, len(sentence.words) - 5), 0) :]
