"""A JUnit XML report, which CI services show as test results."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree

from headjudge.core.errors import Problem, Refusal
from headjudge.core.saving import save_text
from headjudge.core.text import printable


@dataclass(frozen=True)
class Case:
    """One row of the report. All but `name` and `outcome` may be left out."""

    name: str
    outcome: Literal["passed", "failure", "error", "skipped"]
    message: str = ""
    details: str = ""
    seconds: float = 0.0


def render_junit(suite_name: str, cases: Sequence[Case]) -> str:
    outcomes = [case.outcome for case in cases]
    totals = {
        "name": printable(suite_name),
        "tests": str(len(cases)),
        "failures": str(outcomes.count("failure")),
        "errors": str(outcomes.count("error")),
        "skipped": str(outcomes.count("skipped")),
        "time": f"{sum(case.seconds for case in cases):.3f}",
    }
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", totals)
    for case in cases:
        row = ElementTree.SubElement(
            suite,
            "testcase",
            classname=totals["name"],
            name=printable(case.name),
            time=f"{case.seconds:.3f}",
        )
        if case.outcome != "passed":
            cause = ElementTree.SubElement(row, case.outcome, message=printable(case.message))
            cause.text = "\n".join(map(printable, case.details.split("\n")))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=True) + "\n"


def write_junit(path: Path, suite_name: str, cases: Sequence[Case]) -> None:
    """Write the report, making its folder if need be."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(Problem(f"cannot write the report: {error.strerror}", str(path))) from None
    save_text(path, render_junit(suite_name, cases))
