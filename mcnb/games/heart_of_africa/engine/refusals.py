"""Why a move is not among the options. It tells the player to move nothing that they can't see."""

from mcnb.core.errors import IllegalMove
from mcnb.core.text import Text, joined
from mcnb.games.heart_of_africa.engine import moves, prompts, words
from mcnb.games.heart_of_africa.engine.components import FUNCTIONS
from mcnb.games.heart_of_africa.engine.moves import Move
from mcnb.games.heart_of_africa.engine.rules import actions, auction, functions, sending
from mcnb.games.heart_of_africa.engine.state import State, Step
from mcnb.games.heart_of_africa.engine.words import Names, say, word


def refusal(state: State, move: Move | None, names: Names) -> IllegalMove:
    step = state.agenda[-1]
    asked = say("refusal.asked", name=names[step.seat], prompt=prompts.prompt(state, names))
    if move is None:
        return IllegalMove(asked, prompts.rule(state))
    found = _auction(state, step, move) or _action(state, step, move) or _marker(state, step, move, names)
    found = found or _palaver(state, step, move, names) or _stake(state, step, move)
    return found or IllegalMove(joined(" ", say("refusal.not-now"), asked), prompts.rule(state))


def _no(rule: str, key: str, **values: object) -> IllegalMove:
    return IllegalMove(say(f"refusal.{key}", **values), rule)


def _name(state: State, region: str) -> Text:
    return state.region(region).name


def _auction(state: State, step: Step, move: Move) -> IllegalMove | None:
    match move, step.kind:
        case moves.Start(region), "start":
            return _no(
                "HA-2.5", "taken" if state.region(region).coast else "inland", region=_name(state, region)
            )
        case moves.Bid(amount), "bid":
            if amount <= (high := auction.high_bid(state)):
                return _no("HA-4.2", "bid.low", least=high + 1)
            limit, influence = auction.bid_limit(state, step.seat), state.influence[step.seat]
            key = "bid.first" if step.seat == state.standings[0] else "bid.high"
            return _no("HA-4.3", key, limit=limit, influence=influence, points=limit - influence)
        case moves.PutNeutral(region), "neutral":
            return _no("HA-5.1", "neutral", region=_name(state, region))
    return None


def _action(state: State, step: Step, move: Move) -> IllegalMove | None:
    def too_dear(cost: int) -> IllegalMove:
        return _no("HA-5.4", "too-dear", cost=cost, points=state.action_points, budget=actions.budget(state))

    match move, step.kind:
        case moves.Walk() | moves.WalkWholesaler() as walk, "action":
            return _walk(state, step.seat, walk) or too_dear(state.components.costs.move)
        case moves.Place(region), "action":
            if (cost := actions.placing_cost(state, region)) is None:
                return _no("HA-5.6", "place", region=_name(state, region))
            return too_dear(cost) if state.supply(step.seat) else _no("HA-1.5", "no-supply")
        case moves.Raise() | moves.Lower(), "action" if state.has_shifted:
            return _no("HA-5.7", "second-shift")
        case moves.Raise(marker) | moves.Lower(marker), "action" | "shift-price":
            track, price = state.components.exchange, state.prices[marker]
            if price == (track.top(marker) if isinstance(move, moves.Raise) else track.min):
                return _no(
                    "HA-5.7", "end-of-track", marker=word(marker), low=track.min, high=track.top(marker)
                )
            return too_dear(state.components.costs.shift_price)
        case moves.TakePoints(marker), "action":
            return _no("HA-5.2", "no-points", marker=words.marker(marker))
        case (
            moves.Walk() | moves.WalkWholesaler() | moves.Place() | moves.Raise() | moves.Lower(),
            "palaver",
        ):
            return _no("HA-5.8", "actions-over")
    return None


