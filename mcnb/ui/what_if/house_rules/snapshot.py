"""A comparison of house rules in a notebook's output."""

from mcnb.analysis.comparison import Comparison
from mcnb.core.text import joined
from mcnb.ui.html import el
from mcnb.ui.snapshot import Titled, titled, with_cards
from mcnb.ui.what_if.house_rules.charts import cards
from mcnb.ui.what_if.house_rules.results import results


def snapshot(comparison: Comparison) -> str:
    return with_cards(el(".panel", results(comparison)), cards(comparison, "en"), None)


def charts(comparison: Comparison) -> dict[str, Titled]:
    """The caption gives the unit, so it joins the title."""
    drawn = [card._replace(title=joined(": ", card.title, card.caption)) for card in cards(comparison, "en")]
    return titled(drawn, "house-rules-")
