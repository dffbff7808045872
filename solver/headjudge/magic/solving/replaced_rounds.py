"""Rounds of state-based actions on which a replacement effect acts, by the rules of plays."""

from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.layers.readings import Reading
from headjudge.magic.layers.result import Moment
from headjudge.magic.plays.ending import result_of
from headjudge.magic.plays.game import Game
from headjudge.magic.plays.lines import Line, Search, Told
from headjudge.magic.plays.solve import usual
from headjudge.magic.plays.state import is_a
from headjudge.magic.plays.story import steps_of
from headjudge.magic.scenario.entries import read_board


def replaced_rounds(document: Document, reading: Reading) -> list[Moment]:
    """Return none if they are refused, or if a player has a choice in them."""
    try:
        with scripting():
            game = Game(read_board(document), reading)
            line = usual(Search(game, until="settled").lines())
            starts = [told.before for told in steps_of(line) if _starts_round(told)]
            results = [
                result_of(game, Line(state), traced=True) for state in (*starts[1:], line.state)
            ]
    except Refusal:
        return []
    rounds = []
    for number, result in enumerate(results, 1):
        objects = {id: state for id, state in result.objects.items() if state.zone != "gone"}
        rounds.append(
            Moment(after=f"round {number}", result=result.model_copy(update={"objects": objects}))
        )
    return [] if line.choices else rounds


def _starts_round(told: Told) -> bool:
    events = (entry[1] for entry in told.entries if is_a(entry, "proposed"))
    return any(str(told.after.one("about", event, "rule")).startswith("704") for event in events)
