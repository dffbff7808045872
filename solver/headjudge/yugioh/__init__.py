"""Yu-Gi-Oh!: who may activate what and when, and what a chain does. See `docs/yugioh.md`."""

from headjudge.yugioh.duel.result import ChainOutcomes, ChainResult, ChainVerdict
from headjudge.yugioh.duel.ruling import verify
from headjudge.yugioh.duel.search import outcomes
from headjudge.yugioh.duel.transcript import solve

__all__ = ["ChainOutcomes", "ChainResult", "ChainVerdict", "outcomes", "solve", "verify"]
