"""What a link must choose as it resolves, where a transcript has not said."""

from collections.abc import Iterator
from itertools import islice

from headjudge.core.asp import Clock
from headjudge.web.views.objects import View
from headjudge.yugioh.duel.atoms import Link
from headjudge.yugioh.duel.moves import Choice, Mover
from headjudge.yugioh.duel.result import ChainResult
from headjudge.yugioh.duel.state import State
from headjudge.yugioh.duel.stepper import Engine
from headjudge.yugioh.facts.words import fact

_MOST_WAYS = 40


def picks_wanted(engine: Engine, state: State, result: ChainResult) -> View | None:
    """Return the play of the first link to resolve that has a choice, with each way to make it."""
    links = state.atoms(Link)
    plays = [made for made in result.log if made.made.activate][-len(links) :] if links else []
    unsaid = (link.link for link, play in zip(links, plays, strict=True) if not play.made.picks)
    asking = State(state | {fact("said", link, "open") for link in unsaid})
    found = list(islice(_ways(Mover(engine, Clock()), asking, None), _MOST_WAYS))
    if not found:
        return None
    ways = dict.fromkeys(choice.picks for choice in found)
    return {"play": plays[-1 - found[0].links_above].play, "card": found[0].card, "ways": [*ways]}


def _ways(mover: Mover, state: State, made: Choice | None) -> Iterator[Choice]:
    """Pass until a choice comes. `made` is what its link has chosen so far."""
    moves = mover.moves(state, ()).moves if state.of("link") else []
    choices = [(m.made, m) for m in moves if isinstance(m.made, Choice) and m.made.accept]
    if made and not any(choice.card == made.card for choice, _ in choices):
        yield made
    elif not made and len(choices) < 2:
        for move in moves[:1]:
            yield from () if move.unfinished else _ways(mover, move.after, None)
    else:
        for choice, move in choices:
            picks = (*(made.picks if made else ()), *choice.picks)
            now = (made or choice)._replace(picks=picks)
            if picks:
                yield from [now] if move.unfinished else _ways(mover, move.after, now)
