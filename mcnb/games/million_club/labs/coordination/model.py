"""The prepared table, and the two games that Yellow and Blue play on it with their last pawns."""

from collections.abc import Hashable, Sequence
from functools import cache, lru_cache
from math import inf
from typing import NamedTuple

from mcnb.core.chance import Chance
from mcnb.games.million_club.engine import scoring
from mcnb.games.million_club.engine.components import DISCS, Industry
from mcnb.games.million_club.engine.moves import Discard, Move
from mcnb.games.million_club.engine.notation import read_industry
from mcnb.games.million_club.engine.state import State
from mcnb.games.million_club.labs.coordination.theory import CELLS, Cell, TwoByTwo
from mcnb.games.million_club.labs.prepared import cards_worth, prepared
from mcnb.teach import engine

ENGINE = engine("million-club")
PER_POINT: int = ENGINE.printed_rules.cash_per_point
YELLOW, BLUE = 0, 1
ROUND, CASH = 8, 2  # Intrigue is closed; Yellow and Blue can pay for one colony each

# Yellow's industries, and Blue's.
CARDS = {
    "alike": (("factories:2", "raw-materials:2", "transport:2"),) * 2,
    "leaning": (
        ("factories:2", "raw-materials:2", "transport:3+1"),
        ("factories:3+1", "raw-materials:2", "transport:2"),
    ),
    "apart": (("factories:2",), ("transport:2",)),
}
STRATEGIES = {
    "sector": ("place lobby factories", "place lobby transport"),
    "entry": ("place lobby transport", "place exchange factories"),
}

_WHITES_CARDS = (*cards_worth("raw-materials", 9), *cards_worth("transport", 9))
# Red and White tie at the Exchange, so nobody can win a takeover there.
_EARLIER_PAWNS = ("exchange factories",) * 2 + ("colonies",) * 2 + ("exchange factories",) * 2

# A last table, with the points there of each seat that has asked, since every earlier decision asks again.
_End = tuple[State, dict[int, float]]
_Solved = dict[Hashable, _End]  # by table, under the same house rules


class Setting(NamedTuple):
    cards: str
    margin: int  # what a pawn on factories earns at the Exchange
    privileges: bool


class Gain(NamedTuple):
    """What a player's last pawn adds."""

    points: float
    value: int  # of their industries
    cash: int


def table(setting: Setting) -> State:
    """Only Yellow and Blue have a pawn left. Red owns as many factories as the margin needs."""
    yellow, blue = CARDS[setting.cards]
    others = [read_industry(card) for card in (*yellow, *blue, *_WHITES_CARDS)]
    factories, supplier = (
        sum(card.value for card in others if card.type == type) for type in ("factories", "raw-materials")
    )
    red = cards_worth("factories", supplier + setting.margin - factories)
    game = prepared(
        round=ROUND,
        start_player="Red",
        players=[
            {"cash": CASH, "industries": list(yellow), "colonies": ["africa"]},
            {"cash": CASH, "industries": list(blue), "colonies": ["america"]},
            {"cash": 9, "industries": red, "colonies": ["asia"] * 3},
            {"cash": 6, "industries": list(_WHITES_CARDS), "colonies": ["india"] * 3},
        ],
        decks={"colonies": ["asia", "india"] * 3},
        rules={"privileges": setting.privileges},
        moves=[f"place {place}" for place in _EARLIER_PAWNS],
    )
    assert isinstance(game.state, State)
    return game.state


def points(state: State, seat: int) -> float:
    """The score, with spare cash as a fraction of a point, since the game goes on."""
    return _for_cards(tuple(state.industries), tuple(state.colonies), seat) + state.cash[seat] / PER_POINT


@lru_cache(maxsize=1024)
def _for_cards(
    industries: tuple[tuple[Industry, ...], ...], colonies: tuple[tuple[str, ...], ...], seat: int
) -> int:
    state = State.empty(len(industries), ENGINE.printed_rules, Chance(0))
    state.industries, state.colonies = list(industries), list(colonies)
    return sum(scoring.parts(state, seat).values())


def best_play(state: State, solved: _Solved | None = None) -> State:
    """Backward induction: the table at the agenda's end, if each player always goes for their own points."""
    return _best_end(state, ENGINE.advance(state), {} if solved is None else solved)[0]


def _best_end(state: State, options: Sequence[Move], solved: _Solved) -> _End:
    """Many placements and orders of moves lead to one table, which is `solved` only once.

    The last option is played on `state` itself.
    """
    if not options:
        return state, {}
    cards = *state.industries, *state.colonies, state.hand, state.deck
    have_acted = DISCS.index(state.phase) if state.phase in DISCS else 0
    pawns = [state.pawns[disc] for disc in DISCS[have_acted:]]
    # The steps after the next follow from the pawns.
    key = state.agenda[-1], len(state.agenda), *state.cash, *pawns, *cards
    if best := solved.get(key):
        return best
    seat, most, options = state.agenda[-1].seat, -inf, _differing(state, options)
    for move in options:
        line = state if move is options[-1] else state.copy()
        end, known = _best_end(line, ENGINE.play(line, move), solved)
        if seat not in known:
            known[seat] = points(end, seat)
        if known[seat] > most:
            most, best = known[seat], (end, known)
    assert best
    solved[key] = best
    return best


def _differing(state: State, options: Sequence[Move]) -> Sequence[Move]:
    """With a draft's last pick, it makes no difference which card is discarded."""
    if type(options[-1]) is Discard and state.agenda[-2].kind != state.agenda[-1].kind:
        while len(options) > 1 and type(options[-2]) is Discard:
            options = options[:-1]
    return options


def played(start: State, placements: Sequence[str], solved: _Solved | None = None) -> State:
    """The table after the last disc, with these pawns placed and no others."""
    state = start.copy()
    state.agenda = [step for step in state.agenda if step.kind != "end-round"]
    for placement in placements:
        ENGINE.play(state, ENGINE.read_move(placement, ENGINE.seat_names))
    state.agenda = [step for step in state.agenda if step.kind != "place"]
    return best_play(state, solved)


@cache
def gains(game: str, setting: Setting) -> dict[Cell, tuple[Gain, Gain]]:
    """For each pair of strategies: what Yellow and Blue have more than without their last pawns."""
    start, solved = table(setting), _Solved()
    without = played(start, [], solved)
    ends = {cell: played(start, [STRATEGIES[game][strategy] for strategy in cell], solved) for cell in CELLS}
    return {cell: (_gain(without, end, YELLOW), _gain(without, end, BLUE)) for cell, end in ends.items()}


def _gain(before: State, after: State, seat: int) -> Gain:
    value = scoring.parts(after, seat)["industries"] - scoring.parts(before, seat)["industries"]
    return Gain(points(after, seat) - points(before, seat), value, after.cash[seat] - before.cash[seat])


def payoffs(game: str, setting: Setting) -> TwoByTwo:
    return TwoByTwo(
        {cell: (row.points, column.points) for cell, (row, column) in gains(game, setting).items()}
    )
