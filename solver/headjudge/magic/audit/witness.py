"""From the details that a search picked to a scenario, and its replay through `solve`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from headjudge.core.asp import Answer, Term
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.audit import audit_predicates as a
from headjudge.magic.audit.audit_results import Board
from headjudge.magic.audit.census_classes import Filling
from headjudge.magic.audit.surroundings import ANY_CREATURE_TYPE, BLANKS
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.effects import Amount, Condition, Values
from headjudge.magic.cards.vocabulary import CARD_TYPES, COLORS
from headjudge.magic.english.describe import describe_effect
from headjudge.magic.facts.expressions import parts
from headjudge.magic.layers.board_facts import name_of
from headjudge.magic.layers.readings import Reading
from headjudge.magic.layers.result import Result
from headjudge.magic.library import lookup
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.file_format import PLAYERS
from headjudge.magic.solving.solve import solve_board

LOOP = "loop"
Details = Sequence[Any]
# For the choices that only a card's other effects need.
_ANY_CHOICE = {
    "color": "W",
    "creature_type": ANY_CREATURE_TYPE,
    "land_type": "Plains",
    "card_type": "Artifact",
    "player": PLAYERS[1],
    "number": 1,
    "x": 1,
}


class Witness:
    """The blanks, and then the slots' cards. An Aura, oldest of all, adds what a card lacked."""

    def __init__(
        self, fillings: Sequence[Filling], answer: Answer, texts: Mapping[Term, str]
    ) -> None:
        self._fillings, self._texts = fillings, texts
        self._ids: dict[Term, str] = {}
        for slot, filling in enumerate(fillings, 1):
            repeat = [each.card for each in fillings[:slot]].count(filling.card)
            self._ids[slot] = filling.card + f"#{repeat}" * (repeat > 1)
        picked = answer.atoms(a.Picked)
        there = [blank for blank in BLANKS if any(atom.holder == blank for atom in picked)]
        self._names: dict[Term, str] = dict(zip(there, BLANKS, strict=False))
        self._details: defaultdict[str, list[Any]] = defaultdict(list)
        for holder, detail in picked:
            self._details[self._id(holder)].append(detail)
        self.board = self._scenario()

    def shows(self, layer: str, sought: str, reading: Reading) -> bool:
        """Tell whether `solve` finds the loop, or the first card depending on the second."""
        try:
            result = solve_board(read_board(Document(self.board)), reading)
        except Refusal:
            return False
        steps = [step for step in result.steps if step.layer == layer]
        edges = (
            (
                self._slot(result, d.effect, d.part),
                self._slot(result, d.depends_on, d.depends_on_part),
            )
            for step in steps
            for d in step.dependencies
            if sought in (LOOP, *d.because)
        )
        if sought != LOOP:
            return (1, 2) in edges
        ids = set(self._ids.values())
        dependents = {first for first, second in edges if first and second}
        met = any(set(loop) == ids for step in steps for loop in step.loops)
        return met and len(dependents) == len(ids)

    def _slot(self, result: Result, entry: str, part: int) -> int | None:
        texts = {(x.effect, x.part): x.text for x in result.steps}
        texts |= {(x.effect, x.part): x.text for x in result.never_applied}
        for slot, filling in enumerate(self._fillings, 1):
            if entry == self._ids[slot] and texts.get((entry, part)) == describe_effect(
                filling.effect
            ):
                return slot
        return None

    def _id(self, holder: Term) -> str:
        return self._ids.get(holder) or self._names.get(holder) or name_of(holder)

    def _scenario(self) -> Board:
        cards: list[dict[str, Any]] = []
        entries: list[dict[str, Any]] = []
        for id in self._ids.values():
            if text := _assistance(self._details[id]):
                name = f"Older Effect {len(cards) + 1}"
                cards.append({"name": name, "type_line": "Enchantment — Aura", "oracle_text": text})
                entries.append({"card": name, "attached_to": id})
        for blank in (blank for blank in BLANKS if blank in self._details):
            cards.append(self._custom_card(blank))
            count = sum(holder.startswith(blank) for holder in self._details)
            entries.append({"card": blank, **self._keys(blank)})
            entries[-1] |= {"count": count} if count > 1 else {}
        entries += [
            self._source(filling, self._ids[slot]) for slot, filling in enumerate(self._fillings, 1)
        ]
        players = [{"name": name, **self._keys(name)} for name in PLAYERS]
        return {
            **({"players": players} if any(len(each) > 1 for each in players) else {}),
            **self._keys("game"),
            **({"cards": cards} if cards else {}),
            "board": [entry if len(entry) > 1 else entry["card"] for entry in entries],
        }

    def _source(self, filling: Filling, id: str) -> dict[str, Any]:
        card = lookup.find(filling.card)
        assert card
        entry = {"card": filling.card, **self._keys(id)}
        if card.layout == "split" or filling.face.name != card.faces[0].name:
            entry["face"] = filling.face.name
        if choices := _any_choices(card) | entry.get("choices", {}):
            entry["choices"] = choices
        return entry

    def _keys(self, holder: str) -> dict[str, Any]:
        keys: dict[str, Any] = {}
        for detail in self._details.get(holder, ()):
            match detail:
                case ("zone", zone):
                    keys["zone"] = zone
                case ("opposed", role):
                    keys[str(role)] = PLAYERS[1]
                case ("status", status):
                    keys[status] = True
                case ("attached_to" | "exiled_with" | "paired_with" as link, other):
                    keys[str(link)] = self._id(other)
                case ("choice", key, value):
                    chosen = value if isinstance(value, int) else self._id(value)
                    keys.setdefault("choices", {})[key] = chosen
                case ("number", "life", life):
                    keys["life"] = life
                case ("number", (sort, name), number):
                    keys.setdefault("facts" if sort == "stated" else "counters", {})[name] = number
        # In a scenario each of the two stands in for the other.
        if "owner" in keys and keys.get("zone", "stack") == "stack":
            keys.setdefault("controller", PLAYERS[0])
        if "controller" in keys:
            keys.setdefault("owner", PLAYERS[0])
        return keys

    def _custom_card(self, blank: str) -> dict[str, Any]:
        details = self._details[blank]
        supertypes, types, subtypes, colors = _words(details)
        numbers = dict(_arguments(details, "number"))
        sizes = {side: str(numbers.get(f"base_{side}", 1)) for side in ("power", "toughness")}
        card = {
            "name": blank,
            "mana_cost": f"{{{numbers['mana_value']}}}" if "mana_value" in numbers else "",
            "type_line": " — ".join(" ".join(x) for x in (supertypes + types, subtypes) if x),
            "colors": colors,
            "oracle_text": "\n".join(self._texts[x] for (x,) in _arguments(details, "ability")),
            **(sizes if "Creature" in types else {}),
        }
        return {key: value for key, value in card.items() if value}


