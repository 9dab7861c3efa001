"""What the lab shows: its exhibits, findings and rows."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mcnb.games.million_club.engine.components import TYPES
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.labs.limited_liability.model import (
    DEFAULT,
    GAMBLE,
    PRICES,
    SAFE,
    Gamble,
    Tally,
    share_with_default,
    total,
)
from mcnb.games.million_club.labs.prepared import TONES
from mcnb.teach import (
    Estimate,
    Finding,
    Mark,
    Plot,
    QuickBot,
    Result,
    Series,
    Sheet,
    Text,
    joined,
    quick,
    tidy,
    wording,
)

say = wording(__file__)

_COLUMNS = ("source", "game", "cash", "sector", "factories", *Tally._fields)
_BY_RATIO = {0: "never", 0.5: "half", 1: "same", 2: "double"}  # of the threshold to the default one

Games = Mapping[quick.QuickBot, Sequence[Tally]]

SELDOM = 0.2  # of games


def result(gamble: Gamble, cash: int, games: Games) -> Result:
    prices = {type.replace("-", "_"): price for type, price in PRICES.items()}
    method = say("method", shock=gamble.shock, games=min(map(len, games.values())), **prices)
    return Result(
        exhibits=[
            expectations_plot(gamble, gamble.purses),
            ledger_sheet(gamble, cash),
            normal_play_sheet(games),
        ],
        findings=[
            threshold(gamble),
            choice(gamble, cash),
            who_pays(gamble, cash),
            normal_play(games),
        ],
        rows=tidy(_COLUMNS, _rows(gamble, cash, games)),
        method=joined(" ", method, *(bot.about for bot in games)),
        answer=_BY_RATIO.get(gamble.threshold() / DEFAULT.threshold()),
    )


def _rows(gamble: Gamble, own_cash: int, games: Games) -> Iterator[dict[str, Any]]:
    """One for each payout after the shock, then one for each ordinary game."""
    for cash in sorted({*gamble.purses, own_cash}):
        for sector in TYPES:
            for price, payout in zip(gamble.prices, gamble.payouts(sector, cash), strict=True):
                yield {
                    "source": "shock",
                    "cash": cash,
                    "sector": sector,
                    "factories": price,
                    **payout._asdict(),
                }
    for bot, played in games.items():
        for number, tally in enumerate(played, start=1):
            yield {"source": bot.key, "game": number, **tally._asdict()}


def expectations_plot(gamble: Gamble, purses: Sequence[int]) -> Plot:
    lines = [
        Series(word(sector), purses, [gamble.expected(sector, cash) for cash in purses], tone=TONES[sector])
        for sector in TYPES
    ]
    cash = gamble.threshold()
    marks = [Mark("x", cash, say("plot.threshold", cash=cash))] if cash else []
    title = say("plot.collected" if gamble.is_collected else "plot.forgiven")
    return Plot("lines", title, say("plot.x"), say("plot.y"), lines, marks)


def ledger_sheet(gamble: Gamble, cash: int) -> Sheet:
    sides = [say("ledger.price", price=price) for price in gamble.prices]
    rows = [
        [
            word(sector),
            *(say("signed", amount=each.amount) for each in gamble.payouts(sector, cash)),
            say("signed", amount=gamble.expected(sector, cash)),
            say("plain", amount=gamble.subsidy(sector, cash)),
        ]
        for sector in TYPES
    ]
    columns = [say("ledger.sector"), *sides, say("ledger.expected"), say("ledger.subsidy")]
    return Sheet(say("ledger", cash=cash), columns, rows)


def normal_play_sheet(games: Mapping[QuickBot, Sequence[Tally]]) -> Sheet:
    """A column for each bot."""
    return tallies_sheet(say("normal"), say("normal.bot"), [(bot.name, each) for bot, each in games.items()])


def tallies_sheet(title: Text, heading: Text, groups: Sequence[tuple[Text, Sequence[Tally]]]) -> Sheet:
    """A column for each named group of games."""
    columns = [_figures(games) for _, games in groups]
    rows = [[say(f"normal.{key}"), *(column[key] for column in columns)] for key in columns[0]]
    return Sheet(title, [heading, *(name for name, _ in groups)], rows)


def _figures(games: Sequence[Tally]) -> dict[str, Text | int]:
    share = share_with_default(games)
    return {
        "games": len(games),
        **total(games)._asdict(),
        "share": say("normal.share.figure", value=share.value),
        "interval": say("normal.interval.figure", low=share.low, high=share.high),
    }


def threshold(gamble: Gamble) -> Finding:
    cash = gamble.threshold()
    claim = "gamble-below" if cash else "collected" if gamble.is_collected else "shock-too-small"
    safe, broke = (gamble.expected(sector, 0) for sector in (SAFE, GAMBLE))
    per_pawn = say("finding.per-pawn", cash=cash / gamble.pawns) if cash and gamble.pawns > 1 else None
    return Finding(claim, joined(" ", say(f"finding.{claim}", cash=cash, safe=safe, broke=broke), per_pawn))


def choice(gamble: Gamble, cash: int) -> Finding:
    edge = gamble.edge(GAMBLE, cash)
    claim = "gambles" if edge > 0 else "plays-safe" if edge < 0 else "indifferent"
    risky, safe = (gamble.expected(sector, cash) for sector in (GAMBLE, SAFE))
    return say.finding(claim, cash=cash, risky=risky, safe=safe)


def who_pays(gamble: Gamble, cash: int) -> Finding:
    subsidy, edge = gamble.subsidy(GAMBLE, cash), gamble.edge(GAMBLE, cash)
    if not subsidy:
        claim = "player-owes" if gamble.is_collected else "player-pays"
        return say.finding(claim, cash=cash)
    forgiven = max(each.forgiven for each in gamble.payouts(GAMBLE, cash))
    bill = say("finding.bill", forgiven=forgiven, subsidy=subsidy)
    claim = "bank-pays" if edge > 0 else "bank-would-pay"
    return Finding(claim, joined(" ", bill, say(f"finding.{claim}", edge=edge, waste=subsidy - edge)))


def frequency(shares: Sequence[Estimate]) -> str:
    """From the shares of games with a forgiven debt: "seldom", "often" or "within-noise"."""
    if all(share.high < SELDOM for share in shares):
        return "seldom"
    return "often" if any(share.low > SELDOM for share in shares) else "within-noise"


def normal_play(games: Mapping[QuickBot, Sequence[Tally]]) -> Finding:
    claim = frequency([share_with_default(each) for each in games.values()])
    every = [game for each in games.values() for game in each]
    sums, played = total(every), len(every)
    means = {"gained": sums.amount / played, "relief": sums.forgiven / played}
    counts = say("finding.counts", games=played, **sums._asdict(), **means)
    return Finding(f"normal-play-{claim}", joined(" ", say(f"finding.normal.{claim}"), counts))
