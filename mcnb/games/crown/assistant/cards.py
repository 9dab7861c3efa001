"""The ten AI cards (JC-2.5), and the assistant's own deck."""

from typing import NamedTuple

from mcnb.core.chance import Chance
from mcnb.games.crown.assistant.terms import REGIONS

BACKS = ("bombay-madras-bengal", "bombay-bengal-madras", "madras-bengal-bombay", "bengal-bombay-madras")


class Card(NamedTuple):
    measure: str  # what its chart looks at
    chart: dict[int, str]  # the climate from each value upwards
    slot: int
    arrows: str  # where the black and the white arrow point: Top, Middle or Bottom
    strip: tuple[str, ...]
    back: str
    upper_arrow: str

    def climate(self, value: int) -> str:
        return self.chart[max(low for low in self.chart if low <= value)]

    def order(self, back: str) -> tuple[str, ...]:
        """The AI order, when this card lies beside a deck that shows `back`."""
        places = dict(zip("TMB", back.split("-"), strict=True))
        return tuple(places[place] for place in dict.fromkeys(self.arrows + "TMB"))


def _card(
    measure: str, chart: dict[int, str], slot: int, arrows: str, strip: str, back: int, turn: str
) -> Card:
    regions = {region[:3]: region for region in REGIONS}
    return Card(
        measure, chart, slot, arrows, tuple(map(regions.__getitem__, strip.split())), BACKS[back], turn
    )


_WITH, _ANTI = "clockwise", "anticlockwise"
# fmt: off
CARDS = dict(enumerate([
    _card("expectations", {0: "peacock", 6: "lion", 8: "bull"},
          1, "TB", "mad mys bom pun del mar hyd ben", 0, _WITH),
    _card("conquerors", {0: "peacock", 2: "bear", 3: "bull"},
          2, "TM", "mys bom pun ben del mar hyd mad", 0, _ANTI),
    _card("debt", {0: "stag", 1: "bull", 5: "peacock"},
          3, "TB", "bom pun del hyd mar ben mad mys", 0, _WITH),
    _card("expectations", {0: "bear", 8: "stag", 10: "bull"},
          1, "BM", "pun mar del hyd ben mad mys bom", 1, _ANTI),
    _card("busy-zones", {0: "lion", 2: "stag", 3: "bull"},
          2, "MT", "pun hyd mar ben mad mys bom del", 2, _WITH),
    _card("shares", {0: "bull", 7: "bear", 9: "lion"},
          3, "MB", "hyd del ben mad mys bom mar pun", 2, _WITH),
    _card("cash", {0: "bear", 8: "peacock", 17: "stag"},
          1, "MT", "mar ben mad mys bom del pun hyd", 2, _WITH),
    _card("staffed", {0: "peacock", 1: "stag", 3: "lion"},
          2, "BM", "ben mad mys bom hyd pun mar del", 3, _WITH),
    _card("commanders", {0: "lion", 1: "bear", 3: "peacock"},
          3, "BT", "del ben bom mad mys pun hyd mar", 3, _ANTI),
    _card("ships", {0: "lion", 6: "stag", 9: "bear"},
          2, "BM", "hyd bom pun mys mar del ben mad", 3, _ANTI),
], 1))
# fmt: on
DOUBTFUL_CHARTS = (8, 9, 10)


def card_at(seed: int, place: int) -> int:
    """The card that the deck of `seed` turns after `place` others. A used-up deck is shuffled again."""
    shuffle, index = divmod(place, len(CARDS))
    return Chance(seed).order(f"ai/{shuffle}", len(CARDS))[index] + 1
