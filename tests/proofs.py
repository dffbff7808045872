"""Compares a search with solving every board of a small random space, one by one."""

from headjudge.errors import Refusal
from headjudge.files import Document
from headjudge.magic.reader import read_board
from headjudge.magic.solve import characteristics, reading_of, solve_board
from headjudge.questions.enumeration import every_board
from headjudge.questions.outcomes import outcomes
from headjudge.questions.replay import in_full, replay
from headjudge.questions.space import read_space
from headjudge.questions.verify import verify
from tests.random_boards import random_board

MOST_BOARDS = 30
FIELDS = {
    "types",
    "subtypes",
    "colors",
    "keywords",
    "mana",
    "power",
    "toughness",
    "controller",
    "name",
}


def _space(scenario, any_order):
    board = read_board(Document(scenario))
    space = read_space(board, reading_of(board, None), any_order=any_order)
    boards = every_board(space, "the test")
    if len(boards) > MOST_BOARDS:
        raise Refusal("too many boards for a test")
    return space, boards


def _true_ruling(scenario, random):
    """Return a part of what is so on the listed board."""
    board = read_board(Document(scenario))
    result = solve_board(board, reading_of(board, None))
    # With few fields, the search stops at an early layer.
    fields = set(random.sample(sorted(FIELDS), random.randint(1, 3)))
    objects = {name: state.model_dump(include=fields) for name, state in result.objects.items()}
    actions = [
        {key: [each.object for each in result.state_based_actions if each.action == action]}
        for key, action in (("dies", "graveyard"), ("unattached", "unattach"))
    ]
    loops = [loop for step in result.steps for loop in step.loops]
    return {"objects": objects} | random.choice([{}, {}, {}, *actions, {"loops": loops}])


def check_outcomes(random):
    """Raises `Refusal` if the board that is drawn will not do."""
    scenario = random_board(random, most=4)
    space, boards = _space(scenario, any_order=True)
    solved = [
        ([item.id for item in items], characteristics(replay(space, in_full(space, items)).objects))
        for items in boards
    ]
    found = outcomes(Document(scenario)).outcomes
    results = [characteristics(outcome.objects) for outcome in found]
    assert all(result in results for _, result in solved), scenario

    def forces(pairs, result):
        agreeing = (
            r for order, r in solved if all(order.index(a) < order.index(b) for a, b in pairs)
        )
        return all(each == result for each in agreeing)

    for outcome, result in zip(found, results, strict=True):
        assert result in [each for _, each in solved], scenario
        assert forces(outcome.when, result), scenario
        assert not any(forces(set(outcome.when) - {pair}, result) for pair in outcome.when), (
            scenario
        )


def check_proof(random):
    """The last entries of a board become its pool. `verify` raises if its cross-check disagrees."""
    scenario = random_board(random, most=4)
    if random.random() < 0.3:
        scenario["timestamps"] = "any"
    else:
        *scenario["board"], first, second = scenario["board"]
        if random.random() < 0.5:
            second = {name: value for name, value in second.items() if name != "attached_to"}
        scenario |= {"pool": [first, second], "at_most": random.choice((1, 2))}
    _space(scenario, any_order=False)
    scenario["expect"] = _true_ruling(scenario, random)
    assert verify(Document(scenario), cross_check=True).cross_checked, scenario
