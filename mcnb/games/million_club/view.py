"""The attributes of a view of Million Club. docs/views.md lists them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mcnb.core import attributes
from mcnb.core.attributes import ByName, read_only
from mcnb.core.events import HIDDEN
from mcnb.core.game import View
from mcnb.games.million_club.engine import moves, scoring
from mcnb.games.million_club.engine.components import DISCS, TYPES, HouseRules, Industry
from mcnb.games.million_club.engine.state import State


class Pawn(NamedTuple):
    player: str
    sector: str | None  # only on the Lobby and the Exchange


@dataclass(frozen=True)
class Seat(attributes.Seat):
    cash: int | None  # None while a position leaves it open
    cash_range: tuple[int, int]  # the least and the most that it can be
    industries: tuple[Industry, ...]
    colonies: tuple[str | None, ...]  # None for a card not seen
    sure_points: int  # the least that it would score now, whatever the unseen cards and guesses are
    unplaced_pawns: int
    role: str | None


@dataclass(frozen=True, repr=False)
class Choice(attributes.Choice):
    cost: int = 0
    disc: str | None = None
    sector: str | None = None
    origin: str | None = None  # the sector that the Lobbyist's pawn leaves
    card: str | None = None
    industry: Industry | None = None
    target: Industry | None = None  # the rival's industry, in Dumping
    mine: str | None = None  # the colonies of a swap
    theirs: str | None = None
    player: str | None = None  # the rival, or who is to start


class MillionClubView(View):
    _masked: State
    rules: HouseRules
    seats: Mapping[str, Seat]
    me: Seat | None
    choices: tuple[Choice, ...]

    @read_only
    def prices(self) -> Mapping[str, int]:
        """The share price of each type."""
        return ByName(self._masked.prices)

    @read_only
    def margins(self) -> Mapping[str, int]:
        """What a pawn in each sector of the Exchange earns at these prices."""
        return ByName({type: self._masked.margin(type) for type in TYPES})

    @read_only
    def industries(self) -> Mapping[str, tuple[Industry, ...]]:
        """Each player's, by name."""
        return ByName(zip(self.names, self._masked.industries, strict=True))

    @read_only
    def suppliers(self) -> Mapping[str, str]:
        """The type that each type depends on."""
        return ByName({type: self.rules.supplier(type) for type in TYPES})

    @read_only
    def pawns(self) -> Mapping[str, tuple[Pawn, ...]]:
        """By disc, in the order of arrival."""
        placed = self._masked.pawns
        return ByName(
            {disc: tuple(Pawn(self.names[p.seat], p.sector or None) for p in placed[disc]) for disc in DISCS}
        )

    @read_only
    def privileges(self) -> Mapping[str, str | None]:
        """By disc, who has its privilege as the pawns stand."""
        return ByName({disc: self.name_of(self._masked.privileged(disc)) for disc in DISCS})

    @read_only
    def closed_disc(self) -> str | None:
        """None during the set-up."""
        return self.rules.closed_disc(self.round) if self.round else None

    @read_only
    def start_player(self) -> str:
        return self.names[self._masked.start_player]

    @read_only
    def hand(self) -> tuple[str | None, ...]:
        """The cards of the draft under way; None for each unless the seat holds them."""
        return _cards(self._masked.hand)

    def describe_seat(self, name: str, index: int) -> Seat:
        state: State = self.state
        return Seat(
            name,
            index,
            cash=None if state.cash_range(index) else state.cash[index],
            cash_range=state.cash_bounds(index),
            industries=state.industries[index],
            colonies=_cards(state.colonies[index]),
            sure_points=sum(scoring.sure_parts(state, index).values()),
            unplaced_pawns=state.unplaced_pawns().count(index),
            role=state.roles[index] if state.roles else None,
        )

    def describe_move(self, notation: str, kind: str, move: moves.Move) -> Choice:
        parts = move._asdict()
        return Choice(
            notation,
            kind,
            cost=self._cost(move),
            card=parts.get("card", parts.get("intrigue")),
            player=self.name_of(parts.get("rival", parts.get("player"))),
            **{
                key: parts.get(key) or None
                for key in ("disc", "sector", "origin", "industry", "target", "mine", "theirs")
            },
        )

    def _cost(self, move: moves.Move) -> int:
        if isinstance(move, moves.Takeover):
            return self.rules.takeover_cost(move.industry)
        if isinstance(move, moves.Buy):
            return self.rules.contract_cost if self.phase == "intrigue" else self.rules.card_cost(self.phase)
        return 0


def _cards(cards: Iterable[str]) -> tuple[str | None, ...]:
    """Those that are known come first."""
    return tuple(None if card == HIDDEN else card for card in sorted(cards, key=lambda card: card == HIDDEN))
