"""The work that a board takes does not grow with entries that cannot bear on each other."""

import pytest

import headjudge
from headjudge.core import switches
from headjudge.magic.layers import run, steps
from tests.asp.test_savings import assert_same

BEARS = "Grizzly Bears"


def copies(count):
    return [
        {"card": BEARS, "id": "a"},
        {"card": BEARS, "token": True, "copy_of": "a", "count": count},
    ]


def overruns(count):
    return [BEARS, *({"resolve": "Overrun", "id": f"o{n}"} for n in range(count))]


def lords(count):
    return [BEARS, {"card": "Levitation", "count": count}]


@pytest.fixture
def work(monkeypatch):
    """Return a function that solves a board, and counts its runs and their steps."""
    calls = []

    def counted(module, name):
        inner = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, **k: calls.append(name) or inner(*a, **k))

    def work(board):
        calls.clear()
        headjudge.solve({"board": board})
        return calls.count("ground_layers"), calls.count("_take_step")

    counted(run, "ground_layers")
    counted(steps, "_take_step")
    return work


@pytest.mark.parametrize("board", [copies, overruns, lords])
def test_more_of_the_same_takes_no_more_runs_or_steps(work, board):
    assert work(board(12)) == work(board(2))


def crowd(*names):
    return [{"card": name, "count": 3} for name in names]


OVERRUN = {"resolve": "Overrun"}
# On each, a saving would go wrong if it took one step too many, or left out one entry too many.
TRAPS = {
    "like objects are all found": [*crowd(BEARS, "Hill Giant", "Forest"), OVERRUN],
    "one of them has left": [*crowd(BEARS), {"leaves": f"{BEARS}#2"}, OVERRUN],
    "one of them was stolen": [
        *crowd(BEARS),
        {"resolve": "Act of Treason", "controller": "opponent", "targets": [f"{BEARS}#3"]},
        OVERRUN,
    ],
    "some of them were stolen": [
        *crowd(BEARS),
        {"resolve": "Insurrection", "controller": "opponent"},
        *crowd(BEARS),
        OVERRUN,
    ],
    "one of them is enchanted": [
        *crowd(BEARS),
        {"card": "Mind Control", "controller": "opponent", "attached_to": f"{BEARS}#2"},
        OVERRUN,
    ],
    "like objects are counted": [
        *crowd(BEARS),
        "Craterhoof Behemoth",
        {"resolve": "Craterhoof Behemoth"},
    ],
    "each has a value of its own": [*crowd(BEARS, "Hill Giant"), {"resolve": "Unnatural Growth"}],
    "each is given an effect of its own": [
        "Inspiring Leader",
        {"card": BEARS, "commander": True, "count": 2},
        {"card": "Hill Giant", "token": True},
        {"resolve": "Berserk", "targets": ["Hill Giant"]},
    ],
    "lands are creatures": [
        *crowd("Forest", "Swamp"),
        "Kormus Bell",
        "Urborg, Tomb of Yawgmoth",
        OVERRUN,
    ],
    "the same question after an arrival": [BEARS, OVERRUN, "Hill Giant", OVERRUN],
    "the same question for another player": [BEARS, OVERRUN, OVERRUN | {"controller": "opponent"}],
    "the original changes between copies": [
        BEARS,
        "Hill Giant",
        {"card": "Clone", "copy_of": BEARS},
        {"resolve": "Mirrorweave", "targets": ["Hill Giant"]},
        {"card": "Clone", "copy_of": BEARS},
    ],
    "a player is given counters": [
        BEARS,
        {"put_counters": {"experience": 2}, "targets": ["you"]},
        {
            "effect": "Creatures you control get +X/+X until end of turn, where X is the number of"
            " experience counters you have."
        },
    ],
    "a copy of a copy of a flip card": [
        "Nezumi Shortfang",
        {"card": "Clone", "copy_of": "Nezumi Shortfang"},
        {"card": "Tok-Tok, Volcano Born", "id": "flipped"},
        {"resolve": "Cytoshape", "targets": ["Clone", "flipped"]},
    ],
    "two effects give the same type": ["Forest", "Nature's Revolt", "Living Plane"],
    "a loss comes between grants": [BEARS, "Levitation", "Gravity Sphere", "Levitation", "Fervor"],
    "a dependency comes late": ["Breeding Pool", "Conversion", "Blood Moon"],
}


@pytest.mark.parametrize("name", TRAPS)
def test_no_saving_falls_into_a_trap(name):
    saved = headjudge.solve({"board": TRAPS[name]})
    with switches.without("batches"), switches.without("bearing"):
        assert headjudge.solve({"board": TRAPS[name]}) == saved
    assert_same("skipped_solves", lambda: headjudge.solve({"board": TRAPS[name]}))
