"""One step as a picture: the waiting effects, oldest on top, and an arc for each dependency."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path

from markupsafe import Markup
from rich.cells import cell_len, chop_cells, set_cell_size

from headjudge.core.text import counted, listed, names, printable
from headjudge.magic.layers.result import Dependency, Step
from headjudge.magic.reports.steps_report import CLAUSES, Effect, ends_of

# The picture is as narrow as a phone. Lengths are in its own units, and texts in terminal cells.
_WIDTH = 400
_BOX, _ROW, _LINE = 44, 56, 17
_LANE, _WIDEST_GUTTER = 22, 130
_TOP = 22
_NAME_CELL, _NOTE_CELL = 7.8, 6.9
_MOST_ARCS = 16
_MOST_BYSTANDERS = 3  # in a row: effects with no arc, past which they are only counted

Row = Effect | int  # or a count of effects that are not drawn

_TEXT = Markup('<text class="{}" x="{:g}" y="{:g}">{}</text>')
_BADGE = Markup(
    '<g class="hj-badge"><circle cx="{0:g}" cy="{1:g}" r="9"/>'
    '<text x="{0:g}" y="{1:g}" dy="4">{2}</text></g>'
)


@cache
def stylesheet() -> str:
    """Return the CSS of the pictures, for light and dark pages."""
    return Path(__file__).with_name("drawing.css").read_text(encoding="utf-8")


def step_svg(step: Step, later: Sequence[Step] = ()) -> Markup:
    """Draw the effects that were waiting when this one was picked. It needs `stylesheet()`.

    A step lists those only if there is a dependency. Otherwise `later`, the rest of its layer,
    is drawn in their place.
    """
    picture = _Picture(step, later)
    body = Markup("").join([*picture.boxes(), *picture.arcs(), *picture.key()])
    return Markup(
        '<svg class="hj-step" xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" role="img"'
        ' aria-label="{}">{}</svg>'
    ).format(_WIDTH, picture.bottom, picture.in_words(), body)


class _Picture:
    def __init__(self, step: Step, later: Sequence[Step]) -> None:
        self._step = step
        self._picked = step.effect, step.part
        waiting = [(each.effect, each.part) for each in step.waiting] or [
            (each.effect, each.part) for each in (step, *later)
        ]
        ends = [end for edge in step.dependencies for end in ends_of(edge)]
        effects = list(dict.fromkeys([*waiting, *ends, self._picked]))
        self._entries = Counter(entry for entry, _ in effects)
        self._edges = step.dependencies[:_MOST_ARCS]
        self._looped = {
            ends_of(edge) for edge in self._edges if step.loops and _leads_back(edge, step)
        }
        drawn = {self._picked, *(end for edge in self._edges for end in ends_of(edge))}
        self._rows = list(_rows(effects, drawn))
        spans = [[self._rows.index(end) for end in ends_of(edge)] for edge in self._edges]
        self._lanes = _lanes([(min(span), max(span)) for span in spans])
        lanes = max(self._lanes, default=-1) + 1
        self._left = min(_WIDEST_GUTTER, 24 + _LANE * lanes) if lanes else 1
        self._lane_width = (self._left - 24) / (lanes or 1)
        self._top = _TOP if len(self._rows) > 1 else 1
        self.bottom = self._top + len(self._rows) * _ROW - (_ROW - _BOX) + 2

    def in_words(self) -> str:
        told = [self._sentence(edge) for edge in self._edges]
        return printable(" ".join([f"{self._label(self._picked)} applies now.", *told]))

    def boxes(self) -> Iterator[Markup]:
        left, width = self._left, _WIDTH - self._left - 1
        if len(self._rows) > 1:
            caption = "Waiting, oldest first" if self._step.waiting else "Still to apply, in turn"
            yield _TEXT.format("hj-caption", left, 12, caption)
        for index, row in enumerate(self._rows):
            top = self._top + index * _ROW
            if isinstance(row, int):
                kind, label, note = "hj-others", counted(row, "other effect"), "waiting"
            else:
                kind, note = self._standing(row)
                label = printable(self._label(row))
            yield Markup(
                '<g class="hj-effect {}"><title>{}</title>'
                '<rect x="{}" y="{}" width="{}" height="{}" rx="8"/>{}{}</g>'
            ).format(
                *(kind, label, left, top, width, _BOX),
                _TEXT.format("hj-name", left + 12, top + 19, _cut(label, width - 20)),
                _TEXT.format("hj-note", left + 12, top + 35, note),
            )

    def arcs(self) -> Iterator[Markup]:
        badges = []
        for index, edge in enumerate(self._edges):
            start, end = (self._anchor(index, each) for each in ends_of(edge))
            far = self._left - 12 - (self._lanes[index] + 1) * self._lane_width
            bend = min(14, abs(end - start) / 2)
            turn = bend if end > start else -bend
            yield Markup(
                '<g class="hj-arc{kind}"><title>{told}</title>'
                '<path d="M{left} {start:g}H{near:g}q-{bend:g} 0 -{bend:g} {turn:g}'
                'V{last:g}q0 {turn:g} {bend:g} {turn:g}H{tip}"/>'
                '<polygon points="{left},{end:g} {tip},{above:g} {tip},{below:g}"/></g>'
            ).format(
                kind=" hj-loop" if ends_of(edge) in self._looped else "",
                told=printable(self._sentence(edge)),
                **{"left": self._left, "tip": self._left - 9, "near": far + bend},
                **{"start": start, "end": end, "above": end - 4.5, "below": end + 4.5},
                **{"bend": bend, "turn": turn, "last": end - turn},
            )
            badges.append(_BADGE.format(far, (start + end) / 2, index + 1))
        yield from badges

    def key(self) -> Iterator[Markup]:
        """Say under the boxes what each arc means. This moves `bottom` down."""
        notes: list[tuple[int | None, str]] = [
            (number, self._sentence(edge)) for number, edge in enumerate(self._edges, 1)
        ]
        if left_out := len(self._step.dependencies) - len(self._edges):
            notes.append((None, f"Not drawn: {left_out:,} more."))
        if self._looped:
            notes.append((None, "Dashed arcs lie on a dependency loop (613.8b)."))
        for number, note in notes:
            self.bottom += 10
            if number:
                yield _BADGE.format(10, self.bottom + _LINE - 4, number)
            for line in _wrapped(printable(note), int((_WIDTH - 28) / _NOTE_CELL)):
                self.bottom += _LINE
                yield _TEXT.format("hj-key", 28, self.bottom, line + " ")
        self.bottom += 8 if notes else 0

    def _label(self, effect: Effect) -> str:
        entry, part = effect
        return f"{entry} (effect {part})" if self._entries[entry] > 1 else entry

    def _standing(self, effect: Effect) -> tuple[str, str]:
        looped = any(effect in ends for ends in self._looped)
        kind, note = (" hj-loop", ", in a loop") if looped else ("", "")
        if effect == self._picked:
            return "hj-now" + kind, "▶ applies now" + note
        dependent = any(ends_of(edge)[0] == effect for edge in self._step.dependencies)
        return "hj-waits" + kind, "waiting" + (note or (", dependent" if dependent else ""))

    def _sentence(self, edge: Dependency) -> str:
        effect, other = map(self._label, ends_of(edge))
        clauses = listed([CLAUSES.get(clause, clause) for clause in edge.because])
        witness = f", as seen on {names(edge.witness, 3)}" if edge.witness else ""
        return f"{effect} depends on {other}, which would change {clauses}{witness}."

    def _anchor(self, index: int, effect: Effect) -> float:
        """Spread the arcs that meet a box along its edge, so that few of them cross."""
        row = self._rows.index(effect)

        def rank(at: int) -> tuple[bool, int]:
            upward = min(map(self._rows.index, ends_of(self._edges[at]))) < row
            return not upward, self._lanes[at] if upward else -self._lanes[at]

        meeting = sorted((n for n, e in enumerate(self._edges) if effect in ends_of(e)), key=rank)
        share = (meeting.index(index) + 1) / (len(meeting) + 1)
        return round(self._top + row * _ROW + _BOX * share, 1)


def _leads_back(edge: Dependency, step: Step) -> bool:
    """Tell whether an arc lies on a loop. `Step.loops` names entries, and not their effects."""
    start, end = ends_of(edge)
    pairs, reached = list(map(ends_of, step.dependencies)), {end}
    while further := {other for effect, other in pairs if effect in reached} - reached:
        reached |= further
    return start in reached


def _rows(effects: Sequence[Effect], drawn: set[Effect]) -> Iterator[Row]:
    for needed, group in groupby(effects, key=drawn.__contains__):
        run = list(group)
        if needed or len(run) <= _MOST_BYSTANDERS + 1:
            yield from run
        else:
            yield from run[:_MOST_BYSTANDERS]
            yield len(run) - _MOST_BYSTANDERS


def _lanes(spans: Sequence[tuple[int, int]]) -> list[int]:
    """Give each span of rows the innermost lane that no shorter, overlapping one has."""
    lanes: dict[int, int] = {}
    for index in sorted(range(len(spans)), key=lambda at: spans[at][1] - spans[at][0]):
        top, bottom = spans[index]
        taken = {lane for at, lane in lanes.items() if spans[at][0] < bottom and top < spans[at][1]}
        lanes[index] = min(set(range(len(taken) + 1)) - taken)
    return [lanes[index] for index in range(len(spans))]


def _cut(text: str, width: float) -> str:
    cells = int(width / _NAME_CELL)
    return text if cell_len(text) <= cells else set_cell_size(text, cells - 1).rstrip() + "…"


def _wrapped(text: str, cells: int) -> list[str]:
    lines: list[str] = []
    for piece in (piece for word in text.split() for piece in chop_cells(word, cells)):
        if lines and cell_len(f"{lines[-1]} {piece}") <= cells:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return lines
