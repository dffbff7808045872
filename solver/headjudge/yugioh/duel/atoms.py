"""The atoms that `encodings/yugioh/show.lp` shows. Where a card may be absent it is `none`."""

from typing import NamedTuple

from headjudge.core import asp
from headjudge.core.asp import Fact


class Becomes(NamedTuple):
    fact: Fact


class Ends(NamedTuple):
    fact: Fact


class Verdict(NamedTuple):
    reason: str
    why: str
    detail: int | str


class OutOfScope(NamedTuple):
    what: str
    card: int


class AssumedPass(NamedTuple):
    player: int


class Declines(NamedTuple):
    card: int


class AddsLink(NamedTuple):
    link: int
    card: int
    player: int
    speed: int
    target: int | str


class Outcome(NamedTuple):
    link: int
    outcome: str
    by_link: int | str
    by_card: int | str


class Begins(NamedTuple):
    phase: str


class Waits(NamedTuple):
    card: int
    group: int


class CanActivate(NamedTuple):
    player: int
    card: int


class Offer(NamedTuple):
    deed: str
    card: int
    way: asp.Term
    target: int | str


class OfferPays(NamedTuple):
    deed: str
    card: int
    way: asp.Term
    paid: int


class OfferPass(NamedTuple):
    player: int


class Sampled(NamedTuple):
    card: int


class Chosen(NamedTuple):
    deed: str
    who: int
    target: int | str


class ChosenPay(NamedTuple):
    card: int


# What is read of a state: see `core/state.lp`.


class Zone(NamedTuple):
    card: int
    zone: str


class Controller(NamedTuple):
    card: int
    player: int


class Life(NamedTuple):
    player: int
    life: int


class Link(NamedTuple):
    link: int
    card: int
    player: int


class Made(NamedTuple):
    token: int
    maker: int
    action: int
    owner: int


class Beaten(NamedTuple):
    card: int


class Missed(NamedTuple):
    card: int
