"""Questions as people ask them, and files as other programs write them."""

import pytest

import headjudge
from headjudge.core.files import read_yaml
from headjudge.magic.scenario import sources

QUESTION = "Does [[blood moon]] stop \\[\\[Ashaya\\]\\]?\nWith [[!Opt|XLN]], and [[Blood Moon]]."
ASKED = [
    {"card": "Blood Moon"},
    {"card": "Ashaya, Soul of the Wild"},
    {"card": "Opt", "zone": "hand"},
]
PUZZLE = """\
[metadata]
Name:A bug
[state]
activeplayer=ai
ailife=3
aibattlefield=Pacifism|AttachedTo:2;Humility
humanmanapool=G
humanbattlefield=Grizzly Bears|Id:1|Counters:P1P1=2;Xenograft|ChosenType:Zombie;\
t:Elf,P:1,T:1,Color:G,Types:Creature-Elf,Keywords:Flying|Id:2
humanprecast=Giant Growth->1
"""
INIT = """\
[moon]
// a comment
battlefield:Computer:Blood Moon:1
battlefield:Human:GRN-Steam Vents:2
hand:Human:Circle of Protection: Red:1
sideboard:Human:Opt:1
"""


def refusal_of(source):
    with pytest.raises(headjudge.Refusal) as refusal:
        headjudge.solve(source)
    return str(refusal.value)


def test_a_question_is_a_board_of_the_cards_that_it_mentions(write):
    for source in (QUESTION, *sources.split(QUESTION.split()), write("post.txt", QUESTION)):
        assert sources.load(source).data["board"] == ASKED


def test_the_answer_to_a_question_says_what_was_not_read(run):
    told = " ".join(run("solve", "-", stdin=QUESTION).stdout.split())
    assert "The rest of the text was not read" in told
    assert "taken once: Blood Moon" in told and "not cast: Opt" in told


def test_an_unknown_card_in_a_question_has_its_line(write):
    path = write("post.txt", "Hello.\n[[Forest]] and\n[[Blod Moon]]?")
    assert refusal_of(path).startswith(f"{path}:3: unknown card")


def test_a_scenario_or_a_list_with_double_brackets_stays_what_it_is(write):
    before = "timestamps: {before: [[Forest, Island]]}"
    assert "timestamps" in sources.load(write("a", f"board: [Forest, Island]\n{before}")).data
    assert 'Did you mean "board"' in refusal_of(write("b", f"bord: [Forest]\n{before}"))
    assert "not valid YAML" in refusal_of(write("c", f"board: [Forest\n{before}"))
    assert sources.load(write("d", "Deck\n1 Forest # [[Opt]]")).data["board"] == [
        {"card": "Forest"}
    ]
    assert refusal_of(write("e", "board: [[Forest]]")).count(":1: ") == 1


def test_a_short_name_is_the_only_entry_that_has_it():
    board = ["Sheoldred, the Apocalypse", "{card: Pacifism, attached_to: Sheoldred}"]
    assert headjudge.solve(board).objects["Pacifism"].attached_to == board[0]
    board = ["Sheoldred, Whispering One", *board]
    assert "no object on the board has that id" in refusal_of(board)


def test_a_player_comes_before_a_short_name():
    board = ["Ashaya", {"card": "Curse of Death's Hold", "attached_to": "Ashaya"}]
    result = headjudge.solve({"players": ["Ashaya", "Bo"], "board": board})
    assert result.objects["Curse of Death's Hold"].attached_to == "Ashaya"


def test_a_card_whose_name_begins_another_says_so():
    result = headjudge.solve(["urborg"])
    assert list(result.objects) == ["Urborg"]
    assert "If you meant Urborg, Tomb of Yawgmoth" in result.assumptions[0]


def test_a_card_of_the_other_game_is_called_so():
    assert "a Yu-Gi-Oh! card" in refusal_of(["Raigeki"])


def test_an_aura_with_no_host_says_how_to_attach_it():
    (advice,) = headjudge.solve(["Grizzly Bears", "Pacifism"]).assumptions
    entry = advice[advice.index("{") : -1]
    assert headjudge.solve(["Grizzly Bears", entry]).state_based_actions == []


def test_what_is_saved_has_full_names_and_the_same_answer(run, tmp_path):
    board = ["Ashaya", "{card: pacifism, attached_to: ashaya}", "1/1 white Soldier"]
    path = tmp_path / "saved.yaml"
    first = run("solve", *board, "--save", path)
    full = "Ashaya, Soul of the Wild"
    assert read_yaml(path).data["board"] == [
        full,
        {"card": "Pacifism", "attached_to": full},
        board[2],
    ]
    assert run("solve", path).stdout == first.stdout
    assert "exists already" in run("solve", "Forest", "--save", path).stderr


