"""The exhibits, findings and rows of the lab on supply chains."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mcnb.analysis.quick import VETERAN
from mcnb.analysis.statistics import Estimate, mean
from mcnb.core.text import Text, joined
from mcnb.course.labs.exhibits import Exhibit, Plot, Series, Sheet
from mcnb.course.labs.lab import Finding, Result
from mcnb.games.million_club.engine import scoring
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.labs.prepared import TONES
from mcnb.games.million_club.labs.supply_chains import shocks
from mcnb.games.million_club.labs.supply_chains.bank import ENGINE, Takings
from mcnb.games.million_club.labs.supply_chains.shocks import CHAIN, OWNER, TRADERS, Change, Shock
from mcnb.games.million_club.labs.supply_chains.words import say

Games = Mapping[str, Sequence[Takings]]  # by bot

_NAMES = ENGINE.seat_names


class Report:
    """A shock, worked out at once, which `result` joins with the games played so far."""

    def __init__(self, shock: Shock, pass_through: float) -> None:
        self.shock, self.pass_through = shock, pass_through
        self.before, self.after = shocks.table({}), shocks.table(shock)
        self.game, self.textbook = shocks.in_the_game(shock), shocks.in_a_textbook(shock, pass_through)

    def result(self, games: Games) -> Result:
        exhibits: list[Exhibit] = [
            self._changes(say("plot.game"), self.game),
            self._changes(say("plot.textbook", share=self.pass_through), self.textbook),
            self._payouts(),
            _bank(games),
        ]
        findings = [
            self._margins(),
            *([self._passing_on()] if any(self.shock.values()) else []),
            self._owner(),
            _choosing(games["veteran"]),
            _drawing_lots(games["random"]),
        ]
        method = say(
            "method", games=len(games["veteran"]), players=ENGINE.default_players, about=VETERAN.about
        )
        return Result(exhibits, findings, list(self._rows(games)), method, self._loser())

    def _loser(self) -> str | None:
        losers = [type for type, change in self.game.items() if change.margin < 0] or ["nobody"]
        return losers[0] if len(losers) == 1 else None

    def _changes(self, title: Text, changes: Mapping[str, Change]) -> Plot:
        figures = [
            figure for model in (self.game, self.textbook) for each in model.values() for figure in each
        ]
        series = [
            Series(word(type), [say("price"), say("margin")], changes[type], tone=TONES[type])
            for type in CHAIN
        ]
        return Plot("bars", title, None, say("plot.change"), series, y_span=(min(figures), max(figures)))

    def _payouts(self) -> Sheet:
        before, after = shocks.payouts(self.before), shocks.payouts(self.after)
        rows = [[say("sheet.owner", name=_NAMES[OWNER]), _money(before[OWNER]), _money(after[OWNER])]]
        for type, seat in TRADERS.items():
            supplier = self.before.rules.supplier(type)
            sums = [
                say("sheet.sum", price=state.prices[type], cost=state.prices[supplier], paid=paid[seat])
                for state, paid in ((self.before, before), (self.after, after))
            ]
            rows.append([say("sheet.trader", name=_NAMES[seat], type=word(type)), *sums])
        rows.append([say("sheet.total"), _money(sum(before)), _money(sum(after))])
        return Sheet(say("sheet"), [say("sheet.player"), say("sheet.before"), say("sheet.after")], rows)

    def _margins(self) -> Finding:
        repriced = [type for type, change in self.game.items() if change.price]
        moved = {type: change.margin for type, change in self.game.items() if change.margin}
        if not repriced:
            margins = [_entry(type, self.after.margin(type)) for type in CHAIN]
            return _finding("no-shock", margins=margins, total=sum(map(self.after.margin, CHAIN)))
        if not moved:
            return _finding("no-margin", change=self.game[repriced[0]].price)
        if len(repriced) > 1:
            margins = [_entry(type, change.margin) for type, change in self.game.items()]
            sums = say("found.several-prices", margins=margins, total=sum(moved.values()))
            follows = any(type not in moved for type in repriced)
            return Finding("several-prices", joined(" ", sums, say("found.hands-on") if follows else None))
        (type,) = repriced
        (customer,) = set(moved) - {type}
        return _finding(
            "two-margins",
            type=word(type),
            price=self.game[type].price,
            own=moved[type],
            customer=word(customer),
            other=moved[customer],
        )

    def _passing_on(self) -> Finding:
        prices = [_entry(type, change.price) for type, change in self.textbook.items()]
        households = self.textbook[CHAIN[-1]].price
        claim = {1: "households-pay", 0: "chain-absorbs", -1: "households-gain"}
        return _finding(
            claim[(households > 0) - (households < 0)],
            model=say("found.textbook", share=self.pass_through, prices=prices),
            amount=round(abs(households), 2),
        )

    def _owner(self) -> Finding:
        before, after = (scoring.parts(state, OWNER)["industries"] for state in (self.before, self.after))
        points = say("found.points", change=after - before) if after != before else say("found.same-points")
        paid = shocks.payouts(self.after)[OWNER]
        return _finding("pawns-earn", name=_NAMES[OWNER], paid=paid, points=points)

    def _rows(self, games: Games) -> Iterator[dict[str, Any]]:
        for source, changes in (("engine", self.game), ("textbook", self.textbook)):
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
        return _finding("bank-pays", paid=_estimate(paid), share=share)
    return _finding("bank-unsure", paid=_estimate(paid))


def _drawing_lots(played: Sequence[Takings]) -> Finding:
    margins, forgiven = _mean(played, "margins"), mean([each.paid - each.margins for each in played])
    claim = "lots-stand-out" if margins.sign else "lots-within-noise"
    return _finding(claim, margins=_estimate(margins), forgiven=forgiven.value)


def _mean(played: Sequence[Takings], measure: str) -> Estimate:
    return mean([getattr(each, measure) for each in played])


def _finding(claim: str, **values: object) -> Finding:
    return Finding(claim, say(f"found.{claim}", **values))


def _entry(type: str, amount: float) -> Text:
    return say("entry", type=word(type), amount=round(amount, 2))


def _estimate(estimate: Estimate) -> Text:
    return say("estimate", **estimate._asdict())


def _money(amount: int) -> Text:
    return say("sheet.money", amount=amount)


def _row(source: str, game: int | None, sector: str, measure: str, value: float) -> dict[str, Any]:
    return {"source": source, "game": game, "sector": sector, "measure": measure, "value": value}
