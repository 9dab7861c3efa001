"""How often the Exchange forgave a debt at a class's tables."""

from collections.abc import Mapping, Sequence
from math import inf

from mcnb.course.labs.words import say as shared_say
from mcnb.games.million_club.labs.limited_liability import report
from mcnb.games.million_club.labs.limited_liability.model import Tally, share_with_default, tally, total
from mcnb.teach import (
    FEWEST,
    ClassData,
    ClassTable,
    Finding,
    Measure,
    Plot,
    Result,
    Series,
    Settings,
    categories,
    class_result,
    joined,
    with_interval,
    wording,
)

say = wording(__file__)

Tallies = Mapping[ClassTable, Mapping[int, Tally]]  # by round


def tallies(table: ClassTable) -> dict[int, Tally]:
    events = table.game.events
    return {round: tally([each for each in events if each.round == round]) for round in table.rounds}


def result(data: ClassData, settings: Settings) -> Result:
    by_round = {table: tallies(table) for table in data.tables}
    games = {table: total([*rounds.values()]) for table, rounds in by_round.items()}
    columns = [(name, [games[table] for table in tables]) for name, tables in data.groups()]
    return class_result(
        data,
        say,
        exhibits=[
            _round_plot(by_round),
            report.tallies_sheet(say("class.sheet"), say("class.sheet.what"), columns),
        ],
        findings=[_how_often([*games.values()])],
        headline=Measure({table: [game.forgiven] for table, game in games.items()}, ".1f", (0, inf)),
        columns=["round", *Tally._fields],
        rows={
            table: [{"round": round, **each._asdict()} for round, each in rounds.items()]
            for table, rounds in by_round.items()
        },
    )


def _round_plot(by_round: Tallies) -> Plot:
    """Of the rounds in which the Exchange paid."""
    rounds = sorted({round for own in by_round.values() for round, each in own.items() if each.payouts})
    sums = [total([own[round] for own in by_round.values() if round in own]) for round in rounds]
    labels = categories(rounds)
    bars = [
        Series(say("class.plot.no-loss"), labels, [each.payouts - each.losses for each in sums]),
        Series(say("class.plot.paid"), labels, [each.losses - each.defaults for each in sums]),
        Series(say("class.plot.forgiven"), labels, [each.defaults for each in sums]),
    ]
    return Plot("bars", say("class.plot"), shared_say("class.round"), say("normal.payouts"), bars)


def _how_often(games: Sequence[Tally]) -> Finding:
    sums, share = total(games), share_with_default(games)
    if not sums.payouts:
        return say.class_finding("no-payout")
    claim = report.frequency([share]) if len(games) >= FEWEST else "within-noise"
    counts = say("class.counts", **sums._asdict(), games=len(games), share=with_interval(share, ".0%"))
    return Finding(f"forgiven-{claim}", joined(" ", say(f"class.{claim}"), counts))
