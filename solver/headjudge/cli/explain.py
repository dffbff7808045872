"""`headjudge explain`."""

import math

import click

from headjudge.api import naming_other_game
from headjudge.cli import common
from headjudge.cli.status import Status
from headjudge.core.asp import Clock, Overtime
from headjudge.core.files import Document
from headjudge.magic.explain.explain import explain
from headjudge.magic.reports import explanation_report as formats
from headjudge.magic.scenario import sources


@click.command("explain", short_help="Tell a Magic board's answer for teaching, with its reasons.")
@common.sources_argument
@click.option(
    "--object", "focus", metavar="ID", help="Follow one object through the layers, or the plays."
)
@click.option("--why-not", nargs=2, metavar="A B", help="Say why A does not depend on B.")
@click.option("--without", metavar="ID", help="Show what that entry changes.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown", "html"], case_sensitive=False),
    help="Markdown pastes into a forum; html is one self-contained page.  [default: text]",
)
@common.language_option
@common.json_option
@common.reading_option
@common.time_limit_option
def command(
    arguments: tuple[str, ...],
    focus: str | None,
    why_not: tuple[str, str] | None,
    without: str | None,
    form: str | None,
    as_json: bool,
    reading: str | None,
    time_limit: float | None,
) -> None:
    """Explain how the layers give each object its characteristics.

    Without a time limit, finding out whether the order matters is given up after 10 seconds.

    \b
    Examples:
      headjudge explain Humility Opalescence --object Humility
      headjudge explain Conversion "Blood Moon" "Steam Vents" --why-not Conversion "Blood Moon"
      headjudge explain examples/seed/14-blood-moon-urborg.yaml --format html > urborg.html
    """
    if as_json and form:
        raise click.UsageError("--format and --json cannot go together.")
    if form == "html" and len(common.sources_in(arguments, as_json)) > 1:
        raise click.UsageError("--format html makes one page, so it takes one board.")

    def answer(document: Document) -> Status:
        sources.game_of(document, only="magic")
        with common.searching(time_limit) as clock, Overtime(clock), naming_other_game():
            found = explain(
                document,
                reading=reading,
                object=focus,
                why_not=why_not,
                without=without,
                clock=Clock(time_limit or math.inf, clock.report, within=clock),
                is_unlimited=time_limit is None,
            )
        if as_json:
            common.say_json(found)
        elif form == "html":  # the page says that it is UTF-8, whatever the terminal is
            click.echo(formats.as_html(found).encode(errors="replace"))
        elif form == "markdown":
            common.say(formats.as_markdown(found))
        else:
            common.show(formats.as_text(found, common.width()))
        return Status.ANSWERED

    common.answer_each(arguments, as_json, answer)
