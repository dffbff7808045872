"""`solve`: plays a transcript through, as far as its first illegal play."""

from collections.abc import Iterable, Iterator

from headjudge.core.asp import Fact
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.core.names import key as name_key
from headjudge.yugioh.duel.account import Account, board, next_plays
from headjudge.yugioh.duel.atoms import (
    Begins,
    CanActivate,
    Controller,
    Made,
    OutOfScope,
    Verdict,
    Waits,
)
from headjudge.yugioh.duel.file_format import Play
from headjudge.yugioh.duel.reasons import why_illegal, why_out_of_scope
from headjudge.yugioh.duel.result import ChainResult, Ignored, Illegal, PlayMade
from headjudge.yugioh.duel.stepper import Engine, State, Step
from headjudge.yugioh.duel.table import Duel

MAX_STEPS = 4_000
MAX_TOKENS = 60


def solve(document: Document) -> ChainResult:
    """Check a transcript. An illegal play is an answer; a bad file raises `Refusal`."""
    return Transcript(Engine(Duel(document))).result()


class _IllegalPlay(Exception):
    def __init__(self, verdict: Verdict, state: State) -> None:
        self.verdict, self.state = verdict, state


class Transcript:
    """`state` is how things stand after the last legal play."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._duel = engine, engine.duel
        self._account = Account(engine)
        self._log: list[PlayMade] = []
        self._steps_taken = 0
        self.state = engine.start
        self.illegal: Illegal | None = None
        for play in self._duel.scenario.plays:
            self.add(play)

    def add(self, play: Play) -> None:
        """Make one more play, unless it or an earlier one is illegal."""
        if self.illegal is None:
            try:
                self._record(play, list(self._steps(play)))
            except _IllegalPlay as illegal:
                self.illegal = self._explain(play, illegal)

    def result(self) -> ChainResult:
        state, players = self.state, self._duel.players
        ids, offers = self._engine.ids(state), self._engine.offers(state)
        waiting = sorted((group, ids[card - 1]) for card, group in offers.atoms(Waits))
        usable = offers.atoms(CanActivate)
        window, priority = self._window()
        return ChainResult(
            legal=self.illegal is None,
            illegal=self.illegal,
            active=players[state.value("turn_player") - 1],
            phase=str(state.value("phase")),
            window=window,
            priority=priority,
            chains=self._account.chains(),
            **board(self._engine, state),
            waiting=[card for _, card in waiting],
            missed_timing=self._account.missed,
            can_activate={
                name: sorted(ids[card - 1] for player, card in usable if player == number)
                for number, name in enumerate(players, 1)
            },
            ignored=[
                Ignored(card=piece.id, text=piece.card.ignored)
                for piece in self._duel.pieces
                if piece.card.ignored
            ],
            next_plays=next_plays(self._engine, state, offers),
            log=self._log,
        )

    def _window(self) -> tuple[str, str | None]:
        state = self.state
        # Only a card with an occasion can be waiting, so most states need no asking.
        if state.value("occasion") and self._engine.offers(state).atoms(Waits):
            return "triggers", None
        return str(state.value("window")), self._duel.players[state.value("priority") - 1]

    def _record(self, play: Play, steps: list[Step]) -> None:
        if play.card:
            player: int | None = dict(self.state.atoms(Controller))[self._card(play.card)]
        else:
            player = self._duel.player(play.pass_ or "")
        window, priority = self._window()
        made = PlayMade(
            play=len(self._log) + 1,
            made=play,
            player=self._duel.players[player - 1] if player else None,
            phase=str(self.state.value("phase")),
            window=window,
            priority=priority,
            events=self._account.record(steps),
        )
        self._log.append(made)
        self.state = steps[-1].after

    def _explain(self, play: Play, illegal: _IllegalPlay) -> Illegal:
        card = self._card(play.card) if play.card else None
        verdict, ids = illegal.verdict, self._engine.ids(illegal.state)
        message = why_illegal(verdict, card, self._duel, illegal.state, ids)
        number = len(self._log) + 1
        return Illegal(play=number, reason=str(verdict.reason), message=message, attempted=play)

    def _steps(self, play: Play) -> Iterator[Step]:
        if play.goto == "open":
            return self._until_open()
        if play.goto:
            return self._until_phase(play.goto)
        return iter(self._make(self.state, self._facts(play)))

    def _until_open(self) -> Iterator[Step]:
        state = self.state
        while state.value("window") != "open" or state.value("passed"):
            yield from (steps := self._make(state, [("pass_both",)]))
            state = steps[-1].after
        yield from self._make(state, [("decline",)])

    def _until_phase(self, phase: str) -> Iterator[Step]:
        state, begun = self.state, list[str]()
        while phase not in begun:
            if begun.count("draw") == 2:
                hint = "The Damage Step is entered only by an attack that goes ahead."
                raise self._refusal(f'"goto: {phase}" is never reached', hint)
            yield from (steps := self._make(state, [("pass_both",)], [("heading_for", phase)]))
            state = steps[-1].after
            begun += [atom.phase for step in steps for atom in step.answer.atoms(Begins)]

    def _make(self, state: State, play: Iterable[Fact], given: Iterable[Fact] = ()) -> list[Step]:
        """Return the step of a play, and those that the game then takes by itself."""
        if self._duel.scenario.passes == "implicit":
            play = (*play, ("option", "implicit_passes"))
        steps = [self._engine.play(state, play)]
        if verdicts := steps[0].answer.atoms(Verdict):
            raise _IllegalPlay(verdicts[0], state)
        for step in self._engine.settle(steps[0].after, given):
            if beyond := step.answer.atoms(OutOfScope):
                raise self._refusal(why_out_of_scope(beyond[0], self._engine.ids(step.before)))
            steps.append(step)
        self._steps_taken += len(steps)
        if self._steps_taken > MAX_STEPS:
            raise self._refusal(f"by this play the duel is past the limit of {MAX_STEPS:,} steps")
        if len(steps[-1].after.atoms(Made)) > MAX_TOKENS:
            raise self._refusal(f"by this play the duel is past the limit of {MAX_TOKENS} tokens")
        return steps

    def _facts(self, play: Play) -> Iterator[Fact]:
        if not play.card:
            both = name_key(play.pass_ or "") == "both"
            yield ("pass_both",) if both else ("pass", self._duel.player(play.pass_ or ""))
            return
        deed = next(key for key in ("activate", "summon", "set", "attack") if getattr(play, key))
        yield "play", "special_summon" if play.special else deed, self._card(play.card)
        yield "target", self._card(play.target) if play.target else "none"
        paid = [self._card(written) for written in play.pay]
        for card in sorted(set(paid)):
            yield "pay", card
            if paid.count(card) > 1:
                yield "paid_twice", card

    def _card(self, written: str) -> int:
        if number := self._duel.number_of(written, self._engine.ids(self.state)):
            return number
        raise self._refusal(f'no token with the id "{written}" has been made by this play')

    def _refusal(self, message: str, hint: str | None = None) -> Refusal:
        return Refusal(self._duel.document.problem(("plays", len(self._log)), message, hint))
