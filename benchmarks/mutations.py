"""Take out each rule of the dependency and ordering encodings in turn, and see a test fail.

    python -m benchmarks.mutations [FILE.lp[:LINE] ...]

It works on a copy of the checkout. The exit status is 1 if the tests miss the loss of some rule.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import clingo.ast

ROOT = Path(__file__).parents[1]
FILES = ("layers/dependency.lp", "layers/order.lp", "layers/timestamps.lp", "readings/default.lp")
TESTS = ("tests/magic/test_ordering.py", "tests/magic/test_readings.py")


def without_each_rule(text: str) -> Iterator[tuple[int, str]]:
    statements: list[clingo.ast.AST] = []
    clingo.ast.parse_string(text, statements.append)
    lines = text.splitlines(keepends=True)
    for rule in (each for each in statements if each.ast_type == clingo.ast.ASTType.Rule):
        first, last = rule.location.begin.line, rule.location.end.line
        # The rule stays, but can never fire: its loss must show in an answer, not in a warning.
        ending = lines[last - 1].rstrip().removesuffix(".")
        never = "; 1 = 0.\n" if rule.body else " :- 1 = 0.\n"
        yield first, "".join([*lines[: last - 1], ending + never, *lines[last:]])


def main() -> int:
    survivors = total = 0
    with TemporaryDirectory() as folder:
        for part in ("solver", "encodings", "tests"):
            shutil.copytree(ROOT / part, Path(folder, part))
        shutil.copy(ROOT / "pyproject.toml", folder)
        environment = os.environ | {
            "PYTHONPATH": str(Path(folder, "solver")),
            "PYTHONDONTWRITEBYTECODE": "",
        }
        command = [sys.executable, "-m", "pytest", "-x", "-q", "--tb=no", *TESTS]
        environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"

        def passes() -> bool:
            return not subprocess.run(
                command, cwd=folder, env=environment, capture_output=True
            ).returncode

        if not passes():
            sys.exit("the tests fail with every rule in place")
        for argument in sys.argv[1:] or FILES:
            name, _, only = argument.partition(":")
            path = Path(folder, "encodings/magic", name)
            original = path.read_text()
            for line, mutant in without_each_rule(original):
                if only not in ("", str(line)):
                    continue
                path.write_text(mutant)
                total += 1
                if passes():
                    survivors += 1
                    print(f"no test needs the rule at {name}:{line}", flush=True)
            path.write_text(original)
    print(f"{total - survivors} of {total} broken rules were caught")
    return int(survivors > 0)


if __name__ == "__main__":
    sys.exit(main())
