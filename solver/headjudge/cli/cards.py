"""`headjudge cards`: looking at the card data, and bringing in newer cards."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from headjudge import cards
from headjudge.cli import common
from headjudge.cli.common import json_option
from headjudge.core.text import counted, listed, page, wrap

if TYPE_CHECKING:
    from headjudge.cards import CardDetails, ImportReport
    from headjudge.catalog import FaceDetails
    from headjudge.magic.library.importing import Progress

_SOURCE_NAMES = {"scryfall": "Scryfall", "mtgjson": "MTGJSON"}
_STANDINGS = {"holds": "Holds", "loose": "Loosely worded", "stale": "Out of date"}
_game_option = click.option(
    "--game",
    type=click.Choice(["magic", "yugioh"], case_sensitive=False),
    default="magic",
    help="Whose cards: Magic's, unless given.",
)


@click.group("cards")
def command() -> None:
    """Show, search and list cards, or bring in newer ones.

    \b
    Example:
      headjudge cards show Humility
    """


@command.command("show")
@click.argument("name", nargs=-1, required=True)
@click.option(
    "--game",
    type=click.Choice(["magic", "yugioh"], case_sensitive=False),
    help="Look only in this game. Otherwise Magic comes first.",
)
@json_option
def show(name: tuple[str, ...], game: Any, as_json: bool) -> None:
    """Show a card: each ability's layers, and how we read it.

    \b
    Example:
      headjudge cards show "Blood Moon"
    """
    card: Any = cards.show(" ".join(name), game)
    if as_json:
        common.say_json(card)
    elif isinstance(card, cards.CardDetails):
        common.show(_card_page(card, common.width()))
    else:
        from headjudge.yugioh.library.showing import describe

        parts = [
            [line for text in part for line in wrap(text, common.width())]
            for part in describe(card)
        ]
        common.show(page(parts))


@command.command("search")
@click.argument("words", nargs=-1, required=True)
@json_option
@_game_option
def search(words: tuple[str, ...], as_json: bool, game: Any) -> None:
    """Find the cards that have all the words, in a name, a type line or the text.

    \b
    Example:
      headjudge cards search nonbasic lands Mountain
    """
    _print_cards(cards.search(" ".join(words), game), as_json)


@command.command("list")
@click.option("--layer", multiple=True, metavar="L", help="Has an effect in it: 4, 7b, or 7.")
@click.option("--type", "types", multiple=True, metavar="WORD", help="Has it on a type line.")
@click.option("--color", multiple=True, metavar="COLOR", help="Is R, red, or C for colorless.")
@click.option("--static", is_flag=True, help="Count only the effects of static abilities.")
@json_option
@_game_option
def list_(
    layer: tuple[str, ...],
    types: tuple[str, ...],
    color: tuple[str, ...],
    static: bool,
    as_json: bool,
    game: Any,
) -> None:
    """List the cards that pass every filter, with their layers.

    \b
    Example:
      headjudge cards list --layer 4 --static --type Enchantment --color R
    """
    _print_cards(cards.list(layer, types, color, static, game), as_json)


@command.command("import")
@click.argument("file", type=click.Path(readable=False, allow_dash=True))
@json_option
def import_(file: str, as_json: bool) -> None:
    """Import Scryfall's bulk file or MTGJSON's AtomicCards, with the Oracle text.

    The cards are kept in your data folder, or in the one that HEADJUDGE_DATA names.

    \b
    Example:
      headjudge cards import AtomicCards.json.gz
    """
    with _progress_bar() as progress:
        report = cards.import_(file, progress)
    _print_report(report, as_json)


@command.command("update")
@click.option(
    "--source",
    type=click.Choice(list(_SOURCE_NAMES), case_sensitive=False),
    default="scryfall",
    show_default=True,
    help="Whose file to download.",
)
@click.option("--url", metavar="ADDRESS", help="A mirror, in place of the source's own address.")
@json_option
def update(source: Any, url: str | None, as_json: bool) -> None:
    """Download today's cards and import them.

    If anything goes wrong, the cards that you had stay as they were.

    \b
    Example:
      headjudge cards update
    """
    with _progress_bar() as progress:
        report = cards.update(source, url, progress)
    _print_report(report, as_json)


def _card_page(card: "CardDetails", width: int) -> str:
    notes = []
    if not card.understood:
        notes.append("Some of its wording is not understood: an answer that needs it is refused.")
    playable = [ability.playable for face in card.faces for ability in face.abilities]
    if not all(playable):
        notes.append(
            f"Plays follow {sum(playable)} of its {len(playable)} abilities."
            " A play that needs another is refused."
        )
    elif playable:
        notes.append("Plays follow all of it.")
    if card.source == "shipped":
        notes.append("This is our reading. `headjudge cards update` adds the Oracle text.")
    if card.legal:
        notes.append(f"Legal in {listed([name.capitalize() for name in card.legal])}.")
    faces = [_face_lines(face, width) for face in card.faces]
    told = (f"{_STANDINGS[each.standing]}: {each.title} ({each.file})" for each in card.rulings)
    rulings = [line for text in told for line in wrap(text, width)]
    rulings = rulings and ["Official rulings, as our catalogue restates them", *rulings]
    return page([*faces, rulings, [line for note in notes for line in wrap(note, width, hang=0)]])


def _face_lines(face: "FaceDetails", width: int) -> list[str]:
    from headjudge.magic.cards.vocabulary import COLORS

    facts = [
        face.type_line,
        " ".join(COLORS.get(color, color) for color in face.colors) or "colorless",
        f"{face.power}/{face.toughness}" if face.power is not None else "",
        f"loyalty {face.loyalty}" if face.loyalty is not None else "",
        f"defense {face.defense}" if face.defense is not None else "",
    ]
    lines = [f"{face.name}  {face.mana_cost}".strip(), *wrap(", ".join(filter(None, facts)), width)]
    if face.oracle_text:
        lines += ["", "  Oracle text:"]
        lines += [line for text in face.oracle_text.splitlines() for line in wrap(text, width, 4)]
    if face.abilities:
        lines += ["", "  Our reading:"]
    for ability in face.abilities:
        label = f"layer{'s' * (len(ability.layers) > 1)} {', '.join(ability.layers)}"
        lines += wrap(ability.text + (f"  [{label}]" if ability.layers else ""), width, 4)
    return lines


def _print_cards(found: Sequence[Any], as_json: bool) -> None:
    if as_json:
        lines = (json.dumps(card.model_dump()) + "\n" for card in found)
        click.echo("".join(lines), nl=False)
        return
    column = min(40, max((len(card.name) for card in found), default=0))
    rows = [f"{card.name:{column}}  {_in_brief(card)}".rstrip() for card in found]
    if rows:
        common.say("\n".join(rows))
    click.echo(counted(len(found), "card") if found else "No card matches.", err=True)


def _in_brief(card: Any) -> str:
    if isinstance(card, cards.CardSummary):
        return " ".join(card.layers) + ("" if card.understood else " (not understood)")
    depths = {"whole": "", "timing": " (understood for timing)", "none": " (not understood)"}
    return f"{card.type_line}{depths[card.depth]}"


def _print_report(report: "ImportReport", as_json: bool) -> None:
    source = _SOURCE_NAMES[report.source]
    if as_json:
        common.say_json(report)
    elif report.up_to_date:
        common.say(f"Already up to date with {source}, as of {report.date}.")
    else:
        common.say(
            f"Imported {counted(report.cards, 'card')} from {source}, as of {report.date}: "
            f"{report.new:,} new, and {report.reworded:,} worded unlike the shipped ones.\n"
            + f"Left out {report.skipped:,} that are tokens, art cards or the like.\n"
            * bool(report.skipped)
            + f"They are kept in {report.file}"
        )


@contextmanager
def _progress_bar() -> "Iterator[Progress]":
    """Show a bar on a terminal; elsewhere, a line as each stage begins."""
    stages: dict[str, Any] = {}
    if not sys.stderr.isatty():

        def log(stage: str, *_: int | None) -> None:
            if stage not in stages:
                stages[stage] = None
                click.echo(f"{stage}...", err=True)

        yield log
        return

    from rich import progress
    from rich.console import Console

    with progress.Progress(console=Console(stderr=True), transient=True) as bars:

        def draw(stage: str, done: int, total: int | None) -> None:
            if stage not in stages:
                stages[stage] = bars.add_task(stage, total=total)
            bars.update(stages[stage], completed=done)

        yield draw
