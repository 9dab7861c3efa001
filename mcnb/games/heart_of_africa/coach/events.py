"""What the coach says about the first event of each kind, with that event's numbers."""

from functools import partial

from mcnb.core.game import View
from mcnb.course.coach import Remark
from mcnb.games.heart_of_africa.coach.words import remark, say
from mcnb.games.heart_of_africa.engine import facts, words
from mcnb.games.heart_of_africa.engine.components import FUNCTIONS
from mcnb.games.heart_of_africa.engine.state import NOBODY, State


def on_event(view: View) -> Remark | None:
    topics = (_on_the_auction, _on_actions, _on_rivals, _on_neutrals, _on_scoring)
    return next(filter(None, (topic(view) for topic in topics)), None)


def _teller(view: View) -> partial[Remark]:
    """Any text may name the event's player."""
    return partial(remark, name=view.spoken_names[view.events[-1].seat or 0])


def _on_the_auction(view: View) -> Remark | None:
    state: State = view.state
    event, tell = view.events[-1], _teller(view)
    match event.fact:
        case facts.Seated(points, influence) if event.seat == view.seat:
            values = {"points": points, "influence": influence, "rounds": state.rules.round_limit}
            return tell("welcome", "HA-2.3", "HA-2.4", "HA-1.1", **values)
        case facts.RoundBegan(on_sale):
            return tell("round", "HA-3.1", "HA-3.2", "HA-2.6", markers=[*map(words.marker, on_sale)])
        case facts.Sold(points=points, shares=shares) if points:
            received = words.by_name(shares, view.spoken_names)
            return tell("shares", "HA-4.3", "HA-4.4", points=points, shares=received)
        case facts.Sold(_, influence):
            return tell("sold", "HA-4.4", influence=influence) if influence else tell("free", "HA-4.5")
        case facts.PoolShared(pool, each, rivals) if each:
            return tell("pool", "HA-10.1", pool=pool, each=each, rivals=rivals)
    return None


def _on_actions(view: View) -> Remark | None:
    tell = _teller(view)
    match view.events[-1].fact:
        case facts.NeutralPut(region):
            return tell("neutral", "HA-5.1", "HA-9.2", region=region.name)
        case facts.Walked(cost=cost) if cost.bought:
            return tell("bought", "HA-5.4", influence=cost.influence)
        case facts.Walked():
            return tell("walk", "HA-5.5", "HA-5.2")
        case facts.Placed(region, cost=cost):
            return tell("place", "HA-5.6", region=region.name, cost=cost.action_points)
        case facts.Shifted(commodity, before, after, cost) if cost:
            return tell("shift", "HA-5.7", marker=words.word(commodity), before=before, after=after)
        case facts.ActionsEnded(kept=kept) if kept:
            return tell("kept", "HA-5.2", "HA-5.3", kept=[*map(words.word, kept)])
        case facts.Played(function):
            name, effect = view.spoken_names[view.state.active], words.effect(function, view.state.components)
            text = say("function", name=name, effect=effect)
            return Remark(f"function.{function}", words.word(function), text, (FUNCTIONS[function],))
    return None


def _on_rivals(view: View) -> Remark | None:
    names, tell = view.spoken_names, _teller(view)
    match view.events[-1].fact:
        case facts.FacedRival(region, rival, (first, second)):
            values = {
                "region": region.name,
                "rival": names[rival],
                "first": first.total,
                "second": second.total,
            }
            return tell("palaver", "HA-7.1", "HA-7.4", **values)
        case facts.Revealed(winner=None):
            return tell("both-retreat", "HA-7.9")
        case facts.Revealed(stakes=stakes) if any(stake.retreat for stake in stakes):
            return tell("retreat", "HA-7.8")
        case facts.Revealed(strengths=(first, second)):
            return tell("revealed", "HA-7.4", first=first.total, second=second.total)
        case facts.StakePaid(receiver=None):
            return tell("stakes", "HA-7.5")
        case facts.Removed(owner, is_trapped=False) if owner != NOBODY:
            return tell("beaten", "HA-7.6", loser=names[owner])
        case facts.ReputationChanged(after=level, influence=influence) if influence:
            return tell("reputation", "HA-7.10", influence=influence, level=level)
    return None


def _on_neutrals(view: View) -> Remark | None:
    tell = _teller(view)
    match view.events[-1].fact:
        case facts.FacedNeutrals(region, traders, neutrals):
            sides = {"traders": traders, "neutrals": neutrals, "redraws": traders - neutrals}
            return tell("neutrals", "HA-8.1", "HA-8.2", region=region.name, **sides)
        case facts.PaidLosses(stone=stone, traders=left):
            topic, rule = ("cleared", "HA-8.3") if left else ("last-trader", "HA-8.4")
            return tell(topic, rule, stone=words.stone(stone))
        case facts.Refused(stone):
            return tell("refused", "HA-8.4", stone=words.stone(stone))
    return None


def _on_scoring(view: View) -> Remark | None:
    tell = _teller(view)
    match view.events[-1].fact:
        case facts.BonusPlayed(bonus, points):
            return tell("bonus", "HA-9.6", bonus=words.bonus(bonus), points=points)
        case facts.Scored(tally) if view.state.round == 1 or not (tally.heart or tally.posts):
            values = {"regions": tally.regions, "neutrals": -tally.neutrals, "total": tally.total}
            return tell("score", "HA-9.1", "HA-9.2", "HA-9.7", "HA-1.2", **values)
        case facts.Scored(tally) if tally.posts:
            return tell("posts", "HA-9.4", "HA-9.5", points=tally.posts + tally.most_posts)
        case facts.Scored(tally):
            return tell("heart", "HA-9.3", points=tally.heart)
    return None
