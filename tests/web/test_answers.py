"""What the page is told, without a server."""

import pytest

import headjudge
from headjudge.core.asp import Clock
from headjudge.core.files import Document, parse_yaml
from headjudge.magic.scenario.entries import read_board
from headjudge.web import card_search, duel_search, menus, scenarios
from headjudge.web.requests import Asked, Job
from headjudge.web.worker import last_line
from tests.web.page.using import NOTATION

EXAMPLES = [example for game in menus.menus()["examples"].values() for example in game]


def ask(question, **asked):
    return last_line(Job(question=question, asked=Asked(**asked), seconds=60), Clock())


def marked(board, id, trait):
    views = ask("solve", scenario={"board": board})["answer"]["objects"]
    [view] = [each for each in views if id in each["ids"]]
    return {word["text"]: word["change"] for word in view["traits"][trait]["words"]}


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("blood mo", "Blood Moon"),
        ("MOON magus", "Magus of the Moon"),
        ("agathas soul", "Agatha's Soul Cauldron"),
        ("Humilty", "Humility"),
        ("红之月", "Blood Moon"),
        ("腥紅之月", "Blood Moon"),
        ("insectile ab", "Insectile Aberration"),
        ("treasure", "Treasure Token"),
    ],
)
def test_a_card_is_found_by_a_part_of_any_of_its_names(typed, first):
    assert card_search.search(typed)[0]["name"] == first


@pytest.mark.parametrize("typed", ["a", "fire", "月", "2/2 green Bear token", "role", "a-"])
def test_every_match_can_go_on_the_board(typed):
    entries = [match["entry"] for match in card_search.search(typed)]
    assert 0 < len(read_board(Document({"board": entries})).items) == len(entries)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("ash blos", "Ash Blossom & Joyous Spring"),
        ("灰流", "Ash Blossom & Joyous Spring"),
        ("GRAVE called", "Called by the Grave"),
        ("Raigeky", "Raigeki"),
    ],
)
def test_so_is_a_card_of_the_other_game(typed, first):
    assert duel_search.search(typed)[0]["name"] == first


def test_a_spell_resolves_if_it_makes_an_effect_and_is_otherwise_in_the_graveyard():
    assert card_search.search("Jump")[0]["entry"] == {"resolve": "Jump"}
    assert card_search.search("Shock")[0]["entry"] == {"card": "Shock", "zone": "graveyard"}


def test_every_example_survives_the_page_and_its_download():
    assert sum(example["first"] for example in EXAMPLES) == 2
    for example in EXAMPLES:
        opened = scenarios.from_text(example["text"])
        assert scenarios.in_full(Document(opened)) == opened
        assert scenarios.from_text(scenarios.as_yaml(opened)) == opened
        assert opened["expect"].keys() == parse_yaml(example["text"]).data["expect"].keys()


def test_the_examples_of_plays_hold():
    for example in (each for each in EXAMPLES if each["group"] == "Plays"):
        assert headjudge.verify(parse_yaml(example["text"])).verdict == "holds"


def test_a_download_says_the_same_as_what_was_pasted():
    text = """
board: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, {card: Shock, zone: hand},
        {attach: Bonesplitter, to: nothing}]
plays: [{cast: shock, targets: opponent}, {cast: Jump}, {cast: Jump, targets: Grizzly Bears}]
"""
    saved = scenarios.as_yaml(scenarios.from_text(text))
    assert headjudge.solve(parse_yaml(saved)).log == headjudge.solve(parse_yaml(text)).log


@pytest.mark.parametrize(
    "board",
    [
        ["Serra Angel", "Llanowar Elves", "Steam Vents", "Blood Moon", "Humility"],
        ["Mirran Crusader", "Adrix and Nev, Twincasters", "Woodland Changeling", "Dress Down"],
        ["Benalish Cavalry", "Cavalry Master", "Maskwood Nexus", "Mycosynth Lattice"],
    ],
    ids=lambda board: board[0],
)
def test_each_word_claims_only_what_is_true_of_the_board(board):
    views = ask("solve", scenario={"board": board})["answer"]["objects"]
    words = [(v["ids"][0], w) for v in views for t in v["traits"].values() for w in t["words"]]
    claims = {}
    for id, word in words:
        for field, value in word["claim"].items():
            if isinstance(value, dict) and field != "instances":
                [(relation, values)] = value.items()
                assert (relation == "lacks") == (word["change"] == "lost")
                claims.setdefault(id, {}).setdefault(field, {}).setdefault(relation, [])
                claims[id][field][relation] += values
            else:
                claims.setdefault(id, {})[field] = value
    assert headjudge.verify({"board": board, "expect": {"objects": claims}}).verdict == "holds"