def _walk(state: State, seat: int, move: moves.Walk | moves.WalkWholesaler) -> IllegalMove | None:
    origin = _name(state, move.origin)
    if isinstance(move, moves.WalkWholesaler):
        if state.wholesalers[seat] != move.origin:
            return _no("HA-5.5", "no-wholesaler", region=origin)
        is_stopped = state.wholesaler_stopped
    elif state.traders[seat].get(move.origin, 0) == (state.wholesalers[seat] == move.origin):
        return _no("HA-5.5", "no-trader", region=origin)
    else:
        is_stopped = not actions.free_to_move(state, move.origin)
    if move.region not in state.region(move.origin).neighbours:
        return _no("HA-5.5", "no-border", origin=origin, region=_name(state, move.region))
    return _no("HA-5.5", "stopped", region=origin) if is_stopped else None


def _marker(state: State, step: Step, move: Move, names: Names) -> IllegalMove | None:
    match move, step.kind:
        case moves.Play(function), "action" | "palaver":
            key = "no-effect" if function in functions.at_hand(state) else "no-marker"
            return _no("HA-6.1", key, marker=word(function))
        case moves.Choose(region), "neutral-to":
            return _no("HA-6.7", "no-border", origin=_name(state, step.region), region=_name(state, region))
        case moves.Choose(region), function if function in functions.SITES:
            effect = words.effect(function, state.components)
            return _no(FUNCTIONS[function], "site", region=_name(state, region), effect=effect)
        case moves.Target(rival), "lower-reputation":
            return _no("HA-6.5", "not-a-rival" if rival == step.seat else "lowest", name=names[rival])
        case moves.ScoreBonus(bonus), "bonus":
            return _no("HA-9.6", "no-marker", marker=words.bonus(bonus))
    return None


def _palaver(state: State, step: Step, move: Move, names: Names) -> IllegalMove | None:
    match move, step.kind:
        case moves.Done(), "palaver":
            pending = [_name(state, each) for each in state.listed if state.rivals_in(each, step.seat)]
            return _no("HA-7.1", "compulsory", regions=pending)
        case moves.FaceRival(region) | moves.FaceNeutrals(region), "palaver" if region not in state.listed:
            return _no("HA-7.2", "not-listed", region=_name(state, region))
        case moves.FaceRival(region, rival), "palaver":
            key = "not-a-rival" if rival == step.seat else "absent"
            return _no("HA-7.1", key, name=names[rival], region=_name(state, region))
        case moves.FaceNeutrals(region), "palaver":
            if present := state.rivals_in(region, step.seat):
                return _no("HA-7.1", "rivals-first", region=region, name=names[present[0]])
            neutrals, traders = state.neutrals.get(region, 0), state.traders[step.seat][region]
            key = "outnumbered" if neutrals else "no-neutrals"
            return _no("HA-8.1", key, region=_name(state, region), neutrals=neutrals, traders=traders)
        case moves.Send(region) | moves.SendAll(region), "send":
            origin, box = state.under_way.region, state.components
            key = "other-side" if region in box.reach[origin] else "too-far"
            rule = sending.rule(step.seat, step.owner)
            return _no(rule, key, region=_name(state, region), distance=box.palaver.max_distance)
        case moves.Pay(), "stone":
            return _no("HA-8.4", "cannot-pay", stone=words.stone(state.under_way.stones[-1]))
        case moves.Redraw(), "stone":
            return _no("HA-8.2", "no-redraw")
        case moves.Refuse(), "stone":
            return _no("HA-8.4", "free-stone")
    return None


def _stake(state: State, step: Step, move: Move) -> IllegalMove | None:
    match move, step.kind:
        case moves.StakeInfluence(), "stake-influence":
            return _no("HA-7.3", "stake", influence=state.influence[step.seat])
        case moves.StakeBonus(), "stake-bonus":
            return _no("HA-7.3", "other-marker", marker=words.bonus(state.bonuses[step.seat][step.place]))
        case moves.StakeMarker(), "stake-marker":
            return _no("HA-7.3", "other-marker", marker=word(state.kept[step.seat][step.place]))
    return None
