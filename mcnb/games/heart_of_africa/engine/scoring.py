"""HA-9: what a turn scores. And who is ahead."""

from collections.abc import Hashable, Mapping

from mcnb.core.frozen import recent
from mcnb.core.scores import Score
from mcnb.games.heart_of_africa.engine.components import Bonus
from mcnb.games.heart_of_africa.engine.facts import Tally
from mcnb.games.heart_of_africa.engine.state import NOBODY, State

PARTS = {"start": "HA-2.4", "turns": "HA-9.7", "auctions": "HA-4.4"}


def tally(state: State, seat: int, bonus: Bonus | None = None) -> Tally:
    """What `seat` would score on the table as it lies."""
    box, controlled, values = state.components, state.controlled(seat), state.components.scoring
    regions, neutrals, posts = [], 0, 0
    for region in controlled:
        regions.append((box.regions[region], state.value(region)))
        posts += region in state.posts
    for region in state.traders[seat]:
        if region in state.neutrals:  # HA-9.2
            neutrals += state.neutrals[region]
    has_most = posts and posts > sorted(post_counts(state, controllers(state)))[-2]
    return Tally(
        tuple(regions),
        neutrals * values.per_neutral,
        values.heart if box.heart in controlled else 0,
        posts * values.per_post,
        values.most_posts if has_most else 0,
        bonus_points(state, seat, bonus) if bonus else 0,
    )


def totals(state: State) -> list[int]:
    """By seat, the total of `tally` without a bonus marker. Bots ask at every bid, so this is quick."""
    values, worth, neutrals = state.components.scoring, region_points(state), state.neutrals
    holders, points = controllers(state), [0] * len(state.traders)
    for seat, traders in enumerate(state.traders):
        for region in traders:
            if holders[region] == seat:
                points[seat] += worth[region]
            if region in neutrals:
                points[seat] += values.per_neutral * neutrals[region]
    posts = post_counts(state, holders)
    if posts.count(most := max(posts)) == 1:
        points[posts.index(most)] += values.most_posts
    return points


def controllers(state: State) -> dict[str, int]:
    """HA-1.2, for each region that has a player's traders. It is NOBODY where several have some."""
    holders: dict[str, int] = {}
    for seat, traders in enumerate(state.traders):
        for region in traders:
            holders[region] = NOBODY if region in holders else seat
    return holders


def control_points(state: State, region: str) -> int:
    """HA-9.1, HA-9.3, HA-9.4: what controlling it scores."""
    box, points = state.components, state.value(region)
    if region == box.heart:
        points += box.scoring.heart
    return points + box.scoring.per_post if region in state.posts else points


def region_points(state: State) -> Mapping[str, int]:
    """The `control_points` of each region. They depend on the tiles, the posts and the prices alone."""
    box, prices = state.components, state.prices
    points = _points_at(box.source, state.tiles, state.posts, *prices, *prices.values())
    if not points:
        points |= {region: control_points(state, region) for region in box.regions}
    return points


@recent
def _points_at(*_key: Hashable) -> dict[str, int]:
    """Empty until `region_points` fills it."""
    return {}


def post_counts(state: State, holders: dict[str, int]) -> list[int]:
    """HA-9.5: by seat, the posts in controlled regions. `holders` are the `controllers`."""
    counts = [0] * len(state.traders)
    for region in state.posts:
        if region in holders and holders[region] != NOBODY:
            counts[holders[region]] += 1
    return counts


def bonus_points(state: State, seat: int, bonus: Bonus) -> int:
    """HA-9.6."""
    per, points = bonus
    if per == "once":
        return points
    if per == "reputation":
        return state.reputation[seat] * points
    count = 0
    for region in state.traders[seat]:
        if per == "post":
            is_counted = region in state.posts
        elif per in ("coast", "inland"):
            is_counted = state.components.regions[region].coast == (per == "coast")
        else:
            is_counted = state.tiles.get(region) == per
        if is_counted and not state.rivals_in(region, seat):
            count += 1
    return count * points


def best_bonus(state: State, seat: int, wanted: int = 0) -> int:
    """The most that one of the seat's bonus markers would bring. It may pass over those short of `wanted`."""
    most, times = 0, max(len(state.traders[seat]), state.reputation[seat], 1)  # no marker counts more often
    for bonus in state.bonuses[seat]:
        if bonus.points * times >= wanted and (points := bonus_points(state, seat, bonus)) > most:
            most = points
    return most


def scores(state: State) -> list[Score]:
    """HA-1.4: the standings break every tie."""
    return [
        Score(
            {"start": points - scored - traded, "turns": scored, "auctions": traded},
            state.standings.index(seat) + 1,
            estimate=bool(state.guesses and state.guesses.estimate),
        )
        for seat, (points, scored, traded) in enumerate(
            zip(state.points, state.scored, state.traded, strict=True)
        )
    ]
