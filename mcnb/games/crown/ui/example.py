"""A made-up table for trying the guided first round without the box."""

from mcnb.games.crown.assistant.interface import Assistant
from mcnb.games.crown.assistant.terms import CROWN, YOU


def example() -> Assistant:
    return Assistant(
        seed=3,
        scenario="1710-short",
        guided=True,
        example=True,
        office={"chairman": CROWN, "director": CROWN, "shipping": YOU, "military": CROWN, "madras": CROWN},
        standing=4,
        balance=5,
        cash=9,
        treasury=3,
        holdings={"shares": {CROWN: 3, YOU: 2}, "shipyards": {CROWN: 2, YOU: 1}, "workshops": {CROWN: 1}},
        writers={CROWN: (1, 1, 0), YOU: (1, 0, 2)},
        route=(3, 2, 4),
        ships=(1, 1, 1),
        fleet={"bombay": {YOU: 1}, "madras": {CROWN: 1}, "bengal": {CROWN: 1}},
        trade_value={"madras": (5, 9)},
        commander={"bengal": CROWN},
        officers={CROWN: (0, 0, 1), YOU: (1, 0, 0)},
        new_officers={YOU: 1},
        regiments=1,
        strength=1,
        closed={"punjab": True, "delhi": True, "hyderabad": True},
    )
