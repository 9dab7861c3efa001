"""The deals as exhibits and findings. Each claim is about the bots that adapt, beside those that don't."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from statistics import fmean

from mcnb.core.own_rules.describing import summary
from mcnb.games.million_club.engine.components import DISCS, HouseRules
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.labs.design_a_policy.model import (
    PLAYERS,
    Deal,
    can_be_seen,
    change,
    column,
    ratio,
)
from mcnb.teach import (
    REFERENCE,
    VETERAN,
    Finding,
    Plot,
    Result,
    Series,
    Sheet,
    Text,
    band,
    estimated,
    joined,
    statistics,
    verdict,
    with_interval,
    wording,
)

say = wording(__file__)

ANSWERS = {"under-half": (-inf, 0.5), "most": (0.5, 0.9), "all": (0.9, inf)}  # of the forecast revenue
OUTCOMES = ("output", "inequality", "concentration")
FORMS = {
    "output": ".1f",
    "inequality": ".1f",
    "concentration": ".0f",
    "exchange": ".1f",
    "points": ".1f",
    "points_gini": ".3f",
    "cash_gini": ".2f",
    "payouts": ".0f",
    "revenue": ".0f",
    "transfers": ".0f",
}


class _Report:
    def __init__(self, deals: Sequence[Deal], rules: HouseRules) -> None:
        self.deals, self.rules = deals, rules
        self.is_seen = can_be_seen(rules)
        self.games = ("ignoring", "adapting") if self.is_seen else ("adapting",)

    def name(self, game: str) -> Text:
        return say(f"game.{game}" if self.is_seen or game == "without" else "game.with")

    def mean(self, game: str, measure: str) -> float:
        return fmean(column(self.deals, game, measure))

    def level(self, game: str, measure: str) -> Text:
        return say("figure", value=self.mean(game, measure), form=FORMS[measure])

    def changed(self, measure: str, game: str) -> Text:
        return with_interval(change(self.deals, measure, game), f"+{FORMS[measure]}")

    def outcome_plot(self) -> Plot:
        """A measure that is 0 in every game without the policy has no percentage."""
        measures = [each for each in OUTCOMES if self.mean("without", each)]
        names = [say(f"measure.{each}.short") for each in measures]
        series = [
            estimated(self.name(game), names, [ratio(self.deals, each, game).less(1) for each in measures])
            for game in self.games
        ]
        return Plot("dots", say("outcomes"), None, say("outcomes.y"), series, percent=("y",))

    def pawn_plot(self) -> Plot:
        def shares(game: str) -> Series:
            means = [statistics.mean(column(self.deals, game, disc)) for disc in DISCS]
            return estimated(self.name(game), [*map(word, DISCS)], means)

        series = [*map(shares, self.games), replace(shares("without"), tone=REFERENCE)]
        return Plot("dots", say("pawns"), None, say("pawns.y"), series)

    def sheet(self) -> Sheet:
        rows = [
            [
                say(f"measure.{each}"),
                self.level("without", each),
                *(self.changed(each, g) for g in self.games),
            ]
            for each in FORMS
            if any(any(column(self.deals, game, each)) for game in ("without", *self.games))
        ]
        return Sheet(say("sheet"), [say("sheet.measure"), *map(self.name, ("without", *self.games))], rows)

    def effect(self, measure: str) -> Finding:
        """The claim is such as "output-more"."""
        found = verdict(change(self.deals, measure, "adapting"))
        figures = say(
            "finding.figures" if self.is_seen else "finding.figure",
            measure=say(f"finding.{measure}"),
            without=self.level("without", measure),
            adapting=self.changed(measure, "adapting"),
            ignoring=self.changed(measure, "ignoring"),
        )
        return Finding(f"{measure}-{found}", joined(" ", say(f"finding.{measure}.{found}"), figures))

    def adapting(self) -> Finding:
        if not self.is_seen:
            return say.finding("unseen")
        measures = ("exchange", *OUTCOMES)
        clear = [each for each in measures if change(self.deals, each, "adapting", "ignoring").sign]
        names = [say(f"finding.{each}.name") for each in clear]
        return say.finding("adapting-matters" if clear else "adapting-within-noise", measures=names)

    def money(self) -> Finding:
        """What the bank keeps or gives changes the points by arithmetic, whatever anyone does."""
        revenue, points = self.mean("adapting", "revenue"), self.changed("points", "adapting")
        if not revenue:
            return say.finding("bank-untouched", points=points)
        worth = abs(revenue) / self.rules.cash_per_point
        claim = "bank-keeps" if revenue > 0 else "bank-gives"
        return say.finding(claim, amount=abs(revenue), worth=worth, points=points)

    def forecast(self) -> tuple[Finding | None, str | None]:
        """For a tax that the bots can see; with the prediction's answer."""
        forecast = self.mean("ignoring", "revenue")
        if not (self.is_seen and forecast > 0 and self.mean("adapting", "revenue") >= 0):
            return None, None
        share = ratio(self.deals, "revenue", "adapting", "ignoring")
        claim = f"forecast-{verdict(share.less(1))}"
        figures = say("finding.forecast", forecast=forecast, share=with_interval(share, ".0%"))
        return Finding(claim, joined(" ", say(f"finding.{claim}"), figures)), band(share, ANSWERS)


def result(deals: Sequence[Deal], rules: HouseRules) -> Result:
    report = _Report(deals, rules)
    forecast, answer = report.forecast()
    return Result(
        exhibits=[report.outcome_plot(), report.pawn_plot(), report.sheet()],
        findings=[
            say.finding("policy", policies=policies_in_words(rules)),
            *map(report.effect, ("exchange", *OUTCOMES)),
            report.adapting(),
            *filter(None, [forecast]),
            report.money(),
        ],
        rows=[
            {"deal": number, "seed": deal.seed, "game": game}
            | {key: round(value, 4) for key, value in getattr(deal, game)._asdict().items()}
            for number, deal in enumerate(deals, start=1)
            for game in Deal._fields[1:]
        ],
        method=say("method", games=len(deals), players=PLAYERS, bot=VETERAN.about),
        answer=answer,
    )


def policies_in_words(rules: HouseRules) -> Text:
    return joined("; ", *map(summary, rules.own.values())) if rules.own else say("game.no-policy")
