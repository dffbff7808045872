"""A scenario as people save and type it, and what they are told when it is wrong."""

import pytest

from headjudge.core import files
from headjudge.core.errors import Refusal
from headjudge.magic.scenario.file_format import Scenario
from headjudge.magic.scenario.sources import load

CLEAN = """\
timestamps: as_listed
board:
  - Blood Moon
  - card: Control Magic
    attached_to: Grizzly Bears
    choices: {creature_type: Elf}
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "board.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load(path).validate(Scenario)

    return read


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n"),
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace(" ", "\xa0"),
        f"```yaml\n{CLEAN}```\n",
        f"```yaml\n{CLEAN}```\n".replace("\n", "\r\n"),
        f"---\n{CLEAN}---\n",
        CLEAN.replace("board", "Board").replace("attached_to", "Attached To"),
        CLEAN.replace("choices", "CHOICES").replace("creature_type", "creature-type"),
        CLEAN.replace("as_listed", "As listed"),
    ],
)
def test_other_ways_to_save_it_read_the_same(read, typed):
    assert read(typed) == read(CLEAN)


def test_a_bare_list_is_a_board(read):
    assert read("- Forest\n- Island\n") == read("board: [Forest, Island]")


def test_a_date_stays_text(read):
    assert read("source: 2006-02-01\nboard: []").source == "2006-02-01"


@pytest.mark.parametrize(
    ("typed", "line", "told"),
    [
        ("", None, "it is empty"),
        ("# only a comment\n", 1, 'there is no "board"'),
        ("title: x\n", 1, 'the key "board" is missing'),
        ("bord: [Forest]\n", 1, 'Did you mean "board"?'),
        ("board:\n\t- Forest\n", 2, "Indent with spaces"),
        ("My board\n\nboard: [Forest]\n", 1, 'Put "title: "'),
        ("board: [Forest]\nboard: [Island]\n", 2, 'the key "board" is given twice'),
        ("board: [Forest]\nBoard: [Island]\n", 2, 'unknown key "Board"'),
        ("board: [Forest]\n---\nboard: [Island]\n", None, "holds 2 documents"),
        ("board:\n  - {card: Urborg, Tomb of Yawgmoth}\n", 2, "splits a name at its comma"),
        ("board:\n  - Circle of Protection: Red\n", 2, '"Circle of Protection: Red"'),
        ("board:\n  - card: Forest\ntapped: true\n", 3, "check the indentation"),
        ("board: []\ntimestamps: some\n", 2, "or 'as_listed' or 'any', but is 'some'"),
        ("board: []\ntimestamps: {before: [[a]]}\n", 2, "needs more items"),
        ("Board:\n  - Forest\n  - {Card: Forest, Count: many}\n", 3, "must be a whole number"),
        ("```\nboard:\n  - {card: Forest, count: 0}\n```\n", 3, "greater than or equal to 1"),
        ("board: [Forest\n", 2, "this is not valid YAML"),
        ("board:\n  - Jötun Grunt\n".encode("cp1252"), 2, "not in the UTF-8 encoding"),
        ("board:\n  - {card: Forest, count: 0}".encode("utf-16"), 2, "greater than or equal to 1"),
        ("board: " + "[" * 100 + "]" * 100, 1, "the nesting is deeper than the limit"),
        ("board: &all [*all]\n", 1, "past the limit"),
    ],
)
def test_a_fault_is_told_with_its_line(read, typed, line, told):
    with pytest.raises(Refusal) as refusal:
        read(typed)
    (problem,) = refusal.value.problems
    assert problem.line == line
    assert told in str(problem)


def test_every_fault_is_told_at_once(read):
    with pytest.raises(Refusal) as refusal:
        read("board:\n  - {card: Forest, zone: attic}\n  - {card: Island, taped: true}\n")
    assert [problem.line for problem in refusal.value.problems] == [2, 3]


def test_aliases_that_multiply_are_refused(read):
    levels = [f"- &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]" for n in range(9)]
    with pytest.raises(Refusal, match="aliases"):
        read("\n".join(["- &a0 [x]", *levels]))


def test_a_large_file_is_refused(read):
    with pytest.raises(Refusal, match="larger than the limit"):
        read("#" * (files.MAX_BYTES + 1))


def test_the_data_of_a_caller_is_left_as_it_was():
    data = {"Board": [{"Card": "Forest"}]}
    assert load(data).validate(Scenario).board[0].card == "Forest"
    assert data == {"Board": [{"Card": "Forest"}]}
