"""Short ways to write a position. The learner is Ann, and the rivals are Ben and Cy."""

from mcnb.games.imperial import SPEC
from mcnb.games.imperial.engine.interface import Imperial
from mcnb.games.imperial.engine.world import HOMELANDS
from mcnb.teach import Position, Text, Value, after

ANN, BEN, CY = 0, 1, 2
NAMES: dict[Value, Text] = {seat: Imperial.seat_names[seat] for seat in (ANN, BEN, CY)}


def player(cash: int, **bonds: list[int]) -> Position:
    return {"cash": cash, "bonds": [f"{id} {price}" for id, prices in bonds.items() for price in prices]}


def nation(
    treasury: int,
    rondel: str = "",
    *,
    power: int = 0,
    built: str = "",
    flags: str = "",
    armies: str = "",
    hostile: str = "",
    fleets: str = "",
) -> Position:
    """Each text lists regions. `built` are the factories beyond the first two; `hostile` are armies too."""
    return {
        "treasury": treasury,
        "rondel": rondel,
        "power": power,
        "factories": built.split(),
        "flags": flags.split(),
        "armies": [*armies.split(), *(f"{region} hostile" for region in hostile.split())],
        "fleets": fleets.split(),
    }


def table(*players: Position, turn: str, investor: int, round: int = 3, **nations: Position) -> Position:
    return {
        "game": SPEC.name,
        "round": round,
        "turn": turn,
        "investor": str(NAMES[investor]),
        "players": list(players),
        "nations": {
            id: {**each, "factories": [*HOMELANDS[id][:2], *each["factories"]]}
            for id, each in nations.items()
        },
    }


def maneuver(turn: str, **nations: Position) -> Position:
    """The nation on turn has just moved to Maneuver. Ann governs Brazil and Europe."""
    ann, ben = player(2, brazil=[9], europe=[9], usa=[6]), player(2, china=[9], usa=[9])
    cy = player(2, russia=[9], india=[9])
    return after(table(ann, ben, cy, turn=turn, investor=CY, round=3, **nations), "rondel maneuver-1")
