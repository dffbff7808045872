"""The abilities of a board that cannot be activated: see `forbidden_abilities.lp`."""

from headjudge.core.asp import term
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.cards.effects import Ability
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.cards.scripts import Clause
from headjudge.magic.english.describe import describe_ability
from headjudge.magic.english.script_words import describe_clause
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts import script_predicates as s
from headjudge.magic.layers.readings import Reading
from headjudge.magic.layers.result import ForbiddenAbility, Result
from headjudge.magic.plays.game import Game
from headjudge.magic.plays.names import name_in
from headjudge.magic.plays.state import State, fact, id_of
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.file_format import Choices
from headjudge.magic.solving.near_misses import unread_choice

_NOT_ASKED = "An effect may forbid activating an ability here, but that could not be worked out"


def marked(result: Result, document: Document, reading: Reading, partial: bool) -> Result:
    """What plays cannot follow leaves the characteristics as they are, so it is only noted."""
    try:
        with scripting():
            found, doubted = _forbidden(Game(read_board(document), reading, partial=partial))
    except Refusal:
        return result.model_copy(update={"assumptions": [*result.assumptions, f"{_NOT_ASKED}."]})
    places = {id: place for place, id in enumerate(result.objects)}
    found = sorted((e for e in found if e.object in places), key=lambda each: places[each.object])
    now_read = tuple(unread_choice(key, each.by) for each in found for key in Choices.model_fields)
    notes = [each for each in result.assumptions if not each.startswith(now_read)]
    notes += [f"{_NOT_ASKED} for {each}." for each in doubted]
    return result.model_copy(update={"cannot_activate": found, "assumptions": notes})


def _forbidden(game: Game) -> tuple[list[ForbiddenAbility], list[str]]:
    """Also return the objects whose prohibitions rest on what the board does not say."""
    state = State(game.first.facts | {fact("step", "main")})
    answer = game.step(state, term("survey"))[0].act(())
    doubted = [name_in(state, atom[0]) for atom in answer.atoms(p.Unanswerable)]
    found = (
        ForbiddenAbility(
            object=id_of(thing),
            ability=_ability_words(game.wording.numbering.instance(instance)),
            by=name_in(state, source),
            effect=_effect_words(game.wording.scripts.clauses[clause]),
            rule=rule,
        )
        for thing, instance, source, clause, rule in answer.atoms(s.CannotActivate)
    )
    sure = [each for each in dict.fromkeys(found) if each.by not in doubted]
    return sure, list(dict.fromkeys(doubted))


def _ability_words(ability: Ability) -> str:
    """A board does not read what most abilities do, so those go by their cost."""
    if ability.mana or ability.keyword or not ability.cost:
        return describe_ability(ability)
    return f"{ability.cost}: ..."


def _effect_words(clause: Clause) -> str:
    patterns = tuple(each for each in clause.patterns if each.kind == "activate")
    return describe_clause(clause.model_copy(update={"patterns": patterns}))
