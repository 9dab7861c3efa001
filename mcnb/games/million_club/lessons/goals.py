"""Measures for moves: the higher the value, the better the move. Each says why in one sentence."""

from mcnb.games.million_club.engine import facts, scoring, words
from mcnb.games.million_club.engine.components import REGIONS
from mcnb.games.million_club.engine.narration import colonies_text
from mcnb.games.million_club.engine.words import word
from mcnb.games.million_club.lessons.readings import headline, pawn_counts, payout, payout_sum
from mcnb.games.million_club.lessons.words import say
from mcnb.teach import Outcome, Reader, Reading


def goes_to(disc: str) -> Reader:
    def measure(outcome: Outcome) -> Reading:
        if (chosen := outcome.event.fact.disc) == disc:
            return Reading(True, headline(outcome.event))
        return Reading(False, say(f"goal.disc.{chosen}"))

    return measure


def first_seat(outcome: Outcome) -> Reading:
    placed = outcome.event.fact
    if placed.sector:
        return Reading(False, say("goal.no-seats", disc=word(placed.disc)))
    key = "goal.first-seat" if placed.number == 1 else "goal.later-seat"
    return Reading(placed.number == 1, say(key, disc=word(placed.disc), number=placed.number))


def most_cash(outcome: Outcome) -> Reading:
    before, after = (state.cash[outcome.seat] for state in (outcome.before, outcome.after))
    if after == before:
        return Reading(0, say("goal.same-cash", cash=after))
    return Reading(after - before, say("goal.cash", before=before, gain=after - before, after=after))


def most_value(outcome: Outcome) -> Reading:
    before, after = _values(outcome)
    return Reading(
        after, say("goal.same-value" if after == before else "goal.value", before=before, after=after)
    )


def most_points(outcome: Outcome) -> Reading:
    before, after = (scoring.parts(state, outcome.seat) for state in (outcome.before, outcome.after))
    changes = [
        say("goal.part", part=words.say(f"part.{part}"), change=after[part] - before[part])
        for part in after
        if after[part] != before[part]
    ]
    gain = sum(after.values()) - sum(before.values())
    return Reading(gain, say("goal.points", gain=gain, changes=changes) if changes else say("goal.no-points"))


def new_kind(outcome: Outcome) -> Reading:
    """Getting a type or a region that the learner hasn't got."""
    fact, state, seat = outcome.event.fact, outcome.before, outcome.seat
    card = fact.region if isinstance(fact, facts.ChoseColony) else fact.card
    if isinstance(fact, facts.Took) and not fact.kept:
        return Reading(False, say("goal.set-aside", card=word(card)))
    if card in (*state.colonies[seat], *scoring.industry_types(state)[seat]):
        return Reading(False, say("goal.had-kind", card=word(card)))
    if isinstance(fact, facts.ChoseColony):
        return Reading(True, headline(outcome.event))
    return Reading(True, say("goal.bought", card=word(card), cost=fact.cost, left=outcome.after.cash[seat]))


def without_purchase(rival: int, card: str) -> Reader:
    """For a step that ends with the rival's pick."""

    def measure(outcome: Outcome) -> Reading:
        took = outcome.event.fact
        has_bought = took.kept and took.card == card
        key = (
            "goal.rival-bought" if has_bought else "goal.no-card" if card not in took.hand else "goal.no-cash"
        )
        values = {"name": outcome.names[rival], "card": word(card), "cash": outcome.after.cash[rival]}
        return Reading(not has_bought, say(key, **values))

    return measure


def own_purchase(outcome: Outcome) -> Reading:
    """For a step that ends with the learner's pick."""
    took, left = outcome.event.fact, outcome.after.cash[outcome.seat]
    if took.kept:
        return Reading(True, say("goal.bought", card=word(took.card), cost=took.cost, left=left))
    return Reading(False, say("goal.too-poor", cash=left, cost=outcome.after.rules.card_cost(took.deck)))


