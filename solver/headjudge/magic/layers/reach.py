"""Whether an effect needs an earlier board, and how far that must be solved. Only savings."""

from collections.abc import Iterable
from typing import Any

from headjudge.core import switches
from headjudge.core.asp import Answer, Fact, Program, term
from headjudge.magic.cards.effects import Ability, Amount, Effect, Selector, Values
from headjudge.magic.cards.layer_names import LAYERS
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.expressions import parts
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.scenario.file_format import FixedEffect

# The ops that mean the same on any board.
_TIMELESS: dict[type, set[str]] = {
    Selector: {"target", "self", "any"},
    Values: {
        "words",
        "literal",
        "chosen",
        "you",
        "opponents",
        "players",
        "target",
        "every_creature_type",
    },
    Amount: {"number", "chosen", "plus", "minus", "times", "at_least_zero"},
}


def needs_looking(effect: Effect, stated: FixedEffect) -> bool:
    if (
        effect.emblem
        or stated.happened is False
        or (stated.happened and stated.objects is not None)
    ):
        return False
    if (
        not switches.is_on("skipped_solves")
        or stated.objects is not None
        or effect.condition
        or effect.duration in ("while", "its_controllers_next_turn")
    ):
        return True
    if any(change.op in ("copy", "text_box", "borrow", "face_down") for change in effect.changes):
        return True
    changes = [part for change in effect.changes for part in parts(change, skip=Ability)]
    parameters = [c.ability.parameter for c in effect.changes if c.ability and c.ability.parameter]
    nodes: list[Any] = [*parts(effect.subject), *changes, *parameters]
    return any(node.op not in _TIMELESS[type(node)] for node in nodes if type(node) in _TIMELESS)


def reach(question: Iterable[Fact]) -> Answer:
    """Ask `reach.lp` how far a board must be solved to answer a question."""
    files = ["magic/layers/layer_of.lp", "magic/savings/reads.lp", "magic/savings/reach.lp"]
    program = Program(files, question)
    program.ground("base")
    return program.only()


def last_layer(question: Iterable[Fact]) -> str:
    if not switches.is_on("reach"):
        return LAYERS[-1]
    return max(str(atom.layer) for atom in reach(question).atoms(p.NeedsLayer))


@switches.cached
def last_layer_of_abilities() -> str:
    return last_layer([p.NeedsAspect(term("ability"))])


@switches.cached
def last_layer_read(effect: Effect, *, to_end: bool = False) -> str:
    """Return the last layer that can change what an effect finds, or whether it ends."""
    wordings = Wordings()
    text = wordings.effect(effect, None)
    asking = p.WatchesOver("", 0, text, "") if to_end else p.AsksAbout("", 0, text)
    return last_layer([asking, *wordings.facts])
