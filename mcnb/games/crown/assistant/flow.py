"""The steps of a game (JC-1.1), and the decision that each calls for on the table as it stands."""

from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Any, NamedTuple

from mcnb.games.crown.assistant.answer import Answer, Deal, Step
from mcnb.games.crown.assistant.decisions import (
    alliances,
    chairman,
    climate,
    deploys,
    envoys,
    family,
    firms,
    governing,
    hiring,
    military,
    parliament,
    players,
    season,
    shipping,
    trade,
    transfers,
    upkeep,
)
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import SCENARIOS
from mcnb.games.crown.assistant.terms import CROWN, PLAYERS, PRESIDENCIES, REGIONS, VACANT
from mcnb.games.crown.assistant.work import Ledger, Work

Decision = Callable[..., Answer[Any]]
Pick = Callable[[Facts, str], Decision | None]

PHASES = (
    *("setup", "deregulation", "season", "family", "firms", "hiring"),
    *("chairman", "director", "shipping", "military", *PRESIDENCIES, "china"),
    *("bonuses", "revenue", "events", "parliament", "upkeep", "end"),
)
EXCHANGE_PHASES = PHASES[PHASES.index("firms") : PHASES.index("revenue") + 1]  # JC-2.4


class Stage(NamedTuple):
    """A kind of step. Without a `phase`, it belongs to the Presidency of its place."""

    phase: str
    pick: Pick
    places: tuple[str, ...] = ("",)


class Task(NamedTuple):
    """`name` is that of the decision, or of the step where none applies."""

    name: str
    answer: Answer[Any]
    takes_roll: bool = False


def _always(decision: Decision) -> Pick:
    return lambda f, place: decision


def _when(condition: Callable[[Facts], object], decision: Decision) -> Pick:
    return lambda f, place: decision if condition(f) else None


def _held(key: str, by_crown: Decision, by_player: Decision | None = None) -> Pick:
    """By who holds the post `key`, in which {} stands for the step's place."""

    def pick(f: Facts, place: str) -> Decision | None:
        holder = f[key.format(place)]
        return by_crown if holder == CROWN else by_player if holder in PLAYERS else None

    return pick


def _only(condition: Callable[[Facts], object], pick: Pick) -> Pick:
    return lambda f, place: pick(f, place) if condition(f) else None


def is_first_round(f: Facts) -> bool:
    return f.round == SCENARIOS[f.scenario].first_round


def _may_deregulate(f: Facts) -> bool:
    return SCENARIOS[f.scenario].may_deregulate and not f.deregulated and not is_first_round(f)


def _hire(f: Facts, post: str) -> Decision | None:
    if (post == "china" and not f.china_open) or f[hiring.holder_key(post)] != VACANT:
        return None
    return hiring.hire if hiring.hirer(f, post) == CROWN else hiring.player_hires


def _is_director(f: Facts) -> bool:
    return not f.governor_general


def _begin_round(facts: Facts) -> Answer[None]:
    w = Work(facts, "JC-1.1")
    w.facts.card_turned = False
    for step in _ROUND:
        kind, _, place = step.partition(" ")
        w.then(kind, place)
    return w.answer(None)


def _end_round(facts: Facts) -> Answer[None]:
    w = Work(facts, "JC-1.1")
    is_last = facts.round >= SCENARIOS[facts.scenario].last_round
    w.facts.add("round", not is_last)
    for step in END if is_last else [Step("round")]:
        w.then(step.kind)
    return w.answer(None)


def final_retirements(facts: Facts, *, deals: tuple[Deal, ...]) -> Answer[Any]:
    return season.retirements(facts, final=True, deals=deals)


def game_over(facts: Facts) -> Answer[None]:
    w = Work(facts, "JC-13.3")
    w.tell("game-over")
    return w.answer(None)


def _has_season(f: Facts) -> bool:
    return not is_first_round(f)


