"""A Crown Commander's deploys (JC-10.6, JC-10.7)."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from mcnb.games.crown.assistant import dice
from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.cards import CARDS
from mcnb.games.crown.assistant.decisions import board
from mcnb.games.crown.assistant.decisions.alliances import ready_allies, ready_pieces
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import (
    DEPLOY_DICE_ABROAD,
    DEPLOY_DICE_AT_HOME,
    DEPLOY_TARGETS,
    DEPLOYS_AGAIN,
)
from mcnb.games.crown.assistant.terms import CROWN, NONE, PRESIDENCIES, REGIONS, VACANT, numbers
from mcnb.games.crown.assistant.words import say
from mcnb.games.crown.assistant.work import Work


class Deploy(NamedTuple):
    region: str
    dice: int
    exhausted: dict[str, int]  # by "alliance-1" and so on, by family, and "regiments"


class _Forces(NamedTuple):
    ready: dict[str, int]  # how many of each kind
    worth: dict[str, int]  # the dice that one of them gives


def deploy(
    facts: Facts, presidency: str, *, deals: Deals = (), roll: int | None = None, attempt: int = 0
) -> Answer[Deploy | None]:
    """Where the Crown's Commander deploys, and with what."""
    w = Work(facts, "JC-10.7", deals)
    f, presidency, is_open = w.facts, board.place_named(presidency), roll is None
    allies = sorted(ready_allies(f, presidency).items(), key=lambda ally: -ally[1])
    pieces = ready_pieces(f, presidency)
    worth = {f"alliance-{n}": strength for n, strength in allies}
    forces = _Forces(dict.fromkeys(worth, 1) | pieces, worth | dict.fromkeys(pieces, 1))
    plan = _plan(w, presidency, forces, is_open) if any(forces.ready.values()) else None
    if not plan:
        w.reason("decided", "no-deploy")
        w.tell("no-deploy", presidency=presidency)
        return w.answer(None)
    _exhaust(w, presidency, plan)
    outcome = w.roll(plan.dice, roll, f"commander.{presidency}")
    if outcome == dice.SUCCESS:
        w.tell("deploy-won", region=plan.region)
        if f.control[plan.region] == NONE:
            f.control[plan.region], f.governor[plan.region] = presidency, VACANT
        w.unsettle(
            f"closed.{plan.region}", f"strength.{plan.region}", "next_to", "route", "port_open", "cash"
        )
    if outcome:
        w.unsettle(f"officers.{presidency}", *(f"exhausted.{presidency}.{each}" for each in f.families))
    if outcome and outcome != dice.CATASTROPHE and not attempt:
        is_eager = DEPLOYS_AGAIN[f.climate]
        if is_eager != bool(w.favour("JC-10.7d" if is_eager else "JC-10.7c", limit=1)):
            w.tell("deploys-again")
            w.then("deploy", presidency, attempt + 1)
    return w.answer(plan)


def _plan(w: Work, presidency: str, forces: _Forces, is_open: bool) -> Deploy | None:
    f = w.facts
    w.rests_on("R12")
    changes = w.favour("JC-10.7a", is_open=is_open, change=("+1", "-1"))
    legal = [region for region in REGIONS if f.control[region] in (NONE, presidency)]
    picked = w.favour("JC-10.6a", limit=1, is_open=is_open, region=legal)
    for region in [picked[0].picks[0]] if picked else _targets(w, presidency):
        usual = (DEPLOY_DICE_ABROAD if f.control[region] == NONE else DEPLOY_DICE_AT_HOME)[f.climate]
        count = w.at_least_one(usual + sum(int(deal.picks[0]) for deal in changes))
        needed = count + f.strength[region]
        used = _muster(forces, needed)
        verdict, key = ("decided", "musters") if used else ("skipped", "too-weak")
        w.reason(verdict, key, region=region, dice=count, strength=f.strength[region], needed=needed)
        if used:
            _share_between_players(w, forces, used)
            _swap(w, forces, used, is_open)
            return Deploy(region, count, dict(+used))
    for deal in picked:
        w.void(deal, "too-weak")
    return None


