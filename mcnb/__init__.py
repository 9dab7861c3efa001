"""Learn, teach and analyse economic board games. docs/api.md describes every public name."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mcnb.analysis.bots import bot
from mcnb.core.chance import Chance
from mcnb.core.engine import Engine
from mcnb.core.errors import Error, IllegalMove
from mcnb.core.events import EVERYONE
from mcnb.core.game import Game, View
from mcnb.core.house_rules import limited
from mcnb.core.loading import load, new_game
from mcnb.core.own_rules.in_play import OwnRules
from mcnb.core.own_rules.rule import Rule
from mcnb.core.own_rules.table import RuleTable
from mcnb.core.payments import Payment
from mcnb.core.registry import register
from mcnb.core.scores import Score
from mcnb.core.spec import GameSpec

if TYPE_CHECKING:
    from mcnb import crown, teach, widgets
    from mcnb.analysis.accounts import ledger, rounds
    from mcnb.analysis.advisor import advise
    from mcnb.analysis.comparison import compare_rules
    from mcnb.analysis.rates import win_rates
    from mcnb.analysis.review import review
    from mcnb.analysis.simulation import simulate
    from mcnb.arena.environments import env
    from mcnb.arena.tournaments import tournament
    from mcnb.core.base_state import BaseState, Step
    from mcnb.core.encoding import Encoding
    from mcnb.course.experiments import experiment
    from mcnb.games.crown.ui.widget import Crown
    from mcnb.games.heart_of_africa.ui.figures import africa_chart
    from mcnb.games.imperial.ui.figures import imperial_chart
    from mcnb.games.million_club.labs.design_a_policy import policy_lab
    from mcnb.games.million_club.ui.figures import cycle_chart, price_chart, price_history
    from mcnb.ui.charts.win_rates import win_chart
    from mcnb.ui.links.making import link
    from mcnb.ui.money_chart import money_chart
    from mcnb.ui.rule_lookup import rule
    from mcnb.ui.what_if.lines.figures import lines_chart
    from mcnb.widgets.chart import Chart
    from mcnb.widgets.pages import Dashboard, Lab, Lesson, Table, WhatIf

__all__ = [
    "EVERYONE",
    "BaseState",
    "Chance",
    "Chart",
    "Crown",
    "Dashboard",
    "Encoding",
    "Engine",
    "Error",
    "Game",
    "GameSpec",
    "IllegalMove",
    "Lab",
    "Lesson",
    "OwnRules",
    "Payment",
    "Rule",
    "RuleTable",
    "Score",
    "Step",
    "Table",
    "View",
    "WhatIf",
    "advise",
    "africa_chart",
    "bot",
    "compare_rules",
    "crown",
    "cycle_chart",
    "env",
    "experiment",
    "imperial_chart",
    "ledger",
    "limited",
    "lines_chart",
    "link",
    "load",
    "money_chart",
    "new_game",
    "policy_lab",
    "price_chart",
    "price_history",
    "register",
    "review",
    "rounds",
    "rule",
    "simulate",
    "teach",
    "tournament",
    "widgets",
    "win_chart",
    "win_rates",
]

# Most of these need widget or chart libraries, so they are imported on first use.
_LAZY = {
    "BaseState": "mcnb.core.base_state",
    "Chart": "mcnb.widgets.chart",
    "Crown": "mcnb.games.crown.ui.widget",
    "Dashboard": "mcnb.widgets.pages",
    "Encoding": "mcnb.core.encoding",
    "Lab": "mcnb.widgets.pages",
    "Lesson": "mcnb.widgets.pages",
    "Step": "mcnb.core.base_state",
    "Table": "mcnb.widgets.pages",
    "WhatIf": "mcnb.widgets.pages",
    "advise": "mcnb.analysis.advisor",
    "africa_chart": "mcnb.games.heart_of_africa.ui.figures",
    "compare_rules": "mcnb.analysis.comparison",
    "cycle_chart": "mcnb.games.million_club.ui.figures",
    "env": "mcnb.arena.environments",
    "experiment": "mcnb.course.experiments",
    "imperial_chart": "mcnb.games.imperial.ui.figures",
    "ledger": "mcnb.analysis.accounts",
    "lines_chart": "mcnb.ui.what_if.lines.figures",
    "link": "mcnb.ui.links.making",
    "money_chart": "mcnb.ui.money_chart",
    "policy_lab": "mcnb.games.million_club.labs.design_a_policy",
    "price_chart": "mcnb.games.million_club.ui.figures",
    "price_history": "mcnb.games.million_club.ui.figures",
    "review": "mcnb.analysis.review",
    "rounds": "mcnb.analysis.accounts",
    "rule": "mcnb.ui.rule_lookup",
    "simulate": "mcnb.analysis.simulation",
    "tournament": "mcnb.arena.tournaments",
    "win_chart": "mcnb.ui.charts.win_rates",
    "win_rates": "mcnb.analysis.rates",
}


def __getattr__(name: str) -> Any:
    if name in ("crown", "teach", "widgets"):
        return import_module(f"mcnb.{name}")
    if name not in _LAZY:
        raise AttributeError(f"module 'mcnb' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)


def __dir__() -> list[str]:
    return __all__
