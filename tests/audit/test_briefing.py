"""A briefing lists what the decks can bring about, on boards of their own cards."""

import json

import pytest

import headjudge
from headjudge.core.asp import Clock
from headjudge.magic.briefing.entry import briefing

MOON = "4 Magus of the Moon\n4 Grizzly Bears\n52 Mountain\n"
LANDS = "1 Urborg, Tomb of Yawgmoth\n4 Bayou\n55 Forest\n\nSideboard\n2 Dress Down\n"


def brief(write, *lists, most=60):
    files = [str(write(f"deck{number}.txt", text)) for number, text in enumerate(lists)]
    return briefing(files, most, Clock())


def kinds(found):
    return [(each.kind, *sorted(each.cards)) for each in found.interactions]


def test_each_interaction_has_a_board_of_the_decks_and_its_ruling(write):
    found = brief(write, MOON, LANDS)
    assert kinds(found) == [
        ("dependency", "Magus of the Moon", "Urborg, Tomb of Yawgmoth"),
        ("outlasts", "Dress Down", "Magus of the Moon"),
    ]
    # Four of 60 cards, and one of 60, among 15.
    assert found.interactions[0].chance == pytest.approx(0.6945 * 0.25, abs=1e-3)
    for each in found.interactions:
        result = headjudge.solve(each.board)
        assert result.objects == each.result.objects
        for name, state in result.objects.items():
            assert name in {"you": MOON, "opponent": LANDS}[state.controller]
    first = found.interactions[0]
    wrong = headjudge.solve(first.board, reading="timestamps").objects
    assert [state.subtypes[-1] for state in first.otherwise.values()] == ["Swamp"]
    assert all(wrong[name] == state for name, state in first.otherwise.items())


def test_a_dependency_that_no_card_of_the_decks_shows_is_not_listed(write):
    assert kinds(brief(write, "1 Conversion\n1 Blood Moon\n9 Plains\n")) == []
    with_pool = brief(write, "1 Conversion\n1 Blood Moon\n9 Breeding Pool\n")
    assert kinds(with_pool) == [("dependency", "Blood Moon", "Conversion")]


def test_a_target_is_one_that_the_card_allows(write):
    deck = "1 Turn to Frog\n1 Levitation\n1 Sol Ring\n"
    assert brief(write, deck).undecided == [["Levitation", "Turn to Frog"]]
    (found,) = brief(write, deck + "1 Grizzly Bears\n").interactions
    assert (found.kind, list(found.otherwise)) == ("timestamps", ["Grizzly Bears"])


def test_loops_and_contested_boards_are_found(write):
    found = brief(write, "2 Conversion\n1 Urborg, Tomb of Yawgmoth\n9 Steam Vents\n")
    assert ("loop", "Conversion", "Conversion") in kinds(found)
    (contested,) = (each for each in found.interactions if each.kind == "contested")
    assert "loop-last" in headjudge.solve(contested.board).contested


def test_what_is_left_out_is_told_in_the_text_and_on_the_page(run, write, tmp_path):
    decks = write("<b>.txt", MOON + "1 1996 World Champion\n"), write("lands.txt", LANDS)
    done = run("briefing", *decks, "--most", 1, "--html", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    for told in (" ".join(done.stdout.split()), page):
        assert "Tomb of Yawgmoth depends on Magus of the Moon" in told
        assert "Raise --most" in told
        assert "Not understood, and so on no board: 1996 World Champion." in told
    assert "<b>" not in page
    assert "http" not in page


def test_a_stopped_briefing_says_so(run, write):
    done = run("briefing", write("a.txt", MOON + LANDS), "--time-limit", 1e-6, "--json")
    assert done.exit_code == 3
    assert json.loads(done.stdout)["complete"] is False


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4 Forest\n4 Blod Moon\n", 'a.txt:2: unknown card "Blod Moon"'),
        ("board: [Forest]\n", "not a deck list"),
        ("", "no cards"),
    ],
)
def test_a_bad_list_is_refused(run, write, text, message):
    done = run("briefing", write("a.txt", text))
    assert done.exit_code == 2
    assert message in done.stderr
