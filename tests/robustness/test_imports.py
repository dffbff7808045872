"""Imports go one way, down the table in `docs/architecture.md`."""

import ast
import re

from tests.rulings import ROOT

PACKAGE = ROOT / "solver/headjudge"


def imported(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)


def test_imports_go_down_the_table_but_for_those_listed():
    table = (ROOT / "docs/architecture.md").read_text("utf-8").split("| job |")[1].split("\n\n")[0]
    rows = [re.findall(r"`(\w+)", line.split("|")[1]) for line in table.splitlines()[2:]]
    depth = {part: number for number, row in enumerate(rows) for part in row}
    upward = set()
    for path in PACKAGE.rglob("*.py"):
        within = path.relative_to(PACKAGE).with_suffix("")
        for package, *parts in imported(path):
            assert package != "clingo" or within.parts[0] == "asp", path
            if package == "headjudge" and parts[0] != "__version__":
                own = -1 if within.parts[0].startswith("__") else depth[within.parts[0]]
                if own > depth[parts[0]]:
                    upward.add((within.as_posix(), parts[0]))
    assert upward == {
        ("cards/compiling", "oracle"),
        ("cards/tokens", "oracle"),
        ("cards/compiling", "magic"),
        ("cards/catalog", "yugioh"),
    }
