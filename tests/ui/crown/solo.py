"""Two rounds of a solo game of 1710, as its player tells them: by step, what is new on the table."""

C, Y, V = "crown", "you", "vacant"

SET_UP = {"deck": "table", "guided": False}

FIRST_ROUND = [
    ("roll_call", {f"office.{office}": C for office in ("chairman", "director", "military", "madras")}),
    ("card_climate", {"card": 3}),  # Stag
    ("family_actions", {"cash": 9, "writers.crown.madras": 1}),
    ("new_shares", {"holdings.shares.crown": 3, "holdings.shares.you": 2}),
    ("card_climate", {"card": 1, "standing": 4}),  # Bull
    ("budget", {"balance": 15}),
    ("envoy", {"treasury.director": 3, "closed.punjab": True, "roll": 3}),
    ("transfers", {"route.bombay": 3, "route.madras": 2, "route.bengal": 4}),
    ("transfers", {"ships.madras": 1, "fleet.madras.crown": 1}),
    ("army_transfers", {"regiments.bombay": 1, "regiments.bengal": 1}),
    ("assign_officers", {"new_officers.you": 1}),
    ("trade", {"treasury.madras": 7, "trade_value.madras.0": 5, "roll": 1}),
    ("president", {"writers_placed": 1}),
    ("dividends", {"balance": 14}),
    ("climate_shift", {"roll": 1}),
    ("vote", {"law": "ship-subsidy", "holdings.shipyards.crown": 2, "cash": 16}),
]

SECOND_ROUND = [
    ("roll_call", {"office.military": V, "office.bengal": V}),
    ("retirements", {"pensioners": 1, "cash": 17}),
    ("prestige_card", {"on_display.1": False}),
    ("family_actions", {"free_space.5": False}),
    ("new_shares", {"holdings.shares.crown": 4}),
    ("hire", {"candidate.crown": "officer"}),
    ("card_climate", {"card": 4, "standing": 3}),  # Stag
    ("debt", {"port_open.bombay": False, "debt": 2}),
    ("budget", {"balance": 17}),
    ("envoy", {"closed.bombay": True, "roll": 1}),
    ("transfers", {"route.bombay": 0, "ships.bombay": 1, "fleet.bombay.you": 1}),
    ("assign_officers", {"new_officers.you": 1}),
    ("trade", {"trade_value.madras.0": 4, "trade_value.madras.1": 9, "roll": 1}),
    ("trade", {"treasury.bengal": 6, "trade_value.bengal.0": 6, "trade_value.bengal.1": 11, "roll": 1}),
    ("dividends", {"balance": 19}),
    ("climate_shift", {"standing": 4, "roll": 2}),
    ("vote", {"law": "calico-acts", "holdings.workshops.you": 1, "cash": 14}),
    ("tax", {"tax_due": 2}),
]
