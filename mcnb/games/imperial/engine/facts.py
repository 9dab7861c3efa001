"""What each kind of event records. Nothing is secret. A fact that moves money has `payments`."""

from typing import NamedTuple

from mcnb.core.frozen import shared
from mcnb.core.payments import Payment
from mcnb.games.imperial.engine.components import Unit
from mcnb.games.imperial.engine.routes import Route

REASONS = (
    "start",
    "bond",
    "fee",
    "gift",
    "factory",
    "import",
    "interest",
    "cover",  # interest out of the government's own cash
    "investor",
    "revenue",
    "pay",
    "bonus",
)

Payments = tuple[Payment, ...]  # each of more than 0. A treasury goes by its nation


def payments(fact: object) -> Payments:
    """The money that any fact moves."""
    return getattr(fact, "payments", ())


def total(payments: Payments, reason: str) -> int:
    return sum(payment.amount for payment in payments if payment.source == reason)


class Funded(NamedTuple):
    payments: Payments


class CardDealt(NamedTuple):
    nation: str
    payments: Payments


class Seated(NamedTuple):
    """A player's holdings, where a position file gave them."""

    cash: int
    bonds: tuple[tuple[str, int], ...]
    governs: tuple[str, ...]


class DraftRepeated(NamedTuple):
    pass


class RoundBegan(NamedTuple):
    skipped: tuple[str, ...]  # the nations that have no government as it begins


class Announced(NamedTuple):
    """A move over Investor that a Swiss bank may stop."""

    nation: str
    space: int
    treasury: int
    interest: int


class Stopped(NamedTuple):
    nation: str
    space: int  # the one announced


class Advanced(NamedTuple):
    nation: str
    space: int
    steps: int  # 0 on the nation's first turn
    factor: int
    passes_investor: bool
    payments: Payments


class Passed(NamedTuple):
    decision: str
    nation: str
    had_choice: bool = True


class Prevented(NamedTuple):
    """A factory or an import that can't be had."""

    decision: str
    nation: str
    cause: str  # "built", "blocked", "supply", "harbours" or "money"
    cost: int
    treasury: int
    cash: int  # the government's


class Built(NamedTuple):
    nation: str
    province: str
    payments: Payments


class Produced(NamedTuple):
    nation: str
    units: tuple[Unit, ...]


class Imported(NamedTuple):
    unit: Unit
    payments: Payments


class Picked(NamedTuple):
    unit: Unit


class Stayed(NamedTuple):
    unit: Unit


class Headed(NamedTuple):
    """An army has its destination, and more than one way there."""

    unit: Unit
    region: str


class CanalAsked(NamedTuple):
    unit: Unit
    route: Route


class CanalAnswered(NamedTuple):
    unit: Unit
    canal: str
    owner: str
    allowed: bool


class Moved(NamedTuple):
    unit: Unit  # where it was
    route: Route


class Declared(NamedTuple):
    unit: Unit  # with its new stance
    why: str  # "arrival", "change" or "last-factory"


class Fought(NamedTuple):
    attacker: Unit  # of the side that wanted the battle
    defender: Unit


class Sacrificed(NamedTuple):
    unit: Unit


class Besieged(NamedTuple):
    """A factory is to be destroyed, and the government chooses with which armies."""

    nation: str
    province: str


class Destroyed(NamedTuple):
    nation: str  # the destroyer
    province: str


class FlagPlaced(NamedTuple):
    nation: str
    region: str
    flags: int  # how many the nation has on the map now


class OutOfFlags(NamedTuple):
    nation: str
    region: str  # that goes without


class FlagRemoved(NamedTuple):
    nation: str
    region: str
    occupier: str


class InterestPaid(NamedTuple):
    nation: str
    treasury: int  # before
    due: tuple[int, ...]  # by seat
    payments: Payments


class InvestorPaid(NamedTuple):
    payments: Payments


class Invested(NamedTuple):
    nation: str
    price: int
    returned: int  # 0 unless it is an upgrade
    credit: int  # the buyer's, afterwards
    payments: Payments


class GovernmentFormed(NamedTuple):
    nation: str
    ousted: int  # a seat, or NOBODY
    credits: tuple[int, ...]


class SwissBank(NamedTuple):
    opened: bool


class InvestorCardTaken(NamedTuple):
    left_of: int


class Taxed(NamedTuple):
    nation: str
    factories: int  # those that count
    blocked: int
    flags: int
    payments: Payments


class PowerGained(NamedTuple):
    nation: str
    revenue: int
    before: int
    after: int


class UnitsPaid(NamedTuple):
    nation: str
    units: int
    treasury: int  # afterwards
    payments: Payments


class BonusPaid(NamedTuple):
    nation: str
    revenue: int
    due: int
    treasury: int  # afterwards
    payments: Payments


class Ended(NamedTuple):
    nation: str | None  # that reached the power; None if the round limit ended the game
    power: int  # of the strongest nation


class Scored(NamedTuple):
    cash: int
    holdings: tuple[tuple[str, int, int], ...]  # nation, interest, power factor


class Finished(NamedTuple):
    totals: tuple[int, ...]
    ranks: tuple[int, ...]
    tie_break: str | None  # the nation in which credit settled the first place


# The rules make the frequent ones through these.
round_began = shared(RoundBegan)
advanced = shared(Advanced)
passed = shared(Passed)
imported = shared(Imported)
picked = shared(Picked)
stayed = shared(Stayed)
moved = shared(Moved)
declared = shared(Declared)
flag_placed = shared(FlagPlaced)
flag_removed = shared(FlagRemoved)
investor_paid = shared(InvestorPaid)
investor_card_taken = shared(InvestorCardTaken)
prevented = shared(Prevented)
power_gained = shared(PowerGained)
taxed = shared(Taxed)
