"""HA-9: what a turn scores. And who is ahead."""

from collections.abc import Mapping
from operator import countOf

from mcnb.core.frozen import shared
from mcnb.core.scores import Score
from mcnb.games.heart_of_africa.engine.components import AFRICA, Bonus, Components
from mcnb.games.heart_of_africa.engine.facts import Tally
from mcnb.games.heart_of_africa.engine.state import NOBODY, State, Tiles

PARTS = {"start": "HA-2.4", "turns": "HA-9.7", "auctions": "HA-4.4"}


def tally(state: State, seat: int, bonus: Bonus | None = None) -> Tally:
    """What `seat` would score on the table as it lies."""
    box, controlled, values = state.components, state.controlled(seat), state.components.scoring
    posts = post_counts(state)
    own_posts = posts.pop(seat)
    return Tally(
        tuple([(box.regions[region], state.value(region)) for region in controlled]),
        neutrals_among(state, seat) * values.per_neutral,
        values.heart if box.heart in controlled else 0,
        own_posts * values.per_post,
        values.most_posts if own_posts > max(posts) else 0,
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
    posts = post_counts(state)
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


def region_points(state: State) -> Mapping[str, int]:
    """HA-9.1, HA-9.3, HA-9.4: by region, what controlling it scores."""
    return points_by_region(state.components, state.tiles, state.posts, *state.prices.items())


@shared
def points_by_region(
    box: Components, tiles: Tiles, posts: tuple[str, ...], *prices: tuple[str, int]
) -> dict[str, int]:
    price = dict(prices)
    points = dict.fromkeys(box.regions, price[AFRICA]) | {site: price[each] for site, each in tiles.items()}
    points[box.heart] += box.scoring.heart
    for region in posts:
        points[region] += box.scoring.per_post
    return points


def neutrals_among(state: State, seat: int) -> int:
    """HA-9.2: those in the regions where `seat` has a trader."""
    neutrals = state.neutrals
    return sum([neutrals[region] for region in state.traders[seat] if region in neutrals])


def post_counts(state: State) -> list[int]:
    """HA-9.5: by seat, the posts in controlled regions."""
    counts, seats = [0] * len(state.traders), state.rivals(NOBODY)
    for region in state.posts:
        holder = None
        for seat in seats:
            if region in state.traders[seat]:
                holder = seat if holder is None else NOBODY
        if holder is not None and holder != NOBODY:
            counts[holder] += 1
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
            regions = state.components.regions
            count = [regions[each].coast for each in state.controlled(seat)].count(bonus.per == "coast")
        case commodity:
            count = countOf(map(state.tiles.get, state.controlled(seat)), commodity)
    return count * bonus.points


def best_bonus(state: State, seat: int) -> int:
    """The most that one of the seat's bonus markers would bring."""
    hand = state.bonuses[seat]
    return max([bonus_points(state, seat, each) for each in hand]) if hand else 0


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
