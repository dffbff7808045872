"""Reports in Chinese: the same answer, in the rules' own terms."""

import re

import pytest
from rich.cells import cell_len

import headjudge
from headjudge.magic.reports.explanation_report import as_html, as_text
from headjudge.magic.reports.play_report import render_play_result
from headjudge.magic.reports.result_report import render_result

MOON = ["Conversion", "Blood Moon", "Steam Vents", "Breeding Pool"]
SHOCK = {"board": ["Grizzly Bears"], "plays": [{"cast": "Shock", "targets": "Grizzly Bears"}]}
SENTENCES = {"text", "wording", "assumptions", "gained", "lost", "question", "message"}


def without_sentences(value):
    if isinstance(value, dict):
        return {k: without_sentences(v) for k, v in value.items() if k not in SENTENCES}
    return [*map(without_sentences, value)] if isinstance(value, list) else value


def english_words(report):
    return set(re.findall("[A-Za-z]{2,}", report.partition("英文牌名")[0]))


@pytest.mark.parametrize(
    ("code", "told"), [("zh-Hans", "转化术从属于腥红之月"), ("ZH_hant", "轉化術從屬於腥紅之月")]
)
def test_a_board_is_told_with_no_english(code, told):
    with headjudge.language(code):
        report = render_result(headjudge.solve(MOON), width=40)
    assert told in report and english_words(report) == set()
    assert max(map(cell_len, report.splitlines())) <= 40
    assert "= Blood" in report


def test_an_explanation_is_told_with_no_english():
    with headjudge.language("zh-Hant"):
        found = headjudge.explain(["Humility", "Opalescence", "Serra Angel"])
        assert english_words(as_text(found)) == {"headjudge", "outcomes"}
        assert '<html lang="zh-Hant">' in as_html(found)


def test_the_story_of_plays():
    with headjudge.language("zh-Hans"):
        report = render_play_result(headjudge.solve(SHOCK))
    assert "电震对灰棕熊造成2点伤害" in report and english_words(report) == set()


@pytest.mark.parametrize("source", [MOON, SHOCK])
def test_only_the_sentences_of_the_json_change(source):
    with headjudge.language("zh-Hans"):
        chinese = headjudge.solve(source).model_dump()
    english = headjudge.solve(source).model_dump()
    assert chinese != english and without_sentences(chinese) == without_sentences(english)


def test_an_effect_is_translated_whole_or_not_at_all():
    with headjudge.language("zh-Hans"):
        steps = headjudge.solve(["Glorious Anthem", "Tarmogoyf"]).steps
    assert [step.text.isascii() for step in steps] == [True, False]
    assert steps[1].text == "由你操控的生物得+1/+1。"


def test_an_unknown_language_is_refused():
    with pytest.raises(headjudge.Refusal, match="zh-Hans"), headjudge.language("../x"):
        pass
