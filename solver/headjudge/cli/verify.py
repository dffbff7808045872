"""`headjudge verify`."""

import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from headjudge import api
from headjudge.cli import common, working
from headjudge.cli.claims import read_claims, read_ranges
from headjudge.cli.status import Status, diagnose, gravest
from headjudge.core.errors import Problem, Refusal
from headjudge.core.files import Document
from headjudge.core.junit import Case, write_junit
from headjudge.core.text import counted, printable
from headjudge.magic.proofs.verdicts import Verdict
from headjudge.magic.reports.verdict_report import render_verdict
from headjudge.magic.scenario import sources
from headjudge.magic.scenario.converted import Converted

if TYPE_CHECKING:
    from headjudge.api import AnyVerdict

_STATUS = {"holds": Status.ANSWERED, "refuted": Status.REFUTED, "unknown": Status.UNKNOWN}
_IN_SUMMARY = {
    Status.ANSWERED: "held",
    Status.REFUTED: "refuted",
    Status.UNKNOWN: "unknown",
    Status.REFUSED: "refused",
    Status.BUG: "failed by a bug of ours",
}
# An undecided ruling is an error, so that no CI service takes it for a pass.
_IN_JUNIT: dict[Status, Literal["passed", "failure"]] = {
    Status.ANSWERED: "passed",
    Status.REFUTED: "failure",
}


@click.command("verify", short_help="Prove a ruling, or find a board on which it fails.")
@common.sources_argument
@click.option(
    "--expect",
    "claims",
    multiple=True,
    metavar="CLAIM",
    help="The ruling, in place of the file's: ID.FIELD=VALUE, or += has, -= lacks. Repeatable.",
)
@click.option(
    "--given", multiple=True, metavar="CLAIM", help="Keep to the boards of which this is true."
)
@click.option(
    "--for",
    "ranges",
    multiple=True,
    metavar="RANGE",
    help="Prove it for every card that fits: VARIABLE.KEY=VALUE, as in X.types=Creature.",
)
@click.option("--only-understood", is_flag=True, help="Leave out cards that cannot be answered.")
@click.option("--any-order", is_flag=True, help="Try every timestamp order, not just the listed.")
@click.option("--cross-check", is_flag=True, help="Also solve the boards one by one, and compare.")
@common.json_option
@common.reading_option
@common.time_limit_option
@click.option(
    "--junit",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write a JUnit XML report.",
)
@click.option("--dump-asp", is_flag=True, help="Print the ground problem for clingo instead.")
@working.options
def command(
    arguments: tuple[str, ...],
    claims: tuple[str, ...],
    given: tuple[str, ...],
    ranges: tuple[str, ...],
    only_understood: bool,
    any_order: bool,
    cross_check: bool,
    as_json: bool,
    reading: str | None,
    time_limit: float | None,
    junit: Path | None,
    dump_asp: bool,
    **of_work: Any,
) -> None:
    """Check that a scenario's ruling holds on every board that the scenario allows.

    Give files, folders of them, or card names with --expect. The time limit is for each file.

    \b
    Examples:
      headjudge verify examples/seed
      headjudge verify Fervor "Dress Down" "Grizzly Bears" --any-order \\
          --expect "Grizzly Bears.keywords-=haste"  # exits with 1
      headjudge verify X Humility --for X.subtypes=Wall --only-understood --expect X.power=1
    """
    if dump_asp and (as_json or junit or cross_check):
        raise click.UsageError("--dump-asp cannot go with --json, --junit or --cross-check.")

    def asked(document: Document) -> Document:
        document = _with_ruling(document, claims)
        for key, option, value in (
            ("given", "--given", given and read_claims(given, "--given")),
            ("for", "--for", ranges and read_ranges(ranges)),
            ("only_understood", "--only-understood", only_understood),
        ):
            if value:
                sources.game_of(document, only="magic")
                document = sources.amend(document, key, value, option)
        return document

    def dump(document: Document) -> Status:
        from headjudge.magic.proofs.verify import dump_asp

        sources.game_of(document, only="magic")
        common.say(dump_asp(asked(document), reading=reading, any_order=any_order))
        return Status.ANSWERED

    def judge(source: sources.Source) -> "AnyVerdict":
        document = asked(common.noted(sources.load(source)))
        work = working.with_defaults(of_work) if sources.has_variables(document) else None
        with common.searching(time_limit) as clock:
            return api.search_verdict(
                document,
                clock,
                reading=reading,
                any_order=any_order,
                cross_check=cross_check,
                working=work,
            )

    if dump_asp:
        common.answer_each(arguments, False, dump)
    named = common.sources_in(arguments, as_json)
    several = len(named) > 1
    reports = [_report(source, judge, as_json, several) for source in named]
    statuses = [status for status, _ in reports]
    if several and not as_json:
        tally = Counter(statuses)
        counts = (
            f"{tally[status]} {word}" for status, word in _IN_SUMMARY.items() if tally[status]
        )
        common.show(f"\n{counted(len(named), 'ruling')}: {', '.join(counts)}")
    if junit:
        write_junit(junit, "headjudge verify", [case for _, case in reports])
    common.finish(gravest(statuses))


def _with_ruling(document: Document, claims: tuple[str, ...]) -> Document:
    if claims:
        sources.game_of(document, only="magic")
        return sources.amend(document, "expect", read_claims(claims, "--expect"), "--expect")
    if isinstance(document, sources.Arguments | Converted):
        hint = "State one, as in: --expect 'Steam Vents.subtypes=Mountain'"
        if isinstance(document, sources.Arguments) and len(document.words) == 1:
            hint += f'\nThere is no file or folder "{document.words[0]}", so it is taken as a card.'
        raise Refusal(Problem("there is no ruling to verify", document.name, hint=hint))
    return document


def _report(
    source: str | sources.CardNames,
    judge: "Callable[[sources.Source], AnyVerdict]",
    as_json: bool,
    several: bool,
) -> tuple[Status, Case]:
    """Verify one ruling and print the verdict; among several, one that holds takes a line."""
    file = source if isinstance(source, str) else None
    name = file or ", ".join(source)
    if common.interrupted():
        return Status.UNKNOWN, Case(name, "error", "not tried: the run was interrupted")
    began = time.monotonic()
    try:
        verdict = judge(source)
    except Exception as error:
        status, messages = diagnose(error)
        if several and not as_json:
            common.say(f"{'unknown' if status == Status.UNKNOWN else 'error':9}{printable(name)}")
        common.report_failure(error, as_json, file=file)
        return status, Case(name, "error", messages[0].split("\n")[0], "\n".join(messages))
    seconds = time.monotonic() - began
    status, text = _STATUS[verdict.verdict], _render(verdict)
    if as_json:
        common.say_json(verdict, file=file)
    elif not several:
        common.show(text)
    elif status == Status.REFUTED:
        indented = "".join(f"    {line}".rstrip() + "\n" for line in text.split("\n"))
        common.show(f"{verdict.verdict:9}{printable(name)}\n{indented}")
    else:
        common.say(printable(f"{verdict.verdict:9}{name}: {verdict.scope}"))
    message = f"{verdict.verdict}: {verdict.scope}"
    return status, Case(name, _IN_JUNIT.get(status, "error"), message, text, seconds)


def _render(verdict: "AnyVerdict") -> str:
    if isinstance(verdict, Verdict):
        return render_verdict(verdict, common.width() - 4)
    from headjudge.yugioh.reports import terminal

    return terminal.render_verdict(verdict)
