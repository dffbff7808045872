"""Which encodings each kind of step loads.

Most of a step's time goes on reading rules, so a step leaves out the files that can derive nothing
from its state. `tests/yugioh/test_properties.py` checks that this changes no result.
"""

from collections.abc import Container

Files = tuple[str, ...]

_STATE = ("core/state", "core/changes", "show")
_CARDS = ("core/cards", "core/selectors", "core/moments")
_JUDGING = ("legality/timing", "legality/costs", "legality/effects", "legality/triggers")
_ACTIVATING = (*_CARDS, *_JUDGING, "core/ability", "core/lasting")
_TASKS = {
    "resolve": ("core/ability", "core/lasting", "tasks/resolve", "tasks/actions"),
    "clear_chain": ("tasks/clear_chain",),
    "finish_summon": ("tasks/finish_summon",),
    "check_triggers": ("tasks/check_triggers",),
    "end_phase": ("tasks/end_phase", "tasks/battle"),
}
OFFERS = ("core/state", "show", *_ACTIVATING, "legality/deeds", "legality/offers")


def for_play(deed: str | None, holding: Container[str]) -> Files:
    """`deed` is `None` for a play without a card; `holding` has the state's predicates."""
    files = (*_for_passing(holding), "legality/verdict")
    if deed == "activate":
        files += (*_ACTIVATING, "plays/activate")
    elif deed:
        files += (*_ACTIVATING, "legality/deeds", "plays/deeds")
    return _needed(files, holding)


def for_search(may_add_link: bool, holding: Container[str]) -> Files:
    files = (*_for_passing(holding), "legality/offers", "search")
    return _needed((*files, *_ACTIVATING, "plays/activate") if may_add_link else files, holding)


def for_task(task: str, holding: Container[str]) -> Files:
    return _needed((*_STATE, *_CARDS, *_TASKS[task]), holding)


def _for_passing(holding: Container[str]) -> Files:
    """A pass concerns no card, unless an event has yet to be matched or a trigger may wait."""
    concerns_cards = "event" in holding or "occasion" in holding
    return (*_STATE, "plays/priority", *(_ACTIVATING if concerns_cards else ()))


def _needed(files: Files, holding: Container[str]) -> Files:
    idle = () if "in_force" in holding else ("core/lasting",)
    return tuple(file for file in dict.fromkeys(files) if file not in idle)