def _targets(w: Work, presidency: str) -> Iterator[str]:
    tried: set[str] = set()
    for number, test in enumerate(DEPLOY_TARGETS[w.facts.climate], 1):
        regions = [region for region in _passing(w.facts, test, presidency) if region not in tried]
        wording = say(f"test.{test}")
        if not regions:
            w.reason("skipped", "nobody", "JC-10.6", number=number, test=wording)
            continue
        w.reason("narrowed", "leaves", "JC-10.6", number=number, test=wording, left=regions)
        if len(regions) > 1:
            regions.sort(key=CARDS[w.facts.card].strip.index)
            w.reason("tie", "by-strip", "JC-2.5", order=regions)
        tried.update(regions)
        yield from regions


def _passing(f: Facts, test: str, presidency: str) -> list[str]:
    match test:
        case "closed-home":
            return [presidency] if f.closed[presidency] else []
        case "closed-own":
            return [region for region in board.regions_of(f, presidency) if f.closed[region]]
        case "foreign-home":
            return [presidency] if f.control[presidency] == NONE else []
    rulers = [
        p for p in (PRESIDENCIES if test == "next-to-company" else [presidency]) if board.regions_of(f, p)
    ]
    foreign = [region for region in REGIONS if f.control[region] == NONE]
    return list(dict.fromkeys(region for ruler in rulers for region in foreign if f.next_to[ruler, region]))


def _muster(forces: _Forces, needed: int) -> Counter[str]:
    """Pieces worth exactly `needed`, in the Crown's order; none if it can't be reached."""
    used = Counter[str]()
    for kind, ready in forces.ready.items():
        used[kind] = min(ready, needed // forces.worth[kind])
        needed -= used[kind] * forces.worth[kind]
    return Counter() if needed else +used


def _share_between_players(w: Work, forces: _Forces, used: Counter[str]) -> None:
    """Where only some of two players' officers are needed, the Button picks each."""
    players = w.facts.humans
    count = sum(used[player] for player in players)
    if count < sum(forces.ready[player] for player in players):
        for player in players:
            used[player] = 0
        for _ in range(count):
            used[w.pick_player([player for player in players if used[player] < forces.ready[player]])] += 1


def _swap(w: Work, forces: _Forces, used: Counter[str], is_open: bool) -> None:
    spare = [kind for kind in forces.ready if used[kind] < forces.ready[kind]]
    counts = numbers(max(forces.worth.values()))
    for deal in w.favour("JC-10.7b", is_open=is_open, spared=list(+used), instead=spare, count=counts):
        spared, instead, points = deal.picks
        out, odd_out = divmod(int(points), forces.worth[spared])
        into, odd_in = divmod(int(points), forces.worth[instead])
        if odd_out or odd_in or spared == instead:
            w.void(deal, "uneven")
        elif out > used[spared] or used[instead] + into > forces.ready[instead]:
            w.void(deal, "not-there")
        else:
            used[spared] -= out
            used[instead] += into


def _exhaust(w: Work, presidency: str, plan: Deploy) -> None:
    pieces = []
    for kind, count in plan.exhausted.items():
        if kind.startswith("alliance"):
            w.facts.alliance[presidency, kind[-1]] = "spent"
            pieces.append(w.say("piece.alliance", number=int(kind[-1])))
        else:
            w.facts.exhausted.add((presidency, kind), count)
            whose = kind if kind in ("regiments", CROWN) or w.facts.players == 1 else "player"
            pieces.append(w.say(f"piece.exhausted.{whose}", count=count, name=kind))
    w.tell("deploy", region=plan.region, dice=plan.dice)
    w.tell("exhaust", pieces=pieces)
