"""Million Club as numbers, for `mcnb.env`."""

from itertools import permutations, product

from mcnb.core.encoding import Encoding, Numbers
from mcnb.core.events import HIDDEN
from mcnb.games.million_club.engine import moves
from mcnb.games.million_club.engine.components import (
    DISCS,
    INTRIGUES,
    MAX_LEVEL,
    MIN_LEVEL,
    REGIONS,
    ROLES,
    SECTOR_DISCS,
    TYPES,
    Industry,
)
from mcnb.games.million_club.engine.rules import DECISIONS
from mcnb.games.million_club.engine.state import State

_INCREASES = 3  # the rules set no limit, so a card with that many takes a further action
_MORE, _MORE_OF_THEIRS = f"card with {_INCREASES} more increases", f"target with {_INCREASES} more increases"
_LEVELS = range(MIN_LEVEL, MAX_LEVEL + 1)
_CARDS = [Industry(*card) for card in product(TYPES, _LEVELS, range(_INCREASES))]
_SPOTS = [(disc, sector) for disc in DISCS for sector in (TYPES if disc in SECTOR_DISCS else [""])]


def _spot(disc: str, sector: str) -> str:
    return f"{disc} {sector}".strip()


def _with_card(words: str, card: Industry, more: str = _MORE) -> list[str]:
    times, increases = divmod(card.increases, _INCREASES)
    return [*[more] * times, f"{words} {card._replace(increases=increases)}"]


class MillionClubEncoding(Encoding):
    def lay_out(self) -> None:
        self._lay_out_actions()
        self.decision = self.add_fields("decision", DECISIONS)
        self.to_move = self.add_seat_fields("to move")
        self.rival = self.add_seat_fields("rival in question")
        self.sector = self.add_fields("sector in question", TYPES)
        self.rotations = self.add_field("rotations left")
        self.round, self.rounds_left = self.add_field("round"), self.add_field("rounds left")
        self.phase = self.add_fields("phase", ("setup", "placement", *DISCS, "round-end", "scoring"))
        self.closed = self.add_fields("closed", DISCS)
        self.prices, self.margins = self.add_fields("price", TYPES), self.add_fields("margin", TYPES)
        self.hand = self.add_fields("hand", (*INTRIGUES, *REGIONS, *TYPES, HIDDEN))
        self.starts, self.cash = self.add_seat_fields("start player"), self.add_seat_fields("cash")
        self.roles = self.add_seat_groups("role", ROLES)
        self.industries = self.add_seat_groups("industries", product(TYPES, _LEVELS))
        self.increases = self.add_seat_groups("increases", TYPES)
        self.colonies = self.add_seat_groups("colonies", (*REGIONS, HIDDEN))
        self.pawns = [
            {spot: self.add_field(f"+{seat} pawns {_spot(*spot)}") for spot in _SPOTS}
            for seat in range(self.players)
        ]
        self.first_pawn = self.add_seat_groups("first pawn", DISCS)

    def _lay_out_actions(self) -> None:
        add, rivals, dealt = self.add_actions, self.rivals, (*REGIONS, *TYPES)
        add(["pass", *(f"place {_spot(*spot)}" for spot in _SPOTS)])
        add(f"move {origin} to {_spot(*spot)}" for origin in TYPES for spot in _SPOTS if spot[0] != "lobby")
        add(f"pick {intrigue}" for intrigue in INTRIGUES)
        add(f"{verb} {card}" for verb in ("buy", "discard", "choose") for card in dealt)
        add(f"{verb} {card}" for verb in ("develop", "withdraw", "boost") for card in _CARDS)
        add(f"inspect {rival}" for rival in rivals)
        add(f"start {seat}" for seat in ("+0", *rivals))
        add(f"swap {mine} for {theirs}" for mine, theirs in permutations(REGIONS, 2))
        add(" ".join(map(str, words)) for words in product(("lower", "takeover", "for"), rivals, _CARDS))
        add([*(f"swap {card}" for card in _CARDS), _MORE, _MORE_OF_THEIRS], may_go_on=True)

    def spell(self, move: moves.Move, seat: int) -> list[str]:
        verb = move.notation.partition(" ")[0]
        match move:
            case moves.Develop(card) | moves.Withdraw(card) | moves.Boost(card):
                return _with_card(verb, card)
            case moves.Lower(rival, card) | moves.Takeover(rival, card):
                return _with_card(f"{verb} {self.relative(rival, seat)}", card)
            case moves.Dump(card, rival, target):
                theirs = _with_card(f"for {self.relative(rival, seat)}", target, _MORE_OF_THEIRS)
                return [*_with_card(verb, card), *theirs]
            case moves.Inspect(other) | moves.Start(other):
                return [f"{verb} {self.relative(other, seat)}"]
        return [move.notation.format_map(move._asdict()).strip()]

    def observe(self, table: State, seat: int, out: Numbers) -> None:
        if table.agenda:
            step = table.agenda[-1]
            out[self.decision[step.kind]] = out[self.to_move[step.seat - seat]] = 1
            out[self.rotations] = step.left
            if step.rival >= 0:
                out[self.rival[step.rival - seat]] = 1
            if step.sector:
                out[self.sector[step.sector]] = 1
        out[self.round], out[self.rounds_left] = table.round, table.rules.rounds - table.round
        out[self.phase[table.phase]] = out[self.starts[table.start_player - seat]] = 1
        if table.round:
            out[self.closed[table.rules.closed_disc(table.round)]] = 1
        for sector, price in table.prices.items():
            out[self.prices[sector]], out[self.margins[sector]] = price, table.margin(sector)
        for card in table.hand:
            out[self.hand[card]] += 1
        for disc, pawns in table.pawns.items():
            if pawns:
                out[self.first_pawn[pawns[0].seat - seat][disc]] = 1
                for owner, sector in pawns:
                    out[self.pawns[owner - seat][disc, sector]] += 1
        self._observe_holdings(table, seat, out)

    def _observe_holdings(self, table: State, seat: int, out: Numbers) -> None:
        for owner, cash in enumerate(table.cash):
            other = owner - seat
            out[self.cash[other]] = cash
            industries, colonies = self.industries[other], self.colonies[other]
            for type, level, increases in table.industries[owner]:
                out[industries[type, level]] += 1
                if increases:
                    out[self.increases[other][type]] += increases
            for region in table.colonies[owner]:
                out[colonies[region]] += 1
        for owner, role in enumerate(table.roles):
            out[self.roles[owner - seat][role]] = 1
