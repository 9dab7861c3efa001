"""Ownership and control: what bonds yield, what governing adds, and a government that is about to go."""

from mcnb.games.imperial.engine.components import INTEREST, INVESTOR, POWER_PER_FACTOR
from mcnb.games.imperial.engine.rules import investor, taxation
from mcnb.games.imperial.engine.state import Bonds
from mcnb.games.imperial.labs.ownership_and_control import handover, in_class, model, report
from mcnb.games.imperial.labs.ownership_and_control.drain import Drain
from mcnb.games.imperial.labs.ownership_and_control.handover import ANN, BEN, CY, NATION, Nation
from mcnb.teach import Control, Exercise, Lab, Prediction, Run, Settings, quick, sharpening, wording

say = wording(__file__)

_FEWEST = 3  # games, for a first result

_RICH = Nation(INVESTOR, treasury=30, factories=4)


def run(settings: Settings) -> Run:
    cases = []
    for case in handover.cases(settings["goal"], settings["bonus"]):
        cases.append(case)
        yield 0.0, None
    seeds = quick.seeds(settings["seed"], settings["games"])
    yield from sharpening(
        (model.played(seed, settings["players"], settings["bonus"]) for seed in seeds),
        lambda so_far: report.result(so_far, settings["players"], Drain(cases)),
        first=_FEWEST,
        total=len(seeds),
    )


def exercises() -> list[Exercise]:
    return [_yields(), _break_even(), _minority(), _dilution()]


def _yields() -> Exercise:
    payouts, factor = 2, 4
    sums = {}
    for size, price in {"small": 4, "large": 16}.items():
        back = INTEREST[price] * (payouts + factor)
        values = {"price": price, "coupon": INTEREST[price], "payouts": payouts, "factor": factor}
        sums[size] = say("exercise.yield.bond", **values)
        sums[f"{size}_sum"] = say(
            "exercise.yield.sum", back=back, rate=back / price, gain=back - price, **values
        )
    return say.exercise("yield", payouts=payouts, factor=factor, **sums)


def _break_even() -> Exercise:
    price = 12
    coupon = INTEREST[price]
    factor = -(-price // coupon)
    values = {"score": coupon * factor, "short": coupon * (factor - 1), "power": POWER_PER_FACTOR * factor}
    return say.exercise("late", price=price, coupon=coupon, factor=factor, **values)


def _minority() -> Exercise:
    table = handover.table(_RICH, ANN)
    table.bonds[NATION] = Bonds({2: BEN, 4: CY, 6: CY, 9: BEN, 12: ANN}.items())
    credits, paid = table.credits(NATION), investor.payout(table, NATION).from_treasury
    tax = taxation.assess(table, NATION)
    own, everyone = paid[ANN] + tax.bonus, sum(paid) + tax.bonus
    return say.exercise(
        "minority",
        credit=credits[ANN],
        debt=sum(credits),
        debt_share=credits[ANN] / sum(credits),
        interest=paid[ANN],
        revenue=tax.revenue,
        bonus=tax.bonus,
        own=own,
        everyone=everyone,
        share=own / everyone,
    )


def _dilution() -> Exercise:
    before, after = (investor.payout(handover.table(_RICH, seat), NATION).due for seat in (ANN, BEN))
    return say.exercise(
        "dilution",
        bid=handover.BID,
        own=before[ANN],
        before=sum(before),
        after=sum(after),
        share_before=before[ANN] / sum(before),
        share_after=after[ANN] / sum(after),
    )


LAB = Lab(
    "ownership-and-control",
    say,
    plan=(8, 10, 7, 12, 8),
    controls=(
        Control("bonus", True, (True, False)),
        Control("players", 4, (2, 4, 6), limits=(2, 6)),
        Control("goal", "lead", handover.GOALS),
        Control("games", 24, (12, 24, 96), limits=(_FEWEST, 1000)),
    ),
    prediction=Prediction(("more", "same", "less"), {"bonus": False}),
    run=run,
    exercises=exercises,
    from_class=in_class.result,
)