_CHAIR, _DIRECTOR, _MILITARY = "office.chairman", "office.director", "office.military"
STAGES = {
    "set-up": Stage("setup", _always(upkeep.set_up)),
    "first-offices": Stage("setup", _always(hiring.roll_call)),
    "first-card": Stage("setup", _always(climate.draw_card)),
    "round": Stage("family", _always(_begin_round)),
    "deregulation": Stage(
        "deregulation", _when(lambda f: _may_deregulate(f) and f.vote_called, season.deregulation_vote)
    ),
    "attrition": Stage("season", _when(_has_season, season.season_opens)),
    "offices": Stage("season", _when(_has_season, hiring.roll_call)),
    "retirements": Stage("season", _when(_has_season, season.retirements)),
    "prestige": Stage("season", _when(_has_season, season.prestige_card)),
    "family": Stage("family", _always(family.family_actions)),
    "firms": Stage("firms", _when(lambda f: f.deregulated, firms.firms)),
    "investment": Stage("firms", _when(lambda f: f.deregulated, firms.investment)),
    "shares": Stage("hiring", _always(hiring.new_shares)),
    "election": Stage("hiring", _when(lambda f: f[_CHAIR] == VACANT, hiring.election)),
    "hiring": Stage("hiring", _always(hiring.hiring_order)),
    "hire": Stage("hiring", _hire, hiring.POSTS),
    "early-card": Stage("chairman", _held(_CHAIR, climate.draw_card)),
    "debt": Stage("chairman", _held(_CHAIR, chairman.debt, players.chairman)),
    "budget": Stage("chairman", _held(_CHAIR, chairman.budget)),
    "late-card": Stage("chairman", _when(lambda f: not f.card_turned, climate.draw_card)),
    "climate": Stage("chairman", _always(climate.card_climate)),
    "envoy": Stage("director", _only(_is_director, _held(_DIRECTOR, envoys.envoy, players.director))),
    "transfers": Stage("director", _only(_is_director, _held(_DIRECTOR, transfers.transfers))),
    "govern": Stage(
        "director",
        _only(lambda f: f.governor_general, _held(_DIRECTOR, governing.govern, players.governor_general)),
    ),
    "shipping": Stage("shipping", _held("office.shipping", shipping.shipping, players.manager_of_shipping)),
    "army": Stage("military", _held(_MILITARY, transfers.army_transfers, players.military_affairs)),
    "officers": Stage("military", _held(_MILITARY, military.assign_officers)),
    "commanders": Stage("military", _held(_MILITARY, military.commanders, military.commanders)),
    "presidency": Stage("", _always(trade.presidency_order), PRESIDENCIES),
    "administer": Stage("", _held("governor.{}", governing.administer, players.governor), REGIONS),
    "alliances": Stage("", _held("commander.{}", alliances.alliances), PRESIDENCIES),
    "deploy": Stage("", _held("commander.{}", deploys.deploy, players.commander), PRESIDENCIES),
    "trade": Stage("", _held("office.{}", trade.trade, players.president), PRESIDENCIES),
    "china": Stage(
        "china",
        _only(lambda f: f.china_open, _held("office.china", trade.china_trade, players.superintendent)),
    ),
    "bonuses": Stage("bonuses", _always(upkeep.bonuses)),
    "firm-revenue": Stage("revenue", _when(lambda f: f.deregulated, firms.firm_revenue)),
    "expenses": Stage("revenue", _always(upkeep.expenses)),
    "dividends": Stage("revenue", _held(_CHAIR, chairman.dividends)),
    "events": Stage("events", _always(upkeep.events)),
    "shift": Stage("parliament", _always(climate.climate_shift)),
    "law": Stage("parliament", _held("prime_minister", parliament.draw_law)),
    "policy": Stage("parliament", _held("prime_minister", parliament.policy)),
    "vote": Stage("parliament", _always(parliament.vote)),
    "tax": Stage("parliament", _always(upkeep.tax)),
    "upkeep": Stage("upkeep", _always(upkeep.upkeep)),
    "next-round": Stage("upkeep", _always(_end_round)),
    "last-attrition": Stage("end", _when(lambda f: not f.failed, season.season_opens)),
    "last-retirements": Stage("end", _when(lambda f: not f.failed, final_retirements)),
    "score": Stage("end", _always(upkeep.game_end)),
    "over": Stage("end", _always(game_over)),
}

START = tuple(map(Step, ("set-up", "first-offices", "first-card", "round")))
_ROUND = (
    *("deregulation", "attrition", "offices", "retirements", "prestige", "family", "firms", "investment"),
    *("shares", "election", "hiring", "early-card", "debt", "budget", "late-card"),
    *("envoy", "transfers", "govern", "shipping", "army", "officers", "commanders"),
    *(f"presidency {presidency}" for presidency in PRESIDENCIES),
    *("china", "bonuses", "firm-revenue", "expenses", "dividends", "events"),
    *("shift", "law", "policy", "vote", "tax", "upkeep", "next-round"),
)
END = tuple(map(Step, ("last-attrition", "last-retirements", "score", "over")))


def phase_of(f: Facts, step: Step) -> str:
    if step.kind == "climate" and f.turned <= 1:
        return "setup"
    presidency = f.control[step.place] if step.kind == "administer" else step.place
    return STAGES[step.kind].phase or (presidency if presidency in PRESIDENCIES else PRESIDENCIES[0])


def phases(f: Facts) -> list[str]:
    """Those of this round."""
    applies = {
        "setup": False,
        "deregulation": _may_deregulate(f),
        "season": _has_season(f),
        "firms": f.deregulated,
        "china": f.china_open,
        "end": False,
    }
    return [phase for phase in PHASES if applies.get(phase, True)]


@cache
def _parameters(decision: Decision) -> tuple[str, ...]:
    return tuple(signature(decision).parameters)[1:]


def task(facts: Facts, step: Step, deals: tuple[Deal, ...], roll: int | None, seed: int) -> Task:
    """The step's decision, worked out. What was read to pick it counts among the facts that it used."""
    seen = Ledger(facts)
    decision = STAGES[step.kind].pick(seen, step.place)
    if decision is None:
        return Task(step.kind, Work(facts, "JC-1.1", deals).answer(None).also_using(seen.used))
    at_hand = {
        "deals": step.deals + deals,
        "roll": roll,
        "attempt": step.attempt,
        "seed": seed,
        "final": False,
    }
    arguments = {name: at_hand.get(name, step.place) for name in _parameters(decision)}
    return Task(decision.__name__, decision(facts, **arguments).also_using(seen.used), "roll" in arguments)
