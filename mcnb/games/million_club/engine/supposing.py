"""Tables that differ from a real one by supposition, and what the Exchange would pay on them."""

from collections.abc import Sequence

from mcnb.games.million_club.engine.components import DISCS, Industry
from mcnb.games.million_club.engine.position_file import check_box
from mcnb.games.million_club.engine.rules.exchange import pay_all, reprice
from mcnb.games.million_club.engine.state import Pawn, State


def supposed(
    state: State, industries: Sequence[Sequence[Industry]], sectors: Sequence[Sequence[str]]
) -> State:
    """A copy in which each seat has these industries, and pawns in these sectors of the Exchange only.

    Raises `Error` if the box has too few cards for that.
    """
    table = state.copy()
    for seat, cards in enumerate(industries):
        for card in state.industries[seat]:
            table.remove_industry(seat, card)
        for card in cards:
            table.add_industry(seat, card)
    pawns = tuple(Pawn(seat, sector) for seat, own in enumerate(sectors) for sector in own if sector)
    table.pawns, table.stacked = {disc: pawns if disc == "exchange" else () for disc in DISCS}, {}
    check_box(table)
    reprice(table)
    return table


def payouts(state: State) -> list[int]:
    """By seat: what the Exchange would pay or take now (MC-7.2, MC-7.3), with what own rules then do."""
    paid = state.copy()
    pay_all(paid)
    return [after - before for after, before in zip(paid.cash, state.cash, strict=True)]
