"""What `briefing` returns."""

from headjudge.core.model import Model
from headjudge.magic.audit.audit_results import Board
from headjudge.magic.briefing.meetings import Kind
from headjudge.magic.layers.result import ObjectState, Result


class Interaction(Model):
    kind: Kind
    cards: list[str]
    decks: list[str]  # that of "you", and that of "opponent" if it is between two
    chance: float  # that the cards all turn up in one game
    board: Board
    result: Result
    # The objects that would be different: by timestamps alone, for a `dependency`; by the last
    # reading that contests it, for `contested`; and else with the two cards in the other order.
    otherwise: dict[str, ObjectState]


class Briefing(Model):
    version: int = 1
    complete: bool  # false if it was stopped
    decks: list[str]
    interactions: list[Interaction]  # likeliest first, with `timestamps` after the rest
    tried: int  # sets of two or three cards
    untried: int  # those past `most`, or after a stop
    undecided: list[list[str]]  # no board of the decks was found with all their effects in force
    unread_cards: list[str]
