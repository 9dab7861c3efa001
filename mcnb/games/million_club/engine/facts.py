"""What each kind of event records. `masked` is the version for those outside its audience."""

from __future__ import annotations

from typing import NamedTuple

from mcnb.core.events import HIDDEN
from mcnb.core.frozen import shared
from mcnb.core.text import Text
from mcnb.games.million_club.engine.components import Industry


@shared
def face_down(cards: tuple[str, ...], but: tuple[str, ...] = ()) -> tuple[str, ...]:
    return but + (HIDDEN,) * (len(cards) - len(but))


class Seated(NamedTuple):
    """A player's holdings at the start. `cash` is None where a position file gave them."""

    industries: tuple[Industry, ...]
    colonies: tuple[str, ...]
    cash: int | None
    seen: tuple[str, ...] = ()  # the colonies that all know of

    def masked(self) -> Seated:
        return self._replace(colonies=face_down(self.colonies, but=self.seen))


class RoleDealt(NamedTuple):
    role: str
    cash: int


class RuledPrice(NamedTuple):
    """A share price that didn't follow its cards, which are worth `value`. `title` names the own rule."""

    before: int
    after: int
    value: int
    title: Text | None


Price = int | RuledPrice


class ChoseIndustry(NamedTuple):
    type: str
    price: Price  # here and below: the share price afterwards


class ChoseColony(NamedTuple):
    region: str

    def masked(self) -> ChoseColony:
        return ChoseColony(HIDDEN)


class NamedStart(NamedTuple):
    player: int


class RoundBegan(NamedTuple):
    closed: str
    start_player: int


class Placed(NamedTuple):
    """`number` counts the pawns in the sector, or on a disc with seats. `origin` is the Lobbyist's sector."""

    disc: str
    sector: str
    number: int
    origin: str = ""


class LobbyRotations(NamedTuple):
    sector: str
    own_pawns: int
    all_pawns: int
    cards: int


class Developed(NamedTuple):
    industry: Industry  # here and below: the card before the change
    price: Price


class Withdrew(NamedTuple):
    industry: Industry
    price: Price


class Passed(NamedTuple):
    decision: str


class Privilege(NamedTuple):
    """Who has a disc's privilege; the event has no seat on a tie."""

    disc: str
    pawn_counts: tuple[int, ...]


class Drew(NamedTuple):
    """A draft's first hand, or with `pawns` 0 the privilege's card."""

    deck: str
    cards: tuple[str, ...]
    pawns: int

    def masked(self) -> Drew:
        return Drew(self.deck, face_down(self.cards), self.pawns)


class NoCard(NamedTuple):
    deck: str


class Took(NamedTuple):
    """A card out of `hand`: an intrigue picked, or a card bought or set aside."""

    deck: str
    hand: tuple[str, ...]
    card: str
    kept: bool
    face_up: bool
    cost: int = 0
    price: Price = 0

    def masked(self) -> Took:
        deck, hand, card, kept, face_up, cost, price = self
        return Took(deck, face_down(hand), card if face_up else HIDDEN, kept, face_up, cost, price)


class Machiavelli(NamedTuple):
    intrigue: str


class NoEffect(NamedTuple):
    intrigue: str


class Boosted(NamedTuple):
    industry: Industry
    price: Price


class Looked(NamedTuple):
    rival: int
    colonies: tuple[str, ...]

    def masked(self) -> Looked:
        return self._replace(colonies=face_down(self.colonies))


class Shown(NamedTuple):
    """At a real table: a player's colonies, as far as they have been entered."""

    colonies: tuple[str, ...]

    def masked(self) -> Shown:
        return Shown(face_down(self.colonies))


class InHand(NamedTuple):
    """The same for the hand that a player holds."""

    deck: str
    cards: tuple[str, ...]

    def masked(self) -> InHand:
        return InHand(self.deck, face_down(self.cards))


class SwappedColonies(NamedTuple):
    rival: int
    gave: str
    got: str
    own_count: int
    rival_count: int

    def masked(self) -> SwappedColonies:
        return self._replace(gave=HIDDEN, got=HIDDEN)


class BoughtContract(NamedTuple):
    rival: int
    region: str
    cost: int
    rival_count: int  # before the sale

    def masked(self) -> BoughtContract:
        return self._replace(region=HIDDEN)


class Lowered(NamedTuple):
    rival: int
    industry: Industry
    price: Price


class Dumped(NamedTuple):
    rival: int
    gave: Industry
    got: Industry


class Received(NamedTuple):
    amount: int


class Paid(NamedTuple):
    owed: int
    paid: int


class Owed(NamedTuple):
    """A debt of a player whose cash is a guess, and may not cover it."""

    owed: int


class Margin(NamedTuple):
    sector: str
    price: int
    supplier: str
    supplier_price: int
    pawns: int

    @property
    def each(self) -> int:
        return self.price - self.supplier_price


class Payout(NamedTuple):
    margins: tuple[Margin, ...]
    amount: int  # what changed hands, which is less than the margins when debt is forgiven
    is_known: bool = True  # if not, it is a debt that a guessed amount of cash may not cover


class Forgiven(NamedTuple):
    owed: int
    paid: int


class TookOver(NamedTuple):
    rival: int
    industry: Industry
    factor: int


class Scored(NamedTuple):
    part: str
    points: tuple[int, ...]
    cash: tuple[int, ...]
    cash_per_point: int


class Finished(NamedTuple):
    totals: tuple[int, ...]
    cash: tuple[int, ...]
    ranks: tuple[int, ...]
    is_guessed: bool = False  # the figures are those of the stand-ins for open guesses
    is_estimate: bool = False  # they rest on cards or cash that were made up
