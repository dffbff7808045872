"""An explanation as text, as Markdown, and as one self-contained page."""

from collections.abc import Iterator, Sequence

from headjudge.core.markdown import escaped
from headjudge.core.text import WIDTH, page, printable, wrap
from headjudge.magic.explain.explanation import Explanation
from headjudge.magic.reports.explanation_outline import Point, outline
from headjudge.magic.reports.pages import filled


def as_text(explanation: Explanation, width: int = WIDTH) -> str:
    def lines(points: Sequence[Point], depth: int) -> Iterator[str]:
        for point in points:
            yield from wrap(f"{point.text} {point.command}", width, indent=2 * depth, hang=4)
            yield from lines(point.under, depth + 1)

    title = wrap(explanation.result.title or "", width, indent=0)
    return page([title, *([each.text, *lines(each.under, 1)] for each in outline(explanation))])


def as_markdown(explanation: Explanation) -> str:
    def lines(points: Sequence[Point], depth: int) -> Iterator[str]:
        for point in points:
            yield f"{'    ' * depth}- {escaped(point.text)}"
            yield from lines(point.under, depth + 1)

    title = explanation.result.title
    blocks = [f"# {escaped(title)}"] if title else []
    for section in outline(explanation):
        blocks += [f"## {escaped(section.text)}", "\n".join(lines(section.under, 0))]
    return "\n\n".join(blocks) + "\n"


def as_html(explanation: Explanation) -> str:
    from headjudge.magic.reports import drawing

    return filled(
        "explanation.html",
        {"printable": printable, "drawn": drawing.step_svg},
        title=explanation.result.title or "How the layers apply to this board",
        sections=outline(explanation),
        drawing_style=drawing.stylesheet(),
    )
