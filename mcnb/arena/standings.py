"""The result of a tournament, and its report."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

from mcnb.analysis.matches import Row
from mcnb.analysis.starts import Start
from mcnb.arena import say
from mcnb.arena.ratings import MEAN, Places, ratings
from mcnb.arena.referee import STOPS_IN_A_GAME, Fault, Record
from mcnb.core import typed
from mcnb.core.columns import aligned
from mcnb.core.display import Drawable
from mcnb.core.errors import Error, quoted
from mcnb.core.game import Game
from mcnb.core.names import spoken_names
from mcnb.core.text import Text, language

if TYPE_CHECKING:
    import pandas as pd

FEW_DEALS = 10


class Standing(NamedTuple):
    bot: str
    rating: float
    low: float
    high: float
    games: int
    win: float
    forfeits: int

    @property
    def cells(self) -> list[Text]:
        """Under `HEADS`."""
        return [say(f"cell.{head}", **self._asdict()) for head in HEADS]


HEADS = ("rating", "interval", "games", "win", "forfeits")


class Complaint(NamedTuple):
    """What a bot did wrong, and the call that shows it again."""

    sentence: Text
    call: str = ""


class Standings(Drawable):
    """It draws itself in a notebook, and `print` gives the same as text."""

    drawn_by = "mcnb.ui.standings"

    def __init__(
        self,
        start: Start,
        rules: Any,
        records: Sequence[Record],
        absent: Mapping[str, Text],
        call: str,
        lang: str,
        *,
        is_complete: bool,
    ) -> None:
        self._start, self._rules, self._records, self._absent = start, rules, records, absent
        self.call, self.lang = call, lang  # the call plays a deal again, given a number for its last "SEED"
        self.is_complete = is_complete
        self.seed: int = records[0].seats[0]["seed"]

    @cached_property
    def _deals(self) -> dict[int, list[Places]]:
        deals = defaultdict[int, list[Places]](list)
        for record in self._records:
            deals[record.seats[0]["seed"]].append([(seat["bot"], seat["rank"]) for seat in record.seats])
        return deals

    @cached_property
    def _seats(self) -> list[Row]:
        return [{"game": game, **seat} for game, each in enumerate(self._records, 1) for seat in each.seats]

    @cached_property
    def rows(self) -> list[Standing]:
        """The best first."""
        by_bot = defaultdict[str, list[Row]](list)
        for seat in self._seats:
            by_bot[seat["bot"]].append(seat)
        rows = [
            Standing(
                name,
                round(rating.value, 1),
                round(rating.low, 1),
                round(rating.high, 1),
                len({seat["game"] for seat in by_bot[name]}),
                fmean(seat["win"] for seat in by_bot[name]),
                sum(seat["forfeits"] for seat in by_bot[name]),
            )
            for name, rating in ratings(self._deals.values()).items()
        ]
        return sorted(rows, key=lambda row: -row.rating)

    @cached_property
    def _faults(self) -> dict[tuple[str, str], list[tuple[Fault, Record]]]:
        """By bot and kind, in the order in which they happened."""
        faults = defaultdict[tuple[str, str], list[tuple[Fault, Record]]](list)
        for record in self._records:
            for fault in record.faults:
                faults[fault.bot, fault.kind].append((fault, record))
        return dict(sorted(faults.items(), key=lambda entry: entry[0][0]))

    def _first_faults(self) -> list[tuple[Fault, int]]:
        """Each with the number of games that had its like."""
        return [(each[0][0], len({id(record) for _, record in each})) for each in self._faults.values()]

    def _call_for(self, fault: Fault) -> str:
        return str(fault.seed).join(self.call.rsplit("SEED", 1))

    @property
    def table(self) -> pd.DataFrame:
        """A row for each entrant that played, the best first."""
        import pandas as pd

        return pd.DataFrame(self.rows)

    @property
    def results(self) -> pd.DataFrame:
        """A row for each seat of each game, which `mcnb.win_rates` and `mcnb.win_chart` take."""
        import pandas as pd

        return pd.DataFrame(self._seats)

    @property
    def faults(self) -> pd.DataFrame:
        """A row for each bot and kind of fault, about the first of them."""
        import pandas as pd

        rows = [
            (*fault[:2], games, *fault[3:6], fault.cause.text(self.lang), self._call_for(fault))
            for fault, games in self._first_faults()
        ]
        return pd.DataFrame(
            rows, columns=["bot", "kind", "games", "seed", "player", "round", "cause", "call"]
        )

    @property
    def absent(self) -> dict[str, str]:
        """Why each entrant that couldn't be loaded didn't play."""
        return {name: cause.text(self.lang) for name, cause in self._absent.items()}

    def replay(self, bot: str, kind: str | None = None) -> Game:
        """The game just before a bot's first fault, or its first of a `kind`. Raises `Error` if none."""
        name = typed.one_of(bot, [row.bot for row in self.rows])
        kinds = {its: each[0] for (who, its), each in self._faults.items() if who == name}
        if not kinds:
            raise Error(say("tournament.no-fault", bot=quoted(name)))
        fault, record = kinds[next(iter(kinds)) if kind is None else typed.one_of(kind, list(kinds))]
        game = self._start.deal(self._rules, fault.seed)
        for move in record.moves[: fault.move]:
            game.play(move)
        return game

    @property
    def title(self) -> Text:
        counts = {"games": len(self._records), "deals": len(self._deals), "players": len(self._start.names)}
        return say("report.title", game=self._start.engine.title, seed=str(self.seed), **counts)

    @property
    def notes(self) -> list[Text]:
        """How to read the table."""
        notes = [say("report.ratings", mean=MEAN), say("report.wins", par=1 / len(self._start.names))]
        if len(self._deals) < FEW_DEALS:
            notes.append(say("report.few", deals=len(self._deals), games=FEW_DEALS * len(self.rows)))
        if cut := sum(record.is_cut_short for record in self._records):
            notes.append(say("report.cut-short", games=cut))
        if any(kind in ("time", "exit", "loading") for _, kind in self._faults):
            notes.append(say("report.stops", stops=STOPS_IN_A_GAME))
        return notes

    @property
    def complaints(self) -> list[Complaint]:
        absent = [say("report.absent", bot=quoted(name), cause=cause) for name, cause in self._absent.items()]
        return [*map(Complaint, absent), *(self._complaint(*each) for each in self._first_faults())]

    def _complaint(self, fault: Fault, games: int) -> Complaint:
        start = self._start
        player = spoken_names(start.names, start.engine.seat_names)[start.names.index(fault.player)]
        values = {"bot": quoted(fault.bot), "seed": str(fault.seed), "player": player, "games": games}
        return Complaint(say("report.fault", **fault._asdict() | values), self._call_for(fault))

    def text(self, lang: str | None = None) -> str:
        """The whole report, for a terminal; by default in the tournament's language."""
        lang = language(self.lang if lang is None else lang)
        table = {"": [say(f"head.{head}").text(lang) for head in HEADS]}
        for place, row in enumerate(self.rows, 1):
            table[f"{place:{len(str(len(self.rows)))}}  {row.bot}"] = [cell.text(lang) for cell in row.cells]
        lines = [self.title.text(lang), "", *aligned(table), "", *(note.text(lang) for note in self.notes)]
        for sentence, call in self.complaints:
            lines += ["", sentence.text(lang), *[f"  {say('report.again').text(lang)} {call}"] * bool(call)]
        return "\n".join(lines)

    def __repr__(self) -> str:
        return self.text()
