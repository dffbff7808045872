"""Why an ability did not trigger in a play, or an effect did not apply."""

from typing import Any

from headjudge.core.errors import Problem, Refusal, did_you_mean
from headjudge.core.files import Document
from headjudge.core.messages import tr
from headjudge.core.text import only_one_starting
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.explain.explanation import Missed, PlayExplanation
from headjudge.magic.facts.script_facts import clauses_of
from headjudge.magic.library.lookup import data_dates
from headjudge.magic.plays.game import Game
from headjudge.magic.plays.missed import every_miss
from headjudge.magic.plays.quoting import clause_words
from headjudge.magic.plays.result import PlayResult
from headjudge.magic.plays.solve import solved_line
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.solving.plays import with_ignored
from headjudge.magic.solving.solve import reading_of, without_ruling

_WATCHING = ("trigger", "replacement", "prevention")


def explain_plays(
    document: Document, *, reading: str | None, object: str | None
) -> PlayExplanation:
    with scripting():
        board = read_board(without_ruling(document))
        game = Game(board, reading_of(board, reading), explaining=True)
        line, result = solved_line(game)
        focus = object and (
            game.find_id(line.state, object) or only_one_starting(object, game.ids(line.state))
        )
        if object and not isinstance(focus, str):
            hint = did_you_mean(object, sorted(game.ids(line.state)))
            raise Refusal(
                Problem(
                    f'--object names "{object}", but no object has that id',
                    document.name,
                    hint=hint,
                )
            )
        missed = [
            each for each in dict.fromkeys(every_miss(game, line)) if focus in (None, each.object)
        ]
        missed += _never_near(game, str(focus), missed, result) if focus else []
        result = with_ignored(game, result)
    dates = data_dates()
    nothing: dict[str, Any] = {
        name: [] for name in ("dependencies", "independent", "fates", "ended")
    }
    nothing |= {name: {} for name in ("journeys", "arithmetic", "abilities", "readings")}
    return PlayExplanation(
        result=result,
        object=focus and str(focus),
        missed=missed,
        order_matters=None,
        rules_date=dates.rules,
        cards_date=dates.cards,
        **nothing,
    )


def _never_near(game: Game, id: str, missed: list[Missed], result: PlayResult) -> list[Missed]:
    """Return the abilities of a card that no event came near."""
    card, met = game.cards.get(id), " ".join(each.text for each in result.log if id in each.objects)
    abilities = (ability for face in (card.faces if card else ()) for ability in face.abilities)
    watching = {
        clause_words(game, c, id): c
        for ability in abilities
        for c in clauses_of(ability)
        if c.kind in _WATCHING
    }
    return [
        Missed(
            play=None,
            object=id,
            event=None,
            ability=text,
            reason=tr("no event of that kind happened"),
            rule="603.2g" if clause.kind == "trigger" else "614.7",
            is_trigger=clause.kind == "trigger",
        )
        for text, clause in watching.items()
        if text not in met and text not in {each.ability for each in missed} and clause.patterns
    ]
