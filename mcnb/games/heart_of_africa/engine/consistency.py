"""Whether the rules could have led to a stored table. One that they couldn't may break the game later."""

import re
from collections import Counter

from mcnb.core.errors import Error, quoted
from mcnb.core.formats import require, require_agenda
from mcnb.core.text import say
from mcnb.games.heart_of_africa.engine import limits
from mcnb.games.heart_of_africa.engine.components import FACE_DOWN, FUNCTIONS
from mcnb.games.heart_of_africa.engine.guesses import Guesses
from mcnb.games.heart_of_africa.engine.rules import DECISIONS, actions, auction, neutrals, rivals, sending
from mcnb.games.heart_of_africa.engine.state import NOBODY, Palaver, State, Step, without

# The kinds of step that can be waiting in each phase, the next one first.
_AIM = f"(({'|'.join(FUNCTIONS)}|neutral-to) )?"
_IN_PALAVER = r"((stake-\w+ )+reveal |send (expel |reward )?|reputation |stone )end-palaver "
WAITING = {
    "setup": "(deal |(start )+)next-round |take-seats (begin-round|recall-ending) ",
    "auction": "(bid )+sell ",
    "actions": f"neutral begin-actions |{_AIM}action ",
    "palavers": f"({_AIM}|{_IN_PALAVER})palaver ",
    "scoring": "bonus ",
    "over": "",
}


def check(state: State) -> None:
    """Raises `Error` if not."""
    limits.check(state)
    _check_shuffles(state)
    if state.guesses:
        _check_guesses(state, state.guesses)
    require_agenda(state.agenda, WAITING[state.phase])
    if Step("deal") not in state.agenda:
        _check_table(state)


def _check_shuffles(state: State) -> None:
    """A damaged draw of a later round must fail now, not when the game gets there."""
    for key, order in state.chance.orders.items():
        draw = re.fullmatch(r"stones/\d+/\d+/(\d{1,9})", key)
        if not key.isascii() or (draw and len(order) != len(state.components.stones) - int(draw[1])):
            raise Error(say("save.shuffle", key=quoted(key)))


def _check_guesses(state: State, guesses: Guesses) -> None:
    require(len(guesses.bonuses) == state.players)
    for guessed, hand, shown in zip(guesses.bonuses, state.bonuses, state.shown, strict=True):
        require(not without((*guessed, *shown), hand))
    require(not without((*guesses.sold, *state.stack, *limits.queued(state)), state.components.markers))
    require(not without(guesses.functions, [marker.function for marker in guesses.sold]))


def _check_table(state: State) -> None:
    points, box = [state.points[seat] for seat in state.standings], state.components
    require(sorted(state.standings) == list(range(state.players)) and points == sorted(points, reverse=True))
    require(len(state.prices) == len(box.commodities) + 1)
    held = [bonus for hand in state.bonuses for bonus in hand]
    require(
        FACE_DOWN not in held and len([*held, *state.bonus_stack, *state.used_bonuses]) == len(box.bonuses)
    )
    require((state.active != NOBODY) == (state.phase in ("actions", "palavers", "scoring")))
    require((state.palaver is not None) == (Step("end-palaver") in state.agenda))
    require(len(state.won) <= 2 * (state.phase == "actions") and (state.phase == "auction" or not state.bids))
    if state.phase == "setup":
        seats = [step.seat for step in state.agenda if step.kind == "start"]
        require(
            bool(state.round) != bool(seats)
            and all(seat != NOBODY and not state.traders[seat] for seat in seats)
        )
        require(
            not seats or len(DECISIONS["start"][0](state, state.agenda[-1])) >= len(seats) == len(set(seats))
        )
    elif state.phase == "auction":
        spoken = zip(state.standings, state.bids, strict=False)
        require(bool(state.queue) and all(bid <= auction.bid_limit(state, seat) for seat, bid in spoken))
        require([step.seat for step in state.agenda[:0:-1]] == list(state.standings[len(state.bids) :]))
    elif state.agenda:
        _check_turn(state)


def _check_turn(state: State) -> None:
    step, own = state.agenda[-1], state.traders[state.active]
    require(all(actions.free_to_move(state, region) >= 0 for region in state.stopped))
    require(state.agenda[0].seat == state.active)
    require(
        all(region in own or (state.palaver and region == state.palaver.region) for region in state.listed)
    )
    if state.palaver:
        _check_palaver(state, state.palaver, step)
    else:
        require(step.seat == state.active and (step.kind != "neutral-to" or step.region in state.neutrals))
        require(step.kind != "neutral" or state.supply(NOBODY) > 0)
    require(bool(DECISIONS[step.kind][0](state, step)))


def _check_palaver(state: State, palaver: Palaver, step: Step) -> None:
    region, rival, stakes, stones = palaver
    sides = state.active, rival
    require(rival != state.active and step.seat in sides and step.seat != NOBODY)
    require(len(stakes) == 2 * step.kind.startswith("stake") and bool(stones) == (rival == NOBODY))
    if step.kind == "stone" or stakes:
        require(all(region in state.traders_of(side) for side in sides) and bool(stakes) == (rival != NOBODY))
    if step.kind == "stone":
        require(not without(stones, state.components.stones))
        require(neutrals.draws_left(state, step.seat, region) >= 0)
    elif stakes:
        parts = [each for side in sides for each in rivals.staking_steps(state, side)]
        require(state.agenda[:2:-1] == parts[3 - len(state.agenda) :])
        for side in sides:
            _check_stake(state, side)
    elif step.kind == "send":
        waiting = [each for each in state.agenda if each.kind in ("send", "expel", "reward")]
        require(all(each.seat in sides and each.seat != NOBODY for each in waiting))
        require(all(each.owner in sides for each in waiting if each.kind != "reward"))
        require(sending.leaving(state, step.owner) > 0 and bool(sending.refuges(state, step.owner)))
    else:
        require(rivals.may_buy_reputation(state, step.seat))


def _check_stake(state: State, seat: int) -> None:
    """It is covered by what the seat holds and has already been asked about."""
    stake, open_parts = rivals.stake_of(state, seat), Counter(s.kind for s in state.agenda if s.seat == seat)
    kept, bonuses = state.kept[seat], state.bonuses[seat]
    require(stake.influence <= state.influence[seat])
    require(not without(stake.markers, kept[: len(kept) - open_parts["stake-marker"]]))
    require(not without(stake.bonuses, bonuses[: len(bonuses) - open_parts["stake-bonus"]]))
