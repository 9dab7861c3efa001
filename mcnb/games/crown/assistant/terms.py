"""The names of things on the table."""

CLIMATES = ("bull", "stag", "lion", "bear", "peacock")

CROWN, YOU, PARTNER, VACANT, NONE = "crown", "you", "partner", "vacant", "none"
PLAYERS = (YOU, PARTNER)
FAMILIES = (CROWN, *PLAYERS)
HOLDERS = (*FAMILIES, VACANT)

PRESIDENCIES = ("bombay", "madras", "bengal")
REGIONS = (*PRESIDENCIES, "punjab", "delhi", "maratha", "hyderabad", "mysore")
ZONES = (*PRESIDENCIES, "china")

# In the order of the ribbon. A Presidency stands for its President, and China for its Superintendent.
OFFICES = ("chairman", "director", "shipping", "military", *ZONES)
TREASURIES = ("director", "shipping", *PRESIDENCIES)

DIFFICULTIES = ("easy", "normal", "hard", "expert")
DIRECTIONS = ("clockwise", "anticlockwise")
ACTIONS = ("share", "shipyard", "writer", "officer", "luxury", "workshop")
RESULTS = ("tax", "ship", "regiment")
RANKS = ("writer", "officer", "governor")
TARGETS = ("shares", "shipyards", "workshops", "luxuries")
HOLDINGS = (*TARGETS, "windows", "prizes", "boroughs", "writers-on-orders")

# In the order in which the Crown moves them (JC-7.3).
SHIPS = ("company", CROWN, YOU, PARTNER, "crown-fatigued", "you-fatigued", "partner-fatigued")

CUBES = 12
MAX_DEBT = 8


def numbers(last: int, first: int = 1) -> tuple[str, ...]:
    """Numbers as the names of places or choices."""
    return tuple(map(str, range(first, last + 1)))
