"""The predicates of `explain.lp`. A step is its number, and an effect a term of `effects.lp`."""

from typing import NamedTuple

from headjudge.core.asp import Function, Term


class AsksWhyNot(NamedTuple):
    entry: str
    other: str


class AskedLayer(NamedTuple):
    effect: Function
    layer: str


class Sways(NamedTuple):
    step: int
    effect: Function
    other: Function
    object: str
    how: str | Function


class Unswayed(NamedTuple):
    step: int
    effect: Function
    other: Function
    reason: str | Function


class NeverMeets(NamedTuple):
    effect: Function
    other: Function
    reason: str


class Exhibit(NamedTuple):
    step: int
    effect: Function
    other: Function
    object: str
    aspect: str


class Exhibited(NamedTuple):
    step: int
    other: Function
    object: str
    aspect: str
    when: str
    value: Term


class Fate(NamedTuple):
    effect: Function
    step: int
    remover: Function
    layer: str
    fate: str


class TooLate(NamedTuple):
    effect: Function
    text: int
    layer: str


class Over(NamedTuple):
    entry: str
    text: int
    why: str | Function


class KeptOut(NamedTuple):
    step: int
    effect: Function
    object: str
    instance: Function


class Printed(NamedTuple):
    object: str
    aspect: str
    value: Term


class Starred(NamedTuple):
    object: str
    aspect: str


class RemovalRule(NamedTuple):
    layer: str
    rule: str