@pytest.mark.parametrize(
    "text",
    [
        "[Clone, Arcbound Worker, Pacifism, Grizzly Bears, {card: Shock}]",
        "[Hardened Scales, Tarmogoyf, {resolve: Frost Breath, targets: Tarmogoyf},"
        " {put_counters: {+1/+1: 1}, targets: Tarmogoyf}, {resolve: Jump, targets: Tarmogoyf}]",
        "[Rest in Peace, Fleecemane Lion, Forest, {leaves: Forest}, {end_turn: true}]",
        "[Forest, {turn_face_up: Forest}]",
        "[{resolve: Mutavault}]",
        "[{resolve: Shock}]",
        "{board: [Soul Warden], plays: [{cast: Memnite, hold_triggers: true}, {end_turn: true}]}",
        "{game: yugioh, state: {you: {hand: [Summoned Skull]}}, plays: [{summon: Summoned Skull}]}",
    ],
    ids=lambda text: text[:24],
)
def test_nothing_that_the_page_says_is_in_a_files_notation(text):
    scenario = scenarios.from_text(text)
    line = ask("duel" if "game" in scenario else "solve", scenario=scenario)
    told = line.get("problems") or [
        line["answer"].get(key) for key in ("ignored", "assumptions", "not_asked", "illegal")
    ]
    sentences = [each for each in strings(told) if " " in each]
    assert sentences
    assert not NOTATION.findall("\n".join(sentences))


def strings(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings(each)
    elif isinstance(value, str):
        yield value


def test_a_card_that_needs_a_cost_is_told_what_really_stops_it():
    state = {"you": {"set": ["Raigeki Break"]}, "opponent": {"face_up": ["Gemini Elf"]}}
    asked = ask("playable", scenario={"game": "yugioh", "state": state}, object="Raigeki Break")
    [reason] = asked["answer"]["reasons"]
    assert "discard" in reason["value"]


@pytest.mark.parametrize(
    ("name", "why"),
    [("Mirror Force", "declares an attack"), ("Jar of Greed", "priority is with you")],
)
def test_priority_is_the_reason_only_when_a_pass_would_do(name, why):
    scenario = {"game": "yugioh", "state": {"opponent": {"set": [name]}}}
    [reason] = ask("playable", scenario=scenario, object=name)["answer"]["reasons"]
    assert why in reason["value"]


def test_repeats_keep_their_ids_in_any_order():
    opened = scenarios.from_text(
        "board: [{card: Forest, count: 2}, {card: forest, count: 2, tapped: true},"
        " {card: Spreading Seas, attached_to: 'forest#4'}]"
    )
    turned = parse_yaml(scenarios.as_yaml({"board": opened["board"][::-1]}))
    items = {item.id: item.entry for item in read_board(turned).items}
    assert items["Spreading Seas"].attached_to == "Forest#4"
    assert [id for id, entry in items.items() if entry.tapped] == ["Forest#4", "Forest#3"]


def test_a_claim_of_nothing_is_kept():
    claim = {"objects": {"Forest": {"power": None, "colors": []}}}
    assert ask("open", scenario={"board": ["Forest"], "expect": claim})["answer"]["expect"] == claim


def test_a_link_keeps_a_board_with_a_fault_and_the_fault_has_its_place():
    scenario = {"board": [{"card": "Pacifism", "id": "Pacifism", "attached_to": "gone"}]}
    assert ask("open", scenario=scenario) == {"answer": scenario}
    [problem] = ask("solve", scenario=scenario)["problems"]
    assert problem["place"][:2] == ("board", 0)


def test_a_pasted_fault_has_its_line():
    [problem] = ask("open", text="Deck\r\n1 Forest\r\n4 Llanowar Elfs")["problems"]
    assert (problem["line"], problem["hint"]) == (3, 'Did you mean "Llanowar Elves"?')


def test_only_what_changed_in_the_end_is_marked():
    board = ["Serra Angel", "Fervor", "Dress Down", {"resolve": "Jump", "targets": "Serra Angel"}]
    assert marked(board, "Serra Angel", "keywords") == {"flying": None, "vigilance": "lost"}


def test_an_ability_is_told_by_what_it_does_and_marked_if_it_was_gained():
    board = ["Soul Warden", {"card": "Hermetic Study", "attached_to": "Soul Warden"}]
    warden, _ = ask("solve", scenario={"board": board})["answer"]["objects"]
    own, gained = warden["abilities"]
    assert ("gain 1 life" in own["text"], own["change"]) == (True, None)
    assert ("1 damage" in gained["text"], gained["change"]) == (True, "gained")


def test_every_creature_type_is_one_word():
    assert "gained" in marked(["Woodland Changeling"], "Woodland Changeling", "subtypes").values()
    assert len(marked(["Woodland Changeling"], "Woodland Changeling", "subtypes")) == 1


@pytest.mark.parametrize(("want", "ready"), [("timestamp", False), ("loop:2", True)])
def test_a_quiz_question_comes_with_its_board(want, ready):
    found = ask("quiz", want=want, seed=1, ready=ready)["answer"]
    assert any(card["lines"] for card in found["cards"])
    assert found["right"] in range(len(found["choices"]))
    assert found["scenario"]["board"][0]["id"] in found["prompt"]
    assert ask("solve", scenario=found["scenario"])["answer"]["steps"]
