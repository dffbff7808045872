"""What the story of plays quotes: the Oracle text where we have that, else our own reading."""

from headjudge.core.messages import term
from headjudge.core.names import key
from headjudge.core.text import noted
from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Ability
from headjudge.magic.cards.scripts import Clause
from headjudge.magic.english.script_words import describe_clause
from headjudge.magic.facts.script_facts import clauses_of
from headjudge.magic.layers.quotes import imported_text, oracle_lines
from headjudge.magic.plays.game import Game


def clause_words(game: Game, clause: Clause, source: str) -> str:
    """What another card gives has no line on its source. A keyword is named before our reading."""
    card = game.cards.get(source)
    for face in card.faces if card else ():
        for place, line in _lines(game, face).items():
            script = face.abilities[place].script
            if script and clause in clauses_of(face.abilities[place]):
                return line.removesuffix(".")
    own = [each for face in (card.faces if card else ()) for each in face.abilities]
    for abilities in (own, game.wording.numbering.abilities.values()):
        if having := [each for each in abilities if each.script and clause in clauses_of(each)]:
            if all(each.keyword == having[0].keyword is not None for each in having):
                return noted(term(str(having[0].keyword)), describe_clause(clause))
            break
    return describe_clause(clause)


def oracle_line(game: Game, ability: Ability) -> str | None:
    printed = ability.model_copy(update={"origin": None})
    for face in game.wording.numbering.faces.values():
        if face.name == ability.origin and printed in face.abilities:
            return _lines(game, face).get(face.abilities.index(printed))
    return None


def _lines(game: Game, face: Face) -> dict[int, str]:
    if not face.name or key(face.name) in game.board.custom:
        return {}
    text = imported_text(face.name)
    return oracle_lines(face, text) if text else {}
