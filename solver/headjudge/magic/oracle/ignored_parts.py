"""Notes what wording does to a board besides changing characteristics (grammar/ignored.lark).

Nothing here is followed, and nothing here can make an ability unread: `ignored.lp` only tells a
user which of it bears on their board. So in doubt a note is made, and of more objects.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from headjudge.magic.cards.effects import Ability, IgnoredPart, Option, Selector
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.ignored_phrases import (
    clauses,
    counter_kinds,
    described,
    guard_of,
    originals,
    some_counted,
    subject_of,
)
from headjudge.magic.oracle.lexicon import TABLES
from headjudge.magic.oracle.meaning.context import Source
from headjudge.magic.oracle.sentence import Sentence, sentence_of
from headjudge.magic.oracle.words import Words, sentences

_GROWTH = ("+1/+1",)
_ON_OBJECTS = {
    "does_put_counters": "put_counters",
    "does_change_counters": "change_counters",
    "does_tap": "tap",
    "does_untap": "untap",
    "does_attach": "attach",
    "does_transform": "transform",
}
_ZONE_BY_VERB = {"destroy": "graveyard", "sacrifice": "graveyard", "counter": "graveyard"}
_ZONE_BY_VERB |= {"exile": "exile", "airbend": "exile"}
_ZONES_OF_CARDS = {
    "draw": ("hand", "library"),
    "discard": ("hand", "graveyard"),
    "mill": ("graveyard", "library"),
    "surveil": ("graveyard", "library"),
}
_NEW_OBJECTS = frozenset({"search", "reveal", "reveals", "top", "manifest"})
_BY_CHOICE = frozenset({"may", "escapes", "kicked", "reveal", "revealed", "way"})
_ANYWHERE = t.has("zone")
_CREATURE = t.every(t.ON_BATTLEFIELD, t.has("type", "Creature"))


def of_static(words: Words, source: Source) -> tuple[IgnoredPart, ...]:
    """Return the replacement effects of a static ability."""
    found: list[IgnoredPart] = []
    by_choice = False
    for sentence in map(sentence_of, sentences(words)):
        by_choice |= not _BY_CHOICE.isdisjoint(sentence.lower)
        found += _entering(sentence, source, by_choice)
        found += _replacing(sentence, source, None)
    return tuple(dict.fromkeys(found))


def of_becoming_copy(words: Words, source: Source) -> IgnoredPart:
    """Return what an object may become a copy of as it enters. It may be chosen beforehand."""
    found = (
        originals(sentence, at + 1, source)
        for sentence in map(sentence_of, sentences(words))
        for at, word in enumerate(sentence.lower)
        if (sentence.lower[at - 1], word) == ("copy", "of") or word == "choose"
    )
    fitting = [*filter(None, found)] or [_ANYWHERE]
    return IgnoredPart(op="enters_as_copy", objects=t.either(*fitting))


def of_resolving(
    bodies: Sequence[Words],
    options: Sequence[Option | None],
    made: Sequence[Option],
    source: Source,
) -> tuple[IgnoredPart, ...]:
    """Return what else each body does. One that makes no option can never be listed as resolved."""
    found = (
        t.changed(part, option=made.index(option) if len(made) > 1 else None)
        for body, option in zip(bodies, options, strict=True)
        if option in made and option and option.unread is None
        for part in _Instructions(body, source).read()
    )
    return tuple(dict.fromkeys(found))


def of_token_maker(bodies: Sequence[Words], source: Source) -> tuple[IgnoredPart, ...]:
    """Return what an ability that only creates token copies does at the end step (603.7)."""
    found = (part for body in bodies for part in _Instructions(body, source).read())
    return tuple(dict.fromkeys(part for part in found if part.at_end_of_turn))


def joined(spell: Ability, others: Iterable[Ability]) -> Ability:
    """Return a spell with the options of its other wordings too, and each part with its option."""
    wordings = [spell, *(other for other in others if other.options)]
    if len(wordings) == 1:
        return spell
    options: list[Option] = []
    parts: list[IgnoredPart] = []
    for wording in wordings:
        parts += (t.changed(p, option=len(options) + (p.option or 0)) for p in wording.ignored)
        options += wording.options
    return t.changed(spell, options=tuple(options), ignored=tuple(parts))


def with_keywords(abilities: Sequence[Ability]) -> Iterator[Ability]:
    """Add the counters of the keywords that make an option out of the rest of their text box."""
    awakens = any(ability.keyword == "awaken" for ability in abilities)
    for ability in abilities:
        growing = IgnoredPart(op="put_counters", scope="target", words=_GROWTH)
        if ability.keyword == "backup":  # 702.165a
            ability = t.changed(ability, ignored=(growing,))
        elif awakens and ability.kind == "spell" and ability.options:  # 702.113a
            land = t.every(t.ON_BATTLEFIELD, t.has("type", "Land"))
            last = len(ability.options) - 1
            growing = t.changed(growing, scope="a_target", objects=land, option=last)
            ability = t.changed(ability, ignored=(*ability.ignored, growing))
        yield ability


def _entering(sentence: Sentence, source: Source, by_choice: bool) -> Iterator[IgnoredPart]:
    """Yield how a sentence has permanents enter (614.1c-d)."""
    copies = "copy" in sentence.lower
    for start, at in clauses(sentence, "comes_in"):
        end, _ = sentence.longest("comes_in", at)
        fields = subject_of(sentence, start, at, source, None)
        own = fields["scope"] == "own"
        guard = guard_of(sentence, source, static=True)
        fields["condition"] = guard.condition
        after = sentence.lower[end:]
        if sentence.lower[at - 1] in ("would", "can't"):
            if not own:
                yield IgnoredPart(op="enters_otherwise", **fields)
            continue
        if own and "as a copy of" in " ".join(after[:5]):
            allowed = originals(sentence, end + after.index("of") + 1, source)
            yield IgnoredPart(
                op="enters_as_copy",
                objects=allowed or _ANYWHERE,
                condition=guard.condition,
            )
        if after[0] in ("tapped", "untapped") and not own:
            op: Any = f"enters_{after[0]}"
            yield IgnoredPart(op=op, **fields)
        if last := sentence.longest("comes_with_counters", end)[1]:
            optional = own and not guard.condition and (by_choice or guard.unread)
            fields["condition"] = t.every(guard.condition, some_counted(sentence, end, source))
            op = "copy_with_counters" if copies and own else "enters_with_counters"
            yield IgnoredPart(op=op, words=counter_kinds(last), optional=optional, **fields)


def _replacing(sentence: Sentence, source: Source, spoken: dict[str, Any] | None) -> Iterator[Any]:
    """Yield a sentence's replacement effects on counters, tokens and zone changes (614.1a)."""
    lower = sentence.lower
    if "would" not in lower and "can't" not in lower:
        return
    fewer = not {"minus", "half"}.isdisjoint(lower) or "can't" in lower
    op: Any = "fewer_counters" if fewer else "more_counters"
    op = op if "would" in lower else "no_counters"
    for at in range(len(sentence.words)):
        if words := sentence.longest("would_get_counters", at)[1]:
            rest = at + len(words)
            whom = subject_of(sentence, rest, sentence.next_break(rest), source, spoken)
            yield IgnoredPart(op=op, words=counter_kinds(words), **whom)
            if "player" in lower[rest : rest + 4] or "yourself" in lower:
                yield IgnoredPart(op=op, words=counter_kinds(words), players=t.PLAYERS)
            break
    for start, at in clauses(sentence, "cannot_have_counters"):
        kinds = counter_kinds(sentence.longest("cannot_have_counters", at)[1])
        yield IgnoredPart(op=op, words=kinds, **subject_of(sentence, start, at, source, spoken))
    for start, at in clauses(sentence, "player_would_get_counters"):
        kinds = counter_kinds(sentence.longest("player_would_get_counters", at)[1])
        yield IgnoredPart(op=op, words=kinds, players=_players(lower[start:at]))
    for start, at in clauses(sentence, "would_create"):
        yield IgnoredPart(op="other_tokens", objects=_tokens(sentence, start, at))
    for start, at in clauses(sentence, "would_move"):
        yield from _moving(sentence, start, at, source, spoken)


