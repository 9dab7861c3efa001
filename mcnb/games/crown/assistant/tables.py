"""The handbook's tables, each written once. Favours' prices are in `favours`, the AI cards in `cards`."""

from typing import NamedTuple, TypeVar

from mcnb.games.crown.assistant.terms import CLIMATES

T = TypeVar("T")


def by_climate(bull: T, stag: T, lion: T, bear: T, peacock: T) -> dict[str, T]:
    return dict(zip(CLIMATES, (bull, stag, lion, bear, peacock), strict=True))


class Scenario(NamedTuple):
    first_round: int
    penalties: tuple[int, ...]  # JC-13.3: for a failed Company, round by round
    may_deregulate: bool = True
    flags: tuple[str, ...] = ()  # the facts that are true from its start (R17)

    @property
    def last_round(self) -> int:
        return self.first_round + len(self.penalties) - 1


class Prize(NamedTuple):
    cost: int
    points: int
    upkeep: int


class Allotment(NamedTuple):
    """A step of the budget: `amount` for each office that `test` finds."""

    amount: int
    test: str


class Transfer(NamedTuple):
    """A step of a list of transfers. `origin` and `target` name tests of `decisions.board`."""

    piece: str
    origin: str
    target: str


SCENARIOS = {
    "1710-short": Scenario(1, (5, 4, 3, 2, 1), may_deregulate=False),
    "1710": Scenario(1, (5, 4, 3, 2, 1, 0, 0, 0)),
    "1758": Scenario(3, (5, 4, 3, 2, 1)),
    "1813": Scenario(5, (4, 3, 2, 1), flags=("deregulated", "governor_general", "china_open", "oversight")),
}

PRIZES = (Prize(2, 0, 0), Prize(4, 2, 1), Prize(8, 4, 2), Prize(14, 8, 3), Prize(20, 12, 4))
PRICES = {"shipyard": 2, "luxury": 4, "workshop": 5, "writer": 0, "officer": 0}
SHARE_SPACES = (2, 3, 3, 4, 5)
LOAN, ENVOY, TAX, FITTING, BUYING, LEASING, SPARE_DICE = 5, 3, 2, 3, 5, 2, 3
CASH_GIFT = 3  # JC-2.4g
ENTERPRISE_VOTES = {"shipyards": 1, "workshops": 2}
VOTE_BONUS_FROM = (4, 7, 11, 15)  # each of these sums in cash is one more free vote

VOTE_LIMIT = by_climate(6, 5, 4, 3, 2)
FAMILY_ACTIONS: dict[str, tuple[str, ...]] = by_climate(
    ("share", "shipyard", "writer", "writer", "officer"),
    ("share", "writer", "shipyard", "writer", "officer"),
    ("shipyard", "officer", "writer", "officer"),
    ("officer", "luxury", "workshop", "officer", "writer"),
    ("workshop", "luxury", "officer", "officer", "writer"),
)
INVESTMENTS = by_climate(0, 0, 1, 1, 1)
REWARDED_SUM = by_climate(3, 4, 4, 4, 5)
DEBT_TEST = by_climate("open-port", "open-port", "few-ships", "army-led", "nowhere")
BUDGET: dict[str, tuple[Allotment, ...]] = by_climate(
    (Allotment(4, "open-port"), Allotment(5, "director")),
    (Allotment(4, "crown-open-port"), Allotment(1, "crown-writer"), Allotment(3, "director")),
    (
        Allotment(5, "shipping-per-zone"),
        Allotment(4, "crown-most-ships"),
        Allotment(3, "director"),
        Allotment(1, "crown-writer"),
    ),
    (
        Allotment(4, "crown-majority"),
        Allotment(2, "crown-governor"),
        Allotment(4, "crown-general"),
        Allotment(2, "crown-writer"),
    ),
    (Allotment(5, "officers-led"), Allotment(2, "crown-governor"), Allotment(5, "crown-general")),
)

