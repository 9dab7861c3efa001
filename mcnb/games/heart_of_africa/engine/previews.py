"""What a move would bring, from what the player to move knows.

Unless it meets chance or a secret, it is tried out on a copy of the table, so a preview follows the rules.
"""

from collections.abc import Iterator
from fractions import Fraction

from mcnb.core.events import Event, Narrator
from mcnb.core.explanations import Preview
from mcnb.core.own_rules.describing import foretold
from mcnb.core.state import Log
from mcnb.core.text import Text, joined
from mcnb.core.text import say as core_say
from mcnb.games.heart_of_africa.engine import facts, moves, narration, odds, scoring, sums, words
from mcnb.games.heart_of_africa.engine.components import FUNCTIONS, Stake
from mcnb.games.heart_of_africa.engine.moves import Move
from mcnb.games.heart_of_africa.engine.rules import DECISIONS, auction, rivals, sending
from mcnb.games.heart_of_africa.engine.state import State
from mcnb.games.heart_of_africa.engine.words import Names, say, word

Outlook = tuple[list[Text], str, Text | None]  # a preview without its title


def title(state: State, move: Move, names: Names) -> Text:
    """A move in words, legal or not."""

    def wording(field: str, value: object) -> object:
        match field, value:
            case "region" | "origin", str(region):
                return state.region(region).name
            case "rival", int(seat):
                return names[seat]
            case "commodity" | "function", str(id):
                return word(id)
        return value

    if isinstance(move, moves.TakePoints):
        return say("move.TakePoints", marker=words.marker(move.marker))
    if isinstance(move, moves.StakeBonus | moves.ScoreBonus):
        return say(f"move.{type(move).__name__}", bonus=words.bonus(move.bonus))
    return say(
        f"move.{type(move).__name__}", **{key: wording(key, each) for key, each in move._asdict().items()}
    )


def preview(state: State, move: Move, names: Names) -> Preview:
    return Preview(title(state, move, names), *_outlook(state, move, names))


def _outlook(state: State, move: Move, names: Names) -> Outlook:
    step = state.agenda[-1]
    match move:
        case moves.Start(region):
            return [_surroundings(state, region)], "HA-2.5", None
        case moves.Bid(amount):
            return _bid(state, step.seat, amount, names)
        case moves.Pass() if step.kind == "bid":
            return _no_bid(state, step.seat, names)
        case moves.Pass() if step.kind == "reputation":
            return [say("preview.pass.reputation")], "HA-7.10", None
        case moves.Pass():
            return [_scoring(state, "total"), say("preview.pass.bonus")], "HA-9.6", None
        case moves.ScoreBonus(bonus):
            tally = scoring.tally(state, step.seat, bonus)
            return [say("preview.score.total", total=tally.total, tally=sums.tally(tally))], "HA-9.6", None
        case moves.Play(function):
            return _function(state, function)
        case moves.FaceRival(region, rival):
            return _facing(state, region, rival, names)
        case moves.FaceNeutrals(region):
            return _bag(state, region, "HA-8.1")
        case moves.Redraw():
            return _bag(state, state.under_way.region, "HA-8.2")
        case _ if not moves.is_public(move):
            return _staking(
                state, step.seat, rivals.with_part(rivals.stake_of(state, step.seat), move), names
            )
    return _tried(state, move, names)


def _surroundings(state: State, region: str) -> Text:
    sites = [
        say(
            "preview.site",
            commodity=word(state.tiles[each]),
            value=state.value(each),
            region=state.region(each).name,
        )
        for each in state.components.reach[region]
        if each in state.tiles
    ]
    return say("preview.start", sites=sites or say("nothing"))


def _scoring(state: State, key: str) -> Text:
    tally = scoring.tally(state, state.active)
    return say(f"preview.score.{key}", total=tally.total, tally=sums.tally(tally))


def _bid(state: State, seat: int, amount: int, names: Names) -> Outlook:
    influence, points = auction.payment(state, seat, amount)
    lines = [say("preview.bid", influence=influence, left=state.influence[seat] - influence)]
    if points:
        lines.append(sums.shared_points(auction.shares(state, seat, points), names))
    each = (state.pool + influence) // (state.players - 1)
    lines.append(say("preview.bid.pool" if each else "preview.bid.no-share", each=each))
    lines.append(say("preview.bid.turn", total=scoring.tally(state, seat).total))
    later = [
        names[each]
        for each in state.standings[len(state.bids) + 1 :]
        if auction.allowed_bids(state, each, (*state.bids, amount)) != (moves.PASS,)
    ]
    caution = _ending(state, seat, points, names) or (
        say("preview.bid.later", names=later) if later else None
    )
    return lines, "HA-4.3" if points else "HA-4.4", caution


def _ending(state: State, seat: int, points: int, names: Names) -> Text | None:
    """HA-10.2: the points of a bid can lift a rival to the target."""
    shares = auction.shares(state, seat, points)
    winner = max(state.standings, key=lambda each: (each != seat) * (state.points[each] + shares[each]))
    is_won = state.points[winner] + shares[winner] >= state.rules.target
    return say("preview.bid.ends", name=names[winner]) if is_won else None


