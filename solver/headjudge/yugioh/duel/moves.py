"""The moves that a search follows from a position: plays, and choices as a link resolves."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from headjudge.core.asp import Clock, Fact
from headjudge.core.errors import Stopped
from headjudge.yugioh.duel.account import written_play
from headjudge.yugioh.duel.atoms import (
    AskedAt,
    Begins,
    Controller,
    Link,
    MayPick,
    Outcome,
    OutOfScope,
    Question,
    Verdict,
)
from headjudge.yugioh.duel.file_format import Play
from headjudge.yugioh.duel.offers import Offerer, subsets
from headjudge.yugioh.duel.refusals import unjudged_trigger, why_out_of_scope
from headjudge.yugioh.duel.state import State, Step
from headjudge.yugioh.duel.stepper import Engine
from headjudge.yugioh.facts.words import fact

MAX_STATES = 20_000

Resolved = tuple[tuple[int, str], ...]  # each link's card and outcome, as they resolved


class Choice(NamedTuple):
    """What is chosen as a link resolves. It belongs in the play that made the link."""

    links_above: int
    card: str
    picks: tuple[str, ...] = ()
    accept: bool = True


class Move(NamedTuple):
    player: int
    made: Play | Choice
    after: State
    resolved: Resolved = ()
    group: int | None = None  # of a trigger that joins the chain in its turn
    unfinished: str | None = None  # why what comes of it cannot be judged
    before_the_end: State | None = None  # of the phase, if it ends it

    @property
    def is_link(self) -> bool:
        return isinstance(self.made, Play) and bool(self.made.activate)


@dataclass
class Moves:
    moves: list[Move] = field(default_factory=list)
    stuck: str | None = None  # why no move can be judged
    lacking: dict[int, str] = field(default_factory=dict)  # why a player may have other moves


def in_battle(state: State) -> bool:
    return bool(state.value("attacker")) or "damage" in state.value("phase")


class Mover:
    def __init__(self, engine: Engine, clock: Clock) -> None:
        self._engine, self._clock, self.offerer = engine, clock, Offerer(engine)
        self._cached = cache(self._moves)

    def moves(self, state: State, linking: tuple[int, ...]) -> Moves:
        """Return the passes and choices, and the activations of the players in `linking`."""
        self._clock.check()
        states = self._cached.cache_info().currsize
        if states > MAX_STATES:
            raise Stopped(f"the search is past the limit of {MAX_STATES:,} positions")
        self._clock.report(f"{states:,} positions searched")
        return self._cached(state, linking)

    def _moves(self, state: State, linking: tuple[int, ...]) -> Moves:
        if state.of("due"):
            return self._choices(state)
        engine, found = self._engine, Moves()
        triggers, ids = self.offerer.triggers(state), engine.ids(state)
        if why := unjudged_trigger(triggers, engine):
            return Moves(stuck=why)
        holder, groups = state.value("priority"), dict(triggers.groups)
        acting = [player for player in linking if player == holder or groups or triggers.unsure]
        if acting:
            offers = self.offerer.offers(state, activations_of=acting)
            controllers = dict(state.atoms(Controller))
            for play in offers.unsure:
                why = f"whether {ids[play.card - 1]} could be activated is not known"
                found.lacking[controllers[play.card]] = why
            if offers.is_sampled:
                found.lacking |= dict.fromkeys(acting, "a choice has too many ways to try them all")
            for play in offers.legal:
                facts = [*self.offerer.facts(0, play), fact("says", 0, "open"), *triggers.facts()]
                move = self._after(
                    controllers[play.card], written_play(engine, play, ids), state, facts
                )
                found.moves += [move._replace(group=groups.get(play.effect or ""))] if move else []
        passing = Play.model_validate({"pass": engine.duel.players[holder - 1]})
        move = self._after(holder, passing, state, [fact("pass", holder), *triggers.facts()])
        found.moves += [move] if move else []
        return found

    def _after(self, player: int, play: Play, state: State, facts: list[Fact]) -> Move | None:
        step = self._engine.play(state, facts)
        if why := self._beyond(step):
            return Move(player, play, state, unfinished=why)
        return None if step.answer.atoms(Verdict) else self._settled(player, play, step.after)

    def _settled(self, player: int, made: Play | Choice, state: State) -> Move:
        move = Move(player, made, state)
        for step in self._engine.settle(state):
            if step.answer.atoms(Question):
                break
            if why := self._beyond(step):
                return move._replace(unfinished=why)
            links = step.before.atoms(Link)
            ended = [
                (links[each.link - 1].card, str(each.outcome))
                for each in step.answer.atoms(Outcome)
            ]
            move = move._replace(after=step.after, resolved=(*move.resolved, *ended))
            if step.answer.atoms(Begins) and not in_battle(step.before):
                move = move._replace(before_the_end=step.before)
        if attacker := move.after.value("may_replay"):
            name = self._engine.ids(move.after)[attacker - 1]
            return move._replace(
                unfinished=f"the attack of {name} is replayed, and a search declares none"
            )
        return move

    def _beyond(self, step: Step) -> str | None:
        beyond = step.answer.atoms(OutOfScope)
        return why_out_of_scope(beyond[0], self._engine, step) if beyond else None

    def _choices(self, state: State) -> Moves:
        found = Moves()
        answer = next(s.answer for s in self._engine.settle(state) if s.answer.atoms(Question))
        ((user, action),), links = answer.atoms(AskedAt), state.atoms(Link)
        assert isinstance(user, int)
        ids = self._engine.ids(state)
        choice = Choice(len(links) - user, ids[links[user - 1].card - 1])

        def add(player: int, made: Choice, *facts: Fact) -> None:
            found.moves.append(self._settled(player, made, State(state.union(facts))))

        _, player, least, most = answer.atoms(Question)[0]
        if not most:  # whether to do an optional part is asked first
            add(player, choice, fact("said", user, "accepted"))
            add(player, choice._replace(accept=False), fact("said", user, "declined"))
            return found
        cards = [card for (card,) in answer.atoms(MayPick)]
        named = [card for card in cards if isinstance(card, int)]
        ways, is_whole = subsets(named, least if named == cards else 0, most)
        if not is_whole:
            found.lacking[player] = "a choice has too many ways to try them all"
        for way in ways:
            picked = _picked(user, way)
            made = choice._replace(picks=tuple(ids[card - 1] for card in way))
            add(player, made, fact("answered", user, action), *picked)
        return found


def _picked(link: int, cards: tuple[int, ...]) -> Iterator[Fact]:
    return (fact("picked", link, index, card) for index, card in enumerate(cards, 1))
