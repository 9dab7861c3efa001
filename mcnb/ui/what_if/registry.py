"""The tabs of the side panel, in their order. A tab is a subclass of `Tab` and a line here."""

from mcnb.ui.million_club.what_if.editor import MillionClubEditor
from mcnb.ui.million_club.what_if.sandbox import ExchangeSandbox
from mcnb.ui.what_if.advice.tab import AdviceTab
from mcnb.ui.what_if.house_rules.tab import HouseRulesTab
from mcnb.ui.what_if.lines.tab import LinesTab
from mcnb.ui.what_if.review.tab import ReviewTab
from mcnb.ui.what_if.tab import Tab

TABS: tuple[type[Tab], ...] = (
    LinesTab,
    AdviceTab,
    ReviewTab,
    MillionClubEditor,
    ExchangeSandbox,
    HouseRulesTab,
)
