"""What `explain` returns. Its sentences are for people, and their wording may change."""

from typing import Literal

from headjudge.core.model import Model
from headjudge.magic.layers.result import ObjectState, Result
from headjudge.magic.plays.result import Missed as Missed
from headjudge.magic.plays.result import PlayResult


class Witness(Model):
    """A characteristic of an object, as it is and as another effect would leave it."""

    object: str
    field: str
    before: list[str]
    after: list[str]


class Reason(Model):
    """Why one effect depends on another, or does not."""

    effect: str
    part: int
    other: str
    other_part: int
    layer: str  # of `effect`
    step: int  # the index in `result.steps` of the step at which this is first so
    fails: Literal["613.8a(a)", "613.8a(b)", "613.8a(c)"] | None  # `None` for a dependency
    witnesses: list[Witness]
    text: str


class Fate(Model):
    """What became of an effect whose ability was removed."""

    effect: str
    part: int
    removed_by: str
    removed_in: str  # a layer
    rule: str  # by which the ability went
    already_applied: list[str] = []  # layers; with `goes_on` also empty, the effect never applies
    goes_on: list[str] = []  # the layers in which it still applies, by 613.6
    text: str


class AbilityHistory(Model):
    ability: str
    came: str  # "printed", or from what, in which layer
    went: str | None = None  # `None` if the object still has it


class SizeStep(Model):
    """One line of the arithmetic of power and toughness."""

    layer: str | None  # `None` for the printed values
    source: str
    change: str
    power: int | None  # so far
    toughness: int | None


class Difference(Model):
    """An object on the board as given, and on another. `None` where it does not exist."""

    object: str
    given: ObjectState | None
    other: ObjectState | None


class Without(Model):
    entry: str
    also_removed: list[str]  # the entries that need it
    differences: list[Difference]


class Explanation(Model):
    """A board's result, with the reasons for it."""

    version: int = 1
    result: Result
    object: str | None = None  # if given, the fields below tell only of this object
    journeys: dict[str, list[str]]  # each object's way through the layers
    arithmetic: dict[str, list[SizeStep]]
    abilities: dict[str, list[AbilityHistory]]
    dependencies: list[Reason]
    independent: list[Reason]  # pairs that look as if they might depend
    fates: list[Fate]
    ended: list[str]  # effects that are over, or that came too late for their layer
    why_not: list[str] = []
    without: Without | None = None
    order_matters: bool | None  # `None` if the search for another order was not finished
    order_note: str = ""  # the same in a sentence, with the cause if it is unknown
    readings: dict[str, list[Difference]]  # for each of `result.contested`
    rules_date: str
    cards_date: str


class PlayExplanation(Explanation):
    """For a board with plays, `result.log` gives the reasons for what did happen."""

    result: PlayResult
    missed: list[Missed]
