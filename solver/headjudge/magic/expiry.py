"""Follows "for as long as" effects down the list: one that ends never begins again (611.2b)."""

from collections.abc import Iterator
from typing import NamedTuple

from headjudge.asp import Answer, Fact, term
from headjudge.cards.effects import Effect
from headjudge.magic import predicates as p
from headjudge.magic.board import EVENTS, Item
from headjudge.magic.facts import fixed_effects
from headjudge.magic.history import History
from headjudge.magic.reach import last_layer_read
from headjudge.magic.run import Run
from headjudge.magic.steps import evaluate
from headjudge.magic.wordings import Wordings

MAX_WATCHED = 300  # entries that may end such an effect: each needs a solve
WATCHED = ("while", "its_controllers_next_turn")


class _Hold(NamedTuple):
    entry: str
    number: int
    effect: Effect
    object: str


class Watch:
    def __init__(self, history: History) -> None:
        self._board, self._reading = history.board, history.reading
        self._holds: list[_Hold] = []
        self._last: Answer | None = None  # for the board before the newest entry

    def after(self, items: list[Item]) -> list[Item]:
        """Return `items`, with the effects that the last of them ends marked as ended."""
        newest = items[-1]
        if self._holds and not self._last:
            self._last = self._ask(items[:-1], [])
        if self._holds and self._last and self._can_end_one(items, self._last):
            facts: list[Fact] = [p.HeldBefore(*held) for held in self._last.atoms(p.StillHolds)]
            facts += [p.TurnBegins()] if newest.kind == "end_turn" else []
            while self._holds:  # the end of one effect may be the end of another
                self._last = self._ask(items, facts)
                if not (endings := self._last.atoms(p.EndsFor)):
                    break
                for ended in endings:
                    self._holds = [h for h in self._holds if (h.entry, h.number, h.object) != ended]
                    items = [_ended(i, ended) if i.id == ended.entry else i for i in items]
                facts = [p.HeldBefore(*held) for held in self._last.atoms(p.StillHolds)]
        for number, (effect, _, found) in enumerate(fixed_effects(self._board, newest)):
            if effect.duration in WATCHED and found.ended_for is None:
                self._holds += [
                    _Hold(newest.id, number, effect, name) for name in found.objects or []
                ]
                self._last = None
        return items

    def _can_end_one(self, items: list[Item], before: Answer) -> bool:
        """Only a saving: tell whether the last entry can make any difference to what is watched."""
        item = items[-1]
        if item.kind in (*EVENTS, "put_counters", "cancel_counters"):
            return True
        if before.atoms(p.NoticesArrivals):
            if len(self._board.items) - len(items) >= MAX_WATCHED:
                entry = self._board.by_id[self._holds[0].entry]
                message = f"more entries may end {entry.id} than the limit, {MAX_WATCHED}"
                raise self._board.refusal(entry, None, message, "List some of them before it.")
            return True
        has_effects = item.entry.fixed or any(each.effects for each in item.abilities())
        return bool(has_effects) and self._through() > "1a"

    def _through(self) -> str:
        return max(last_layer_read(hold.effect, to_end=True) for hold in self._holds)

    def _ask(self, items: list[Item], facts: list[Fact]) -> Answer:
        def question(wordings: Wordings) -> Iterator[Fact]:
            yield from facts
            for entry, number, effect, name in self._holds:
                yield p.WatchesOver(entry, number, wordings.effect(effect, None), name)

        run = Run(self._board, items, self._reading, ["lookback"], question, self._through())
        run.program.ground("watch")
        evaluate(run.program, term("watch"))
        run.program.ground("expire")
        return run.answer


def _ended(item: Item, ended: p.EndsFor) -> Item:
    fixed = item.entry.fixed
    assert fixed
    found = [fixed, *fixed.then]
    ended_for = [*(found[ended.number].ended_for or []), ended.object]
    found[ended.number] = found[ended.number].model_copy(update={"ended_for": ended_for})
    return item.having(fixed=found[0].model_copy(update={"then": found[1:]}))
