"""Reads steps and states back as a duel: its chains, its board, and what happened in words."""

from collections.abc import Iterable, Iterator
from typing import TypedDict

from headjudge.core import asp
from headjudge.yugioh.duel.atoms import (
    AddsLink,
    AssumedPass,
    Beaten,
    Begins,
    Controller,
    Declines,
    Life,
    Missed,
    Offer,
    OfferPass,
    Outcome,
    Zone,
)
from headjudge.yugioh.duel.file_format import Play
from headjudge.yugioh.duel.reasons import PHASES, ZONES
from headjudge.yugioh.duel.result import Chain, Link
from headjudge.yugioh.duel.stepper import Engine, State, Step, payments

OUTCOMES = {
    "resolved": "resolves",
    "no_effect": "resolves without effect",
    "effect_negated": "has its effect negated",
    "activation_negated": "has its activation negated",
    "pending": "has yet to resolve",
}


class Board(TypedDict):
    where: dict[str, str]
    controller: dict[str, str]
    life: dict[str, int]


def board(engine: Engine, state: State) -> Board:
    ids, players, zones = engine.ids(state), engine.duel.players, dict(state.atoms(Zone))
    return Board(
        where={ids[card - 1]: str(zone) for card, zone in zones.items()},
        controller={
            ids[card - 1]: players[player - 1]
            for card, player in state.atoms(Controller)
            if zones[card] in ("set", "face_up")
        },
        life={players[player - 1]: life for player, life in state.atoms(Life)},
    )


def changes(before: Board, after: Board) -> Iterator[str]:
    for card, zone in after["where"].items():
        was, now = before["controller"].get(card), after["controller"].get(card)
        if before["where"].get(card) != zone:
            yield f"{card} is now {ZONES[zone]}"
        if was and now and was != now:
            yield f"{card} is now controlled by {now}"
    for player, life in after["life"].items():
        if life != before["life"][player]:
            yield f"life of {player}: {before['life'][player]} -> {life}"


def what_became_of(link: Link) -> str:
    by = f" by {link.by_card}" if link.by_card else ""
    return OUTCOMES[link.outcome] + by + (f" (link {link.by})" if link.by else "")


def written_play(deed: str, card: int, target: int | str, pay: list[int], ids: list[str]) -> Play:
    aimed = ids[target - 1] if isinstance(target, int) else None
    return Play.model_validate(
        {str(deed): ids[card - 1], "target": aimed, "pay": [ids[paid - 1] for paid in pay]}
    )


def next_plays(engine: Engine, state: State, offers: asp.Answer) -> dict[str, list[Play]]:
    ids, players, paid = engine.ids(state), engine.duel.players, payments(offers)
    controllers = dict(state.atoms(Controller))
    plays: dict[str, list[Play]] = {player: [] for player in players}
    for deed, card, way, target in offers.atoms(Offer):
        play = written_play(deed, card, target, paid.get((deed, card, way), []), ids)
        plays[players[controllers[card] - 1]].append(play)
    for (player,) in offers.atoms(OfferPass):
        plays[players[player - 1]].append(Play.model_validate({"pass": players[player - 1]}))
    return plays


class Account:
    """The history of a duel, built from its steps in order."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._chains: list[list[Link]] = []
        self.missed: list[str] = []

    def chains(self) -> list[Chain]:
        unresolved = ("pending", "activation_negated")
        return [
            Chain(
                links=links,
                resolution=[link.card for link in links[::-1] if link.outcome not in unresolved],
            )
            for links in self._chains
        ]

    def record(self, steps: Iterable[Step]) -> list[str]:
        """Take in the steps of one play, and return what happened in them."""
        return [event for step in steps for event in self._events(step)]

    def _events(self, step: Step) -> Iterator[str]:
        engine, atoms = self._engine, step.answer.atoms
        ids, players = engine.ids(step.after), engine.duel.players
        id_of: dict[int | str, str] = dict(enumerate(ids, 1))
        for (card,) in atoms(Declines):
            yield f"{id_of[card]} is declined"
        for (player,) in atoms(AssumedPass):
            yield f"a pass by {players[player - 1]} is assumed"
        for number, card, player, speed, target in atoms(AddsLink):
            if number == 1:
                self._chains.append([])
            who, aimed = players[player - 1], id_of.get(target)
            link = Link(link=number, player=who, card=id_of[card], speed=speed, target=aimed)
            self._chains[-1].append(link)
            yield f"{link.card} is link {number}, Spell Speed {speed}"
        for number, outcome, by, by_card in atoms(Outcome):
            by_link = by if isinstance(by, int) else None
            update = {"outcome": str(outcome), "by": by_link, "by_card": id_of.get(by_card)}
            link = self._chains[-1][number - 1].model_copy(update=update)
            self._chains[-1][number - 1] = link
            yield f"link {number}, {link.card}, {what_became_of(link)}"
        for (phase,) in atoms(Begins):
            if phase == "draw":
                yield f"the turn passes to {players[step.after.value('turn_player') - 1]}"
            yield f"on to {PHASES[phase]}"
        if step.before.value("due") == "clear_chain":
            yield "the chain is over"
        for (card,) in sorted(set(step.after.atoms(Beaten)) - set(step.before.atoms(Beaten))):
            yield f"{id_of[card]} loses the battle"
        yield from changes(board(engine, step.before), board(engine, step.after))
        if step.before.value("due") == "check_triggers":
            missed = sorted(id_of[card] for (card,) in step.after.atoms(Missed))
            self.missed += missed
            yield from (f"{card} misses the timing" for card in missed)
