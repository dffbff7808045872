"""Whether the cards that are found or compiled now get their scripts. Only plays need them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_wanted = ContextVar("scripts_are_wanted", default=False)


def is_scripting() -> bool:
    return _wanted.get()


@contextmanager
def scripting() -> Iterator[None]:
    before = _wanted.set(True)
    try:
        yield
    finally:
        _wanted.reset(before)
