"""What a position leaves open: bonus markers that nobody has named, what was sold, and the stacks' order.

A table with guesses still holds definite markers, so that the rules can run on it. These stand-ins are
never shown, and an analysis draws them afresh for each deal.
"""

from typing import NamedTuple

from mcnb.games.heart_of_africa.engine.components import Bonus, Marker


class Guesses(NamedTuple):
    bonuses: tuple[tuple[Bonus, ...], ...]  # by seat, the stand-ins in its hand
    sold: tuple[Marker, ...]  # stand-ins for those of earlier rounds; any of them may be in the stack instead
    functions: tuple[str, ...]  # of markers that are known to be among those
    loose_markers: int  # how many at the bottom of the stack lie in no stated order
    loose_bonuses: int
    drawn: tuple[Bonus, ...] = ()  # stand-ins that became facts when their holder had to choose
    estimate: bool = False  # one of those has been scored
    is_masked: bool = False  # nothing on this table depends on the stand-ins any more
