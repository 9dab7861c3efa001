"""The rules of thumb by which `standard` rates its options, in points."""

from collections.abc import Collection, Iterable
from operator import attrgetter
from typing import Any

from mcnb.games.million_club.bots.places import Places
from mcnb.games.million_club.bots.worth import Worth
from mcnb.games.million_club.engine import moves
from mcnb.games.million_club.engine.state import State

_WHERE = attrgetter("disc", "sector")


class Rater:
    """Rates the options of the player to move. It overlooks the privileges of the discs `forgotten`."""

    def __init__(self, state: State, forgotten: Collection[str] = ()) -> None:
        self.state = state
        self.step = step = state.agenda[-1]
        self.seat = step.seat
        self.worth = Worth(state, step.seat)
        if step.kind in ("place", "lobbyist"):
            self.places = Places(self.worth, forgotten)

    def ratings(self, options: Iterable[Any]) -> list[float]:
        """The same as `rate` for each."""
        if self.step.kind != "place":
            return [*map(self.rate, options)]
        return [
            action + privilege for action, privilege in map(self.places.__getitem__, map(_WHERE, options))
        ]

    def rate(self, move: Any) -> float:
        worth = self.worth
        match type(move):  # far quicker than patterns of classes
            case moves.Develop | moves.Boost:
                if self.step.kind == "unfair-competition":
                    return worth.unfair_competition(move.industry.type)
                return worth.develop(move.industry)
            case moves.Withdraw:
                return worth.withdraw(move.industry, self.step.left)
            case moves.Pass:
                return 0.0
            case moves.Buy:
                return worth.new_card(move.card) - worth.spending(self.price)
            case moves.Discard:
                return 0.001 * self.state.hand.count(move.card) - 0.01
            case moves.Pick:
                return worth.intrigue(move.intrigue)
            case moves.Place | moves.Relocate:
                action, privilege = self.places[move.disc, move.sector]
                return action + privilege
            case moves.Dump:
                return worth.dump(move.industry, move.rival, move.target)
            case moves.Takeover:
                return worth.takeover(move.rival, move.industry)
            case moves.Inspect:
                colonies: tuple[str, ...] = self.state.colonies[move.rival]
                return len(set(colonies)) / 10 + len(colonies)
            case moves.SwapColonies:
                return worth.new_colonies(move.mine)[move.theirs]
            case moves.Lower:
                return float(move.industry.value)
            case moves.Choose:
                return worth.new_card(move.card)
        return float(move.player == self.seat)

    @property
    def price(self) -> int:
        """Of the cards on offer."""
        rules = self.state.rules
        return rules.contract_cost if self.step.kind == "buy-contract" else rules.card_cost(self.state.phase)
