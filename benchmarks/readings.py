"""Which of the rulings that we hold each reading changes: `python -m benchmarks.readings`.

A ruling is changed if what it says of the objects is false by the reading. What it says of the
dependencies and the order is left aside. One that we derived ourselves is not a published one.
"""

from collections import Counter

import click

import headjudge
from benchmarks.harness import markdown_table
from headjudge.magic.layers.readings import MISTAKES, OF_DEPENDENCY, READINGS
from tests.rulings import case_files, case_id, faults, read_case


def changed_by(case: dict) -> list[str]:
    claims = {key: case["expect"][key] for key in ("objects", "dies") if key in case["expect"]}
    default = headjudge.solve(case)
    # A reading that cannot part from the default on this board is not solved.
    others = list(default.contested)
    if any(step.dependencies for step in default.steps):
        others += [*MISTAKES, "look-ahead", "by-object"]
    touched = Counter((step.layer, name) for step in default.steps for name in step.applied_to)
    shared = {layer for (layer, _), times in touched.items() if times > 1} - {"7c", "7d"}
    is_ordered = bool(shared) or any(step.dependencies for step in default.steps)
    others += ["outcome"] * is_ordered + ["text-outcome"] * ("3" in shared)
    results = {"default": default} | {name: headjudge.solve(case, reading=name) for name in others}
    return [name for name, x in results.items() if faults(claims, x.model_dump(mode="json"))]


@click.command()
@click.option("--every", default=1, help="Take only every so many rulings.")
def main(every: int) -> None:
    cases = {case_id(path): read_case(path) for path in case_files()[::every]}
    cases = {name: case for name, case in cases.items() if "plays" not in case}
    sources = {name: str(case.get("source", "derived")) for name, case in cases.items()}
    published = {name for name in cases if not sources[name].lower().startswith("derived")}
    changed: dict[str, list[str]] = {name: [] for name in (*READINGS, *OF_DEPENDENCY)}
    for name, case in cases.items():
        for reading in changed_by(case):
            changed[reading].append(name)
    click.echo(f"{len(cases)} rulings, of which {len(published)} name a published source.")
    rows = [
        [reading, str(len(published.intersection(names))), str(len({*names} - published))]
        for reading, names in changed.items()
    ]
    click.echo(markdown_table([["reading", "published, changed", "derived, changed"], *rows]))
    for reading, names in changed.items():
        for name in names:
            click.echo(f"{reading}: {name} ({sources[name]})")


if __name__ == "__main__":
    main()
