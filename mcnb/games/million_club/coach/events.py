"""What the coach says about an event. The game may wait for these, so most events get nothing."""

from functools import partial

from mcnb.core.game import View
from mcnb.course.coach import Remark
from mcnb.games.million_club.coach.words import remark
from mcnb.games.million_club.engine import facts, narration, words
from mcnb.games.million_club.engine.components import ACTION_RULES, INTRIGUES, PRIVILEGE_RULES
from mcnb.games.million_club.engine.scoring import PARTS, parts
from mcnb.games.million_club.engine.words import word

# The score is explained in three goes, each after the last of its parts.
_SCORING = {
    "consortium": ("industries", "market_leader", "consortium"),
    "globalisation": ("colonies", "dominance", "globalisation"),
    "wealth": ("wealth",),
}


def on_event(view: View) -> Remark | None:
    if _leads_to_own_decision(view):
        return None
    return _on_a_disc(view) or _on_a_card(view) or _on_an_intrigue(view) or _on_the_score(view)


def _leads_to_own_decision(view: View) -> bool:
    """Then the remark on that decision explains the same, without a pause."""
    event = view.events[-1]
    match event.fact:
        case facts.Drew(deck):
            return view.seat in view.state.pawns_in(deck, "")
        case facts.LobbyRotations(cards=cards):
            return event.seat == view.seat and cards > 0
        case facts.Privilege("lobby" | "colonies" | "industries"):
            return event.seat == view.seat
    return False


def _on_a_disc(view: View) -> Remark | None:
    event, names = view.events[-1], view.spoken_names
    tell = partial(remark, view, name=None if event.seat is None else names[event.seat])
    match event.fact:
        case facts.LobbyRotations(sector, own, pawns):
            return tell("lobby", "MC-4.1", type=word(sector), own=own, pawns=pawns, total=own * pawns)
        case facts.Drew(deck, hand, pawns) if pawns:
            return tell(f"draft.{deck}", ACTION_RULES[deck], pawns=pawns, count=len(hand))
        case facts.Privilege(disc, counts) if event.seat is None:
            *tied, last = [name for name, count in zip(names, counts, strict=True) if count == max(counts)]
            where = {"disc": word(disc), "privilege": words.say(f"privilege.{disc}")}
            return tell("tie", "MC-3.6", names=tied, last=last, most=max(counts), **where)
        case facts.Privilege(disc, counts):
            most, next_most = sorted(counts, reverse=True)[:2]
            return tell(f"privilege.{disc}", PRIVILEGE_RULES[disc], "MC-3.6", most=most, next=next_most)
        case facts.Payout(margins):
            worst = min(margins, key=lambda margin: margin.each)
            topic = "payout" if worst.each >= 0 else "loss"
            return tell(topic, "MC-7.2", "MC-7.1", sum=narration.margin_sum(worst)).covering("payout")
        case facts.Forgiven(owed, paid):
            return tell("forgiven", "MC-7.3", owed=owed, paid=paid, rest=owed - paid)
        case facts.TookOver(rival, card, factor):
            deal = {"card": words.industry(card), "value": card.value, "cost": factor * card.value}
            return tell("takeover", "MC-7.4", rival=names[rival], **deal)
    return None


def _on_a_card(view: View) -> Remark | None:
    event = view.events[-1]
    tell = partial(remark, view, name=view.spoken_names[event.seat or 0])
    match event.fact:
        case facts.Developed(card, price) if event.rule == "MC-2.2":
            change = narration.price_change(card.type, price, +1)
            return tell(
                "develop", "MC-2.3", "MC-2.2", type=word(card.type), level=card.level + 1, change=change
            )
        case facts.Withdrew(card, price):
            change = narration.price_change(card.type, price, -1)
            return tell("withdraw", "MC-2.2", type=word(card.type), value=card.value, change=change)
    return None


def _on_an_intrigue(view: View) -> Remark | None:
    """Each is explained as it takes effect, which is when its numbers are known."""
    event, names = view.events[-1], view.spoken_names
    intrigue = next((name for name, rule in INTRIGUES.items() if rule == event.rule), "")
    tell = partial(remark, view, f"intrigue.{intrigue}", event.rule, name=names[event.seat or 0])
    match event.fact:
        case facts.Took(card="expansion") | facts.Machiavelli("expansion") if event.seat != view.seat:
            return remark(view, "intrigue.expansion", INTRIGUES["expansion"], name=names[event.seat or 0])
        case facts.NoEffect():
            why = words.say(f"intrigue.{intrigue}.impossible")
            return remark(view, "no-effect", event.rule, card=word(intrigue), why=why)
        case facts.Boosted(card):
            return tell(type=word(card.type), old=card.value, new=card.increased().value, level=card.level)
        case facts.Looked(rival, colonies):
            return tell(rival=names[rival], count=len(colonies))
        case facts.Developed(card) if intrigue:
            return tell(type=word(card.type), level=card.level + 1)
        case facts.Dumped(rival, gave, got):
            types = {"gave": word(gave.type), "got": word(got.type)}
            return tell(rival=names[rival], own=gave.value, other=got.value, **types)
        case facts.Received(amount):
            return tell(amount=amount)
    return None


def _on_the_score(view: View) -> Remark | None:
    fact = view.events[-1].fact
    if not (isinstance(fact, facts.Scored) and fact.part in _SCORING and view.seat is not None):
        return None
    rules = [PARTS[part] for part in _SCORING[fact.part]] + ["MC-9.8"] * (fact.part == "wealth")
    points = parts(view.state, view.seat)
    return remark(view, f"score.{fact.part}", *rules, cash=fact.cash[view.seat], **points)
