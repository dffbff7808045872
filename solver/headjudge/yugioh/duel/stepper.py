"""Runs the encodings one step at a time. It carries the state and decides nothing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Literal, TypeVar

from headjudge.core import asp
from headjudge.core.asp import Fact
from headjudge.yugioh.duel import programs
from headjudge.yugioh.duel.atoms import Becomes, Ends, Made, OfferPays
from headjudge.yugioh.duel.duel_facts import as_atom, fixed_facts, numbered_actions, starting_state
from headjudge.yugioh.duel.table import Duel, fresh_id

Atom = TypeVar("Atom", bound=tuple[Any, ...])
# The predicates that hold of one thing at most.
Single = Literal[
    "due", "phase", "window", "turn_player", "priority", "passed", "occasion", "attacker", "play"
]


class State(frozenset[Fact]):
    """The facts of `core/state.lp`."""

    def atoms(self, kind: type[Atom]) -> list[Atom]:
        name = asp.predicate_name(kind)
        return sorted(kind(*terms) for predicate, *terms in self if predicate == name)

    def value(self, predicate: Single) -> Any:
        return next((terms[0] for name, *terms in self if name == predicate), None)

    def predicates(self) -> set[str]:
        return {predicate for predicate, *_ in self}


@dataclass(frozen=True)
class Step:
    before: State
    answer: asp.Answer
    after: State


class Engine:
    def __init__(self, duel: Duel, clock: asp.Clock | None = None) -> None:
        self.duel = duel
        self.start = State(starting_state(duel))
        self._clock = clock
        self._atom = cache(as_atom)
        self._fixed = fixed_facts(duel)
        self._step = lru_cache(maxsize=20_000)(self._only_step)

    def play(self, state: State, play: Iterable[Fact]) -> Step:
        """Judge and make one play. With a `Verdict`, the state after it means nothing."""
        play = tuple(play)
        deed = State(play).value("play")
        return self._step(programs.for_play(deed, state.predicates()), state, play)

    def settle(self, state: State, given: Iterable[Fact] = ()) -> Iterator[Step]:
        """Yield the steps that the game takes by itself, until a player is to act."""
        while task := state.value("due"):
            step = self._step(programs.for_task(task, state.predicates()), state, tuple(given))
            yield step
            state = step.after

    def offers(self, state: State) -> asp.Answer:
        """Derive the waiting triggers and all that could be played next."""
        return self._step(programs.OFFERS, state, (("option", "implicit_passes"),)).answer

    def choices(self, state: State, *, may_add_link: bool) -> list[Step]:
        """Let the solver choose the play: return a step for each legal pass or activation."""
        files = programs.for_search(may_add_link, state.predicates())
        program = self._program(files, state, [("may_add_link",)] if may_add_link else [])
        return [_step_from(state, answer) for answer in program.answers()]

    def ids(self, state: State) -> list[str]:
        """Return the id of every card and token, in the order of their numbers."""
        ids = [piece.id for piece in self.duel.pieces]
        for _, maker, made_by, _ in state.atoms(Made):
            for index, _, _, actions in numbered_actions(self.duel.pieces[maker - 1].card):
                if index == made_by and actions.tokens:
                    ids.append(fresh_id(actions.tokens.name, ids))
        return ids

    def _only_step(self, files: tuple[str, ...], state: State, given: tuple[Fact, ...]) -> Step:
        return _step_from(state, self._program(files, state, given).only())

    def _program(self, files: Iterable[str], state: State, given: Iterable[Fact]) -> asp.Program:
        facts = map(self._atom, (*self._fixed, *state, *given))
        paths = [f"yugioh/{file}.lp" for file in files]
        program = asp.Program(paths, facts, clock=self._clock)
        program.ground("base")
        return program


def _step_from(state: State, answer: asp.Answer) -> Step:
    ended = state.difference(atom.fact for atom in answer.atoms(Ends))
    return Step(state, answer, State(ended.union(atom.fact for atom in answer.atoms(Becomes))))


def payments(answer: asp.Answer) -> dict[tuple[str, int, asp.Term], list[int]]:
    """Return the cards that each offered way of paying takes."""
    paid = defaultdict(list)
    for atom in answer.atoms(OfferPays):
        paid[atom.deed, atom.card, atom.way].append(atom.paid)
    return paid
