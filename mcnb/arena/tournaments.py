"""A tournament between any number of bots."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import closing
from numbers import Real
from pathlib import Path
from typing import Any

from mcnb.analysis.batch import Batch
from mcnb.analysis.bots import bot
from mcnb.analysis.starts import Start, named_start, seeds
from mcnb.arena import entrants as entering
from mcnb.arena import say, schedule
from mcnb.arena.entrants import Code, Entrant, Entries
from mcnb.arena.referee import Record, Referee, loading_fault
from mcnb.arena.standings import Standings
from mcnb.core import typed
from mcnb.core.chance import checked_seed
from mcnb.core.errors import Error, at, quoted
from mcnb.core.text import Text, joined, language

MAX_GAMES = 10**6
MAX_SECONDS = 3600

# A task starts a process for each entrant, so it has some games; and there are enough tasks for many cores.
_GAMES_A_TASK = (12, 64)
_TASKS = 8


def tournament(
    game: str,
    entrants: Entries,
    *,
    games: int = 400,
    seed: int | None = None,
    seconds_per_move: float = 1,
    players: int | None = None,
    rules: Mapping[str, object] | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    lang: str = "en",
) -> Standings:
    """Rate the `entrants` in at least `games` games, at tables of `players`.

    `entrants` is a dict from names to functions, built-in bots' names or the `Path`s of files; or a list
    of functions and names; or a folder with a file for each. Their code runs with your rights.
    One that fails, or takes more than `seconds_per_move`, forfeits that move to a random one.

    A `seed` gives the same result on any number of `jobs` (by default, all cores) and on any `executor`.
    Interrupting it rates the games that are finished. Raises `Error` for a mistake in the arguments.
    """
    lang, start = language(lang), named_start(game, players)
    with at("games"):
        games = typed.whole_number(games, 1, MAX_GAMES)
    house_rules, first, seconds = start.changed(rules, Path()), checked_seed(seed), _seconds(seconds_per_move)
    with at("entrants"):
        present, absent = _admitted(entrants, start)
    plan = Plan(start, house_rules, present, seeds(first, -(-games // len(present))), seconds)
    batch, again = _Tournament(plan, jobs, executor), _call(start, players, rules, seconds)

    def standings() -> Standings | None:
        records = [record for task in plan.tasks for record in batch.results.get(task, ())]
        if not records:
            return None
        return Standings(start, house_rules, records, absent, again, lang, is_complete=batch.is_complete)

    with batch.kept_in_errors(standings):
        batch.finish(progress=progress, lang=lang)
    result = standings()
    assert result
    return result


def _seconds(value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 < float(value) <= MAX_SECONDS:
        with at("seconds_per_move"):
            raise Error(say("tournament.seconds", value=quoted(value), limit=MAX_SECONDS))
    return float(value)


def _admitted(entries: Entries, start: Start) -> tuple[dict[str, Entrant], dict[str, Text]]:
    """Those who play, by name, and why the others don't. One that is alone gets a built-in rival."""
    present, absent = entering.read(entries, start.engine)
    for name, entrant in list(present.items()):
        if isinstance(entrant, Code) and (fault := loading_fault(entrant, start.engine)):
            absent[name] = fault
            del present[name]
    if not present:
        causes = (say("report.absent", bot=quoted(name), cause=cause) for name, cause in absent.items())
        raise Error(joined(" ", say("entrants.none"), *causes))
    if len(present) == 1:
        rival = "random" if "standard" in present | absent else "standard"
        present[f"{rival} 2" if rival in present | absent else rival] = bot(rival, seed=0)
    return dict(sorted(present.items())), dict(sorted(absent.items()))


def _call(start: Start, players: object, rules: object, seconds: float) -> str:
    """The call that plays one deal of this tournament again, with SEED in place of its seed."""
    arguments = [f'"{start.engine.name}"', "entrants"]
    arguments += [f"players={len(start.names)}"] * (players is not None)
    arguments += ["rules=rules"] * bool(rules)
    arguments += [f"seconds_per_move={seconds:g}"] * (seconds != 1)
    return f"mcnb.tournament({', '.join(arguments)}, games=1, seed=SEED)"


@dataclasses.dataclass(frozen=True)
class Plan:
    """All that decides the result. A deal's seed also says who meets whom, so it can be played alone."""

    start: Start
    rules: Any
    entrants: Mapping[str, Entrant]
    seeds: range  # of the deals
    seconds: float

    @property
    def tasks(self) -> list[range]:
        count, (least, most) = len(self.entrants), _GAMES_A_TASK
        deals = -(-min(max(len(self.seeds) * count // _TASKS, least), most) // count)
        return [self.seeds[first : first + deals] for first in range(0, len(self.seeds), deals)]

    def play(self, deals: range) -> list[Record]:
        names, seats = list(self.entrants), len(self.start.names)
        with closing(Referee(self.entrants, self.seconds)) as referee:
            return [
                referee.play(self.start.deal(self.rules, seed), [names[each] for each in table])
                for seed in deals
                for table in schedule.tables(len(names), seats, seed // abs(deals.step))
            ]


class _Tournament(Batch[range, list[Record]]):
    def __init__(self, plan: Plan, jobs: int | None, executor: Executor | None) -> None:
        super().__init__(plan.play, plan.tasks, len(plan.tasks), jobs=jobs, executor=executor)
        self.plan = plan

    @property
    def games(self) -> int:
        return len(self.plan.seeds) * len(self.plan.entrants)

    @property
    def finished_games(self) -> int:
        return sum(map(len, self.results.values()))
