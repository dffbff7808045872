"""The report of `explain`, as sections of nested points."""

from collections.abc import Sequence

from headjudge.magic.explain.explanation import Explanation
from headjudge.magic.reports.card_names import CardNames
from headjudge.magic.reports.explanation_outline import Point, outline
from headjudge.web.views.objects import View
from headjudge.web.wording import for_the_page


def view(explanation: Explanation) -> View:
    cards = CardNames(explanation.result)

    def shown(points: Sequence[Point]) -> list[View]:
        told = ((for_the_page(cards.translated(point.text)), point) for point in points)
        return [{"text": text, "under": shown(point.under)} for text, point in told if text]

    return {"sections": shown(outline(explanation)), "glossary": list(cards.glossary())}