def _arguments(details: Details, wanted: str) -> list[Any]:
    return [arguments for name, *arguments in details if name == wanted]


def _words(details: Details) -> tuple[list[str], list[str], list[str], list[str]]:
    """Return the supertypes, types, subtypes and colours among some details."""
    words: defaultdict[str, list[str]] = defaultdict(list)
    for aspect, word in _arguments(details, "has"):
        words["subtype" if aspect.endswith("_type") else aspect].append(word)
    types = sorted(words["type"], key=CARD_TYPES.index)
    return words["supertype"], types, words["subtype"], words["color"]


def _assistance(details: Details) -> str:
    supertypes, types, subtypes, colors = _words(details)
    said = [word.lower() for word in supertypes]
    said += [f"{COLORS[color]} in addition to its other colors" for color in colors]
    if nouns := " ".join([*subtypes, *map(str.lower, types)]):
        article = "an" if nouns[0].lower() in "aeiou" else "a"
        said.append(f"{article} {nouns} in addition to its other types")
    lines = [f"Enchanted permanent is {each}." for each in said]
    return "\n".join(["Enchant permanent", *lines]) if lines else ""


def _any_choices(card: Card) -> dict[str, Any]:
    choices: dict[str, Any] = {}
    effects = (e for face in card.faces for ability in face.abilities for e in ability.effects)
    for node in (node for effect in effects for node in parts(effect)):
        match node:
            case Condition(op="chose", name=mode):
                choices.setdefault("mode", mode)
            case Values(op="chosen", key="name"):
                choices["name"] = card.name
            case Values(op="chosen", key=key) | Amount(op="chosen", name=key) if key in _ANY_CHOICE:
                choices[str(key)] = _ANY_CHOICE[str(key)]
    return choices
