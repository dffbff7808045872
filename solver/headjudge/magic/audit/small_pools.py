"""The cards of which small boards are made, and their facts as the fillings of a search."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from headjudge.core.asp import Fact, term
from headjudge.core.files import read_yaml
from headjudge.magic.audit import audit_predicates as a
from headjudge.magic.audit import audit_results
from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Effect
from headjudge.magic.english.describe import describe_effect
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import board_facts, item_facts, player
from headjudge.magic.proofs import search_predicates as q
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.entries import read_board

Name = Literal["real", "custom"]
NAMES: tuple[Name, ...] = ("real", "custom")


def with_only(face: Face, effect: Effect) -> Face:
    """Return the face with no static effect but this one, which comes first."""
    owner = next(ability for ability in face.abilities if effect in ability.effects)
    others = [
        ability.model_copy(update={"effects": (), "options": ()})
        for ability in face.abilities
        if ability is not owner
    ]
    abilities = (owner.model_copy(update={"effects": (effect,)}), *others)
    return face.model_copy(update={"abilities": abilities})


@dataclass(frozen=True)
class Filling:
    item: Item
    face: Face
    effect: Effect


@dataclass(frozen=True)
class Vocabulary:
    name: Name
    board: Board
    fillings: list[Filling]
    plain: list[Item]

    def facts(self, effects: int, objects: int) -> list[Fact]:
        """Return a board of the plain objects and, after them, a slot for each effect."""
        wordings, plain = Wordings(), self.plain if objects else []
        facts = board_facts(self.board, plain, wordings)
        facts += [a.Plain(item.id) for item in plain]
        for number, filling in enumerate(self.fillings):
            inputs: list[Fact] = [p.CardFace(number, 0, wordings.face(filling.face))]
            for fact in item_facts(self.board, filling.item, Wordings()):
                if isinstance(fact, p.Choice):
                    wordings.word(fact.value)
                    inputs.append(fact)
            facts += [q.WouldState(number, each) for each in inputs]
        you = player(self.board.active)
        for slot in range(1, effects + 1):
            facts += [q.Fits(slot, number) for number in range(len(self.fillings))]
            facts += [p.Listed(slot, len(self.plain) + slot), p.ListedZone(slot, "battlefield")]
            facts += [p.Object(slot), p.Layout(slot, term("normal"))]
            facts += [p.Owner(slot, you), p.Controller(slot, you)]
        return facts + wordings.facts

    def scenario(self, items: list[Item]) -> audit_results.Board:
        data = self.board.document.data
        entries: list[Any] = [data["board"][item.place[1]] for item in items]
        cards = [card for card in data.get("cards", []) if card["name"] in entries]
        return ({"cards": cards} if cards else {}) | {"board": entries}

    def summary(self) -> audit_results.Vocabulary:
        return audit_results.Vocabulary(
            name=self.name,
            effects=[
                f"{_label(filling)}: {describe_effect(filling.effect)}" for filling in self.fillings
            ],
            objects=[item.id for item in self.plain],
        )


@cache
def vocabulary(name: Name) -> Vocabulary:
    board = read_board(read_yaml(Path(__file__).with_name("small_pools") / f"{name}.yaml"))
    fillings, plain = [], []
    for item in board.items:
        assert item.card
        face = item.card.faces[0]
        effects = (effect for ability in face.abilities for effect in ability.effects)
        if effect := next(filter(_changes_types, effects), None):
            fillings.append(Filling(item, with_only(face, effect), effect))
        else:
            plain.append(item)
    return Vocabulary(name, board, fillings, plain)


def _changes_types(effect: Effect) -> bool:
    return any(str(change.aspect).endswith("type") for change in effect.changes)


def _label(filling: Filling) -> str:
    chosen = filling.item.entry.choices.creature_type if filling.item.entry.choices else []
    return f"{filling.face.name}{''.join(f' ({word})' for word in chosen)}"
