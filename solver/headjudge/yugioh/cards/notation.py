"""A card as a file gives it: in the notation, or by its printed text."""

import re
from dataclasses import replace
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_serializer, model_validator

from headjudge.core.errors import did_you_mean
from headjudge.yugioh.cards import model
from headjudge.yugioh.cards.file_words import (
    Amount,
    CardText,
    Change,
    Keys,
    Listed,
    Phase,
    Side,
    Text,
    Word,
)
from headjudge.yugioh.cards.printed import blank_card

VERBS = (
    *("destroy", "banish", "to_hand", "flip_down", "special_summon", "take_control", "disable"),
    *("negate", "negate_effect", "atk", "life", "tokens", "stop_attacks", "deck", "other"),
)
WORDS = (
    *("card", "monster", "spell", "trap", "spell_trap", "mine", "theirs", "face_up", "set"),
    *("hand", "graveyard", "attack_position", "attacking", "effect", "self", "other", "target"),
    *("that", "kills", *(f"does:{verb}" for verb in VERBS)),
)
COMPARISON = re.compile(r"(atk>=|level=)([0-9]{1,6})")

Kind = Literal[
    "spell",
    "continuous_spell",
    "quick_play",
    "trap",
    "continuous_trap",
    "counter_trap",
    "monster",
    "ignition_monster",
    "trigger_monster",
    "quick_monster",
]
Event = Literal[
    "activation",
    "summoning",
    "summon",
    "normal_summon",
    "tribute_summon",
    "flip_summon",
    "special_summon",
    "flip",
    "attack",
    "to_graveyard",
    "field_to_graveyard",
    "battle_destroyed",
]


def _selector(text: str) -> str:
    words = re.sub(r"\s*(>=|=|:)\s*", r"\1", text.lower()).split()
    for word in words:
        if word not in WORDS and not COMPARISON.fullmatch(word):
            hint = did_you_mean(word, (*WORDS, "atk>=N", "level=N")) or ""
            raise ValueError(f'unknown word "{word}" in a selector. {hint}'.strip())
    return " ".join(words)


Selector = Annotated[Text, AfterValidator(_selector)]
That = Annotated[Literal["that"], Word]
Level = Annotated[int, Field(ge=0, le=13)]


class Cost(Keys):
    life: Annotated[Amount | Literal["half"] | None, Word] = None
    send: Selector | None = None
    banish: Selector | None = None
    count: Annotated[Literal["any"] | None, Word] = None

    @model_validator(mode="after")
    def _one_kind_of_card(self) -> Self:
        if self.send and self.banish:
            raise ValueError('a cost has "send" or "banish", not both')
        if self.count and not (self.send or self.banish):
            raise ValueError('"count" needs "send" or "banish" beside it')
        return self


class LifeChange(Keys):
    mine: Change | None = None
    theirs: Change | None = None
    each: bool = False


class Tokens(Keys):
    name: Text
    count: Annotated[int, Field(ge=1, le=100)] = 1
    side: Side = "mine"
    level: Level = 4
    atk: Amount = 0
    def_: Amount = Field(0, alias="def")


class Actions(Keys):
    """A `do` or a `then`. `order` keeps its actions as they were written."""

    destroy: Selector | None = None
    to: Annotated[Literal["banished", "graveyard"], Word] = "graveyard"
    banish: Selector | None = None
    to_hand: Selector | None = None
    flip_down: Selector | None = None
    special_summon: Selector | None = None
    take_control: Selector | None = None
    disable: Selector | None = None
    negate: That | None = None
    negate_effect: That | None = None
    atk: Change | None = None
    life: LifeChange | None = None
    tokens: Tokens | None = None
    stop_attacks: Annotated[Literal["theirs"] | None, Word] = None
    deck: Text | None = None
    other: Text | None = None
    _order: tuple[str, ...] = ()

    @model_validator(mode="wrap")
    @classmethod
    def _keep_order(cls, given: Any, validate: Any) -> Any:
        actions = validate(given)
        if isinstance(given, dict):
            if empty := [key for key, value in given.items() if value is None]:
                raise ValueError(f'the action "{empty[0]}" needs a value')
            if "to" in given and "destroy" not in given:
                raise ValueError('"to" needs "destroy" beside it')
            actions._order = tuple(given)
        return actions

    @model_serializer(mode="wrap")
    def _in_order(self, serialize: Any) -> Any:
        data = serialize(self)
        return {key: data[key] for key in self._order if key in data}

    def verbs(self) -> list[str]:
        return [key for key in self._order if key in VERBS]

    def selector(self, verb: str) -> str | None:
        """Return the selector of an action that acts on all that one matches."""
        return getattr(self, verb) if verb in VERBS[: VERBS.index("negate")] else None


