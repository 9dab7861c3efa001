"""The pairs of games as exhibits and findings."""

from collections.abc import Sequence
from math import inf

from mcnb.games.million_club.engine.components import MAX_LEVEL, HouseRules
from mcnb.games.million_club.engine.moves import Develop, Pass, Withdraw
from mcnb.games.million_club.labs.invest_or_pay_out import model
from mcnb.games.million_club.labs.invest_or_pay_out.model import GIFT, VALUES, Pair, Rotation
from mcnb.teach import (
    REFERENCE,
    Estimate,
    Finding,
    Plot,
    QuickBot,
    Result,
    Series,
    Sheet,
    band,
    estimated,
    statistics,
    with_interval,
    wording,
)

say = wording(__file__)

ANSWERS = {"nothing": (-0.05, 0.05), "little": (0.05, 0.15), "much": (0.15, inf)}  # points a million

_ROTATIONS: dict[str, Rotation] = {"withdraw": Withdraw, "develop": Develop, "pass": Pass}


class _Summary:
    """What several exhibits and findings need. Its lists are by round."""

    def __init__(self, pairs: Sequence[Pair], rules: HouseRules) -> None:
        self.pairs, self.rules = pairs, rules
        self.rounds = sorted({pair.round for pair in pairs})
        by_round = [[pair for pair in pairs if pair.round == round] for round in self.rounds]
        self.counts = [len(each) for each in by_round]
        self.worths = [statistics.mean([pair.points_per_million for pair in each]) for each in by_round]
        self.short = [model.share_short(each, rules) for each in by_round]
        self.face_value = model.face_value(rules)


def result(pairs: Sequence[Pair], rules: HouseRules, bot: QuickBot) -> Result:
    summary = _Summary(pairs, rules)
    return Result(
        exhibits=[
            _worth_plot(summary),
            _scarcity_plot(summary),
            _rotation_plot(summary),
            _rounding_sheet(summary),
        ],
        findings=[_premium(summary), _trend(summary), _early_choice(summary), _last_choice(summary)],
        rows=_rows(summary),
        method=say("method", gift=GIFT, rounds=summary.rounds, counts=summary.counts, about=bot.about),
        answer=band(summary.worths[0], ANSWERS),
    )


def _worth_plot(summary: _Summary) -> Plot:
    series = [
        estimated(say("worth.measured"), summary.rounds, summary.worths),
        Series(say("worth.kept"), summary.rounds, [summary.face_value] * len(summary.rounds), tone=REFERENCE),
    ]
    return Plot("lines", say("worth"), say("round"), say("worth.axis"), series, y_span=(0, 0.5))


def _scarcity_plot(summary: _Summary) -> Plot:
    axis = say("scarcity.axis", enough=model.enough_cash(summary.rules))
    series = [Series(say("scarcity"), summary.rounds, summary.short)]
    return Plot("bars", say("scarcity"), say("round"), axis, series, percent=("y",), y_span=(0, 1))


def _rotation_plot(summary: _Summary) -> Plot:
    series = [
        Series(say(f"rotation.{key}"), VALUES, [model.average_gain(move, v, summary.rules) for v in VALUES])
        for key, move in _ROTATIONS.items()
    ]
    return Plot("lines", say("rotation"), say("rotation.value"), say("rotation.axis"), series)


def _rounding_sheet(summary: _Summary) -> Sheet:
    """For four amounts of cash, from none to just short of a point."""
    most = max(model.purses(summary.rules)[-1], 3)
    amounts = [most * third // 3 for third in range(4)]
    rows = [
        [say("rounding.value", value=value)]
        + [say("rounding.points", points=_withdrawal(summary, value, cash)) for cash in amounts]
        for value in VALUES
    ]
    purses = [say("rounding.cash", cash=cash) for cash in amounts]
    return Sheet(say("rounding"), [say("rounding.industry"), *purses], rows)


def _premium(summary: _Summary) -> Finding:
    claim = {1: "premium", -1: "discount", 0: "no-premium"}[summary.worths[0].less(summary.face_value).sign]
    return say.finding(claim, worth=with_interval(summary.worths[0], ".2f"), kept=summary.face_value)


def _trend(summary: _Summary) -> Finding:
    claim = {1: "falls", -1: "rises", 0: "level"}[
        statistics.difference(summary.worths[0], summary.worths[-1]).sign
    ]
    return say.finding(
        claim,
        round=summary.rounds[-1],
        worth=with_interval(summary.worths[-1], ".2f"),
        short=say(
            "finding.short",
            enough=model.enough_cash(summary.rules),
            first=summary.short[0],
            last=summary.short[-1],
            round=summary.rounds[-1],
        ),
    )


def _early_choice(summary: _Summary) -> Finding:
    """For the highest level that can still be developed. The level given up counts as its point."""
    value = MAX_LEVEL - 1
    level = model.average_gain(Develop, value, summary.rules)
    withdrawing = Estimate(*(value * worth - level for worth in summary.worths[0]))
    claim = {1: "pay-out", -1: "invest", 0: "either"}[withdrawing.less(level).sign]
    sums = say("finding.sums", value=value, withdraw=with_interval(withdrawing, "+.1f"), develop=level)
    return say.finding(claim, sums=sums)


def _last_choice(summary: _Summary) -> Finding:
    passing, developing = (model.break_even(other, summary.rules) for other in (Pass, Develop))
    if passing is None:
        return say.finding("never-withdraw", highest=VALUES[-1])
    if developing is None:
        return say.finding("develop-first", passing=passing, highest=VALUES[-1])
    if developing == passing:
        return say.finding("always-withdraw", lowest=passing)
    outcomes = [_withdrawal(summary, passing + 1, cash) for cash in model.purses(summary.rules)]
    return say.finding(
        "break-even",
        passing=passing,
        developing=developing,
        value=passing + 1,
        least=min(outcomes),
        most=max(outcomes),
    )


def _rows(summary: _Summary) -> list[dict[str, object]]:
    return [
        {
            "seed": pair.seed,
            "round": pair.round,
            "seat": seat + 1,
            "cash": cash,
            "gift": GIFT,
            "points_with_gift": pair.with_gift[seat],
            "points_without_gift": pair.without_gift[seat],
            "points_per_million": round((pair.with_gift[seat] - pair.without_gift[seat]) / GIFT, 4),
        }
        for pair in summary.pairs
        for seat, cash in enumerate(pair.cash)
    ]


def _withdrawal(summary: _Summary, value: int, cash: int) -> int:
    return model.last_rotations(model.an_industry_worth(value), cash, summary.rules, Withdraw)
