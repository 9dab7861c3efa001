"""What the shock and the ordinary games show."""

from collections.abc import Mapping, Sequence

from mcnb.analysis.quick import QuickBot
from mcnb.analysis.statistics import Estimate
from mcnb.core.text import joined
from mcnb.course.labs.lab import Finding
from mcnb.games.million_club.labs.limited_liability.gamble import GAMBLE, SAFE, Gamble
from mcnb.games.million_club.labs.limited_liability.normal_play import Tally, share_with_default, total
from mcnb.games.million_club.labs.limited_liability.words import say

SELDOM = 0.2  # of games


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
    return Finding(claim, say(f"finding.{claim}", cash=cash, risky=risky, safe=safe))


def who_pays(gamble: Gamble, cash: int) -> Finding:
    subsidy, edge = gamble.subsidy(GAMBLE, cash), gamble.edge(GAMBLE, cash)
    if not subsidy:
        claim = "player-owes" if gamble.is_collected else "player-pays"
        return Finding(claim, say(f"finding.{claim}", cash=cash))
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
