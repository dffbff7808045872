"""Verify the catalogue of official rulings, and write its index and its page again.

Usage: python -m benchmarks.catalogue [--only PATTERN] [--workers N]

A ruling in `holds/` must hold, and any other must be refuted.
"""

import re
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click
from jinja2 import Environment, StrictUndefined

import headjudge
from headjudge.core.files import read_yaml
from headjudge.magic.rulings import catalogue
from headjudge.magic.rulings.catalogue import Listed
from headjudge.magic.rulings.ranges import Ranges
from headjudge.magic.scenario.file_format import Scenario

_RULE = re.compile(r"\b[1-9]\d\d\.\d+")
_STANDINGS = {"holds": "holds", "loose": "loosely worded", "stale": "out of date"}


def listed(path: Path) -> Listed:
    document, verdict = read_yaml(path), headjudge.verify(path, game="magic")
    scenario = document.validate(Scenario)
    standing = path.parent.name
    if verdict.verdict != ("holds" if standing == "holds" else "refuted"):
        raise ValueError(f"{verdict.verdict}: {verdict.exceptions or verdict.skipped}")
    carriers = Ranges(document, scenario, reads_files=False).of("X", scenario.for_["X"])
    for_each = sum(dict(verdict.instances or ()).values()) // len(carriers)
    skipped = Counter(each.assignment.get("X") for each in verdict.skipped)
    return Listed.model_validate(
        scenario.model_dump(include={"title", "source", "note"})
        | {"file": f"{standing}/{path.name}", "standing": standing}
        | {"cards": sorted({each.card.name for each in carriers if skipped[each.name] < for_each})}
        | {"instances": verdict.instances, "exceptions": verdict.exceptions}
    )


def _listed_or_fault(path: Path) -> Listed | str:
    try:
        return listed(path)
    except (ValueError, headjudge.Refusal) as fault:
        return f"{path.name}: {fault}"


def _template(ruling: Listed) -> str:
    """A file's name begins with that of the group of like rulings which it restates."""
    return Path(ruling.file).name.partition("-")[0]


def page(rulings: list[Listed]) -> str:
    by_card: defaultdict[str, list[int]] = defaultdict(list)
    by_rule: defaultdict[str, list[int]] = defaultdict(list)
    for number, each in enumerate(rulings):
        for card in each.cards:
            by_card[card].append(number)
        for rule in set(_RULE.findall(each.note)):
            by_rule[rule].append(number)
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.from_string(Path(__file__).with_suffix(".html").read_text("utf-8")).render(
        rulings=rulings,
        standings=_STANDINGS,
        by_card=sorted(by_card.items()),
        by_rule=sorted(by_rule.items(), key=lambda pair: list(map(int, pair[0].split(".")))),
    )


@click.command()
@click.option(
    "--only", default="*", help="Verify these files, and keep what is listed of the rest."
)
@click.option("--workers", type=click.IntRange(min=1), default=2)
def main(only: str, workers: int) -> None:
    """Verify each ruling of the catalogue."""
    folder, began = catalogue.folder(), time.monotonic()
    with ProcessPoolExecutor(workers) as pool:
        found = list(pool.map(_listed_or_fault, sorted(folder.glob(f"*/{only}.yaml"))))
    kept = [each for each in catalogue.index() if (folder / each.file).exists()]
    by_file = {each.file: each for each in (*kept, *found) if isinstance(each, Listed)}
    rulings = sorted(by_file.values(), key=lambda each: (-len(each.cards), each.file))
    lines = "".join(each.model_dump_json() + "\n" for each in rulings)
    (folder / catalogue.INDEX).write_text(lines, "utf-8")
    (folder / "index.html").write_text(page(rulings), "utf-8")
    instances = sum((Counter(dict(each.instances)) for each in rulings), Counter[str]())
    click.echo(f"{len(found)} verified in {time.monotonic() - began:.0f} s")
    click.echo(f"rulings: {dict(Counter(each.standing for each in rulings))}")
    carried = {(_template(each), card) for each in rulings for card in each.cards}
    templates = {template for template, _ in carried}
    click.echo(f"{len(templates)} templates, which stand for {len(carried):,} official rulings")
    click.echo(f"instances: {dict(instances)}")
    if faults := [each for each in found if isinstance(each, str)]:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
