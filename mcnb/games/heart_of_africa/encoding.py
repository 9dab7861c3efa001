"""Heart of Africa as numbers, for `mcnb.env`. The actions and fields follow from the components."""

from itertools import product
from typing import Any

from mcnb.core.encoding import Encoding, Numbers
from mcnb.games.heart_of_africa.engine import moves
from mcnb.games.heart_of_africa.engine.components import (
    COMMODITIES,
    EXCHANGE,
    FACE_DOWN,
    FUNCTIONS,
    Components,
)
from mcnb.games.heart_of_africa.engine.rules import DECISIONS
from mcnb.games.heart_of_africa.engine.state import NOBODY, Palaver, State, Step

_AMOUNTS = 32  # a bid or a stake of that much takes a further action
_MORE = f"{_AMOUNTS} more"


def _name(move: moves.Move) -> str:
    return move.notation.format_map(move._asdict())


def _moves_without_a_rival(box: Components) -> list[moves.Move]:
    borders = [(id, other) for id, region in box.regions.items() for other in region.neighbours]
    to_a_region = (moves.PutNeutral, moves.Place, moves.Choose, moves.FaceNeutrals, moves.Send, moves.SendAll)
    return [
        *(moves.PASS, moves.DONE, moves.KEEP, moves.STAND, moves.RETREAT),
        *(moves.PAY, moves.REDRAW, moves.REFUSE, moves.BUY_REPUTATION),
        *map(moves.Start, box.coasts),
        *(kind(amount) for kind in (moves.Bid, moves.StakeInfluence) for amount in range(_AMOUNTS)),
        *map(moves.TakePoints, box.markers),
        *(kind(*border) for kind in (moves.Walk, moves.WalkWholesaler) for border in borders),
        *(kind(region) for kind in to_a_region for region in box.regions),
        *(kind(marker) for kind in (moves.Raise, moves.Lower) for marker in EXCHANGE),
        *(kind(function) for kind in (moves.Play, moves.StakeMarker) for function in FUNCTIONS),
        *(kind(bonus) for kind in (moves.StakeBonus, moves.ScoreBonus) for bonus in box.bonuses),
    ]


