"""The kinds of move.

The last field of each is its notation, which notation.py fills in and reads. Being a field, it also
keeps moves of different kinds unequal.
"""

from typing import NamedTuple

from mcnb.games.heart_of_africa.engine.components import Bonus, Marker


class Start(NamedTuple):
    region: str
    notation: str = "start {region}"


class Bid(NamedTuple):
    amount: int
    notation: str = "bid {amount}"


class Pass(NamedTuple):
    """No bid, no reputation bought, or no bonus marker scored."""

    notation: str = "pass"


class PutNeutral(NamedTuple):
    region: str
    notation: str = "neutral {region}"


class TakePoints(NamedTuple):
    """Give up a function for its marker's action points. A plain marker's points come by themselves."""

    marker: Marker
    notation: str = "points {marker}"


class Walk(NamedTuple):
    """One ordinary trader crosses one border."""

    origin: str
    region: str
    notation: str = "move {origin} to {region}"


class WalkWholesaler(NamedTuple):
    origin: str
    region: str
    notation: str = "move wholesaler {origin} to {region}"


class Place(NamedTuple):
    region: str
    notation: str = "place {region}"


class Raise(NamedTuple):
    commodity: str  # or the Africa marker
    notation: str = "raise {commodity}"


class Lower(NamedTuple):
    commodity: str
    notation: str = "lower {commodity}"


class Play(NamedTuple):
    """A marker for its function. What it aims at is the next decision."""

    function: str
    notation: str = "play {function}"


class Choose(NamedTuple):
    region: str
    notation: str = "choose {region}"


class Target(NamedTuple):
    rival: int
    notation: str = "target {rival}"


class Done(NamedTuple):
    """Ends the actions, or the palavers."""

    notation: str = "done"


class FaceRival(NamedTuple):
    region: str
    rival: int
    notation: str = "palaver {region} with {rival}"


class FaceNeutrals(NamedTuple):
    region: str
    notation: str = "palaver {region}"


class StakeInfluence(NamedTuple):
    amount: int
    notation: str = "stake {amount}"


class StakeBonus(NamedTuple):
    bonus: Bonus
    notation: str = "stake bonus {bonus}"


class StakeMarker(NamedTuple):
    function: str
    notation: str = "stake {function}"


class Keep(NamedTuple):
    """Leave the marker in question out of the stake."""

    notation: str = "keep"


class Stand(NamedTuple):
    notation: str = "stand"


class Retreat(NamedTuple):
    notation: str = "retreat"


class SendAll(NamedTuple):
    region: str
    notation: str = "send all {region}"


class Send(NamedTuple):
    """One trader; a wholesaler goes last."""

    region: str
    notation: str = "send {region}"


class BuyReputation(NamedTuple):
    notation: str = "buy reputation"


class Pay(NamedTuple):
    notation: str = "pay"


class Redraw(NamedTuple):
    notation: str = "redraw"


class Refuse(NamedTuple):
    notation: str = "refuse"


class ScoreBonus(NamedTuple):
    bonus: Bonus
    notation: str = "bonus {bonus}"


Staking = StakeInfluence | StakeBonus | StakeMarker | Keep | Stand | Retreat
Move = (
    Start | Bid | Pass | PutNeutral | TakePoints | WalkWholesaler | Walk | Place | Raise | Lower
    | Play | Choose | Target | Done | FaceRival | FaceNeutrals | Staking | SendAll | Send | BuyReputation
    | Pay | Redraw | Refuse | ScoreBonus
)  # fmt: skip

PASS, DONE, KEEP, STAND, RETREAT = Pass(), Done(), Keep(), Stand(), Retreat()
PAY, REDRAW, REFUSE, BUY_REPUTATION = Pay(), Redraw(), Refuse(), BuyReputation()


def is_public(move: Move) -> bool:
    """Whether the others see the move when it is made (HA-7.3)."""
    return not isinstance(move, Staking)
