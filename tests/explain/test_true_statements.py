"""What a report says beside the answer is true, and can be read without the JSON."""

import headjudge
from headjudge.magic.reports.explanation_report import as_markdown, as_text
from headjudge.magic.reports.result_report import render_result

CONTESTED = ["Steam Vents", "Conversion", "Urborg, Tomb of Yawgmoth", "Conversion"]


def report(board, **options):
    return " ".join(render_result(headjudge.solve({"board": board}, **options)).split())


def test_nobody_controls_a_card_in_a_hand():
    text = report(["Forest", {"card": "Opt", "zone": "hand", "owner": "opponent"}])
    assert "Before any effect, you control Forest. It is" in text
    assert "Owned by the opponent: Opt" in text


def test_the_opponent_does_not_control_your_spell():
    bears = {"card": "Grizzly Bears", "controller": "opponent"}
    text = report([bears, {"resolve": "Jump", "targets": "Grizzly Bears"}])
    assert "opponent controls Grizzly Bears." in text


def test_an_ability_is_not_shown_by_its_inner_id():
    board = [{"card": "Frozen Shade", "count": 2}, *[{"resolve": "Frozen Shade"}] * 2]
    board += [{"resolve": "Frozen Shade#2", "id": "pump"}, {"leaves": "Frozen Shade#2"}]
    explanation = headjudge.explain({"board": board}, time_limit=600)
    assert explanation.result.order[2] == "Frozen Shade#3"
    for text in (render_result(explanation.result, 999), as_text(explanation, 999)):
        assert "Frozen Shade's ability (2 of 2), pump, Frozen Shade#2's change of zone." in text
        assert "#3" not in text and "#4" not in text


def test_a_forum_gets_the_timestamps_of_a_large_board_and_no_command():
    board = ["Grizzly Bears", "Fervor", "Humility", {"card": "Forest", "count": 12}]
    explanation = headjudge.explain({"board": board}, time_limit=600)
    assert "oldest first: Fervor, Humility." in as_markdown(explanation)
    assert "headjudge" not in as_markdown(explanation)
    assert "headjudge outcomes" in as_text(explanation, 999)


def test_a_listed_order_that_the_scenario_forbids_is_compared_with_those_it_allows():
    board = ["Grizzly Bears", "Fervor", "Humility"]
    broken, kept = (
        headjudge.explain({"board": board, "timestamps": {"before": [pair]}}, time_limit=600)
        for pair in (["Humility", "Fervor"], ["Fervor", "Humility"])
    )
    assert broken.order_matters
    assert "Humility is not before Fervor" in broken.result.assumptions[-1]
    assert "every timestamp order that the scenario allows gives this" in kept.order_note


def test_a_contested_board_says_what_is_held_and_where_the_readings_part():
    text = report(CONTESTED)
    assert "The loop-last reading holds that a dependency loop goes only when" in text
    assert "in layer 4, at the first step: next is Urborg, Tomb of Yawgmoth, not Conversion" in text


def test_a_mistaken_reading_is_no_dispute():
    text = report(["Conversion", "Blood Moon", "Breeding Pool"], reading="timestamps")
    assert "Mistaken" in text and "Contested" not in text


def test_an_effect_that_overtakes_an_older_one_does_not_go_by_timestamp():
    board = ["Blood Moon", "Mycosynth Lattice", "Conversion", "Breeding Pool"]
    result = headjudge.solve(board, reading="immediate")
    steps = [step for step in result.steps if step.layer == "4"]
    assert [step.effect for step in steps] == ["Blood Moon", "Conversion", "Mycosynth Lattice"]
    assert "613.7" not in steps[1].rules
    assert "it has waited" in render_result(result, 999)
