"""The abilities of a board that cannot be activated: see `forbidden_abilities.lp`."""

from headjudge.core.asp import term
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.core.messages import tr
from headjudge.magic.cards.effects import Ability
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.cards.scripts import Clause
from headjudge.magic.english.describe import describe_ability
from headjudge.magic.english.script_words import describe_clause, describe_followed
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts import script_predicates as s
from headjudge.magic.layers.readings import Reading
from headjudge.magic.layers.result import ForbiddenAbility
from headjudge.magic.plays.game import Game
from headjudge.magic.plays.names import name_in
from headjudge.magic.plays.quoting import oracle_line
from headjudge.magic.plays.state import State, fact, id_of
from headjudge.magic.scenario.entries import read_board


def forbidden_on(
    document: Document, objects: list[str], reading: Reading, partial: bool
) -> tuple[list[ForbiddenAbility], list[str]]:
    """What plays cannot follow leaves the characteristics as they are, so it is only noted."""
    try:
        with scripting():
            found, doubted = _forbidden(Game(read_board(document), reading, partial=partial))
    except Refusal:
        return [], [
            tr("An effect may forbid activating an ability here, but that could not be worked out.")
        ]
    places = {id: place for place, id in enumerate(objects)}
    found = sorted((e for e in found if e.object in places), key=lambda each: places[each.object])
    return found, [
        tr(
            "An effect may forbid activating an ability here, but that could not be "
            "worked out for {source}.",
            source=source,
        )
        for source in doubted
    ]


def _forbidden(game: Game) -> tuple[list[ForbiddenAbility], list[str]]:
    """Also return the objects whose prohibitions rest on what the board does not say."""
    state = State(game.first.facts | {fact("step", "main")})
    answer = game.step(state, term("survey"))[0].act(())
    doubted = [name_in(state, atom[0]) for atom in answer.atoms(p.Unanswerable)]
    found = (
        ForbiddenAbility(
            object=id_of(thing),
            ability=_ability_words(game, game.wording.numbering.instance(instance)),
            by=name_in(state, source),
            effect=_effect_words(game.wording.scripts.clauses[clause]),
            rule=rule,
        )
        for thing, instance, source, clause, rule in answer.atoms(s.CannotActivate)
    )
    sure = [each for each in dict.fromkeys(found) if each.by not in doubted]
    return sure, list(dict.fromkeys(doubted))


def _ability_words(game: Game, ability: Ability) -> str:
    """One that plays cannot follow goes by its cost."""
    if line := oracle_line(game, ability):
        return line
    if ability.mana or ability.keyword or not ability.cost:
        return describe_ability(ability)
    return describe_followed(ability) or ability.cost + ": ..."


def _effect_words(clause: Clause) -> str:
    patterns = tuple(each for each in clause.patterns if each.kind == "activate")
    return describe_clause(clause.model_copy(update={"patterns": patterns}))
