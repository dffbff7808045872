"""What a search may put around some cards: whatever their effects could tell apart."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from pydantic import BaseModel

from headjudge.core.asp import Fact, Term, term
from headjudge.magic.audit import audit_predicates as a
from headjudge.magic.cards.card import PrintedCard, PrintedFace
from headjudge.magic.cards.effects import (
    STATUSES,
    Ability,
    AbilityPattern,
    Amount,
    Condition,
    Effect,
    Selector,
)
from headjudge.magic.cards.vocabulary import BASIC_LAND_TYPES, COLORS
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.expressions import parts
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import player
from headjudge.magic.oracle import compile_card
from headjudge.magic.scenario.file_format import PLAYERS

BLANKS = ("Witness 1", "Witness 2")
MAX_TWINS = 9
ANY_CREATURE_TYPE = "Ox"
_LIFE = 20
_ANY_COUNTER = "charge"
_SETTABLE = ("token", "tapped", "attacking", "blocking", "commander")
_WORDS = {
    "type": ("Artifact", "Creature", "Enchantment", "Land"),
    "color": tuple(COLORS),
    "land_type": BASIC_LAND_TYPES,
    "creature_type": (ANY_CREATURE_TYPE,),
}
_SAMPLES = {
    "triggered": "At the beginning of your upkeep, draw a card.",
    "loyalty": "+1: Draw a card.",
    "mana": "{T}: Add {C}.",
}
_ACTIVATED = "{T}: Draw a card."


class Surroundings:
    """The facts for `surroundings.lp`, with the slots listed after the blanks."""

    def __init__(self, effects: Sequence[Effect], slots: int, wordings: Wordings) -> None:
        nodes = dict.fromkeys(node for effect in effects for node in parts(effect, skip=Ability))
        self.texts: dict[Term, str] = {}  # the Oracle wording of each ability that is offered
        self.abilities: dict[Term, Ability] = {}
        for pattern in (node for node in nodes if isinstance(node, AbilityPattern)):
            for text, ability in _samples(pattern):
                self.texts[wordings.ability(ability, None)] = text
                self.abilities[wordings.ability(ability, None)] = ability
        twins = [f"{BLANKS[0]}#{n + 2}" for n in range(max(map(twins_for, effects)))]
        entries = (BLANKS[0], *twins, *BLANKS[1:], *range(1, slots + 1))
        wordings.word(ANY_CREATURE_TYPE)
        self.facts: list[Fact] = [
            p.StartingLife(_LIFE),
            *(p.Seat(player(name), seat) for seat, name in enumerate(PLAYERS)),
            *(p.Listed(entry, place) for place, entry in enumerate(entries, 1)),
            *map(a.Blank, BLANKS),
            *(a.Twin(twin, BLANKS[0], number) for number, twin in enumerate(twins)),
            *map(a.Offers, self.texts),
            *(a.Word(term(aspect), word) for aspect, words in _WORDS.items() for word in words),
            *(fact for node in nodes for fact in settings(node)),
        ]


def twins_for(effect: Effect) -> int:
    """Return how many more of one object it takes to pass the counts that an effect compares."""
    wanted = (
        number
        for node in parts(effect, skip=Ability)
        if isinstance(node, Condition) and node.amounts
        if any(isinstance(x, Amount) and x.op == "count" and x.objects for x in parts(node))
        for number in _telling_numbers(node)
    )
    return min(max(1, *wanted, 1) - 1, MAX_TWINS)


def _telling_numbers(comparison: Condition) -> list[int]:
    numbers = (x.number for x in parts(comparison) if isinstance(x, Amount) and x.op == "number")
    return [number + {">": 1, "<": -1}.get(comparison.op, 0) for number in numbers]


def settings(node: BaseModel) -> Iterator[Fact]:
    match node:
        case Selector(op="status", name=name) if name in _SETTABLE:
            yield a.Settable(name)
        case Selector(op="status", name=str(name)) if name not in STATUSES:
            yield a.Dial(term("object"), term("stated", name), 1)
        case Selector(op="has", aspect="counter", values=values):
            for kind in values.items if values else (_ANY_COUNTER,):
                yield a.Dial(term("object"), term("counters", kind), 1)
        case Amount():
            yield from _dials(node, [2])
        case Condition(amounts=(_, _)):
            for amount in (x for x in parts(node) if isinstance(x, Amount)):
                yield from _dials(amount, _telling_numbers(node))


def _dials(amount: Amount, numbers: Iterable[int]) -> Iterator[Fact]:
    match amount.op:
        case "counters":
            quantity = term("counters", amount.name or _ANY_COUNTER)
            numbers = [number for number in numbers if number > 0]
        case "fact":
            quantity = term("stated", str(amount.name))
        case "life":
            quantity = term("life")
            numbers = [life for number in numbers for life in (number, _LIFE + number)]
        case "power" | "toughness" | "base_power" | "base_toughness":
            quantity = term("base_" + amount.op.removeprefix("base_"))
        case "mana_value":
            quantity = term("mana_value")
        case _:
            return
    sort = term("object" if amount.objects else "player" if amount.players else "game")
    yield from (a.Dial(sort, quantity, number) for number in numbers if number >= 0)


@cache
def _samples(pattern: AbilityPattern) -> list[tuple[str, Ability]]:
    """Return abilities that match a pattern, each with a wording that a custom card can have."""
    if not (keyword := pattern.keyword):
        text = "Flying" if pattern.kind == "keyword" else _SAMPLES.get(pattern.kind, _ACTIVATED)
        return [(text, ability) for ability in _compiled(text)]
    words = (
        [COLORS.get(word, word) for word in pattern.parameter.items] if pattern.parameter else []
    )
    forms = [f"{keyword} from {word}" for word in words] + [f"{word}walk" for word in words]
    if not words:
        forms = [keyword + ending for ending in ("", " 1", " {1}", " 1—{1}", " from red")]
        forms.append("islandwalk")
    found = [
        (text, ability.model_copy(update={"effects": ()}))
        for text in map(str.capitalize, forms)
        for ability in _compiled(text)
        if ability.keyword == keyword and not ability.unread
    ]
    return found if words else found[:1]


def _compiled(text: str) -> tuple[Ability, ...]:
    face = PrintedFace(name=BLANKS[0], type_line="Creature", oracle_text=text)
    return compile_card(PrintedCard(name=face.name, faces=(face,))).faces[0].abilities
