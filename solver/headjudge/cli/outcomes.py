"""`headjudge outcomes`."""

import click

from headjudge import api
from headjudge.cli import common
from headjudge.cli.status import Status
from headjudge.core.files import Document
from headjudge.magic.proofs.play_verdicts import PlayOutcomes
from headjudge.magic.proofs.verdicts import Outcomes
from headjudge.magic.reports.outcomes_report import render_outcomes
from headjudge.magic.reports.play_report import render_play_outcomes


@click.command("outcomes", short_help="List every result that some order gives.")
@common.sources_argument
@common.json_option
@common.reading_option
@common.time_limit_option
@click.option(
    "--links",
    type=click.IntRange(min=0),
    metavar="N",
    help="Yu-Gi-Oh!: how many more links may be added.",
)
@click.option(
    "--goal",
    metavar="GOAL",
    help='Yu-Gi-Oh!: find the shortest line in which, say, "Raigeki resolves".',
)
@click.option(
    "--force",
    metavar="PLAYER",
    help="Yu-Gi-Oh!: can this player force the goal, whatever the other does?",
)
def command(
    arguments: tuple[str, ...],
    as_json: bool,
    reading: str | None,
    time_limit: float | None,
    links: int | None,
    goal: str | None,
    force: str | None,
) -> None:
    """List each distinct result over all timestamp orders, with the conditions that give it.

    With plays, list the results over the choices that they leave open. For a Yu-Gi-Oh! transcript,
    list the ways in which the chain can go on.

    \b
    Example:
      headjudge outcomes Fervor "Dress Down" "Grizzly Bears"
    """

    def answer(document: Document) -> Status:
        common.noted(document)
        with common.searching(time_limit) as clock:
            found = api.search_outcomes(
                document, clock, reading=reading, links=links, goal=goal, force=force
            )
        if as_json:
            common.say_json(found)
        elif isinstance(found, PlayOutcomes):
            common.show(render_play_outcomes(found, common.width()))
        elif isinstance(found, Outcomes):
            common.show(render_outcomes(found, common.width()))
        else:
            from headjudge.yugioh.reports import terminal

            common.show(terminal.render_outcomes(found))
        return Status.ANSWERED if found.complete else Status.UNKNOWN

    common.answer_each(arguments, as_json, answer)
