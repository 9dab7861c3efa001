"""HA-3, HA-9 and HA-10: a round begins, the turn is scored, the pool is shared, the game ends."""

from mcnb.core.frozen import shared
from mcnb.games.heart_of_africa.engine import facts, scoring
from mcnb.games.heart_of_africa.engine.components import Bonus
from mcnb.games.heart_of_africa.engine.moves import PASS, Pass, ScoreBonus
from mcnb.games.heart_of_africa.engine.state import NOBODY, State, Step, step_of


def next_round(state: State, step: Step) -> None:
    own = state.rules.own
    if own and state.round:
        own.round_end(state)
    if cause := ending(state):
        finish(state, cause)
        return
    state.round += 1
    begin_round(state, step)
    if own:
        own.round_start(state)


def begin_round(state: State, step: Step) -> None:
    """HA-3.2; in the first round also HA-2.6."""
    state.phase, new = "auction", None
    while len(state.queue) < state.components.pairs_on_offer and len(state.stack) >= 2:
        new, state.stack = (state.stack[0], state.stack[1]), state.stack[2:]
        state.queue += (new,)
    state.agenda += _auction(state.standings)
    if state.log:
        state.log.add("HA-3.2", None, facts.RoundBegan(state.queue[0], new))


@shared
def _auction(standings: tuple[int, ...]) -> tuple[Step, ...]:
    """The next step comes last."""
    return Step("sell"), *[Step("bid", seat) for seat in reversed(standings)]


def bonus_choices(state: State, step: Step) -> tuple[ScoreBonus | Pass, ...]:
    """Also those that would bring nothing, or a forced pass would tell what the marker is."""
    return _bonus_choices(state.bonuses[step.seat])


@shared
def _bonus_choices(hand: tuple[Bonus, ...]) -> tuple[ScoreBonus | Pass, ...]:
    return *map(ScoreBonus, dict.fromkeys(hand)), PASS


def choose_bonus(state: State, step: Step, move: ScoreBonus | Pass) -> None:
    """HA-9.6."""
    bonus = move.bonus if isinstance(move, ScoreBonus) else None
    if bonus:
        state.give_up_bonuses(step.seat, (bonus,))
        state.used_bonuses = tuple(sorted((*state.used_bonuses, bonus)))
        if state.guesses and bonus in state.guesses.drawn:
            state.guesses = state.guesses._replace(estimate=True)
        if state.log:
            played = facts.BonusPlayed(bonus, scoring.bonus_points(state, step.seat, bonus))
            state.log.add("HA-9.6", step.seat, played)
    _score(state, step.seat, bonus)


def _score(state: State, seat: int, bonus: Bonus | None) -> None:
    """HA-9.7, HA-10.2."""
    tally, before = scoring.tally(state, seat, bonus), state.points[seat]
    state.points[seat] = max(before + tally.total, 0)
    state.scored[seat] += state.points[seat] - before
    state.sort_standings()
    if state.log:
        state.log.add("HA-9.7", seat, facts.Scored(tally, before, state.points[seat], state.winning_bid))
    if is_won(state):
        win(state)
    else:
        _share_pool(state)


def _share_pool(state: State) -> None:
    """HA-10.1."""
    seat, pool = state.active, state.pool
    each, state.pool = divmod(pool, state.players - 1)
    for rival in state.rivals(seat) if each else ():
        state.influence[rival] += each
    if state.log:
        state.log.add("HA-10.1", seat, facts.pool_shared(pool, each, state.players - 1, state.pool))
    for rival in state.rivals(seat) if each and state.rules.own else ():
        state.rules.own.after_payout(state, rival, each)
    state.active, state.winning_bid, state.next_stones = NOBODY, 0, ()
    state.agenda.append(step_of("next-round"))


def is_won(state: State) -> bool:
    """HA-10.2."""
    return state.points[state.standings[0]] >= state.rules.target


def ending(state: State) -> str | None:
    """HA-10.2, HA-10.3: why no round can follow this one."""
    if is_won(state):
        return "target"
    if not state.queue and len(state.stack) < 2:
        return "markers"
    return "limit" if 0 < state.rules.round_limit <= state.round else None


def win(state: State) -> None:
    """HA-10.2: the round and the game end at once."""
    state.rules.own.round_end(state)
    finish(state, "target")


def finish(state: State, cause: str) -> None:
    state.agenda.clear()
    state.phase, state.active, state.winning_bid, state.won = "over", NOBODY, 0, ()
    state.round, state.next_stones = max(state.round, 1), ()
    if state.log:
        finished = facts.Finished(cause, tuple(state.points), state.rules.target)
        state.log.add("HA-10.2" if cause == "target" else "HA-10.3", state.standings[0], finished)


def recall_ending(state: State, step: Step) -> None:
    """For a position file that calls itself finished."""
    finish(state, ending(state) or "stopped")
