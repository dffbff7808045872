"""The predicates that cross between Python and `encodings/magic/search/generate`."""

from typing import NamedTuple

from headjudge.core.asp import Term


class Aim(NamedTuple):
    goal: Term


class AimLayer(NamedTuple):
    layer: str


class Actor(NamedTuple):
    slot: Term


class AsksFor(NamedTuple):
    filling: Term
    key: str


class OnOffer(NamedTuple):
    key: str
    value: str


class MayControl(NamedTuple):
    player: Term


class Rewords(NamedTuple):
    filling: Term


class Aims(NamedTuple):
    filling: Term
    number: int


class CopiesTarget(NamedTuple):
    filling: Term
    effect: int
    number: int


class Shape(NamedTuple):
    filling: Term
    shape: int


class RuledOut(NamedTuple):
    number: int
    trait: Term


class Attached(NamedTuple):
    slot: Term
    host: Term


class Aimed(NamedTuple):
    slot: Term
    number: int
    target: Term


class OldestFirst(NamedTuple):
    slot: Term
    other: Term


class Striking(NamedTuple):
    pass
