"""The tabs of the side panel, in their order."""

from mcnb.core.spec import GameSpec
from mcnb.ui.what_if.advice.tab import AdviceTab
from mcnb.ui.what_if.house_rules.tab import HouseRulesTab
from mcnb.ui.what_if.lines.tab import LinesTab
from mcnb.ui.what_if.review.tab import ReviewTab
from mcnb.ui.what_if.tab import Tab


def tabs_for(spec: GameSpec) -> list[type[Tab]]:
    return [LinesTab, AdviceTab, ReviewTab, *map(spec.load, spec.tabs), HouseRulesTab]
