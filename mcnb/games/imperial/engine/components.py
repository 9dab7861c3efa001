"""IM-1: what is in the box beside the map, the printed tables, and the house rules."""

from dataclasses import dataclass
from typing import NamedTuple

from mcnb.core.frozen import shared
from mcnb.core.house_rules import limited
from mcnb.core.own_rules.in_play import NO_OWN_RULES, OwnRules
from mcnb.games.imperial.engine.world import ABROAD, HOMELANDS, PORTS

MAX_PLAYERS = 6
NATIONS = tuple(HOMELANDS)  # in the order of their turns

ARMY, FLEET = KINDS = ("army", "fleet")
UNIT_LIMITS = {nation: {ARMY: 8, FLEET: 8} for nation in NATIONS} | {
    "china": {ARMY: 10, FLEET: 6},
    "usa": {ARMY: 6, FLEET: 10},
}
MAX_FLAGS = 15

INTEREST = {2: 1, 4: 2, 6: 3, 9: 4, 12: 5, 16: 6, 20: 7, 25: 8, 30: 9}  # by the bond's price

# A space is its index, clockwise.
RONDEL = ("investor", "import", "production", "maneuver", "taxation", "factory", "production", "maneuver")
INVESTOR = 0
FREE_STEPS = 3
MAX_STEPS = 6

IMPORT_COST = 1
MAX_IMPORTS = 3
ARMIES_TO_DESTROY = 3

TAX_PER_FACTORY = 2
TAX_PER_FLAG = 1
PAY_PER_UNIT = 1
MAX_POWER = 25
POWER_PER_FACTOR = 5

# The set-up, by the number of players.
START_CASH = {2: 35, 3: 24, 4: 13, 5: 13, 6: 13}
DRAFT_CASH = {2: 37, 3: 25, 4: 19, 5: 15, 6: 13}
HANDS: dict[int, tuple[tuple[str, ...], ...]] = {
    2: (("russia", "india", "usa"), ("china", "brazil", "europe")),
    3: (("russia", "brazil"), ("china", "europe"), ("india", "usa")),
    **dict.fromkeys((4, 5, 6), tuple((nation,) for nation in NATIONS)),
}
MAIN_BOND, MINOR_BOND = 9, 2
MINOR_NATION = dict(zip(NATIONS, ("europe", "usa", "brazil", "china", "russia", "india"), strict=True))


class TaxRow(NamedTuple):
    revenue: int  # the least that earns this row
    power: int
    bonus: int


TAX_CHART = (
    TaxRow(0, 0, 0),
    TaxRow(6, 1, 1),
    TaxRow(8, 2, 1),
    TaxRow(10, 3, 2),
    TaxRow(11, 4, 2),
    TaxRow(12, 5, 3),
    TaxRow(13, 6, 3),
    TaxRow(14, 7, 4),
    TaxRow(15, 8, 4),
    TaxRow(16, 9, 5),
    TaxRow(18, 10, 5),
)
_TAX_ROWS = [max(row for row in TAX_CHART if row.revenue <= revenue) for revenue in range(19)]


def tax_row(revenue: int) -> TaxRow:
    """IM-10.2."""
    return _TAX_ROWS[revenue] if revenue < len(_TAX_ROWS) else TAX_CHART[-1]


def power_factor(power: int) -> int:
    """IM-1.5."""
    return power // POWER_PER_FACTOR


def made_in(province: str) -> str:
    """The kind of unit that a factory in this home province makes."""
    return FLEET if province in PORTS else ARMY


class Unit(NamedTuple):
    """Units with the same fields are interchangeable. A fleet whose region is a province lies in harbour."""

    nation: str
    kind: str
    region: str
    hostile: bool = False  # only ever an army in another nation's home province

    @property
    def is_abroad(self) -> bool:
        """Whether it stands in another nation's home province, and so is hostile or friendly."""
        return self.region in ABROAD[self.nation]


unit_of = shared(Unit)


@dataclass(frozen=True)
class HouseRules:
    draft: bool = False  # IM-2.7
    round_limit: int = limited(0, 0, 999)  # 0 is none
    power_to_end: int = limited(MAX_POWER, 5, MAX_POWER)
    extra_cash: int = limited(0, 0, 100)
    investor_income: int = limited(2, 0, 20)
    factory_cost: int = limited(5, 1, 20)
    liability: bool = True  # IM-9.3
    forced_stop: bool = True  # IM-9.9
    tax_bonus: bool = True  # IM-10.4
    own: OwnRules = NO_OWN_RULES
