"""Time limits."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import Self, TypeVar

from headjudge.core.errors import Stopped

Item = TypeVar("Item")

TICK = 0.05  # seconds between looks at a clock
_OVERTIME_SECONDS = 0.5


class Clock:
    """A search's time limit, progress report and stop button. `stop` is safe from any thread.

    Inside `with clock:`, every `Program` that this thread works on stops when the clock does.
    An inner block takes the place of an outer one, so `with Clock():` lifts the limit.
    """

    def __init__(
        self,
        seconds: float | None = None,
        on_progress: Callable[[str], None] | None = None,
        *,
        within: "Clock | None" = None,
    ) -> None:
        """The clock also stops when the one that it is `within` does."""
        self._within = within
        self._deadline = None if seconds is None else time.monotonic() + seconds
        self._on_progress = on_progress

    def __enter__(self) -> Self:
        _AMBIENT.set((*_AMBIENT.get(), self))
        return self

    def __exit__(self, *_: object) -> None:
        _AMBIENT.set(_AMBIENT.get()[:-1])

    def may_stop(self) -> bool:
        """Tell whether there is a limit. One of `math.inf` lets `stop` leave a call to clingo."""
        return self._deadline is not None or bool(self._within and self._within.may_stop())

    def stop(self) -> None:
        self._deadline = 0.0

    def check(self) -> None:
        if self._within:
            self._within.check()
        if self._deadline is not None and time.monotonic() >= self._deadline:
            raise Stopped("the search was stopped before it had an answer")

    def report(self, doing: str) -> None:
        if self._on_progress:
            self._on_progress(doing)


class Overtime(Clock):
    """Stops a moment after it finds another clock stopped: time for the little that is left."""

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock

    def may_stop(self) -> bool:
        return self._clock.may_stop()

    def check(self) -> None:
        if self._deadline is None:
            try:
                self._clock.check()
            except Stopped:
                self._deadline = time.monotonic() + _OVERTIME_SECONDS
        super().check()


_AMBIENT: ContextVar[tuple[Clock, ...]] = ContextVar("clocks", default=())


def ambient_clock() -> Clock | None:
    """Return the clock of the innermost `with clock:`."""
    clocks = _AMBIENT.get()
    return clocks[-1] if clocks else None


def check_time() -> None:
    """Raise `Stopped` if that clock has stopped."""
    if clock := ambient_clock():
        clock.check()


def in_time(items: Iterable[Item]) -> Iterator[Item]:
    """Yield the items of a long loop, for as long as that clock allows."""
    for item in items:
        check_time()
        yield item
