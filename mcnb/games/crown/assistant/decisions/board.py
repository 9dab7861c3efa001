"""Questions about the board that several decisions ask, and the tests that the tables name."""

from collections.abc import Callable, Mapping, Sequence

from mcnb.core import typed
from mcnb.core.errors import at
from mcnb.games.crown.assistant.facts import Facts
from mcnb.games.crown.assistant.terms import CROWN, NONE, PLAYERS, PRESIDENCIES, REGIONS, VACANT
from mcnb.games.crown.assistant.work import Filter, Work

Measure = Callable[[Facts, str], int]


def place_named(name: str, places: Sequence[str] = PRESIDENCIES) -> str:
    with at("place"):
        return typed.one_of(name, places)


def leads(counts: Mapping[str, int], family: str = CROWN) -> bool:
    """Strictly more than each other family."""
    return all(counts[family] > count for other, count in counts.items() if other != family)


def has_most(counts: Mapping[str, int], family: str = CROWN) -> bool:
    """Ties count, but not at nothing (JC-1.5)."""
    return counts[family] == max(counts.values()) > 0


def has_share_majority(w: Work) -> bool:
    shares = held(w.facts, "shares")
    if leads(shares) and 2 * shares[CROWN] <= sum(shares.values()):
        w.rests_on("R18")
    return leads(shares)


def held(f: Facts, kind: str) -> dict[str, int]:
    return {family: f.holdings[kind, family] for family in f.families}


def officers(f: Facts, presidency: str) -> dict[str, int]:
    return {family: f.officers[family, presidency] for family in f.families}


def army(f: Facts, presidency: str) -> dict[str, int]:
    """Each family's officers and Commander (R8)."""
    return {family: n + (f.commander[presidency] == family) for family, n in officers(f, presidency).items()}


def company_regions(f: Facts) -> list[str]:
    return [region for region in REGIONS if f.control[region] != NONE]


def regions_of(f: Facts, presidency: str) -> list[str]:
    return [region for region in REGIONS if f.control[region] == presidency]


def crown_presidencies(f: Facts) -> list[str]:
    return [presidency for presidency in PRESIDENCIES if f.office[presidency] == CROWN]


def _player_writers(f: Facts, presidency: str) -> int:
    return sum(f.writers[player, presidency] for player in f.humans)


_CONDITIONS: dict[str, Callable[[Facts, str], bool]] = {
    "nowhere": lambda f, p: False,
    "open-port": lambda f, p: f.port_open[p],
    "few-ships": lambda f, p: f.ships[p] < 2,
    "crown-presidency": lambda f, p: f.office[p] == CROWN,
    "player-presidency": lambda f, p: f.office[p] in PLAYERS,
    "unstaffed-vacancy": lambda f, p: f.office[p] == VACANT and not f.writers[CROWN, p],
    "crown-open-port": lambda f, p: f.office[p] == CROWN and f.port_open[p],
    "crown-writer": lambda f, p: f.writers[CROWN, p] > 0,
    "crown-commander": lambda f, p: f.commander[p] == CROWN,
    "player-commander": lambda f, p: f.commander[p] in PLAYERS,
    "crown-majority": lambda f, p: leads(army(f, p)),
    "army-led": lambda f, p: f.commander[p] == CROWN or leads(army(f, p)),
    "officers-led": lambda f, p: f.commander[p] == CROWN or leads(officers(f, p)),
    "crown-governor": lambda f, p: CROWN in [f.governor[region] for region in regions_of(f, p)],
}
_MEASURES: dict[str, Measure] = {
    "route": lambda f, p: f.route[p],
    "ships": lambda f, p: f.ships[p],
    "crown-writers": lambda f, p: f.writers[CROWN, p],
    "player-writers": _player_writers,
    "writers": lambda f, p: f.writers[CROWN, p] + _player_writers(f, p),
}
_BY_ARMY = ("crown-majority", "army-led", "officers-led")
_BY_PRESIDENT = ("crown-presidency", "player-presidency", "crown-open-port")


def passing(w: Work, test: str, among: Sequence[str] = PRESIDENCIES, least: int = 1) -> list[str]:
    """The Presidencies that pass a test. "Most" and "longest" need `least` (JC-1.5)."""
    f = w.facts
    if test in _BY_ARMY:
        w.rests_on("R8")
    if test in _BY_PRESIDENT and VACANT in [f.office[place] for place in among]:
        w.rests_on("R1")
    if test in _CONDITIONS:
        return [place for place in among if _CONDITIONS[test](f, place)]
    extreme, _, measure = test.partition("-")
    values = {place: _MEASURES[measure](f, place) for place in among}
    best = (
        max([least, *values.values()]) if extreme in ("most", "longest") else min(values.values(), default=0)
    )
    return counting_vacant(w, [place for place in among if values[place] == best])


def counting_vacant(w: Work, presidencies: list[str]) -> list[str]:
    """These as they are. If one is vacant, the answer rests on its being counted."""
    if VACANT in [w.facts.office[place] for place in presidencies]:
        w.rests_on("R1")
    return presidencies


def filtering(w: Work, test: str, least: int = 1) -> Filter:
    return lambda among: passing(w, test, among, least)
