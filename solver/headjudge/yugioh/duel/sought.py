"""The goal of a search: claims about cards, such as "Raigeki resolves and Sangan survives"."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from headjudge.core.errors import Problem, Refusal, did_you_mean
from headjudge.core.names import key as name_key
from headjudge.yugioh.duel.table import Duel

_OF_A_LINK = {
    "resolves": {"resolved"},
    "is negated": {"activation_negated", "effect_negated"},
    "has no effect": {"no_effect"},
    "does not resolve": {"activation_negated", "effect_negated", "no_effect"},
}
_OF_A_PLACE = {
    "survives": {"set", "face_up"},
    "is off the field": {"hand", "graveyard", "banished", "gone"},
    "is in the graveyard": {"graveyard"},
    "is in the hand": {"hand"},
    "is banished": {"banished"},
    "is set": {"set"},
    "is face-up": {"face_up"},
}
_CLAIM = re.compile(rf"(.+?) ({'|'.join([*_OF_A_LINK, *_OF_A_PLACE])})(?: and |\.?$)")


@dataclass(frozen=True)
class Goal:
    links: list[tuple[int, set[str]]]  # some link of the card has one of these outcomes
    places: list[tuple[int, set[str]]]  # the card is in one of these zones once play is at rest

    def is_met(self, outcomes: Collection[tuple[int, str]], zones: dict[int, str]) -> bool:
        return all(
            any((card, outcome) in outcomes for outcome in wanted) for card, wanted in self.links
        ) and all(zones[card] in wanted for card, wanted in self.places)


def parse_goal(text: str, duel: Duel, ids: list[str]) -> Goal:
    goal, rest = Goal([], []), name_key(text)
    while rest or not (goal.links or goal.places):
        if not (claim := _CLAIM.match(rest)):
            endings = ", ".join([*_OF_A_LINK, *_OF_A_PLACE])
            hint = f'Write a card and then one of: {endings}. Join claims with "and".'
            raise Refusal(Problem(f'cannot read the goal "{text:.200}"', hint=hint))
        if not (card := duel.number_of(claim[1], ids)):
            message = f'the goal names "{claim[1]:.200}", but no card has that id'
            raise Refusal(Problem(message, hint=did_you_mean(claim[1], ids)))
        if claim[2] in _OF_A_LINK:
            goal.links.append((card, _OF_A_LINK[claim[2]]))
        else:
            goal.places.append((card, _OF_A_PLACE[claim[2]]))
        rest = rest[claim.end() :]
    return goal
