"""`solve`: plays a transcript through, as far as its first illegal play."""

from collections.abc import Iterable, Iterator

from headjudge.core.asp import Fact
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.core.names import key as name_key
from headjudge.yugioh.duel.account import Account, board, next_plays
from headjudge.yugioh.duel.atoms import Begins, Controller, Drawn, OutOfScope, Verdict
from headjudge.yugioh.duel.file_format import Play
from headjudge.yugioh.duel.offers import Offerer
from headjudge.yugioh.duel.reasons import why_illegal
from headjudge.yugioh.duel.refusals import unjudged_trigger, why_out_of_scope
from headjudge.yugioh.duel.result import ChainResult, Illegal, PlayMade
from headjudge.yugioh.duel.state import State, Step
from headjudge.yugioh.duel.stepper import Engine
from headjudge.yugioh.duel.table import Duel
from headjudge.yugioh.facts.words import fact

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
        self._offerer = Offerer(engine)
        self._log: list[PlayMade] = []
        self._steps_taken = 0
        self.state = engine.start
        self.illegal: Illegal | None = None
        for step in engine.opening:
            self._refuse_if_out_of_scope(step)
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
        ids, offers = self._engine.ids(state), self._offerer.offers(state)
        self._refuse_if_a_trigger_is_unsure(state)
        controllers = dict(state.atoms(Controller))
        usable = {
            (controllers[play.card], play.card)
            for play in (*offers.legal, *offers.after_a_pass)
            if play.deed == "activate"
        }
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
            waiting=[card for _, card in sorted(self._waiting())],
            missed_timing=self._account.missed,
            can_activate={
                name: sorted(ids[card - 1] for player, card in usable if player == number)
                for number, name in enumerate(players, 1)
            },
            ignored=self._account.ignored(state, offers),
            next_plays=next_plays(self._engine, state, offers),
            log=self._log,
            drawn={players[player - 1]: count for player, count in state.atoms(Drawn)},
        )

    def _waiting(self) -> set[tuple[int, str]]:
        """Return the group and the id of each card with a trigger that waits."""
        effects, ids = self._engine.cards.writer.effects, self._engine.ids(self.state)
        groups = self._offerer.triggers(self.state).groups
        return {(group, ids[effects[effect][0] - 1]) for effect, group in groups}

    def _window(self) -> tuple[str, str | None]:
        state = self.state
        if self._offerer.triggers(state).groups:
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
        verdict = illegal.verdict
        message = why_illegal(verdict, card, self._engine, illegal.state)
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
            yield from (steps := self._make(state, [fact("pass_both")]))
            state = steps[-1].after
        yield from self._make(state, [fact("decline")])

    def _until_phase(self, phase: str) -> Iterator[Step]:
        state, begun = self.state, list[str]()
        while phase not in begun:
            if begun.count("draw") == 2:
                hint = "The Damage Step is entered only by an attack that goes ahead."
                raise self._refusal(f'"goto: {phase}" is never reached', hint)
            yield from (
                steps := self._make(state, [fact("pass_both")], [fact("heading_for", phase)])
            )
            state = steps[-1].after
            begun += [atom.phase for step in steps for atom in step.answer.atoms(Begins)]

    def _make(self, state: State, play: Iterable[Fact], given: Iterable[Fact] = ()) -> list[Step]:
        """Return the step of a play, and those that the game then takes by itself."""
        self._refuse_if_a_trigger_is_unsure(state)
        play = [*play, *given, *self._offerer.triggers(state).facts()]
        if self._duel.scenario.passes == "implicit":
            play.append(fact("option", "implicit_passes"))
        steps = [self._engine.play(state, play)]
        self._refuse_if_out_of_scope(steps[0])
        if verdicts := steps[0].answer.atoms(Verdict):
            raise _IllegalPlay(verdicts[0], state)
        for step in self._engine.settle(steps[0].after, given):
            self._refuse_if_out_of_scope(step)
            steps.append(step)
            self._steps_taken += step.task != "refresh"
            if self._steps_taken > MAX_STEPS:
                raise self._past_the_limit(f"{MAX_STEPS:,} steps")
            if len(step.after.of("made")) > MAX_TOKENS:
                raise self._past_the_limit(f"{MAX_TOKENS} tokens")
        self._steps_taken += 1
        return steps

    def _facts(self, play: Play) -> Iterator[Fact]:
        if not play.card:
            both = name_key(play.pass_ or "") == "both"
            yield fact("pass_both") if both else fact("pass", self._duel.player(play.pass_ or ""))
            return
        deed = next(key for key in ("activate", "summon", "set", "attack") if getattr(play, key))
        yield fact("play", 0, "special_summon" if play.special else deed, self._card(play.card))
        for name, role, written in (("pay", "cost", play.pay), ("target", "target", play.targets)):
            cards = list(map(self._card, written))
            yield from (fact(name, 0, card) for card in cards)
            yield from (fact("given_twice", 0, role, c) for c in cards if cards.count(c) > 1)
        picks = dict.fromkeys(map(self._card, play.picks))
        yield from (fact("pick", 0, index, card) for index, card in enumerate(picks, 1))
        numbers = {
            "names_effect": play.effect,
            "names_option": play.option,
            "in_column": play.column,
        }
        yield from (fact(name, 0, number) for name, number in numbers.items() if number)
        words = (play.how, not play.accept and "declined", play.defense and "defense")
        yield from (fact("says", 0, word) for word in words if word)

    def _refuse_if_out_of_scope(self, step: Step) -> None:
        if beyond := step.answer.atoms(OutOfScope):
            raise self._refusal(why_out_of_scope(beyond[0], self._engine, step))

    def _refuse_if_a_trigger_is_unsure(self, state: State) -> None:
        if why := unjudged_trigger(self._offerer.triggers(state), self._engine):
            raise self._refusal(why)

    def _past_the_limit(self, limit: str) -> Refusal:
        return self._refusal(f"by this play the duel is past the limit of {limit}")

    def _card(self, written: str) -> int:
        if number := self._duel.number_of(written, self._engine.ids(self.state)):
            return number
        raise self._refusal(f'no token with the id "{written}" has been made by this play')

    def _refusal(self, message: str, hint: str | None = None) -> Refusal:
        at = min(len(self._log), len(self._duel.scenario.plays) - 1)
        place = ("plays", at) if at >= 0 else ("state",)
        return Refusal(self._duel.document.problem(place, message, hint))
