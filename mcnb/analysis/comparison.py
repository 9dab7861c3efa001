"""One position under two sets of house rules, played on by `standard` and by `expert` on the same deals."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

from mcnb.analysis import say
from mcnb.analysis.batch import MAX_GAMES, Batch
from mcnb.analysis.bots import bot, checked_playouts
from mcnb.analysis.contestants import Contestant
from mcnb.analysis.findings import MIN_PAIRS, Figure, Finding, conclusions, difference, still_possible
from mcnb.analysis.matches import Match, naming_seed
from mcnb.analysis.starts import Position, seeds
from mcnb.core import typed
from mcnb.core.chance import checked_seed
from mcnb.core.display import Drawable
from mcnb.core.errors import Error, at
from mcnb.core.game import Game, View
from mcnb.core.house_rules import differences
from mcnb.core.names import spoken_names
from mcnb.core.text import Text, joined

if TYPE_CHECKING:
    import pandas as pd

GAMES, EXPERT_GAMES, PLAYOUTS = 200, 24, 24

_HEAD_START = 0.2  # the share of the quick games that is played before the first slow one

Rules = Mapping[str, object]
Figures = tuple[float, ...]


def compare_rules(
    game: Game | View,
    first: Rules,
    second: Rules,
    *,
    games: int = GAMES,
    expert_games: int = EXPERT_GAMES,
    playouts: int = PLAYOUTS,
    seed: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> Comparison:
    """Play on from `game` under two sets of changes to its house rules, on the same deals.

    `standard` plays `games` pairs in every seat, and `expert` with `playouts` a move `expert_games`.
    Interrupting it keeps the finished pairs. Raises `Error` if the rules are wrong or don't differ.
    An error in a game has the comparison of the finished pairs as its `results`.
    """
    plan = Pairing.read(game, first, second, games, expert_games, playouts, seed)
    comparison = Comparison(plan, jobs=jobs, executor=executor)
    with comparison.kept_in_errors(lambda: comparison):
        comparison.finish(progress=progress)
    return comparison


class Pair(NamedTuple):
    bot: str
    seed: int


@dataclass(frozen=True)
class Pairing:
    """All that decides a comparison's figures."""

    position: Position
    rules: tuple[Any, Any]
    seeds: dict[str, range]  # by bot, the quick one first
    playouts: int

    @classmethod
    def read(
        cls,
        game: Game | View,
        first: Rules,
        second: Rules,
        games: int = GAMES,
        expert_games: int = EXPERT_GAMES,
        playouts: int = PLAYOUTS,
        seed: int | None = None,
    ) -> Pairing:
        """From what a user typed. Raises `Error` for any mistake, before a game is played."""
        if not isinstance(game, Game | View):
            raise Error(say("compare.needs-position"))
        position, seed = Position(game), checked_seed(seed)
        rules = position.changed(first, Path()), position.changed(second, Path())
        if rules[0] == rules[1]:
            raise Error(say("compare.same"))
        with at("games"):
            quick = seeds(seed, typed.whole_number(games, 1, MAX_GAMES))
        with at("expert_games"):
            slow = seeds(seed, typed.whole_number(expert_games, 1, MAX_GAMES))
        return cls(position, rules, {"standard": quick, "expert": slow}, checked_playouts(playouts))

    @property
    def changes(self) -> dict[str, tuple[Any, Any]]:
        """Each house rule that differs, with its two values."""
        return differences(*self.rules)

    @property
    def figures(self) -> list[Figure]:
        engine, names = self.position.engine, self.position.names
        players = list(zip(names, spoken_names(names, engine.seat_names), strict=True))
        return [
            *(Figure(measure, *player) for measure in ("win", "points") for player in players),
            *(Figure("price", *price) for price in engine.price_names.items()),
        ]

    def pairs(self) -> Iterator[Pair]:
        """Both bots' pairs, mixed so that each gets on at about the same pace."""

        def paced(bot: str, head_start: float) -> Iterator[tuple[float, Pair]]:
            deals = self.seeds[bot]
            return ((i / len(deals) - head_start, Pair(bot, seed)) for i, seed in enumerate(deals))

        return (pair for _, pair in heapq.merge(paced("standard", _HEAD_START), paced("expert", 0)))

    def play(self, pair: Pair) -> list[Figures]:
        """The `figures` under each set of rules."""
        player = bot(pair.bot, seed=0, playouts=self.playouts if pair.bot == "expert" else None)
        seated = [Contestant(pair.bot, player)] * len(self.position.names)
        with naming_seed(pair.seed):
            return [_figures(Match(self.position.deal(rules, pair.seed), seated)) for rules in self.rules]


