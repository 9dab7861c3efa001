"""A review in a notebook's output."""

from mcnb.analysis.review import Mistake, Review
from mcnb.ui.board import ChartCard
from mcnb.ui.html import Content, Element, el
from mcnb.ui.snapshot import Titled, titled, with_cards
from mcnb.ui.what_if.review import findings, say
from mcnb.ui.what_if.review.charts import cards


def snapshot(review: Review) -> str:
    return with_cards(None, _cards(review), _findings(review))


def charts(review: Review) -> dict[str, Titled]:
    return titled(_cards(review), "review-")


def _cards(review: Review) -> list[ChartCard]:
    return cards(review, "en") if review.standings else []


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
