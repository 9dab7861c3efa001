"""A table at a round's start as numbers for the evaluator."""

from collections.abc import Sequence

import numpy as np

from mcnb.core.features import Array, beside_mean, clipped, each_of, lead, stacked
from mcnb.core.frozen import shared
from mcnb.games.heart_of_africa.bots.search_model import notes
from mcnb.games.heart_of_africa.engine import scoring
from mcnb.games.heart_of_africa.engine.components import PLAIN, Components
from mcnb.games.heart_of_africa.engine.rules import auction
from mcnb.games.heart_of_africa.engine.state import State

POINT_UNIT = 2
_FAR = 20  # rounds: an end that is further off makes no difference
_NEARBY = 3  # so many of the best free regions count as room to grow
_NOTHING_NEARBY = (0,) * _NEARBY


def rounds_left(state: State) -> int:
    """At most, this one included."""
    pairs = len(state.stack) // 2 + len(state.queue) + (state.phase != "auction")
    limit = state.rules.round_limit
    return min(pairs, limit - state.round + 1) if limit else pairs


def features(states: Sequence[State]) -> Array:
    players = states[0].players
    seats = np.array([_seats(state) for state in states], float).reshape(len(states), players, -1)
    points, influence, limit, place, bonus, *pieces = seats.transpose(2, 0, 1)
    score, spare, room, *land = np.array([_remembered_map(state) for state in states]).transpose(2, 0, 1)
    tables = np.array([_table(state) for state in states], float)
    target, rounds, *offer = tables.T[..., None]

    to_go = target - points.max(1, keepdims=True)
    turns = np.minimum(np.minimum(to_go / 10, rounds / players), 4)  # that each seat may still get
    after_a_turn = points + score + bonus
    surplus = after_a_turn - target
    winning_bid = np.where(surplus >= 0, np.minimum(influence + surplus, limit), 0)
    prospect = points + bonus + 0.6 * influence + (turns + 0.5) * (score + np.minimum(spare, 3))
    leads = each_of(lead, points, after_a_turn, limit, prospect, winning_bid)
    edges = each_of(beside_mean, points, influence, prospect, score)
    return stacked(
        points / POINT_UNIT,
        *edges[:3] / 8,
        *clipped(leads[:4] / 8, -3, 3),
        clipped(leads[0], -8, 8) / rounds / 2,
        *(np.minimum(influence, cap) / cap for cap in (3, 8, 16)),
        *(place / (players - 1), place == 0, place == players - 1),
        *(score / 6, edges[3] * turns / 8, bonus / 4, spare / 3, room / 4),
        np.minimum(spare, 3) * room / 12,
        *(clipped(surplus / 10, -3, 1), clipped(surplus + 4, 0, 6) / 3, surplus >= 0),
        *(clipped(leads[4] / 5, -2, 2), (surplus >= 0) & (leads[2] > 0)),
        *land,
        *pieces,
        *(np.minimum(to_go, 60) / 20, turns / 2, 1 / rounds, rounds / _FAR, *offer),
        *(players / 3, players == 2, players == 3),
    )


def _seats(state: State) -> list[float]:
    """The same numbers for one seat after the other."""
    numbers: list[float] = []
    for seat, points in enumerate(state.points):
        numbers += (
            points,
            state.influence[seat],
            auction.bid_limit(state, seat),
            state.standings.index(seat),
            scoring.best_bonus(state, seat),
            state.reputation[seat] / 2 - 1,
            1 if state.wholesalers[seat] else 0,
            len(state.kept[seat]) / 2,
            len(state.bonuses[seat]),
        )
    return numbers


def _remembered_map(state: State) -> Array:
    """Six in seven playouts of a search end on a map that an earlier one has ended on."""
    noted = notes.on_map(state)
    if noted.features is None:
        noted.features = _map(state)
    return noted.features


def _map(state: State) -> Array:
    """By seat, the numbers that follow from the map and the exchange."""
    box, neutrals, tiles, values = state.components, state.neutrals, state.tiles, state.components.scoring
    worth, holders = scoring.region_points(state), scoring.controllers(state)
    posts = scoring.post_counts(state, holders)
    second, first = sorted(posts)[-2:]
    numbers: list[float] = []
    for seat, own in enumerate(state.traders):
        controlled = sites = income = contested = lone = nuisance = 0
        for region, traders in own.items():
            if region in neutrals:
                nuisance += neutrals[region]
            if holders[region] != seat:
                contested += worth[region]
                continue
            controlled += 1
            sites += region in tiles
            income += worth[region]
            if traders == 1:
                lone += worth[region]
        free = [
            worth[each] - neutrals[each] if each in neutrals else worth[each]
            for each in _near(box, frozenset(own))
            if each not in holders
        ]
        free += _NOTHING_NEARBY
        free.sort()
        post_lead = posts[seat] - (second if posts[seat] == first else first)
        numbers += (
            income + nuisance * values.per_neutral + (values.most_posts if post_lead > 0 else 0),
            sum(own.values()) - len(own),
            sum(free[-_NEARBY:]),
            controlled / 3,
            sites / 2,
            contested / 3,
            lone / 6,
            nuisance / 3,
            posts[seat] / 2,
            1 if post_lead > 2 else -1 if post_lead < -2 else post_lead / 2,
            holders.get(box.heart) == seat,
        )
    return np.array(numbers, float).reshape(len(posts), -1)


@shared
def _near(box: Components, regions: frozenset[str]) -> tuple[str, ...]:
    return tuple({each for region in regions for each in box.reach[region]} - regions)


def _table(state: State) -> list[float]:
    """The target, the rounds left, and what is on offer."""
    pair = state.queue[0] if state.phase == "auction" else state.won  # nobody had a choice of bids
    functions = [marker.function for marker in pair]
    return [
        state.rules.target,
        min(rounds_left(state), _FAR),
        sum([marker.points for marker in pair]) / 4,
        2 - functions.count(PLAIN),
        functions.count("build-post"),
        state.pool / 3,
    ]
