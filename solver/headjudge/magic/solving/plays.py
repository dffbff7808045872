"""`solve` for a board with plays."""

from headjudge.core.files import Document
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.layers.result import Ignored
from headjudge.magic.plays.game import Game
from headjudge.magic.plays.result import PlayResult
from headjudge.magic.plays.solve import solved_line
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.solving.solve import reading_of, solve_board, without_ruling


def solve_plays(
    document: Document, *, reading: str | None = None, partial: bool = False
) -> PlayResult:
    with scripting():
        board = read_board(without_ruling(document))
        game = Game(board, reading_of(board, reading), partial=partial, explaining=True)
        return with_ignored(game, solved_line(game)[1])


def with_ignored(game: Game, result: PlayResult) -> PlayResult:
    return result.model_copy(update={"ignored": ignored_before_plays(game)})


def ignored_before_plays(game: Game) -> list[Ignored]:
    """Return what the board's own entries would have done, and that is not followed there."""
    items = game.board.items
    enters_so = (
        ability.enters
        for item in items
        for ability in item.abilities()
        if item.zone == "battlefield"
    )
    if all(item.kind == "card" for item in items) and not any(
        set(ways) - {"tapped"} for ways in enters_so
    ):
        return []
    return solve_board(game.board, game.reading, partial=game.partial).ignored
