"""A review in a notebook's output."""

from mcnb.analysis.review import Mistake, Review
from mcnb.ui.charts import Spec
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.charts import chart_panels
from mcnb.ui.snapshot import frame, still
from mcnb.ui.what_if.review import charts, findings, say


def snapshot(review: Review) -> str:
    return still(_findings(review))


def picture(review: Review) -> tuple[Element, dict[str, Spec], str]:
    cards = charts.cards(review, "en") if review.standings else []
    content = [chart_panels(cards, ""), _findings(review)]
    return frame(content), {card.name: card.spec for card in cards}, "en"


def _findings(review: Review) -> Content:
    return el(
        ".panel.review",
        el("h2", say("heading", name=review.player)),
        findings.caution(review),
        findings.luck_in_words(review),
        findings.decision_list(review, _entry),
    )


def _entry(mistake: Mistake, number: int) -> Element:
    return el("li", findings.headline(mistake, number), el(".solution", findings.solution(mistake)))
