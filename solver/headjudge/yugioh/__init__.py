"""Yu-Gi-Oh!: who may activate what and when, and what a chain does. See `docs/yugioh.md`."""

from headjudge.yugioh.result import ChainOutcomes, ChainResult, ChainVerdict
from headjudge.yugioh.ruling import verify
from headjudge.yugioh.search import outcomes
from headjudge.yugioh.transcript import solve

__all__ = ["ChainOutcomes", "ChainResult", "ChainVerdict", "outcomes", "solve", "verify"]
