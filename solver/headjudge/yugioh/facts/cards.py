"""The cards of one duel as facts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from headjudge.core.asp import Fact, Name, Term
from headjudge.yugioh.cards.model import Card, Gap, Rule
from headjudge.yugioh.cards.vocabulary import EXTRA_DECK_TYPES
from headjudge.yugioh.facts.effects import EffectWriter, zone_word
from headjudge.yugioh.facts.words import Wording, fact

_ALWAYS_NOTED = (Name("monster"), Name("card_activation"), fact("side", 1), fact("side", 2))


class CardFacts:
    """`common` is for every step. The facts of an effect or a rule are in `writer`."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.wording = Wording()
        self.writer = EffectWriter(self.wording)
        self.common: list[Fact] = []
        self.effects_of: dict[int, list[Term]] = {}
        self.rules_of: dict[int, list[Term]] = {}  # those that apply by themselves
        self.conditions_of: dict[int, list[Term]] = {}  # those on Summoning it
        self.gaps: list[tuple[int, Gap]] = []
        self.lasting: set[int] = set()
        for number, card in enumerate(cards, 1):
            self._text(number, card)
        self._note_what_words_stand_for(len(cards))
        for number, card in enumerate(cards, 1):
            self.common += self._printed(number, card)
            self.common += self._renamed(number, card)
        for action, token in self.writer.tokens.items():
            self.common += self._printed(fact("token", action), token)
        self.common += [fact("noted", word) for word in self.wording.noted]
        self.watched = [  # at all times; what lasts for a while waits for events of its own
            *(
                event
                for owner, _ in self.writer.effects.items()
                for event in self.writer.awaited[owner]
            ),
            *(
                e
                for rules in self.rules_of.values()
                for rule in rules
                for e in self.writer.awaited[rule]
            ),
        ]

    def _text(self, number: int, card: Card) -> None:
        writer = self.writer
        self.effects_of[number] = [writer.effect(number, effect) for effect in card.effects]
        self.rules_of[number], self.conditions_of[number] = [], []
        self.common += [
            fact("follows_activation", owner)
            for owner, effect in zip(self.effects_of[number], card.effects, strict=True)
            if effect.kind == "trigger" and "activation" in (each.kind for each in effect.events)
        ]
        for rule in card.rules:
            if rule.kind == "renamed":
                continue
            owner = writer.rule(rule)
            if rule.zones == ("anywhere",):
                self.conditions_of[number].append(owner)
                writer.facts[owner].append(fact("condition_of", number, rule.kind, owner))
            else:
                self.rules_of[number].append(owner)
                writer.facts[owner].append(fact("rule", owner, number))
                writer.facts[owner] += [fact("works_from", owner, zone_word(z)) for z in rule.zones]
        gaps = list(_gaps_of(card))
        for gap in gaps:
            self.gaps.append((number, gap))
            name = len(self.gaps)
            self.common += [fact("about_itself", name)] * gap.about_itself
            self.common += [
                fact("unread_text", name, number, topic, zone)
                for topic in gap.topics
                for zone in gap.zones
            ]
        sustains = any(action.until == "source" for action in card.all_actions())
        if gaps or sustains or self.rules_of[number]:
            self.lasting.add(number)
            self.common.append(fact("lasting", number))
        if card.gaps:
            self.common.append(fact("has_unread_text", number))

    def _note_what_words_stand_for(self, cards: int) -> None:
        """A mark is kept in plain words: `mine` is a side, and `self` a card."""
        noted, note = self.wording.noted, self.wording.note
        note(*_ALWAYS_NOTED)
        for word in list(noted):
            match word:
                case ("was" | "by" as kind, "mine" | "theirs"):
                    note(*(fact(str(kind), fact("side", player)) for player in (1, 2)))
                case ("by", "self"):
                    note(*(fact("by", fact("card", card + 1)) for card in range(cards)))
                case ("was", "equipped"):
                    note(*(fact("was", fact("wearing", card + 1)) for card in range(cards)))
                case ("was", earlier):
                    note(earlier)
                case ("in_phase", phase, _):
                    note(*(fact("in_phase", phase, player) for player in (1, 2)))
                case "an_attack" | "a_summon" | "a_move" | "an_activation":
                    note(*(fact("card", card + 1) for card in range(cards)))
                case "last_turn" | "awaiting_standby":
                    note(Name("this_turn"))
                case "column":
                    note(*(fact("trait", "column", column) for column in range(1, 6)))

    def _printed(self, name: Term, card: Card) -> Iterator[Fact]:
        words: list[Term] = [*map(Name, card.types), *self._words(card)]
        is_extra = bool(set(EXTRA_DECK_TYPES) & set(card.types))
        is_special = "ritual" in card.types or any(r.kind == "no_normal_summon" for r in card.rules)
        words += [Name("monster_card")] * card.is_monster
        words += [Name("extra_deck")] * is_extra
        words += [Name("normal_summonable")] * (card.is_monster and not (is_extra or is_special))
        yield from (fact("printed", name, word) for word in words)
        yield fact("named", name, self.wording.number(("named", card.name)))
        for stat, value in card.numbers:
            yield fact("number", name, stat, value)
            if f"original_{stat}" in self.wording.noted:
                yield fact("number", name, f"original_{stat}", value)

    def _words(self, card: Card, renamed: Card | None = None) -> list[Term]:
        """Return the words with a value that hold of a card, of those that the duel asks for."""
        wording, now = self.wording, renamed or card
        words = [
            term
            for (kind, value), term in wording.values.items()
            if (card if kind.startswith("original_") else now).has(kind, value)
        ]
        traits = {"name": card.name, "race": card.race, "attribute": card.attribute}
        traits |= {f"original_{trait}": value for trait, value in traits.items()}
        for trait, value in (traits | {"name": now.name, "card_type": card.types[0]}).items():
            if value and trait in wording.noted:
                words.append(fact("trait", trait, wording.number((trait, value))))
                wording.note(words[-1])
        return words

    def _renamed(self, number: int, card: Card) -> Iterator[Fact]:
        for rule in card.rules:
            if rule.kind == "renamed":
                old = self._words(card)
                new = self._words(card, replace(card, name=rule.how[0], series=()))
                for zone in _zones_renamed(rule):
                    yield from (fact("renamed", number, zone, w) for w in new if w not in old)
                    yield from (fact("unnamed", number, zone, w) for w in old if w not in new)


def _zones_renamed(rule: Rule) -> list[str]:
    return ["face_up" if zone == "field" else zone for zone in rule.zones]


def _gaps_of(card: Card) -> Iterator[Gap]:
    """Yield the unread words that could matter without their card being played."""
    for gap in card.gaps:
        yield gap
        if gap.part == "timing":
            yield Gap("timing", gap.words, ("activation",), ("anywhere",), about_itself=True)
    for effect in card.effects:
        zones = ("anywhere",) if "moved" in effect.zones else effect.zones
        for gap in effect.gaps:
            if gap.part == "timing" and not effect.optional:
                yield replace(gap, zones=("anywhere",) if gap.about_itself else zones)
