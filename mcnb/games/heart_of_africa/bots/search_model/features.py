"""A table at a round's start as numbers for the evaluator."""

from collections.abc import Sequence

import numpy as np

from mcnb.core.features import Array, beside_mean, lead
from mcnb.games.heart_of_africa.engine import scoring
from mcnb.games.heart_of_africa.engine.components import AFRICA, PLAIN
from mcnb.games.heart_of_africa.engine.rules import auction
from mcnb.games.heart_of_africa.engine.state import State

POINT_UNIT = 2
_FAR = 20  # rounds: an end that is further off makes no difference
_NEARBY = 3  # so many of the best free regions count as room to grow


def rounds_left(state: State) -> int:
    """At most, this one included."""
    pairs = len(state.stack) // 2 + len(state.queue) + (state.phase != "auction")
    limit = state.rules.round_limit
    return min(pairs, limit - state.round + 1) if limit else pairs


def features(states: Sequence[State]) -> Array:
    seats = np.array([_seats(state) for state in states], float)
    points, influence, limit, place, score, bonus, spare, room, *others = np.moveaxis(seats, 2, 0)
    tables = np.array([_table(state) for state in states], float)
    target, rounds, *offer = tables.T[..., None]
    players = points.shape[1]

    to_go = target - points.max(1, keepdims=True)
    turns = np.minimum(np.minimum(to_go / 10, rounds / players), 4)  # that each seat may still get
    after_a_turn = points + score + bonus
    surplus = after_a_turn - target
    winning_bid = np.where(surplus >= 0, np.minimum(influence + surplus, limit), 0)
    prospect = points + bonus + 0.6 * influence + (turns + 0.5) * (score + np.minimum(spare, 3))
    columns = [
        points / POINT_UNIT,
        *(beside_mean(each) / 8 for each in (points, influence, prospect)),
        *(np.clip(lead(each) / 8, -3, 3) for each in (points, after_a_turn, limit, prospect)),
        np.clip(lead(points), -8, 8) / rounds / 2,
        *(np.minimum(influence, cap) / cap for cap in (3, 8, 16)),
        *(place / (players - 1), place == 0, place == players - 1),
        *(score / 6, beside_mean(score) * turns / 8, bonus / 4, spare / 3, room / 4),
        np.minimum(spare, 3) * room / 12,
        *(np.clip(surplus / 10, -3, 1), np.clip(surplus + 4, 0, 6) / 3, surplus >= 0),
        *(np.clip(lead(winning_bid) / 5, -2, 2), (surplus >= 0) & (lead(limit) > 0)),
        *others,
        *(np.minimum(to_go, 60) / 20, turns / 2, 1 / rounds, rounds / _FAR, *offer),
        *(np.full_like(to_go, each) for each in (players / 3, players == 2, players == 3)),
    ]
    return np.stack(np.broadcast_arrays(*columns), axis=2)


def _seats(state: State) -> list[list[float]]:
    box, neutrals, posts = state.components, state.neutrals, scoring.post_counts(state)
    worth = {id: state.prices[state.tiles.get(id, AFRICA)] for id in box.regions}
    worth[box.heart] += box.scoring.heart
    for region in state.posts:
        worth[region] += box.scoring.per_post
    rows: list[list[float]] = []
    for seat, own in enumerate(state.traders):
        foreign, most = state.rivals_regions(seat), max(posts[:seat] + posts[seat + 1 :])
        controlled, near = own.keys() - foreign, {each for region in own for each in box.reach[region]}
        nuisance = sum([neutrals.get(region, 0) for region in own])
        score = sum([worth[region] for region in controlled]) + nuisance * box.scoring.per_neutral
        free = sorted([max(worth[each] - neutrals.get(each, 0), 0) for each in near - foreign - own.keys()])
        lone = [worth[region] for region in controlled if own[region] == 1]
        rows.append(
            [
                state.points[seat],
                state.influence[seat],
                auction.bid_limit(state, seat),
                state.standings.index(seat),
                score + (box.scoring.most_posts if posts[seat] > most else 0),
                max([scoring.bonus_points(state, seat, each) for each in state.bonuses[seat]], default=0),
                sum(own.values()) - len(own),
                sum(free[-_NEARBY:]),
                len(controlled) / 3,
                len(controlled & state.tiles.keys()) / 2,
                sum([worth[region] for region in own.keys() & foreign]) / 3,
                sum(lone) / 6,
                nuisance / 3,
                posts[seat] / 2,
                max(min(posts[seat] - most, 2), -2) / 2,
                box.heart in controlled,
                state.reputation[seat] / 2 - 1,
                bool(state.wholesalers[seat]),
                len(state.kept[seat]) / 2,
                len(state.bonuses[seat]),
            ]
        )
    return rows


def _table(state: State) -> list[float]:
    """The target, the rounds left, and what is on offer."""
    pair = state.queue[0] if state.phase == "auction" else state.won  # nobody had a choice of bids
    functions = [marker.function for marker in pair]
    return [
        state.rules.target,
        min(rounds_left(state), _FAR),
        sum(marker.points for marker in pair) / 4,
        2 - functions.count(PLAIN),
        functions.count("build-post"),
        state.pool / 3,
    ]
