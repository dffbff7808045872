"""One program: clingo fills the slots of a board from a batch, so that it meets a goal."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from headjudge.core.asp import Answer, Clock, Fact, Term, term
from headjudge.magic.cards.card import Face
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.generate import generate_predicates as g
from headjudge.magic.generate.batches import Batch
from headjudge.magic.generate.filling_faces import filling_faces
from headjudge.magic.generate.goals import Goal
from headjudge.magic.generate.roles import Role
from headjudge.magic.generate.sketch import Part, Sketch
from headjudge.magic.layers.board_facts import name_of, player
from headjudge.magic.layers.steps import evaluate, ground_layers, rules_program
from headjudge.magic.proofs.search_predicates import (
    Filling,
    FillingId,
    Fits,
    Holds,
    Interchangeable,
    OpenOrder,
    TakesHost,
    WouldState,
)
from headjudge.magic.scenario.file_format import PLAYERS

Assumption = tuple[Fact, bool]

_MAIN, _RIVAL = term("main"), term("rival")
_CONFLICTS = 1_000  # spent on a sample, times its slots squared; a time limit would not repeat
_FILES = [
    "magic/search/orders.lp",
    "magic/search/slots.lp",
    *(f"magic/search/generate/{name}.lp" for name in ("boards", "attachments", "goals", "novelty")),
]


class Search:
    def __init__(self, goal: Goal, batch: Batch, clock: Clock) -> None:
        self._batch = batch
        self._fillings = {role: term("filling", number) for number, role in enumerate(batch.roles)}
        self._roles = {filling: role for role, filling in self._fillings.items()}
        self._shapes: dict[Any, int] = {}
        self._ruled_out = 0
        wordings = Wordings()
        facts = [
            *_goal_facts(goal, batch.layer),
            *self._slot_facts(),
            *self._filling_facts(wordings),
        ]
        readings = dict.fromkeys(each.file for each in (goal.reading, goal.rival) if each)
        options = [] if batch.whole else [f"--solve-limit={_CONFLICTS * len(batch.actors) ** 2}"]
        self._program = program = rules_program(
            [*_FILES, *readings], [*facts, *wordings.facts], clock, options
        )
        most_steps = None if batch.whole else max(len(batch.actors), 3)
        ground_layers(program, batch.layer, most_steps, report=False)
        program.ground("ask_hosts")
        evaluate(program, term("hosts"))
        program.ground_together([("check_hosts",), ("goal",)])

    def find(self, striking: bool) -> Sketch | None:
        """Return a board that is not ruled out. Of a whole batch, `None` is a proof."""
        asked: list[Assumption] = [(g.Striking(), True)] if striking else []
        answer = self._program.first(asked)
        return self._sketch(self._plainest(answer, asked)) if answer else None

    def _plainest(self, answer: Answer, asked: list[Assumption]) -> Answer:
        """Empty each slot that can be emptied, and leave the first player all that can be."""
        held = answer.atoms(Holds)
        pinned = asked + [
            (each, False) for each in self._program.possible(Holds) if each not in held
        ]
        unwanted: list[Fact] = [*held, *(p.Controller(h.slot, player(PLAYERS[1])) for h in held)]
        for atom in unwanted:
            is_so = atom not in [*answer.atoms(Holds), *answer.atoms(p.Controller)]
            if plainer := answer if is_so else self._program.first([*pinned, (atom, False)]):
                answer = plainer
                pinned.append((atom, False))
        return answer

    def rule_out_shapes(self, shapes: Iterable[Any]) -> None:
        """Rule out every board that has effects of all these shapes."""
        counts = Counter(shapes)
        if counts.keys() <= self._shapes.keys():
            self._rule_out(term("shaped", self._shapes[each], n) for each, n in counts.items())

    def rule_out_roles(self, sketch: Sketch) -> None:
        """Rule out every board that has the roles with effects of this one."""
        self._rule_out(
            term("uses", self._fillings[part.role]) for part in sketch if part.role.effects
        )

    def rule_out_board(self, sketch: Sketch) -> None:
        """Rule out every board that has all the roles of this one, in this order."""
        fillings = [self._fillings[part.role] for part in sketch]
        timed = [
            filling
            for filling in fillings
            if any(self._roles[filling] in s for s in self._batch.actors)
        ]
        order = (term("ordered", *pair) for pair in pairwise(timed))
        self._rule_out([*(term("uses", filling) for filling in fillings), *order])

    def _rule_out(self, traits: Iterable[Term]) -> None:
        self._ruled_out += 1
        self._program.add([g.RuledOut(self._ruled_out, trait) for trait in traits])
        self._program.ground("rule_out", self._ruled_out)

    def _slot_facts(self) -> Iterator[Fact]:
        yield from (g.MayControl(player(name)) for name in PLAYERS[: self._batch.players])
        for name, slots in (("actor", self._batch.actors), ("prop", self._batch.props)):
            for number, roles in enumerate(slots, 1):
                slot = term(name, number)
                yield from [g.Actor(slot)] if name == "actor" else []
                yield from (Fits(slot, self._fillings[role]) for role in roles)
                if number > 1 and roles == slots[number - 2]:
                    yield Interchangeable(term(name, number - 1), slot)

    def _filling_facts(self, wordings: Wordings) -> Iterator[Fact]:
        batch = self._batch
        for kind, words in batch.words.items():
            yield from (g.OnOffer(kind, word) for word in words)
            for word in words:
                wordings.word(word)
        faces = filling_faces(batch)
        cards: dict[str, int] = {}
        for role, filling in self._fillings.items():
            yield Filling(filling, cards.setdefault(role.name, len(cards)))
            yield from [TakesHost(filling)] if role.takes_host else []
            yield from [g.Rewords(filling)] if role.rewords else []
            if role.effects:
                yield g.Shape(filling, self._shapes.setdefault(role.shape, len(self._shapes)))
            yield FillingId(filling, filling)
            inputs = _inputs(filling, role, faces.get(role), wordings)
            yield from (WouldState(filling, each) for each in inputs)
            if role.option:
                yield from (g.Aims(filling, number) for number in range(len(role.option.targets)))
                for index, effect in enumerate(role.option.effects):
                    originals = (c.objects for c in effect.changes if c.op == "copy" and c.objects)
                    yield from (g.CopiesTarget(filling, index, each.index) for each in originals)
            yield from (g.AsksFor(filling, key) for key in role.choices)

    def _sketch(self, answer: Answer) -> Sketch:
        held = {slot: self._roles[filling] for slot, filling in answer.atoms(Holds)}
        younger = Counter(other for _, other in answer.atoms(g.OldestFirst))
        # Those without effects come first, so that every Aura and spell finds them there.
        slots = sorted(held, key=lambda slot: (slot.name == "actor", younger[slot]))
        hosts = dict(answer.atoms(g.Attached))
        controllers = dict(answer.atoms(p.Controller))
        return [
            Part(
                held[slot],
                name_of(controllers[slot]),
                slots.index(hosts[slot]) if slot in hosts else None,
                tuple(slots.index(aim.target) for aim in answer.atoms(g.Aimed) if aim.slot == slot),
                {key: value for entry, key, value in answer.atoms(p.Choice) if entry == slot},
            )
            for slot in slots
        ]


def _inputs(filling: Term, role: Role, face: Face | None, wordings: Wordings) -> Iterator[Fact]:
    """A permanent with an option stands there together with that ability of its own, resolved."""
    if face:
        yield from (
            p.Object(filling),
            p.Layout(filling, term("normal")),
            p.ListedZone(filling, role.zone),
        )
        yield p.CardFace(filling, 0, wordings.face(face))
    if role.option:
        yield from [p.Source(filling, filling)] if face else []
        for index, effect in enumerate(role.option.effects):
            yield p.Makes(filling, index, wordings.effect(effect, role.name))


def _goal_facts(goal: Goal, layer: str) -> Iterator[Fact]:
    aims = {
        "timestamp": term("timestamp"),
        "dependency": term("dependency", term(goal.clause or "any")),
        "chain": term("chain", goal.size),
        "loop": term("loop", goal.size),
        "bystander": term("bystander"),
    }
    yield from (g.Aim(aims.get(goal.kind, term("reading"))), g.AimLayer(layer))
    yield from (p.Run(_MAIN), p.Reading(_MAIN, goal.reading.name), OpenOrder(_MAIN))
    if not goal.size:
        yield from (p.Run(_RIVAL), p.Reading(_RIVAL, (goal.rival or goal.reading).name))
    if goal.kind == "timestamp":
        yield OpenOrder(_RIVAL)
    yield from (p.FirstActive(player(PLAYERS[0])), p.StartingLife(20))
    for seat, name in enumerate(PLAYERS):
        yield from (p.Seat(player(name), seat), p.Life(player(name), 20))