def _figures(match: Match) -> Figures:
    players, market = list(match.players()), match.engine.market(match.game.state)
    return (
        *(row[measure] for measure in ("win", "points") for row in players),
        *(market[column] for column in match.engine.price_names),
    )


class Comparison(Batch[Pair, list[Figures]], Drawable):
    """What the pairs that are finished say. It draws itself in a notebook."""

    drawn_by = "mcnb.ui.what_if.house_rules.snapshot"

    games_per_task = 2

    def __init__(
        self,
        plan: Pairing,
        *,
        known: Mapping[Pair, list[Figures]] | None = None,
        jobs: int | None = None,
        executor: Executor | None = None,
        background: bool = False,
    ) -> None:
        """`known` has pairs of this plan that were played before."""
        count, pairs = sum(map(len, plan.seeds.values())), (p for p in plan.pairs() if p not in self.results)
        super().__init__(plan.play, pairs, count, jobs=jobs, executor=executor, background=background)
        self.results.update(known or {})
        self.plan = plan

    def finished(self, bot: str) -> Sequence[list[Figures]]:
        return [figures for pair, figures in self.results.items() if pair.bot == bot]

    @property
    def progress(self) -> float:
        shares = (len(self.finished(bot)) / len(deals) for bot, deals in self.plan.seeds.items())
        return 1.0 if self.is_stopped else fmean(shares)

    @property
    def findings(self) -> list[Finding]:
        """One for each figure; none before the first pair."""
        played = {bot: pairs for bot in self.plan.seeds if (pairs := self.finished(bot))}
        return [
            Finding(
                figure,
                {
                    bot: difference([first[i] for first, _ in pairs], [second[i] for _, second in pairs])
                    for bot, pairs in played.items()
                },
            )
            for i, figure in enumerate(self.plan.figures if played else ())
        ]

    @property
    def conclusions(self) -> list[Text]:
        """What the bots with enough pairs show, and which bot has too few."""
        pairs = {bot: len(self.finished(bot)) for bot in self.plan.seeds}
        ready = [bot for bot in pairs if pairs[bot] >= MIN_PAIRS]
        if not ready:
            return [say("compare.too-few", pairs=MIN_PAIRS)]
        missing = [
            say(
                "compare.short" if count else "compare.unplayed",
                bot=say(f"compare.bot.{bot}"),
                pairs=count,
                needed=MIN_PAIRS,
            )
            for bot, count in pairs.items()
            if bot not in ready
        ]
        engine = self.plan.position.engine
        if all(first == second for first, second in self.results.values()):
            return [say.of(engine, "compare.identical", pairs=len(self.results)), *missing]
        findings = self.findings
        found = conclusions(findings, list(pairs), engine) or [still_possible(findings, bot) for bot in ready]
        return [*found, *missing]

    @property
    def caution(self) -> Text | None:
        """A warning if `expert` has played under house rules that its weights were not fitted on."""
        if not self.finished("expert"):
            return None
        search_model = self.plan.position.engine.search_model
        unfitted = dict.fromkeys(key for rules in self.plan.rules for key in search_model.unfitted(rules))
        return say("compare.unfitted", rules=list(unfitted)) if unfitted else None

    @property
    def verdict(self) -> Text:
        """What changes from the first rules to the second, and whether that holds for both bots."""
        return joined(" ", *self.conclusions, self.caution)

    @property
    def table(self) -> pd.DataFrame:
        """A row for each figure and bot."""
        import pandas as pd

        rows = [
            (*finding.figure[:2], bot, each.pairs, each.first, each.second, *each.change, finding.verdict)
            for finding in self.findings
            for bot, each in finding.differences.items()
        ]
        columns = ["measure", "of", "bot", "pairs", "first", "second", "change", "low", "high", "verdict"]
        return pd.DataFrame(rows, columns=columns)

    def __repr__(self) -> str:
        return f"<Comparison of house rules: {self.verdict}>"
