"""IM-1.2, IM-1.8: the map. Switzerland and the white areas of the printed board are no regions."""

from typing import NamedTuple


class Canal(NamedTuple):
    seas: tuple[str, str]
    bank: str  # the land whose flag controls it


# Each nation's home provinces. The first two have its starting factories.
HOMELANDS = {
    "russia": ("moscow", "vladivostok", "murmansk", "novosibirsk"),
    "china": ("beijing", "shanghai", "chongqing", "urumqi"),
    "india": ("new-delhi", "mumbai", "kolkata", "chennai"),
    "brazil": ("brasilia", "rio-de-janeiro", "fortaleza", "manaus"),
    "usa": ("chicago", "new-orleans", "new-york", "san-francisco"),
    "europe": ("paris", "london", "berlin", "rome"),
}
# The shipyard cities, and the sea that each harbour opens on. All other home provinces make armaments.
PORTS = {
    "murmansk": "north-atlantic",
    "vladivostok": "sea-of-japan",
    "shanghai": "china-sea",
    "mumbai": "indian-ocean",
    "kolkata": "indian-ocean",
    "rio-de-janeiro": "south-atlantic",
    "fortaleza": "caribbean-sea",
    "new-orleans": "caribbean-sea",
    "new-york": "north-atlantic",
    "san-francisco": "north-pacific",
    "london": "north-atlantic",
    "rome": "mediterranean-sea",
}
CANALS = {
    "panama": Canal(("caribbean-sea", "north-pacific"), "colombia"),
    "suez": Canal(("indian-ocean", "mediterranean-sea"), "north-africa"),
}

# Each border once, under the region that comes first. The canals are not among them.
_LAND_BORDERS = {
    "moscow": "iran kazakhstan murmansk novosibirsk turkey ukraine",
    "murmansk": "berlin north-atlantic novosibirsk ukraine",
    "novosibirsk": "kazakhstan mongolia vladivostok",
    "vladivostok": "beijing korea mongolia sea-of-japan",
    "beijing": "china-sea chongqing korea mongolia shanghai urumqi",
    "shanghai": "china-sea chongqing indochina",
    "chongqing": "indochina kolkata urumqi",
    "urumqi": "afghanistan kazakhstan kolkata mongolia new-delhi",
    "new-delhi": "afghanistan kolkata mumbai",
    "mumbai": "afghanistan chennai indian-ocean iran kolkata",
    "kolkata": "chennai indian-ocean indochina",
    "chennai": "indian-ocean",
    "brasilia": "argentina fortaleza manaus peru rio-de-janeiro",
    "rio-de-janeiro": "argentina fortaleza south-atlantic",
    "fortaleza": "caribbean-sea manaus",
    "manaus": "caribbean-sea colombia peru",
    "chicago": "canada new-orleans new-york san-francisco",
    "new-orleans": "caribbean-sea mexico new-york san-francisco",
    "new-york": "canada north-atlantic quebec",
    "san-francisco": "canada mexico north-pacific",
    "paris": "berlin london mediterranean-sea north-atlantic rome",
    "london": "north-atlantic",
    "berlin": "north-atlantic rome ukraine",
    "rome": "mediterranean-sea turkey ukraine",
    "alaska": "canada north-pacific",
    "canada": "north-atlantic north-pacific quebec",
    "quebec": "north-atlantic",
    "mexico": "caribbean-sea colombia north-pacific",
    "colombia": "caribbean-sea north-pacific peru",
    "peru": "argentina south-pacific",
    "argentina": "south-atlantic south-pacific",
    "north-africa": "east-africa guinea indian-ocean mediterranean-sea near-east nigeria north-atlantic",
    "guinea": "gulf-of-guinea nigeria north-atlantic",
    "nigeria": "congo east-africa gulf-of-guinea",
    "congo": "east-africa gulf-of-guinea south-africa",
    "east-africa": "indian-ocean south-africa",
    "south-africa": "gulf-of-guinea indian-ocean",
    "ukraine": "",
    "turkey": "iran mediterranean-sea near-east",
    "near-east": "indian-ocean iran mediterranean-sea",
    "iran": "afghanistan indian-ocean",
    "afghanistan": "kazakhstan",
    "kazakhstan": "mongolia",
    "mongolia": "",
    "korea": "china-sea sea-of-japan",
    "japan": "sea-of-japan",
    "indochina": "china-sea indian-ocean",
    "philippines": "china-sea",
    "indonesia": "china-sea indian-ocean tasman-sea",
    "australia": "tasman-sea",
    "new-zealand": "tasman-sea",
}
_SEA_BORDERS = {
    "north-pacific": "china-sea sea-of-japan south-pacific",
    "south-pacific": "china-sea south-atlantic tasman-sea",
    "caribbean-sea": "gulf-of-guinea north-atlantic south-atlantic",
    "north-atlantic": "gulf-of-guinea mediterranean-sea",
    "south-atlantic": "gulf-of-guinea indian-ocean",
    "gulf-of-guinea": "indian-ocean",
    "mediterranean-sea": "",
    "indian-ocean": "china-sea tasman-sea",
    "sea-of-japan": "china-sea",
    "china-sea": "tasman-sea",
    "tasman-sea": "",
}
_BORDERS = {region: later.split() for region, later in (_LAND_BORDERS | _SEA_BORDERS).items()}

REGIONS = tuple(_BORDERS)
LANDS = tuple(_LAND_BORDERS)
SEAS = frozenset(_SEA_BORDERS)
HOME = {province: nation for nation, provinces in HOMELANDS.items() for province in provinces}
ABROAD = {nation: frozenset(HOME).difference(own) for nation, own in HOMELANDS.items()}  # others' provinces
STARTING_FACTORIES = frozenset(province for provinces in HOMELANDS.values() for province in provinces[:2])

NEIGHBOURS = {
    region: tuple(sorted([*later, *(other for other in REGIONS if region in _BORDERS[other])]))
    for region, later in _BORDERS.items()
}
LANDS_BESIDE = {region: tuple(n for n in beside if n not in SEAS) for region, beside in NEIGHBOURS.items()}
SEAS_BESIDE = {region: tuple(n for n in beside if n in SEAS) for region, beside in NEIGHBOURS.items()}
CANAL_BETWEEN = {seas: name for name, canal in CANALS.items() for seas in (canal.seas, canal.seas[::-1])}
ISLANDS = frozenset(land for land in LANDS if not LANDS_BESIDE[land])
