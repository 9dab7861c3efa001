"""The exercises. The engine supplies each payment and each score."""

from mcnb.course.labs.lab import Exercise, exercise
from mcnb.games.imperial.engine.components import INTEREST, INVESTOR, POWER_PER_FACTOR
from mcnb.games.imperial.engine.rules import investor, taxation
from mcnb.games.imperial.labs.ownership_and_control import handover
from mcnb.games.imperial.labs.ownership_and_control.handover import ANN, BEN, CY, NATION, Nation
from mcnb.games.imperial.labs.ownership_and_control.words import say

_RICH = Nation(INVESTOR, treasury=30, factories=4)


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
    return exercise(say, "yield", payouts=payouts, factor=factor, **sums)


def _break_even() -> Exercise:
    price = 12
    coupon = INTEREST[price]
    factor = -(-price // coupon)
    values = {"score": coupon * factor, "short": coupon * (factor - 1), "power": POWER_PER_FACTOR * factor}
    return exercise(say, "late", price=price, coupon=coupon, factor=factor, **values)


def _minority() -> Exercise:
    table = handover.table(_RICH, ANN)
    table.bonds[NATION] = {2: BEN, 4: CY, 6: CY, 9: BEN, 12: ANN}
    credits, paid = table.credits(NATION), investor.payout(table, NATION).from_treasury
    tax = taxation.assess(table, NATION)
    own, everyone = paid[ANN] + tax.bonus, sum(paid) + tax.bonus
    return exercise(
        say,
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
    return exercise(
        say,
        "dilution",
        bid=handover.BID,
        own=before[ANN],
        before=sum(before),
        after=sum(after),
        share_before=before[ANN] / sum(before),
        share_after=after[ANN] / sum(after),
    )