class Notation(Keys):
    name: Text
    kind: Annotated[Kind | None, Word] = None
    level: Level | None = None
    atk: Amount | None = None
    def_: Amount | None = Field(None, alias="def")
    from_: Annotated[Literal["face_up", "hand", "graveyard"] | None, Word] = Field(
        None, alias="from"
    )
    when: dict[Annotated[Event, Word], Selector] = {}
    optional: Annotated[Literal["when", "if"] | None, Word] = None
    during: Annotated[list[Annotated[Phase, Word]], Listed] = []
    turn: Side | None = None
    once: bool = False
    cost: Cost | None = None
    target: Selector | None = None
    do: Actions | None = None
    then: Actions | None = None
    negates: Selector | None = None
    forbids: Selector | None = None
    ignored: Text | None = None

    def parts(self) -> list[Actions]:
        return [part for part in (self.do, self.then) if part]


class Card(Notation):
    text: CardText | None = None
    pendulum_text: CardText | None = None
    card_type: Annotated[Literal["monster", "spell", "trap"] | None, Word] = None
    property: Text | None = None
    type_line: Text | None = None
    attribute: Text | None = None
    rank: Level | None = None
    link: Level | None = None
    scale: Level | None = None
    materials: Text | None = None
    series: Annotated[list[Text], Listed] = []

    def printed(self) -> model.Card:
        """Return the card without its effects."""
        fields = self.model_dump(exclude_none=True)
        if self.kind:
            fields = dict(zip(("card_type", "property"), _KINDS[self.kind], strict=True)) | fields
        return replace(blank_card({"card_type": "monster"} | fields), series=tuple(self.series))

    @model_validator(mode="after")
    def _keys_suit_the_kind(self) -> Self:
        given = self.model_dump(exclude_defaults=True)
        if self.text is not None:
            if mixed := [key for key in given if key in _OF_AN_EFFECT]:
                raise ValueError(f'{self.name}: a card with "text" cannot have "{mixed[0]}"')
            if not (self.kind or self.card_type or self.type_line):
                raise ValueError(f'{self.name}: "text" needs "card_type": Monster, Spell or Trap')
            self.printed()
            return self
        if self.kind is None:
            raise ValueError(f'{self.name}: a card needs its "text", or a "kind"')
        unsuited = [key for key in Card.model_fields if key not in Notation.model_fields]
        unsuited += [] if self.kind == "trigger_monster" else ["optional"]
        if not self.kind.endswith("monster"):
            unsuited += ["level", "atk", "def", "from"]
        if self.kind == "monster":
            unsuited += ["from", "when", "during", "turn", "once", "cost", "target", "do", "then"]
        for key in unsuited:
            if key in given:
                raise ValueError(f'{self.name}: a card of kind {self.kind} cannot have "{key}"')
        if self.kind == "trigger_monster" and not self.when:
            raise ValueError(f'{self.name}: a trigger_monster needs "when"')
        return self

    @model_validator(mode="after")
    def _words_have_a_meaning(self) -> Self:
        """Refuse a word that could never match, rather than rule on a card that cannot work."""
        unset = {"kills"} | (set() if self.when else {"that"})
        later = unset | (set() if self.target else {"target"})
        paid = self.cost and (self.cost.send or self.cost.banish)
        places = [
            *(
                ("when", text, {"that", "target"} | ({"kills"} if event != "activation" else set()))
                for event, text in self.when.items()
            ),
            ("cost", paid, unset | {"target"}),
            ("target", self.target, unset | {"target"}),
            ("negates", self.negates, later),
            ("forbids", self.forbids, later),
        ]
        for part in self.parts():
            places += [(verb, part.selector(verb), later) for verb in part.verbs()]
            places += [("negate", part.negate or part.negate_effect, later)]
            places += [("atk", None if part.atk is None else "target", later)]
        for key, text, senseless in places:
            if found := sorted(senseless.intersection((text or "").split())):
                raise ValueError(f'{self.name}: in "{key}", {_NEEDS[found[0]]}')
        return self


_NEEDS = {
    "kills": '"kills" means nothing: it is said of a link, in "when: {activation: ...}"',
    "that": '"that" means nothing: it is the card that has met the card\'s "when"',
    "target": 'there is no target to speak of: it is chosen by "target", after the cost is paid',
}
_OF_AN_EFFECT = (
    *("from", "when", "optional", "during", "turn", "once", "cost", "target", "do", "then"),
    *("negates", "forbids"),
)
_KINDS = {
    "spell": ("spell", "Normal"),
    "continuous_spell": ("spell", "Continuous"),
    "quick_play": ("spell", "Quick-Play"),
    "trap": ("trap", "Normal"),
    "continuous_trap": ("trap", "Continuous"),
    "counter_trap": ("trap", "Counter"),
} | {kind: ("monster", "") for kind in get_args(Kind) if kind.endswith("monster")}
