"""The tabs of the side panel, in their order. A tab is a subclass of `Tab` and a line here."""

from pkgutil import resolve_name

from mcnb.ui.what_if.advice.tab import AdviceTab
from mcnb.ui.what_if.house_rules.tab import HouseRulesTab
from mcnb.ui.what_if.lines.tab import LinesTab
from mcnb.ui.what_if.review.tab import ReviewTab
from mcnb.ui.what_if.tab import Tab

_OWN = {
    "million-club": (
        "mcnb.ui.million_club.what_if.editor:MillionClubEditor",
        "mcnb.ui.million_club.what_if.sandbox:ExchangeSandbox",
    ),
    "imperial-2030": ("mcnb.ui.imperial.what_if.editor:ImperialEditor",),
    "heart-of-africa": ("mcnb.ui.heart_of_africa.what_if.editor:HeartOfAfricaEditor",),
}


def tabs_for(game: str) -> list[type[Tab]]:
    return [LinesTab, AdviceTab, ReviewTab, *map(resolve_name, _OWN[game]), HouseRulesTab]
