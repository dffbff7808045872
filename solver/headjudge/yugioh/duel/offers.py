"""The plays that could be made next. Python only lists candidates: the encodings judge each."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations, islice, product
from typing import NamedTuple

from headjudge.core.asp import Answer, Fact, Term
from headjudge.yugioh.duel.atoms import (
    Group,
    Judged,
    MayChoose,
    NeedsAPass,
    OfferPass,
    ToChoose,
)
from headjudge.yugioh.duel.state import State
from headjudge.yugioh.duel.stepper import Engine
from headjudge.yugioh.facts.words import fact

MAX_WAYS = 128  # of paying for one play, and of aiming it
MAX_TRIES = 1_000  # of all plays together


class Try(NamedTuple):
    """A play, with its cards by number."""

    deed: str
    card: int
    effect: Term | None = None
    pay: tuple[int, ...] = ()
    targets: tuple[int, ...] = ()


@dataclass
class Offers:
    legal: list[Try] = field(default_factory=list)
    after_a_pass: list[Try] = field(default_factory=list)
    unsure: list[Try] = field(default_factory=list)  # unread text keeps these from being judged
    passer: int | None = None
    is_sampled: bool = False


class Triggers(NamedTuple):
    """The effects that wait to be activated, and the group of each that has one."""

    waiting: tuple[Term, ...] = ()
    groups: tuple[tuple[Term, int], ...] = ()
    unsure: tuple[Try, ...] = ()

    def facts(self) -> list[Fact]:
        return [fact("waits", effect) for effect in self.waiting]


class Offerer:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._effects = engine, engine.cards.writer.effects
        self.triggers = lru_cache(maxsize=20_000)(self._triggers)

    def offers(self, state: State, activations_of: Container[int] | None = None) -> Offers:
        """Judge every play, or only the activations of some players."""
        given, offers = self.triggers(state).facts(), Offers()
        candidates, controllers = list(self._candidates(state)), dict(state.of("controller"))
        if activations_of is not None:
            candidates = [
                c for c in candidates if c.effect and controllers[c.card] in activations_of
            ]
            if not candidates:
                return offers
        for answer, tries in self._judge(state, candidates, given, offers):
            later = set(answer.atoms(NeedsAPass))
            for play, way, standing in answer.atoms(Judged):
                if standing == "legal":
                    (offers.after_a_pass if (play, way) in later else offers.legal).append(
                        tries[play]
                    )
                elif standing == "unsure":
                    offers.unsure.append(tries[play])
            offers.passer = next((player for (player,) in answer.atoms(OfferPass)), None)
        for tries_ in (offers.legal, offers.after_a_pass, offers.unsure):
            tries_[:] = sorted(set(tries_), key=self._in_order)
        return offers

    def facts(self, number: int, play: Try) -> Iterator[Fact]:
        yield fact("play", number, play.deed, play.card)
        yield from (fact("pay", number, card) for card in play.pay)
        yield from (fact("target", number, card) for card in play.targets)
        if play.effect:
            _, effect = self._effects[play.effect]
            yield fact("names_effect", number, effect.number)
            yield fact("names_option", number, effect.option)

    def _in_order(self, play: Try) -> tuple[object, ...]:
        return play.deed, play.card, play.effect or (), len(play.pay), play.pay, play.targets

    def _triggers(self, state: State) -> Triggers:
        raised = {terms[0] for terms in state.of("occasion")}
        phase = state.value("phase") if state.value("window") == "open" else None
        tries = [
            Try("activate", card, owner)
            for owner, (card, effect) in self._effects.items()
            if (owner in raised and effect.kind in ("trigger", "flip"))
            or (effect.kind == "phase" and not effect.optional and phase in dict(effect.during))
        ]
        waiting, groups, unsure = dict[Term, None](), dict[Term, int](), dict[Term, Try]()
        for answer, tried in self._judge(state, tries, [], Offers()) if tries else ():
            groups |= dict(answer.atoms(Group))
            for play, way, standing in answer.atoms(Judged):
                if standing == "unsure":
                    unsure[way] = tried[play]
                else:
                    waiting[way] = None
        kept = tuple((effect, group) for effect, group in groups.items() if effect in waiting)
        return Triggers(tuple(waiting), kept, tuple(unsure.values()))

    def _candidates(self, state: State) -> Iterator[Try]:
        zones, cards = dict(state.of("zone")), self._engine.all_cards(state)
        for owner, (card, effect) in self._effects.items():
            zone = zones[card]
            is_played = effect.kind in ("place", "activate")
            if zone in ("hand", "set") if is_played else _may_work(effect.zones, zone):
                yield Try("activate", card, owner)
        if state.value("window") == "open":
            in_battle = state.value("phase") == "battle_step"
            for card, zone in sorted(zones.items()):
                if in_battle:
                    deeds = ["attack"] * (zone == "face_up" and cards[card - 1].is_monster)
                else:
                    deeds = ["summon"] * (zone in ("hand", "set") and cards[card - 1].is_monster)
                    deeds += ["set"] * (zone == "hand")
                yield from (Try(deed, card) for deed in deeds)

    def _judge(
        self, state: State, tries: list[Try], given: list[Fact], offers: Offers
    ) -> Iterator[tuple[Answer, dict[int, Try]]]:
        """Judge each play bare, then with each way to pay, and then with each way to aim."""
        roles: tuple[str, ...] = ("cost", "target")
        while tries or "cost" in roles:
            numbered = dict(enumerate(tries, 1))
            yield (answer := self._ask(state, numbered, given)), numbered
            tries = []
            for play, ways in _ways(answer, roles, offers).items():
                paid = [numbered[play]._replace(pay=way) for way in ways.get("cost", ()) if way]
                if () in ways.get("cost", [()]) and not numbered[play].targets:
                    tries += [
                        numbered[play]._replace(targets=w) for w in ways.get("target", ()) if w
                    ]
                tries += paid
            if len(tries) > MAX_TRIES:
                tries, offers.is_sampled = tries[:: 1 + len(tries) // MAX_TRIES], True
            roles = ("target",)

    def _ask(self, state: State, tries: dict[int, Try], given: list[Fact]) -> Answer:
        plays = (each for number, play in tries.items() for each in self.facts(number, play))
        return self._engine.judge(state, (*plays, *given))


def _ways(
    answer: Answer, roles: Container[str], offers: Offers
) -> dict[int, dict[str, list[tuple[int, ...]]]]:
    """Return, by play and role, the sets of cards that could be given."""
    cards, slots = defaultdict(list), defaultdict(list)
    for play, _, slot, card in answer.atoms(MayChoose):
        cards[play, slot].append(card)
    for choice in answer.atoms(ToChoose):
        if choice.role in roles:
            found, is_whole = subsets(cards[choice.play, choice.slot], choice.least, choice.most)
            slots[choice.play, choice.role].append(found)
            offers.is_sampled |= not is_whole
    ways: dict[int, dict[str, list[tuple[int, ...]]]] = defaultdict(dict)
    for (play, role), each in slots.items():
        mixes = list(islice(product(*each), MAX_WAYS + 1))
        offers.is_sampled |= len(mixes) > MAX_WAYS
        ways[play][role] = sorted({tuple(sorted({*sum(mix, ())})) for mix in mixes})
    return ways


def _may_work(zones: Iterable[str], zone: str) -> bool:
    if zone in ("set", "face_up"):
        return bool({zone, "spell_zone", "pendulum_zone"} & set(zones))
    return zone in zones or ("moved" in zones and zone != "deck")


def subsets(cards: list[int], least: int, most: int) -> tuple[list[tuple[int, ...]], bool]:
    """Return the ways to choose so many, and whether those are all. If not, the least and most."""
    sizes = range(least, min(most, len(cards)) + 1)
    every = (each for size in sizes for each in combinations(cards, size))
    if len(found := list(islice(every, MAX_WAYS + 1))) <= MAX_WAYS:
        return found, True
    ends = sorted({*sizes[:2], *sizes[-2:]} - {2} | {sizes[0]})
    return [each for n in ends for each in islice(combinations(cards, n), MAX_WAYS // 4)], False
