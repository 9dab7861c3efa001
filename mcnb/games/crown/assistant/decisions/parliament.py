"""Laws, policy and votes (JC-12.2 to JC-12.6)."""

from typing import NamedTuple

from mcnb.games.crown.assistant.answer import Answer, Deals
from mcnb.games.crown.assistant.cards import CARDS
from mcnb.games.crown.assistant.decisions import board
from mcnb.games.crown.assistant.decisions.envoys import open_china
from mcnb.games.crown.assistant.decisions.hiring import ribbon
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.tables import ENTERPRISE_VOTES, LAWS, VOTE_BONUS_FROM
from mcnb.games.crown.assistant.terms import CROWN, DIRECTIONS, NONE, PLAYERS, numbers
from mcnb.games.crown.assistant.work import Work

_MOST_LAWS = 3

# The flag that a law raises by passing, and what else it may change.
_IN_FORCE = {"governor-general": "governor_general", "military-oversight": "oversight"}
_UNSETTLED = {
    "army-spending": ("regiments",),
    "war-against-france": ("officers", "unfitted"),
    "sepoy-recruitment": ("regiments",),
}


class Vote(NamedTuple):
    is_for: bool
    votes: int


def draw_law(facts: Facts, *, deals: Deals = ()) -> Answer[int]:
    """How many laws a Crown Prime Minister draws. It takes the last."""
    w = Work(facts, "JC-12.2", deals)
    count = slot = CARDS[w.facts.card].slot
    w.reason("decided", "law-slot", card=w.facts.card, slot=slot)
    for deal in w.favour("JC-12.2a", limit=1, law=numbers(slot - 1)):
        count = int(deal.picks[0])
    if count == slot:
        count += len(w.favour("JC-12.2b", limit=_MOST_LAWS - slot))
    if count > 1 and (dilemma := str(w.reply("dilemma", (NONE, *numbers(count - 1))))) != NONE:
        count = int(dilemma)
        w.reason("decided", "dilemma", number=count)
    w.tell("draw-laws" if count > 1 else "draw-law", count=count)
    return w.answer(count)


def policy(facts: Facts, *, deals: Deals = ()) -> Answer[str]:
    """Which way a Crown Prime Minister moves the policy marker: "clockwise" or "anticlockwise"."""
    w = Work(facts, "JC-12.3", deals)
    f = w.facts
    scores = {side: _score(w, side) for side in DIRECTIONS}
    if len(set(scores.values())) == 1:
        side = w.direction()
        w.reason("tie", "ai-direction", "JC-2.5", direction=side)
    else:
        side = max(scores, key=scores.__getitem__)
        w.reason("decided", "higher", direction=side)
    if w.favour("JC-12.3a", limit=1):
        side = DIRECTIONS[side == DIRECTIONS[0]]
        w.reason("decided", "favour", "JC-12.3a")
    w.tell("policy", direction=side, kind=f.policy[side], target=f.policy_target[side])
    if f.policy[side] == "power":
        w.tell("power-on-top")
    return w.answer(side)


def _score(w: Work, side: str) -> int:
    f = w.facts

    def lead(kind: str, sign: int) -> int:
        own, *theirs = board.held(f, kind).values()
        score = sign * (own - sum(theirs))
        key = "score.taxed" if sign < 0 else "score"
        w.reason("noted", key, direction=side, kind=kind, own=own, theirs=sum(theirs), score=score)
        return score

    sign, target, has_windows = (
        -1 if f.policy[side] == "levy" else 1,
        f.policy_target[side],
        f.window_tax[side],
    )
    if f.players == 2 or has_windows:
        w.rests_on("R13")
    return (lead(target, sign) if target != NONE else 0) + (lead("windows", -1) if has_windows else 0)


def enterprise_votes(w: Work) -> int:
    f = w.facts
    counts = {kind: f.holdings[kind, CROWN] for kind in ENTERPRISE_VOTES}
    votes = sum(counts[kind] * each for kind, each in ENTERPRISE_VOTES.items()) + f.card_votes
    w.reason("noted", "enterprise-votes", "JC-12.4", **counts, cards=f.card_votes, votes=votes)
    return votes


def vote(facts: Facts) -> Answer[Vote]:
    """How the Crown votes on `law`."""
    w = Work(facts, "JC-12.5")
    f = w.facts
    if f.law == "old-ideas":
        w.tell("old-ideas")
        w.then("vote")
        return w.answer(Vote(False, 0))
    is_for, votes = _is_for(w), enterprise_votes(w)
    bonus = sum(f.cash >= least for least in VOTE_BONUS_FROM)
    w.reason("noted", "bonus", "JC-12.4", cash=f.cash, bonus=bonus)
    w.tell("vote-for" if is_for else "vote-against", votes=votes + bonus)
    if not is_for and f.prime_minister == CROWN:
        w.tell("opposes-itself")
    _if_it_passes(w)
    return w.answer(Vote(is_for, votes + bonus))


def _is_for(w: Work) -> bool:
    f = w.facts
    test = LAWS.get(f.law)
    if test is None:
        w.reason("decided", "unlisted")
        return False
    if isinstance(test, tuple):
        w.reason("decided", "law.climate", law=f.law, climates=test, climate=f.climate)
        return f.climate in test
    if test in ("prime-minister", "director", "not-chairman"):
        holder = f.prime_minister if test == "prime-minister" else f.office[test.removeprefix("not-")]
        w.reason("decided", f"law.{test}", holder=holder)
        return (holder == CROWN) != (test == "not-chairman")
    kind = f.famine_target if test == "few-targets" else test.removeprefix("few-")
    if kind == "governors":
        governors = [f.governor[region] for region in board.company_regions(f)]
        counts = {family: governors.count(family) for family in f.families}
    else:
        counts = board.held(f, kind)
    tally = [w.say("why.count", who=who, count=count) for who, count in counts.items()]
    w.reason("decided", "law.few" if test.startswith("few-") else "law.most", kind=kind, counts=tally)
    return board.has_most(counts) != test.startswith("few-")


def _if_it_passes(w: Work) -> None:
    f = w.facts
    if f.law == "public-demands-impeachment" and f.prime_minister == CROWN:
        if office := next((office for office in ribbon(f) if f.office[office] in PLAYERS), None):
            w.tell("law.impeach", office=w.office(office))
        else:
            w.tell("law.impeach-random")
    elif f.law == "military-oversight" or (
        f.law in ("board-of-control", "war-against-france") and f.prime_minister == CROWN
    ):
        w.tell(f"law.{f.law}")
    if f.law in _IN_FORCE and w.happened("passed"):
        f[_IN_FORCE[f.law]] = True
    if f.law == "envoy-to-china" and not f.china_open and w.happened("passed"):
        open_china(w)
    w.unsettle(*_UNSETTLED.get(f.law, ()))
