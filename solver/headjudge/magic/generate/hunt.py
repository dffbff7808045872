"""The whole search for one goal: batch after batch, with each candidate cast and replayed."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal
from headjudge.magic.generate.batch_search import Search
from headjudge.magic.generate.batches import Batch, draw_batch, whole_batch
from headjudge.magic.generate.casting import cast
from headjudge.magic.generate.expectation import full_ruling
from headjudge.magic.generate.goals import Goal
from headjudge.magic.generate.notes import reason
from headjudge.magic.generate.role_classes import ListedPool, Pool
from headjudge.magic.generate.roles import Role
from headjudge.magic.generate.sketch import Sketch, entries_of, tidied
from headjudge.magic.generate.trial import Trial

PATIENCE = 30  # batches in a row that give no board, after which a sampled search ends
_CRAMPED = 3  # such batches, after which the samples get more slots
_MOST_USES = 3  # of one role in one sample, so that the boards vary
_TRIES = {False: 3, True: 40}  # candidates set aside, after which a batch is left: by `whole`
# How often each layer is tried, until the search has seen which ones give boards.
_ODDS = {
    "timestamp": {"2": 0.5, "3": 0.2, "4": 3.0, "5": 1.5, "6": 3.0, "7b": 2.0},
    "dependency": {"2": 0.5, "4": 6.0, "5": 0.3, "6": 3.0, "7b": 0.3, "7c": 0.3},
    "existence": {"4": 3.0, "6": 3.0},
    "text": {"3": 8.0},
    "what_it_does": {"2": 4.0, "4": 0.5, "6": 2.0, "7a": 0.5, "7b": 1.0, "7c": 1.0},
}
_USUAL_ODDS = {"2": 0.3, "4": 12.0, "6": 0.6}
_LONG_ODDS = 0.03
_STRAYING = ("704.5m", "704.5n", "704.5p", "702.103f")  # an attachment is not where it may be

Scenario = dict[str, Any]


class Hunt:
    """Iterate for the boards. Afterward, `scope` says what was searched."""

    def __init__(self, goal: Goal, pool: Pool, seed: int, clock: Clock) -> None:
        self.goal, self.pool, self.clock = goal, pool, clock
        self._random = Random(f"{goal} {seed}")
        self._found: list[Counter[Any]] = []  # the shapes of each board's effects
        self._batches: Counter[str] = Counter()
        self._met: set[str] = set()
        self._slots = (0, 0)
        self._set_aside = 0
        self._sampled = False
        self._ended = False

    def __iter__(self) -> Iterator[Scenario]:
        layers = list(self.goal.layers)
        for layer in self.goal.layers if isinstance(self.pool, ListedPool) else ():
            if self.pool.actors(layer) and (batch := whole_batch(self.pool, self.goal, layer)):
                layers.remove(layer)
                yield from self._boards_of(batch)
        yield from self._sample(layers)
        self._ended = True

    @property
    def unused(self) -> list[str]:
        return self.pool.unused

    @property
    def exhausted(self) -> bool:
        """Whether it is proved that the bound holds no board but for those found and their like."""
        return self._ended and not self._sampled and not self._set_aside

    @property
    def scope(self) -> str:
        layers = sorted(self._batches)
        if not layers:
            which = "any layer" if len(self.goal.layers) > 4 else _layers(list(self.goal.layers))
            usable = f"no card that the search can use has an effect in {which}"
            return usable if self._ended else "nothing yet"
        boards = "boards of up to {} entries with effects and {} without".format(*self._slots)
        if self._sampled:
            batches = self._batches.total()
            cards = f"in {batches} sample{'s' * (batches != 1)} that held {len(self._met)} cards"
        else:
            cards = "of the listed cards, each used once, untapped and without counters"
        aside = f"; {self._set_aside} set aside on replay" if self._set_aside else ""
        return f"{boards}, {cards}, in {_layers(layers)}{aside}"

    def _sample(self, layers: list[str]) -> Iterator[Scenario]:
        hits: Counter[str] = Counter()
        usual = _ODDS.get(self.goal.clause or self.goal.kind, _USUAL_ODDS)
        barren = 0
        while layers and barren < PATIENCE:
            odds = [
                usual.get(each, _LONG_ODDS) * (2 + hits[each]) / (2 + self._batches[each])
                for each in layers
            ]
            (layer,) = self._random.choices(layers, odds)
            if not self.pool.actors(layer):
                layers.remove(layer)
                continue
            self._sampled = True
            barren += 1
            batch = draw_batch(self.pool, self.goal, layer, barren > _CRAMPED, self._random)
            for board in self._boards_of(batch):
                hits[layer] += 1
                barren = 0
                yield board

    def _boards_of(self, batch: Batch) -> Iterator[Scenario]:
        self.clock.check()
        try:
            search = Search(self.goal, batch, self.clock)
        except Refusal:  # past a limit of the solver: another sample will do
            if batch.whole:
                raise
            return
        self._batches[batch.layer] += 1
        self._met.update(role.name for role in batch.roles)
        self._slots = max(self._slots[0], len(batch.actors)), max(self._slots[1], len(batch.props))
        for shapes in self._found:
            search.rule_out_shapes(shapes.elements())
        # Over the whole pool there is no need to settle for a bystander that is merely counted.
        lenient = batch.whole or (self.goal.kind == "bystander" and len(self.goal.layers) < 5)
        tries = _TRIES[batch.whole]
        uses: Counter[Role] = Counter()
        for striking in (True, False)[: 1 + lenient]:
            while tries and (sketch := search.find(striking)):
                if board := self._replay(sketch, batch.layer):
                    search.rule_out_shapes(self._found[-1].elements())
                    uses.update(part.role for part in sketch if not batch.whole)
                    for part in sketch:
                        if part.role.effects and uses[part.role] == _MOST_USES:
                            search.rule_out_roles([part])
                    yield board
                    continue
                self._set_aside += 1
                tries -= 1
                (search.rule_out_board if batch.whole else search.rule_out_roles)(sketch)

    def _replay(self, drawn: Sketch, layer: str) -> Scenario | None:
        """Return the scenario of a candidate, or `None` if it is not fit to be given out."""
        simplest = cast(drawn, self.pool, layer)
        for sketch in [simplest] if simplest == drawn else [simplest, drawn]:
            effects = {part.role.effect_id: part.role.most_effects for part in sketch}
            trial = Trial(entries_of(sketch), effects, self.goal, self.clock)
            if trial.meets_goal() and reason(trial, layer):
                break
        else:
            return None
        if not self._is_fit(trial):
            return None
        trial = trial.minimal()
        acting = trial.acting()
        kept = [part for part in sketch if part.role.effect_id in acting]
        shapes = Counter(part.role.shape for part in kept)
        why = reason(trial, layer)
        if not why or shapes in self._found or not self._is_fit(trial):
            return None
        self._found.append(shapes)
        names = ", ".join(part.role.name for part in kept)
        reading = self.goal.reading.name
        return {
            "title": f"{self.goal}, layer {layer}: {names}",
            "note": why,
            **({"reading": reading} if reading != "default" else {}),
            "board": [tidied(entry) for entry in trial.entries],
            "expect": full_ruling(trial.result),
        }

    def _is_fit(self, trial: Trial) -> bool:
        actions = trial.result.state_based_actions
        unsettled = any(self.goal.stable or action.rule in _STRAYING for action in actions)
        return not unsettled and not trial.result.contested


def _layers(layers: list[str]) -> str:
    return f"layer{'s' * (len(layers) > 1)} {', '.join(layers)}"
