"""Time limits."""

import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import Self

from headjudge.errors import Stopped


class Clock:
    """A search's time limit, progress report and stop button. `stop` is safe from any thread.

    Inside `with clock:`, every `Program` that this thread works on stops when the clock does.
    An inner block takes the place of an outer one, so `with Clock():` lifts the limit.
    """

    def __init__(
        self, seconds: float | None = None, on_progress: Callable[[str], None] | None = None
    ) -> None:
        self._deadline = None if seconds is None else time.monotonic() + seconds
        self._on_progress = on_progress

    def __enter__(self) -> Self:
        _AMBIENT.set((*_AMBIENT.get(), self))
        return self

    def __exit__(self, *_: object) -> None:
        _AMBIENT.set(_AMBIENT.get()[:-1])

    def stop(self) -> None:
        self._deadline = 0.0

    def check(self) -> None:
        if self._deadline is not None and time.monotonic() >= self._deadline:
            raise Stopped("the search was stopped before it had an answer")

    def report(self, doing: str) -> None:
        if self._on_progress:
            self._on_progress(doing)


_AMBIENT: ContextVar[tuple[Clock, ...]] = ContextVar("clocks", default=())


def check_time() -> None:
    """Raise `Stopped` if the clock of the innermost `with clock:` has stopped."""
    if clocks := _AMBIENT.get():
        clocks[-1].check()
