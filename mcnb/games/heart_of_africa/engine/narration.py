"""Events in words. Every number comes from the event's fact, so the words can't disagree with the result."""

from typing import Any, Protocol

from mcnb.core.events import Event, Story
from mcnb.core.text import Text, joined
from mcnb.games.heart_of_africa.engine import facts, moves, sums, words
from mcnb.games.heart_of_africa.engine.components import PLAIN
from mcnb.games.heart_of_africa.engine.state import NOBODY
from mcnb.games.heart_of_africa.engine.words import Names, say, word


class _Teller(Protocol):
    def __call__(self, key: str, /, *extras: Text | None, **values: object) -> Story: ...


def tell(event: Event, names: Names) -> Story:
    seat = NOBODY if event.seat is None else event.seat

    def story(key: str, /, *extras: Text | None, **values: object) -> Story:
        values |= {"name": None if seat == NOBODY else names[seat], "round": event.round}
        why = say(f"event.{key}.why", **values) if f"event.{key}.why" in say.templates else None
        return Story(say(f"event.{key}", **values), joined(" ", why, *extras) if why or any(extras) else None)

    for chapter in (_round, _actions, _palaver):
        if told := chapter(event.fact, seat, names, story):
            return told
    raise TypeError(f"no words for {event.fact!r}")


def _round(fact: Any, seat: int, names: Names, story: _Teller) -> Story | None:
    match fact:
        case facts.LaidOut(sites, prices):
            listed = [say("name-number", name=word(marker), number=price) for marker, price in prices]
            return story("laid-out", sites=sites, prices=listed)
        case facts.Seated(points, influence, reputation, bonuses):
            hand = say("event.seated.hand", bonuses=[*map(words.bonus, bonuses)]) if bonuses else None
            return story("seated", hand, points=points, influence=influence, reputation=reputation)
        case facts.Landed(region, traders):
            return story("landed", region=region.name, traders=traders)
        case facts.RoundBegan(on_sale, new):
            queued = say("event.round.new", pair=words.pair(new)) if new else say("event.round.empty")
            return story("round", queued, pair=words.pair(on_sale))
        case facts.BidMade(amount, influence, points):
            return story("bid.points" if points else "bid", amount=amount, influence=influence, points=points)
        case facts.Passed(decision):
            return story(f"passed.{decision}")
        case facts.Sold(pair, influence, points, shares):
            price, shared = influence + points, sums.shared_points(shares, names) if points else None
            key = "sold" if price else "sold.free"
            return story(key, shared, pair=words.pair(pair), price=price, influence=influence)
        case facts.LookedAtBonuses(bonuses):
            return story("looked", bonuses=[*map(words.bonus, bonuses)])
        case facts.BonusPlayed(bonus, points):
            return story("bonus", bonus=words.bonus(bonus), points=points)
        case facts.Scored(tally, before, after):
            key = "event.scored.change" if after == before + tally.total else "event.scored.floor"
            return story("scored", sums.tally(tally), say(key, before=before, after=after), total=tally.total)
        case facts.PoolShared(pool, each, rivals, left):
            key = "pool" if each else "pool.short" if pool else "pool.empty"
            return story(key, pool=pool, each=each, rivals=rivals, left=left)
        case facts.Finished(ending, points, target):
            totals = [say("name-number", name=name, number=n) for name, n in zip(names, points, strict=True)]
            tie = say("event.won.tie") if points.count(points[seat]) > 1 else None
            why = say(f"event.won.{ending}", target=target)
            return story("won", why, tie, say("event.won.points", points=totals), total=points[seat])
    return None


def _actions(fact: Any, seat: int, names: Names, story: _Teller) -> Story | None:
    match fact:
        case facts.NeutralPut(region, neutrals):
            return story("neutral", region=region.name, neutrals=neutrals)
        case facts.TookPoints(marker, total):
            key = "points" if marker.function == PLAIN else "points.instead"
            return story(key, points=marker.points, function=word(marker.function), total=total)
        case facts.Walked(origin, region, is_wholesaler, is_stopped, cost):
            key, stop = "walked.wholesaler" if is_wholesaler else "walked", say("event.walked.stopped")
            return story(
                key, sums.cost(cost), stop if is_stopped else None, origin=origin.name, region=region.name
            )
        case facts.Placed(region, at_post, cost):
            return story("placed.post" if at_post else "placed", sums.cost(cost), region=region.name)
        case facts.Shifted(marker, before, after, cost):
            key = "raised" if after > before else "lowered"
            return story(key, cost and sums.cost(cost), marker=word(marker), before=before, after=after)
        case facts.ActionsEnded(lost, kept):
            return story(
                "actions-ended",
                say("event.actions-ended.lost", points=lost) if lost else None,
                say("event.actions-ended.kept", markers=[*map(word, kept)]) if kept else None,
            )
        case facts.Played(function):
            return story("played", function=word(function))
        case facts.Brought(function, region, pieces):
            return story(function, region=region.name, pieces=pieces)
        case facts.NeutralChosen(region):
            return story("neutral-chosen", region=region.name)
        case facts.NeutralMoved(origin, region):
            return story("neutral-moved", origin=origin.name, region=region.name)
        case facts.ReputationChanged(player, before, after, influence):
            key = "reputation.bought" if influence else "reputation" if player == seat else "slandered"
            return story(key, rival=names[player], before=before, after=after, influence=influence)
        case facts.DrewBonus(bonus):
            return story("drew-bonus", bonus=words.bonus(bonus))
    return None


def _palaver(fact: Any, seat: int, names: Names, story: _Teller) -> Story | None:
    match fact:
        case facts.FacedRival(region, rival, strengths):
            both = [sums.side(names[each], own) for each, own in zip((seat, rival), strengths, strict=True)]
            return story("faced", *both, region=region.name, rival=names[rival])
        case facts.Staked(part, None):
            return story(f"secret.{part}")
        case facts.Staked(_, moves.StakeInfluence(amount)):
            return story("staked", stake=say("influence", amount=amount))
        case facts.Staked(_, moves.StakeMarker(function)):
            return story("staked", stake=say("marker.kept", function=word(function)))
        case facts.Staked(_, moves.StakeBonus(bonus)):
            return story("staked", stake=say("bonus.named", bonus=words.bonus(bonus)))
        case facts.Staked(_, move):
            return story(f"staked.{type(move).__name__}")
        case facts.Revealed():
            return _verdict(fact, names, story)
        case facts.StakePaid(stake, None):
            key = "stake-paid" if stake.influence else "stake-paid.markers"
            gone = say("event.stake-paid.gone") if stake.markers or stake.bonuses else None
            return story(key, gone, stake=words.stake(stake), influence=stake.influence)
        case facts.StakePaid(stake, int(receiver)):
            return story("stake-taken", stake=words.stake(stake), rival=names[receiver])
        case facts.Removed(owner, region, traders, is_trapped):
            whose = words.traders(traders, owner, names)
            return story("trapped" if is_trapped else "removed", traders=whose, region=region.name)
        case facts.Sent(owner, origin, region, traders, with_wholesaler):
            whose = words.traders(traders, owner, names)
            extra = say("event.sent.wholesaler") if with_wholesaler else None
            key = "withdrew" if owner == seat else "sent"
            return story(key, extra, traders=whose, count=traders, origin=origin.name, region=region.name)
        case facts.FacedNeutrals(region, traders, neutrals):
            counts = {"traders": traders, "neutrals": neutrals, "redraws": traders - neutrals}
            return story("faced-neutrals", region=region.name, **counts)
        case facts.DrewStone(stone, rejected, redraws):
            left = say("event.stone.redraws" if redraws else "event.stone.last", redraws=redraws)
            return story("stone.again" if rejected else "stone", left, stone=words.stone(stone))
        case facts.PaidLosses(region, stone, traders):
            key = "paid.last" if not traders else "paid" if any(stone) else "paid.nothing"
            return story(key, region=region.name, stone=words.stone(stone), traders=traders)
        case facts.Refused(stone, could_pay, before, after):
            level = say(f"event.refused.{'fall' if after < before else 'floor'}", before=before, after=after)
            return story("refused" if could_pay else "refused.unable", level, stone=words.stone(stone))
        case facts.PalaversEnded():
            return story("palavers-ended")
    return None


def _verdict(fact: facts.Revealed, names: Names, story: _Teller) -> Story:
    region, sides, stakes, strengths, winner = fact
    if winner is None:
        return story("both-retreat", sides=[names[side] for side in sides], region=region.name)
    loser = 1 - sides.index(winner)
    if stakes[loser].retreat:
        return story("retreat", rival=names[sides[loser]], region=region.name)
    both = [sums.side(names[side], each) for side, each in zip(sides, strengths, strict=True)]
    won, lost = strengths[1 - loser].total, strengths[loser].total
    tie = say("event.revealed.tie") if won == lost else None
    return story("revealed", *both, tie, region=region.name, won=won, lost=lost)
