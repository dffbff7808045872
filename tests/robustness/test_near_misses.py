"""A near miss is read where its meaning is plain, and is otherwise answered with a warning."""

import pytest

import headjudge
from headjudge.core.asp import ENCODINGS
from headjudge.core.files import parse_yaml
from headjudge.magic.scenario import counters
from headjudge.magic.scenario.sources import as_scenario
from headjudge.web.scenarios import from_text

TWO = "board:\n- Grizzly Bears\n- Grizzly Bears\n"


def solved(text):
    return headjudge.solve(as_scenario(parse_yaml(text)))


def with_counter(kind):
    on_it = {"card": "Hill Giant", "counters": {kind: 1}}
    put = {"put_counters": {kind: 1}, "targets": ["Hill Giant"]}
    return headjudge.solve({"board": [on_it, put]})


@pytest.mark.parametrize(
    ("kind", "size"),
    [
        *((kind, 5) for kind in ("+1+1", "1/1", "P1P1", "“+1/+1”", "‘+1/+1’", "+1 / +1", "+1/1")),
        *((kind, 5) for kind in ("＋1/＋1", "p1/p1 counters", "plus1plus1")),
        *((kind, 1) for kind in ("M1M1", "–1/–1", "-1-1", "—1/—1", "−1/−1")),
    ],
)
def test_a_counter_of_size_is_read(kind, size):
    result = with_counter(kind)
    assert (result.objects["Hill Giant"].power, result.objects["Hill Giant"].toughness) == (
        size,
    ) * 2
    assert bool(result.assumptions) == (kind in ("1/1", "+1/1"))


@pytest.mark.parametrize("kind", ["first-strike", "FirstStrike", "“first strike”", "first–strike"])
def test_a_keyword_counter_is_read(kind):
    assert with_counter(kind).objects["Hill Giant"].keywords == ["first strike"]


@pytest.mark.parametrize(
    ("kind", "meant"),
    [("flyng", "flying"), ("+1", "+1/+1"), ("-1/1", "-1/-1"), ("chrage", "charge")],
)
def test_another_near_miss_is_warned_of(kind, meant):
    (note,) = with_counter(kind).assumptions
    assert f'"{kind}"' in note and f'Did you mean "{meant}"?' in note


def test_a_players_counter_is_checked_too():
    players = [{"name": "you", "counters": {"posion": 1}}]
    (note,) = headjudge.solve({"players": players, "board": ["Forest"]}).assumptions
    assert 'Did you mean "poison"?' in note


def test_a_real_kind_or_one_that_the_board_reads_needs_no_warning():
    assert with_counter("charge").assumptions == []
    text = "Creatures with a zorp counter on them have flying."
    cards = [{"name": "Zorp", "type_line": "Enchantment", "oracle_text": text}]
    board = ["Zorp", {"card": "Hill Giant", "counters": {"zorp": 1}}]
    assert headjudge.solve({"cards": cards, "board": board}).assumptions == []


def test_the_keywords_that_are_spelt_are_those_that_the_rules_give():
    rules = (ENCODINGS / "magic/layers/effects.lp").read_text().splitlines()
    facts = " ".join(line for line in rules if line.startswith("keyword_counter("))
    assert set(facts.split('"')[1::2]) == set(counters._KEYWORDS)


@pytest.mark.parametrize(
    "entry",
    [
        "- card: Flight\n  attached_to: Grizzly Bears #2",
        "- card: Flight\n  attached_to: grizzly bears  #2  # the newer",
        "- {card: Flight, attached_to: Grizzly Bears #2}",
        '- {card: Flight, attached_to: "Grizzly Bears #2"}',
        "- resolve: Jump\n  targets:\n  - Grizzly Bears #2",
        "- resolve: Jump\n  targets: [Grizzly Bears #2]",
        "- {put_counters: {flying: 1}, targets: [Grizzly Bears #2, Grizzly Bears #2]}",
        "- {card: Flight, attached_to: Grizzly Bears #1}\n- attach: Flight\n  to: Grizzly Bears #2",
    ],
)
def test_a_number_after_a_space_belongs_to_the_id(entry):
    for text in (TWO + entry, (TWO + entry).removeprefix("board:\n")):
        objects = solved(text).objects
        assert [objects[f"Grizzly Bears{n}"].keywords for n in ("", "#2")] == [[], ["flying"]]