def test_a_refused_question_is_saved_to_be_corrected(run, tmp_path):
    ran = run("solve", "[[Ashaya]] and [[Blod Moon]]", "--save", tmp_path / "saved.yaml")
    assert ran.exit_code == 2
    saved = read_yaml(tmp_path / "saved.yaml").data
    assert saved["board"] == ["Ashaya, Soul of the Wild", "Blod Moon"]


def test_markdown_keeps_users_text_as_text(run):
    ran = run("solve", "Blood Moon", "{card: Taiga, id: '<b>*x*'}", "--format", "markdown")
    assert ran.stdout.startswith("## Answer\n\n\\<b\\>\\*x\\* is a Land — Mountain")
    assert "\n    - \\<b\\>\\*x\\*: loses Forest" in ran.stdout


def test_a_deck_is_answered_but_for_its_choices(write):
    deck = write("deck.txt", "1 Roaming Throne\n1 Multiversal Passage\n1 Glorious Anthem")
    result = headjudge.solve(deck)
    throne = result.objects["Roaming Throne"]
    assert (throne.power, throne.subtypes) == (5, ["Golem"])
    (note,) = result.assumptions
    assert "creature type for Roaming Throne" in note and "land type for Multiversal" in note
    with pytest.raises(headjudge.Refusal, match="--save"):
        headjudge.outcomes(deck)


def test_a_scenario_in_utf_16(tmp_path):
    (tmp_path / "a.yaml").write_text("board: [Jötun Grunt]\r\n", encoding="utf-16")
    assert sources.load(tmp_path / "a.yaml").data == {"board": ["Jötun Grunt"]}


def test_a_forge_puzzle(write):
    result = headjudge.solve(write("bug.pzl", PUZZLE))
    assert result.order == [
        *("Grizzly Bears", "Xenograft", "Elf"),
        *("Humility", "Pacifism", "Giant Growth"),
    ]
    bears, aura = result.objects["Grizzly Bears"], result.objects["Pacifism"]
    assert (bears.power, bears.subtypes) == (6, ["Bear", "Zombie"])
    assert (aura.controller, aura.attached_to, result.active) == ("opponent", "Elf", "opponent")
    assert "Left out of the puzzle: manapool (line 7)." in result.assumptions


def test_an_xmage_init_file(write):
    result = headjudge.solve(write("init.txt", INIT))
    assert result.objects["Steam Vents#2"].subtypes == ["Mountain"]
    assert result.objects["Blood Moon"].controller == "opponent"
    assert result.objects["Circle of Protection: Red"].zone == "hand"
    assert "Line 6 is left out: Opt is outside the game." in result.assumptions


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (PUZZLE.replace("Id:2", "Id:3"), ':6: no card has "Id:2"'),
        (PUZZLE.replace("Humility", "Humility|Meld"), ':6: "Meld" of Humility is not read'),
        (PUZZLE.replace("Humility", "Humilty"), ":6: unknown card"),
        (PUZZLE.replace("=3", "=x"), ":5: a whole number"),
        (INIT + "token:Human:HippoToken:1", ':7: XMage\'s "token" lines'),
        (INIT + "[other]\nhand:Human:Opt:1", ":7: this file of XMage's has 2 boards"),
        ("%PDF-1.7", "a PDF file"),
        ("PK\x03\x04", "Excel"),
        ('{"object":"card","name":"Opt"}', "cards import"),
        ("package org.mage.test.cards;", "an XMage test"),
        ("#created by me\n#main\n12580477\n", ".ydk"),
    ],
)
def test_a_file_that_is_not_read_says_why(write, text, told):
    assert told in refusal_of(write("input", text))


def duel(card):
    return {"game": "yugioh", "state": {"you": {"hand": [card]}}}


def test_a_short_yugioh_name_is_the_only_card_that_begins_so():
    short, full = (headjudge.solve(duel(n)) for n in ("ash blossom", "Ash Blossom & Joyous Spring"))
    assert short == full
    with pytest.raises(headjudge.Refusal, match='Did you mean "Pot of'):
        headjudge.solve(duel("Pot of"))


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (duel("Blood Moon"), "That is a Magic card"),
        (["Ash Blossom"], '"Ash Blossom & Joyous Spring" is a Yu-Gi-Oh! card'),
    ],
)
def test_a_name_of_the_other_game_says_so(source, told):
    with pytest.raises(headjudge.Refusal, match=told):
        headjudge.solve(source)


def test_the_language_is_that_of_one_command(run):
    assert run("solve", "Forest", "--language", "zh-Hant").stdout.startswith("答案")
    assert run("solve", "Forest").stdout.startswith("Answer")


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ({"state": {"you": {"hand": ["Raigeki"]}}}, 'add "game: yugioh"'),
        ({"board": [], "plays": [{"cast": "Blaze", "x": 2}]}, 'belongs under "choices"'),
    ],
)
def test_a_missing_key_is_named(source, told):
    with pytest.raises(headjudge.Refusal, match=told):
        headjudge.solve(source)