def _players(words: Sequence[str]) -> Any:
    if "opponent" in words or "opponents" in words:
        return t.OPPONENTS
    return t.YOU if "you" in words or "your" in words else t.PLAYERS


def _tokens(sentence: Sentence, start: int, at: int) -> Any:
    """Return the tokens whose creation is replaced: whose they are, and of which types."""
    words = sentence.lower[start : sentence.next_break(at)]
    terms = (TABLES[table].get(word.title()) for word in words for table in ("TYPE", "SUBTYPE"))
    kinds = t.either(*(t.has(term.aspect, term.word) for term in terms if term))
    whose = _players(words)
    controlled = t.has_any("controller", whose) if whose != t.PLAYERS else None
    return t.every(t.ON_BATTLEFIELD, kinds, controlled)


def _moving(
    sentence: Sentence, start: int, at: int, source: Source, spoken: dict[str, Any] | None
) -> Iterator[IgnoredPart]:
    """Read "if ... would die", and the like. Its `words` are the zones that it keeps them from."""
    fields = subject_of(sentence, start, at, source, spoken, anywhere=True)
    if fields["scope"] == "each" and not fields.get("objects"):
        return
    event = sentence.lower[at : sentence.next_break(at)]
    if "destroyed" in event:
        yield IgnoredPart(op="not_destroyed", **fields)
        return
    zones = [zone for zone in ("graveyard", "hand", "library", "exile") if zone in event]
    if "leave" in event:
        instead = _destination(sentence.lower[at + len(event) :]) or "exile"
        zones = [zone for zone in ("graveyard", "hand", "library", "exile") if zone != instead]
    owners = _players(event)
    limits = [
        t.ON_BATTLEFIELD if {"die", "battlefield"} & set(event) else None,
        t.has_any("owner", owners) if owners != t.PLAYERS else None,
    ]
    fields["objects"] = t.every(fields.get("objects"), *limits)
    yield IgnoredPart(op="moves_elsewhere", words=tuple(zones or ["graveyard"]), **fields)


