"""The options of a long run: who does the work, and where it is saved."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from headjudge.core.errors import Refusal

Decorator = Callable[[Callable[..., None]], Callable[..., None]]
FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


def together(*options: Decorator) -> Decorator:
    def decorate(function: Callable[..., None]) -> Callable[..., None]:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


options = together(
    click.option("--workers", type=int, metavar="N", help="Processes to use [one a core]."),
    click.option("--scheduler", metavar="ADDRESS", help="Do the work on this Dask cluster."),
    click.option("--store", type=FILE, help="Save the work here [in your data folder]."),
    click.option("--no-store", is_flag=True, help="Neither use nor save any work."),
)


def with_defaults(given: dict[str, Any]) -> dict[str, Any]:
    """Return a command's options as the library takes them."""
    from headjudge.magic.work.store import default_path
    from headjudge.magic.work.workshop import MAX_WORKERS

    taken = dict(given)
    if taken.pop("no_store"):
        if taken["store"]:
            raise Refusal("give either --store or --no-store")
    else:
        taken["store"] = taken["store"] or default_path()
    if taken["workers"] is None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        taken["workers"] = min(cores or 1, MAX_WORKERS)
    return taken
