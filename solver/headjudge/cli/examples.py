"""`headjudge examples`."""

from pathlib import Path

import click

from headjudge.cli import common
from headjudge.core.errors import Problem, Refusal
from headjudge.magic.scenario.sources import examples_folder


@click.command("examples", short_help="Copy out the example boards, rulings and chains.")
@click.argument("folder", default="examples", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Copy the examples that the manual uses into a new folder, by default "examples".

    \b
    Example:
      headjudge examples
    """
    if folder.exists():
        raise Refusal(Problem("it already exists", str(folder), hint="Name a new folder."))
    home = examples_folder()
    for path in sorted(home.rglob("*")):
        if path.suffix in (".yaml", ".py"):
            copy = folder / path.relative_to(home)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(path.read_bytes())
    common.say(f"The examples are in {folder}.")
