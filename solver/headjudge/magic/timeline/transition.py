"""Takes a position to the next, by `transition.lp`."""

from collections import defaultdict
from collections.abc import Sequence

from headjudge.core import switches
from headjudge.core.asp import Fact, Function, Name, Program, Term
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import item_facts, table_facts
from headjudge.magic.layers.position import Member, Position, lasting_facts
from headjudge.magic.layers.refusals import check_entries
from headjudge.magic.layers.steps import TIMELINE_FILES
from headjudge.magic.scenario.board import EVENTS, Board, Item

_FILES = [
    *TIMELINE_FILES,
    *("magic/layers/faces.lp", "magic/savings/reads.lp", "magic/timeline/transition.lp"),
]


def after(
    board: Board, position: Position, entries: Sequence[Item] = (), facts: Sequence[Fact] = ()
) -> Position:
    """Return the position after a run of entries, which have fixed their values, and `facts`."""
    if position.game and not entries and not facts:
        return position
    touched = position if facts else _touched(board, position, entries)
    wordings = Wordings()
    stated = [*lasting_facts(board, touched, wordings), *map(p.Was, touched.state()), *facts]
    stated += [] if position.game else table_facts(board)
    for place, item in enumerate(entries, position.entries + 1):
        stated += [p.Listed(item.id, place), *item_facts(board, item, wordings)]
    program = Program(_FILES, [*stated, *wordings.facts])
    program.ground("base")
    answer = program.only()
    check_entries(answer, board, board.by_id | {item.id: item for item in entries})

    game: list[Function] = []
    states: defaultdict[Term, list[Function]] = defaultdict(list)
    for member, fact in answer.atoms(p.NextState):
        (game if isinstance(member, Name) else states[member]).append(fact)
    changing = {member.item.id for member in touched.members}
    members = [
        _with_state(member, tuple(states[member.item.id])) if member.item.id in changing else member
        for member in position.members
    ]
    members += [Member(item, tuple(states[item.id])) for item in entries]
    staying = tuple(member for member in members if member.state)
    return Position(staying, tuple(game), position.entries + len(entries))


def _with_state(member: Member, state: tuple[Function, ...]) -> Member:
    return member if state == member.state else Member(member.item, state)


def _touched(board: Board, position: Position, entries: Sequence[Item]) -> Position:
    """Only a saving: return the part of a position that some entries can read or change."""
    reaches_all = board.changes_arrivals or any(item.kind == "end_turn" for item in entries)
    if reaches_all or not switches.is_on("bearing"):
        return position
    named = {name for item in entries for name in item.required()}
    changed = {name for item in entries if item.kind in EVENTS for name in item.named()}
    changed |= {item.id for item in entries}
    members = (
        member
        for member in position.members
        if member.item.id in named or not changed.isdisjoint(member.mentioned)
    )
    return Position(tuple(members), position.game, position.entries)
