"""The event that a replacement or prevention effect is about, for the wording within it."""

from headjudge.magic.cards.scripts import Instruction
from headjudge.magic.oracle.plays.context import Scene, Steps, Telling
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
