"""The influence that each kind of event moves. Unless own rules pay, it only goes round."""

from mcnb.core.events import Event
from mcnb.core.payments import BANK, Account, Payment
from mcnb.games.heart_of_africa.engine import facts
from mcnb.games.heart_of_africa.engine.limits import MAX_INFLUENCE
from mcnb.games.heart_of_africa.engine.state import State

POOL = "pool"


def accounts(state: State) -> dict[Account, int | None]:
    return {**dict(enumerate(state.influence)), POOL: state.pool}


def transfer(state: State, payer: Account, payee: Account, amount: int) -> int:
    """An own rule's payment. Nobody pays what they don't have (HA-4.3), nor does the box (HA-1.5).

    The bank is the box: what it pays comes into the game, and what it is paid leaves it.
    """
    if isinstance(payer, int):
        amount = min(amount, state.influence[payer])
    else:
        amount = min(
            amount, MAX_INFLUENCE - sum(state.influence) - state.pool if payer == BANK else state.pool
        )
    for account, change in ((payer, -amount), (payee, amount)):
        if isinstance(account, int):
            state.influence[account] += change
        elif account == POOL:
            state.pool += change
    return amount


def payments(event: Event) -> list[Payment]:
    """A stake moves only once it is revealed."""
    if (seat := event.seat) is None:
        return []
    match event.fact:
        case facts.Sold(influence=influence):
            return [Payment(seat, POOL, influence, "bid")]
        case facts.Walked(cost=cost) | facts.Placed(cost=cost) | facts.Shifted(cost=cost) if cost:
            return [Payment(seat, POOL, cost.influence, "actions")]
        case facts.StakePaid(stake, receiver):
            return [Payment(seat, POOL if receiver is None else receiver, stake.influence, "stake")]
        case facts.ReputationChanged(influence=influence):
            return [Payment(seat, POOL, influence, "reputation")]
        case facts.PaidLosses(stone=stone):
            return [Payment(seat, POOL, stone.influence, "neutrals")]
        case facts.PoolShared(each=each, rivals=rivals):
            return [Payment(POOL, other, each, "share") for other in range(rivals + 1) if other != seat]
    return []
