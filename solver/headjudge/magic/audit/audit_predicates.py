"""The predicates that cross between Python and `encodings/magic/search/audit`."""

from typing import NamedTuple

from headjudge.core.asp import Term

# Comparing readings.


class Goal(NamedTuple):
    goal: Term


class Plain(NamedTuple):
    object: str


class Finds(NamedTuple):
    goal: Term


class Used(NamedTuple):
    object: str


class Dropped(NamedTuple):
    entry: Term


class MoreThan(NamedTuple):
    most: int


# The census.


class Surveyed(NamedTuple):
    text: int


class Occupies(NamedTuple):
    text: int
    layer: str


class InLayer(NamedTuple):
    text: int
    number: int
    layer: str


class Telling(NamedTuple):
    layer: str
    word: str


class Exposed(NamedTuple):
    text: int
    layer: str


class Remover(NamedTuple):
    text: int
    layer: str


class MayUpset(NamedTuple):
    other: int
    text: int
    layer: str


class Examined(NamedTuple):
    layer: str


class Candidates(NamedTuple):
    filling: Term
    other: Term


class FillingText(NamedTuple):
    filling: Term
    text: int


class Blank(NamedTuple):
    object: str


class Twin(NamedTuple):
    object: str
    original: str
    number: int


class Offers(NamedTuple):
    ability: Term


class Word(NamedTuple):
    aspect: Term
    word: str


class Settable(NamedTuple):
    status: str


class Dial(NamedTuple):
    sort: Term
    quantity: Term
    number: int


class Seeking(NamedTuple):
    aim: Term


class Sought(NamedTuple):
    clause: str


class Assisted(NamedTuple):
    pass


class Picked(NamedTuple):
    holder: Term
    detail: Term


# All readings at once.


class Says(NamedTuple):
    row: int
    effect: int
    old: int
    new: int
    way: Term


class Board(NamedTuple):
    board: int
    row: int


class Land(NamedTuple):
    board: int
    types: int


class LessLand(NamedTuple):
    board: int
    land: int
    smaller: int


class LessEffect(NamedTuple):
    board: int
    effect: int
    smaller: int


class Property(NamedTuple):
    name: str


class Wanted(NamedTuple):
    name: str


class LeftOut(NamedTuple):
    board: int


class NeedsOut(NamedTuple):
    reading: int
    board: int


class Tried(NamedTuple):
    board: int


class Graph(NamedTuple):
    graph: int
    effects: int


class Edge(NamedTuple):
    graph: int
    effect: int
    other: int


class Part(NamedTuple):
    graph: int
    effects: int
    smaller: int


class ReadingName(NamedTuple):
    name: str


class Breaks(NamedTuple):
    reading: str
    principle: str


class IsAnother(NamedTuple):
    pass


# A briefing.


class LooksAt(NamedTuple):
    text: int
    layer: str
    aspect: Term
    key: Term


class MayGive(NamedTuple):
    text: int
    layer: str
    aspect: Term
    key: Term


class MayTake(NamedTuple):
    text: int
    layer: str
    aspect: Term
    key: Term
