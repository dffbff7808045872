"""`headjudge solve`."""

import functools
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, cast

import click

from headjudge import api
from headjudge.cli import common
from headjudge.cli.status import Status
from headjudge.core.errors import Problem, Refusal, did_you_mean
from headjudge.core.files import Document
from headjudge.core.messages import language
from headjudge.core.text import only_one_starting
from headjudge.magic.layers.result import Result
from headjudge.magic.scenario import sources

if TYPE_CHECKING:
    from headjudge.magic.plays.result import PlayResult


@click.command("solve", short_help="Solve a Magic board, or check a Yu-Gi-Oh! transcript.")
@common.sources_argument
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown"], case_sensitive=False),
    help="Markdown pastes into a forum.  [default: text]",
)
@click.option(
    "--save",
    type=click.Path(readable=False, path_type=Path),
    metavar="FILE",
    help="Also write the board to a new file, as a scenario with full names.",
)
@click.option("--object", "asked", metavar="ID", help="Lead the answer with this object.")
@common.language_option
@common.json_option
@common.reading_option
@click.option("--partial", is_flag=True, help="Answer even if some wording is not understood.")
@click.option("--after-each", is_flag=True, help="Also show the board after every entry.")
@click.option("--settle", is_flag=True, help="Apply state-based actions until none is left.")
@click.option("--dump-asp", is_flag=True, help="Print the board as a program for clingo instead.")
def command(
    arguments: tuple[str, ...],
    form: str | None,
    save: Path | None,
    asked: str | None,
    as_json: bool,
    reading: str | None,
    partial: bool,
    after_each: bool,
    settle: bool,
    dump_asp: bool,
) -> None:
    """Work out what each object is, and in which order the effects apply.

    Give scenario files or deck lists ("-" is standard input), or card names, oldest first,
    or a question with [[Card Names]] in it.
    Plays may follow the cards, in braces: then it tells what happens.

    \b
    Examples:
      headjudge solve Conversion "Blood Moon" "Steam Vents" "Breeding Pool"
      headjudge solve Humility "{card: Serra Angel, counters: {+1/+1: 2}}"
      headjudge solve "Rest in Peace" "Doomed Traveler" "{cast: Shock, targets: Doomed Traveler}"
      headjudge solve "Does [[Blood Moon]] stop [[Ashaya]]?" --format markdown
      headjudge solve --json examples/seed/14-blood-moon-urborg.yaml
    """
    if dump_asp and as_json:
        raise click.UsageError("--dump-asp and --json cannot go together.")
    if form and (as_json or dump_asp):
        raise click.UsageError("--format cannot go with --json or --dump-asp.")
    if asked and (as_json or dump_asp):
        raise click.UsageError("--object cannot go with --json or --dump-asp.")
    if save and len(common.sources_in(arguments, as_json)) > 1:
        raise click.UsageError("--save writes one file, so it takes one board.")

    def keep(document: Document) -> None:
        """This comes first, since a board that is refused is the one to be corrected."""
        if save:
            from headjudge.magic.scenario.saved import save_scenario

            sources.game_of(document, only="magic")
            save_scenario(document, save)

    def show(result: Result, render: Callable[[int, bool], str]) -> None:
        if form == "markdown":
            from headjudge.core.markdown import LINK, escaped, from_report
            from headjudge.core.text import UNWRAPPED
            from headjudge.magic.reports.card_names import CardNames

            inline = CardNames(result).linking(escaped, LINK)
            common.say(from_report(render(UNWRAPPED, False), inline))
        else:
            common.show(render(common.width(), True))

    def dump(document: Document) -> Status:
        from headjudge.magic.solving.solve import dump_asp

        sources.game_of(document, only="magic")
        keep(document)
        common.say(dump_asp(document, reading=reading, partial=partial))
        return Status.ANSWERED

    def answer(document: Document) -> Status:
        if form == "markdown" or asked:
            sources.game_of(document, only="magic")
        keep(document)
        is_magic = sources.game_of(document) == "magic"
        with nullcontext() if is_magic else language("en"):
            answered(document)
        return Status.ANSWERED

    def answered(document: Document) -> None:
        result = api.solve(
            document, reading=reading, partial=partial, after_each=after_each, settle=settle
        )
        if as_json:
            common.say_json(result)
        elif isinstance(result, Result) and sources.has_plays(document):
            from headjudge.magic.reports.play_report import render_play_result

            played, focus = cast("PlayResult", result), _focus(asked, result, document)
            show(result, functools.partial(render_play_result, played, focus=focus))
        elif isinstance(result, Result):
            from headjudge.magic.reports.result_report import render_result

            focus = _focus(asked, result, document)
            show(result, functools.partial(render_result, result, focus=focus))
        else:
            from headjudge.yugioh.reports import terminal

            common.show(terminal.render_result(result))

    common.answer_each(arguments, as_json, dump if dump_asp else answer)


def _focus(asked: str | None, result: Result, document: Document) -> str | None:
    """Return the id that is asked about. Its start will do, if only one id begins so."""
    if asked is None:
        return None
    if not (found := only_one_starting(asked, result.objects)):
        message = f'--object names "{asked}", but no object has that id'
        hint = did_you_mean(asked, sorted(result.objects))
        raise Refusal(Problem(message, document.name, hint=hint))
    return found
