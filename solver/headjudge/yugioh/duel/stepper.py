"""Runs the encodings one step at a time. It carries the state and decides nothing."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from headjudge.core import asp
from headjudge.core.asp import Fact
from headjudge.core.errors import SolverBug
from headjudge.yugioh.cards.model import Card
from headjudge.yugioh.duel import programs
from headjudge.yugioh.duel.atoms import Becomes, Ends, IsIllegal, Made
from headjudge.yugioh.duel.bearing import Bearing
from headjudge.yugioh.duel.start import fixed_facts, starting_state
from headjudge.yugioh.duel.state import State, Step
from headjudge.yugioh.duel.table import Duel, fresh_id
from headjudge.yugioh.facts.cards import CardFacts
from headjudge.yugioh.facts.words import fact

_MOST_REFRESHES = 20


class Engine:
    def __init__(self, duel: Duel, clock: asp.Clock | None = None) -> None:
        self.duel, self.clock = duel, clock
        self.cards = CardFacts([piece.card for piece in duel.pieces])
        self._bearing = Bearing(self.cards, list(fixed_facts(duel)))
        self._step = lru_cache(maxsize=20_000)(self._only_step)
        self.opening = list(self._refresh(first := State(starting_state(duel, self.cards))))
        self.start = self.opening[-1].after if self.opening else first

    def play(self, state: State, play: Iterable[Fact]) -> Step:
        """Judge and make one play. With a `Verdict`, the state after it means nothing."""
        play = tuple(play)
        deed = next((each[2] for each in play if each[0] == "play"), None)
        files = {None: programs.PASSING, "activate": programs.ACTIVATING}.get(deed, programs.DOING)
        step = self._step(files, state, play)
        if step.answer.atoms(IsIllegal):
            return self._step((*files, *programs.VERDICT), state, play)
        return step

    def judge(self, state: State, plays: Iterable[Fact]) -> asp.Answer:
        """Judge many plays at once, each with one pass assumed if need be."""
        return self._step(
            programs.OFFERS, state, (*plays, fact("option", "implicit_passes"))
        ).answer

    def settle(self, state: State, given: Iterable[Fact] = ()) -> Iterator[Step]:
        """Yield the steps that the game takes by itself, until a player is to act."""
        while True:
            for step in self._refresh(state):
                yield step
                state = step.after
            due = {task for (task,) in state.of("due")}
            if not (task := next((each for each in programs.TASKS if each in due), None)):
                return
            step = self._step(programs.TASKS[task], state, (fact("task", task), *given), task)
            yield step
            state = step.after

    def ids(self, state: State) -> list[str]:
        """Return the id of every card and token, in the order of their numbers."""
        ids = [piece.id for piece in self.duel.pieces]
        for card in self.all_cards(state)[len(ids) :]:
            ids.append(fresh_id(card.name, ids))
        return ids

    def all_cards(self, state: State) -> list[Card]:
        tokens = [self.cards.writer.tokens[made.action] for made in state.atoms(Made)]
        return [*(piece.card for piece in self.duel.pieces), *tokens]

    def _refresh(self, state: State) -> Iterator[Step]:
        if not self._bearing.may_change_numbers(state):
            return
        for _ in range(_MOST_REFRESHES):
            step = self._step(programs.REFRESHING, self._bearing.for_numbers(state), (), "refresh")
            before, state = state, _changed(state, step.answer)
            yield Step(before, step.answer, state, "refresh")
            if state == before:
                return
        raise SolverBug("ATK and DEF do not settle")

    def _only_step(
        self, files: programs.Files, state: State, given: tuple[Fact, ...], task: str | None = None
    ) -> Step:
        facts = self._bearing.facts(state, given, task)
        program = asp.Program([f"yugioh/{file}.lp" for file in files], facts, clock=self.clock)
        program.ground("base")
        answer = program.only()
        return Step(state, answer, _changed(state, answer), task)


def _changed(state: State, answer: asp.Answer) -> State:
    ended = state.difference(atom.fact for atom in answer.atoms(Ends))
    return State(ended.union(atom.fact for atom in answer.atoms(Becomes)))
