"""Many games between bots, as tidy tables."""

from __future__ import annotations

import dataclasses
import pickle
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from mcnb.analysis.batch import MAX_GAMES, Batch
from mcnb.analysis.contestants import Bots, Contestant, contestants
from mcnb.analysis.matches import TABLES, Match, Row, naming_seed
from mcnb.analysis.stalls import slate_in, watching
from mcnb.analysis.starts import Start, seeds, start_of
from mcnb.analysis.sweeps import Sweep, Variant, variants
from mcnb.core import typed
from mcnb.core.chance import checked_seed
from mcnb.core.errors import at
from mcnb.core.game import Game, View
from mcnb.core.garbage import seldom_collected
from mcnb.core.text import language

if TYPE_CHECKING:
    import pandas as pd


def simulate(
    game: str | Game | View,
    bots: Bots,
    *,
    games: int = 100,
    seed: int | None = None,
    table: str = "players",
    rules: Mapping[str, object] | None = None,
    sweep: Sweep | None = None,
    rotate: bool = True,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    lang: str = "en",
) -> pd.DataFrame:
    """Let `bots` play `games` games, and return a `table` of them.

    The tables are "players", "prices", "events", "ledger" and "rounds".

    `game` is a game's name, or a game or a view to play on from. `bots` has a built-in bot's name or a
    function from a view to a move for each seat; they move on by one seat each game if they `rotate`.
    `sweep={"racket": [0, 3, 6]}` plays the same deals under each value of a house rule or an own rule.

    A `seed` gives the same rows on any number of `jobs` (by default, all cores) and on any `executor`.
    Interrupting it returns the games that are finished. Raises `Error` for a mistake in the arguments,
    for a bot that fails or moves illegally, and for a game that doesn't end. Such an error's `game` stands
    at the bot's decision, and its `results` are the rows of the finished games.
    """
    plan = Plan.read(game, bots, games, seed, [table], rules, sweep, rotate=rotate, lang=lang)
    is_built_in = all(each.is_built_in for each in plan.contestants)
    with nullcontext() if is_built_in else watching(plan.lang) as watch:
        plan = dataclasses.replace(plan, notes=watch.folder if watch else None)
        simulation = Simulation(plan, jobs=jobs, executor=executor)
        with simulation.kept_in_errors(lambda: simulation.frame(plan.tables[0])):
            simulation.finish(progress=progress, lang=lang)
        if watch and not simulation.is_complete:
            watch.report_stop()
    return simulation.frame(plan.tables[0])


@dataclasses.dataclass(frozen=True)
class Plan:
    """All that decides a simulation's rows. The games of one seed are neighbours, a variant each."""

    start: Start
    contestants: Sequence[Contestant]
    seeds: range
    variants: Sequence[Variant]
    tables: Sequence[str]
    rotate: bool
    lang: str
    notes: Path | None = None  # the folder in which bots note that they are thinking

    @classmethod
    def read(
        cls,
        game: str | Game | View,
        bots: Bots,
        games: int,
        seed: int | None,
        tables: Sequence[str],
        rules: Mapping[str, object] | None = None,
        sweep: Sweep | None = None,
        *,
        rotate: bool = True,
        lang: str = "en",
    ) -> Plan:
        """From what a user typed. Raises `Error` for any mistake, before a game is played."""
        seated = contestants(bots)
        start = start_of(game, len(seated))
        with at("games"):
            games = typed.whole_number(games, 1, MAX_GAMES)
        with at("table"):
            tables = list(dict.fromkeys(typed.one_of(table, list(TABLES)) for table in tables))
        swept = variants(start, rules, sweep)
        deals = seeds(checked_seed(seed), games)
        return cls(start, seated, deals, swept, tables, rotate, language(lang))

    @property
    def swept(self) -> list[str]:
        """The keys in which the variants differ."""
        return list(self.variants[0].columns)

    def __len__(self) -> int:
        return len(self.seeds) * len(self.variants)

    @seldom_collected()
    def play(self, number: int) -> bytes:
        """The rows of the game with this number, from 0, by table. Packed, they take far less memory."""
        deal, variant = divmod(number, len(self.variants))
        seed, (rules, columns), count = self.seeds[deal], self.variants[variant], len(self.contestants)
        shift = seed if self.rotate else 0
        seated = [self.contestants[(seat - shift) % count] for seat in range(count)]
        with naming_seed(seed), slate_in(self.notes) as slate:
            match = Match(self.start.deal(rules, seed), seated, slate)
        keys = {"game": number + 1, "seed": seed} | columns
        return pickle.dumps(
            {table: [keys | row for row in TABLES[table](match, self.lang)] for table in self.tables}
        )


class Simulation(Batch[int, bytes]):
    def __init__(self, plan: Plan, *, jobs: int | None = None, executor: Executor | None = None) -> None:
        super().__init__(plan.play, range(len(plan)), len(plan), jobs=jobs, executor=executor)
        self.plan = plan

    def rows(self, table: str) -> Iterator[Row]:
        """One of the plan's tables for the games that are finished, in their order."""
        if table != "rounds":
            return self._rows(table)
        # A source of income that a game's spec doesn't name has a column only where it came up.
        zeros = dict.fromkeys((column for row in self._rows(table) for column in row), 0)
        return (zeros | row for row in self._rows(table))

    def _rows(self, table: str) -> Iterator[Row]:
        for number in sorted(self.results):
            yield from pickle.loads(self.results[number])[table]

    def frame(self, table: str) -> pd.DataFrame:
        import pandas as pd

        columns = defaultdict(list)
        for row in self.rows(table):
            for key, value in row.items():
                columns[key].append(value)
        return pd.DataFrame(dict(columns))
