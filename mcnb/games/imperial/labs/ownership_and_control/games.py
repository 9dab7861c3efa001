"""Whole games of bots, for their accounts."""

from dataclasses import replace
from functools import lru_cache

from mcnb.analysis import quick
from mcnb.core.events import Narrator
from mcnb.core.state import Log
from mcnb.games.imperial.labs.ownership_and_control.handover import ENGINE
from mcnb.games.imperial.labs.ownership_and_control.ledger import Ledger, ledger


@lru_cache(maxsize=256)  # Ann's goal leaves the games as they are
def played(seed: int, players: int, has_bonus: bool) -> Ledger:
    start = quick.deal(ENGINE, seed, players, replace(ENGINE.printed_rules, tax_bonus=has_bonus))
    table = start.copy()
    log = table.log = Log(table, Narrator(ENGINE.seat_names, ENGINE.tell))
    for _ in quick.VETERAN.moments(ENGINE, table):
        pass
    return ledger(start, log.events)
