"""An explanation as text, as Markdown, and as one self-contained page."""

from collections.abc import Iterator, Sequence

from headjudge.core.markdown import LINK, escaped
from headjudge.core.messages import current_language, tr
from headjudge.core.text import WIDTH, page, printable, sentences, wrap
from headjudge.magic.explain.explanation import Explanation
from headjudge.magic.reports.card_names import CardNames
from headjudge.magic.reports.explanation_outline import Point, outline
from headjudge.magic.reports.pages import filled


def _sections(explanation: Explanation, cards: CardNames) -> list[Point]:
    def translated(point: Point) -> Point:
        under = [*map(translated, point.under)]
        return point._replace(text=cards.translated(point.text), under=under)

    glossary = [Point(tr("English names"), [Point(line)]) for line in cards.glossary()]
    return [*map(translated, outline(explanation)), *glossary]


def as_text(explanation: Explanation, width: int = WIDTH) -> str:
    def lines(points: Sequence[Point], depth: int) -> Iterator[str]:
        for point in points:
            yield from wrap(sentences([point.text, point.command]), width, indent=2 * depth, hang=4)
            yield from lines(point.under, depth + 1)

    title = wrap(explanation.result.title or "", width, indent=0)
    sections = _sections(explanation, CardNames(explanation.result))
    return page([title, *([each.text, *lines(each.under, 1)] for each in sections)])


def as_markdown(explanation: Explanation) -> str:
    cards = CardNames(explanation.result)
    inline = cards.linking(escaped, LINK)

    def lines(points: Sequence[Point], depth: int) -> Iterator[str]:
        for point in points:
            yield f"{'    ' * depth}- {inline(point.text)}"
            yield from lines(point.under, depth + 1)

    title = explanation.result.title
    blocks = [f"# {escaped(title)}"] if title else []
    for section in _sections(explanation, cards):
        first, *others = section.under
        body = "\n".join(lines(section.under, 0)) if others or first.under else inline(first.text)
        blocks += [f"## {escaped(section.text)}", body]
    return "\n\n".join(blocks) + "\n"


def as_html(explanation: Explanation) -> str:
    from markupsafe import Markup, escape

    from headjudge.magic.reports import drawing

    cards = CardNames(explanation.result)
    inline = cards.linking(lambda text: str(escape(printable(text))), '<a href="{page}">{name}</a>')
    return filled(
        "explanation.html",
        {
            "printable": printable,
            "linked": lambda text: Markup(inline(text)),
            "drawn": drawing.step_svg,
        },
        language=current_language(),
        title=explanation.result.title or tr("How the layers apply to this board"),
        sections=_sections(explanation, cards),
        drawing_style=drawing.stylesheet(),
    )
