"""Finds the wording that was not followed and that bears on a board: see `ignored.lp`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from headjudge.core import switches
from headjudge.core.asp import Fact, Program, Term, term
from headjudge.core.errors import Refusal
from headjudge.magic.cards.effects import (
    Ability,
    Amount,
    Condition,
    Effect,
    IgnoredPart,
    Selector,
    Values,
)
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.expressions import parts
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import board_facts, item_facts, name_of, player
from headjudge.magic.layers.position import Position, lasting_facts
from headjudge.magic.layers.reach import last_layer_of_abilities, last_layer_read
from headjudge.magic.layers.result import Ignored
from headjudge.magic.layers.run import Run
from headjudge.magic.layers.states import States, characteristics
from headjudge.magic.layers.steps import evaluate
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.counters import counter_kind
from headjudge.magic.scenario.file_format import Entry
from headjudge.magic.scenario.unstored import delayed_for_token
from headjudge.magic.solving.ignored_words import finality, own_card, told
from headjudge.magic.timeline.history import History
from headjudge.magic.timeline.transition import after
from headjudge.magic.timeline.walk import walk

# Earlier positions are solved until they have had this many entries, each counting as at least 40.
# Past that, a part is taken to apply.
_MOST_ENTRIES, _LEAST_COST = 1_000, 40
_MOST_SPELLS = 4  # whose cards are tried one by one
_MOST_RETRIED = 5_000  # entries times earlier solves. Past that, the cards are taken to matter.


class _Part(NamedTuple):
    wording: IgnoredPart
    card: str | None


def ignored(board: Board, history: History, run: Run) -> list[Ignored]:
    """`board` is as it was listed, and `run` is that of `history.board`."""
    inquiry = _Inquiry(history, run)
    if not inquiry.parts and not inquiry.spells and not inquiry.has_finality:
        return []
    bearing, unlisted = inquiry.judge()
    places = {item.id: place for place, item in enumerate(run.items)}
    objects: defaultdict[tuple[str, Any], dict[str, None]] = defaultdict(dict)
    for holder, part, name in sorted(
        bearing, key=lambda atom: (places[atom.holder], places.get(atom.object, 0))
    ):
        card = (part != "finality" and inquiry.parts[part].card) or _card_of(run.by_id[holder])
        objects[card, part] |= {} if name == term("none") else {name_of(name): None}
    found = [
        Ignored(card=card, text=told(inquiry.parts[part].wording, list(names)))
        if part != "finality"
        else Ignored(card=card, text=finality())
        for (card, part), names in objects.items()
    ]
    spells = [run.by_id[atom.entry] for atom in unlisted]
    for spell in _missed(board, history, run, sorted(spells, key=lambda item: places[item.id])):
        name = inquiry.spells[spell.id]
        found.append(Ignored(card=name, text=own_card(name, spell.source)))
    return list(dict.fromkeys(found))


def _card_of(item: Item) -> str:
    return str(item.card.faces[0].name) if item.card else item.id


class _Inquiry:
    def __init__(self, history: History, run: Run) -> None:
        self.history, self.run, self.board = history, run, history.board
        self.parts: list[_Part] = []
        self.resolved: dict[str, list[int]] = {}
        self.delayed: list[Fact] = []
        self.spells: dict[str, str] = {}  # the name of each entry's card
        self.has_finality = any(
            counter_kind(kind) == "finality"
            for item in run.items
            for kind in (*item.entry.counters, *(item.entry.put_counters or ()))
        )
        for had in run.wordings.abilities.values():
            self._static_parts(had)
        for item in run.items:
            ability = item.entry.fixed.ability if item.entry.fixed else None
            if ability and item.entry.created_by:
                for each in delayed_for_token(self.board, item):
                    self.delayed.append(p.TokenPart(item.id, self._number(each, ability.origin)))
            if not ability or item.kind not in ("resolve", "effect"):
                continue
            wordings = self._of_its_options(item, ability)
            self.resolved[item.id] = [self._number(each, ability.origin) for each in wordings]
            card = (run.by_id[item.source] if item.source else item).card
            if card and ability.kind == "spell" and card.layout != "adventure":  # 715.3d
                self.spells[item.id] = ability.origin or card.name

    def _number(self, wording: IgnoredPart, card: str | None) -> int:
        if (part := _Part(wording, card)) not in self.parts:
            self.parts.append(part)
        return self.parts.index(part)

    def _static_parts(self, ability: Ability) -> list[int]:
        kind = ability.acts_as if ability.kind == "keyword" else ability.kind
        wordings = ability.ignored if kind == "static" else ()
        return [self._number(each, ability.origin) for each in wordings]

    def _of_its_options(self, item: Item, resolved: Ability) -> list[IgnoredPart]:
        """Return the parts that go with the options that resolved."""
        if all(part.option is None for part in resolved.ignored):
            return list(resolved.ignored) if resolved.kind != "static" else []
        known = [*item.abilities(), *self.run.wordings.abilities.values()]
        if item.entry.effect:
            from headjudge.magic.oracle import compile_effect

            known = [compile_effect(item.entry.effect)]
        options = next((a.options for a in known if a.ignored == resolved.ignored), ())
        chosen = [number for number, option in enumerate(options) if option in resolved.options]
        return [part for part in resolved.ignored if not chosen or part.option in (None, *chosen)]

    def judge(self) -> tuple[list[Any], list[Any]]:
        """Return the atoms `bears` and `unlisted_card`."""
        wordings = Wordings()
        facts = board_facts(self.board, self.run.items, wordings)
        facts += [*self._part_facts(wordings, self.resolved), *self._answer_facts()]
        program = Program(["magic/reports/ignored.lp"], [*facts, *wordings.facts])
        program.ground("base")
        program.add(self._looks([atom.moment for atom in program.possible(p.LookAt)]))
        program.ground("judge")
        answer = program.only()
        return answer.atoms(p.Bears), answer.atoms(p.UnlistedCard)

    def bears_on(self, objects: set[str]) -> bool:
        return any(atom.object in objects for atom in self.judge()[0])

    def _part_facts(self, wordings: Wordings, entries: Iterable[str]) -> Iterator[Fact]:
        for number, ability in wordings.abilities.items():
            yield from (p.AbilityPart(number, part) for part in self._static_parts(ability))
        for entry in entries:
            yield from (p.ResolvedPart(entry, part) for part in self.resolved[entry])
        for number, (part, _) in enumerate(self.parts):
            yield p.Part(number, term(part.op), term(part.scope))
            yield from (p.PartWord(number, word) for word in part.words)
            qualities = [q for q in ("optional", "at_end_of_turn", "this_turn") if getattr(part, q)]
            qualities += ["conditional"] if part.condition else []
            yield from (p.PartIs(number, term(quality)) for quality in qualities)

    def _answer_facts(self) -> Iterator[Fact]:
        yield from self.delayed
        for entry, name in self.spells.items():
            caster = self.run.by_id[entry].entry.controller or self.board.players[0].name
            yield p.SpellCard(entry, name, player(caster))
        for _, name, action, rule in self.run.answer.atoms(p.Action):
            if action in ("graveyard", "legend_rule", "world_rule", "role_rule"):
                yield p.Dies(name, rule)
        unstated = {player(each.name) for each in self.board.players if each.life is None}
        for answer in (self.run.answer, *self.history.answers):
            yield from answer.atoms(p.CountedZone)
            yield from (p.LifeAssumed() for a in answer.atoms(p.ReadLife) if a.player in unstated)

    def _looks(self, moments: Sequence[Any]) -> Iterator[Fact]:
        """Solve the position of each moment. Moments with only plain objects between share one."""
        boards: defaultdict[Term, list[Any]] = defaultdict(list)
        for moment in moments:
            boards[self._last_alike(moment) if isinstance(moment, int) else moment].append(moment)
        left = _MOST_ENTRIES
        for name, shared in boards.items():
            if left <= 0:
                return
            asker = None if isinstance(name, int) else self.run.by_id[name[1]]
            count = name if isinstance(name, int) else self._place(asker)
            left -= max(count, _LEAST_COST)
            with suppress(Refusal):  # past a limit
                yield from self._look(name, self._position(count, asker), asker)
                yield from (p.SolvedAs(moment, name) for moment in shared)

    def _place(self, item: Item | None) -> int:
        return [each.id for each in self.run.items].index(item.id) if item else 0

    def _last_alike(self, place: int) -> int:
        for item in self.run.items[place:]:
            plain = item.kind == "card" and not item.entry.fixed and not item.entry.attached_to
            if not plain or any(ability.effects for ability in item.abilities()):
                break
            place += 1
        return place

    def _position(self, count: int, asker: Item | None) -> Position:
        """Return the position after so many entries, with the later objects that they name."""
        items = {item.id: item for item in self.run.items[:count]}
        waiting = [name for item in (*items.values(), asker) if item for name in item.named()]
        while waiting:
            if (name := waiting.pop()) not in items:
                items[name] = self.run.by_id[name]
                waiting += items[name].named()
        later = [item for item in self.run.items[count:] if item.id in items]
        return after(self.board, self.history.position(count), later)

    def _look(self, name: Term, position: Position, asker: Item | None) -> list[Fact]:
        numbers: Sequence[int] = range(len(self.parts))
        sizes = any(_reads_sizes(part.wording) for part in self.parts)
        through = "7d" if sizes else last_layer_of_abilities()
        has_entrant = any(item.entry.entering for item in position.items)
        alone = asker and switches.is_on("bearing") and not has_entrant
        if asker and alone:  # nothing is asked of that moment but what the entry's own parts find
            numbers = self.resolved[asker.id]
            asked = _as_effect([self.parts[number].wording for number in numbers])
            through = min(through, last_layer_read(asked))
            named, reading = [asker.id, *asker.required()], self.run.reading
            bearing = self.history.bearing
            position = bearing.extract(
                self.board, reading, position, through, named, asked
            ).position

        def question(wordings: Wordings) -> Iterator[Fact]:
            if not alone:
                lasting_facts(self.board, position, wordings)  # to number the abilities
            yield from list(self._part_facts(wordings, [asker.id] if asker else []))
            if asker:
                yield from item_facts(self.board, asker.having(fixed=None), wordings)
            for number in numbers:
                part = self.parts[number].wording
                if part.objects:
                    yield p.PartNames(number, wordings.selector(part.objects, "subject"))
                if part.players:
                    yield p.PartNames(number, wordings.values(part.players))
                if part.condition:
                    yield p.PartNeeds(number, wordings.condition(part.condition))
                yield from _open_to_numbers(number, part, wordings)

        run = Run(
            self.board, position, self.run.reading, ["reports/ignored_fits"], question, through
        )
        run.program.ground("ask_ignored")
        evaluate(run.program, term("ignored"))
        run.program.ground("tell_ignored")
        return [
            *(p.FitsOn(name, *atom) for atom in run.program.possible(p.Fits)),
            *(p.InForceOn(name, *atom) for atom in run.program.possible(p.InForce)),
            *run.program.possible(p.ComesWith),
        ]


def _as_effect(wordings: Sequence[IgnoredPart]) -> Effect:
    """Return an effect that reads all that these parts do, and what each permanent came with."""
    zone = Selector(op="has", aspect="zone", values=Values(op="literal", items=("battlefield",)))
    counters = Selector(op="all", of=(zone, Selector(op="has", aspect="counter")))
    tests = [Condition(op="exists", objects=counters)]
    for part in wordings:
        tests += [Condition(op="exists", objects=part.objects)] if part.objects else []
        tests += [Condition(op="exists", values=part.players)] if part.players else []
        tests += [part.condition] if part.condition else []
    condition = Condition(op="all", of=tuple(tests))
    return Effect(subject=Selector(op="self"), changes=(), condition=condition)


def _reads_sizes(part: IgnoredPart) -> bool:
    amounts = (node for node in parts(part) if isinstance(node, Amount))
    return any(amount.op.endswith(("power", "toughness")) for amount in amounts)


def _open_to_numbers(number: int, part: IgnoredPart, wordings: Wordings) -> Iterator[Fact]:
    """Yield the numbers that a choice to copy rests on, and what it may copy if they are open."""
    if part.op == "enters_as_copy" and part.objects and (names := _numbers_read(part)):
        yield from (p.PartReads(number, name) for name in names)
        tests = part.objects.of if part.objects.op == "all" else (part.objects,)
        others = tuple(test for test in tests if not _numbers_read(test))
        yield p.PartMayName(number, wordings.selector(Selector(op="all", of=others), "subject"))


def _numbers_read(wording: IgnoredPart | Selector) -> list[str]:
    amounts = (node for node in parts(wording) if isinstance(node, Amount))
    return [amount.name or "x" for amount in amounts if amount.op in ("chosen", "fact")]


def _missed(board: Board, history: History, run: Run, spells: list[Item]) -> list[Item]:
    """Return the spells whose cards would change the answer, if they were in the graveyard."""

    def outcome(buried: list[Item]) -> object:
        try:
            other = walk(_with_cards(board, buried), history.reading, history.partial)
            trial = Run(other.board, other.board.items, history.reading)
            found = characteristics(States(trial).objects())
            found = {name: found[name] for name in given if name in found}
            moved = {_card_id(spell) for spell in buried}
            if found != given and _Inquiry(other, trial).bears_on(moved):
                return given  # a replacement effect keeps it from the graveyard
        except Refusal:
            return None
        return found

    if not spells or len(history.answers) * len(board.items) > _MOST_RETRIED:
        return spells
    cards = {_card_id(spell) for spell in spells}
    states = characteristics(States(run).objects())
    given = {name: state for name, state in states.items() if name not in cards}
    if len(spells) > _MOST_SPELLS:
        return spells if outcome(spells) != given else []
    alone = [spell for spell in spells if outcome([spell]) != given]
    return alone or (spells if len(spells) > 1 and outcome(spells) != given else [])


def _card_id(spell: Item) -> str:
    return spell.source or f"the card of {spell.id}"


def _with_cards(board: Board, spells: list[Item]) -> Board:
    """Return the board on which each spell's card goes to the graveyard as it has resolved."""
    buried = {spell.id: spell for spell in spells}
    items: list[Item] = []
    for item in board.items:
        items.append(item)
        if spell := buried.get(item.id):
            id = _card_id(spell)
            if not spell.source:
                entry = Entry(card=id, zone="stack", controller=spell.entry.controller)
                items.append(Item(id, "card", entry, item.place, spell.card, spell.face))
            items.append(
                Item(f"{id} leaves", "leaves", Entry(leaves=id, to="graveyard"), item.place)
            )
    return replace(board, items=items, pool=[])
