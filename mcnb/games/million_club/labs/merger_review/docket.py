"""The few cases that the class decides, and how each is shown."""

from collections.abc import Sequence
from typing import TypeVar

from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.labs.merger_review.model import ENGINE, Case, History
from mcnb.teach import Ballot, Finding, Plot, Series, Sheet, Text, wording

say = wording(__file__)

T = TypeVar("T")

SIZE = 6
GAMES = 24  # it is drawn from the first games alone, so it stays put while more are played

_FIRST_ROUND = 5  # before that, a market is only a card or two
_RANKS = (0.7, 0.1, 1.0, 0.5, 0.85, 0.3)  # from the largest fall of the HHI to its largest rise


def select(games: Sequence[History]) -> list[Case]:
    """Cases that differ as much as may be. It takes one takeover at least."""
    cases = [case for game in games[:GAMES] for case in game.cases]
    late = [case for case in cases if case.round >= _FIRST_ROUND]
    by_rise = {case.rise: case for case in (late if len(late) >= SIZE else cases)}
    return [by_rise[rise] for rise in across(sorted(by_rise))]


def across(ranked: Sequence[T]) -> list[T]:
    """`SIZE` from all over a ranking. If it is longer than that, none comes twice."""
    return [ranked[round(rank * (len(ranked) - 1))] for rank in _RANKS]


def overview(cases: Sequence[Case], rule: str) -> Sheet:
    """The class decides each case, and a merger rule's verdict stands beside that."""
    has_rule = rule != "none"
    rows = [
        [
            say("docket.name", number=number, type=word(case.type)),
            say("docket.change", before=case.before.hhi, after=case.after.hhi),
            say("docket.points", buyer=case.points[case.buyer], seller=case.points[case.seller]),
            *([say(f"docket.{_ruling(case, rule)}")] if has_rule else []),
        ]
        for number, case in enumerate(cases, start=1)
    ]
    columns = [say(f"docket.{key}") for key in ("case", "hhi", "sides", *["verdict"] * has_rule)]
    keys = [f"{number}-{case.before.hhi}-{case.after.hhi}" for number, case in enumerate(cases, start=1)]
    ballot = Ballot(say("docket.yours"), say("docket.approve"), say("docket.block"), keys)
    return Sheet(say("docket"), columns, rows, ballot)


def shares(case: Case, number: int) -> Plot:
    seats = range(len(case.points))
    roles = {case.buyer: "shares.buyer", case.seller: "shares.seller"}
    owners = [say(roles.get(seat, "shares.other"), name=ENGINE.seat_names[seat]) for seat in seats]
    series = [
        Series(say(f"shares.{key}", hhi=market.hhi), owners, [market.share(seat) for seat in seats])
        for key, market in (("before", case.before), ("after", case.after))
    ]
    title = say("shares", number=number, round=case.round, value=case.value, cost=case.cost, **_names(case))
    return Plot("bars", title, None, say("shares.axis"), series, percent=("y",))


def prices(case: Case, number: int) -> Sheet:
    markets = (case.before, case.after, case.monopoly)
    rows: list[list[Text | int]] = [
        [say("prices.share"), *(say("prices.percent", share=each.share(case.buyer)) for each in markets)],
        [say("docket.hhi"), *(each.hhi for each in markets)],
        [say("prices.price"), *(each.price for each in markets)],
        [say("prices.margin"), *(say("prices.millions", amount=each.margin) for each in markets)],
    ]
    columns = [word(case.type), *(say(f"prices.{key}") for key in ("before", "after", "monopoly"))]
    return Sheet(say("prices", number=number), columns, rows)


def finding(case: Case, number: int, rule: str) -> Finding:
    claim = "concentrates" if case.rise > 0 else "spreads" if case.rise < 0 else "swaps-sizes"
    text = say(
        "finding.case",
        number=number,
        effect=say(f"finding.{claim}", by=abs(case.rise)),
        gain=case.points[case.buyer],
        gain_bonus=case.bonuses[case.buyer],
        loss=case.points[case.seller],
        loss_bonus=case.bonuses[case.seller],
        verdict=say(f"finding.{_ruling(case, rule)}"),
        **_names(case),
    )
    return Finding(claim, text)


def _ruling(case: Case, rule: str) -> str:
    return "open" if rule == "none" else "blocked" if case.is_blocked_by(rule) else "approved"


def _names(case: Case) -> dict[str, Text]:
    names = ENGINE.seat_names
    return {"buyer": names[case.buyer], "seller": names[case.seller], "type": word(case.type)}
