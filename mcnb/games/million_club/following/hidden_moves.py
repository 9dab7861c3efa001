"""The decisions about cards that the follower may not see: what can be entered, and how it is played."""

from mcnb.core.events import HIDDEN
from mcnb.games.million_club.engine.moves import PASS, Buy, Choose, Discard, Move, Pass, Pick, SwapColonies
from mcnb.games.million_club.engine.rules import drafts, intrigue, setup
from mcnb.games.million_club.engine.state import Step, distinct
from mcnb.games.million_club.following.table import Options, Play, Table, faces_among, holding

UNSEEN: tuple[Move, ...] = (Buy(HIDDEN), Discard(HIDDEN), Choose(HIDDEN), SwapColonies(HIDDEN, HIDDEN))


def picks(table: Table, step: Step) -> tuple[Move, ...]:
    """R11: an intrigue is picked openly."""
    return tuple(map(Pick, faces_among(table.hand, "intrigue")))


def pick(table: Table, step: Step, move: Pick) -> None:
    table.hand = holding(table.hand, move.intrigue)
    intrigue.pick(table, step, move)


def offers(table: Table, step: Step) -> tuple[Move, ...]:
    """MC-6.1, MC-8.1: an industry is bought face up, and a card is set aside face down."""
    deck, is_own = table.phase, step.seat == table.follower
    is_open = deck == "industries" or table.rules.open_colonies
    held = distinct(table.hand) if is_own else [HIDDEN]
    bought = [*faces_among(table.hand, deck)] if is_own or is_open else []
    bought += [HIDDEN] if HIDDEN in held and not is_open else []
    return (*map(Buy, bought), *map(Discard, held))


def purchases(table: Table, step: Step) -> tuple[Move, ...]:
    can_pay = table.can_pay(step.seat, table.rules.card_cost(table.phase))
    return tuple(move for move in offers(table, step) if can_pay or isinstance(move, Discard))


def take(table: Table, step: Step, move: Buy | Discard) -> None:
    if move.card != HIDDEN or step.seat != table.follower:
        table.hand = holding(table.hand, move.card)
    drafts.take(table, step, move)


def colony_swaps(table: Table, step: Step) -> tuple[Move, ...]:
    own, rivals = (faces_among(table.colonies[seat], "colonies") for seat in (step.seat, step.rival))
    if not table.sees(step.seat, step.rival):
        return (SwapColonies(HIDDEN, HIDDEN), PASS) if own else (PASS,)
    return (*[SwapColonies(mine, theirs) for mine in own for theirs in rivals if mine != theirs], PASS)


def swap_colonies(table: Table, step: Step, move: SwapColonies | Pass) -> None:
    if isinstance(move, SwapColonies):
        table.colonies[step.seat] = holding(table.colonies[step.seat], move.mine)
        table.colonies[step.rival] = holding(table.colonies[step.rival], move.theirs)
    intrigue.swap_colonies(table, step, move)


def contracts(table: Table, step: Step) -> tuple[Move, ...]:
    if not table.can_pay(step.seat, table.rules.contract_cost):
        return (PASS,)
    is_seen = table.sees(step.seat, step.rival)
    return (*map(Buy, faces_among(table.colonies[step.rival], "colonies") if is_seen else [HIDDEN]), PASS)


def buy_contract(table: Table, step: Step, move: Buy | Pass) -> None:
    if isinstance(move, Buy):
        table.colonies[step.rival] = holding(table.colonies[step.rival], move.card)
    intrigue.buy_contract(table, step, move)


def colony_choices(table: Table, step: Step) -> tuple[Move, ...]:
    return setup.colony_choices(table, step) if table.sees(step.seat) else (Choose(HIDDEN),)


# By kind: the options for all that the table shows, and how one is played.
DECISIONS: dict[str, tuple[Options, Play]] = {
    "intrigue": (picks, pick),
    **dict.fromkeys(("colonies", "acquisition", "industries", "opportunity"), (purchases, take)),
    "swap-colony": (colony_swaps, swap_colonies),
    "buy-contract": (contracts, buy_contract),
    "choose-colony": (colony_choices, setup.choose_colony),
}


def deck_of(table: Table, step: Step) -> str:
    """The one whose clues say which options can be true."""
    return table.phase if step.kind in drafts.HAND_KINDS else "colonies"
