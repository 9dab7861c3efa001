"""What a click on the table does to a draft."""

from typing import Any

from mcnb.games.imperial.engine.components import ARMY, FLEET, NATIONS
from mcnb.games.imperial.engine.notation import read_bond, read_station
from mcnb.games.imperial.engine.world import HOME, HOMELANDS, LANDS, PORTS, REGIONS, SEAS
from mcnb.ui.what_if.editor.draft import Draft

TOOLS = (ARMY, "hostile", FLEET, "flag", "factory", "remove")


def sites(draft: Draft, tool: str, nation: str) -> list[str]:
    """The regions in which the tool does something that the rules allow."""
    harbours = [province for province in HOMELANDS[nation] if province in PORTS]
    allowed = {
        ARMY: LANDS,
        "hostile": [province for province, owner in HOME.items() if owner != nation],
        FLEET: [*SEAS, *harbours],
        "flag": [region for region in REGIONS if region not in HOME],
        "factory": list(HOME),
        "remove": [region for each in NATIONS for region, _, _ in _units(draft, each)],
    }[tool]
    return [region for region in REGIONS if region in allowed]


def apply(draft: Draft, tool: str, nation: str, region: str) -> None:
    """`region` is one of the `sites`. A flag or a factory goes with a second click."""
    nations = draft["nations"]
    match tool:
        case "army" | "hostile":
            nations[nation]["armies"].append(region if tool == ARMY else f"{region} hostile")
        case "fleet":
            nations[nation]["fleets"].append(region)
        case "flag":
            _hand_over(region, nations[nation]["flags"], [each["flags"] for each in nations.values()])
        case "factory":
            _hand_over(region, nations[HOME[region]]["factories"], [])
        case "remove":
            units = [unit for each in (nation, *NATIONS) for unit in _units(draft, each)]
            entry, listed = next((entry, listed) for where, entry, listed in units if where == region)
            listed.remove(entry)


def give_bond(draft: Draft, seat: int, bond: str) -> None:
    """To the seat, from whoever has it; or back to the supply, if it is the seat's."""
    _hand_over(bond, draft["players"][seat]["bonds"], [player["bonds"] for player in draft["players"]])


def _hand_over(item: str, to: list[str], holders: list[list[str]]) -> None:
    was_theirs = item in to
    for holder in (to, *holders):
        if item in holder:
            holder.remove(item)
    if not was_theirs:
        to.append(item)


def _units(draft: Draft, nation: str) -> list[tuple[str, str, list[str]]]:
    """Each unit's region, its entry, and the list that has the entry."""
    lists = draft["nations"][nation]["armies"], draft["nations"][nation]["fleets"]
    return [(read_station(entry)[0], entry, listed) for listed in lists for entry in listed]


def top_creditors(draft: Draft, nation: str) -> list[int]:
    credits = [_credit(player, nation) for player in draft["players"]]
    return [seat for seat, credit in enumerate(credits) if credit == max(credits) > 0]


def _credit(player: dict[str, Any], nation: str) -> int:
    return sum(price for issuer, price in map(read_bond, player["bonds"]) if issuer == nation)


def governments(draft: Draft) -> dict[str, int]:
    """By nation, for those that have one."""
    seats = {player["name"]: seat for seat, player in enumerate(draft["players"])}
    nations = draft["nations"].items()
    return {nation: seats[each["government"]] for nation, each in nations if "government" in each}


def settle(draft: Draft, incumbents: dict[str, int]) -> None:
    """Let the governments follow the bonds (IM-9.6), and give the turn to a nation that has one (IM-3.1)."""
    for nation, entry in draft["nations"].items():
        top, incumbent = top_creditors(draft, nation), incumbents.get(nation, -1)
        if top:
            entry["government"] = draft["players"][incumbent if incumbent in top else top[0]]["name"]
        else:
            entry.pop("government", None)
    governed = list(governments(draft))
    if governed and draft["turn"] not in governed:
        draft["turn"] = governed[0]
