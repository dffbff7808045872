import pytest

from headjudge import yugioh
from headjudge.core.errors import Refusal
from headjudge.core.files import parse_yaml
from headjudge.yugioh.reports.terminal import render_result, render_verdict
from tests.yugioh.duels import document, solve

RAIGEKI = ("hand: [Raigeki]", "face_up: [Gemini Elf], set: [Imperial Order]")


def inline(notation):
    return {"more": f"cards: [{{name: X, {notation}}}]"}


@pytest.mark.parametrize(
    ("parts", "line", "words"),
    [
        ({"more": "phaze: main1"}, 6, 'unknown key "phaze"'),
        ({"more": "phase: damage_calc"}, 6, "damage_calc"),
        ({"more": "players: [you, You]"}, 6, "two different names"),
        ({"more": "active: me"}, 6, 'unknown player "me"'),
        ({"you": "hand: [Raigekki]"}, 3, 'Did you mean "Raigeki"'),
        ({"you": "dek: [Raigeki]"}, 3, 'unknown key "dek"'),
        ({"you": "hand: [Ash]"}, 3, 'Did you mean "Ash Blossom & Joyous Spring"'),
        ({"you": "extra: [Raigeki]"}, 3, "not an Extra Deck monster"),
        ({"you": "hand: [Stardust Dragon]"}, 3, "belongs in the Extra Deck"),
        ({"you": "face_up: [{card: Sangan, materials: [Jinzo]}]"}, 3, "not an Xyz Monster"),
        ({"you": "face_up: [{card: Black Pendant, equipped_to: x}]"}, 3, "equipped_to"),
        ({"you": "face_up: [Black Pendant]"}, 3, 'needs "equipped_to"'),
        ({"you": "face_up: [Umi, Sogen]"}, 3, "2 Field Spells"),
        ({"you": "hand: [MST]", "plays": "{activate: MST, effect: 2}"}, 5, "no effect 2"),
        ({"you": "hand: [MST]", "plays": "{activate: MST, option: 2}"}, 5, "no such bullet"),
        ({"you": "hand: [Jinzo]", "plays": "{summon: Jinzo, how: link}"}, 5, "special: true"),
        (inline("text: Draw 1 card."), 6, 'needs "card_type"'),
        (inline("card_type: Spell, text: Draw 1 card., once: true"), 6, 'cannot have "once"'),
        (inline("card_type: Spell, property: Slow, text: Draw 1 card."), 6, '"property" must'),
        (inline("type_line: Worrier, text: x"), 6, 'unknown word "worrier"'),
        (inline(f"card_type: Trap, text: {'x' * 2001}"), 6, "2,000"),
        (inline("level: 4"), 6, 'needs its "text"'),
        ({"you": "hand: [{card: MST, id: a}, {card: MST, id: a}]"}, 3, 'have the id "a"'),
        ({"opponent": f"set: [{'Sangan, ' * 6}]"}, 4, "6 monsters on the field"),
        ({"opponent": f"set: [{'MST, ' * 6}]"}, 4, "6 Spells and Traps"),
        ({"you": f"hand: [{'MST, ' * 121}]"}, 2, "limit of 120"),
        ({"plays": "{pass: both}, " * 501}, 5, "limit of 500"),
        ({"plays": "{pass: opponent}, {activate: MST}"}, 5, 'has the id "MST"'),
        ({"plays": "{pass: me}"}, 5, 'unknown player "me"'),
        ({"plays": "{pass: you, goto: end}"}, 5, "has pass and goto"),
        ({"plays": "{pass: you, target: x}"}, 5, 'does not take "target"'),
        ({"plays": "{goto: damage_calc}"}, 5, "never reached"),
        ({"you": "hand: [Scapegoat]", "plays": "{attack: Sheep Token}"}, 5, "no token"),
        (inline("kind: spell, target: monstr"), 6, 'unknown word "monstr"'),
        (inline("kind: spell, do: {explode: card}"), 6, 'unknown key "explode"'),
        (inline("kind: trap, when: {draw: card}"), 6, "draw"),
        (inline("kind: spell, do: {destroy: target}"), 6, "no target"),
        (inline("kind: spell, atk: 5"), 6, 'cannot have "atk"'),
        (inline("kind: trigger_monster"), 6, 'needs "when"'),
    ],
)
def test_a_bad_file_is_refused_with_its_line(parts, line, words):
    with pytest.raises(Refusal) as refusal:
        solve(**parts)
    assert refusal.value.problems[0].line == line
    assert words in str(refusal.value)


def test_letter_case_and_empty_items_do_not_matter():
    text = """game: YuGiOh
phase: Main1
state: {You: {hand: [HARPIE’S feather duster, null], set: }, OPPONENT: {set: mst}}
plays: [{activate: harpie's feather duster}, null, {pass: Both}]
"""
    result = yugioh.solve(parse_yaml(text))
    assert result.where == {"HARPIE’S feather duster": "graveyard", "mst": "graveyard"}


def test_repeats_are_numbered_in_file_order():
    text = "state: {opponent: {set: [MST], hand: [MST]}, you: {graveyard: [MST]}}"
    where = yugioh.solve(parse_yaml(text)).where
    assert where == {"MST": "set", "MST#2": "hand", "MST#3": "graveyard"}


def test_a_refuted_ruling_names_each_claim():
    expect = "expect: {legal: true, life: {you: 1}, chains: [{links: [{outcome: resolved}]}]}"
    verdict = yugioh.verify(document(*RAIGEKI, "{activate: Raigeki}", expect))
    assert [(f.claim, f.want, f.got) for f in verdict.failures] == [
        ("life.you", 1, 8000),
        ("chains[0].links[0].outcome", "resolved", "pending"),
    ]
    assert "life.you: expected 1, but it is 8000" in render_verdict(verdict)


@pytest.mark.parametrize(("expect", "words"), [("", 'no "expect"'), ("expect: {legl: 1}", "legal")])
def test_a_ruling_that_cannot_be_checked_is_refused(expect, words):
    with pytest.raises(Refusal, match=words):
        yugioh.verify(document(more=expect))


def test_an_illegal_play_is_told_with_what_could_be_done():
    text = render_result(solve(*RAIGEKI, "{activate: Imperial Order}"))
    assert "priority is with you, who must play or pass first" in text
    assert "  you: activate Raigeki\n" in text
    assert "opponent, after a pass: activate Imperial Order" in text


def test_a_chain_is_told_with_what_negated_what():
    plays = "{activate: Raigeki}, {activate: Imperial Order}, {pass: both}"
    text = render_result(solve(*RAIGEKI, plays))
    assert "Raigeki (you, speed 1) has its effect negated by Imperial Order (link 2)" in text
