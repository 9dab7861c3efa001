"""The kinds of move.

The last field of each is its notation, which notation.py fills in and reads. Being a field, it also
keeps moves of different kinds unequal.
"""

from typing import NamedTuple, final

from mcnb.games.million_club.engine.components import Industry


@final
class Pass(NamedTuple):
    notation: str = "pass"


class Place(NamedTuple):
    disc: str
    sector: str = ""
    notation: str = "place {disc} {sector}"


class Relocate(NamedTuple):
    """The Lobbyist's pawn leaves its sector of the Lobby."""

    origin: str
    disc: str
    sector: str = ""
    notation: str = "move {origin} to {disc} {sector}"


class Develop(NamedTuple):
    industry: Industry
    notation: str = "develop {industry}"


class Withdraw(NamedTuple):
    industry: Industry
    notation: str = "withdraw {industry}"


class Pick(NamedTuple):
    intrigue: str
    notation: str = "pick {intrigue}"


class Boost(NamedTuple):
    industry: Industry
    notation: str = "boost {industry}"


class Inspect(NamedTuple):
    rival: int
    notation: str = "inspect {rival}"


class SwapColonies(NamedTuple):
    mine: str
    theirs: str
    notation: str = "swap {mine} for {theirs}"


class Lower(NamedTuple):
    rival: int
    industry: Industry
    notation: str = "lower {rival} {industry}"


class Dump(NamedTuple):
    industry: Industry
    rival: int
    target: Industry
    notation: str = "swap {industry} for {rival} {target}"


class Buy(NamedTuple):
    card: str
    notation: str = "buy {card}"


@final
class Discard(NamedTuple):
    card: str
    notation: str = "discard {card}"


class Takeover(NamedTuple):
    rival: int
    industry: Industry
    notation: str = "takeover {rival} {industry}"


class Choose(NamedTuple):
    card: str
    notation: str = "choose {card}"


class Start(NamedTuple):
    player: int
    notation: str = "start {player}"


Move = (
    Pass
    | Place
    | Relocate
    | Develop
    | Withdraw
    | Pick
    | Boost
    | Inspect
    | Dump
    | SwapColonies
    | Lower
    | Buy
    | Discard
    | Takeover
    | Choose
    | Start
)

PASS = Pass()
