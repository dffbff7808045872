"""Reads the objects' final characteristics off an answer."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import Any

from headjudge.magic.cards.effects import Ability
from headjudge.magic.cards.vocabulary import CARD_TYPES, COLORS, SUBTYPES, SUPERTYPES
from headjudge.magic.english.describe import describe_ability, keyword_name
from headjudge.magic.facts import predicates as p
from headjudge.magic.layers.board_facts import name_of
from headjudge.magic.layers.quotes import Quotes
from headjudge.magic.layers.result import AbilityState, ObjectState
from headjudge.magic.layers.run import Solved

# The field of `ObjectState` that shows each aspect.
FIELDS = {"color": "colors", "supertype": "supertypes", "type": "types", "ability": "abilities"}
FIELDS |= dict.fromkeys(SUBTYPES, "subtypes")
_FAMILIES = sorted(SUBTYPES, key=lambda family: family == "creature_type")
_ORDER = {word: place for place, word in enumerate([*COLORS, "C", *SUPERTYPES, *CARD_TYPES])}


def in_usual_order(words: Iterable[str]) -> list[str]:
    return sorted(words, key=lambda word: _ORDER.get(word, 0))


def keyword_of(ability: Ability) -> str | None:
    parameter = next(iter(ability.parameter.items), None) if ability.parameter else None
    return keyword_name(ability.keyword, parameter) if ability.keyword else None


def characteristics(objects: dict[str, ObjectState]) -> dict[str, list[object]]:
    """Return the objects in a form that compares equal whatever the order of their lists."""
    return {
        name: [
            sorted(map(str, value)) if isinstance(value, list) else value
            for value in {
                **dict(state),
                "abilities": [(a.text, a.origin) for a in state.abilities],
            }.values()
        ]
        for name, state in objects.items()
    }


class States:
    def __init__(self, run: Solved) -> None:
        self._run, self.quotes = run, Quotes(run)
        self._values: defaultdict[str, defaultdict[str, list[Any]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for _, name, aspect, value in run.answer.atoms(p.Final):
            self._values[name][aspect].append(value)
        self._abilities: dict[Any, AbilityState] = {}
        self._told_types = {atom.type for atom in run.answer.atoms(p.TellingType)}

    def objects(self, quoted: Container[str] = ()) -> dict[str, ObjectState]:
        """The abilities of the `quoted` objects also get their `wording`."""
        names = (item.id for item in self._run.items if item.kind in ("card", "mutate"))
        return {
            name: self._state(name, name in quoted) for name in names if self._values[name]["zone"]
        }

    def wording(self, entry: str) -> dict[str, str]:
        return dict(self._values[entry]["wording"])

    def ability(self, holder: str, instance: Any) -> AbilityState:
        maker, words = self._made(holder, instance)
        known = (instance[3], instance[4], maker, *words.items())
        if known not in self._abilities:
            ability = self._run.ability(instance)
            self._abilities[known] = AbilityState.model_construct(
                kind=ability.kind,
                text=describe_ability(ability, {} if ability.parameter else words),
                origin=ability.origin,
                keyword=keyword_of(ability),
                granted_by=maker,
            )
        return self._abilities[known]

    def quoted(self, holder: str, instance: Any) -> str:
        return self.quotes.ability(instance, self._made(holder, instance)[1])

    def _made(self, holder: str, instance: Any) -> tuple[str | None, dict[str, str]]:
        """Return the entry that gave an ability, and the text changes that it shows."""
        via = instance[1]
        maker = via[1][1] if via[0] in ("granted", "borrowed") else None
        return maker, self.wording(via[2] if via[0] == "borrowed" else maker or holder)

    def _with_wording(self, holder: str, instance: Any) -> AbilityState:
        ability, wording = self.ability(holder, instance), self.quoted(holder, instance)
        is_same = ability.keyword or wording == ability.text
        return ability if is_same else ability.model_copy(update={"wording": wording})

    def _state(self, name: str, is_quoted: bool) -> ObjectState:
        values = self._values[name]

        def single(aspect: str) -> Any:
            return values[aspect][0] if values[aspect] else None

        shown = self._with_wording if is_quoted else self.ability
        abilities = [shown(name, instance) for instance in self._run.in_order(values["ability"])]
        return ObjectState.model_construct(
            name=self._name(values["name"]),
            zone=single("zone"),
            owner=name_of(single("owner")),
            controller=name_of(single("controller")),
            attached_to=single("attached_to") and name_of(single("attached_to")),
            mana_value=single("mana_value") or 0,
            supertypes=in_usual_order(values["supertype"]),
            types=in_usual_order(values["type"]),
            subtypes=self._subtypes(name, values),
            colors=in_usual_order(values["color"]),
            power=single("power"),
            toughness=single("toughness"),
            base_power=single("base_power"),
            base_toughness=single("base_toughness"),
            keywords=list(dict.fromkeys(a.keyword for a in abilities if a.keyword)),
            mana=in_usual_order(values["mana"]),
            abilities=abilities,
            enters=values["enters"],
        )

    def _name(self, names: list[str]) -> str | None:
        for item in self._run.items if len(names) > 1 else ():
            if item.card and set(names) == set(item.card.name.split(" // ")):
                return item.card.name
        return " // ".join(names) or None

    def _subtypes(self, id: str, values: dict[str, list[Any]]) -> list[str]:
        card = self._run.by_id[id].card
        printed = [subtype for face in (card.faces if card else ()) for subtype in face.subtypes]
        subtypes = [subtype for family in _FAMILIES for subtype in values.get(family, ())]
        if "others" in subtypes:  # every creature type that no effect here mentions
            subtypes += [
                t
                for t in SUBTYPES["creature_type"]
                if t not in self._told_types and t not in subtypes
            ]
            subtypes.remove("others")
        return sorted(subtypes, key=lambda s: printed.index(s) if s in printed else len(printed))
