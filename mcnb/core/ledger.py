"""Every change of every account, and each player's figures at the end of each round."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from mcnb.core.engine import Engine
from mcnb.core.errors import Error, quoted
from mcnb.core.events import Event, Restored
from mcnb.core.game import ORIGINS, Game, Origin, View
from mcnb.core.moments import Moment, moments_of, round_ends
from mcnb.core.own_rules.facts import RulePayment
from mcnb.core.own_rules.in_play import own_of
from mcnb.core.payments import BANK, RESTORED, START, Account, Payment
from mcnb.core.text import Text, say
from mcnb.core.tree import ROOT

Row = dict[str, Any]


class Entry(NamedTuple):
    """One change of one account. `amount` is None if it isn't known, and `counterparty` for the bank."""

    event: int
    round: int
    account: Account
    amount: int | None
    source: str
    counterparty: Account | None
    rule: str


@dataclass(frozen=True)
class Ledger:
    """The accounts of a line of play. It knows no more than the events and tables that it is given.

    `table_after` gives the table after the event with that number. The accounts are opened at the event
    `first`: an imagined game has no tables for what came before it.
    """

    engine: Engine[Any, Any]
    names: Sequence[str]
    events: Sequence[Event]
    table_after: Callable[[int], Any]
    first: int = 0

    @classmethod
    def of(cls, source: object) -> Ledger:
        """Of a game, or of what the seat of a view knows. Raises `Error` for anything else."""
        if isinstance(source, Game):
            return cls._at(Origin(source.tree, source.current, sees_all=True), None)
        if not isinstance(source, View):
            raise Error(say("ledger.no-game", value=quoted(source)))
        if source not in ORIGINS:
            raise Error(say("view.no-past"))
        return cls._at(ORIGINS[source], source.seat)

    @classmethod
    def _at(cls, origin: Origin, seat: int | None) -> Ledger:
        """Only those moves are played again whose tables are asked for."""
        tree, engine, line = origin.tree, origin.tree.engine, origin.tree.line(origin.node)
        starts = list(accumulate((len(tree.nodes[each].events) for each in line), initial=len(tree.prelude)))
        first = starts[0] if tree.nodes[ROOT].events else starts[0] - 1

        @cache
        def moments(node: int) -> list[Moment]:
            return moments_of(tree, node)

        def table_after(number: int) -> Any:
            place = max(bisect_right(starts, number) - 1, 0)
            table = moments(line[place])[max(number - starts[place], 0)].state
            return engine.without_stand_ins(table) if origin.sees_all else engine.mask(table, seat)

        events = tree.events(origin.node)[: None if origin.moments is None else first + origin.moments]
        seen = events if origin.sees_all else [event.seen_by(seat) for event in events]
        return cls(engine, tree.names, seen, table_after, first)

    @cached_property
    def entries(self) -> list[Entry]:
        """In the order of the events."""
        engine, first, opening = self.engine, self.first, self.table_after(self.first)
        held = dict(engine.accounts(opening))
        entries = [
            Entry(max(first, 0), opening.round, account, amount, START, None, engine.setup_rule)
            for account, amount in held.items()
            if amount != 0 or isinstance(account, int)
        ]
        for number, event in enumerate(self.events[first + 1 :], start=first + 1):
            for account, amount, source, other in self._changes(number, event, held):
                entries.append(Entry(number, event.round, account, amount, source, other, event.rule))
        return entries

    def _changes(
        self, number: int, event: Event, held: dict[Account, int | None]
    ) -> Iterator[tuple[Account, int | None, str, Account | None]]:
        """What an event does to the accounts. It keeps `held` up to date."""
        is_restored = type(event.fact) is Restored
        if is_restored or not (self.engine.has_payments or type(event.fact) is RulePayment):
            source = RESTORED if is_restored else event.rule or event.phase
            for account, now in self.engine.accounts(self.table_after(number)).items():
                before, held[account] = held.get(account, 0), now
                if before is not None and now != before:
                    yield account, None if now is None else now - before, source, None
            return
        for payer, payee, amount, source, is_known in payments_of(self.engine, event):
            for account, other, sign in ((payer, payee, -1), (payee, payer, 1)):
                if account != BANK and amount:
                    change, before = sign * amount if is_known else None, held.get(account, 0)
                    held[account] = None if before is None or change is None else before + change
                    yield account, change, source, None if other == BANK else other

    def rows(self, names: Sequence[str] = ()) -> Iterator[Row]:
        """The entries, with the players' names or other `names` in place of their seats."""
        names = names or self.names

        @cache
        def name(account: Account | None) -> str | None:
            if isinstance(account, int):
                return names[account]
            while account in names:  # a player may be called "pool"
                account = f"({account})"
            return account

        for each in self.entries:
            yield each._asdict() | {"account": name(each.account), "counterparty": name(each.counterparty)}

    def round_rows(self) -> Iterator[Row]:
        """For each round that has been played to its end, a row for each player."""
        ends = {round: number for round, number in round_ends(self.events).items() if number > self.first}
        if ends and self.table_after(len(self.events) - 1).agenda:
            del ends[max(ends)]
        for round, number in ends.items():
            if round:
                yield from self._rows_after(number, round)

    @property
    def round_columns(self) -> list[str]:
        """Those of `round_rows`, also while it has no row."""
        return [*next(self._rows_after(self.first, 0))]

    def _rows_after(self, number: int, round: int) -> Iterator[Row]:
        engine, table = self.engine, self.table_after(number)
        if engine.has_secrets:
            table = engine.recall(table, self.events[: number + 1])
        held, income = engine.accounts(table), self._income
        for seat, points in enumerate(engine.sure_points(table)):
            assets = engine.assets(table, seat)
            cash = {"cash": held[seat]} if "cash" in assets else {}
            earned = {column: income.get((round, seat, each), 0) for each, column in self._columns.items()}
            yield (
                {"round": round, "player": self.names[seat], **cash, "points": points}
                | assets
                | cash
                | earned
            )

    @cached_property
    def _income(self) -> Mapping[tuple[int, Account, str], int | None]:
        """By round, account and source."""
        amounts = defaultdict(list)
        for each in self.entries:
            amounts[each.round, each.account, each.source].append(each.amount)
        return {key: total(each) for key, each in amounts.items()}

    @cached_property
    def sources(self) -> list[str]:
        """Of the players' money: the start, those of the game and of own rules, and any that have come up."""
        paying = own_of(self.table_after(self.first).rules).paying
        used = (each.source for each in self.entries if isinstance(each.account, int))
        return list(dict.fromkeys([START, *self.engine.income_sources, *paying, *used]))

    def source_name(self, source: str) -> Text:
        return source_name(self.engine, source, self.table_after(self.first).rules)

    @cached_property
    def _columns(self) -> dict[str, str]:
        return {source: "income_" + re.sub(r"\W", "_", source.lower()) for source in self.sources[1:]}


def payments_of(engine: Engine[Any, Any], event: Event) -> Sequence[Payment]:
    return [event.fact.payment] if type(event.fact) is RulePayment else engine.payments(event)


def source_name(engine: Engine[Any, Any], source: str, rules: Any = None) -> Text:
    """It may be the key of an own rule. In a game without `payments`, it is a rule's id, or else a phase."""
    if source in own_of(rules):
        return own_of(rules).titles[source]
    if source in engine.source_names:
        return engine.source_names[source]
    if source in (START, RESTORED):
        return say(f"ledger.{source}")
    title = f"rule.{source}.title"
    return engine.spec.word(title) if engine.spec.has_word(title) else engine.spec.label("source", source)


def total(amounts: Iterable[int | None]) -> int | None:
    """None if any of them is."""
    listed = list(amounts)
    return None if None in listed else sum(filter(None, listed))
