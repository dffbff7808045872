"""`headjudge explain`, in each of its formats."""

import json
import re
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

import headjudge
from headjudge.cli.main import cli
from headjudge.magic.reports.explanation_report import as_html, as_markdown, as_text
from tests.rulings import ROOT

BOARD = ["Conversion", "Blood Moon", "Steam Vents", "Breeding Pool"]
ODD = "<b>x</b> [a](http://b) *c* `d` \x1b[31m"


def run(*arguments):
    return CliRunner().invoke(cli, ["explain", *map(str, arguments)])


@pytest.fixture(scope="module")
def odd():
    board = [{"card": "Conversion", "id": ODD}, "Blood Moon", {"card": "Taiga", "id": "1. -"}]
    return headjudge.explain({"title": "</title>\n# " + ODD, "board": [*board, "Breeding Pool"]})


def test_every_format_tells_what_was_not_followed_and_no_judge_is_said_to_agree():
    explanation = headjudge.explain(["Arcbound Worker"])
    assert [each.card for each in explanation.result.ignored] == ["Arcbound Worker"]
    for text in (as_text(explanation), as_markdown(explanation), as_html(explanation)):
        assert "Not followed" in text and "may enter with" in text and "were not asked" in text
        assert "The readings agree" not in text


def test_the_text_has_the_answer_the_reasons_and_the_dates():
    ran = run(*BOARD, "--time-limit", 600)
    text = " ".join(ran.stdout.split())
    assert ran.exit_code == 0
    assert "Steam Vents and Breeding Pool: Land — Plains" in text
    assert "Witness: Breeding Pool (land types Forest, Island → Mountain)" in text
    assert "The order does not matter" in text and "The readings agree" in text
    assert re.search(r"Rules of \d{4}-\d\d-\d\d; card data of \d{4}-\d\d-\d\d", text)


def test_json_is_the_model():
    ran = run(*BOARD, "--json", "--object", "Steam Vents", "--why-not", "Blood Moon", "Conversion")
    found = headjudge.Explanation.model_validate(json.loads(ran.stdout))
    assert list(found.journeys) == ["Steam Vents"]
    assert "613.8a(b) fails" in found.why_not[0]


def test_a_narrow_question_gets_a_short_answer():
    text = run(*BOARD, "--without", "Breeding Pool").stdout
    assert "Steam Vents: type line would be Land — Mountain, not Land — Plains" in text
    assert "Layer 4" not in text


def test_another_reading():
    text = run(*BOARD, "--reading", "timestamps").stdout
    assert "Steam Vents and Breeding Pool: Land — Mountain" in text
    assert "that was followed is mistaken" in text and "is a mistake" in text


def test_markdown_keeps_users_text_as_text(odd):
    markdown = re.sub(r"\[([\w ]+)\]\(https://scryfall\.com/[\w?=%]+\)", r"\1", as_markdown(odd))
    assert not re.search(r"(?<!\\)[<\[*`]|\x1b|http://", markdown)
    assert len(re.findall(r"^# ", markdown, re.MULTILINE)) == 1
    assert "- 1\\. -" in markdown


def test_text_cannot_steer_a_terminal(odd):
    assert "\x1b" not in as_text(odd)


def test_the_page_stands_alone_and_keeps_users_text_as_text(odd):
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page := as_html(odd))
    assert "svg" in dict(tags)
    assert {"b", "script", "link", "img"}.isdisjoint(dict(tags))
    leading_out = [(tag, given) for tag, given in tags if {"src", "href"} & set(given)]
    assert {(tag, given["href"].partition("?")[0]) for tag, given in leading_out} == {
        ("a", "https://scryfall.com/search")
    }
    assert "&lt;b&gt;x" in page


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((*BOARD, "--json", "--format", "html"), "cannot go together"),
        ((*BOARD, "--object", "Humility"), "no object on the board"),
        ((next(ROOT.glob("examples/yugioh/01*")),), "Magic"),
        ((*ROOT.glob("examples/seed/0[12]*"), "--format", "html"), "one board"),
    ],
)
def test_what_cannot_be_explained_is_refused(arguments, words):
    ran = run(*arguments)
    assert ran.exit_code == 2 and words in ran.stderr
