"""Sentences without the ids that were made up for abilities and events."""

from headjudge.core.model import Model
from headjudge.magic.layers.result import Result
from headjudge.magic.reports.relabelling import relabelled
from headjudge.magic.scenario.board import Board
from headjudge.magic.solving.labels import labels


class _Sentences(Model):
    lines: list[str]


def in_words(lines: list[str], board: Board) -> list[str]:
    named = Result.model_construct(labels=labels(board), order=list(board.by_id))  # type: ignore[call-arg]
    return relabelled(_Sentences(lines=lines), named).lines
