"""Million Club, by Arnaud Ladagnous."""

from pathlib import Path

from mcnb.core.spec import GameSpec
from mcnb.core.text import Catalog

_FOLDER = Path(__file__).parent
_WORDING = Catalog(_FOLDER / "wording.toml", _FOLDER / "lesson_plan.toml")

SPEC = GameSpec(
    "million-club",
    "Million Club",
    engine="mcnb.games.million_club.engine.interface:MillionClub",
    view="mcnb.games.million_club.view:MillionClubView",
    encoding="mcnb.games.million_club.encoding:MillionClubEncoding",
    levels="mcnb.games.million_club.bots.levels:LEVELS",
    following="mcnb.games.million_club.following.engine:FollowedMillionClub",
    board="mcnb.games.million_club.ui.board:MillionClubBoard",
    tabs=[
        "mcnb.games.million_club.ui.what_if.editor:MillionClubEditor",
        "mcnb.games.million_club.ui.what_if.sandbox:ExchangeSandbox",
    ],
    syllabus="mcnb.games.million_club.syllabus:SYLLABUS",
    coached_game="mcnb.games.million_club.coach:COACHED_GAME",
    puzzles=_FOLDER / "puzzles.json",
    labs={
        "supply-chains": "mcnb.games.million_club.labs.supply_chains:LAB",
        "coordination": "mcnb.games.million_club.labs.coordination:LAB",
        "invest-or-pay-out": "mcnb.games.million_club.labs.invest_or_pay_out:LAB",
        "merger-review": "mcnb.games.million_club.labs.merger_review:LAB",
        "limited-liability": "mcnb.games.million_club.labs.limited_liability:LAB",
        "inequality": "mcnb.games.million_club.labs.inequality:LAB",
        "your-own-strategy": "mcnb.games.million_club.labs.your_own_strategy:LAB",
        "design-a-policy": "mcnb.games.million_club.labs.design_a_policy:LAB",
    },
    policies={
        "exchange_tax": "mcnb.games.million_club.policies:ExchangeTax",
        "wealth_tax": "mcnb.games.million_club.policies:WealthTax",
        "basic_income": "mcnb.games.million_club.policies:BasicIncome",
        "price_limit": "mcnb.games.million_club.policies:PriceLimit",
        "supply_shock": "mcnb.games.million_club.policies:SupplyShock",
        "share_cap": "mcnb.games.million_club.policies:ShareCap",
    },
    about=_WORDING("about"),
    order=1,
    wording=_WORDING,
    folder=_FOLDER,
)
