"""The ways in which the maker of a token copy creates one: each has its exceptions (707.9)."""

from collections.abc import Iterable

from headjudge.core.errors import Refusal
from headjudge.magic.cards.effects import Ability
from headjudge.magic.english.describe import describe_ability
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.expressions import parts
from headjudge.magic.layers.run import Run
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.options import entering_copy


def maker_id(board: Board, token: Item) -> str | None:
    """Return the object that made a token, if it is on the board."""
    maker = str(token.entry.created_by)
    id = board.id_of(maker, objects_only=True) or board.id_of(maker)
    return id and (id if board.by_id[id].kind == "card" else board.by_id[id].source)


def printed_ways(board: Board, token: Item) -> list[Ability]:
    """Return those of the maker's card, or else of the abilities that its text gives."""
    maker = str(token.entry.created_by)
    id = maker_id(board, token) or board.id_of(maker)
    card = board.by_id[id].card if id else board.find_card(maker)
    own = [(a, face.name) for face in (card.faces if card else ()) for a in face.abilities]
    given = ((a, name) for outer, name in own for a in parts(outer) if isinstance(a, Ability))
    return _ways(own) or _ways(given)


def ways_on_board(run: Run, maker: str) -> list[Ability]:
    """Return those of the abilities that the maker has on an earlier board."""
    had = (a.value for a in run.answer.atoms(p.Final) if (a.object, a.aspect) == (maker, "ability"))
    return _ways((a, a.origin) for a in map(run.ability, run.in_order(had)))


def unclear(board: Board, token: Item, ways: list[Ability]) -> Refusal:
    maker = token.entry.created_by
    if not ways:
        message = f'"{maker}" creates token copies in no way that we can read'
        return board.refusal(token, "created_by", message)
    copies = (way.options[0].effects[0].changes[0] for way in ways)
    kinds = (
        Ability(kind="static", token_copy=c.model_copy(update={"objects": None})) for c in copies
    )
    listing = "\n".join(f"option {n}: {describe_ability(kind)}" for n, kind in enumerate(kinds, 1))
    message = f'"{maker}" creates token copies in more than one way: give the number as "option"'
    return board.refusal(token, "option", message, listing)


def _ways(abilities: Iterable[tuple[Ability, str | None]]) -> list[Ability]:
    """Return each as "it becomes a copy", with what it may copy as its `objects`."""
    found = {
        change: entering_copy(change, ability, origin).model_copy(
            update={"objects": change.objects}
        )
        for ability, origin in abilities
        for change in filter(None, (ability.token_copy, *ability.token_copies))
    }
    return list(found.values())
