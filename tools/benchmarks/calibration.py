"""Whether winning chances come true as often as they say, in games of `standard` on fresh seeds.

`calibration:policies` does so under each policy, for the evaluator alone and with playing on.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, variance
from typing import NamedTuple

import mcnb
from mcnb.analysis import playing_on, statistics
from mcnb.analysis.review import Review
from mcnb.analysis.search import Search
from mcnb.core.scores import win_shares
from mcnb.games.million_club import SPEC
from tools.benchmarks.result import Result

SEEDS = range(700_000, 702_000)
TABLES = (2, 4, 6)
DECISIONS = {2: 6, 4: 2, 6: 2}  # of each game, for the advisor; a duel's spread over all ten tenths
DEALS, PLANNING = 24, 100
MIN_PREDICTIONS, MAX_GAP = 300, 0.05
POLICY_SEEDS, FEW = range(710_000, 710_180), 8  # deals for one forecast
LATE_ROUND, MIN_SKILL = 7, 0.25


class Prediction(NamedTuple):
    source: str
    round: int
    chance: float
    won: float


def played(players: int, seed: int, rules: dict[str, object] | None = None) -> mcnb.Game:
    game = mcnb.new_game("million-club", players, seed=seed, rules=rules)
    bot = mcnb.bot("standard", seed=seed)
    while game.decision:
        game.play(bot(game.view()))
    return game


def chance_of(search: Search, move: object) -> float:
    (line,) = search.lines = [line for line in search.lines if line.move == move]
    search.extend([line], DEALS)
    for _ in search.plan(PLANNING):
        pass
    return fmean(outcome.win for outcome in line.outcomes)


def predictions(players: int, seed: int) -> list[Prediction]:
    """The review's chances at each round's start, and the advisor's for some of the moves played."""
    game = played(players, seed)
    won, tree = win_shares(list(game.scores().values())), game.tree
    found = [
        Prediction("review", standing.round, chance, won[seat])
        for standing in Review(game, 0, seed).standings[:-1]
        for seat, chance in enumerate(standing.wins)
    ]
    for number in Random(seed).sample(tree.line(game.current)[1:], DECISIONS[players]):
        node = tree.nodes[number]
        search = Search(mcnb.Game(tree, node.parent or 0).view(), seed)
        chance = chance_of(search, node.move)
        found.append(Prediction("advisor", search.view.state.round, chance, won[search.seat]))
    return found


def judged(what: str, players: int, made: list[Prediction]) -> Iterator[Result]:
    tenths = [[each for each in made if min(int(10 * each.chance), 9) == tenth] for tenth in range(10)]
    gaps = [fmean(p.won - p.chance for p in tenth) for tenth in tenths if len(tenth) >= MIN_PREDICTIONS]
    yield Result(
        f"{what}: come true less predicted, in {len(gaps)} tenths of {len(made)} predictions",
        " ".join(f"{100 * gap:+.1f}" for gap in gaps),
        f"within {100 * MAX_GAP:g} points",
        max(map(abs, gaps)) <= MAX_GAP,
    )
    late = [each for each in made if each.round >= LATE_ROUND]
    brier = fmean((each.chance - each.won) ** 2 for each in late)
    constant = fmean((1 / players - each.won) ** 2 for each in late)
    yield Result(
        f"{what}: Brier score from round {LATE_ROUND}",
        f"{brier:.3f} against {constant:.3f}, {1 - brier / constant:.0%} better",
        f"{MIN_SKILL:.0%} better",
        1 - brier / constant >= MIN_SKILL,
    )


class Forecast(NamedTuple):
    """Of one seat."""

    chances: list[float]  # by deal
    points: float
    won: float
    scored: int

    @property
    def chance(self) -> float:
        return fmean(self.chances)

    @property
    def brier(self) -> float:
        """Less what the luck of so few deals adds, since advice and reviews play many more."""
        luck = variance(self.chances) / len(self.chances) if self.chances[1:] else 0
        return (self.chance - self.won) ** 2 - luck


def forecasts(rules: dict[str, object], seed: int) -> dict[tuple[str, int], list[Forecast]]:
    """For one round's start and one move of a game, by source and by whether it is played on."""
    game, random = played(4, seed, rules), Random(seed)
    tree, scores = game.tree, list(game.scores().values())
    won, runner = win_shares(scores), playing_on.runner_for(tree.engine, game.state.rules)
    assert runner
    start = tree.state_at(random.choice(Review(game, 0, seed).standings[:-1]).node)
    found = {
        ("review", is_played_on): [
            Forecast([w[seat] for w, _ in each], fmean(p[seat] for _, p in each), won[seat], score.total)
            for seat, score in enumerate(scores)
        ]
        for is_played_on, each in enumerate(
            (runner.outlooks([start]), runner.samples([start], str(seed), FEW))
        )
    }
    nodes = [tree.nodes[number] for number in tree.line(game.current)[1:]]
    for node in random.sample(nodes, len(nodes)):
        search = playing_on.search_of(mcnb.Game(tree, node.parent or 0).view(), seed)
        if not search.is_last_round:  # in which the evaluator has no part
            break
    (line,) = lines = [line for line in search.lines if line.move == node.move]
    search.extend(lines, FEW)
    for is_played_on, outcomes in enumerate((line.outcomes, playing_on.weighed(lines).outcomes[0])):
        chances, points = [each.win for each in outcomes], fmean(each.points for each in outcomes)
        found["advisor", is_played_on] = [
            Forecast(chances, points, won[search.seat], scores[search.seat].total)
        ]
    return found


def under_policies() -> Iterator[Result]:
    policies = {name: {name: True} for name in SPEC.policies} | {
        "a rule that does nothing": {"basic_income": 0}
    }
    for policy, rules in policies.items():
        games = [forecasts(rules, seed) for seed in POLICY_SEEDS]
        for source in ("review", "advisor"):
            before, after = ([game[source, each] for game in games] for each in (False, True))
            gains = [
                fmean(a.brier - b.brier for b, a in zip(*pair, strict=True))
                for pair in zip(before, after, strict=True)
            ]
            value, low, high = statistics.mean(gains)
            yield Result(
                f"{policy}, {source}",
                f"evaluator alone: {_summary(before)}; played on: {_summary(after)}; "
                f"change of the Brier score {value:+.3f} ({low:+.3f} to {high:+.3f})",
            )


def _summary(games: list[list[Forecast]]) -> str:
    made = [each for game in games for each in game]
    mean = fmean(each.chance for each in made)
    luck = fmean((each.chance - each.won) ** 2 - each.brier for each in made)
    spread = fmean((each.chance - mean) ** 2 for each in made) - luck
    slope = fmean((each.chance - mean) * each.won for each in made) / spread
    points = fmean(each.points - each.scored for each in made)
    return f"Brier {fmean(each.brier for each in made):.3f}, slope {slope:.2f}, points {points:+.1f}"


def run(part: str = "") -> Iterator[Result]:
    if part:
        yield from {"policies": under_policies}[part]()
        return
    for players in TABLES:
        with ProcessPoolExecutor() as pool:
            games = list(pool.map(partial(predictions, players), SEEDS, chunksize=20))
        for source in ("review", "advisor"):
            made = [each for game in games for each in game if each.source == source]
            yield from judged(f"{source}, {players} players", players, made)
