"""Waits for a call into clingo for only as long as a clock allows.

Nothing can interrupt clingo while it grounds, or prepares a search, and a callback for each rule
would slow it. So such a call runs in a thread of its own, which a stop leaves to end by itself.
"""

import atexit
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Any, TypeVar

from headjudge.core.asp.clock import TICK

Result = TypeVar("Result")

_running: set[Future[Any]] = set()


def wait_for(
    call: Callable[[], Result], check: Callable[[], None], discard: Callable[[Result], object]
) -> Result:
    """Return what `call` does, unless `check` raises first. `discard` is then given its result."""
    outcome: Future[Result] = Future()

    def run() -> None:
        _running.add(outcome)
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)
        _running.discard(outcome)

    try:
        Thread(target=run, daemon=True).start()
        while not wait([outcome], TICK).done:
            check()
    except BaseException:  # `Stopped`, or a `KeyboardInterrupt`
        outcome.add_done_callback(lambda done: done.exception() or discard(done.result()))
        raise
    _running.discard(outcome)
    return outcome.result()


@atexit.register
def _exit_safely() -> None:
    """C's `exit` would free clingo's tables under a call that still runs, and crash."""
    if not _running:
        return
    import ctypes

    try:  # end the process before that, with the status that it was to have
        c_library = ctypes.CDLL(None)
        c_library.on_exit(c_library._exit, None)
    except (AttributeError, OSError, TypeError):  # only GNU's library has `on_exit`
        wait(list(_running))