_SHIP_TO_ROUTE = Transfer("ship", "shortest-route", "longest-route")
_SHIP_TO_WRITERS = Transfer("ship", "fewest-crown-writers", "most-crown-writers")
_WRITER_TO_SHIPS = Transfer("crown-writer", "fewest-ships", "most-ships")
_WRITER_TO_CROWN = Transfer("crown-writer", "player-presidency", "crown-presidency")
_RIVAL_AWAY = Transfer("player-writer", "longest-route", "shortest-route")
TRANSFERS: dict[str, tuple[Transfer, ...]] = by_climate(
    (Transfer("crown-writer", "shortest-route", "longest-route"), _SHIP_TO_ROUTE, _RIVAL_AWAY),
    (_SHIP_TO_ROUTE, _WRITER_TO_SHIPS, _RIVAL_AWAY),
    (
        _SHIP_TO_WRITERS,
        _WRITER_TO_SHIPS,
        Transfer("ship", "fewest-crown-writers", "china"),
        Transfer("ship", "most-player-writers", "fewest-player-writers"),
    ),
    (Transfer("ship", "player-presidency", "crown-presidency"), _WRITER_TO_SHIPS, _WRITER_TO_CROWN),
    (
        _WRITER_TO_CROWN,
        _SHIP_TO_WRITERS,
        _SHIP_TO_WRITERS,
        Transfer("player-writer", "player-presidency", "crown-presidency"),
    ),
)
GOVERN_DICE = by_climate(5, 3, 3, 3, 2)
GOVERN_RESULT = by_climate("tax", "tax", "ship", "regiment", "regiment")

SHIPS_BOUGHT: dict[str, int | None] = by_climate(0, 1, None, 1, 0)  # None is all that it can
SHIPS_BOUGHT_INSTEAD: dict[str, int | None] = by_climate(1, 0, None, 0, 1)  # None is the player's number
SHIP_PLACES: dict[str, tuple[str, ...]] = by_climate(
    ("longest-route", "crown-presidency"),
    ("longest-route", "most-crown-writers"),
    ("crown-presidency", "most-writers"),
    ("most-crown-writers",),
    ("china", "most-crown-writers"),
)

_TO_CROWN, _TO_COMMANDER = ("player-presidency", "crown-presidency"), ("player-commander", "crown-commander")
ARMY_TRANSFERS = by_climate(
    _TO_CROWN, _TO_CROWN, ("fewest-ships", "most-ships"), _TO_COMMANDER, _TO_COMMANDER
)
_BY_OFFICE = (
    "crown-presidency",
    "most-ships",
    "crown-governor",
    "new-majority",
    "draws-level",
    "kept-majority",
    "crown-commander",
)
_BY_ARMY = tuple(_BY_OFFICE["ABCDEFG".index(letter)] for letter in "DEFCGAB")
OFFICER_PLACES: dict[str, tuple[str, ...]] = by_climate(
    _BY_OFFICE, _BY_OFFICE, _BY_OFFICE, _BY_ARMY, _BY_ARMY
)

GOVERNOR_MINIMUM = by_climate(3, 2, 2, 2, 1)
ALLIANCE = by_climate("none", "none", "cheapest", "dearest", "dearest")
ALLIANCE_FROM = {"cheapest": 3, "dearest": 2}  # the Army's strength
_DEFENSIVE, _OFFENSIVE = (
    ("closed-home", "closed-own", "foreign-home", "next-to-company"),
    ("foreign-home", "next-to-own", "closed-own"),
)
DEPLOY_TARGETS: dict[str, tuple[str, ...]] = by_climate(
    _DEFENSIVE, _DEFENSIVE, _OFFENSIVE, _OFFENSIVE, _OFFENSIVE
)
DEPLOY_DICE_ABROAD = by_climate(6, 5, 4, 3, 2)
DEPLOY_DICE_AT_HOME = by_climate(2, 3, 4, 5, 6)
DEPLOYS_AGAIN = by_climate(False, False, False, True, True)
TRADE_MINIMUM = by_climate(2, 3, 4, 5, 6)
CHINA_MINIMUM = by_climate(1, 2, 2, 3, 3)
RESERVE = by_climate(0, 2, 4, 6, 8)

# JC-12.5: when the Crown votes for a law. It is the climates, or a test of `decisions.parliament`.
LAWS: dict[str, tuple[str, ...] | str] = {
    "army-spending": CLIMATES[3:],
    "board-of-control": "prime-minister",
    "calico-acts": "workshops",
    "company-aids-government": CLIMATES[3:],
    "debt-restructure": CLIMATES[:2],
    "envoy-to-china": CLIMATES[2:],
    "governor-general": "director",
    "inclosure-acts": "prizes",
    "industry-subsidy": CLIMATES[2:],
    "masses-demand-franchise": "few-boroughs",
    "military-oversight": "prime-minister",
    "public-demands-impeachment": "prime-minister",
    "famine-relief": "few-targets",
    "royal-protection": "luxuries",
    "sepoy-recruitment": CLIMATES[2:],
    "ship-subsidy": CLIMATES[:3],
    "tenure-limits": "not-chairman",
    "trade-regulations": CLIMATES[3:],
    "treasure-reform": CLIMATES[:2],
    "war-against-france": "prime-minister",
    "window-tax-repeal": CLIMATES[4:],
    "writer-graft-reform": CLIMATES[:1],
    "writer-privileges": "writers-on-orders",
    "zamindar-taxes": "governors",
}
