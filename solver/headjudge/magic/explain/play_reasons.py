"""Why an ability did not trigger in a play, or an effect did not apply: see `why_not.lp`."""

from collections.abc import Iterator
from typing import Any

from headjudge.core.errors import Problem, Refusal, did_you_mean
from headjudge.core.files import Document
from headjudge.core.messages import Messages, term, tr
from headjudge.core.text import listed
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.cards.scripts import Clause
from headjudge.magic.english.script_words import describe_events
from headjudge.magic.explain.explanation import Missed, PlayExplanation
from headjudge.magic.facts.script_facts import clauses_of
from headjudge.magic.library.lookup import data_dates
from headjudge.magic.plays.ending import result_of
from headjudge.magic.plays.event_words import EventWords
from headjudge.magic.plays.game import Game
from headjudge.magic.plays.lines import Line, Told
from headjudge.magic.plays.names import name_in
from headjudge.magic.plays.quoting import clause_words
from headjudge.magic.plays.result import PlayResult
from headjudge.magic.plays.solve import solved_line
from headjudge.magic.plays.state import in_order, is_a
from headjudge.magic.plays.story import steps_of
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.solving.plays import with_ignored
from headjudge.magic.solving.solve import reading_of, without_ruling

_WATCHING = ("trigger", "replacement", "prevention")
_ROLES = Messages(
    {
        "object": "what it happens to",
        "source": "the source",
        "player": "the player",
        "other": "the other object",
    }
)


def explain_plays(
    document: Document, *, reading: str | None, object: str | None
) -> PlayExplanation:
    with scripting():
        board = read_board(without_ruling(document))
        game = Game(board, reading_of(board, reading), explaining=True)
        line, result = solved_line(game)
        focus = object and game.find_id(line.state, object)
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
            each for each in dict.fromkeys(_missed(game, line)) if focus in (None, each.object)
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


def _missed(game: Game, line: Line) -> Iterator[Missed]:
    """An effect that applied to an event in the end did not miss it, though it did at first."""
    steps = steps_of(line)
    applied = {(told.play, *e[1:4]) for told in steps for e in told.entries if is_a(e, "replaces")}
    for told in steps:
        words, told_of = EventWords(game, told.before), set()
        for _, event, holder, number, why in sorted(
            (e for e in told.entries if is_a(e, "missed")), key=in_order
        ):
            happening = words.would(event) if words.is_told(event) else None
            if (
                not happening
                or (event, holder, number) in told_of
                or (told.play, event, holder, number) in applied
            ):
                continue
            told_of.add((event, holder, number))
            clause = game.wording.scripts.clauses[number]
            rule, reason = _reason(game, told, holder, clause, why)
            yield Missed(
                play=told.play,
                object=name_in(told.before, holder),
                event=happening,
                ability=clause_words(game, clause, name_in(told.before, holder)),
                reason=reason,
                rule=rule,
            )


def _reason(game: Game, told: Told, holder: Any, clause: Clause, why: Any) -> tuple[str, str]:
    rule = "603.2" if clause.kind == "trigger" else "614.1"
    match why:
        case "lacks_ability":
            steps = result_of(game, Line(told.before), traced=True).steps
            id = name_in(told.before, holder)
            by = [
                step.effect
                for step in steps
                if any(
                    id in each.objects and each.lost and each.field in ("abilities", "keywords")
                    for each in step.alterations
                )
            ]
            if sources := listed(list(dict.fromkeys(by))):
                return "613.1", tr(
                    "it does not have that ability then, because of {sources}", sources=sources
                )
            return "613.1", tr("it does not have that ability then")
        case "entering_too":
            return "614.12", tr(
                "it is entering at the same time, so it is not yet on the battlefield"
            )
        case ("zone", zone):
            return "113.6", tr(
                "that ability does not work from where it is ({zone})", zone=term(zone)
            )
        case ("part", "condition"):
            return rule, tr("its condition is not met then")
        case ("part", role):
            return rule, tr(
                "{role} is not, at that moment, what it asks for", role=_ROLES.get(role, role)
            )
    return rule, tr(
        "it waits for another event: {patterns}", patterns=describe_events(clause.patterns)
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
        )
        for text, clause in watching.items()
        if text not in met and text not in {each.ability for each in missed} and clause.patterns
    ]
