"""A lab: what money at the start is worth at the end."""

from mcnb import teach

ENGINE = teach.engine("million-club")


def gain(seed, gift):
    """The points that the first seat gains by the gift, on the same cards."""
    table = teach.quick.deal(ENGINE, seed)
    richer = table.copy()
    richer.cash[0] += gift
    without, with_gift = (ENGINE.scores(teach.BEGINNER.finish(ENGINE, each))[0] for each in (table, richer))
    return with_gift.total - without.total


@teach.lab(
    about="What money at the start is worth at the end",
    predict="One player starts with a gift of 20 M. What does that do to their points?",
    answers=["It helps", "It harms"],
    trial={"largest_gift": 20},
)
def head_start(largest_gift=8, games=30, seed=1):
    """Does money make money? Each deal is played with and without a gift to the first player."""
    gains = {largest_gift * quarter // 4: [] for quarter in range(1, 5)}
    for done, deal in enumerate(teach.quick.seeds(seed, games), start=1):
        for gift, so_far in gains.items():
            so_far.append(gain(deal, gift))
        means = {gift: teach.statistics.mean(so_far) for gift, so_far in gains.items()}
        largest = means[largest_gift]
        result = teach.Result(
            rows=[{"gift": gift, "points_gained": mean} for gift, mean in means.items()],
            findings=[f"A gift of {largest_gift} M brings {teach.with_interval(largest, '+.1f')} points."],
            answer={1: "It helps", -1: "It harms"}.get(largest.sign),
        )
        yield done / games, result