@pytest.mark.parametrize(
    ("comment", "said"),
    [("#3", "no entry has that id"), ("# 2", "Did you mean"), ("#2 is better", "Did you mean")],
)
def test_a_number_that_is_not_plainly_an_id_is_warned_of(comment, said):
    result = solved(f"{TWO}- Forest\n- card: Flight\n  attached_to: Grizzly Bears {comment}")
    assert result.objects["Flight"].attached_to == "Grizzly Bears"
    assert [said in note for note in result.assumptions] == [True]


@pytest.mark.parametrize("bears", [1, 2])
def test_a_number_that_is_its_entrys_place_is_warned_of_unless_the_list_is_numbered(bears):
    flight = f"- card: Flight\n  attached_to: Grizzly Bears #{bears + 1}"
    (note,) = solved("board:\n" + "- Grizzly Bears\n" * bears + flight).assumptions
    assert "no entry has that id" in note
    numbered = "".join(f"- Grizzly Bears #{n + 1}\n" for n in range(bears))
    assert solved(f"board:\n{numbered}{flight}").assumptions == []


def test_numbers_on_the_entries_themselves():
    assert solved("board:\n- Island #1\n- Forest #1\n- Forest #2\n- Swamp #4").assumptions == []
    (note,) = solved("board:\n- Forest #3").assumptions
    assert 'the id "Forest"' in note
    named = "board:\n- card: Forest\n  id: land #1\n- card: Swamp\n  id: land #2\n- leaves: land #2"
    assert [each.zone for each in solved(named).objects.values()] == ["battlefield", "graveyard"]


def test_other_comments_and_texts_stay_as_they_are():
    text = 'title: Forest #2\nnote: "[Forest #2]"\nboard:  # see [issue #2]\n- Forest\n- Forest'
    document = parse_yaml(text)
    assert (document.data["title"], document.data["note"]) == ("Forest", "[Forest #2]")
    assert solved(text).assumptions == []


@pytest.mark.parametrize(
    "claim",
    [
        "  objects:\n    Flight:\n      attached_to: Grizzly Bears #2",
        "  objects:\n    Grizzly Bears #2: {keywords: [flying]}",
        "  objects:\n    Grizzly Bears #2:\n      keywords: [flying]",
    ],
)
def test_a_claim_has_its_number_too(claim):
    for host, verdict in (("Grizzly Bears#2", "holds"), ("Grizzly Bears", "refuted")):
        text = f"{TWO}- {{card: Flight, attached_to: {host}}}\nexpect:\n{claim}"
        assert headjudge.verify(parse_yaml(text)).verdict == verdict
        assert headjudge.verify(from_text(text)).verdict == verdict


@pytest.mark.parametrize(
    ("board", "unread"),
    [
        ("[{card: Grizzly Bears, choices: {color: red}}]", "color"),
        ("[{card: Walking Ballista, choices: {x: 2}}]", "x"),
        ("[{card: Xenograft, choices: {creature_type: Elf, color: red}}]", "color"),
        ("[Forest, {resolve: Jump, targets: [Forest], choices: {number: 2}}]", "number"),
        ("[{card: Xenograft, choices: {creature_type: Elf}}]", None),
        ("[{card: Fireball, zone: stack, choices: {x: 2}}]", None),
        ("[{card: Xenograft, choices: {creature_type: Elf}},"
         " {card: Copy Enchantment, copy_of: Xenograft, choices: {creature_type: Orc}}]", None),
    ],
)  # fmt: skip
def test_a_choice_that_nothing_reads_is_warned_of(board, unread):
    notes = [note for note in solved(board).assumptions if "reads the choice" in note]
    assert [f'"{unread}"' in note for note in notes] == [True] * bool(unread)


def test_a_player_among_targets_that_are_objects_is_warned_of():
    (note,) = solved("[Forest, {resolve: Jump, targets: [you]}]").assumptions
    assert '"you" is a player' in note
