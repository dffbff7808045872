"""The atoms that `encodings/yugioh/show.lp` shows. Where a card may be absent it is `none`."""

from typing import Any, NamedTuple

from headjudge.core.asp import Fact, Term


class Becomes(NamedTuple):
    fact: Fact


class Ends(NamedTuple):
    fact: Fact


class IsIllegal(NamedTuple):
    pass


class Verdict(NamedTuple):
    reason: str
    why: str
    detail: Any


class OutOfScope(NamedTuple):
    what: Any
    card: Any


class Assumed(NamedTuple):
    what: str
    card: int


class AssumedPass(NamedTuple):
    player: int


class Declines(NamedTuple):
    card: int


class AddsLink(NamedTuple):
    link: int
    card: int
    effect: Term
    player: int
    speed: int


class Aims(NamedTuple):
    link: int
    slot: int
    card: int


class Outcome(NamedTuple):
    link: int
    outcome: str
    by_link: int | str
    by_card: int | str


class Begins(NamedTuple):
    phase: str


class Judged(NamedTuple):
    play: int
    way: Term
    standing: str


class ToChoose(NamedTuple):
    play: int
    way: Term
    role: str
    slot: Term
    least: int
    most: int


class MayChoose(NamedTuple):
    play: int
    way: Term
    slot: Term
    card: int


class NeedsAPass(NamedTuple):
    play: int
    way: Term


class OfferPass(NamedTuple):
    player: int


class Group(NamedTuple):
    effect: Term
    group: int


class Question(NamedTuple):
    user: Term
    player: int
    least: int
    most: int


class MayPick(NamedTuple):
    card: int | str


class AskedAt(NamedTuple):
    user: Term
    action: Term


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


class Drawn(NamedTuple):
    player: int
    cards: int


class Link(NamedTuple):
    link: int
    card: int
    effect: Term
    player: int


class Made(NamedTuple):
    token: int
    action: Term
    owner: int


class Missed(NamedTuple):
    effect: Term
    card: int
