"""Yu-Gi-Oh!: who may activate what and when, and what a chain does. See `docs/yugioh.md`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from headjudge.yugioh.duel.result import ChainOutcomes, ChainResult, ChainVerdict
    from headjudge.yugioh.duel.ruling import verify
    from headjudge.yugioh.duel.search import outcomes
    from headjudge.yugioh.duel.transcript import solve

__all__ = ["ChainOutcomes", "ChainResult", "ChainVerdict", "outcomes", "solve", "verify"]

_MODULES = {"solve": "transcript", "verify": "ruling", "outcomes": "search"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'headjudge.yugioh' has no attribute {name!r}")
        return getattr(import_module(f"headjudge.yugioh.duel.{_MODULES.get(name, 'result')}"), name)
