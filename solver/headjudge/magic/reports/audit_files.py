"""The audits as files: CSV, and one HTML page that needs nothing else."""

import csv
import io
import json
from collections.abc import Iterator
from math import log

from headjudge.core.files import dump_yaml
from headjudge.magic.audit.audit_results import CLAIMS, Board, Census, Properties, Readings
from headjudge.magic.reports import audit_report
from headjudge.magic.reports.pages import filled

Audit = Readings | Properties | Census


def as_csv(found: Audit) -> str:
    output = io.StringIO()
    csv.writer(output).writerows([_inert(cell) for cell in row] for row in _rows(found))
    return output.getvalue()


def as_html(*audits: Audit) -> str:
    by_kind = {type(found): found for found in audits}
    return filled(
        "audit.html",
        readings=by_kind.get(Readings),
        properties=by_kind.get(Properties),
        census=by_kind.get(Census),
        claims=CLAIMS,
        words=audit_report,
        yaml=dump_yaml,
        shade=lambda count: min(4, int(log(count, 8))),
    )


def _rows(found: Audit) -> Iterator[list[object]]:
    if isinstance(found, Census):
        yield from _census_rows(found)
        return
    sizes = ["effects", "objects", "real_cards", "board"]
    if isinstance(found, Readings):
        yield ["reading", "other_reading", "differ", *sizes]
        outcomes = [([*x.readings, x.differ], x.example, x.bound) for x in found.pairs]
    else:
        yield ["reading", "property", "verdict", *sizes]
        outcomes = [
            ([x.reading, x.property, x.verdict], x.example, x.bound) for x in found.properties
        ]
    for head, example, bound in outcomes:
        if example:
            yield [*head, example.effects, example.objects, example.real, _json(example.board)]
        elif bound:
            yield [*head, bound.effects, bound.objects, None, None]


def _census_rows(found: Census) -> Iterator[list[object]]:
    """A row for each pair of classes and clause. Only a pair that was replayed has a witness."""
    classes = {each.id: ["; ".join(each.cards), each.text] for each in found.classes}
    yield [
        *("layer", "because", "assisted", "cards", "effect"),
        *("depends_on_cards", "depends_on_effect", "witness"),
    ]
    for each in found.dependencies:
        witness: str | None = _json(each.witness)
        for effect in each.effects:
            for other in each.depends_on:
                head = each.layer, each.because, each.assisted
                yield [*head, *classes[effect], *classes[other], witness]
                witness = None
    for loop in found.loops:
        one, two = (classes[id] for id in loop.effects)
        yield [loop.layer, "loop", False, *one, *two, _json(loop.witness)]


def _json(board: Board) -> str:
    return json.dumps(board, ensure_ascii=False)


def _inert(cell: object) -> object:
    """Keep a spreadsheet from taking a name, such as "+2 Mace", for a formula."""
    if isinstance(cell, bool):
        return str(cell).lower()
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell
