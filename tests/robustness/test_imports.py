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


def test_imports_go_down_the_table():
    table = (ROOT / "docs/architecture.md").read_text("utf-8").split("| job |")[1].split("\n\n")[0]
    rows = [
        re.findall(r"`([\w/]+?)/?(?:\.py)?`", line.split("|")[1]) for line in table.splitlines()[2:]
    ]
    depths = {part: number for number, row in enumerate(rows) for part in row}

    def depth(parts):
        return depths.get("/".join(parts[:2]), depths.get(parts[0]))

    wrong = []
    for path in PACKAGE.rglob("*.py"):
        within = path.relative_to(PACKAGE).with_suffix("").parts
        if depth(within) is None:
            assert within[-1] in ("__init__", "__main__"), path
            continue
        for package, *parts in imported(path):
            assert package != "clingo" or within[:2] == ("core", "asp"), path
            if package == "headjudge" and depth(parts) is not None:
                other_game = {within[0], parts[0]} == {"magic", "yugioh"}
                if other_game or depth(within) > depth(parts):
                    wrong.append(("/".join(within), ".".join(parts)))
    assert wrong == []
