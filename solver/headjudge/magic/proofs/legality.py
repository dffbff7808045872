"""Whether the hosts and originals that were chosen where a scenario leaves them open are legal."""

from headjudge.core.asp import Fact
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.cards.effects import (
    Ability,
    Amount,
    Change,
    Effect,
    Option,
    Selector,
    Values,
    is_stated,
)
from headjudge.magic.facts.expressions import parts
from headjudge.magic.layers.board_facts import held
from headjudge.magic.layers.run import Run
from headjudge.magic.proofs import search_predicates as q
from headjudge.magic.proofs.replay import in_full
from headjudge.magic.proofs.space import Space
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.file_format import Entry, Fixed
from headjudge.magic.timeline.walk import walk

# The selectors that need nothing of their source but its controller.
_OF_OTHER_OBJECTS = {
    *("all", "any", "not", "it", "has", "ability", "status", "top", "latest", "attached_to"),
    *("carries", "where"),
}


def is_legal(space: Space, items: list[Item]) -> bool:
    """What cannot be told is taken as legal, so that no board is left out of a proof in doubt."""
    return not illegal_copies(space, items) and hosts_suit(space, items)


def hosts_suit(space: Space, items: list[Item]) -> bool:
    attached = _chosen(space, items, "attached_to")
    if not attached:
        return True
    facts: list[Fact] = [q.SeeksHost(item.id) for item in attached]
    facts += [q.LandsOn(item.id, held(item, str(item.entry.attached_to))) for item in attached]
    try:
        board = _looked_back(space, items)
        run = Run(board, board.items, space.reading, ["search/hosts"], lambda _: facts)
    except Refusal:
        return True
    return len(run.program.possible(q.Suits)) == len(attached)


def illegal_copies(space: Space, items: list[Item]) -> list[str]:
    """Return the added entries that could not have copied their original at their place."""
    return [
        item.id for item in _chosen(space, items, "copy_of") if not _may_copy(space, items, item)
    ]


def _chosen(space: Space, items: list[Item], key: str) -> list[Item]:
    typed = space.typed.by_id
    left_open = (i for i in items if not getattr(typed[i.id].entry, key))
    return [item for item in left_open if getattr(item.entry, key)]


def _may_copy(space: Space, items: list[Item], copy: Item) -> bool:
    """Resolve, in its place, an effect on all that it may copy, and see what that finds."""
    allowed = _originals(copy)
    if not allowed:
        return True
    effect = Effect(subject=allowed, changes=(Change(op="switch_size"),))
    ability = Ability(kind="spell", options=(Option(effects=(effect,)),))
    id = f"what {copy.id} may copy"
    controller = copy.entry.controller or copy.entry.owner
    entry = Entry(effect=id, id=id, controller=controller, fixed=Fixed(ability=ability))
    place = items.index(copy)
    asking = [Item(id, "effect", entry, copy.place), copy.having(copy_of=None, choices=None)]
    try:
        found = _looked_back(space, [*items[:place], *asking, *items[place + 1 :]]).by_id[id]
    except Refusal:
        return True
    assert found.entry.fixed
    return copy.entry.copy_of in (found.entry.fixed.objects or ())


def _originals(copy: Item) -> Selector | None:
    """Return what any of its abilities lets it copy, or nothing if that may be any object."""
    noted = (part for ability in copy.abilities() for part in ability.ignored)
    described = [part.objects for part in noted if part.op == "enters_as_copy" and part.objects]
    tests = [tuple(filter(_can_be_told, s.of if s.op == "all" else (s,))) for s in described]
    if not tests or not all(tests):
        return None
    return Selector(op="any", of=tuple(Selector(op="all", of=each) for each in tests))


def _can_be_told(test: Selector) -> bool:
    """A fact, such as "entered this turn", may be anything. The copy itself is not there yet."""
    return not any(
        is_stated(node)
        or (isinstance(node, Selector) and node.op not in _OF_OTHER_OBJECTS)
        or (isinstance(node, Values | Amount) and node.op in ("chosen", "attached", "target"))
        for node in parts(test)
    )


def _looked_back(space: Space, items: list[Item]) -> Board:
    return walk(read_board(Document(in_full(space, items))), space.reading).board
