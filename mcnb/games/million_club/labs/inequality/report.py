"""The games as exhibits and findings. Each claim is put to both bots."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf
from statistics import fmean

from mcnb.analysis import statistics
from mcnb.analysis.inequality import gini
from mcnb.analysis.statistics import Estimate
from mcnb.core.text import Text, joined
from mcnb.course.labs.estimates import band, estimated, with_interval
from mcnb.course.labs.exhibits import REFERENCE, Mark, Plot, Series
from mcnb.course.labs.lab import Finding, Result
from mcnb.games.million_club.labs.inequality import economics
from mcnb.games.million_club.labs.inequality.economics import Outcome, win_rate
from mcnb.games.million_club.labs.inequality.games import BOTS, EQUAL, MIXED
from mcnb.games.million_club.labs.inequality.words import say

ANSWERS = {"some": (0, 0.5), "most": (0.5, 0.9), "all": (0.9, inf)}  # the heir's win rate

_CHECKPOINTS = (15, 60, 240, 960)  # each halves the interval


class Report:
    """Its lists are by bot."""

    def __init__(self, outcomes: Sequence[Outcome], heir: int) -> None:
        self.outcomes, self.heir = outcomes, heir
        self.games: dict[tuple[str, int], list[Outcome]] = defaultdict(list)  # by group and the heir's cash
        for game in outcomes:
            self.games[game.group, game.start_cash[game.favoured]].append(game)
        self.equals = [self.games[bot.key, EQUAL] for bot in BOTS]
        self.heirs = [self.games[bot.key, heir] for bot in BOTS]
        self.heir_rates = [win_rate(games) for games in self.heirs]
        self.seats = range(len(outcomes[0].wins))
        self.par = 1 / len(self.seats)

    def result(self) -> Result:
        bands = {band(rate, ANSWERS) for rate in self.heir_rates}
        return Result(
            exhibits=[self.lorenz_plot(), self.heir_plot(), self.sureness_plot(), self.seat_plot()],
            findings=[self.spread(), self.inheritance(), self.sureness(), self.seat_order(), self.skill()],
            rows=self.rows(),
            method=say(
                "method",
                games=len(self.heirs[-1]),
                side=len(self.games[MIXED, EQUAL]),
                players=len(self.seats),
                bots=joined(" ", *(bot.about for bot in BOTS)),
            ),
            answer=bands.pop() if len(bands) == 1 else None,
        )

    def lorenz_plot(self) -> Plot:
        curves = []
        for key in ("cash", "points"):
            for bot, games in zip(BOTS, self.equals, strict=True):
                tables = [getattr(game, key) for game in games]
                name = say(f"lorenz.{key}", bots=say(f"bots.{bot.key}"), gini=fmean(map(gini, tables)))
                curves.append((name, tables))
        return lorenz_plot(curves)

    def heir_plot(self) -> Plot:
        amounts = sorted({cash for _, cash in self.games})
        labels = [say("control.heir.number", number=cash) for cash in amounts]
        rates = [[win_rate(self.games[bot.key, cash]) for cash in amounts] for bot in BOTS]
        return self._rates_plot("heir", labels, rates)

    def sureness_plot(self) -> Plot:
        played = min(map(len, self.heirs))
        counts = [*(count for count in _CHECKPOINTS if count < played), played]
        rates = [[win_rate(games[:count]) for count in counts] for games in self.heirs]
        return self._rates_plot("sureness", [say("number", number=count) for count in counts], rates)

    def seat_plot(self) -> Plot:
        rates = [[win_rate(games, seat) for seat in self.seats] for games in self.equals]
        return self._rates_plot("seats", [say("number", number=seat + 1) for seat in self.seats], rates)

    def spread(self) -> Finding:
        gaps = [
            statistics.mean([gini(game.cash) - gini(game.points) for game in games]) for games in self.equals
        ]
        figures = [
            say(
                "finding.spread.each",
                cash=fmean(gini(game.cash) for game in games),
                points=fmean(gini(game.points) for game in games),
            )
            for games in self.equals
        ]
        return self._checked("spread", gaps, figures)

    def inheritance(self) -> Finding:
        edges = [rate.less(self.par) for rate in self.heir_rates]
        return self._checked("heir", edges, [with_interval(rate, ".0%") for rate in self.heir_rates])

    def seat_order(self) -> Finding:
        figures = [
            say("finding.seats.each", first=win_rate(games, 0).value, last=win_rate(games, -1).value)
            for games in self.equals
        ]
        return self._checked("seats", [*map(economics.first_seat_edge, self.equals)], figures)

    def sureness(self) -> Finding:
        """A rate that can't be told from par says nothing about the games that it would take."""
        figures = [
            say("finding.sureness.each", games=economics.games_needed(rate.value, self.par))
            if rate.less(self.par).sign
            else say("finding.sureness.unknown", games=len(games))
            for rate, games in zip(self.heir_rates, self.heirs, strict=True)
        ]
        is_sure = all(rate.less(self.par).sign for rate in self.heir_rates)
        text = say("finding.sureness", power=economics.POWER, figures=_by_bot(figures))
        return Finding("enough-games" if is_sure else "too-few-games", text)

    def skill(self) -> Finding:
        """Both against Beginners: a Veteran with no more money, and a Beginner who inherits."""
        veteran, heir = win_rate(self.games[MIXED, EQUAL]), self.heir_rates[-1]
        claim = {1: "skill", -1: "money", 0: "skill-or-money"}[statistics.difference(veteran, heir).sign]
        figures = say(
            "finding.rivals", veteran=with_interval(veteran, ".0%"), heir=heir.value, cash=self.heir
        )
        return Finding(claim, joined(" ", say(f"finding.{claim}"), figures))

    def rows(self) -> list[dict[str, object]]:
        return [
            {
                "game": number,
                "seed": game.seed,
                "bots": game.group,
                "heir_cash": game.start_cash[game.favoured],
                "seat": seat + 1,
                "favoured": seat == game.favoured and (game.group == MIXED or game.start_cash[seat] > EQUAL),
                "heir": seat == game.favoured and game.group != MIXED,
                "cash": game.cash[seat],
                "points": game.points[seat],
                "win": game.wins[seat],
            }
            for number, game in enumerate(self.outcomes, start=1)
            for seat in self.seats
        ]

    def _rates_plot(self, key: str, labels: Sequence[Text], rates: Sequence[Sequence[Estimate]]) -> Plot:
        series = [
            estimated(say(f"bots.{bot.key}"), labels, each) for bot, each in zip(BOTS, rates, strict=True)
        ]
        title, par = say(key, cash=self.heir), Mark("y", self.par, say("par"))
        return Plot("dots", title, say(f"{key}.x"), say("wins"), series, [par], percent=("y",))

    def _checked(self, topic: str, effects: Sequence[Estimate], figures: Sequence[Text]) -> Finding:
        """The claim is "TOPIC-VERDICT", such as "seats-differ"."""
        verdict = economics.agreement(*effects)
        (bot, effect), (other, _) = sorted(zip(BOTS, effects, strict=True), key=lambda each: not each[1].sign)
        lead = say(
            f"verdict.{verdict}",
            claim=say(f"finding.{topic}.{'less' if effect.sign < 0 else 'more'}"),
            question=say(f"finding.{topic}.question"),
            bots=say(f"bots.{bot.key}"),
            others=say(f"bots.{other.key}"),
        )
        details = say(f"finding.{topic}", figures=_by_bot(figures), cash=self.heir, par=self.par)
        return Finding(f"{topic}-{verdict}", joined(" ", lead, details))


def lorenz_plot(curves: Sequence[tuple[Text, Sequence[Sequence[int]]]]) -> Plot:
    """A curve is a name, and what the players have at each table."""
    series = [Series(name, economics.corners(each), economics.mean_lorenz(each)) for name, each in curves]
    poorest = economics.corners(curves[0][1])
    series.append(Series(say("lorenz.equal"), poorest, poorest, tone=REFERENCE))
    return Plot("lines", say("lorenz"), say("lorenz.x"), say("lorenz.y"), series, percent=("x", "y"))


def _by_bot(figures: Sequence[Text]) -> Text:
    return say("by-bot", **{bot.key: each for bot, each in zip(BOTS, figures, strict=True)})
