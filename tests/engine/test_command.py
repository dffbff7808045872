import json
from xml.etree import ElementTree

import pytest

import headjudge
from headjudge.core.files import read_yaml
from headjudge.magic.engines.shrink import shrink
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.file_format import Entry
from tests.rulings import ROOT

SEED = ROOT / "examples" / "seed"
URBORG = SEED / "14-blood-moon-urborg.yaml"
RIGHT = "board: [Mountain]\nexpect: {objects: {mountain: {subtypes: [Mountain]}}}"
WRONG = "board: [Mountain, Island]\nexpect: {objects: {Island: {subtypes: [Island]}}}"


def test_an_engine_without_dependency_is_named_and_its_board_is_shrunk(engine, run, tmp_path):
    files = URBORG, SEED / "08-fervor-then-dress-down.yaml"
    blind = engine("timestamps", "by_reading.py")
    done = run("test", "--engine", blind, *files, "--out", tmp_path, "--json")
    report = json.loads(done.stdout)
    assert (done.exit_code, report["totals"]) == (1, {"wrong": 1, "passed": 1})
    assert (report["best_reading"], report["fits"]["default"]) == ("timestamps", 0)
    shrunk = read_yaml(tmp_path / URBORG.name).data
    assert len(shrunk["board"]) == 3
    assert headjudge.verify(shrunk).verdict == "holds"
    assert headjudge.verify(shrunk, reading="timestamps").verdict == "refuted"


def test_a_reading_replaces_what_the_ruling_says(engine):
    blind = engine("timestamps", "by_reading.py")
    assert headjudge.test(URBORG, engine=blind, reading="timestamps").totals == {"passed": 1}


def test_with_no_ruling_the_solver_is_the_judge(engine):
    report = headjudge.test(["Mountain"], ["Island"], engine=engine("crash"))
    assert [case.outcome for case in report.cases] == ["passed", "wrong"]
    assert report.best_reading is None


def test_the_report_and_junit_tell_every_case(engine, run, write, tmp_path):
    write("boards/a.yaml", RIGHT)
    write("boards/b.yaml", WRONG)
    write("boards/c.yaml", "board: [Swamp]")
    write("boards/d.yaml", "board: [Swmap]")
    junit = tmp_path / "report.xml"
    done = run(
        "test", "--engine", engine("chatter"), tmp_path / "boards", "--shrink", "--junit", junit
    )
    assert done.exit_code == 2
    assert (
        "Island.subtypes: the ruling says [Island], but the engine gives [Mountain]." in done.stdout
    )
    assert "board: [Island]" in done.stdout
    assert "loading \\x1b[31mcards" in done.stdout
    assert "4 boards: 1 passed, 1 wrong, 1 garbled, 1 refused" in done.stdout
    rows = ElementTree.parse(junit).iter("testcase")
    assert [[cause.tag for cause in row] for row in rows] == [[], ["failure"], ["error"], ["error"]]


@pytest.mark.parametrize(
    ("text", "status", "told"),
    [
        (RIGHT, 0, "1 passed"),
        ("board: [Swamp]", 0, "No answer was compared"),
        (RIGHT.replace("mountain", "Hill"), 2, 'the ruling names "Hill"'),
        ("game: yugioh", 2, "a Magic one is needed"),
    ],
)
def test_exit_status(engine, run, text, status, told):
    done = run("test", "--engine", engine('{"skip": "no"}'), "-", stdin=text)
    assert done.exit_code == status
    assert told in done.stdout


def test_a_shrunk_board_overwrites_nothing_unasked(engine, run, write, tmp_path):
    arguments = "test", "--engine", engine("crash"), write("b.yaml", WRONG), "--out", tmp_path
    done = run(*arguments)
    assert (done.exit_code, (tmp_path / "b.yaml").read_text()) == (2, WRONG)
    assert "already exists" in done.stderr
    assert run(*arguments, "--force").exit_code == 1
    assert read_yaml(tmp_path / "b.yaml").data["board"] == ["Island"]


def test_shrinking_takes_an_aura_with_its_host_and_goes_round_again():
    entries = [Entry(card=str(n), attached_to="8" if n == 9 else None) for n in range(30)]
    items = [Item(each.card, "card", each, ("board", n)) for n, each in enumerate(entries)]

    def still_fails(rest):
        ids = {item.id for item in rest}
        return (
            {"3", "20"} <= ids and ("8" in ids) == ("9" in ids) and ("25" not in ids or "1" in ids)
        )

    assert [item.id for item in shrink(items, still_fails)] == ["3", "20"]
