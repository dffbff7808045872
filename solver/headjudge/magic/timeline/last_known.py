"""Asks `last_known.lp` on which earlier boards an entry reads objects that have changed since."""

from collections.abc import Iterator, Sequence

from headjudge.core.asp import Answer, Fact, Program
from headjudge.magic.cards.effects import Ability, Effect
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import target_facts
from headjudge.magic.layers.run import Question
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.options import Targets

MAX_RESPONSES = 8  # entries between the loss of an ability and its resolving


def departures(earlier: Sequence[Item], item: Item, question: Question | None) -> dict[str, Item]:
    """Return the events before which an entry reads its `source`, `objects` or `values`."""
    moves = {each.id: each for each in earlier if each.kind == "leaves"}
    if not moves:
        return {}
    moved = {move.entry.leaves for move in moves.values()}
    answer = _ask(
        [each for each in earlier if each.id in moves or each.id in moved], item, question
    )
    return {what: moves[event] for what, event in answer.atoms(p.ReadBefore)}


def reading_of(item: Item, ability: Ability, effect: Effect, targets: Targets) -> Question:
    """Return the question of what one effect of an entry reads."""
    slots = next((option.targets for option in ability.options if effect in option.effects), ())

    def question(wordings: Wordings) -> Iterator[Fact]:
        yield p.AsksAbout(item.id, 0, wordings.effect(effect, None))
        yield from target_facts(item, 0, targets)
        yield from (p.MayHaveLeft(number) for number, slot in enumerate(slots) if slot.last_known)

    return question


def responses(earlier: Sequence[Item], item: Item) -> list[int]:
    """Return the places, latest first, of the entries that may have come after the ability did."""
    found = _ask(earlier[-MAX_RESPONSES:], item, None).atoms(p.MayRespond)
    return [place for place in reversed(range(len(earlier))) if (earlier[place].id,) in found]


def _ask(items: Sequence[Item], item: Item, question: Question | None) -> Answer:
    wordings = Wordings()
    facts = [*_listed(items), *(question(wordings) if question else ())]
    facts += [p.Source(item.id, item.source)] if item.source else []
    files = ["magic/savings/reads.lp", "magic/timeline/last_known.lp"]
    program = Program(files, [*facts, *wordings.facts])
    program.ground("base")
    return program.only()


def _listed(items: Sequence[Item]) -> Iterator[Fact]:
    for place, item in enumerate(items):
        yield p.Listed(item.id, place)
        if item.entry.exiled_with:
            yield p.ExiledWith(item.id, item.entry.exiled_with)
        if item.kind == "card":
            yield p.ListedZone(item.id, item.zone)
        elif item.kind == "leaves":
            assert item.entry.leaves and item.entry.to
            yield p.Leaves(item.id, item.entry.leaves, item.entry.to)
        elif item.kind == "end_turn":
            yield p.EndsTurn(item.id)
