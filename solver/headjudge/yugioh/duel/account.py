"""Reads steps and states back as a duel: its chains, its board, and what happened in words."""

from collections.abc import Iterable, Iterator
from typing import TypedDict

from headjudge.core.text import counted
from headjudge.yugioh.duel.atoms import (
    AddsLink,
    Aims,
    Assumed,
    AssumedPass,
    Begins,
    Controller,
    Declines,
    Drawn,
    Life,
    Missed,
    Outcome,
    Zone,
)
from headjudge.yugioh.duel.file_format import Play
from headjudge.yugioh.duel.offers import Offers, Try
from headjudge.yugioh.duel.reasons import ASSUMED, ZONES
from headjudge.yugioh.duel.result import Chain, Ignored, Link
from headjudge.yugioh.duel.state import State, Step
from headjudge.yugioh.duel.stepper import Engine
from headjudge.yugioh.english.cards import PHASES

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


def one_or_several(names: list[str]) -> str | list[str] | None:
    return names if len(names) > 1 else next(iter(names), None)


def written_play(engine: Engine, play: Try, ids: list[str]) -> Play:
    keys: dict[str, object] = {
        play.deed: ids[play.card - 1],
        "target": one_or_several([ids[card - 1] for card in play.targets]),
        "pay": [ids[card - 1] for card in play.pay],
    }
    if play.effect:
        _, effect = engine.cards.writer.effects[play.effect]
        numbers = {each.number for each in engine.duel.pieces[play.card - 1].card.effects}
        keys |= {
            "effect": effect.number * (len(numbers) > 1) or None,
            "option": effect.option or None,
        }
    return Play.model_validate(keys)


def next_plays(engine: Engine, state: State, offers: Offers) -> dict[str, list[Play]]:
    ids, players = engine.ids(state), engine.duel.players
    controllers = dict(state.atoms(Controller))
    plays: dict[str, list[Play]] = {player: [] for player in players}
    for play in offers.legal:
        plays[players[controllers[play.card] - 1]].append(written_play(engine, play, ids))
    if offers.passer:
        passer = players[offers.passer - 1]
        plays[passer].append(Play.model_validate({"pass": passer}))
    return plays


class Account:
    """The history of a duel, built from its steps in order."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._chains: list[list[Link]] = []
        self.missed: list[str] = []
        self._assumed: list[Ignored] = []

    def ignored(self, state: State, offers: Offers) -> list[Ignored]:
        """Return what was not read, what was taken on trust, and which plays were not judged."""
        found, ids = [], self._engine.ids(state)
        for piece in self._engine.duel.pieces:
            if piece.card.ignored:
                found.append(Ignored(card=piece.id, text=piece.card.ignored))
            if unread := piece.card.unread_words():
                text = "its text is not understood at " + ", ".join(f"“{w}”" for w in unread)
                found.append(Ignored(card=piece.id, text=text))
        for card in dict.fromkeys(play.card for play in offers.unsure):
            text = "whether it could be played next is not known, so it is not offered"
            found.append(Ignored(card=ids[card - 1], text=text))
        return list(dict.fromkeys([*found, *self._assumed]))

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
        for what, card in atoms(Assumed):
            self._assumed.append(Ignored(card=id_of[card], text=ASSUMED[what]))
        for number, card, _, player, speed in atoms(AddsLink):
            if number == 1:
                self._chains.append([])
            who = players[player - 1]
            aimed = one_or_several([id_of[aim.card] for aim in atoms(Aims)])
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
        if step.task == "clear_chain":
            yield "the chain is over"
        news = State(step.after - step.before)
        for card in sorted(card for card, word in news.of("mark") if word == "beaten"):
            yield f"{id_of[card]} loses the battle"
        for (card,) in news.of("may_replay"):
            yield f"the attack of {id_of[card]} is replayed: it may attack again, or not at all"
        for player, count in news.atoms(Drawn):
            more = count - dict(step.before.atoms(Drawn))[player]
            yield f"drawn by {players[player - 1]}: {counted(more, 'card')}"
        if news.of("zone") or news.of("controller") or news.of("life"):
            yield from changes(board(engine, step.before), board(engine, step.after))
        if step.task == "check_triggers":
            missed = sorted({id_of[card] for _, card in step.after.atoms(Missed)})
            self.missed += missed
            yield from (f"{card} misses the timing" for card in missed)
