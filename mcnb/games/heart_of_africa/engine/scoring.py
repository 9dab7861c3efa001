"""HA-9: what a turn scores. And who is ahead."""

from mcnb.core.scores import Score
from mcnb.games.heart_of_africa.engine.components import AFRICA, Bonus
from mcnb.games.heart_of_africa.engine.facts import Tally
from mcnb.games.heart_of_africa.engine.state import NOBODY, State

PARTS = {"start": "HA-2.4", "turns": "HA-9.7", "auctions": "HA-4.4"}


def tally(state: State, seat: int, bonus: Bonus | None = None) -> Tally:
    """What `seat` would score on the table as it lies."""
    box, controlled = state.components, state.controlled(seat)
    posts = post_counts(state)
    own_posts = posts.pop(seat)
    neutrals = sum([state.neutrals.get(region, 0) for region in state.traders[seat]])
    return Tally(
        tuple([(box.regions[region], state.value(region)) for region in controlled]),
        neutrals * box.scoring.per_neutral,
        box.scoring.heart if box.heart in controlled else 0,
        own_posts * box.scoring.per_post,
        box.scoring.most_posts if own_posts > max(posts) else 0,
        bonus_points(state, seat, bonus) if bonus else 0,
    )


def totals(state: State) -> list[int]:
    """By seat, the total of `tally` without a bonus marker. Bots ask at every bid, so this is quick."""
    box, prices, tiles, neutrals = state.components, state.prices, state.tiles, state.neutrals
    values, posts, holders = box.scoring, post_counts(state), dict[str, int]()
    points = [values.per_post * count for count in posts]
    for seat, traders in enumerate(state.traders):
        for region in traders:
            holders[region] = NOBODY if region in holders else seat
            if region in neutrals:
                points[seat] += values.per_neutral * neutrals[region]
    for region, seat in holders.items():
        if seat != NOBODY:
            points[seat] += prices[tiles.get(region, AFRICA)] + values.heart * (region == box.heart)
    if posts.count(most := max(posts)) == 1:
        points[posts.index(most)] += values.most_posts
    return points


def post_counts(state: State) -> list[int]:
    """HA-9.5: by seat, the posts in controlled regions."""
    counts = [0] * state.players
    for region in state.posts:
        if (seat := state.controller(region)) is not None:
            counts[seat] += 1
    return counts


def bonus_points(state: State, seat: int, bonus: Bonus) -> int:
    """HA-9.6."""
    match bonus.per:
        case "once":
            count = 1
        case "reputation":
            count = state.reputation[seat]
        case "post":
            count = post_counts(state)[seat]
        case "coast" | "inland":
            count = sum(state.region(each).coast == (bonus.per == "coast") for each in state.controlled(seat))
        case commodity:
            count = sum(state.tiles.get(each) == commodity for each in state.controlled(seat))
    return count * bonus.points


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
