"""HA-2: the set-up."""

from collections import Counter
from typing import TypeVar

from mcnb.core.chance import Chance
from mcnb.core.frozen import shared
from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.components import AFRICA, Components
from mcnb.games.heart_of_africa.engine.moves import Start
from mcnb.games.heart_of_africa.engine.state import NOBODY, State, Step, Tiles

T = TypeVar("T")


def shuffled(chance: Chance, deck: str, box: tuple[T, ...], pieces: tuple[T, ...]) -> tuple[T, ...]:
    """`pieces` in the order in which the whole `box` falls, so one more or less leaves the others alone."""
    is_there = _are_among(box, pieces)
    return tuple([box[place] for place in chance.order(deck, len(box)) if is_there[place]])


@shared
def _are_among(box: tuple[object, ...], pieces: tuple[object, ...]) -> list[bool]:
    """For each piece in the box. Of several copies, the first are."""
    left, is_there = Counter(pieces), []
    for piece in box:
        is_there.append(left[piece] > 0)
        left[piece] -= 1
    return is_there


def fixed_tiles(box: Components) -> dict[str, str]:
    return {id: region.commodity for id, region in box.regions.items() if region.commodity}


def lay_out(state: State) -> None:
    """HA-2.1, HA-2.2."""
    box, stock = state.components, state.components.start[state.players]
    tiles, commodities = fixed_tiles(box), box.commodities
    if not state.rules.fixed_layout:
        tiles = dict(zip(tiles, shuffled(state.chance, "tiles", box.tiles, box.tiles), strict=False))
        commodities = shuffled(state.chance, "prices", commodities, commodities)
    dealt = dict(zip(commodities, stock.prices, strict=True))
    state.tiles = Tiles(tiles)
    state.prices = {each: dealt[each] for each in box.commodities} | {AFRICA: box.exchange.africa_start}
    state.posts = tuple(sorted(id for id, region in box.regions.items() if region.trading_post))
    for site in tiles:
        state.add_traders(NOBODY, site, stock.neutrals_per_site)


def deal(state: State, step: Step) -> None:
    """HA-2.1 to HA-2.4. The stacks are shuffled now, and the queue is laid when the first round begins."""
    box, stock, chance = state.components, state.components.start[state.players], state.chance
    lay_out(state)
    state.stack = shuffled(chance, "markers", box.markers, box.markers)
    state.bonus_stack = shuffled(chance, "bonuses", box.bonuses, box.bonuses)
    state.standings = tuple(chance.order("standings", state.players))
    for seat, points in zip(state.standings, stock.scores, strict=True):
        state.points[seat], state.influence[seat] = points, stock.influence
        state.bonuses[seat] = tuple(sorted(state.bonus_stack[: stock.bonus_markers]))
        state.bonus_stack = state.bonus_stack[stock.bonus_markers :]
    state.sort_standings()
    state.schedule(*(Step("start", seat) for seat in reversed(state.standings)))
    if state.log:
        state.log.add("HA-2.1", None, facts.LaidOut(len(state.tiles), tuple(state.prices.items())))
    take_seats(state, step)


def take_seats(state: State, step: Step) -> None:
    if state.log:
        for seat in state.standings:
            holdings = state.points[seat], state.influence[seat], state.reputation[seat]
            state.log.add("HA-2.3", seat, facts.Seated(*holdings, state.named_bonuses(seat)), (seat,))


def landings(state: State, step: Step) -> tuple[Start, ...]:
    taken = state.rivals_regions(NOBODY).union(state.neutrals)
    return tuple(Start(region) for region in state.components.coasts if region not in taken)


def land(state: State, step: Step, move: Start) -> None:
    """HA-2.5."""
    traders = state.components.start[state.players].traders
    state.add_traders(step.seat, move.region, traders)
    if state.log:
        state.log.add("HA-2.5", step.seat, facts.Landed(state.region(move.region), traders))
