"""The Exchange sandbox: change a holding, and see the margins move and who gains and loses."""

from __future__ import annotations

from typing import Any

from mcnb.core import typed
from mcnb.core.text import Text, joined
from mcnb.games.million_club.engine import scoring
from mcnb.games.million_club.engine.components import PAWNS, TYPES, Industry
from mcnb.games.million_club.engine.notation import read_industry
from mcnb.games.million_club.engine.rules.exchange import card_values
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.engine.supposing import payouts, supposed
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.ui.style import COLOURS, SYMBOLS, type_name
from mcnb.games.million_club.ui.what_if import industries, say
from mcnb.ui.actions import Action, action
from mcnb.ui.board import Scene
from mcnb.ui.html import Content, Element, el
from mcnb.ui.parts.controls import rule_link, token
from mcnb.ui.what_if.parts import change_cell, seat_picker
from mcnb.ui.what_if.tab import Canvas, PreviewState, Tab, Workspace

_SECTORS = ("", *TYPES)  # a pawn goes through these when it is clicked


class ExchangeSandbox(Tab):
    """Its changes lie over the table on the page, and end when the page moves."""

    name = "exchange"
    title = word("exchange")

    def __init__(self, page: Workspace) -> None:
        super().__init__(page)
        self._seat = 0
        self._reset()

    @property
    def _real(self) -> State:
        state = self.study.tree.engine.without_stand_ins(self.study.game.state)
        assert isinstance(state, State)
        return state

    def _reset(self) -> None:
        state, seats = self._real, range(self._real.players)
        waiting = [[pawn.sector for pawn in state.pawns["exchange"] if pawn.seat == seat] for seat in seats]
        sectors = waiting if any(waiting) else [[TYPES[seat % len(TYPES)]] for seat in seats]
        self._node = self.study.node
        self._industries: list[list[Industry]] = [list(cards) for cards in state.industries]
        self._sectors = [[*own, *[""] * PAWNS][:PAWNS] for own in sectors]

    def arrive(self) -> None:
        if self._node != self.study.node:
            self._reset()

    @action("seat")
    def _choose_seat(self, action: Action) -> None:
        self._seat = typed.whole_number(action.value, 0, self._real.players - 1)

    @action(industries.VERB)
    def _change_industry(self, action: Action) -> None:
        holdings = self._industries.copy()
        holdings[self._seat] = industries.edited(holdings[self._seat], action.value)
        supposed(self._real, holdings, self._sectors)
        self._industries = holdings

    @action("pawn")
    def _move_pawn(self, action: Action) -> None:
        seat, pawn = map(int, action.value.split())
        following = _SECTORS.index(self._sectors[seat][pawn]) + 1
        self._sectors[seat][pawn] = _SECTORS[following % len(_SECTORS)]

    @action("reset")
    def _take_back(self, action: Action) -> None:
        self._reset()

    def dump(self) -> Any:
        return [self._node, self._seat, [list(map(str, cards)) for cards in self._industries], self._sectors]

    def restore(self, data: Any) -> None:
        self._node, self._seat, holdings, self._sectors = data
        self._industries = [list(map(read_industry, cards)) for cards in holdings]

    def _tables(self) -> tuple[State, State]:
        """Without the changed holdings, and with them."""
        real = self._real
        return supposed(real, real.industries, self._sectors), supposed(real, self._industries, self._sectors)

    def preview_state(self) -> PreviewState:
        before, after = self._tables()
        after.pawns = self._real.pawns | {"exchange": after.pawns["exchange"]}
        return PreviewState(after, say("sandbox"), _explanation(before, after))

    def draw(self, canvas: Canvas) -> Content:
        before, after = self._tables()
        notes = [
            say("pawns.real" if self._real.pawns["exchange"] else "pawns.supposed"),
            say("pawns.closed") if after.round and not after.is_open("exchange") else None,
            say("payout.own") if after.rules.own.has("after_payout") else None,
        ]
        return [
            _margins(before, after),
            self._winners(canvas.scene, before, after),
            el("p.note", joined(" ", *notes)),
            el(".heading", el("h3", say("holding")), self.button("", say("reset"), "reset")),
            seat_picker(self, canvas.scene.names, self._seat),
            el(".scrolls", industries.industry_rows(self, self._industries[self._seat])),
        ]

    def _winners(self, scene: Scene, before: State, after: State) -> Element:
        paid = payouts(before), payouts(after)
        points = [[score.total for score in scoring.scores(state)] for state in (before, after)]
        rows = [
            el(
                "tr",
                el("th", el(".who", token(seat, scene.initials[seat]), el("span", name))),
                el("td", el(".choices", [self._pawn(seat, pawn, name) for pawn in range(PAWNS)])),
                _from_to(paid[0][seat], paid[1][seat], "signed"),
                _from_to(points[0][seat], points[1][seat], "plain"),
            )
            for seat, name in enumerate(scene.names)
        ]
        head: Content = [
            el("td"),
            el("th", say("pawns")),
            [el("th", say(key), colspan=2) for key in ("payout", "points")],
        ]
        return el("table.effects.winners", el("thead", el("tr", head)), el("tbody", rows))

    def _pawn(self, seat: int, pawn: int, name: Text) -> Element:
        sector = self._sectors[seat][pawn]
        about = say("pawn", name=name, sector=word(sector) if sector else say("pawn.away"))
        style = sector and f"color: {COLOURS[sector]}"
        return self.button(
            "", SYMBOLS.get(sector, "–"), "pawn", f"{seat} {pawn}", style=style, title=about, aria_label=about
        )


def _margins(before: State, after: State) -> Element:
    rows = [
        el(
            "tr",
            el("th", type_name(type), style=f"color: {COLOURS[type]}"),
            _from_to(before.prices[type], after.prices[type], "plain"),
            _from_to(before.margin(type), after.margin(type), "signed"),
        )
        for type in TYPES
    ]
    head: Content = [
        el("td", rule_link("MC-7.2")),
        [el("th", say(key), colspan=2) for key in ("price", "margin")],
    ]
    return el("table.effects.margins", el("thead", el("tr", head)), el("tbody", rows))


def _from_to(before: int, after: int, kind: str) -> Content:
    old, new = (say(f"number.{kind}", number=number) for number in (before, after))
    if before == after:
        return [el("td", new), el("td.change")]
    return [el("td", el("span.before", old, " → "), new), change_cell(after - before)]


def _explanation(before: State, after: State) -> Text:
    """Each changed price, with the two margins that it is part of."""
    causes = [
        say(
            "cause.up" if change > 0 else "cause.down",
            type=word(type),
            customer=word(after.rules.customer(type)),
            amount=abs(change),
        )
        for type in TYPES
        if (change := after.prices[type] - before.prices[type])
    ]
    values = card_values(after)
    ruled = [
        say("cause.own", type=word(type), value=values[type], price=after.prices[type])
        for type in TYPES
        if values[type] != after.prices[type]
    ]
    if causes or ruled:
        return joined(" ", *causes, say("cause.sum") if causes else None, *ruled)
    return say("sandbox.about" if before.industries == after.industries else "cause.none")
