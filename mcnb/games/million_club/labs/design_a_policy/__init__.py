"""Design a policy: what it does on the same cards, among bots that adapt to it and bots that ignore it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from mcnb.core.errors import Error
from mcnb.core.house_rules import read_rules
from mcnb.games.million_club.engine.components import HouseRules
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.labs.design_a_policy import in_class, model, report
from mcnb.games.million_club.labs.design_a_policy.model import ENGINE, POLICIES, STRENGTHS
from mcnb.games.million_club.labs.prepared import prepared
from mcnb.teach import Control, Exercise, Lab, Prediction, Run, Settings, gini, quick, sharpening, wording

say = wording(__file__)


def run(settings: Settings) -> Run:
    return _run(model.rules_of((settings["policy"], settings["second"]), settings["strength"]), settings)


def _run(rules: HouseRules, settings: Settings) -> Run:
    seeds = quick.seeds(settings["seed"], settings["games"])
    return sharpening(
        (model.play(seed, rules) for seed in seeds),
        lambda deals: report.result(deals, rules),
        first=model.FEWEST,
        total=len(seeds),
    )


def _table(**rules: int) -> State:
    """Factories are worth 12 and Raw materials 2, so a pawn on Factories has a margin of 10."""
    players = [{"cash": 0, "industries": ["factories:4"] * 3}, {"cash": 0, "industries": ["raw-materials:2"]}]
    return cast(State, prepared(players=players, rules=rules).state)


def exercises() -> list[Exercise]:
    cash, income, ceiling, elsewhere = [2, 6, 12, 20], 5, 6, 6
    table, capped = _table(), _table(price_limit=ceiling)
    margin, per_point = table.margin("factories"), table.rules.cash_per_point
    low, high = _table(exchange_tax=30), _table(exchange_tax=50)
    return [
        say.exercise(
            "revenue",
            margin=margin,
            elsewhere=elsewhere,
            low=low.net(0, margin),
            high=high.net(0, margin),
            revenue=margin - low.net(0, margin),
            forecast=margin - high.net(0, margin),
        ),
        say.exercise("arithmetic", taken=20 * per_point, per_point=per_point, points=20),
        say.exercise(
            "ceiling",
            price=table.prices["factories"],
            cost=table.prices["raw-materials"],
            ceiling=ceiling,
            margin=margin,
            capped=capped.margin("factories"),
            loss=table.margin("transport"),
            capped_loss=capped.margin("transport"),
        ),
        say.exercise(
            "income",
            cash=cash,
            income=income,
            before=gini(cash),
            after=gini([each + income for each in cash]),
        ),
    ]


_GAMES = Control("games", 60, (60, 240, 960), limits=(10, 5000))

LAB = Lab(
    "design-a-policy",
    say,
    plan=(7, 8, 8, 14, 8),
    controls=(
        Control("policy", "exchange-tax", tuple(POLICIES)),
        Control("second", "none", ("none", *POLICIES)),
        Control("strength", "medium", STRENGTHS),
        _GAMES,
    ),
    prediction=Prediction(tuple(report.ANSWERS), {"strength": "strong"}),
    run=run,
    exercises=exercises,
    from_class=in_class.result,
)


def policy_lab(rules: Mapping[str, object]) -> Lab:
    """The lab Design a policy for any policies and own rules of Million Club, given as in `new_game`.

    Give it to `mcnb.experiment` or `mcnb.Lab`. Other house rules among them hold in all games of a deal.
    """
    chosen = read_rules(ENGINE, rules)
    if not chosen.own:
        raise Error(say("needs-a-rule"))
    return replace(
        LAB,
        name="your-policy",
        game=ENGINE.name,
        plan=(),
        controls=(_GAMES,),
        prediction=Prediction((), {}),
        run=lambda settings: _run(chosen, settings),
        from_class=None,
    )