def _no_bid(state: State, seat: int, names: Names) -> Outlook:
    bidder, amount, last = auction.high_bidder(state), auction.high_bid(state), state.standings[-1]
    if bidder is None:
        return (
            [say("preview.pass.free" if seat == last else "preview.pass.unsold", name=names[last])],
            "HA-4.5",
            None,
        )
    influence, points = auction.payment(state, bidder, amount)
    each, share = (state.pool + influence) // (state.players - 1), auction.shares(state, bidder, points)[seat]
    key = "preview.pass" if each else "preview.pass.no-share"
    lines = [say(key, name=names[bidder], amount=amount, each=each)]
    lines += foretold(state.rules.own.foreseen(state, seat, each, names)) if each else []
    lines += [say("preview.pass.points", points=share)] if share else []
    return lines, "HA-10.1", _ending(state, bidder, points, names)


def _function(state: State, function: str) -> Outlook:
    points = min((each.points for each in state.won if each.function == function), default=0)
    lapses = (
        say("preview.lapses", points=points) if points and function not in state.kept[state.active] else None
    )
    return [words.effect(function, state.components)], FUNCTIONS[function], lapses


def _facing(state: State, region: str, rival: int, names: Names) -> Outlook:
    strengths = {seat: rivals.strength(state, seat, region=region) for seat in (state.active, rival)}
    lines = [sums.side(names[seat], strength) for seat, strength in strengths.items()]
    return lines, "HA-7.4", say("preview.face", **strengths[rival]._asdict())


def _staking(state: State, seat: int, stake: Stake, names: Names) -> Outlook:
    """Against the other side's traders and all that it holds. What it has staked is not looked at."""
    has_staked = bool(stake.influence or stake.markers or stake.bonuses)
    if stake.retreat:
        paid = say("preview.retreat.paid") if has_staked else None
        caution = paid if sending.refuges(state, seat) else say("preview.retreat.trapped")
        return [say("preview.retreat")], "HA-7.8", caution
    other = rivals.opponent(state, seat)
    own, bare = rivals.strength(state, seat, stake), rivals.strength(state, other)
    all_in = rivals.strength(
        state, other, Stake(state.influence[other], state.kept[other], state.bonuses[other])
    )
    beaten = own.total - (seat == state.active)  # the greatest strength that still loses
    verdict = "loses" if bare.total > beaten else "wins" if all_in.total > beaten else "sure"
    amount = (beaten - bare.total) // bare.per_influence + 1
    lines = [sums.side(names[seat], own), say(f"preview.stake.{verdict}", amount=amount)]
    return lines, "HA-7.4", say("preview.stake.paid") if has_staked else None


def _bag(state: State, region: str, rule: str) -> Outlook:
    chances, gain = odds.odds(state, region), -state.neutrals[region] * state.components.scoring.per_neutral
    lines = [
        say("preview.odds", winning=chances.winning, stones=chances.stones, draws=chances.draws),
        say("preview.odds.win", chance=_chance(chances.win)),
        say("preview.odds.free", chance=_chance(chances.no_loss)),
        say("preview.odds.gain", points=gain),
    ]
    if state.rules.own.has("allows"):
        lines.append(say("preview.odds.own"))
    return lines, rule, say("preview.odds.risk") if chances.win < 1 else None


def _chance(chance: Fraction) -> Text:
    if chance.denominator == 1:
        return say("preview.chance.sure" if chance else "preview.chance.none")
    return say("preview.chance", exact=str(chance), percent=odds.percent(chance))


def _tried(state: State, move: Move, names: Names) -> Outlook:
    step, after = state.agenda[-1], state.copy()
    log = after.log = Log(after, Narrator(tuple(names), narration.tell))
    DECISIONS[step.kind][1](after, after.agenda.pop(), move)
    event, caution = log.events[0], None
    lines = [*_told(event), *_changes(state, after, step.seat, names)]
    match move:
        case moves.Done():
            lines.append(_scoring(after, "so-far"))
            if shared := [
                state.region(each).name for each in after.listed if after.rivals_in(each, step.seat)
            ]:
                caution = say("preview.compulsory", regions=shared)
        case moves.TakePoints(marker):
            caution = say("preview.gives-up", effect=words.effect(marker.function, state.components))
        case moves.Walk(_, region) | moves.WalkWholesaler(_, region) if met := state.rivals_in(
            region, step.seat
        ):
            caution = say("preview.clash", names=[names[rival] for rival in met])
        case moves.Choose() if step.kind == "move-neutral":
            lines.append(say("preview.next"))
    return lines or [say("preview.score.same")], event.rule, caution


def _told(event: Event) -> Iterator[Text]:
    headline, detail = event.story
    if isinstance(event.fact, facts.PaidLosses | facts.ReputationChanged | facts.Shifted):
        yield joined(" ", core_say("sentence", text=headline), detail)
    elif detail and not isinstance(event.fact, facts.NeutralPut):
        yield detail


def _changes(before: State, after: State, seat: int, names: Names) -> Iterator[Text]:
    """The player's influence and everybody's next scoring, where the move changes them."""
    if before.influence[seat] != after.influence[seat]:
        yield say("preview.influence", before=before.influence[seat], after=after.influence[seat])
    old, new = scoring.totals(before), scoring.totals(after)
    for each in (seat, *before.rivals(seat)):
        if old[each] != new[each]:
            key = "preview.score" if each == seat else "preview.score.rival"
            yield say(key, name=names[each], before=old[each], after=new[each])
