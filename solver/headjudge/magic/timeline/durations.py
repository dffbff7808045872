"""Asks `for_as_long_as.lp`, after each entry, which effects end in the position that it leaves."""

from collections.abc import Sequence

from headjudge.core import switches
from headjudge.core.asp import Answer, Fact, term
from headjudge.core.messages import tr
from headjudge.magic.cards.effects import Effect
from headjudge.magic.facts import predicates as p
from headjudge.magic.layers.board_facts import fixed_effects
from headjudge.magic.layers.reach import last_layer_read
from headjudge.magic.layers.run import Run
from headjudge.magic.layers.steps import evaluate
from headjudge.magic.scenario.board import EVENTS, Item
from headjudge.magic.timeline.history import History
from headjudge.magic.timeline.transition import after

MAX_WATCHED = 300  # entries that may end such an effect: each needs a solve
_FILES = ["timeline/for_as_long_as"]


class Watch:
    def __init__(self, history: History) -> None:
        self._history, self._board = history, history.board
        self._watched: dict[tuple[str, int], Effect] = {}  # by entry and index
        self._notices_arrivals = False
        self._endings: list[p.EndsFor] = []

    def after(self, newest: Item) -> None:
        begun = {
            (newest.id, index): effect
            for index, (effect, _, found) in enumerate(fixed_effects(self._board, newest))
            if effect.duration in ("while", "its_controllers_next_turn")
            if found.objects and found.ended_for is None
        }
        self._watched |= begun
        if any(effect.lasts_while for effect in begun.values()):
            self._begin(newest)
        if not self._watched or not (begun or self._can_end_one(newest)):
            return
        facts: list[Fact] = [p.TurnBegins()] if newest.kind == "end_turn" else []
        while self._watched:  # the end of one effect may be the end of another
            answer = self._ask(facts)
            self._notices_arrivals = bool(answer.atoms(p.NoticesArrivals))
            endings = answer.atoms(p.EndsFor)
            self._go_on(endings, answer.atoms(p.NowHolds))
            watched = {(w.entry, w.number, w.object) for w in answer.atoms(p.WatchesOver)}
            left = {(entry, index) for entry, index, _ in watched.difference(endings)}
            self._watched = {key: each for key, each in self._watched.items() if key in left}
            if not endings:
                return
            facts = []

    def with_endings(self, items: list[Item]) -> list[Item]:
        """Return the entries, each with the objects for which its effects have ended."""
        by_id = {item.id: item for item in items}
        for ending in self._endings:
            by_id[ending.entry] = _with_end(by_id[ending.entry], ending)
        return list(by_id.values())

    def _begin(self, item: Item) -> None:
        answer = self._ask([p.AboutToBegin(item.id)])
        over = answer.atoms(p.EndsFor)
        self._go_on(over, [])
        if over or not answer.atoms(p.WatchesOver):
            self._history.notes.append(
                tr(
                    'The "for as long as" of {entry} is false at its place in the list, so that'
                    " effect does nothing (611.2b).",
                    entry=item.id,
                )
            )
        elif answer.atoms(p.TakenToLast):
            self._history.notes.append(
                tr(
                    'The "for as long as" of {entry} is taken to be true, though the board does'
                    ' not show it: state "tapped: false" or a fact, or leave the entry out, if it'
                    " is over.",
                    entry=item.id,
                )
            )

    def _go_on(self, endings: Sequence[p.EndsFor], holding: Sequence[p.NowHolds]) -> None:
        """Put what was found into the newest position."""
        history, count = self._history, len(self._history.entries)
        facts: list[Fact] = [p.EndedFor(*each) for each in endings]
        facts += [p.HasHeld(*each) for each in holding]
        history.positions[count] = after(self._board, history.position(count), facts=facts)
        self._endings += endings

    def _can_end_one(self, item: Item) -> bool:
        """Only a saving: tell whether an entry can make any difference to what is watched."""
        if not switches.is_on("skipped_solves"):
            return True
        if item.kind in (*EVENTS, "put_counters", "cancel_counters"):
            return True
        if self._notices_arrivals:
            if len(self._board.items) - len(self._history.entries) >= MAX_WATCHED:
                entry = self._board.by_id[next(iter(self._watched))[0]]
                message = f"more entries may end {entry.id} than the limit, {MAX_WATCHED}"
                raise self._board.refusal(entry, None, message, "List some of them before it.")
            return True
        has_effects = (
            item.entry.fixed or item.replacements or any(each.effects for each in item.abilities())
        )
        return bool(has_effects) and self._through() > "1a"

    def _ask(self, facts: Sequence[Fact]) -> Answer:
        history = self._history
        position = history.position(len(history.entries))
        run = Run(self._board, position, history.reading, _FILES, lambda _: facts, self._through())
        run.program.ground("watch")
        evaluate(run.program, term("watch"))
        run.program.ground("expire")
        return run.answer

    def _through(self) -> str:
        return max(last_layer_read(effect, to_end=True) for effect in self._watched.values())


def _with_end(item: Item, ended: p.EndsFor) -> Item:
    fixed = item.entry.fixed
    assert fixed
    found = [fixed, *fixed.then]
    ended_for = [*(found[ended.number].ended_for or []), ended.object]
    found[ended.number] = found[ended.number].model_copy(update={"ended_for": ended_for})
    return item.having(fixed=found[0].model_copy(update={"then": found[1:]}))