class HeartOfAfricaEncoding(Encoding):
    def lay_out(self) -> None:
        box: Components = self.rules.components
        self.add_actions(map(_name, _moves_without_a_rival(box)))
        self.add_actions(f"target {rival}" for rival in self.rivals)
        self.add_actions(f"palaver {region} with {rival}" for region in box.regions for rival in self.rivals)
        self.add_actions([_MORE], may_go_on=True)
        self._lay_out_turn(box)
        self._lay_out_table(box)

    def _lay_out_turn(self, box: Components) -> None:
        self.decision = self.add_fields("decision", DECISIONS)
        self.to_move, self.active = self.add_seat_fields("to move"), self.add_seat_fields("active")
        self.leaving, self.origin = self.add_seat_fields("leaving"), self.add_fields("from", box.regions)
        self.round, self.winning_bid = self.add_field("round"), self.add_field("winning bid")
        self.bids = self.add_seat_fields("bid")
        self.action_points, self.has_shifted = self.add_field("action points"), self.add_field("has shifted")
        self.won = self.add_fields("won", dict.fromkeys(box.markers))
        self.stopped = self.add_fields("stopped", box.regions)
        self.wholesaler_stopped = self.add_field("wholesaler stopped")
        self.listed, self.palaver = (
            self.add_fields("listed", box.regions),
            self.add_fields("palaver", box.regions),
        )
        self.rival = self.add_seat_fields("rival in palaver")
        self.stake = self.add_fields("stake", ("influence", "markers", "bonuses", "retreat"))
        self.stone = self.add_fields("stone", ("traders", "influence", "drawn"))

    def _lay_out_table(self, box: Components) -> None:
        markers, bonuses = dict.fromkeys(box.markers), dict.fromkeys(box.bonuses)
        self.seats = list(
            zip(
                *map(self.add_seat_fields, ("place", "points", "influence", "reputation")),
                self.add_seat_groups("traders", box.regions),
                self.add_seat_groups("wholesaler", box.regions),
                self.add_seat_groups("kept", FUNCTIONS),
                self.add_seat_groups("bonus", (*bonuses, FACE_DOWN)),
                strict=True,
            )
        )
        self.neutrals, self.posts = (
            self.add_fields("neutrals", box.regions),
            self.add_fields("post", box.regions),
        )
        sites = [id for id, region in box.regions.items() if region.commodity]
        self.tiles = self.add_fields("tile", product(sites, COMMODITIES))
        self.prices, self.pool = self.add_fields("price", EXCHANGE), self.add_field("pool")
        self.queue = [self.add_fields(f"pair {pair + 1}", markers) for pair in range(box.pairs_on_offer)]
        self.stack, self.used = self.add_field("markers in the stack"), self.add_fields("used bonus", bonuses)

    def spell(self, move: moves.Move, seat: int) -> list[str]:
        match move:
            case moves.Bid(amount) | moves.StakeInfluence(amount):
                times, rest = divmod(amount, _AMOUNTS)
                return [*[_MORE] * times, _name(move._replace(amount=rest))]
            case moves.Target(rival):
                return [f"target {self.relative(rival, seat)}"]
            case moves.FaceRival(region, rival):
                return [f"palaver {region} with {self.relative(rival, seat)}"]
        return [_name(move)]

    def lasting(self, table: State, seat: int) -> tuple[Any, ...]:
        return table.neutrals, table.posts, table.tiles, table.prices, table.queue, table.used_bonuses

    def observe_lasting(self, parts: Any, out: Numbers) -> None:
        neutrals, posts, tiles, prices, queue, used_bonuses = parts
        for region, count in neutrals.items():
            out[self.neutrals[region]] = count
        for region in posts:
            out[self.posts[region]] = 1.0
        for tile in tiles.items():
            out[self.tiles[tile]] = 1.0
        for commodity, price in prices.items():
            out[self.prices[commodity]] = price
        for fields, pair in zip(self.queue, queue, strict=False):
            for marker in pair:
                out[fields[marker]] += 1.0
        for bonus in used_bonuses:
            out[self.used[bonus]] += 1.0

    def observe(self, table: State, seat: int, out: Numbers) -> None:
        if table.agenda:
            self._observe_step(table.agenda[-1], seat, out)
        if table.palaver:
            self._observe_palaver(table.palaver, table.active, seat, out)
        self._observe_turn(table, seat, out)
        self._observe_seats(table, seat, out)
        out[self.pool], out[self.stack] = table.pool, len(table.stack)

    def _observe_step(self, step: Step, seat: int, out: Numbers) -> None:
        out[self.decision[step.kind]] = out[self.to_move[step.seat - seat]] = 1.0
        if step.owner != NOBODY:
            out[self.leaving[step.owner - seat]] = 1.0
        if step.region:
            out[self.origin[step.region]] = 1.0

    def _observe_palaver(self, palaver: Palaver, active: int, seat: int, out: Numbers) -> None:
        out[self.palaver[palaver.region]] = 1.0
        if palaver.rival != NOBODY:
            out[self.rival[palaver.rival - seat]] = 1.0
        if palaver.stakes and (own := palaver.stakes[seat != active]):  # all others are masked
            parts = (own.influence, len(own.markers), len(own.bonuses), own.retreat)
            for field, part in zip(self.stake.values(), parts, strict=True):
                out[field] = part
        if stones := palaver.stones:
            for field, part in zip(self.stone.values(), (*stones[-1], len(stones)), strict=True):
                out[field] = part

    def _observe_turn(self, table: State, seat: int, out: Numbers) -> None:
        out[self.round] = table.round
        if table.bids:
            for bidder, bid in zip(table.standings, table.bids, strict=False):
                out[self.bids[bidder - seat]] = bid
        if table.active == NOBODY:
            return
        out[self.active[table.active - seat]], out[self.winning_bid] = 1.0, table.winning_bid
        out[self.action_points], out[self.has_shifted] = table.action_points, table.has_shifted
        out[self.wholesaler_stopped] = table.wholesaler_stopped
        for marker in table.won:
            out[self.won[marker]] += 1.0
        for region, count in table.stopped.items():
            out[self.stopped[region]] = count
        for region in table.listed:
            out[self.listed[region]] = 1.0

    def _observe_seats(self, table: State, seat: int, out: Numbers) -> None:
        for rank, owner in enumerate(table.standings, 1):
            place, points, influence, reputation, traders, wholesaler, kept, bonuses = self.seats[
                owner - seat
            ]
            out[place], out[points] = rank, table.points[owner]
            out[influence], out[reputation] = table.influence[owner], table.reputation[owner]
            for region, count in table.traders[owner].items():
                out[traders[region]] = count
            if region := table.wholesalers[owner]:
                out[wholesaler[region]] = 1.0
            for function in table.kept[owner]:
                out[kept[function]] += 1.0
            for bonus in table.bonuses[owner]:
                out[bonuses[bonus]] += 1.0
