"""The games as exhibits and findings. Each claim is put to both bots."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf
from statistics import fmean

from mcnb.games.million_club.labs.inequality import model
from mcnb.games.million_club.labs.inequality.model import BOTS, EQUAL, MIXED, Outcome, win_rate
from mcnb.teach import (
    REFERENCE,
    Estimate,
    Finding,
    Mark,
    Plot,
    Result,
    Series,
    Text,
    band,
    estimated,
    gini,
    joined,
    statistics,
    with_interval,
    wording,
)

say = wording(__file__)

ANSWERS = {"some": (0, 0.5), "most": (0.5, 0.9), "all": (0.9, inf)}  # the heir's win rate

_CHECKPOINTS = (15, 60, 240, 960)  # each halves the interval


class _Summary:
    """What several exhibits and findings need. Its lists are by bot."""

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


def result(outcomes: Sequence[Outcome], heir: int) -> Result:
    summary = _Summary(outcomes, heir)
    bands = {band(rate, ANSWERS) for rate in summary.heir_rates}
    return Result(
        exhibits=[_lorenz_plot(summary), _heir_plot(summary), _sureness_plot(summary), _seat_plot(summary)],
        findings=[
            _spread(summary),
            _inheritance(summary),
            _sureness(summary),
            _seat_order(summary),
            _skill(summary),
        ],
        rows=_rows(summary),
        method=say(
            "method",
            games=len(summary.heirs[-1]),
            side=len(summary.games[MIXED, EQUAL]),
            players=len(summary.seats),
            bots=joined(" ", *(bot.about for bot in BOTS)),
        ),
        answer=bands.pop() if len(bands) == 1 else None,
    )


def _lorenz_plot(summary: _Summary) -> Plot:
    curves = []
    for key in ("cash", "points"):
        for bot, games in zip(BOTS, summary.equals, strict=True):
            tables = [getattr(game, key) for game in games]
            name = say(f"lorenz.{key}", bots=say(f"bots.{bot.key}"), gini=fmean(map(gini, tables)))
            curves.append((name, tables))
    return lorenz_plot(curves)


def _heir_plot(summary: _Summary) -> Plot:
    amounts = sorted({cash for _, cash in summary.games})
    labels = [say("control.heir.number", number=cash) for cash in amounts]
    rates = [[win_rate(summary.games[bot.key, cash]) for cash in amounts] for bot in BOTS]
    return _rates_plot(summary, "heir", labels, rates)


def _sureness_plot(summary: _Summary) -> Plot:
    played = min(map(len, summary.heirs))
    counts = [*(count for count in _CHECKPOINTS if count < played), played]
    rates = [[win_rate(games[:count]) for count in counts] for games in summary.heirs]
    return _rates_plot(summary, "sureness", [say("number", number=count) for count in counts], rates)


def _seat_plot(summary: _Summary) -> Plot:
    rates = [[win_rate(games, seat) for seat in summary.seats] for games in summary.equals]
    return _rates_plot(summary, "seats", [say("number", number=seat + 1) for seat in summary.seats], rates)


def _spread(summary: _Summary) -> Finding:
    gaps = [
        statistics.mean([gini(game.cash) - gini(game.points) for game in games]) for games in summary.equals
    ]
    figures = [
        say(
            "finding.spread.each",
            cash=fmean(gini(game.cash) for game in games),
            points=fmean(gini(game.points) for game in games),
        )
        for games in summary.equals
    ]
    return _checked(summary, "spread", gaps, figures)


def _inheritance(summary: _Summary) -> Finding:
    edges = [rate.less(summary.par) for rate in summary.heir_rates]
    return _checked(summary, "heir", edges, [with_interval(rate, ".0%") for rate in summary.heir_rates])


def _seat_order(summary: _Summary) -> Finding:
    figures = [
        say("finding.seats.each", first=win_rate(games, 0).value, last=win_rate(games, -1).value)
        for games in summary.equals
    ]
    return _checked(summary, "seats", [*map(model.first_seat_edge, summary.equals)], figures)


def _sureness(summary: _Summary) -> Finding:
    """A rate that can't be told from par says nothing about the games that it would take."""
    figures = [
        say("finding.sureness.each", games=model.games_needed(rate.value, summary.par))
        if rate.less(summary.par).sign
        else say("finding.sureness.unknown", games=len(games))
        for rate, games in zip(summary.heir_rates, summary.heirs, strict=True)
    ]
    is_sure = all(rate.less(summary.par).sign for rate in summary.heir_rates)
    text = say("finding.sureness", power=model.POWER, figures=_by_bot(figures))
    return Finding("enough-games" if is_sure else "too-few-games", text)


def _skill(summary: _Summary) -> Finding:
    """Both against Beginners: a Veteran with no more money, and a Beginner who inherits."""
    veteran, heir = win_rate(summary.games[MIXED, EQUAL]), summary.heir_rates[-1]
    claim = {1: "skill", -1: "money", 0: "skill-or-money"}[statistics.difference(veteran, heir).sign]
    figures = say("finding.rivals", veteran=with_interval(veteran, ".0%"), heir=heir.value, cash=summary.heir)
    return Finding(claim, joined(" ", say(f"finding.{claim}"), figures))


def _rows(summary: _Summary) -> list[dict[str, object]]:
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
        for number, game in enumerate(summary.outcomes, start=1)
        for seat in summary.seats
    ]


def _rates_plot(
    summary: _Summary, key: str, labels: Sequence[Text], rates: Sequence[Sequence[Estimate]]
) -> Plot:
    series = [estimated(say(f"bots.{bot.key}"), labels, each) for bot, each in zip(BOTS, rates, strict=True)]
    title, par = say(key, cash=summary.heir), Mark("y", summary.par, say("par"))
    return Plot("dots", title, say(f"{key}.x"), say("wins"), series, [par], percent=("y",))


def _checked(summary: _Summary, topic: str, effects: Sequence[Estimate], figures: Sequence[Text]) -> Finding:
    """The claim is "TOPIC-VERDICT", such as "seats-differ"."""
    verdict = model.agreement(*effects)
    (bot, effect), (other, _) = sorted(zip(BOTS, effects, strict=True), key=lambda each: not each[1].sign)
    lead = say(
        f"verdict.{verdict}",
        claim=say(f"finding.{topic}.{'less' if effect.sign < 0 else 'more'}"),
        question=say(f"finding.{topic}.question"),
        bots=say(f"bots.{bot.key}"),
        others=say(f"bots.{other.key}"),
    )
    details = say(f"finding.{topic}", figures=_by_bot(figures), cash=summary.heir, par=summary.par)
    return Finding(f"{topic}-{verdict}", joined(" ", lead, details))


def lorenz_plot(curves: Sequence[tuple[Text, Sequence[Sequence[int]]]]) -> Plot:
    """A curve is a name, and what the players have at each table."""
    series = [Series(name, model.corners(each), model.mean_lorenz(each)) for name, each in curves]
    poorest = model.corners(curves[0][1])
    series.append(Series(say("lorenz.equal"), poorest, poorest, tone=REFERENCE))
    return Plot("lines", say("lorenz"), say("lorenz.x"), say("lorenz.y"), series, percent=("x", "y"))


def _by_bot(figures: Sequence[Text]) -> Text:
    return say("by-bot", **{bot.key: each for bot, each in zip(BOTS, figures, strict=True)})
