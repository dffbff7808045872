from xml.etree import ElementTree

from headjudge.magic.layers.result import Dependency, EffectName, Step
from headjudge.magic.reports.drawing import step_svg


def step(waiting, edges, picked, loops=()):
    """An effect is a name, or a name and a part."""

    def named(effect):
        return (effect, 1) if isinstance(effect, str) else effect

    dependencies = [
        Dependency(
            **dict(zip(("effect", "part"), named(effect), strict=True)),
            **dict(zip(("depends_on", "depends_on_part"), named(other), strict=True)),
            because=["applies_to"],
            witness=["Forest"],
        )
        for effect, other in edges
    ]
    return Step(
        layer="4",
        effect=picked,
        applied_to=[],
        waiting=[EffectName(effect=effect, part=part) for effect, part in map(named, waiting)],
        dependencies=dependencies,
        loops=list(loops),
        rules=[],
    )


def drawn(svg, kind):
    groups = ElementTree.fromstring(svg).iterfind(".//{*}g")
    return [
        g.findtext("{*}title") for g in groups if set(kind.split()) <= set(g.get("class").split())
    ]


def test_effects_stand_in_timestamp_order_with_an_arc_that_gives_clause_and_witness():
    svg = step_svg(step("ABC", [("A", "C")], "B"))
    assert drawn(svg, "hj-effect") == ["A", "B", "C"]
    assert drawn(svg, "hj-now") == ["B"]
    assert drawn(svg, "hj-arc") == [
        "A depends on C, which would change what it applies to, as seen on Forest."
    ]


def test_only_the_effects_on_a_loop_are_picked_out_and_in_words_too():
    edges = [("A", "B"), ("B", "A"), (("A", 2), "B")]
    svg = step_svg(step(["A", ("A", 2), "B"], edges, "A", loops=[["A", "B"]]))
    assert drawn(svg, "hj-effect hj-loop") == ["A (effect 1)", "B"]
    assert len(drawn(svg, "hj-arc hj-loop")) == 2
    assert svg.count("in a loop") == 2


def test_a_step_with_no_dependency_is_drawn_with_the_rest_of_its_layer():
    first, *later = (step([], [], name) for name in "ABC")
    assert drawn(step_svg(first, later), "hj-effect") == ["A", "B", "C"]


def test_a_name_stays_text():
    name = '<script>"&\x1b'
    svg = step_svg(step([name, "B"], [(name, "B")], "B"))
    assert drawn(svg, "hj-effect")[0] == '<script>"&\\x1b'
    assert "<script" not in svg


def test_a_crowded_step_says_what_it_leaves_out():
    names = [f"effect {number}" for number in range(200)]
    svg = step_svg(step(names, [(name, names[-1]) for name in names[:-1]], names[-1]))
    assert len(drawn(svg, "hj-arc")) == 16
    assert "Not drawn: 183 more." in svg
    assert drawn(svg, "hj-others") == ["180 other effects"]
