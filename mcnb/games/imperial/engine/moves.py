"""The kinds of move.

The last field of each is the verb of its notation. Being a field, it keeps moves of different kinds unequal.
"""

from typing import NamedTuple


class Pass(NamedTuple):
    """Declines whatever is offered, or ends a Production, an Import or the fleets' or armies' step."""

    verb: str = "pass"


class Rondel(NamedTuple):
    space: int
    verb: str = "rondel"


class Stop(NamedTuple):
    """A Swiss bank makes the nation land on Investor."""

    verb: str = "stop"


class Build(NamedTuple):
    province: str
    gift: int = 0  # what the government adds to the treasury
    verb: str = "build"


class Produce(NamedTuple):
    province: str = ""  # without one: in every factory that has yet to
    verb: str = "produce"


class Import(NamedTuple):
    kind: str
    province: str
    gift: int = 0
    verb: str = "import"


class Pick(NamedTuple):
    """The unit that acts next."""

    kind: str
    region: str
    hostile: bool = False
    verb: str = "pick"


class Go(NamedTuple):
    region: str
    verb: str = "move"


class Stay(NamedTuple):
    verb: str = "stay"


class Via(NamedTuple):
    """The seas of a convoy, where there is a choice."""

    seas: tuple[str, ...]
    verb: str = "via"


class Allow(NamedTuple):
    verb: str = "allow"


class Refuse(NamedTuple):
    verb: str = "refuse"


class Declare(NamedTuple):
    hostile: bool
    verb: str = "declare"


class Attack(NamedTuple):
    """The unit that is acting fights this foreign one in its region."""

    nation: str
    kind: str
    hostile: bool = False
    verb: str = "attack"


class Fight(NamedTuple):
    """A nation that is not on turn fights the unit that is acting, with this one of its own."""

    kind: str
    hostile: bool = False
    verb: str = "fight"


class Destroy(NamedTuple):
    province: str
    verb: str = "destroy"


class Sacrifice(NamedTuple):
    """One of the three armies that go with a factory, where there is a choice."""

    hostile: bool = False
    moved: bool = False
    verb: str = "sacrifice"


class Flag(NamedTuple):
    region: str
    verb: str = "flag"


class Buy(NamedTuple):
    nation: str
    price: int
    verb: str = "buy"


class Upgrade(NamedTuple):
    nation: str
    returned: int
    price: int
    verb: str = "upgrade"


Move = (
    Pass
    | Rondel
    | Stop
    | Build
    | Produce
    | Import
    | Pick
    | Go
    | Stay
    | Via
    | Allow
    | Refuse
    | Declare
    | Attack
    | Fight
    | Destroy
    | Sacrifice
    | Flag
    | Buy
    | Upgrade
)

PASS, STOP, STAY, ALLOW, REFUSE = Pass(), Stop(), Stay(), Allow(), Refuse()