def _destination(words: Sequence[str]) -> str | None:
    """Return the first zone that follows a "to", "into", "onto" or "on"."""
    going = False
    for word in words:
        going = word in ("to", "into", "onto", "on") or (going and word != "from")
        zone = TABLES["ZONE"].get(word) or (word if word == "battlefield" else None)
        if zone and going:
            return str(zone)
    return None


class _Instructions:
    """The sentences of one spell, ability or mode, and what their pronouns stand for."""

    def __init__(self, words: Words, source: Source) -> None:
        self.words, self.source = words, source
        targets = sum(
            a.lower() == "target" and b not in ("player", "opponent")
            for a, b in pairwise((*words, ""))
        )
        self.targeting = "a_target" if targets > 1 else "target"
        self.spoken: dict[str, Any] = {"scope": "affected"}

    def read(self) -> Iterator[IgnoredPart]:
        for sentence in map(sentence_of, sentences(self.words)):
            waits = sentence.matches("trigger_word", 0) and not sentence.matches(
                "reflexive_trigger", 0
            )
            later = any(
                sentence.matches("end_of_turn_delay", at) for at in range(len(sentence.words))
            )
            if (waits and not later) or sentence.matches("failing_that", 0):
                continue
            if "would" in sentence.lower or "can't have" in " ".join(sentence.lower):
                this_turn = "turn" in sentence.lower
                found = _replacing(sentence, self.source, self.spoken)
                yield from (t.changed(part, this_turn=this_turn) for part in found)
                if "would" in sentence.lower:
                    continue
            condition = guard_of(sentence, self.source, static=False).condition
            skipped = 0
            for at, word in enumerate(sentence.lower[:-1]):
                if word in ("if", "unless", "when", "whenever", "where"):
                    skipped = sentence.next_break(at)
                if at >= skipped:
                    for part in self._at(sentence, at):
                        yield t.changed(part, condition=condition, at_end_of_turn=later)
                if word == "target" and sentence.lower[at + 1] not in ("player", "opponent"):
                    self.spoken = self._objects(sentence, at) or {"scope": self.targeting}
                elif word in ("enchanted", "equipped"):
                    self.spoken = self._objects(sentence, at)
                elif word in ("create", "creates"):
                    self.spoken = {"scope": "a_target", "objects": t.status("token")}
                elif word in _NEW_OBJECTS:
                    self.spoken = {"scope": "a_target"}

    def _at(self, sentence: Sentence, at: int) -> Iterator[IgnoredPart]:
        """Yield the instruction whose verb is at a place, if any."""

        def said(rule: str) -> Any:
            return sentence.longest(rule, at)[1]

        if words := said("does_damage"):
            yield from self._damage(sentence, at, at + len(words))
        elif words := said("arrives_with_counters"):
            yield IgnoredPart(op="put_counters", words=counter_kinds(words), **self.spoken)
        elif said("does_change_life"):
            yield IgnoredPart(op="change_life")
        elif said("does_phase_out"):
            yield IgnoredPart(op="phase_out", **self.spoken)
        elif words := said("grows_itself"):
            whom = self.spoken if len(words) == 1 else {"scope": "own", "objects": t.SELF}
            yield IgnoredPart(op="put_counters", words=_GROWTH, **whom)
        elif at == 0 or sentence.matches("acting_player", at - 1):
            yield from self._ordered(sentence, at)

    def _ordered(self, sentence: Sentence, at: int) -> Iterator[IgnoredPart]:
        """Yield an instruction that a player is given."""
        verb = TABLES["ACTION"].get(sentence.lower[at], "")
        for rule, op in _ON_OBJECTS.items():
            end, words = sentence.longest(rule, at)
            if words:
                kinds = counter_kinds(words) if len(words) > 1 else ()
                if whom := self._objects(sentence, end):
                    yield IgnoredPart.model_validate({"op": op, "words": kinds, **whom})
                return
        if sentence.matches("does_move", at):
            yield from self._move(sentence, at, verb)
        elif sentence.matches("does_create", at):
            rest = sentence.words[at:]
            named = rest[: next((n for n, w in enumerate(rest) if w.startswith("token")), 0)]
            terms = (TABLES["SUBTYPE"].get(word) for word in named)
            yield IgnoredPart(op="create", words=tuple(term.word for term in terms if term)[:1])
        elif sentence.matches("does_bring", at):
            yield IgnoredPart(op="bring")
        elif sentence.matches("does_proliferate", at):
            counted = t.every(t.ON_BATTLEFIELD, t.has("counter"))
            yield IgnoredPart(op="change_counters", scope="some", objects=counted)
        elif sentence.matches("does_move_cards", at):
            yield IgnoredPart(op="move_cards", words=_ZONES_OF_CARDS[verb])
        elif sentence.matches("grows_affected", at):
            yield IgnoredPart(op="put_counters", scope="affected", words=_GROWTH)
        elif sentence.matches("grows_another", at):
            yield IgnoredPart(op="put_counters", scope="some", objects=_CREATURE, words=_GROWTH)

    def _move(self, sentence: Sentence, at: int, verb: str) -> Iterator[IgnoredPart]:
        zone = _ZONE_BY_VERB.get(verb) or _destination(sentence.lower[at:])
        whom = self._objects(sentence, at + 1)
        known = whom.get("objects") or whom.get("scope") in ("affected", "target")
        if zone == "battlefield" and (not known or whom["scope"] == "some"):
            yield IgnoredPart(op="bring")
        elif zone and known:
            yield IgnoredPart(op="move", words=(zone,), **whom)

    def _damage(self, sentence: Sentence, at: int, end: int) -> Iterator[IgnoredPart]:
        lower = sentence.lower
        places = [end] if lower[at].startswith("fight") else []
        places += [n + 1 for n in range(end, len(lower) - 1) if lower[n] in ("to", "among")]
        for place in places:
            if lower[place - 2] in ("equal", "up"):
                continue
            if {"player", "opponent", "you", "controller", "any"} & set(lower[place : place + 2]):
                yield IgnoredPart(op="change_life")
            whom = self._objects(sentence, place)
            if whom or lower[place : place + 2] == ("each", "other"):
                yield IgnoredPart(op="damage", **(whom or {"scope": "affected"}))
            return

    def _objects(self, sentence: Sentence, at: int) -> dict[str, Any]:
        """Return the `scope` and `objects` of the phrase at a place, if it names any."""
        lower = sentence.lower
        at += 2 * (lower[at : at + 2] == ("each", "of") or lower[at] == "and")  # "untap and goad"
        at = min(at, len(sentence.words))
        end, tree = sentence.longest("target_head", at)
        if tree is not None:
            start = lower.index("target", at) + 1
            objects: Selector | None = described(sentence, start, self.source)
            if "another" in lower[at:start] or "other" in lower[at:start]:
                objects = objects and t.every(objects, t.negated(t.SELF))
            return {"scope": self.targeting, "objects": objects}
        if sentence.matches("own_thing", at):
            return {"scope": "own", "objects": t.SELF}
        if lower[at] in ("enchanted", "equipped"):
            return {"scope": "each", "objects": t.ATTACHED}
        if sentence.matches("pronoun", at):
            plural = lower[at] in ("them", "they", "those") and self.spoken.get("objects")
            return {"scope": "affected"} if plural else self.spoken
        end, tree = sentence.longest("determiner", at)
        if objects := described(sentence, at if lower[at] == "another" else end, self.source):
            every = tree.label == "every_one" if tree else lower[at] != "another"
            return {"scope": "each" if every else "some", "objects": objects}
        return {}