def best_payout(outcome: Outcome) -> Reading:
    if not isinstance(outcome.event.fact, facts.Payout):
        return Reading(0, say("goal.no-exchange"))
    return Reading(payout(outcome).value, payout_sum(outcome.event.fact.margins))


def privilege_at(disc: str) -> Reader:
    def measure(outcome: Outcome) -> Reading:
        is_won = outcome.after.privileged(disc) == outcome.seat
        counts = pawn_counts(outcome.after.pawn_counts(disc), outcome.names)
        key = "goal.privilege" if is_won else "goal.no-privilege"
        return Reading(is_won, say(key, disc=word(disc), counts=counts))

    return measure


def second_privilege(outcome: Outcome) -> Reading:
    """For the Lobbyist: that of the disc which the pawn moves to."""
    moved = outcome.event.fact
    if isinstance(moved, facts.Placed):
        return privilege_at(moved.disc)(outcome)
    return Reading(False, say("goal.pawn-stays"))


def takeover_for(price: int) -> Reader:
    def measure(outcome: Outcome) -> Reading:
        if not isinstance(outcome.event.fact, facts.TookOver):
            return Reading(False, headline(outcome.event))
        rival, card, factor = outcome.event.fact
        cost = factor * card.value
        why = say("goal.takeover", name=outcome.names[rival], factor=factor, value=card.value, cost=cost)
        return Reading(cost == price, why)

    return measure


def best_card(outcome: Outcome) -> Reading:
    card = max(outcome.after.industries[outcome.seat], key=lambda each: each.value)
    return Reading(
        card.value, say("goal.best-card", level=card.level, coins=card.increases, value=card.value)
    )


def look_with(rule: str) -> Reader:
    """Seeing a rival's colonies by the intrigue with this rule."""

    def measure(outcome: Outcome) -> Reading:
        looks = [each for each in outcome.events if each.rule == rule and isinstance(each.fact, facts.Looked)]
        if not looks:
            return Reading(False, say("goal.other-card", card=word(outcome.events[0].fact.card)))
        rival, colonies = looks[0].fact
        return Reading(True, say("goal.looked", name=outcome.names[rival], colonies=colonies_text(colonies)))

    return measure


def most_regions(outcome: Outcome) -> Reading:
    own = outcome.after.colonies[outcome.seat]
    missing = [word(region) for region in REGIONS if region not in own]
    return Reading(-len(missing), say("goal.lacks", regions=missing) if missing else say("goal.all-regions"))


def most_harm(outcome: Outcome) -> Reading:
    losers = [
        outcome.names[each.fact.rival] for each in outcome.events if isinstance(each.fact, facts.Lowered)
    ]
    key = "goal.harm" if len(losers) > 1 else "goal.little-harm" if losers else "goal.no-harm"
    return Reading(len(losers), say(key, names=losers))


def most_cash_at_no_loss(outcome: Outcome) -> Reading:
    before, after = _values(outcome)
    return most_cash(outcome) if after >= before else Reading(-1, most_value(outcome).why)


def region_of_no_rival(outcome: Outcome) -> Reading:
    region, state = outcome.event.fact.region, outcome.after
    holders = [
        outcome.names[rival] for rival in state.rivals(outcome.seat) if region in state.colonies[rival]
    ]
    key = "goal.shared-region" if holders else "goal.own-region"
    return Reading(not holders, say(key, region=word(region), names=holders))


def last_to_place(outcome: Outcome) -> Reading:
    order = outcome.after.turn_order()
    return Reading(
        order[-1] == outcome.seat, say("goal.order", names=[outcome.names[seat] for seat in order])
    )


def _values(outcome: Outcome) -> list[int]:
    """What the learner's industries are worth, before and after."""
    return [scoring.parts(state, outcome.seat)["industries"] for state in (outcome.before, outcome.after)]
