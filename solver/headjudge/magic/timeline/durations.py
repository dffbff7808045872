"""Follows "for as long as" effects down the list: one that ends never begins again (611.2b)."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from headjudge.core import switches
from headjudge.core.asp import Answer, Fact, term
from headjudge.magic.cards.effects import Effect
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import fixed_effects
from headjudge.magic.layers.reach import last_layer_read
from headjudge.magic.layers.run import Run
from headjudge.magic.layers.steps import evaluate
from headjudge.magic.scenario.board import EVENTS, Item
from headjudge.magic.timeline.history import History

MAX_WATCHED = 300  # entries that may end such an effect: each needs a solve
WATCHED = ("while", "its_controllers_next_turn")


class _Hold(NamedTuple):
    entry: str
    number: int
    effect: Effect
    object: str

    @property
    def key(self) -> p.EndsFor:
        return p.EndsFor(self.entry, self.number, self.object)


class Watch:
    def __init__(self, history: History) -> None:
        self._board, self._reading = history.board, history.reading
        self._notes = history.notes
        self._holds: list[_Hold] = []
        self._last: Answer | None = None  # for the board before the newest entry

    def after(self, items: list[Item]) -> list[Item]:
        """Return `items`, with the effects that the last of them ends marked as ended."""
        newest = items[-1]
        begun = [
            _Hold(newest.id, number, effect, name)
            for number, (effect, _, found) in enumerate(fixed_effects(self._board, newest))
            if effect.duration in WATCHED and found.ended_for is None
            for name in found.objects or []
        ]
        unstarted = self._never_start(items, begun)
        items = _ended(items, unstarted)
        self._holds += [hold for hold in begun if hold.key not in unstarted]
        if not self._holds or not (begun or self._can_end_one(items)):
            return items
        facts: list[Fact] = [p.TurnBegins()] if newest.kind == "end_turn" else []
        while self._holds:  # the end of one effect may be the end of another
            held = self._last.atoms(p.StillHolds) if self._last else []
            facts += [p.HeldBefore(*each) for each in held]
            self._last = self._ask(items, self._holds, facts)
            if not (endings := self._last.atoms(p.EndsFor)):
                break
            self._holds = [hold for hold in self._holds if hold.key not in endings]
            items, facts = _ended(items, endings), []
        return items

    def _never_start(self, items: list[Item], begun: list[_Hold]) -> list[p.EndsFor]:
        """Ask of the board without the new effects which of them have no time to last."""
        holds = [hold for hold in begun if hold.effect.lasts_while]
        if not holds:
            return []
        answer = self._ask(_ended(items, [hold.key for hold in holds]), holds, [])
        over, entry = list(answer.atoms(p.EndsFor)), items[-1].id
        if over:
            self._notes.append(
                f'The "for as long as" of {entry} is false at its place in the list, so that'
                " effect does nothing (611.2b)."
            )
        elif answer.atoms(p.TakenToLast):
            self._notes.append(
                f'The "for as long as" of {entry} is taken to be true, though the board does not'
                ' show it: state "tapped: false" or a fact, or leave the entry out, if it is over.'
            )
        return over

    def _can_end_one(self, items: list[Item]) -> bool:
        """Only a saving: tell whether the last entry can make any difference to what is watched."""
        item = items[-1]
        if not switches.is_on("skipped_solves"):
            return True
        if item.kind in (*EVENTS, "put_counters", "cancel_counters"):
            return True
        if self._last and self._last.atoms(p.NoticesArrivals):
            if len(self._board.items) - len(items) >= MAX_WATCHED:
                entry = self._board.by_id[self._holds[0].entry]
                message = f"more entries may end {entry.id} than the limit, {MAX_WATCHED}"
                raise self._board.refusal(entry, None, message, "List some of them before it.")
            return True
        has_effects = (
            item.entry.fixed or item.replacements or any(each.effects for each in item.abilities())
        )
        return bool(has_effects) and _through(self._holds) > "1a"

    def _ask(self, items: list[Item], holds: list[_Hold], facts: list[Fact]) -> Answer:
        def question(wordings: Wordings) -> Iterator[Fact]:
            yield from facts
            for entry, number, effect, name in holds:
                yield p.WatchesOver(entry, number, wordings.effect(effect, None), name)

        run = Run(
            self._board, items, self._reading, ["timeline/lookback"], question, _through(holds)
        )
        run.program.ground("watch")
        evaluate(run.program, term("watch"))
        run.program.ground("expire")
        return run.answer


def _through(holds: list[_Hold]) -> str:
    return max(last_layer_read(hold.effect, to_end=True) for hold in holds)


def _ended(items: list[Item], endings: Iterable[p.EndsFor]) -> list[Item]:
    for ended in endings:
        items = [_with_end(item, ended) if item.id == ended.entry else item for item in items]
    return items


def _with_end(item: Item, ended: p.EndsFor) -> Item:
    fixed = item.entry.fixed
    assert fixed
    found = [fixed, *fixed.then]
    ended_for = [*(found[ended.number].ended_for or []), ended.object]
    found[ended.number] = found[ended.number].model_copy(update={"ended_for": ended_for})
    return item.having(fixed=found[0].model_copy(update={"then": found[1:]}))
