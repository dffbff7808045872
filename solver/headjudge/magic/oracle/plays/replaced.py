"""The event that a replacement or prevention effect is about, for the wording within it."""

from headjudge.magic.cards.scripts import Instruction, Pattern
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.plays.context import DONE, Scene, Steps, Telling
from headjudge.magic.oracle.plays.patterns import is_own
from headjudge.magic.oracle.words import Unread

ON_ITS_EVENT = ("amend", "prevent", "cancel")


def replaced_scene(context: Telling) -> Scene:
    if context.replaced is None:
        raise Unread
    return context.replaced


def with_sequel(steps: Steps) -> Steps:
    """615.5, 614.6: what else it does follows the event that it has changed."""
    last = max((at for at, step in enumerate(steps) if step.op in ON_ITS_EVENT), default=None)
    if last is None or steps[last].op == "cancel":
        return steps
    joining = [step for step in steps[last + 1 :] if "joins" in step.words]
    rest = tuple(step for step in steps[last + 1 :] if "joins" not in step.words)
    return [*steps[: last + 1], *joining, *[Instruction(op="later", then=rest)] * bool(rest)]


def replaced_of_kind(context: Telling, *kinds: str) -> Scene:
    scene = replaced_scene(context)
    if not {each.kind for each in scene.patterns} <= set(kinds):
        raise Unread
    return scene


def is_own_entering(pattern: Pattern) -> bool:
    return pattern.kind == "enter" and is_own(pattern)


def entering_on_payment(steps: Steps) -> Steps:
    """614.1a: "do this instead; if you do, put it onto the battlefield" lets the event go on."""
    parts = [part for part in t.parts_of(tuple(steps)) if isinstance(part, Instruction)]
    if not any(part.op == "move" and part.objects == t.SELF for part in parts):
        return steps
    *payment, outcome = steps
    if outcome.condition != DONE or len(outcome.then) != 1 or len(outcome.otherwise) != 1:
        raise Unread
    paid, unpaid = outcome.then[0], outcome.otherwise[0]
    if paid.zone != "battlefield" or paid.then or unpaid.zone != "graveyard":
        raise Unread
    elsewhere = Instruction(op="amend", zone=unpaid.zone)
    return [
        *_uncancelled(payment),
        t.changed(outcome, condition=t.negated(DONE), then=(elsewhere,), otherwise=()),
    ]


def _uncancelled(steps: Steps | tuple[Instruction, ...]) -> tuple[Instruction, ...]:
    return tuple(
        t.changed(
            step,
            then=_uncancelled(step.then),
            words=tuple(word for word in step.words if word != "joins"),
        )
        for step in steps
        if step.op != "cancel"
    )
