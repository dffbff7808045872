"""A switch for each saving, so that a test can show that it changes no result. Not for users."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Literal, ParamSpec, TypeVar, cast

Saving = Literal[
    "slice",  # only the rules that can fire are loaded
    "influence",  # `influence.lp`: trials are skipped, and effects share a step or get none
    "batches",  # `batches.lp`: effects that cannot interact share a step, in any layer
    "reach",  # `reach.lp`: an earlier board is solved only as far as the layer that is read
    "bearing",  # `bearing.py`: an earlier board holds only what can bear on the question
    "skipped_solves",  # an earlier board is not solved where that can tell nothing
    "merging",  # lines of plays that meet in one state go on as one
    "like_triggers",  # `symmetry.py`: triggers that are alike are tried in one order
    "like_creatures",  # `symmetry.py`: of attacks or blocks that differ by a swap, one is tried
    "classes",  # `likeness.py`: of the cards that a board cannot tell apart, one is tried
    "side_by_side",  # `side_by_side.py`: the boards of several instances share one program
]

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_off: list[Saving] = []


def is_on(saving: Saving) -> bool:
    return saving not in _off


@contextmanager
def without(saving: Saving) -> Iterator[None]:
    """Turn a saving off in this whole process, for the length of the block."""
    _off.append(saving)
    try:
        yield
    finally:
        _off.remove(saving)


def cached(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """As `lru_cache`, but only while every saving is on."""
    remembering: Any = lru_cache(maxsize=1024)(function)

    def call(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        return cast(Result, (function if _off else remembering)(*arguments, **named))

    return call
