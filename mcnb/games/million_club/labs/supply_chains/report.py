"""The exhibits, findings and rows of the lab on supply chains."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mcnb.games.million_club.engine import scoring
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.labs.prepared import TONES
from mcnb.games.million_club.labs.supply_chains import model
from mcnb.games.million_club.labs.supply_chains.model import (
    CHAIN,
    ENGINE,
    OWNER,
    TRADERS,
    Change,
    Shock,
    Takings,
)
from mcnb.teach import (
    VETERAN,
    Estimate,
    Exhibit,
    Finding,
    Plot,
    Result,
    Series,
    Sheet,
    Text,
    joined,
    statistics,
    wording,
)

say = wording(__file__)

Games = Mapping[str, Sequence[Takings]]  # by bot

_NAMES = ENGINE.seat_names
_DIGITS = 4  # a whole percentage that is passed on twice has no more


class _Summary:
    """A shock, worked out at the Exchange and in the textbook."""

    def __init__(self, shock: Shock, pass_through: float) -> None:
        self.shock, self.pass_through = shock, pass_through
        self.before, self.after = model.table({}), model.table(shock)
        self.game, self.textbook = model.in_the_game(shock), model.in_a_textbook(shock, pass_through)


def result(shock: Shock, pass_through: float, games: Games) -> Result:
    summary = _Summary(shock, pass_through)
    exhibits: list[Exhibit] = [
        _changes(summary, say("plot.game"), summary.game),
        _changes(summary, say("plot.textbook", share=pass_through), summary.textbook),
        _payouts(summary),
        _bank(games),
    ]
    findings = [
        _margins(summary),
        *([_passing_on(summary)] if any(shock.values()) else []),
        _owner(summary),
        _choosing(games["veteran"]),
        _drawing_lots(games["random"]),
    ]
    method = say("method", games=len(games["veteran"]), players=ENGINE.default_players, about=VETERAN.about)
    return Result(exhibits, findings, list(_rows(summary, games)), method, _loser(summary))


def _loser(summary: _Summary) -> str | None:
    losers = [type for type, change in summary.game.items() if change.margin < 0] or ["nobody"]
    return losers[0] if len(losers) == 1 else None


def _changes(summary: _Summary, title: Text, changes: Mapping[str, Change]) -> Plot:
    figures = [
        figure for model in (summary.game, summary.textbook) for each in model.values() for figure in each
    ]
    series = [
        Series(word(type), [say("price"), say("margin")], changes[type], tone=TONES[type]) for type in CHAIN
    ]
    return Plot("bars", title, None, say("plot.change"), series, y_span=(min(figures), max(figures)))


def _payouts(summary: _Summary) -> Sheet:
    before, after = model.payouts(summary.before), model.payouts(summary.after)
    rows = [[say("sheet.owner", name=_NAMES[OWNER]), _money(before[OWNER]), _money(after[OWNER])]]
    for type, seat in TRADERS.items():
        supplier = summary.before.rules.supplier(type)
        sums = [
            say("sheet.sum", price=state.prices[type], cost=state.prices[supplier], paid=paid[seat])
            for state, paid in ((summary.before, before), (summary.after, after))
        ]
        rows.append([say("sheet.trader", name=_NAMES[seat], type=word(type)), *sums])
    rows.append([say("sheet.total"), _money(sum(before)), _money(sum(after))])
    return Sheet(say("sheet"), [say("sheet.player"), say("sheet.before"), say("sheet.after")], rows)


def _margins(summary: _Summary) -> Finding:
    repriced = [type for type, change in summary.game.items() if change.price]
    moved = {type: change.margin for type, change in summary.game.items() if change.margin}
    if not repriced:
        margins = [_entry(type, summary.after.margin(type)) for type in CHAIN]
        return say.finding("no-shock", margins=margins, total=sum(map(summary.after.margin, CHAIN)))
    if not moved:
        return say.finding("no-margin", change=summary.game[repriced[0]].price)
    if len(repriced) > 1:
        margins = [_entry(type, change.margin) for type, change in summary.game.items()]
        sums = say("finding.several-prices", margins=margins, total=sum(moved.values()))
        follows = any(type not in moved for type in repriced)
        return Finding("several-prices", joined(" ", sums, say("finding.hands-on") if follows else None))
    (type,) = repriced
    (customer,) = set(moved) - {type}
    return say.finding(
        "two-margins",
        type=word(type),
        price=summary.game[type].price,
        own=moved[type],
        customer=word(customer),
        other=moved[customer],
    )


def _passing_on(summary: _Summary) -> Finding:
    prices = [_entry(type, change.price) for type, change in summary.textbook.items()]
    households = round(summary.textbook[CHAIN[-1]].price, _DIGITS)
    claim = {1: "households-pay", 0: "chain-absorbs", -1: "households-gain"}
    return say.finding(
        claim[(households > 0) - (households < 0)],
        model=say("finding.textbook", share=summary.pass_through, prices=prices),
        amount=abs(households),
    )


def _owner(summary: _Summary) -> Finding:
    before, after = (scoring.parts(state, OWNER)["industries"] for state in (summary.before, summary.after))
    points = say("finding.points", change=after - before) if after != before else say("finding.same-points")
    paid = model.payouts(summary.after)[OWNER]
    return say.finding("pawns-earn", name=_NAMES[OWNER], paid=paid, points=points)


def _rows(summary: _Summary, games: Games) -> Iterator[dict[str, Any]]:
    for source, changes in (("engine", summary.game), ("textbook", summary.textbook)):
        for type, change in changes.items():
            for measure, value in change._asdict().items():
                yield _row(source, None, type, f"{measure}_change", value)
    for bot, played in games.items():
        for number, takings in enumerate(played, start=1):
            for measure, value in takings._asdict().items():
                yield _row(bot, number, "all", measure, value)


def _bank(games: Games) -> Plot:
    def series(measure: str) -> Series:
        means, low, high = zip(*(_mean(played, measure) for played in games.values()), strict=True)
        return Series(say(f"bank.{measure}"), [say(f"bank.{bot}") for bot in games], means, low, high)

    return Plot("dots", say("bank"), None, say("bank.axis"), [series("margins"), series("paid")])


def _choosing(played: Sequence[Takings]) -> Finding:
    paid = _mean(played, "paid")
    share = sum(each.gaining_pawns for each in played) / max(sum(each.pawns for each in played), 1)
    if paid.sign > 0:
        return say.finding("bank-pays", paid=_estimate(paid), share=share)
    return say.finding("bank-unsure", paid=_estimate(paid))


def _drawing_lots(played: Sequence[Takings]) -> Finding:
    margins, forgiven = (
        _mean(played, "margins"),
        statistics.mean([each.paid - each.margins for each in played]),
    )
    claim = "lots-stand-out" if margins.sign else "lots-within-noise"
    return say.finding(claim, margins=_estimate(margins), forgiven=forgiven.value)


def _mean(played: Sequence[Takings], measure: str) -> Estimate:
    return statistics.mean([getattr(each, measure) for each in played])


def _entry(type: str, amount: float) -> Text:
    return say("entry", type=word(type), amount=round(amount, _DIGITS) or 0)


def _estimate(estimate: Estimate) -> Text:
    return say("estimate", **estimate._asdict())


def _money(amount: int) -> Text:
    return say("sheet.money", amount=amount)


def _row(source: str, game: int | None, sector: str, measure: str, value: float) -> dict[str, Any]:
    return {"source": source, "game": game, "sector": sector, "measure": measure, "value": value}
