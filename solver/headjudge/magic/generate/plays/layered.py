"""A continuous effect changes what triggers (603.6b, 603.10), or how a permanent enters (614.12).

A draft is `about` the card with that effect, and then the card whose ability hangs on it. The first
has no ability that watches events, so what changes when it is taken away is due to the layers.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from typing import TypeVar

from headjudge.core.asp import in_time
from headjudge.core.text import counted
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.effects import Ability, Effect
from headjudge.magic.cards.scripts import Clause, Pattern
from headjudge.magic.english.describe import describe_effect
from headjudge.magic.facts.card_layers import layers_of
from headjudge.magic.generate.plays.drafts import Draft, attached, is_attachment, piece_of
from headjudge.magic.generate.plays.guesses import (
    OPPONENT,
    YOU,
    Piece,
    changed,
    fits,
    may_bear_on,
    passes,
    retypes,
)
from headjudge.magic.generate.plays.occasions import Watcher, event_of, occasion_for
from headjudge.magic.generate.plays.replaying import endings, replayed
from headjudge.magic.generate.plays.rulings import Shown, state_words
from headjudge.magic.generate.plays.stock import Stock, clauses_of, is_usable
from headjudge.magic.library.classes import essence
from headjudge.magic.plays.result import PlayResult

T = TypeVar("T")
Changer = tuple[Card, Effect]
Watching = tuple[Card, Pattern]

_DRAWS = 6_000  # of two cards at random, most of which have nothing to do with each other
_SIMPLEST = 4  # cards of a class that are drawn from
_WATCHES = ("trigger", "replacement", "prevention", "silence", "repetition", "tally")
_PLAIN = ("gain_life", "lose_life", "draw", "put_counters", "create", "damage", "effect", "tap")


def trigger_drafts(
    stock: Stock, random: Random, layers: Collection[str]
) -> Iterator[tuple[object, Draft]]:
    return _Drawing(stock, random, _is_plain_trigger).drafts(layers)


def entering_drafts(
    stock: Stock, random: Random, layers: Collection[str]
) -> Iterator[tuple[object, Draft]]:
    return _Drawing(stock, random, _changes_entering, of_newcomer=True).drafts(layers)


def changes_triggers(draft: Draft) -> bool:
    results = _with_and_without(draft)
    return bool(results and _triggers(draft, results[0]) != _triggers(draft, results[1]))


def changes_entering(draft: Draft) -> bool:
    results = _with_and_without(draft)
    return bool(results and len({_arrival(draft, each) for each in results} - {None}) == 2)


def triggers_shown(draft: Draft) -> Shown | None:
    if not (results := _replayed_both(draft)):
        return None
    with_it, without = (_triggers(draft, each) for each in results)
    if with_it == without:
        return None
    note = (
        f"{_cause(draft)} So abilities of {draft.about[1]} trigger {counted(with_it, 'time')}"
        f" (603.2). Without {draft.about[0]} they trigger {counted(without, 'time')}."
    )
    return Shown(draft.scenario(), results[0], note, results[1])


def entering_shown(draft: Draft) -> Shown | None:
    if not (results := _replayed_both(draft)):
        return None
    with_it, without = (_arrival(draft, each) for each in results)
    note = (
        f"{_cause(draft)} That counts for a permanent as it enters (614.12), so {_newcomer(draft)}"
        f" enters {with_it}. Without {draft.about[0]} it enters {without}."
    )
    return Shown(draft.scenario(), results[0], note, results[1]) if with_it != without else None


@dataclass
class _Drawing:
    stock: Stock
    random: Random
    wanted: Callable[[Clause], bool]
    of_newcomer: bool = False  # the effect must be on the permanent that enters

    def drafts(self, layers: Collection[str]) -> Iterator[tuple[object, Draft]]:
        """Go round the ways in which an effect can bear on an ability."""
        changers = list(_changers(self.stock))
        found = layers_of([Ability(kind="static", effects=(each,)) for _, each in changers])
        changers = [c for c, its in zip(changers, found, strict=True) if set(its) & set(layers)]
        watching = [
            (card, pattern)
            for card, clause in self.stock.having(self.wanted)
            for pattern in clause.patterns[:1]
        ]
        watchers = _classes(watching, lambda each: (each[0].faces[0].types, each[1].tests))
        ways = [
            self._tries(way, _classes(some, lambda each: essence(each[1])), watchers)
            for way, some in (
                (self._removing, [each for each in changers if _removes_abilities(each[1])]),
                (self._granting, [each for each in changers if self._granted(each[1])]),
                (self._retyping, [each for each in changers if retypes(each[1])]),
            )
            if some
        ]
        for in_turn in zip_longest(*ways):
            yield from filter(None, in_turn)

    def _tries(
        self,
        way: Callable[[Piece, Effect, Watching | None], Draft | None],
        changers: list[list[Changer]],
        watchers: list[list[Watching]],
    ) -> Iterator[tuple[object, Draft]]:
        for _ in in_time(range(min(_DRAWS, 40 * len(changers) * max(1, len(watchers))))):
            card, effect = self._drawn(changers)
            watching = self._drawn(watchers) if watchers else None
            source = piece_of(card, self.random.choice((YOU, YOU, OPPONENT)))
            if draft := way(source, effect, watching):
                last = next(iter(draft.plays[-1]))
                yield (essence(effect), "cast" if last == "play" else last), draft

    def _drawn(self, classes: list[list[T]]) -> T:
        return self.random.choice(self.random.choice(classes)[:_SIMPLEST])

    def _removing(self, source: Piece, effect: Effect, watching: Watching | None) -> Draft | None:
        if not watching or is_attachment(watching[0]):
            return None
        return self._bearing_on(source, effect, piece_of(watching[0], YOU), watching[1])

    def _granting(self, source: Piece, effect: Effect, _: Watching | None) -> Draft | None:
        if not self.stock.props:
            return None
        holder = piece_of(self.random.choice(self.stock.props), YOU)
        return self._bearing_on(source, effect, holder, self._granted(effect)[0].patterns[0])

    def _bearing_on(
        self, source: Piece, effect: Effect, holder: Piece, pattern: Pattern
    ) -> Draft | None:
        placed = attached(source, holder) if effect.subject.op == "attached" else source
        if not placed or not fits(effect.subject, holder, placed) or holder.name == source.name:
            return None
        met = occasion_for([Watcher(holder, pattern)], (holder, placed), self.stock)
        if met and self.of_newcomer and met.object != holder:
            return None
        return met and Draft(met.pieces, met.plays, (source.name, holder.name))

    def _retyping(self, source: Piece, effect: Effect, watching: Watching | None) -> Draft | None:
        if not watching or is_attachment(watching[0]) or "Aura" in source.face.subtypes:
            return None
        holder, pattern = piece_of(watching[0], self.random.choice((YOU, OPPONENT))), watching[1]
        tests = [test for test in pattern.tests if test.role == "object" and test.objects]
        if not tests or effect.subject.op in ("self", "attached") or holder.name == source.name:
            return None

        def is_seen_otherwise(piece: Piece) -> bool:
            after = changed(piece, effect, source)
            return after is not piece and passes(tests[0], piece, holder) != passes(
                tests[0], after, holder
            )

        if not may_bear_on(effect, tests[0].objects):
            return None
        met = occasion_for(
            [Watcher(holder, pattern)], (holder, source), self.stock, is_seen_otherwise
        )
        return met and Draft(met.pieces, met.plays, (source.name, holder.name))

    def _granted(self, effect: Effect) -> list[Clause]:
        gained = (each.ability for each in effect.changes if each.op == "gain" and each.ability)
        return list(filter(self.wanted, clauses_of(gained)))


def _changers(stock: Stock) -> Iterator[Changer]:
    for card in in_time(stock.permanents):
        abilities = card.faces[0].abilities
        effects = [effect for ability in abilities for effect in ability.effects]
        if len(effects) == 1 and not effects[0].condition and effects[0].subject.op != "self":
            is_quiet = all(clause.kind not in _WATCHES for clause in clauses_of(abilities))
            if is_quiet and is_usable(card):
                yield card, effects[0]


def _removes_abilities(effect: Effect) -> bool:
    return any(
        (each.op == "lose" and not (each.pattern and each.pattern.keyword))
        or (each.op, each.aspect) == ("set", "land_type")
        for each in effect.changes
    )


def _is_plain_trigger(clause: Clause) -> bool:
    return clause.kind == "trigger" and _is_plain(clause)


def _changes_entering(clause: Clause) -> bool:
    return clause.kind == "replacement" and _is_plain(clause) and clause.patterns[0].kind == "enter"


def _is_plain(clause: Clause) -> bool:
    """Tell whether it always does the same, with no choice, on an event that can be set up."""
    return (
        bool(clause.patterns and event_of(clause.patterns[0]))
        and not (clause.condition or clause.patterns[0].condition)
        and len(clause.modes) == 1
        and not clause.modes[0].targets
        and all(each.op in _PLAIN for each in clause.modes[0].instructions)
    )


def _classes(members: list[T], key: Callable[[T], object]) -> list[list[T]]:
    classes: dict[object, list[T]] = {}
    for member in members:
        classes.setdefault(key(member), []).append(member)
    return list(classes.values())


def _without_effect(draft: Draft) -> Draft | None:
    is_there = any(each.name == draft.about[0] for each in draft.pieces)
    return draft.without(draft.about[0]) if is_there else None


def _with_and_without(draft: Draft) -> tuple[PlayResult, PlayResult] | None:
    rest = _without_effect(draft)
    with_it = endings(draft.scenario(), 1) if rest else []
    without = endings(rest.scenario(), 1) if rest and with_it else []
    if not (without and with_it[0].result.legal and without[0].result.legal):
        return None
    return with_it[0].result, without[0].result


def _replayed_both(draft: Draft) -> tuple[PlayResult, PlayResult] | None:
    rest = _without_effect(draft)
    with_it = replayed(draft.scenario())
    without = replayed(rest.scenario()) if rest and with_it else None
    if not (with_it and without):
        return None
    # What the effect kills has no ability left to trigger, which would be another point.
    zones = [{id: each.zone for id, each in r.objects.items()} for r in (with_it, without)]
    stays = all(zones[0][p.name] == zones[1].get(p.name, "battlefield") for p in draft.pieces)
    return (with_it, without) if stays else None


def _triggers(draft: Draft, result: PlayResult) -> int:
    return result.triggered.get(draft.about[1], 0)


def _newcomer(draft: Draft) -> str:
    return str(draft.plays[-1].get("cast") or draft.plays[-1].get("play"))


def _arrival(draft: Draft, result: PlayResult) -> str | None:
    state = result.objects.get(_newcomer(draft))
    is_plain = state and state.zone == "battlefield" and not result.triggered
    return state_words(state) if state and is_plain else None


def _cause(draft: Draft) -> str:
    (source,) = (each for each in draft.pieces if each.name == draft.about[0])
    (effect,) = (effect for ability in source.face.abilities for effect in ability.effects)
    if any(each.op == "lose" for each in effect.changes) and _removes_abilities(effect):
        return f"{source.name} takes abilities away."
    if any(each.ability and not each.ability.keyword for each in effect.changes):
        return f"{source.name} grants an ability."
    return f"{source.name}: {describe_effect(effect).rstrip('.')}."
